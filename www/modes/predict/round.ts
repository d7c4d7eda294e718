import { signal } from "@preact/signals";
import { progressIn, recordProgress } from "../../app/progress.js";
import type { Input, Stop } from "../../lib/index.js";
import type { Verdict } from "../practice.js";

/** A round of predictions on one input and strategy. */
export class Round {
  readonly seed = signal(1);
  readonly verdicts = signal<Verdict[]>([]);
  /** The question on show; one past the last for the score. */
  readonly index = signal(0);

  get score(): number {
    return this.verdicts.value.filter(({ right }) => right).length;
  }

  record(verdict: Verdict, lesson: string, stops: Stop[]): void {
    this.verdicts.value = [...this.verdicts.value, verdict];
    const [best = -1] = progressIn(lesson).best ?? [];
    const isOver = this.verdicts.value.length === stops.length;
    if (isOver && this.score > best) recordProgress(lesson, { best: [this.score, stops.length] });
  }

  /** To the first question that has no answer yet. */
  advance(): void {
    this.index.value = this.verdicts.value.length;
  }

  restart(): void {
    this.verdicts.value = [];
    this.index.value = 0;
    this.seed.value++;
  }
}

const rounds = new WeakMap<Input, Record<string, Round>>();

/** A round outlives its view, so that a look at the player loses no answers. */
export function roundFor(input: Input, strategy: string): Round {
  const byStrategy = rounds.get(input) ?? {};
  rounds.set(input, byStrategy);
  byStrategy[strategy] ??= new Round();
  return byStrategy[strategy];
}
