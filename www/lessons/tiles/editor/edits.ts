// Changes to a board. Each keeps every letter paired, so the text box always holds a valid input.

import type { Point } from "../../../lib/index.js";
import { type Board, tilesOf } from "../board.js";

export const cellAt = ({ board }: Board, { row, col }: Point): string => board[row]?.[col] ?? ".";

export function withCells(input: Board, ...changes: [Point, string][]): Board {
  const board = [...input.board];
  for (const [{ row, col }, cell] of changes) {
    const cells = board[row] ?? "";
    board[row] = cells.slice(0, col) + cell + cells.slice(col + 1);
  }
  return { board };
}

/** Without the wall at `at`, or the pair that has a tile there. */
export function erased(input: Board, at: Point): Board {
  const twins = tilesOf(input).filter(({ letter }) => letter === cellAt(input, at));
  return withCells(input, ...[at, ...twins].map((point): [Point, string] => [point, "."]));
}

export const isUsed = (input: Board, letter: string): boolean =>
  tilesOf(input).some((tile) => tile.letter === letter);

export const unusedLetter = (input: Board): string | undefined =>
  [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((letter) => !isUsed(input, letter));

/** A pair that loses a tile to the new edge goes whole. */
export function resized(input: Board, { rows, cols }: { rows: number; cols: number }): Board {
  const cutOff = tilesOf(input).filter(({ row, col }) => row >= rows || col >= cols);
  const { board } = cutOff.reduce(erased, input);
  return {
    board: Array.from({ length: rows }, (_, row) =>
      (board[row] ?? "").slice(0, cols).padEnd(cols, "."),
    ),
  };
}
