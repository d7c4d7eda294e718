// Times a solution and the lesson's listing on the same inputs of growing size.

import { solve } from "../../lib/api.js";
import type { LessonId } from "../../lib/types.js";
import type { CheckLanguage } from "../../platform/link.js";
import { roundedMs } from "../result.js";
import type { Runner, Submission } from "../runner.js";
import { Session } from "../session.js";
import { Checker, type Trial } from "../suite.js";
import type { Growth, Series } from "./growth.js";
import { listingOf, planOf } from "./plans.js";

/** For one call; for the calls at one size; and for a series, which then starts no further size. */
const LIMIT_MS = { call: 2000, size: 400, series: 3000 };
/** Noise and a cold start only ever add time, so the best of several calls counts. */
const MOST_CALLS = 5;

export interface GrowthOptions extends Pick<Submission, "code" | "entry"> {
  lesson: string;
  language: CheckLanguage;
  runnerFor(submission: Submission): Runner | Promise<Runner>;
  /** Aborting stops the code, and the measurement rejects with the signal's reason. */
  signal?: AbortSignal;
  /** From 0 to 1. */
  onShare?(share: number): void;
}

type SizedTrial = Trial & { size: number };

async function timeSeries(session: Session, trials: SizedTrial[], onTrial: (at: number) => void) {
  const series: Series = { ms: [] };
  const opened = await session.open();
  if (opened.kind !== "ready") return { ...series, failure: opened };
  if (opened.ownCall)
    session.skipsOwnCalls =
      (await session.load({ withoutOwnCalls: true })).outcome.kind === "ready";

  const slowness = session.runner.slowness ?? 1;
  const hasPassed = (ms: number, since: number) => performance.now() - since >= ms * slowness;
  const began = performance.now();
  for (const [at, trial] of trials.entries()) {
    if (hasPassed(LIMIT_MS.series, began)) break;
    onTrial(at);
    const [sizeBegan, times] = [performance.now(), [] as number[]];
    do {
      // Loaded anew, so that no call gains or suffers from what an earlier one left behind.
      const attempt = await session.afresh(trial, { limitMs: LIMIT_MS.call * slowness });
      if (attempt.outcome.kind !== "returned") return { ...series, failure: attempt.outcome };
      if (!attempt.isRight) series.wrongAt ??= trial.size;
      times.push(attempt.ms);
    } while (times.length < MOST_CALLS && !hasPassed(LIMIT_MS.size, sizeBegan));
    series.ms.push(roundedMs(Math.min(...times)));
  }
  return series;
}

export async function measureGrowth(options: GrowthOptions): Promise<Growth> {
  const { lesson, language, code, entry, runnerFor, signal, onShare } = options;
  const plan = planOf(lesson);
  if (!plan) throw new Error("The lesson has no inputs to time a solution on.");
  const { strategy, sizes } = plan;
  const trials = sizes.map((size): SizedTrial => {
    const input = JSON.stringify(plan.argumentsAt(size)).slice(1, -1);
    return { size, input, expected: solve(lesson as LessonId, input), tier: "seeded" };
  });
  const checker = new Checker(lesson);
  async function time(solution: Pick<Submission, "code" | "entry">, shareBefore: number) {
    const runner = await runnerFor({ ...solution, parameters: checker.parameters });
    const session = new Session(runner, checker, signal);
    const onTrial = (at: number) => onShare?.(shareBefore + at / sizes.length / 2);
    return timeSeries(session, trials, onTrial).finally(() => session.close());
  }
  try {
    // The listing is first, since a time-out ends a runtime that is slow to start again.
    const listing = await time({ code: await listingOf(plan, language) }, 0);
    return { strategy, sizes, listing, yours: await time({ code, entry }, 0.5) };
  } finally {
    checker.free();
  }
}
