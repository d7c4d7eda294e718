// Times a solution and the lesson's listing on the same inputs of growing size.

import { solve } from "../../lib/api.js";
import type { LessonId } from "../../lib/types.js";
import type { CheckLanguage } from "../../platform/link.js";
import { type Outcome, roundedMs } from "../result.js";
import type { Runner, Submission } from "../runner.js";
import { Session } from "../session.js";
import { Checker, type Trial } from "../suite.js";
import type { Growth, Series } from "./growth.js";
import { listingOf, planOf } from "./plans.js";

/** For one call; for the calls at one size; and for a series, which then starts no further call. */
const LIMIT_MS = { call: 2000, size: 400, series: 3000 };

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
  const spentMs = trials.map(() => 0);
  /** One more call at a size, unless that has had its share. Gives what went wrong. */
  async function sample(at: number): Promise<Outcome | undefined> {
    const [trial, spent = 0, began] = [trials[at] as SizedTrial, spentMs[at], performance.now()];
    if (spent >= LIMIT_MS.size * slowness) return undefined;
    // Loaded anew, so that no call gains or suffers from what an earlier one left behind.
    const attempt = await session.afresh(trial, { limitMs: LIMIT_MS.call * slowness });
    spentMs[at] = spent + performance.now() - began;
    if (attempt.outcome.kind !== "returned") return attempt.outcome;
    if (!attempt.isRight) series.wrongAt ??= trial.size;
    // Noise and a cold start only ever add time, so the best call counts.
    series.ms[at] = roundedMs(Math.min(attempt.ms, series.ms[at] ?? attempt.ms));
    return undefined;
  }

  const deadline = performance.now() + LIMIT_MS.series * slowness;
  for (let at = 0; at < trials.length && performance.now() < deadline; at++) {
    onTrial(at);
    const failure = await sample(at);
    if (failure) return { ...series, failure };
    // The smaller sizes get another call too, so that one bad moment spoils none of them.
    for (const again of [at, ...series.ms.keys()])
      if (performance.now() < deadline) await sample(again);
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
