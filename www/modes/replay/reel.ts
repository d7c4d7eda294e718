import { type Signal, signal } from "@preact/signals";
import type { Opened } from "../../check/page/opened.js";
import { guarded } from "../../check/page/recordings.js";
import type { Moment, Shape, Variable } from "../../lib/generated/chalkstep_replay.js";
import type { Point } from "../../lib/index.js";
import { asFields, tab } from "../../platform/storage.js";
import {
  beat,
  FASTEST_ANIMATED,
  motionMs,
  type Playable,
  rateOf,
  type Speed,
} from "../../player/playable.js";

/** A variable with its index in the moment, and the numbers of its cells if it is a layer. */
export interface Shown extends Variable {
  index: number;
  cells?: Int32Array;
}

export interface Still extends Moment {
  variables: Shown[];
}

/** The transport over a recording. */
export class Reel implements Playable {
  readonly playing = signal(false);
  readonly frame: Signal<{ still: Still; before?: Still }>;
  /** Set if the recording turns out to be unplayable. */
  readonly error = signal<unknown>(undefined);
  #stop?: () => void;
  readonly #shapesKey;

  constructor(
    readonly opened: Opened,
    id: string,
    readonly speed: Signal<Speed>,
    position: number,
  ) {
    this.#shapesKey = `shapes:${id}`;
    for (const [key, shape] of Object.entries(this.#shapes)) opened.player.choose(key, shape);
    this.frame = signal({ still: this.#still(position) });
  }

  get still(): Still {
    return this.frame.value.still;
  }

  get isAtStart(): boolean {
    return this.still.position === 0;
  }

  get isAtEnd(): boolean {
    return this.still.position === this.opened.length;
  }

  get motionMs(): number {
    return this.frame.value.before ? motionMs(this.playing.value ? this.#rate() : 0) : 0;
  }

  seek(position: number | undefined): void {
    this.pause();
    if (position !== undefined) this.#show(position);
  }

  step(count: number): void {
    this.pause();
    this.#show(this.still.position + count, true);
  }

  /** To the next step, or the last, that is not inside a call made from here. */
  over(isForward: boolean): void {
    this.seek(this.opened.player.over(isForward, 0));
  }

  out(): void {
    this.seek(this.opened.player.over(true, 1));
  }

  toLine(line: number): void {
    this.seek(this.opened.player.nextOn(line));
  }

  /** Puts the variables of this open call first. */
  lookAt(frame: number): void {
    this.pause();
    this.#show(this.still.position, false, frame);
  }

  /** A panel may lag behind fast play, so the variable is looked up anew. */
  writerOf({ key, name }: Shown, item?: number): number | undefined {
    const now = this.still.variables.find((it) => it.key === key && it.name === name);
    return now && this.opened.player.writer(now.index, item);
  }

  cellWriterOf({ index }: Shown, { row, col }: Point): number | undefined {
    return this.opened.player.cellWriter(index, row, col);
  }

  choose({ key }: Shown, shape: Shape): void {
    tab.store(this.#shapesKey, { ...this.#shapes, [key]: shape });
    this.opened.player.choose(key, shape);
    this.#show(this.still.position);
  }

  pause(): void {
    this.#stop?.();
    this.playing.value = false;
  }

  toggle(): void {
    if (this.playing.value) this.pause();
    else this.#play();
  }

  #play(): void {
    if (this.isAtEnd) this.#show(0);
    this.playing.value = true;
    this.#stop = beat(
      () => this.#rate(),
      (count, rate) => {
        this.#show(this.still.position + count, rate <= FASTEST_ANIMATED);
        if (this.isAtEnd) this.pause();
        return 0;
      },
    );
  }

  get #shapes() {
    return asFields(tab.recall(this.#shapesKey));
  }

  #rate(): number {
    return rateOf(this.speed.value, () => this.opened.length);
  }

  #still(position: number, frame?: number): Still {
    const { player, length } = this.opened;
    return guarded(() => {
      const moment = player.seek(Math.max(0, Math.min(position, length)), frame);
      const variables = moment.variables.map((variable, index) => {
        const cells = variable.drawing?.kind === "layer" ? player.cells(index) : undefined;
        return { ...variable, index, cells };
      });
      return { ...moment, variables };
    });
  }

  #show(position: number, isAnimated = false, frame?: number): void {
    const before = isAnimated ? this.frame.peek().still : undefined;
    try {
      this.frame.value = { still: this.#still(position, frame), before };
    } catch (error) {
      this.pause();
      this.error.value = error;
    }
  }
}
