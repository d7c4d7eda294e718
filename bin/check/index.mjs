// `chalkstep check LESSON FILE [--entry NAME] [--json] [--open] [--port N]`.
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { knownLesson, readBytes, unreadable } from "../given.mjs";
import { Refusal, tell } from "../report.mjs";
import { startServer } from "../serve.mjs";
import { checker } from "./checker.mjs";
import { RUNNERS } from "./runners.mjs";
import { asData, asText } from "./tell.mjs";

/** @typedef {import("./tell.mjs").Report} Report */
/** @typedef {import("./runners.mjs").Runner} Runner */
/** @typedef {import("./runners.mjs").Submission} Submission */

const STATUS = { passed: 0, failed: 1, unusable: 2 };

/** @param {string} file */
async function readSolution(file) {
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

/** @param {Report["language"]} language @param {Submission} submission */
function runnerFor(language, submission) {
  const folder = mkdtempSync(join(tmpdir(), "chalkstep-"));
  // After the drivers have been ended, which their own listener does first.
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return RUNNERS[language](submission, folder);
}

/** @param {string} name @param {string} file @param {{ entry?: string, open?: boolean }} options
 * @returns {Promise<Report>} */
async function reportOn(name, file, { entry, open }) {
  const checked = checker.lessons().filter(({ modes }) => modes.includes("check"));
  const lesson = knownLesson(checked, name);
  const { language, code } = await readSolution(file);
  const { parameters, judge } = checker.rulesOf(lesson);
  if (!judge.takesScripts && (language === "python" || language === "javascript"))
    tell("the judge seems to take only C++ and Java for this problem.");
  const runner = await runnerFor(language, { code, parameters, entry });
  const report = { lesson, language, code, result: await checker.checkSolution(lesson, runner) };
  if (!open || report.result.verdict === "unusable") return report;
  return { ...report, growth: await growthOf(report, runner, entry) };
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
 * @param {Report} report @param {number} port */
async function addressOf(report, port) {
  const name = randomBytes(16).toString("hex");
  const text = JSON.stringify({ ...checker.REPORT_HEAD, ...report });
  const origin = await startServer(port, { [`/reports/${name}`]: text });
  return `${origin}#/${report.lesson}?mode=check&code=${report.language}&report=${name}`;
}

/** @param {string} lesson @param {string} file
 * @param {{ entry?: string, json?: boolean, open?: boolean, port?: number }} options */
export async function checkFile(lesson, file, { entry, json, open, port = 0 }) {
  // A signal would otherwise skip the listeners that end the drivers.
  process.exitCode = 130;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());
  try {
    const report = await reportOn(lesson, file, { entry, open });
    // On a port of its own, since a browser may hold an older page for the usual one.
    const address = open ? await addressOf(report, port) : undefined;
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
