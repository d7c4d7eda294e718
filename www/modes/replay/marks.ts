// What stands on single cells: listed coordinates, where the code is looking, and a flaw.

import { badge, box, disc, label, line, text } from "../../kit/stage/pen.js";
import { centreOf, FINE_CELL, type Viewport } from "../../kit/stage/picture.js";
import type { Cursor, Flaw } from "../../lib/generated/chalkstep_replay.js";
import type { Point } from "../../lib/index.js";
import { LIGHT } from "../../platform/palette.js";
import type { Reel, Shown } from "./reel.js";

/** Each variable's marks have a colour and a place in the cell. */
export const MARK_INKS = [LIGHT.info, "#7a3fa0", LIGHT.ink];

export const itemKey = ({ key }: Shown, item: number | string): string => `${key} ${item}`;

export function drawMarks(view: Viewport, reel: Reel, variables: Shown[]): void {
  const radius = Math.max(2.5, Math.min(view.scale / 7, 13));
  for (const [nth, variable] of variables.entries()) {
    const paint = { fill: MARK_INKS[nth], stroke: LIGHT.surface, width: radius / 6 };
    const reach = view.scale < FINE_CELL ? 0 : view.scale / 2 - radius * 1.3;
    view.context.fillStyle = MARK_INKS[nth] ?? "";
    // The first of a queue or a heap is on top of any others in its cell.
    for (const { at, item, letter } of variable.marks.toReversed()) {
      const { x, y } = centreOf(view, at);
      const spot = { x: x + reach - (reach && nth * radius * 2.1), y: y - reach };
      // From afar there are hundreds, and a square is far cheaper to draw than a disc.
      if (radius > 3) disc(view, spot, radius, paint);
      else view.context.fillRect(Math.round(spot.x) - 2, Math.round(spot.y) - 2, 4, 4);
      if (radius > 6) text(view, letter ?? String(item), spot, radius * 1.1, LIGHT.surface, 700);
      view.things.push({
        key: itemKey(variable, item),
        ...spot,
        width: 2 * radius,
        height: 2 * radius,
        isRound: true,
        label: variable.name,
        position: () => reel.writerOf(variable, item),
      });
    }
  }
}

function frame(view: Viewport, at: Point, stroke: string, dashed = false): void {
  const side = Math.max(view.scale - 3, 12);
  const width = Math.max(2.5, view.scale / 22);
  box(view, centreOf(view, at), side, side, side / 8, { stroke, width, dashed });
}

export function drawCursors(view: Viewport, cursors: Cursor[]): void {
  for (const { at, name, isOnLine } of cursors.toReversed()) {
    frame(view, at, LIGHT.accent, !isOnLine);
    const { x, y } = centreOf(view, at);
    const paint = { fill: LIGHT.accentSoft, stroke: LIGHT.accent, ink: LIGHT.ink };
    label(view, name, { x, y: y + Math.max(view.scale / 2 - 4, 16) }, 12, paint);
  }
}

export function drawFlaw(view: Viewport, flaw: Flaw): void {
  const radius = Math.max(9, Math.min(view.scale / 6, 16));
  if (!("cells" in flaw)) {
    const size = { width: view.width - 8, height: view.height - 8 };
    const middle = { x: view.width / 2, y: view.height / 2 };
    box(view, middle, size.width, size.height, 10, { stroke: view.palette.bad, width: 4 });
    badge(view, "cross", { x: 28, y: 28 }, 15, view.palette.bad);
    return;
  }
  const ends = flaw.cells.map((cell) => centreOf(view, cell));
  for (const cell of flaw.cells) frame(view, cell, LIGHT.bad);
  const [from, to] = ends;
  if (!from || !to) return;
  const isApart = Math.hypot(from.x - to.x, from.y - to.y) > view.scale * 1.1;
  if (isApart && flaw.kind !== "letter")
    line(view, ends, { stroke: LIGHT.bad, width: 2, dashed: true });
  const corners = ends.map(({ x, y }) => ({ x: x - view.scale / 2.6, y: y - view.scale / 2.6 }));
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  for (const at of flaw.kind === "letter" ? corners : [middle])
    badge(view, "cross", at, radius, LIGHT.bad);
}
