// Runs `chalkstep check` on a solution saved in a scratch folder.

import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { photo, terrain, tiles } from "../shared/reference.mjs";
import { scratchFolder } from "./scratch.mjs";

export const COMMAND = resolve("bin/chalkstep.mjs");

export function check(context, lesson, name, code, { flags = ["--json"], env } = {}) {
  const cwd = scratchFolder(context);
  writeFileSync(join(cwd, name), code);
  const args = [COMMAND, "check", lesson, name, ...flags];
  return new Promise((done) => {
    execFile(process.execPath, args, { cwd, env, maxBuffer: 2 ** 24 }, (error, stdout, stderr) => {
      const told = flags.includes("--json") ? JSON.parse(stdout) : {};
      done({ status: error?.code ?? 0, stdout, stderr, ...told });
    });
  });
}

/** `input` is an object, or the judge's argument form. */
export function referenceAnswer(lesson, input) {
  const [first, second, third] = typeof input === "string" ? JSON.parse(`[${input}]`) : [];
  const named = first ? { board: third, land: first, height: second, data: second } : input;
  return { tiles, terrain, photo }[lesson](named);
}
