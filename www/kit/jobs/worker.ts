// Work that may take seconds. Each job has a worker of its own, so cancelling is ending it.

import { conflict, generate, parting, solve, trace } from "../../lib/api.js";
import { start } from "../../lib/engine.js";
import type { Answer, ChalkstepError, Input, LessonId, Snapshot } from "../../lib/types.js";
import { type Mark, rules } from "./homework.js";

/** A whole run in figures. Without an answer, they are those at the limit where it was stopped. */
export interface Measure {
  strategy: string;
  steps: number;
  work: number;
  tally: Snapshot["tally"];
  answer?: Answer;
}

export interface PlotPoint extends Measure {
  size: number;
}

/** With no `concepts`, the lesson's own questions; with `from`, just the first from that position. */
interface RoundPlan {
  seed: number;
  concepts?: string[];
  from?: number;
}

export type Report =
  { share: number; value?: unknown } | { done: unknown } | { error: Partial<ChalkstepError> };

/** The plot gives up on a strategy at this many steps. */
const PLOT_STEPS = 12_000_000;
const PLOT_SEED = 1;
const QUESTIONS = 10;

const report = (message: Report) => postMessage(message);

function measure(
  lesson: LessonId,
  input: Input,
  strategy: string,
  limit = Number.POSITIVE_INFINITY,
): Measure {
  const run = trace(lesson, input, { strategy });
  let horizon = run.explore(0);
  while (!horizon.settled && horizon.position < limit) horizon = run.explore(500_000);
  run.seek(horizon.position);
  const { tally } = run.snapshot();
  run.free();
  return { strategy, steps: horizon.position, work: horizon.work, tally, answer: horizon.answer };
}

const jobs = {
  solve: (lesson: LessonId, input: Input) =>
    solve(lesson, input, { onProgress: (share) => report({ share }) }),
  conflict,
  parting: (lesson: LessonId, input: Input, mistake: string) =>
    parting(lesson, input, mistake) ?? null,

  quiz(lesson: LessonId, input: Input, strategy: string, { concepts, seed, from }: RoundPlan) {
    const run = trace(lesson, input, { strategy });
    run.explore(Number.POSITIVE_INFINITY);
    if (!concepts) return run.planQuiz(QUESTIONS, seed).map((stop) => ({ stop }));
    if (from === undefined) return run.draw(concepts, QUESTIONS, seed);
    return [run.questionFrom(concepts, from) ?? []].flat();
  },

  measure(lesson: LessonId, input: Input, strategies: string[]): Measure[] {
    const value: Measure[] = [];
    for (const strategy of strategies) {
      value.push(measure(lesson, input, strategy));
      report({ share: value.length / strategies.length, value });
    }
    return value;
  },

  plot(lesson: LessonId, generator: string, sizes: number[], strategies: string[]): PlotPoint[] {
    const value: PlotPoint[] = [];
    const givenUp = new Set<string>();
    for (const [at, size] of sizes.entries()) {
      const input = generate(lesson, generator, size, PLOT_SEED);
      for (const strategy of strategies.filter((id) => !givenUp.has(id))) {
        const point = { size, ...measure(lesson, input, strategy, PLOT_STEPS) };
        if (point.answer === undefined) givenUp.add(strategy);
        else value.push(point);
      }
      report({ share: (at + 1) / sizes.length, value });
    }
    return value;
  },

  grade: (codes: string[]): Mark[][] =>
    codes.map((code, at) => {
      if (at % 20 === 0) report({ share: at / codes.length });
      return rules("tasks", { code }).map(({ isRight }) => isRight);
    }),
};

export type Jobs = typeof jobs;

self.onmessage = async ({
  data,
}: MessageEvent<{ module: WebAssembly.Module; name: keyof Jobs; args: unknown[] }>) => {
  try {
    await start(data.module);
    report({ done: (jobs[data.name] as (...args: unknown[]) => unknown)(...data.args) });
  } catch (thrown) {
    const { code, fault, message } = thrown as ChalkstepError;
    report({ error: { code, fault, message } });
  }
};
