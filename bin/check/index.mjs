// `chalkstep check LESSON FILE [--entry NAME] [--json] [--open] [--port N]`.
import { tell } from "../report.mjs";
import { checker } from "./checker.mjs";
import { checkedLesson, exitOnSignals, readSolution, runnerFor } from "./solution.mjs";
import { asData, asText } from "./tell.mjs";

const STATUS = { passed: 0, failed: 1, unusable: 2 };

/** @param {string} name @param {string} file @param {string} [entry]
 * @returns {Promise<import("./open.mjs").Checked>} */
async function check(name, file, entry) {
  const lesson = checkedLesson(name);
  const { language, code } = await readSolution(file);
  const { parameters, judge } = checker.rulesOf(lesson);
  if (!judge.takesScripts && (language === "python" || language === "javascript"))
    tell("the judge seems to take only C++ and Java for this problem.");
  const submission = { code, parameters, entry };
  const runner = await runnerFor(language, submission, { inspects: true });
  const result = await checker.checkSolution(lesson, runner);
  return { report: { lesson, language, code, result }, submission, runner };
}

/** @param {string} lesson @param {string} file
 * @param {{ entry?: string, json?: boolean, open?: boolean, port?: number }} options */
export async function checkFile(lesson, file, { entry, json, open, port = 0 }) {
  exitOnSignals();
  try {
    const checked = await check(lesson, file, entry);
    const { report } = checked;
    if (!json) console.log(asText(report));
    // On a port of its own, since a browser may hold an older page for the usual one.
    const address = open ? await (await import("./open.mjs")).openResult(checked, port) : undefined;
    process.exitCode = STATUS[report.result.verdict];
    if (json) console.log(JSON.stringify({ ...asData(report), address }));
    if (address) (json ? console.error : console.log)(`The result is at ${address}`);
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    process.exitCode = STATUS.unusable;
    if (json) console.log(JSON.stringify({ verdict: "unusable", message }));
    else tell(message);
  }
}
