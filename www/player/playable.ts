// What the transport drives, be it a strategy's run or a recording, and the pace of its play.

import type { Signal } from "@preact/signals";

/** Steps a second. */
export const RATES = [1, 2, 5, 30, 1000];
export const FIRST_RATE = 2;
/** Above this rate a step is over before its motion could be seen. */
export const FASTEST_ANIMATED = 12;
const WHOLE_RUN_SECONDS = 10;
const MOTION_MS = 450;

export type Speed = number | "whole";

export interface Playable {
  readonly playing: Signal<boolean>;
  readonly isAtStart: boolean;
  readonly isAtEnd: boolean;
  seek(position: number): void;
  step(count: number): void;
  pause(): void;
  toggle(): void;
}

export const rateOf = (speed: Speed, steps: () => number): number =>
  speed === "whole" ? Math.max(steps() / WHOLE_RUN_SECONDS, 0.5) : speed;

/** The rate is 0 while paused. */
export const motionMs = (rate: number): number => Math.min(MOTION_MS, 850 / rate);

/** Calls `advance` with the steps that are due. It gives the seconds to rest, and this the way to stop. */
export function beat(rateNow: () => number, advance: (count: number, rate: number) => number) {
  let [last, owed] = [performance.now(), 1];
  const tick = (now: number) => {
    request = requestAnimationFrame(tick);
    const rate = rateNow();
    // A hidden tab gets no frames, and should not race on when it is shown again.
    owed += (Math.min(Math.max(now - last, 0), 100) / 1000) * rate;
    last = now;
    if (owed >= 1) owed = (owed % 1) - advance(Math.floor(owed), rate) * rate;
  };
  let request = requestAnimationFrame(tick);
  return (): void => cancelAnimationFrame(request);
}
