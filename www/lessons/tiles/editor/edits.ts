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

/** Without the walls on these cells, or the pairs that have a tile on one. */
export function erased(input: Board, ...cells: Point[]): Board {
  const held = cells.map((at) => cellAt(input, at));
  const twins = tilesOf(input).filter(({ letter }) => held.includes(letter));
  return withCells(input, ...[...cells, ...twins].map((point): [Point, string] => [point, "."]));
}

/** With walls built on those of these cells that are empty, or taken from those that have one. */
export function walled(input: Board, cells: Point[], isBuilding: boolean): Board {
  const [from, to] = isBuilding ? [".", "*"] : ["*", "."];
  const changed = cells.filter((at) => cellAt(input, at) === from);
  return withCells(input, ...changed.map((at): [Point, string] => [at, to]));
}

export const isUsed = (input: Board, letter: string): boolean =>
  tilesOf(input).some((tile) => tile.letter === letter);

export const unusedLetter = (input: Board): string | undefined =>
  [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((letter) => !isUsed(input, letter));

/** A pair that loses a tile to the new edge goes whole. */
export function resized(input: Board, { rows, cols }: { rows: number; cols: number }): Board {
  const cutOff = tilesOf(input).filter(({ row, col }) => row >= rows || col >= cols);
  const { board } = erased(input, ...cutOff);
  return {
    board: Array.from({ length: rows }, (_, row) =>
      (board[row] ?? "").slice(0, cols).padEnd(cols, "."),
    ),
  };
}
