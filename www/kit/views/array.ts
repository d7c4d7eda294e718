// The array behind a tree, as a row of boxes under it.

import type { Item } from "../../lib/index.js";
import { box, clamp } from "../stage/pen.js";
import type { Spot, Viewport } from "../stage/picture.js";
import { keyOf } from "./items.js";
import { fittedText, paintOf } from "./nodes.js";

export interface Row {
  /** The centre of the `nth` box. */
  at(nth: number): Spot;
  width: number;
  height: number;
  /** Where the tree above must end. */
  top: number;
}

/** A row at the foot of the view, after a title of `indent` pixels; none if there is no room. */
export function rowOf(view: Viewport, count: number, indent: number): Row | undefined {
  const tallest = clamp(view.height / 11, 18, 56);
  const width = Math.min((view.width - indent - 16) / count, tallest * 1.6);
  const height = clamp(width, 18, tallest);
  if (width < 15 || view.height < 180) return undefined;
  const left = (view.width + indent - width * count) / 2;
  const y = view.height - height / 2 - 6;
  return {
    at: (nth) => ({ x: left + (nth + 0.5) * width, y }),
    width,
    height,
    top: y - height * 1.2 - 4,
  };
}

export function drawIndex(view: Viewport, row: Row, nth: number, words: string): void {
  const { x, y } = row.at(nth);
  fittedText(
    view,
    words,
    { x, y: y - row.height * 0.8 },
    row.width - 4,
    Math.max(9, row.height * 0.38),
    view.palette.muted,
  );
}

/** A box that belongs to `owner`, and holds `words` in the colours of `held`. */
export function drawBox(
  view: Viewport,
  row: Row,
  at: Spot,
  owner: Item,
  words: string,
  held = owner,
): void {
  const [width, height] = [row.width - 3, row.height];
  const paint = paintOf(view, held);
  const edge = owner.isCurrent
    ? { stroke: view.palette.accent, width: 3.5, dashed: false }
    : { width: 1 };
  box(view, at, width, height, 4, { ...paint, ...edge });
  fittedText(view, words, at, width - 3, Math.max(10, height * 0.46), paint.ink);
  view.things.push({ key: keyOf(owner), ...at, width, height });
}
