import { signal } from "@preact/signals";
import type { Horizon, Input, Kind, Level, Run } from "../lib/index.js";
import { trace } from "../lib/index.js";
import { infoOf } from "./facts.js";
import type { Lesson } from "./lesson.js";
import { type Scene, sceneOf } from "./scene.js";

const SLICE_MS = 8;
const FIRST_PICTURE_MS = 40;
const EFFORT = 10_000;
/** Enough for a small run, and no delay to a large one's first picture. */
const FIRST_EFFORT = 2000;
const LEVELS: Level[] = ["detail", "decision", "phase"];

/** The moment on show, and the one that it moves on from. */
export interface Frame {
  scene: Scene;
  before?: Scene;
}

/** The kinds of step at this level and the coarser ones. */
export const kindsAt = (lesson: Lesson, level: Level): Kind[] =>
  infoOf(lesson)
    .kinds.filter(([, own]) => LEVELS.indexOf(own) >= LEVELS.indexOf(level))
    .map(([kind]) => kind as Kind);

/** One run on show. It is measured in short slices, and a move beyond what is measured waits. */
export class Track {
  readonly run: Run;
  readonly frame;
  readonly horizon;
  /** A move that waits for the horizon. */
  readonly goal = signal<{ isDue(horizon: Horizon): boolean; move(): void } | undefined>(undefined);
  onMove?: (isAnimated: boolean) => void;
  #timer = 0;

  constructor(
    readonly lesson: Lesson,
    readonly input: Input,
    readonly strategy: string,
  ) {
    this.run = trace(lesson.id, input, { strategy });
    this.frame = signal<Frame>({ scene: sceneOf(this.run, input, strategy) });
    this.horizon = signal(this.run.explore(FIRST_EFFORT));
    this.#keepExploring(FIRST_PICTURE_MS);
  }

  get scene(): Scene {
    return this.frame.value.scene;
  }

  get isAtEnd(): boolean {
    const { settled, position } = this.horizon.value;
    return settled && this.scene.position >= position;
  }

  get answer() {
    return this.isAtEnd ? this.horizon.value.answer : undefined;
  }

  seek(position: number, isAnimated = false): void {
    const move = () => this.run.seek(Math.max(0, Math.min(position, this.horizon.peek().position)));
    this.#when((horizon) => horizon.position >= position, move, isAnimated);
  }

  seekNth(kinds: Kind[], nth: number, isAnimated = false): void {
    const move = () => this.run.seekNth(kinds, Math.max(0, nth));
    this.#when(() => this.run.count(kinds).known >= nth, move, isAnimated);
  }

  seekWork(work: number, isAnimated = false): void {
    this.#when(
      (horizon) => horizon.work > work,
      () => this.run.seekWork(work),
      isAnimated,
    );
  }

  /** Moves by `count` steps of these kinds. */
  stepBy(kinds: Kind[], count: number, isAnimated: boolean): void {
    const { step } = this.scene;
    const isBetween = count < 0 && step !== undefined && !kinds.includes(step.kind);
    this.seekNth(kinds, this.run.count(kinds).taken + count + Number(isBetween), isAnimated);
  }

  skip(): void {
    this.#when(
      (horizon) => horizon.settled,
      () => this.run.skip(),
      true,
    );
  }

  /** Runs `look`, which may move the run, and moves it back. */
  aside<Result>(look: (run: Run) => Result): Result {
    const result = look(this.run);
    this.run.seek(this.frame.peek().scene.position);
    return result;
  }

  free(): void {
    clearTimeout(this.#timer);
    this.run.free();
  }

  #when(isDue: (horizon: Horizon) => boolean, action: () => void, isAnimated: boolean): void {
    const move = () => {
      const before = this.frame.peek().scene;
      action();
      if (this.run.position !== before.position) {
        const scene = sceneOf(this.run, this.input, this.strategy);
        this.frame.value = { scene, before: isAnimated ? before : undefined };
      }
      this.onMove?.(isAnimated);
    };
    this.goal.value = { isDue, move };
    this.#explore(true);
  }

  #explore(onlyForGoal: boolean): void {
    const goal = this.goal.peek();
    const until = performance.now() + SLICE_MS;
    let horizon = this.horizon.peek();
    const isDone = () => horizon.settled || (onlyForGoal && goal?.isDue(horizon));
    while (!isDone() && performance.now() < until) horizon = this.run.explore(EFFORT);
    this.horizon.value = horizon;
    if (goal && (horizon.settled || goal.isDue(horizon))) {
      this.goal.value = undefined;
      goal.move();
    }
  }

  #keepExploring(delay = 0): void {
    if (this.horizon.peek().settled) return;
    this.#timer = window.setTimeout(() => {
      this.#explore(false);
      this.#keepExploring();
    }, delay);
  }
}
