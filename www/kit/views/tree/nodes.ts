// One finished node of a tree, with the shadow of what it spared.

import type { Palette } from "../../../platform/palette.js";
import { box, faded, label, shape, text } from "../../stage/pen.js";
import type { LegendEntry, Viewport } from "../../stage/picture.js";
import { type Box, type Icicle, SMALLEST_TEXT, type TreeNode } from "./icicle.js";
import type { Fate, SearchTree } from "./search.js";

export const LOOKS: Record<Fate, { colour: keyof Palette; opacity: number; sign: string }> = {
  barren: { colour: "muted", opacity: 0.24, sign: "" },
  fruitful: { colour: "good", opacity: 0.56, sign: "✓" },
  cut: { colour: "bad", opacity: 0.9, sign: "✕" },
  recalled: { colour: "info", opacity: 0.9, sign: "↺" },
};
const SHADOW = 0.05;
/** With no room for hatching, a shadow is as dark as the hatching would make it. */
export const THIN_SHADOW = 0.09;

export const spares = (fate?: Fate) => fate === "cut" || fate === "recalled";

export function legendOf(fate: Fate, meaning: string): LegendEntry {
  const { colour, opacity, sign } = LOOKS[fate];
  return { shape: "box", fill: colour, opacity, text: `${sign} ${meaning}`.trim() };
}

/** 40,320 as `40K`. */
function compact(count: number): string {
  if (count < 10_000) return String(count);
  const power = Math.floor(Math.log10(count) / 3);
  return `${Number((count / 1000 ** power).toPrecision(2))}${" KMBT"[power]}`;
}

/** Leaves a hairline between neighbours that have room for one. */
export const inset = (at: Box): Box =>
  at.width < 3 ? at : { ...at, width: at.width - Math.min(2, 1 + at.width / 40) };

export function fill(
  view: Viewport,
  { x, y, width, height }: Box,
  colour: string,
  opacity: number,
): void {
  faded(view, opacity, () => {
    if (width > 24) return box(view, { x, y }, width, height, 3, { fill: colour });
    const snap = (edge: number) => Math.round(edge * view.density) / view.density;
    const left = snap(x - width / 2);
    view.context.fillStyle = colour;
    view.context.fillRect(left, y - height / 2, snap(x + width / 2) - left, height);
  });
}

/** A name, with a note under it or beside it, as far as they fit. */
export function inscribe(view: Viewport, at: Box, name: string, note: string, ink: string): void {
  const size = Math.min(at.width * 0.85, at.height * 0.72, 11 + at.height / 7);
  if (size < SMALLEST_TEXT) return;
  // Changing fonts is slow, so the many narrow nodes keep to one.
  const small = size < 12 ? size : Math.max(SMALLEST_TEXT, size * 0.72);
  const room = at.width - note.length * small * 0.66;
  if (note && room > size * 1.6)
    text(view, `${name} ${note}`, at, Math.max(small, size * 0.9), ink, 700);
  else if (note && room > 0 && at.height > size + small + 5) {
    text(view, name, { x: at.x, y: at.y - small * 0.55 }, size, ink, 700);
    text(view, note, { x: at.x, y: at.y + size * 0.55 }, small, ink, 700);
  } else text(view, name, at, size, ink, 700);
}

/** What was never built under a node: slanted lines for a cut, and level ones for a recall. */
function drawShadow(view: Viewport, at: Box, bottom: number, fate: Fate, spared: number): void {
  const { context, palette } = view;
  const colour = palette[LOOKS[fate].colour];
  const [top, left] = [at.y + at.height / 2, at.x - at.width / 2];
  const { width } = at;
  const height = bottom - top;
  if (height < 1) return;
  const middle = { x: at.x, y: top + height / 2 };
  fill(view, { ...middle, width, height }, colour, width < 4 ? THIN_SHADOW : SHADOW);
  if (width < 4) return;
  faded(view, 0.26, () =>
    shape(view, { stroke: colour, width: 0.75 }, () => {
      // Each line is cut to the box by arithmetic, which is much faster than a clip.
      const rise = fate === "cut" ? width : 0;
      for (let y = top + 7 - ((top + (rise && left)) % 7); y < bottom + rise; y += 7) {
        const [from, to] = rise ? [Math.max(0, y - bottom), Math.min(width, y - top)] : [0, width];
        context.moveTo(left + from, y - (rise && from));
        context.lineTo(left + to, y - (rise && to));
      }
    }),
  );
  const words = `−${compact(spared)}`;
  const size = Math.min(15, height / 1.7, width / (words.length * 0.6 + 0.9));
  if (size >= SMALLEST_TEXT)
    label(view, words, middle, size, { fill: palette.surface, ink: colour });
}

/** `grown` is how much of its shadow has fallen. */
export function drawNode(
  view: Viewport,
  tree: SearchTree,
  icicle: Icicle,
  node: TreeNode,
  fate: Fate,
  grown = 1,
): void {
  const { palette } = view;
  const at = inset(icicle.boxOf(node));
  const { colour, opacity, sign } = LOOKS[fate];
  fill(view, at, palette[colour], opacity);
  if (spares(fate)) {
    const bottom = at.y + (icicle.bottom - at.y) * grown;
    drawShadow(view, at, bottom, fate, tree.spans[node.row] ?? 1);
  }
  if (at.width < SMALLEST_TEXT) return;
  const isCounted = at.width > 22 && fate !== "cut" && sign && node.row < tree.spans.length - 1;
  const ways = isCounted ? tree.waysOf(node) : undefined;
  const note = sign + (ways === undefined ? "" : compact(ways));
  inscribe(view, at, tree.nameOf(node), note, spares(fate) ? palette.surface : palette.ink);
}
