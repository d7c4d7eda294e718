// Reading a land in order to draw it and to word it.

import type { Input, Point } from "../../lib/index.js";

export type Land = Input<"terrain">;

export const gridOf = ({ land }: Land) => ({ rows: land.length, cols: land[0]?.length ?? 0 });
export const levelAt = ({ land }: Land, { row, col }: Point): number => land[row]?.[col] ?? 0;
export const riseBetween = (input: Land, from: Point, to: Point): number =>
  Math.abs(levelAt(input, from) - levelAt(input, to));

/** A region as people count it, from 1. */
export const regionName = (region: number): string => `R${region + 1}`;

/** The rows, if they are few enough to read aloud. */
export function spokenRows(input: Land): string[] {
  const { rows, cols } = gridOf(input);
  return rows * cols > 150 ? [] : input.land.map((cells) => cells.join(" "));
}
