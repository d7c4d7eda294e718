// `--open`: serves the page with a result, the code's growth and its recording.
import { randomBytes } from "node:crypto";
import { recordHere } from "../record/index.mjs";
import { tell } from "../report.mjs";
import { startServer } from "../serve.mjs";
import { checker } from "./checker.mjs";
import { runnerFor } from "./solution.mjs";

/** @typedef {import("./runners.mjs").Submission} Submission */
/** @typedef {import("../../www/check/recorders/take.js").Unrecorded} Unrecorded */
/** @typedef {{ report: import("./tell.mjs").Report, submission: Submission,
 *   runner: import("./runners.mjs").Runner }} Checked */

/** A failure to measure is told, and changes nothing else.
 * @param {Checked} checked */
function growthOf({ report: { lesson, language }, submission: { code, entry }, runner }) {
  if (process.stderr.isTTY) tell("timing your code beside the lesson's…");
  /** The solution is not compiled a second time. @param {Submission} other */
  const reusing = (other) => (other.code === code ? runner : runnerFor(language, other));
  return checker
    .measureGrowth({ lesson, language, code, entry, runnerFor: reusing })
    .catch(({ message }) => void tell(`the growth could not be measured: ${message}`));
}

/** Of the counterexample, or else of the judge's first example.
 * @param {Checked} checked @returns {Promise<{ recording?: string, unrecorded?: Unrecorded }>} */
async function recordingOf({ report: { lesson, language, result }, submission, runner }) {
  if (process.stderr.isTTY) tell("recording your code…");
  const { input = checker.firstCase(lesson), leftOver } = result.verdict === "failed" ? result : {};
  /** @type {Unrecorded} */
  let unrecorded = { reason: "changed" };
  try {
    const recorded = await recordHere({ ...submission, lesson, language, input, leftOver }, runner);
    if ("pieces" in recorded) return { recording: recorded.pieces.join("") };
    if ("unrecorded" in recorded) unrecorded = recorded.unrecorded;
  } catch (error) {
    unrecorded = { reason: "unsupported", detail: /** @type {Error} */ (error).message };
  }
  tell(checker.unrecordedEn(unrecorded));
  return { unrecorded };
}

/** Serves it all under a name that no other page can guess, and gives the address.
 * @param {Checked} checked @param {number} port */
export async function openResult(checked, port) {
  const { report } = checked;
  const canRun = report.result.verdict !== "unusable";
  const growth = canRun ? await growthOf(checked) : undefined;
  const { recording = "", unrecorded } = canRun ? await recordingOf(checked) : {};
  const name = randomBytes(16).toString("hex");
  const more = { growth, unrecorded, isRecorded: Boolean(recording) };
  const origin = await startServer(port, {
    [`/reports/${name}`]: JSON.stringify({ ...checker.REPORT_HEAD, ...report, ...more }),
    [`/recordings/${name}`]: recording,
  });
  return `${origin}#/${report.lesson}?mode=check&code=${report.language}&report=${name}`;
}
