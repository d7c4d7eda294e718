// Changes to a land.

import type { Point } from "../../../lib/index.js";
import { gridOf, type Land, levelAt } from "../land.js";

export function withLevels(input: Land, changes: (Point & { level: number })[]): Land {
  const land = [...input.land];
  for (const { row, col, level } of changes) land[row] = (land[row] ?? []).with(col, level || 0);
  return { ...input, land };
}

/** New rows and columns repeat the last. */
export function resized(input: Land, { rows, cols }: { rows: number; cols: number }): Land {
  const last = gridOf(input);
  const level = (row: number, col: number) =>
    levelAt(input, { row: Math.min(row, last.rows - 1), col: Math.min(col, last.cols - 1) });
  return {
    ...input,
    land: Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => level(row, col)),
    ),
  };
}
