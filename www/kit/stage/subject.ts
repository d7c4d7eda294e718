// Where to look, so that all the cells under discussion are in view.

import type { Point } from "../../lib/index.js";
import { CLOSE_CELL, centreOf, FINE_CELL, isInSight, type Lens, MARGIN } from "./picture.js";

/** The middle of the box around some cells, and how far apart its sides' cells are. */
export function boundsOf(cells: Point[]): { middle: Point; apart: Point } {
  const [rows, cols] = [cells.map(({ row }) => row), cells.map(({ col }) => col)];
  const [top, left] = [Math.min(...rows), Math.min(...cols)];
  const apart = { row: Math.max(...rows) - top, col: Math.max(...cols) - left };
  return { middle: { row: top + apart.row / 2, col: left + apart.col / 2 }, apart };
}

/** The place to centre and the size of a cell, or nothing if the lens serves as it is. */
export function shotOf(lens: Lens, cells: Point[]): { middle: Point; scale: number } | undefined {
  if (cells.length === 0) return undefined;
  const { middle, apart } = boundsOf(cells);
  // The outermost cells are whole, and their centres are clear of the rulers.
  const fit = (length: number, steps: number) =>
    Math.min((length - MARGIN) / (steps + 1), (length - 2.6 * MARGIN) / (steps || 1));
  const room = Math.min(fit(lens.width, apart.col), fit(lens.height, apart.row));
  const isReadable = lens.scale >= Math.min(room, FINE_CELL);
  if (isReadable && cells.every((cell) => isInSight(lens, centreOf(lens, cell)))) return undefined;
  return { middle, scale: Math.min(room, Math.max(lens.scale, CLOSE_CELL)) };
}
