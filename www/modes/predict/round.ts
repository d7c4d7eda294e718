import { signal } from "@preact/signals";
import type { Grade } from "../../kit/practice.js";
import type { Track } from "../../kit/track.js";
import type { Input, Stop } from "../../lib/index.js";
import { progressIn, recordProgress } from "../../platform/progress.js";
import type { Attempt } from "../../platform/visit.js";

/** A round of predictions on one input and strategy. */
export class Round {
  readonly seed;
  readonly grades = signal<Grade[]>([]);
  /** The question on show; one past the last for the score. */
  readonly index;
  #picks: Attempt["picks"];

  constructor({ seed = 1, picks }: Attempt = { picks: [] }) {
    this.seed = signal(seed);
    this.index = signal(picks.length);
    this.#picks = picks;
  }

  get attempt(): Attempt {
    return { seed: this.seed.value, picks: this.#picks };
  }

  get score(): number {
    return this.grades.value.filter(({ right }) => right).length;
  }

  /** False while the answers that came back with a reload have no grades. */
  get isGraded(): boolean {
    return this.grades.value.length === this.#picks.length;
  }

  grade({ run }: Track, stops: Stop[]): void {
    this.#picks = this.#picks.slice(0, stops.length);
    const known = this.grades.value;
    this.grades.value = this.#picks.map(
      (pick, at) => known[at] ?? run.grade(stops[at] as Stop, pick ?? undefined),
    );
  }

  answer(guess: number | undefined, track: Track, stops: Stop[]): void {
    this.#picks = [...this.#picks, guess ?? null];
    this.grade(track, stops);
    const { id } = track.lesson;
    const [best = -1] = progressIn(id).best ?? [];
    const isOver = this.#picks.length === stops.length;
    if (isOver && this.score > best) recordProgress(id, { best: [this.score, stops.length] });
  }

  /** To the first question that has no answer yet. */
  advance(): void {
    this.index.value = this.#picks.length;
  }

  restart(): void {
    this.#picks = [];
    this.grades.value = [];
    this.index.value = 0;
    this.seed.value++;
  }
}

const rounds = new WeakMap<Input, Record<string, Round>>();

/** A round outlives its view, so that a look at the player loses no answers. */
export function roundFor(input: Input, strategy: string, attempt?: Attempt): Round {
  const byStrategy = rounds.get(input) ?? {};
  rounds.set(input, byStrategy);
  byStrategy[strategy] ??= new Round(attempt);
  return byStrategy[strategy];
}
