import { eased } from "../kit/stage/Stage.js";
import { kindsAt, type Track } from "../kit/track.js";
import { Playback } from "../player/playback.js";
import type { Task } from "./controls.js";
import type { GifMessage } from "./gifWorker.js";
import GifWorker from "./gifWorker.js?worker&inline";
import { MOTION_FRAMES } from "./limits.js";
import { blankSheet, drawSlide, SLIDE } from "./slide.js";

const DENSITY = 5 / 6;
const DELAY_MS = { motion: 70, step: 1400, last: 3000 };
/** The share of the time that goes on drawing; the rest is compression. */
const DRAWING_SHARE = 0.6;

interface Range {
  from: number;
  hasMotion: boolean;
  frames: number;
}

/** The steps of a range at the player's level, each with its sentence. */
export async function animation(shown: Playback, range: Range, task: Task): Promise<Blob> {
  const { lesson, main, rival, dials } = shown;
  const playback = new Playback(lesson, main.input, [main.strategy, rival?.strategy], dials);
  const leader = playback.tracks[shown.tracks.indexOf(shown.leader)] as Track;
  const worker = new GifWorker();
  const send = (message: GifMessage) =>
    new Promise<ArrayBuffer>((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = task.signal.onabort = reject;
      worker.postMessage(message);
    });
  const context = blankSheet(SLIDE, DENSITY);
  const { width, height } = context.canvas;
  let drawn = 0;
  async function addFrame(progress: number, delay: number): Promise<void> {
    do await task.breathe((DRAWING_SHARE * drawn) / range.frames);
    while (playback.tracks.some((track) => track.goal.value));
    drawSlide(context, playback, eased(progress));
    drawn++;
    await send({
      data: context.getImageData(0, 0, width, height).data,
      delay: drawn === range.frames ? DELAY_MS.last : delay,
    });
  }
  try {
    await send({ width, height });
    // Where two runs part, each stands at a step of its own, and not at the other's work.
    if (range.from === shown.leader.scene.position)
      playback.place(main.scene.position, rival?.scene.position);
    else playback.lead(leader, () => leader.seek(range.from));
    await addFrame(1, DELAY_MS.step);
    while (drawn < range.frames) {
      playback.lead(leader, () => leader.stepBy(kindsAt(lesson, dials.level.value), 1, true));
      for (let frame = 1; range.hasMotion && frame <= MOTION_FRAMES; frame++)
        await addFrame(frame / (MOTION_FRAMES + 1), DELAY_MS.motion);
      await addFrame(1, DELAY_MS.step);
    }
    return new Blob([await send("end")], { type: "image/gif" });
  } finally {
    worker.terminate();
    playback.free();
  }
}
