// "Check my solution": runs the suite, explains the first failure, shrinks it, and names its like.

import type { CheckResult, Failure, Finding, Progress, Symptom } from "./result.js";
import { type Runner, sandbox } from "./sandbox.js";
import { answerIn, limitFor, Session } from "./session.js";
import { type Checker, openChecker, type Trial } from "./suite.js";

export interface CheckOptions {
  /** Aborting stops the pasted code, and the check rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Called with the shrunk counterexample; when shrinking is slow, once before that too. */
  onFinding?: (finding: Finding) => void;
  runner?: Runner;
}

/** How long shrinking may keep a finding back, and how long it may take in all. */
const SHRINK_MS = { quiet: 700, most: 8000 };

interface Check extends CheckOptions {
  checker: Checker;
  session: Session;
}

export async function checkSolution(
  lesson: string,
  code: string,
  options: CheckOptions = {},
): Promise<CheckResult> {
  const checker = await openChecker(lesson);
  const session = new Session(options.runner ?? sandbox, code, options.signal);
  try {
    return await runSuite({ ...options, checker, session });
  } finally {
    session.close();
    checker.free();
  }
}

async function runSuite(check: Check): Promise<CheckResult> {
  const { checker, session } = check;
  const loaded = await session.run({ inputs: [], fresh: true });
  if (loaded.kind !== "returned") return { verdict: "unusable", reason: loaded };

  const tried = { example: 0, edge: 0, seeded: 0, largest: 0 };
  for (let index = 0; index < checker.count; index++) {
    check.onProgress?.({ stage: "testing", done: index, total: checker.count });
    const trial = checker.case(index);
    const symptom = await session.next(trial);
    if (symptom) {
      const finding = await investigate(check, index, symptom);
      check.onFinding?.(finding);
      const isComparable = finding.failure.kind === "wrong-answer" && finding.repeatable;
      const behavesLike = isComparable ? await compare(check, index) : [];
      return { verdict: "failed", finding, behavesLike };
    }
    tried[trial.tier]++;
  }
  return { verdict: "passed", tried };
}

/** Finds out whether the case fails by itself or only after other calls, and shrinks it. */
async function investigate(check: Check, index: number, seen: Symptom): Promise<Finding> {
  const { checker, session } = check;
  const trial = checker.case(index);
  const { input, expected, tier } = trial;
  const origin = { index, tier };
  const first: Finding = {
    failure: seen,
    input,
    expected,
    origin,
    minimal: false,
    repeatable: true,
  };
  // Trying again costs the whole limit again, so what is known is shown first.
  if (seen.kind === "time-out") check.onFinding?.(first);

  session.close();
  const alone = await session.afresh(trial);
  if (alone) {
    // Shrinking a solution that is merely slow would only find the size where the limit falls.
    if (alone.kind === "time-out" && tier === "largest") return { ...first, failure: alone };
    return shrink(check, { ...first, failure: alone }, async (candidate) => {
      const symptom = await session.afresh(candidate);
      return symptom?.kind === alone.kind ? symptom : undefined;
    });
  }

  const before = Array.from({ length: index }, (_, nth) => checker.case(nth).input);
  for (const earlier of [before.slice(-1), before]) {
    const failsOnlyAfter = async (candidate: Trial): Promise<Failure | undefined> => {
      const symptom = await session.afresh(candidate, earlier);
      if (!symptom || (await session.afresh(candidate))) return undefined;
      return { kind: "left-over-state", symptom, earlier };
    };
    const failure = await failsOnlyAfter(trial);
    // Chance alone can pass for left-over state once, but hardly several times running.
    let isSteady = true;
    for (let again = 0; failure && isSteady && again < repeatsFor(seen, earlier); again++) {
      isSteady = (await failsOnlyAfter(trial)) !== undefined;
    }
    if (failure && isSteady) return shrink(check, { ...first, failure }, failsOnlyAfter);
  }
  return { ...first, repeatable: false };
}

const repeatsFor = (seen: Symptom, earlier: string[]) =>
  seen.kind === "time-out" ? 0 : earlier.length > 1 ? 1 : 4;

async function shrink(
  { checker, onProgress, onFinding }: Check,
  start: Finding,
  failureOn: (candidate: Trial) => Promise<Failure | undefined>,
): Promise<Finding> {
  const began = performance.now();
  let finding = start;
  let isShown = false;
  checker.shrink(start.origin.index);
  for (let done = 0; ; done++) {
    const candidate = checker.candidate();
    if (!candidate) return { ...finding, minimal: true };
    const elapsed = performance.now() - began;
    if (elapsed > SHRINK_MS.most) return finding;
    if (elapsed > SHRINK_MS.quiet && !isShown) {
      isShown = true;
      onFinding?.(finding);
    }
    onProgress?.({ stage: "shrinking", done });
    const failure = await failureOn(candidate);
    checker.report(failure !== undefined);
    if (failure) {
      finding = { ...finding, failure, input: candidate.input, expected: candidate.expected };
    }
  }
}

/** The known mistakes that answer every case as the solution does. */
async function compare({ checker, session, onProgress }: Check, failed: number): Promise<string[]> {
  const total = checker.count;
  // The failing case goes first: it rules out most solutions at once.
  for (let done = 0; done < total; done++) {
    onProgress?.({ stage: "comparing", done, total });
    const index = (failed + done) % total;
    const trial = checker.case(index);
    const outcome = await session.run({ inputs: [trial.input], fresh: true }, limitFor(trial));
    const answer = answerIn(outcome, trial.expected);
    if (answer === undefined || !checker.observe(index, answer)) return [];
  }
  return checker.mistakes();
}
