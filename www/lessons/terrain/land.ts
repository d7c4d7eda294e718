// Reading a land in order to draw it and to word it.

import type { Input, Point } from "../../lib/index.js";

export type Land = Input<"terrain">;

export const gridOf = ({ land }: Land) => ({ rows: land.length, cols: land[0]?.length ?? 0 });
export const levelAt = ({ land }: Land, { row, col }: Point): number => land[row]?.[col] ?? 0;
export const riseBetween = (input: Land, from: Point, to: Point): number =>
  Math.abs(levelAt(input, from) - levelAt(input, to));

/** A region as people count it, from 1. */
export const regionName = (region: number): string => `R${region + 1}`;
export const regionOf = (name: string): number | undefined =>
  /^R\d+$/.test(name) ? Number(name.slice(1)) - 1 : undefined;

/** The rows, if they are few enough to read aloud. */
export function spokenRows(input: Land): string[] {
  const { rows, cols } = gridOf(input);
  return rows * cols > 150 ? [] : input.land.map((cells) => cells.join(" "));
}

export const cellName = ({ row, col }: Point): string => `${row + 1},${col + 1}`;
/** In a sentence, where the bare name would read as two numbers. */
export const bracketed = (at: Point): string => `(${cellName(at)})`;

/** The place of a reading-order index. */
export function pointOf(input: Land, cell: number): Point {
  const { cols } = gridOf(input);
  return { row: Math.floor(cell / cols), col: cell % cols };
}

/** The id of the border to the right of a cell, or with `isBelow` 1 the one below it. */
export const borderId = (input: Land, { row, col }: Point, isBelow: number): number =>
  2 * (row * gridOf(input).cols + col) + isBelow;

/** What a border goes by in every view. */
export const EDGE_KEY = "edge:";
export const edgeKey = (id: number): string => EDGE_KEY + id;

export function borderOf(input: Land, id: number): { from: Point; to: Point } {
  const from = pointOf(input, id >> 1);
  return { from, to: { row: from.row + (id & 1), col: from.col + 1 - (id & 1) } };
}
