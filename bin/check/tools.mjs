// Finds this computer's own toolchains, and says how to get one that is missing.
import { spawnSync } from "node:child_process";
import { Refusal } from "../report.mjs";

const TOOLS = {
  python: {
    name: "Python 3.8 or later",
    commands: ["python3", "python", "py"],
    probe: ["-c", "import sys; sys.exit(sys.version_info < (3, 8))"],
    win32: "winget install Python.Python.3.13",
    darwin: "brew install python",
    linux: "sudo apt install python3",
  },
  java: {
    name: "a JDK, 11 or later,",
    commands: ["java"],
    // A runtime alone lacks this module.
    probe: ["--describe-module", "jdk.compiler"],
    win32: "winget install EclipseAdoptium.Temurin.21.JDK",
    darwin: "brew install --cask temurin",
    linux: "sudo apt install default-jdk",
  },
  cpp: {
    name: "a C++ compiler",
    commands: ["g++", "clang++"],
    probe: ["--version"],
    win32: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    darwin: "xcode-select --install",
    linux: "sudo apt install g++",
  },
};

/** @param {keyof typeof TOOLS} language */
export function findTool(language) {
  const { name, commands, probe, ...installs } = TOOLS[language];
  const found = commands.find((command) => spawnSync(command, probe).status === 0);
  if (found) return found;
  const { platform } = process;
  const install = installs[platform === "win32" || platform === "darwin" ? platform : "linux"];
  const tried = commands.join(", ");
  throw new Refusal(`This needs ${name} on the PATH (tried: ${tried}). To get it, run: ${install}`);
}
