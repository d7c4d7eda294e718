// Which compilers this machine has, and a scratch folder to run them in.

import { exec, spawnSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { need } from "./need.mjs";
import { scratchFolder } from "./scratch.mjs";

export const LANGUAGES = {
  python: { tool: "python3", file: "solution.py" },
  java: { tool: "javac", file: "Solution.java" },
  cpp: { tool: "g++", file: "solution.cpp" },
  javascript: { tool: "node", file: "solution.js" },
};

export function needCompiler(language, context) {
  const { tool } = LANGUAGES[language];
  need(spawnSync(tool, ["--version"]).status === 0, tool, context);
}

/** Runs a shell command in a new folder that holds `files`, and removes the folder after the test. */
export async function runIn(context, files, command) {
  const folder = scratchFolder(context);
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  return new Promise((resolve) => {
    exec(command, { cwd: folder }, (error, stdout, stderr) => {
      resolve({
        status: error ? error.code : 0,
        lines: stdout.trim().split(/\r?\n/),
        stderr,
        folder,
      });
    });
  });
}
