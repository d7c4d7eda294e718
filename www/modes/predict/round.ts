import { signal } from "@preact/signals";
import { progressIn, recordProgress } from "../../app/progress.js";
import type { Attempt } from "../../app/visit.js";
import type { Input, Stop } from "../../lib/index.js";
import type { Track } from "../../player/track.js";
import type { Verdict } from "../practice.js";

/** A round of predictions on one input and strategy. */
export class Round {
  readonly seed;
  readonly verdicts = signal<Verdict[]>([]);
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
    return this.verdicts.value.filter(({ right }) => right).length;
  }

  /** False while the answers that came back with a reload have no verdicts. */
  get isGraded(): boolean {
    return this.verdicts.value.length === this.#picks.length;
  }

  grade({ run }: Track, stops: Stop[]): void {
    this.#picks = this.#picks.slice(0, stops.length);
    const known = this.verdicts.value;
    this.verdicts.value = this.#picks.map(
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
    this.verdicts.value = [];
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
