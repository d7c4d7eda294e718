// `chalkstep record LESSON FILE INPUT --out OUT [--entry NAME] [--height N]`.
import { existsSync, realpathSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { checker } from "../check/checker.mjs";
import {
  checkedLesson,
  exitOnSignals,
  readSolution,
  runnerFor,
  temporaryFolder,
} from "../check/solution.mjs";
import { readCases } from "../given.mjs";
import { Refusal, tell } from "../report.mjs";
import { record as cpp } from "./cpp.mjs";
import { record as java } from "./java.mjs";
import { record as javascript } from "./javascript.mjs";
import { record as python } from "./python.mjs";

export const RECORDERS = { cpp, java, javascript, python };

/** @param {import("../../www/check/recorders/record.js").Subject} subject
 * @param {ReturnType<typeof runnerFor>} runner */
export const recordHere = (subject, runner) =>
  checker.recordSolution(subject, runner, (shot) =>
    RECORDERS[subject.language](shot, temporaryFolder()),
  );

/** @param {ReturnType<typeof checkedLesson>} lesson @param {string} file @param {number} [height] */
async function readArguments(lesson, file, height) {
  const { source, cases } = await readCases(checker, lesson, file, height);
  const [first, second] = cases;
  if (!first || second) throw new Refusal(`${source}: it holds ${cases.length} cases; give one.`);
  for (const { message } of first.warnings) tell(`${source}: warning: ${message}`);
  const input = checker.argumentsOf(lesson, first.input);
  if (input === undefined) throw new Refusal(`${source}: ${checker.NOT_JUDGES}`);
  return input;
}

/** @param {string} name @param {string} file @param {string} inputFile
 * @param {{ out: string, entry?: string, height?: number }} options */
export async function recordFile(name, file, inputFile, { out, entry, height }) {
  exitOnSignals();
  const lesson = checkedLesson(name);
  const { language, code } = await readSolution(file);
  const input = await readArguments(lesson, inputFile, height);
  const isOut = (/** @type {string} */ path) =>
    existsSync(path) && realpathSync(path) === realpathSync(out);
  if (existsSync(out) && [file, inputFile].some(isOut))
    throw new Refusal(`--out would write over ${out}, which is being read.`);

  const submission = { code, parameters: checker.rulesOf(lesson).parameters, entry };
  const runner = runnerFor(language, submission);
  const recorded = await recordHere({ ...submission, lesson, language, input }, runner);
  if ("unrecorded" in recorded)
    throw new Refusal(`${file}: ${checker.unrecordedEn(recorded.unrecorded)}`);
  if ("unusable" in recorded) {
    const result = /** @type {const} */ ({ verdict: "unusable", outcome: recorded.unusable });
    const advice = checker.adviceOn(result, checker.en).join(" ");
    throw new Refusal(`${file}: ${checker.headingOf(result, checker.en)}. ${advice}`);
  }
  const { pieces, outcome, stop } = recorded;
  await writeFile(out, pieces).catch(({ code }) => {
    throw new Refusal(`${out}: it could not be written (${code}).`);
  });
  const yours = checker.shownReturn(outcome);
  const right = checker.shownAnswer(checker.solve(lesson, input));
  const said = [
    `Your code gives ${yours ?? "no answer"}; the right answer is ${right}.`,
    !yours && checker.headingOf({ verdict: "unusable", outcome }, checker.en),
    ...checker.whatHappened(outcome, checker.en),
    stop !== "finished" && `The recording stops early, at its limit of ${stop}.`,
    `Open ${out} in the page to watch it.`,
  ];
  console.log(said.filter(Boolean).join("\n"));
  process.exitCode = 0;
}
