// Which compilers this machine has, and a scratch folder to run them in.

import { exec, spawnSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const LANGUAGES = {
  python: { tool: "python3", file: "solution.py" },
  java: { tool: "javac", file: "Solution.java" },
  cpp: { tool: "g++", file: "solution.cpp" },
  javascript: { tool: "node", file: "solution.js" },
};

/** Skips the test, saying so, when the language's compiler is missing. CI must have them all. */
export function needCompiler(language, context) {
  const { tool } = LANGUAGES[language];
  if (spawnSync(tool, ["--version"]).status === 0) return;
  if (process.env.CI) throw new Error(`${tool} is missing, and CI may not skip ${language}`);
  console.warn(`Skipped "${context.task.name}": ${tool} is not on PATH.`);
  context.skip();
}

/** Runs a shell command in a new folder that holds `files`, and removes the folder after the test. */
export async function runIn(context, files, command) {
  const folder = await mkdtemp(join(tmpdir(), "chalkstep-"));
  context.onTestFinished(() => rm(folder, { recursive: true }));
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
