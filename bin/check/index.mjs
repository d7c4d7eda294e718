// `chalkstep check LESSON FILE [--entry NAME] [--json] [--open] [--port N]`.
import { randomBytes } from "node:crypto";
import { recordHere } from "../record/index.mjs";
import { tell } from "../report.mjs";
import { startServer } from "../serve.mjs";
import { checker } from "./checker.mjs";
import { checkedLesson, exitOnSignals, readSolution, runnerFor } from "./solution.mjs";
import { asData, asText } from "./tell.mjs";

/** @typedef {import("./tell.mjs").Report} Report */
/** @typedef {import("./runners.mjs").Runner} Runner */
/** @typedef {import("./runners.mjs").Submission} Submission */
/** @typedef {import("../../www/check/recorders/take.js").Unrecorded} Unrecorded */

const STATUS = { passed: 0, failed: 1, unusable: 2 };

/** @param {string} name @param {string} file @param {{ entry?: string, open?: boolean }} options
 * @returns {Promise<{ report: Report, watched?: Awaited<ReturnType<typeof recordingOf>> }>} */
async function reportOn(name, file, { entry, open }) {
  const lesson = checkedLesson(name);
  const { language, code } = await readSolution(file);
  const { parameters, judge } = checker.rulesOf(lesson);
  if (!judge.takesScripts && (language === "python" || language === "javascript"))
    tell("the judge seems to take only C++ and Java for this problem.");
  const runner = await runnerFor(language, { code, parameters, entry });
  const report = { lesson, language, code, result: await checker.checkSolution(lesson, runner) };
  if (!open || report.result.verdict === "unusable") return { report };
  const growth = await growthOf(report, runner, entry);
  return { report: { ...report, growth }, watched: await recordingOf(report, runner, entry) };
}

/** Of the counterexample, or else of the judge's first example. Whatever happens, the verdict stays.
 * @param {Report} report @param {Runner} runner @param {string} [entry]
 * @returns {Promise<{ recording?: string, unrecorded?: Unrecorded }>} */
async function recordingOf({ lesson, language, code, result }, runner, entry) {
  if (process.stderr.isTTY) tell("recording your code…");
  const { input, leftOver } =
    result.verdict === "failed"
      ? result
      : { input: checker.firstCase(lesson), leftOver: undefined };
  const { parameters } = checker.rulesOf(lesson);
  /** @type {Unrecorded} */
  let unrecorded = { reason: "changed" };
  try {
    const recorded = await recordHere(
      { lesson, language, code, parameters, entry, input, leftOver },
      runner,
    );
    if ("pieces" in recorded) return { recording: recorded.pieces.join("") };
    if ("unrecorded" in recorded) unrecorded = recorded.unrecorded;
  } catch (error) {
    unrecorded = { reason: "unsupported", detail: /** @type {Error} */ (error).message };
  }
  tell(checker.unrecordedEn(unrecorded));
  return { unrecorded };
}

/** A failure to measure is told, and changes nothing else.
 * @param {Report} report @param {Runner} checked @param {string} [entry] */
function growthOf({ lesson, language, code }, checked, entry) {
  if (process.stderr.isTTY) tell("timing your code beside the lesson's…");
  /** The solution is not compiled a second time. @param {Submission} submission */
  const reusing = (submission) =>
    submission.code === code ? checked : runnerFor(language, submission);
  return checker
    .measureGrowth({ lesson, language, code, entry, runnerFor: reusing })
    .catch(({ message }) => void tell(`the growth could not be measured: ${message}`));
}

/** Serves the page and the report, under a name that no other page can guess.
 * @param {Awaited<ReturnType<typeof reportOn>>} made @param {number} port */
async function addressOf({ report, watched: { recording, unrecorded } = {} }, port) {
  const name = randomBytes(16).toString("hex");
  const isRecorded = recording !== undefined;
  const origin = await startServer(port, {
    [`/reports/${name}`]: JSON.stringify({
      ...checker.REPORT_HEAD,
      isRecorded,
      unrecorded,
      ...report,
    }),
    [`/recordings/${name}`]: recording ?? "",
  });
  return `${origin}#/${report.lesson}?mode=check&code=${report.language}&report=${name}`;
}

/** @param {string} lesson @param {string} file
 * @param {{ entry?: string, json?: boolean, open?: boolean, port?: number }} options */
export async function checkFile(lesson, file, { entry, json, open, port = 0 }) {
  exitOnSignals();
  try {
    const made = await reportOn(lesson, file, { entry, open });
    const { report } = made;
    // On a port of its own, since a browser may hold an older page for the usual one.
    const address = open ? await addressOf(made, port) : undefined;
    process.exitCode = STATUS[report.result.verdict];
    console.log(json ? JSON.stringify({ ...asData(report), address }) : asText(report));
    if (address) (json ? console.error : console.log)(`The result is at ${address}`);
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    process.exitCode = STATUS.unusable;
    if (json) console.log(JSON.stringify({ verdict: "unusable", message }));
    else tell(message);
  }
}
