// A run as one picture, with its title and its sentence.

import { narrate, strategyName } from "../kit/facts.js";
import { FONT } from "../kit/stage/pen.js";
import {
  type Framing,
  framed,
  type Picture,
  type Places,
  type Size,
  type Spot,
} from "../kit/stage/picture.js";
import { framing } from "../kit/stage/Stage.js";
import { pictureOf, puzzleOf } from "../kit/staging.js";
import type { Track } from "../kit/track.js";
import type { Palette } from "../platform/palette.js";
import { palette as pagePalette } from "../platform/settings.js";
import type { Playback } from "../player/playback.js";
import { figure } from "../words/grammar.js";
import { words } from "../words/index.js";
import { keyPicture } from "./key.js";

export const SLIDE = { width: 960, height: 540 };
const [PADDING, HEAD, KEY, FOOT] = [24, 62, 22, 78];
/** The share of a lane that the puzzle takes, beside another view. */
const BESIDE = 0.28;

/** A blank picture of `size`, with `density` pixels to each of its units. */
export function blankSheet({ width, height }: Size, density: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.round(width * density),
    height: Math.round(height * density),
  });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.scale(density, density);
  return context;
}

interface Manner {
  palette: Palette;
  progress?: number;
  framing?: Framing;
  places?: Places;
}

/** Draws a picture into a box, as the stage would. */
export function drawInto(
  context: CanvasRenderingContext2D,
  picture: Picture,
  box: Size & Spot,
  manner: Manner,
): void {
  context.save();
  context.translate(box.x, box.y);
  context.beginPath();
  context.rect(0, 0, box.width, box.height);
  context.clip();
  const view = {
    ...framed(picture, box, manner.framing),
    context,
    palette: manner.palette,
    density: context.getTransform().a,
    lit: [],
    things: [],
    places: manner.places,
  };
  picture.draw(view, manner.progress ?? 1);
  context.restore();
}

function wrapped(context: CanvasRenderingContext2D, sentence: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of sentence.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= width)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** The view on a run's stage, with its legend and with the puzzle beside it. */
function drawViews(
  context: CanvasRenderingContext2D,
  playback: Playback,
  track: Track,
  area: Size & Spot,
  manner: Manner,
): void {
  const [{ lesson }, frame, id] = [track, track.frame.value, playback.stageOf(track)];
  const picture = pictureOf(lesson, frame, id);
  const aside = id === puzzleOf(lesson) ? 0 : area.width * BESIDE;
  const stage = { ...area, width: area.width - aside, height: area.height - KEY };
  drawInto(context, picture, stage, { ...manner, framing: framing.current });
  const foot = { ...area, y: area.y + stage.height, height: KEY };
  drawInto(context, keyPicture(picture.legend), foot, manner);
  if (aside === 0) return;
  const small = { x: area.x + stage.width, y: area.y + (stage.height - aside) / 2 };
  drawInto(context, pictureOf(lesson, frame), { ...small, width: aside, height: aside }, manner);
}

export function drawSlide(
  context: CanvasRenderingContext2D,
  playback: Playback,
  progress = 1,
): void {
  const { lesson, tracks, dials } = playback;
  const palette = pagePalette.value;
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, SLIDE.width, SLIDE.height);
  const width = SLIDE.width / tracks.length;
  const room = width - 2 * PADDING;
  const style = (font: string, fillStyle: string) =>
    Object.assign(context, {
      font: `${font} ${FONT}`,
      fillStyle,
      textAlign: "left",
      textBaseline: "middle",
    });
  for (const [at, track] of tracks.entries()) {
    const { scene, answer, strategy } = track;
    const x = at * width + PADDING;
    const area = { x: x - 12, y: HEAD, width: room + 24, height: SLIDE.height - HEAD - FOOT };
    drawViews(context, playback, track, area, { palette, progress, places: dials.places.value });
    style("700 19px", palette.ink);
    context.fillText(`${lesson.title().name} · ${strategyName(lesson, strategy)}`, x, 24, room);
    style("15px", palette.muted);
    const result =
      answer === undefined
        ? lesson.words().status(scene)
        : `${words().transport.answer}: ${figure(answer)}`;
    context.fillText(`${lesson.words().unit}: ${figure(scene.work)} · ${result}`, x, 48, room);
    const size = tracks.length > 1 ? 16 : 21;
    style(`${size}px`, palette.ink);
    for (const [row, line] of wrapped(context, narrate(lesson, scene), room).entries()) {
      context.fillText(line, x, SLIDE.height - FOOT + (row + 1) * size * 1.25, room);
    }
  }
}

export function slidePng(playback: Playback): Promise<Blob> {
  const context = blankSheet(SLIDE, 2);
  drawSlide(context, playback);
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("PNG")))),
  );
}
