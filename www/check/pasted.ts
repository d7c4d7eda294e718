// Reads what a test program printed.

import { parse, solve } from "../lib/api.js";
import type { LessonId } from "../lib/types.js";
import { readLink } from "../platform/link.js";
import { isBorneOut } from "./report.js";
import type { CheckResult, Finding, Outcome } from "./result.js";

/** Why a paste gives no result: it lacks the case or is nothing more, is about another lesson,
 * shows that the program never started, or is something else. */
export type PasteTrouble = "no-case" | "only-case" | "other-lesson" | "not-started" | "unknown";

const FAULTS = {
  Exception: "exception",
  Crash: "exception",
  "Stack overflow": "stack-overflow",
  "Compile error": "syntax-error",
  "Reads standard input": "reads-input",
} as const;

/** What sh, PowerShell and the launchers say, in English and Korean, about a missing tool or file. */
const NOT_STARTED =
  /not found|not recognized|No such file|can't open file|Could not find or load|statement separator|인식되지|아닙니다|찾을 수 없/i;

function outcomeIn(text: string): Outcome | undefined {
  const got = /^# Wrong answer: expected .*?, got (.*)\.$/m.exec(text)?.[1];
  if (got !== undefined) {
    const quoted = /^"(.*)"$/.exec(got)?.[1];
    const type = quoted !== undefined ? "string" : Number.isNaN(Number(got)) ? got : "number";
    return { kind: "returned", type, text: quoted ?? got };
  }
  const seconds = /^# Time-out: no answer after (\d+)/m.exec(text)?.[1];
  if (seconds) return { kind: "time-out", seconds: Number(seconds) };
  if (/^# Stopped before/m.test(text)) return { kind: "exception", hint: "ended" };
  if (/^# No function takes/m.test(text)) return { kind: "no-solution" };
  const entries = /^# Several functions fit: (.*)\.$/m.exec(text)?.[1];
  if (entries) return { kind: "several-solutions", entries: entries.split(", ") };
  for (const [title, kind] of Object.entries(FAULTS)) {
    const said = new RegExp(`^# ${title}(?: at line (\\d+))?(?:: (.*)|\\.)$`, "m").exec(text);
    if (said) return { kind, line: Number(said[1]) || undefined, message: said[2] };
  }
  // Programs that were downloaded from the first release pass on the compiler's own lines.
  const [, line, message] = /:(\d+)(?::\d+)?: error: (.*)/.exec(text) ?? [];
  return message ? { kind: "syntax-error", line: Number(line), message } : undefined;
}

/** The arguments, from their own line or from the link. */
export function caseIn(text: string): string | undefined {
  const link = /#\/\w+\?\S+/.exec(text)?.[0] ?? "";
  return /^[\d[].*\].*$/m.exec(text)?.[0] ?? readLink(link).params.input;
}

function findingIn(lesson: LessonId, text: string, outcome: Outcome): Finding | PasteTrouble {
  const line = caseIn(text);
  if (!line) return "no-case";
  try {
    // Those programs put the expected answer last, too.
    const input =
      parse(lesson, line)[0]?.expected === undefined ? line : line.replace(/,[^,]*$/, "");
    const ownCall = Number(/^# Left-over state: .* line (\d+)/m.exec(text)?.[1]) || undefined;
    const finding: Finding = {
      verdict: "failed",
      outcome,
      input,
      expected: solve(lesson, input),
      leftOver: /^# Left-over state/m.test(text) ? { ownCall } : undefined,
      mayFail: /^# It may fail/m.test(text) || undefined,
    };
    return isBorneOut(lesson, finding) ? finding : "no-case";
  } catch {
    return "no-case";
  }
}

export function readPasted(lesson: LessonId, pasted: string): CheckResult | PasteTrouble {
  const text = pasted.replace(/^[ \t]+|[ \t\r]+$/gm, "");
  const named = /^# Chalkstep: (\w+)|#\/(\w+)(?:\?|$)/m.exec(text)?.find((it, at) => at && it);
  if (named && named !== lesson) return "other-lesson";
  if (/^# All \d+ cases pass/m.test(text)) {
    const slowSeconds = Number(/^# The slowest took ([\d.]+)/m.exec(text)?.[1]) || undefined;
    return { verdict: "passed", slowSeconds };
  }
  const outcome = outcomeIn(text);
  if (!outcome && NOT_STARTED.test(text)) return "not-started";
  if (!outcome) return caseIn(text) ? "only-case" : "unknown";
  const hasRun = /^# Case \d+ of \d+ fails/m.test(text) || outcome.kind === "returned";
  return hasRun ? findingIn(lesson, text, outcome) : { verdict: "unusable", outcome };
}
