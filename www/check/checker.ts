// "Check my solution", for every language: runs the suite, and has the first failure looked into.

import { type Failure, investigate, isSlowedByPrinting, type Listeners } from "./investigate.js";
import { likeness } from "./likeness.js";
import { type CheckResult, isOurLack, type Outcome, roundedMs } from "./result.js";
import type { Runner } from "./runner.js";
import { type Attempt, SECONDS, Session } from "./session.js";
import { Checker, type Trial } from "./suite.js";

export interface CheckOptions extends Listeners {
  /** Aborting stops the solution, and the check rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** A watchful build is slow, so it gets one seeded case in this many, and all of the others. */
const INSPECT_EVERY = 8;

const unusable = (outcome: Outcome): CheckResult => ({ verdict: "unusable", outcome });

export async function checkSolution(
  lesson: string,
  runner: Runner,
  options: CheckOptions = {},
): Promise<CheckResult> {
  const checker = new Checker(lesson);
  const session = new Session(runner, checker, options.signal);
  try {
    return await loadAndRun(session, options);
  } finally {
    session.close();
    checker.free();
  }
}

async function loadAndRun(session: Session, listeners: Listeners): Promise<CheckResult> {
  const opened = await session.open();
  if (opened.kind !== "ready") return unusable(opened);
  if (opened.ownCall && (await session.load({ withoutOwnCalls: true })).outcome.kind === "ready")
    session.ownCall = opened.ownCall;

  const { outcome } = await session.load();
  if (outcome.kind === "ready") return runSuite(session, listeners);
  if (!session.ownCall || outcome.kind === "reads-input") return unusable(outcome);
  // Its own test has failed or ended the program, and the solution can be tried without it.
  session.skipsOwnCalls = true;
  await session.load();
  const result = await runSuite(session, listeners);
  return result.verdict === "passed" ? { ...result, skippedTests: session.ownCall } : result;
}

async function runSuite(session: Session, listeners: Listeners): Promise<CheckResult> {
  const { checker, runner } = session;
  const tried = { example: 0, edge: 0, seeded: 0, largest: 0 };
  let slowest: { trial: Trial; attempt: Attempt } | undefined;
  let largestMs = 0;
  /** A right answer in spite of a fault. It waits, since a plain failure matters more. */
  let lucky: Failure | undefined;
  for (let index = 0; index < checker.count; index++) {
    listeners.onProgress?.({ stage: "testing", share: index / checker.count });
    const trial = checker.case(index);
    const isFresh = index > 0 && !checker.judge.repeatsCalls;
    const attempt = await (isFresh ? session.afresh(trial) : session.next(trial));
    if (isOurLack(attempt.outcome)) return unusable(attempt.outcome);
    if (!attempt.isRight) {
      const failure = { index, attempt, usualMs: slowest?.attempt.ms };
      const finding = await investigate(session, failure, listeners);
      listeners.onFinding?.(finding);
      return { ...finding, ...(await likeness(session, finding, index, listeners)) };
    }
    const isInspected = !lucky && (trial.tier !== "seeded" || index % INSPECT_EVERY === 0);
    if (isInspected && (await runner.inspect?.(trial.input))?.kind === "exception")
      lucky = { index, attempt };
    tried[trial.tier]++;
    if (trial.tier === "largest") largestMs = Math.max(largestMs, roundedMs(attempt.ms));
    if (!slowest || attempt.ms > slowest.attempt.ms) slowest = { trial, attempt };
  }
  if (lucky) return investigate(session, lucky, listeners);

  const pass = { verdict: "passed", tried, largestMs } as const;
  const seconds = (slowest?.attempt.ms ?? 0) / 1000;
  if (!slowest || seconds < SECONDS.slow * (runner.slowness ?? 1)) return pass;
  const slowedByPrinting = await isSlowedByPrinting(session, slowest.trial, slowest.attempt);
  return { ...pass, slowSeconds: Number(seconds.toFixed(1)), slowedByPrinting };
}
