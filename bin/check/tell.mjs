// A result for a person at a terminal, and for a program.
import { checker } from "./checker.mjs";

/** @typedef {import("../../www/check/result.js").CheckResult} CheckResult */
/** @typedef {import("../../www/check/report.js").Report} Report */

const { en } = checker;
const WHOLE_INPUT = "For the whole input, add --json or --open.";

/** @param {Report} report */
function explanation({ lesson, language, result }) {
  const kind = checker.kindOf(result);
  return [
    checker.headingOf(result, en),
    ...checker.adviceOn(result, en),
    ...(kind === "no-solution" ? [checker.starterCode(lesson, language).trimEnd()] : []),
    ...(kind === "several-solutions" ? ["Name one with --entry."] : []),
  ];
}

/** @param {Report} report */
export function asText(report) {
  const { result } = report;
  const lines = explanation(report);
  const time = checker.timeOf(result, "computer", en);
  if (time) lines.push(time);
  if (result.verdict === "failed") {
    const printed = checker.printedBy(result);
    lines.push(
      ...checker.factsOf(result, en).map(([name, value]) => `${name}: ${value}`),
      ...(checker.quoted(result.input) === result.input ? [] : [WHOLE_INPUT]),
      checker.remarkOn(result, en),
      ...(result.behavesLike ?? []).map((mistake) => en.like(mistake, result.compared ?? 0)),
      ...(printed ? [`${en.printed}:`, printed.replace(/^/gm, "  ")] : []),
    );
  }
  // The solution's own text is in there, and must not steer the terminal.
  return lines.join("\n").replace(/[^\P{Cc}\n\t]/gu, " ");
}

/** The object that `--json` prints.
 * @param {Report} report */
export function asData(report) {
  const { lesson, result } = report;
  const [heading, ...advice] = explanation(report);
  const told = {
    verdict: result.verdict,
    message: `${heading}: ${advice.join(" ")}`.replace(/: $/, ""),
  };
  const [kind, line] = [checker.kindOf(result), checker.lineOf(result)];
  if (result.verdict === "passed")
    return { ...told, mayFail: Boolean(result.slowSeconds), largestMs: result.largestMs };
  if (result.verdict === "unusable") return { ...told, reason: { ...result.outcome, kind, line } };

  const { outcome, expected, printed, mayFail = false, behavesLike = [] } = result;
  const values = JSON.parse(`[${result.input}]`);
  const named = checker.rulesOf(lesson).parameters.map(({ name }, at) => [name, values[at]]);
  const failure = {
    kind,
    input: Object.fromEntries(named),
    expected,
    got: got(outcome),
    line,
    printed,
  };
  return { ...told, failure, mayFail, behavesLike };
}

/** @param {import("../../www/check/result.js").Outcome} outcome */
function got(outcome) {
  if (outcome.kind !== "returned") return undefined;
  const { type, text } = outcome;
  if (type === "string") return text;
  return type === "number" && Number.isFinite(Number(text)) ? Number(text) : { type, text };
}
