// What lies on a border between two cells: a ladder, or the mark of a step. Heights keep to the
// middle of their cells, and these marks keep out of it.

import { badge, between, box, disc, label, line, shape } from "../../kit/stage/pen.js";
import { centreOf, type Spot, type Viewport } from "../../kit/stage/picture.js";
import type { Edge, Point } from "../../lib/index.js";
import { LIGHT } from "../../platform/palette.js";
import { CELL } from "./relief.js";

/** A step between two cells, marked for the eye. */
export interface Crossing {
  from: Point;
  to: Point;
  /** `now` is under consideration; `offered` is one of several to pick from. */
  tone: "now" | "good" | "bad" | "offered";
  /** Drawn as a ladder with this cost, and otherwise as an arrow. */
  cost?: number;
}

/** A ladder, or an arrow for an edge that costs nothing. */
export const crossingAt = ({ from, to, cost }: Edge, tone: Crossing["tone"]): Crossing => ({
  from,
  to,
  tone,
  cost: cost || undefined,
});

export const WOOD = "#5c280c";
// Land is light in both themes, so its marks are too.
export const TONES = { now: "#b84f00", good: LIGHT.good, bad: LIGHT.bad, offered: LIGHT.info };
/** How far a ladder reaches into each cell, and how far along the border its cost lies, in cells. */
const [REACH, COST_SHIFT] = [0.2, 0.31];

/** Places by how far they are across the border, and how far along it. */
function frameOf(view: Viewport, from: Point, to: Point, size: number) {
  const middle = between(centreOf(view, from), centreOf(view, to), 0.5);
  return (across: number, along: number): Spot =>
    from.row === to.row
      ? { x: middle.x + across * size, y: middle.y - along * size }
      : { x: middle.x + along * size, y: middle.y + across * size };
}

export function drawLadder(
  view: Viewport,
  { from, to }: Pick<Crossing, "from" | "to">,
  colour: string,
  cost: number,
  progress = 1,
): void {
  const size = view.scale < CELL.shapes ? CELL.costs : view.scale;
  const at = frameOf(view, from, to, size);
  const reach = REACH * progress;
  const bars = [
    ...[-0.1, 0.1].map((along) => [at(-reach, along), at(reach, along)]),
    ...[-0.6, 0, 0.6].map((share) => [at(reach * share, -0.1), at(reach * share, 0.1)]),
  ] as [Spot, Spot][];
  for (const [stroke, width] of [
    [LIGHT.surface, size / 24 + 2.5],
    [colour, size / 24 + 0.5],
  ] as const) {
    shape(view, { stroke, width }, (path) => {
      for (const [start, end] of bars) {
        path.moveTo(start.x, start.y);
        path.lineTo(end.x, end.y);
      }
    });
  }
  const paint = { fill: colour, ink: LIGHT.surface, stroke: LIGHT.surface, width: 1 };
  // A ladder to pick has its cost even where the others have no room for theirs.
  if (view.scale >= (colour === TONES.offered ? CELL.numbers : CELL.costs))
    label(view, String(cost), at(0, COST_SHIFT), Math.min(Math.max(size * 0.17, 8.5), 22), paint);
  else if (view.scale < CELL.numbers && colour !== WOOD)
    label(view, String(cost), at(0, 0.75), 11, paint);
}

/** Frames the two cells of a crossing. */
export function drawFrame(view: Viewport, { from, to, tone }: Crossing): void {
  if (tone === "offered") return;
  const [a, b] = [centreOf(view, from), centreOf(view, to)];
  const [width, height] = [Math.abs(a.x - b.x) + view.scale, Math.abs(a.y - b.y) + view.scale];
  box(view, between(a, b, 0.5), width - 2, height - 2, view.scale / 8, {
    stroke: LIGHT.accent,
    width: Math.max(2.5, view.scale / 18),
  });
}

export function drawCrossing(view: Viewport, crossing: Crossing, progress: number): void {
  const { from, to, tone, cost } = crossing;
  const { scale } = view;
  const [a, b, colour] = [centreOf(view, from), centreOf(view, to), TONES[tone]];
  if (scale < CELL.shapes) drawBeacon(view, between(a, b, 0.5), colour);
  if (cost !== undefined) drawLadder(view, crossing, colour, cost, tone === "good" ? progress : 1);
  if (scale < CELL.shapes) return;
  if (tone === "bad") {
    const at = frameOf(view, from, to, scale)(0, cost === undefined ? 0 : -COST_SHIFT);
    badge(view, "cross", at, Math.min(scale * 0.15, 15) * progress, colour);
  } else if (cost === undefined) {
    const [tail, tip] = [between(a, b, 0.34), between(a, b, 0.34 + 0.32 * progress)];
    const [x, y] = [(b.x - a.x) / 9, (b.y - a.y) / 9];
    const arrow = [
      tail,
      tip,
      { x: tip.x - x - y, y: tip.y - y - x },
      tip,
      { x: tip.x - x + y, y: tip.y - y + x },
    ];
    line(view, arrow, { stroke: LIGHT.surface, width: scale / 18 + 3 });
    line(view, arrow, { stroke: colour, width: scale / 18 });
  }
}

/** From afar, a ring says where to look. */
export function drawBeacon(view: Viewport, at: Spot, colour: string): void {
  disc(view, at, 17, { stroke: LIGHT.surface, width: 6 });
  disc(view, at, 17, { stroke: colour, width: 3 });
}
