// What a check finds. It is written as a schema, because a result also comes back from a file.

import * as v from "valibot";

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const milliseconds = v.pipe(v.number(), v.minValue(0), v.maxValue(3_600_000));
const flag = v.optional(v.boolean());
const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const short = text(4000);

/** What a driver knows about an error beyond its message. */
const HINTS = [
  "main-guard",
  "not-in-page",
  "unclosed",
  "ended",
  "bad-access",
  "division",
  "aborted",
  "no-return",
] as const;

const fault = v.object({
  kind: v.picklist(["exception", "stack-overflow", "syntax-error", "reads-input"]),
  /** The language's own words. */
  message: v.optional(short),
  /** In the solution, from 1. */
  line: v.optional(count),
  hint: v.optional(v.picklist(HINTS)),
});

/** What one load or call came to. */
export const outcome = v.variant("kind", [
  /** `type` is `string`, `number`, or the language's name for any other. */
  v.object({ kind: v.literal("returned"), type: short, text: short }),
  fault,
  v.object({ kind: v.literal("time-out"), seconds: v.number() }),
  v.object({ kind: v.literal("no-solution") }),
  v.object({ kind: v.literal("several-solutions"), entries: v.array(short) }),
]);

const passed = v.object({
  verdict: v.literal("passed"),
  tried: v.optional(v.object({ example: count, edge: count, seeded: count, largest: count })),
  /** The slowest time among the largest cases. */
  largestMs: v.optional(milliseconds),
  /** The slowest case's time, if it comes near the judge's limit. */
  slowSeconds: v.optional(v.number()),
  /** The line of the file's own tests, if they were left out because they fail or end the program. */
  skippedTests: v.optional(count),
  slowedByPrinting: flag,
});

const failed = v.object({
  verdict: v.literal("failed"),
  outcome,
  /** The counterexample, in the judge's argument form. */
  input: v.string(),
  expected: v.union([short, v.number()]),
  /** The start of what the failing call printed. */
  printed: v.optional(short),
  /** It is right when started fresh, and fails after these calls or the file's own on that line. */
  leftOver: v.optional(
    v.object({ earlier: v.optional(v.array(v.string())), ownCall: v.optional(count) }),
  ),
  /** It failed here for a reason that need not hold on the judge. */
  mayFail: flag,
  slowedByPrinting: flag,
  /** Shrinking ran to its end, so that no single edit gives a smaller failure. */
  minimal: flag,
  /** The same calls did not fail a second time. */
  unsteady: flag,
  /** The known mistakes that answered as it did on each of `compared` cases. */
  behavesLike: v.optional(v.array(short)),
  compared: v.optional(count),
});

/** The code could not be tried. */
const unusable = v.object({ verdict: v.literal("unusable"), outcome });

export { outcome as outcomeSchema };
export const resultSchema = v.variant("verdict", [passed, failed, unusable]);

export type Fault = v.InferOutput<typeof fault>;
export type Outcome = v.InferOutput<typeof outcome>;
export type Pass = v.InferOutput<typeof passed>;
export type Finding = v.InferOutput<typeof failed>;
export type CheckResult = v.InferOutput<typeof resultSchema>;

export interface Progress {
  stage: "fetching" | "starting" | "testing" | "shrinking" | "comparing";
  /** From 0 to 1, where the end is known. */
  share?: number;
}

/** Some browsers' clocks move in whole milliseconds, so a shorter time is not told apart. */
export const FINEST_MS = 1;

export const roundedMs = (ms: number): number => Number(ms.toFixed(1));

/** Such a fault is ours, so it says nothing about the solution. */
export const isOurLack = (outcome: Outcome): boolean =>
  "hint" in outcome && outcome.hint === "not-in-page";

/** The name of a result, as docs/checking.md lists them. */
export function kindOf(result: CheckResult) {
  if (result.verdict === "passed") return "passed";
  if (result.verdict === "failed" && result.leftOver) return "left-over-state";
  return result.outcome.kind === "returned" ? "wrong-answer" : result.outcome.kind;
}

/** The line of the solution that a result points at. */
export function lineOf(result: CheckResult): number | undefined {
  if (result.verdict === "passed") return undefined;
  const ownCall = result.verdict === "failed" ? result.leftOver?.ownCall : undefined;
  return ownCall ?? ("line" in result.outcome ? result.outcome.line : undefined);
}
