// The nodes of a heap, a forest or a graph, and the arrows between them.

import type { Item } from "../../lib/index.js";
import { LIGHT } from "../../platform/palette.js";
import { hueOf } from "../hues.js";
import { box, clamp, line, shape, text } from "../stage/pen.js";
import type { Picture, Spot, Viewport } from "../stage/picture.js";
import { keyOf } from "./items.js";

const SMALLEST_TYPE = 8;
/** A name of more letters than any weight or cell has is cut, so that its type stays this large. */
const [SHORT_NAME, NAME_TYPE] = [9, 10];

/** How far the `nth` of `count` motions has got, when they play one after another. */
export const inTurn = (progress: number, nth: number, count: number): number =>
  clamp(progress * count - nth, 0, 1);

export function paintOf({ palette }: Viewport, { hue, status }: Item) {
  // Hues are light in both themes, as they are on the land.
  if (hue !== undefined) return { fill: hueOf(hue), stroke: LIGHT.muted, ink: LIGHT.ink };
  return {
    undecided: { fill: palette.surface, stroke: palette.muted, ink: palette.ink },
    accepted: { fill: palette.goodSoft, stroke: palette.good, ink: palette.ink },
    rejected: { fill: palette.badSoft, stroke: palette.bad, ink: palette.ink, dashed: true },
    skipped: { fill: palette.surface, stroke: palette.line, ink: palette.muted, dashed: true },
    remembered: { fill: palette.infoSoft, stroke: palette.info, ink: palette.ink },
  }[status];
}

/** About how wide words are, in type sizes. Hangul and the like are square. */
export const emsOf = (words: string): number =>
  0.64 * words.length + 0.36 * (words.match(/[\u1100-\u11ff\u2e80-\ud7af]/g)?.length ?? 0);

/** The two ends of a name that is too long to be read in `room`. A short one is never cut. */
function shortened(words: string, room: number): string {
  if (words.length <= SHORT_NAME) return words;
  const letters = [...words];
  const fitting = Math.floor((letters.length * room) / (emsOf(words) * NAME_TYPE));
  if (fitting >= letters.length || fitting < 3) return words;
  const end = Math.floor((fitting - 1) / 2);
  return [...letters.slice(0, fitting - 1 - end), "…", ...letters.slice(-end)].join("");
}

/** Words at the largest size up to `size` that fits `room`, or not at all if that is too small. */
export function fittedText(
  view: Viewport,
  words: string,
  at: Spot,
  room: number,
  size: number,
  ink: string,
): void {
  const shown = shortened(words, room);
  const fitted = Math.min(size, room / emsOf(shown));
  if (fitted >= SMALLEST_TYPE) text(view, shown, at, fitted, ink, 700);
}

interface Manner {
  words?: string;
  label?: string;
  /** It may grow this wide, for long words. */
  widest?: number;
  isMovable?: boolean;
}

export function drawNode(
  view: Viewport,
  item: Item,
  at: Spot,
  radius: number,
  manner: Manner = {},
): void {
  const { words = item.name, label, widest = 0, isMovable } = manner;
  const height = 2 * radius;
  const size = Math.max(radius * 0.95, 10);
  const width = clamp(emsOf(words) * size + 4, height, Math.max(height, widest));
  const paint = paintOf(view, item);
  if (item.isCurrent) {
    const rim = clamp(radius / 2, 6, 11);
    box(view, at, width + rim, height + rim, radius + rim / 2, { fill: view.palette.accent });
  }
  box(view, at, width, height, radius, { ...paint, width: 1.5 });
  fittedText(view, words, at, width - 1, size, paint.ink);
  view.things.push({
    key: keyOf(item),
    ...at,
    width,
    height,
    isRound: true,
    isMovable,
    label: label ?? item.name,
  });
}

/** The spot `distance` from `from`, towards `to`. */
function towards(from: Spot, to: Spot, distance: number): Spot {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export interface Stroke {
  stroke: string;
  width: number;
  dashed?: boolean;
}

/** An arrow along a path, which stops `short` of its end. */
export function drawArrow(view: Viewport, path: Spot[], short: number, pen: Stroke): void {
  const end = path.at(-1) as Spot;
  const size = 5 + pen.width * 2.2;
  const shaft = path.filter(({ x, y }) => Math.hypot(x - end.x, y - end.y) > short + size);
  const last = shaft.at(-1);
  if (!last) return;
  const [tip, base] = [towards(end, last, short), towards(end, last, short + size)];
  const [x, y] = [(tip.y - base.y) * 0.42, (base.x - tip.x) * 0.42];
  line(view, [...shaft, base], pen);
  shape(view, { fill: pen.stroke }, (head) => {
    head.moveTo(tip.x, tip.y);
    head.lineTo(base.x + x, base.y + y);
    head.lineTo(base.x - x, base.y - y);
  });
}

/** A structure with nothing in it says so. */
export const emptyPicture = (words: string): Picture => ({
  describe: () => words,
  draw(view) {
    const [x, y, size] = [view.width / 2, view.height / 2, clamp(view.width / 40, 12, 20)];
    for (const [at, part] of words.split("\n").entries())
      text(view, part, { x, y: y + (at - 0.5) * size * 1.4 }, size, view.palette.muted, 500);
  },
});
