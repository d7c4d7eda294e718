// A run as one picture, with its title and its sentence.

import { narrate, strategyName } from "../kit/facts.js";
import { FONT } from "../kit/stage/pen.js";
import { type Framing, framed, type Picture, type Size, type Spot } from "../kit/stage/picture.js";
import { framing } from "../kit/stage/Stage.js";
import { pictureOf } from "../kit/staging.js";
import type { Palette } from "../platform/palette.js";
import { palette as pagePalette } from "../platform/settings.js";
import type { Playback } from "../player/playback.js";
import { figure } from "../words/grammar.js";
import { words } from "../words/index.js";

export const SLIDE = { width: 960, height: 540 };
const [PADDING, HEAD, FOOT] = [24, 62, 78];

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

export function drawSlide(
  context: CanvasRenderingContext2D,
  { lesson, tracks }: Playback,
  progress = 1,
): void {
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
    const stage = { x: at * width, y: HEAD, width, height: SLIDE.height - HEAD - FOOT };
    drawInto(context, pictureOf(lesson, track.frame.value), stage, {
      palette,
      progress,
      framing: framing.current,
    });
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
