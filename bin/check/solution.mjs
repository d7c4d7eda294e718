// The solution that a command is given, and the folders in which it runs.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { knownLesson, readBytes, unreadable } from "../given.mjs";
import { Refusal } from "../report.mjs";
import { checker } from "./checker.mjs";
import { RUNNERS } from "./runners.mjs";

/** @param {string} name */
export const checkedLesson = (name) =>
  knownLesson(
    checker.lessons().filter(({ modes }) => modes.includes("check")),
    name,
  );

/** @param {string} file */
export async function readSolution(file) {
  const language = checker.languageOf(file);
  if (!language) throw new Refusal(`${file}: the name must end in .py, .java, .cpp or .js.`);
  try {
    // A character takes up to four bytes: a Windows line end in UTF-16.
    const bytes = await readBytes(file, 4 * checker.LONGEST_CODE + 2);
    const code = bytes && checker.plainCode(checker.decode(bytes));
    if (code !== undefined && code.length <= checker.LONGEST_CODE) return { language, code };
    throw new Error(`The code is longer than the limit of ${checker.LONGEST_CODE} characters.`);
  } catch (error) {
    throw unreadable(file, error);
  }
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "chalkstep-"));
  // After the drivers have been ended, which their own listener does first.
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** @param {keyof typeof RUNNERS} language @param {import("./runners.mjs").Submission} submission */
export const runnerFor = (language, submission, { inspects = false } = {}) =>
  RUNNERS[language](submission, temporaryFolder(), inspects);

/** A signal would otherwise skip the listeners that end the drivers. */
export function exitOnSignals() {
  process.exitCode = 130;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());
}
