// The cells of a grid, as targets.

import type { Point } from "../../lib/index.js";
import { centreOf, type Lens, pointsInView, SMALLEST_TARGET, type Target } from "./picture.js";

export type Grid = { rows: number; cols: number };

export const cellKey = ({ row, col }: Point): string => `${row},${col}`;

export const pointIn = (key: string): Point => {
  const [row = 0, col = 0] = key.split(",").map(Number);
  return { row, col };
};

/** A target for each cell in view, once cells are large enough to hit. */
export function cellTargets(
  lens: Lens,
  grid: Grid,
  act: (at: Point) => Pick<Target, "label" | "pick" | "drop" | "paint" | "type">,
): Target[] {
  if (lens.scale < SMALLEST_TARGET) return [];
  return pointsInView(lens, grid).map((at) => ({
    key: cellKey(at),
    ...centreOf(lens, at),
    width: lens.scale,
    height: lens.scale,
    ...act(at),
  }));
}
