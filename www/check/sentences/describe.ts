// Puts a result into words, in the same way for the page and the command.

import {
  type CheckResult,
  FINEST_MS,
  type Finding,
  isOurLack,
  kindOf,
  type Outcome,
} from "../result.js";
import { LONGEST_PRINTED } from "../runner.js";
import type { Answer } from "../suite.js";
import type { Sentences } from "./en.js";

/** What is too long to show whole is of little use in part, so only its start is shown. */
const QUOTE = { whole: 400, start: 90 };

export const quoted = (text: string): string =>
  text.length > QUOTE.whole ? `${text.slice(0, QUOTE.start)}…` : text;

/** Text is in quotes, so that "0" and 0 differ. */
export const shownAnswer = (answer: Answer): string => JSON.stringify(answer);

export function shownReturn(outcome: Outcome): string | undefined {
  if (outcome.kind !== "returned") return undefined;
  return outcome.type === "string" ? shownAnswer(outcome.text) : outcome.text || outcome.type;
}

/** Whether it is right, wrong, or in doubt because the judge's behaviour is unknown. */
export function toneOf(result: CheckResult): "good" | "doubt" | "bad" {
  if (result.verdict === "passed") return result.slowSeconds ? "doubt" : "good";
  if (result.verdict === "failed") return result.mayFail ? "doubt" : "bad";
  const { outcome } = result;
  return isOurLack(outcome) || outcome.kind === "several-solutions" ? "doubt" : "bad";
}

export function headingOf(result: CheckResult, say: Sentences): string {
  const kind = kindOf(result);
  if (result.verdict === "passed" && result.slowSeconds) return say.mayFail(say.nearLimit);
  if (result.verdict !== "failed" || !result.mayFail) return say.kinds[kind];
  return say.mayFail(kind === "exception" ? say.badAccess : say.kinds[kind]);
}

export function whatHappened(outcome: Outcome, say: Sentences): (string | undefined)[] {
  switch (outcome.kind) {
    case "returned":
      return [];
    case "time-out":
      return [say.timeOut(outcome.seconds)];
    case "no-solution":
      return [say.noSolution];
    case "several-solutions":
      return [say.several(outcome.entries.join(", "))];
    case "reads-input":
      return [say.readsInput(outcome.line)];
    default: {
      const said = [outcome.message, outcome.hint && say.hints[outcome.hint]].filter(Boolean);
      const [first, ...rest] = said;
      return outcome.line
        ? [say.atLine(outcome.line, first ?? say.kinds[outcome.kind]), ...rest]
        : said;
    }
  }
}

function why(finding: Finding, say: Sentences): (string | false | undefined)[] {
  const { outcome, expected, leftOver, mayFail } = finding;
  if (leftOver) return [leftOver.ownCall ? say.ownCall(leftOver.ownCall) : say.leftOver];
  switch (outcome.kind) {
    case "returned":
      return [outcome.type !== typeof expected && say.wrongType(outcome.type)];
    case "stack-overflow":
      return [mayFail ? say.deep : say.endless];
    case "time-out":
      return [finding.slowedByPrinting && say.printing, mayFail && say.unknownSpeed];
    default:
      return [mayFail && say.gotAway];
  }
}

/** For code that is unusable: whether it got as far as to be run. */
const isWhileLoading = (outcome: Outcome): boolean =>
  ["exception", "stack-overflow", "time-out", "reads-input"].includes(outcome.kind) &&
  !isOurLack(outcome);

export function adviceOn(result: CheckResult, say: Sentences): string[] {
  const lines =
    result.verdict === "passed"
      ? [
          result.skippedTests && say.skippedTests(result.skippedTests),
          result.slowSeconds && say.slow(result.slowSeconds),
          result.slowedByPrinting && say.printing,
          `${result.tried ? say.tried(result.tried) : ""} ${say.noProof}`.trim(),
        ]
      : [
          ...whatHappened(result.outcome, say),
          ...(result.verdict === "failed"
            ? why(result, say)
            : [isWhileLoading(result.outcome) && say.whileLoading]),
        ];
  return lines.filter((line) => typeof line === "string");
}

/** Where code was timed. */
export type Place = keyof Sentences["places"];

/** To two figures, which is as far as a measured time can be trusted. */
export function shownTime(ms: number, say: Sentences): string {
  if (ms < FINEST_MS) return say.under(say.milliseconds(FINEST_MS));
  const rounded = Number(ms.toPrecision(2));
  return rounded < 1000 ? say.milliseconds(rounded) : say.seconds(rounded / 1000);
}

/** A pass's time on the largest cases. The advice on a slow one has its time already. */
export function timeOf(result: CheckResult, place: Place, say: Sentences): string | undefined {
  if (result.verdict !== "passed" || result.largestMs === undefined || result.slowSeconds)
    return undefined;
  return say.largest(shownTime(result.largestMs, say), say.places[place]);
}

/** Names and values. */
export function factsOf(finding: Finding, say: Sentences): [string, string][] {
  const { leftOver, input, outcome, expected } = finding;
  const facts: [string, string | undefined][] = [
    [say.earlier, quoted(leftOver?.earlier?.join("\n") ?? "")],
    [say.input, quoted(input)],
    [say.yours, shownReturn(outcome)],
    [say.right, shownAnswer(expected)],
  ];
  return facts.filter((fact): fact is [string, string] => Boolean(fact[1]));
}

export const printedBy = ({ printed = "" }: Finding): string =>
  printed.length < LONGEST_PRINTED ? printed.trimEnd() : `${printed}…`;

export const remarkOn = ({ unsteady, minimal }: Finding, say: Sentences): string =>
  unsteady ? say.unsteady : minimal ? say.minimal : say.notMinimal;
