// Finds out what a failure depends on, and shrinks its input.

import type { Finding, Progress } from "./result.js";
import { LONGEST_PRINTED } from "./runner.js";
import type { Attempt, Conditions, Session } from "./session.js";
import type { Trial } from "./suite.js";

export interface Listeners {
  onProgress?(progress: Progress): void;
  /** Called with the shrunk counterexample; when shrinking is slow, once before that too. */
  onFinding?(finding: Finding): void;
}

export interface Failure {
  /** Of the case in the suite. */
  index: number;
  attempt: Attempt;
  /** The slowest of the right answers before it. */
  usualMs?: number;
}

/** The finding that a trial gives, if it fails in the way looked for. */
type Test = (trial: Trial) => Promise<Finding | undefined>;

/** How long shrinking may keep a finding back, and how long it may take in all. */
const SHRINK_MS = { quiet: 700, most: 5000, endless: 2000 };
/** A call that takes this long, where the others took a twentieth of it, is taken to be endless. */
const ENDLESS_MS = 400;

function findingOf({ input, expected, tier }: Trial, { outcome, printed }: Attempt): Finding {
  const dependsOnJudge = outcome.kind === "stack-overflow" || outcome.kind === "time-out";
  const mayFail = (dependsOnJudge && tier === "largest") || undefined;
  return { verdict: "failed", outcome, input, expected, printed: printed || undefined, mayFail };
}

/** Whether a call that printed much is right in half the time once its printing does nothing. */
export async function isSlowedByPrinting(session: Session, trial: Trial, loud: Attempt) {
  if (loud.printed.length < LONGEST_PRINTED) return undefined;
  const muted = await session.afresh(trial, { muted: true, limitMs: loud.ms / 2 });
  return muted.isRight || undefined;
}

/** Looks for the same kind of outcome as in `seen`. */
function failsLike(session: Session, seen: Attempt, conditions: Conditions): Test {
  return async (trial) => {
    const attempt = await session.afresh(trial, conditions);
    const isAlike = !attempt.isRight && attempt.outcome.kind === seen.outcome.kind;
    return isAlike ? findingOf(trial, attempt) : undefined;
  };
}

/** Looks for a fault that the watchful build sees. If the plain build went wrong in `seen`, it has
 * to go wrong still, so that a certain failure is not shrunk into a doubt. */
function failsInspection(session: Session, seen: Attempt): Test {
  return async (trial) => {
    const attempt = await session.afresh(trial);
    if (attempt.isRight && !seen.isRight) return undefined;
    const outcome = await session.runner.inspect?.(trial.input);
    // Frames are larger in that build, so its overflow only gives the line of the plain one's.
    if (!outcome || (outcome.kind === "stack-overflow" && attempt.outcome.kind !== outcome.kind))
      return undefined;
    const finding = findingOf(trial, { ...attempt, outcome });
    return attempt.isRight ? { ...finding, mayFail: true } : finding;
  };
}

/** Looks for a failure that goes away when nothing is called before. */
function failsOnlyAfter(session: Session, fails: Test, leftOver: Finding["leftOver"]): Test {
  return async (trial) => {
    const finding = await fails(trial);
    if (!finding || !(await session.afresh(trial, { withoutOwnCalls: true })).isRight)
      return undefined;
    return { ...finding, leftOver, mayFail: undefined };
  };
}

/** The explanations to try, plainest first, each with how often it must hold. */
function* explanations(session: Session, { index, attempt }: Failure, limitMs?: number) {
  const { checker, ownCall } = session;
  const like = (conditions: Conditions) => failsLike(session, attempt, { ...conditions, limitMs });
  const isEndless = attempt.outcome.kind === "time-out";
  if (!isEndless && session.runner.inspect)
    yield { test: failsInspection(session, attempt), times: 1 };
  yield { test: like({ withoutOwnCalls: ownCall !== undefined }), times: 1 };
  // Chance alone can pass for left-over state once, but hardly several times running.
  const times = isEndless ? 1 : 4;
  if (ownCall) yield { test: failsOnlyAfter(session, like({}), { ownCall }), times };
  if (!checker.judge.repeatsCalls || index === 0) return;
  const before = Array.from({ length: index }, (_, nth) => checker.case(nth).input);
  for (const earlier of [before.slice(-1), before]) {
    const test = failsOnlyAfter(session, like({ earlier }), { earlier });
    yield { test, times: earlier.length > 1 ? Math.min(times, 2) : times };
  }
}

/** The first explanation that holds for the failing case. */
async function explain(session: Session, failure: Failure, limitMs?: number) {
  const trial = session.checker.case(failure.index);
  for (const { test, times } of explanations(session, failure, limitMs)) {
    let finding = await test(trial);
    for (let again = 1; finding && again < times; again++) finding = await test(trial);
    if (finding) return { test, finding };
  }
  return undefined;
}

async function shrink(
  { checker }: Session,
  index: number,
  { test, finding }: { test: Test; finding: Finding },
  { onProgress, onFinding, mostMs }: Listeners & { mostMs: number },
): Promise<Finding> {
  const began = performance.now();
  let isShown = false;
  checker.shrink(index);
  onProgress?.({ stage: "shrinking" });
  for (let candidate = checker.candidate(); candidate; candidate = checker.candidate()) {
    const elapsed = performance.now() - began;
    if (elapsed > mostMs) return finding;
    if (elapsed > SHRINK_MS.quiet && !isShown) {
      isShown = true;
      onFinding?.(finding);
    }
    const smaller = await test(candidate);
    checker.report(smaller !== undefined);
    finding = smaller ?? finding;
  }
  return { ...finding, minimal: true };
}

/** Each try at a time-out costs a whole limit, so what is known is shown first, and few are made. */
async function investigateTimeOut(session: Session, failure: Failure, listeners: Listeners) {
  const { index, attempt, usualMs = 0 } = failure;
  const trial = session.checker.case(index);
  const first = findingOf(trial, attempt);
  listeners.onFinding?.(first);
  listeners.onProgress?.({ stage: "shrinking" });
  if (await isSlowedByPrinting(session, trial, attempt))
    return { ...first, slowedByPrinting: true };

  // Shrinking a solution that is merely slow would only find the size where the limit falls.
  if (trial.tier === "largest" || usualMs > ENDLESS_MS / 20) {
    const hasPast = session.ownCall || (session.checker.judge.repeatsCalls && index > 0);
    return (hasPast && (await explain(session, failure))?.finding) || first;
  }
  const explained = await explain(session, failure, ENDLESS_MS);
  if (!explained) return { ...first, unsteady: true };
  const smallest = await shrink(session, index, explained, { mostMs: SHRINK_MS.endless });
  const { input, expected, leftOver } = smallest;
  const conditions = { earlier: leftOver?.earlier, withoutOwnCalls: !leftOver };
  const confirmed = await failsLike(session, attempt, conditions)({ ...trial, input, expected });
  return confirmed ? { ...smallest, outcome: confirmed.outcome } : first;
}

export async function investigate(
  session: Session,
  failure: Failure,
  listeners: Listeners,
): Promise<Finding> {
  const { index, attempt } = failure;
  if (attempt.outcome.kind === "time-out") return investigateTimeOut(session, failure, listeners);
  const explained = await explain(session, failure);
  if (!explained) return { ...findingOf(session.checker.case(index), attempt), unsteady: true };
  return shrink(session, index, explained, { ...listeners, mostMs: SHRINK_MS.most });
}
