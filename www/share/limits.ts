/** The encoder holds every frame in memory until the last. */
export const FRAME_LIMIT = 200;
/** About 150 MB of text. */
export const LINE_LIMIT = 1_500_000;
/** Frames drawn on the way to each step of a GIF with motion. */
export const MOTION_FRAMES = 5;

export const framesFor = (steps: number, hasMotion: boolean): number =>
  1 + steps * (hasMotion ? MOTION_FRAMES + 1 : 1);
