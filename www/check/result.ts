// What a check finds, as data for the page to put into words.

import type { Returned, Thrown } from "./harness.js";
import type { Answer, Tier } from "./suite.js";

/** How one call went wrong. */
export type Symptom =
  | { kind: "wrong-answer"; got: Returned; wrongType: boolean }
  | { kind: "exception" | "stack-overflow"; error: Thrown }
  | { kind: "time-out"; limitMs: number };

export type Failure =
  | Symptom
  /** Right on a first call; `symptom` shows after a call with each of `earlier`. */
  | { kind: "left-over-state"; symptom: Symptom; earlier: string[] };

export interface Finding {
  failure: Failure;
  /** The counterexample, in the judge's argument form. */
  input: string;
  expected: Answer;
  /** The case of the suite that it was shrunk from; `index` counts from 0. */
  origin: { index: number; tier: Tier };
  /** Whether shrinking ran to its end, so that no single edit gives a smaller failure. */
  minimal: boolean;
  /** False when the same calls did not fail a second time, as with `Math.random`. */
  repeatable: boolean;
}

export interface Progress {
  stage: "testing" | "shrinking" | "comparing";
  done: number;
  /** Not known while shrinking. */
  total?: number;
}

/** The code could not be tried on any case. */
export type Unusable =
  | { kind: "no-solution" }
  | { kind: "syntax-error" | "exception" | "stack-overflow"; error: Thrown }
  | { kind: "time-out"; limitMs: number };

export type CheckResult =
  | { verdict: "passed"; tried: Record<Tier, number> }
  /** `behavesLike` has the ids of the known mistakes that give the same answer on every case. */
  | { verdict: "failed"; finding: Finding; behavesLike: string[] }
  | { verdict: "unusable"; reason: Unusable };
