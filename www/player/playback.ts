import { type Signal, signal } from "@preact/signals";
import type { Lesson } from "../kit/lesson.js";
import { useOwned } from "../kit/owned.js";
import type { Scene } from "../kit/scene.js";
import type { Places } from "../kit/stage/picture.js";
import { puzzleOf, stagesOf } from "../kit/staging.js";
import { kindsAt, Track } from "../kit/track.js";
import type { Input, Level } from "../lib/index.js";
import { beat, FASTEST_ANIMATED, FIRST_RATE, motionMs, type Playable, rateOf } from "./playable.js";

const LOOP_REST_SECONDS = 1.5;

export interface Dials {
  level: Signal<Level>;
  speed: Signal<number | "whole">;
  /** What is to take the stage; with none, the lesson follows the run. */
  view: Signal<string | undefined>;
  places: Signal<Places>;
}

export interface Place {
  step: number;
  /** The rival's position, in a race. */
  vstep?: number;
}

export const newDials = (
  level: Level = "detail",
  speed: number | "whole" = FIRST_RATE,
  view?: string,
): Dials => ({
  level: signal(level),
  speed: signal(speed),
  view: signal(view),
  places: signal(new Map()),
});

/** The transport: one run, or two that advance by the same counted work. */
export class Playback implements Playable {
  readonly main: Track;
  readonly rival?: Track;
  readonly playing = signal(false);
  /** The positions that the leader stays between. */
  range = { from: 0, to: Number.POSITIVE_INFINITY, loop: false };
  /** Play pauses here on its way, and goes on when it is asked again. */
  rest = 0;
  #stop?: () => void;
  #isLinked = true;
  /** The run that was put in its place directly, and so leads for once. */
  #placed?: Track;

  constructor(
    readonly lesson: Lesson,
    input: Input,
    [strategy, rival]: [string, string?],
    readonly dials: Dials,
  ) {
    this.main = new Track(lesson, input, strategy);
    if (rival) this.rival = new Track(lesson, input, rival);
    for (const track of this.tracks) track.onMove = (isAnimated) => this.#moved(track, isAnimated);
  }

  get tracks(): Track[] {
    return this.rival ? [this.main, this.rival] : [this.main];
  }

  /** The run that the transport drives: the one with more work, so that both reach their end. */
  get leader(): Track {
    const { main, rival } = this;
    return rival && rival.horizon.value.work > main.horizon.value.work ? rival : main;
  }

  /** Where the runs are; nothing while a move still waits. */
  get reached(): Place | undefined {
    const place = { step: this.main.scene.position, vstep: this.rival?.scene.position };
    return this.tracks.some(({ goal }) => goal.value) ? undefined : place;
  }

  get isAtStart(): boolean {
    return this.leader.scene.position <= this.range.from;
  }

  get isAtEnd(): boolean {
    return this.leader.isAtEnd || this.leader.scene.position >= this.range.to;
  }

  get motionMs(): number {
    return motionMs(this.playing.value ? this.#rate() : 0);
  }

  /** The id of the picture on a run's stage. Unless told, a race shows only what both sides hold. */
  stageOf(track: Track, scene = track.scene): string {
    const { lesson, rival, tracks } = this;
    const isHeld = (id: string | undefined, by: Track[]) =>
      by.every(({ frame }) => stagesOf(lesson, frame.peek().scene).includes(id ?? ""));
    const chosen = this.dials.view.value;
    if (chosen && isHeld(chosen, [track])) return chosen;
    const { phase, step } = lesson.follow?.(scene, rival !== undefined) ?? {};
    const followed = rival || this.playing.value ? [phase] : [step, phase];
    return followed.find((id) => isHeld(id, tracks)) ?? puzzleOf(lesson);
  }

  besideOf(track: Track, scene: Scene): string[] {
    const staged = this.stageOf(track, scene);
    return stagesOf(this.lesson, scene).filter((id) => id !== staged);
  }

  /** Pauses, and makes a move on the leader that the other run follows. */
  drive(move: (leader: Track) => void): void {
    this.pause();
    move(this.leader);
  }

  /** The same for a move on either run. */
  lead(track: Track, move: () => void): void {
    this.pause();
    this.#placed = track;
    move();
  }

  seek(position: number): void {
    const { from, to } = this.range;
    this.drive((leader) => leader.seek(Math.max(from, Math.min(position, to))));
  }

  step(count: number): void {
    this.drive((leader) => leader.stepBy(this.#kinds(), count, true));
  }

  /** Puts each run at a position of its own. Without one, the rival matches the main run's work. */
  place(position: number, rivalPosition?: number): void {
    this.lead(this.main, () => {
      this.#isLinked = rivalPosition === undefined;
      this.main.seek(position);
      if (rivalPosition !== undefined) this.rival?.seek(rivalPosition);
    });
  }

  /** Plays until the run is over, or as far as `end`. */
  play(end = Number.POSITIVE_INFINITY): void {
    this.pause();
    if (this.isAtEnd) this.leader.seek(this.range.from);
    this.playing.value = true;
    this.#stop = beat(
      () => this.#rate(),
      (count, rate) => {
        if (this.isAtEnd) this.leader.seek(this.range.from);
        else this.leader.stepBy(this.#kinds(), count, rate <= FASTEST_ANIMATED);
        if (this.leader.scene.position >= end) this.seek(end);
        else if (this.isAtEnd && this.range.loop) return LOOP_REST_SECONDS;
        else if (this.isAtEnd) this.pause();
        return 0;
      },
    );
  }

  /** Also gives up any move that is still waiting. */
  pause(): void {
    this.#stop?.();
    this.playing.value = false;
    this.#isLinked = true;
    this.#placed = undefined;
    for (const track of this.tracks) track.goal.value = undefined;
  }

  toggle(): void {
    if (this.playing.value) this.pause();
    else this.play(this.leader.scene.position < this.rest ? this.rest : undefined);
  }

  free(): void {
    this.#stop?.();
    for (const track of this.tracks) track.free();
  }

  #kinds() {
    return kindsAt(this.lesson, this.dials.level.value);
  }

  #rate(): number {
    return rateOf(this.dials.speed.value, () => this.leader.run.count(this.#kinds()).known);
  }

  #moved(track: Track, isAnimated: boolean): void {
    if (!this.#isLinked) return;
    const { position, work } = track.scene;
    const held = Math.max(this.range.from, Math.min(position, this.range.to));
    if (track === this.leader && held !== position && !(track.isAtEnd && held > position)) {
      this.#placed = undefined;
      track.seek(held);
    } else if (track === (this.#placed ?? this.leader)) {
      const follower = this.tracks.find((other) => other !== track);
      if (position === 0) follower?.seek(0);
      else follower?.seekWork(work, isAnimated);
    }
  }
}

export function usePlayback(
  lesson: Lesson,
  input: Input,
  strategies: [string, string?],
  dials: Dials,
) {
  const deps = [lesson, input, strategies[0], strategies[1], dials];
  return useOwned(() => new Playback(lesson, input, strategies, dials), deps);
}
