// Reading a board in order to draw it and to word it.

import { type Scene, viewOf } from "../../kit/scene.js";
import { call } from "../../lib/engine.js";
import type { Blocked, Input, Point, Ray } from "../../lib/index.js";

export type Board = Input<"tiles">;

export interface Tile extends Point {
  letter: string;
  /** Cells to the nearest other tile, which is how large it may be drawn from afar. */
  room: number;
}

export const gridOf = ({ board }: Board) => ({ rows: board.length, cols: board[0]?.length ?? 0 });

const known = new WeakMap<Board, Tile[]>();

export function tilesOf(input: Board): Tile[] {
  let tiles = known.get(input);
  if (tiles) return tiles;
  const found = input.board.flatMap((cells, row) =>
    [...cells.matchAll(/[A-Z]/g)].map((match) => ({ letter: match[0], row, col: match.index })),
  );
  const apart = (a: Point, b: Point) =>
    Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col)) || Number.POSITIVE_INFINITY;
  tiles = found.map((tile) => ({
    ...tile,
    room: Math.min(...found.map((other) => apart(tile, other))),
  }));
  known.set(input, tiles);
  return tiles;
}

export const tilesLeft = (input: Board, gone: string): Tile[] =>
  tilesOf(input).filter(({ letter }) => !gone.includes(letter));

const knownWalls = new WeakMap<Board, Map<string, (Ray | undefined)[]>>();

/** For each of a pair's paths, the way to its first wall. */
export function wallsOf(input: Board, letter: string): (Ray | undefined)[] {
  const walls = knownWalls.get(input) ?? new Map(call((engine) => engine.walls(input)));
  knownWalls.set(input, walls);
  return walls.get(letter) ?? [];
}

/** What really blocks each path: a wall stays, so it counts before a tile that could still go. */
export const blockersOf = (input: Board, { letter, rays }: Blocked): Ray[] =>
  rays.map((ray, path) => wallsOf(input, letter)[path] ?? ray);

/** None where a mistake gives up on a pair that is free. */
export const stuckPair = ({ stuck }: { stuck: Blocked[] }, letter: string) =>
  stuck.find((pair) => pair.letter === letter);

export type Way = "up" | "down" | "left" | "right";

/** Whether the run finds paths by breadth-first search. */
export const searches = (scene: Scene<"tiles">): boolean => viewOf(scene, "queue") !== undefined;

/** Whether its `visited` has one mark for a cell, whatever the direction. */
export const marksCells = (scene: Scene<"tiles">): boolean => viewOf(scene, "marked") !== undefined;

/** The directions of a path's legs. */
export function waysOf(path: Point[]): Way[] {
  return path.slice(1).flatMap((to, at): Way[] => {
    const from = path[at] ?? to;
    if (to.row !== from.row) return [to.row > from.row ? "down" : "up"];
    return to.col === from.col ? [] : [to.col > from.col ? "right" : "left"];
  });
}

export const pathOf = ({ from, corner, end }: Ray): Point[] => [from, corner, end];

/** The rows with the letters `gone` taken out, if they are few enough to read aloud. */
export function spokenRows(input: Board, gone: string): string[] {
  const { rows, cols } = gridOf(input);
  return rows * cols > 150
    ? []
    : input.board.map((cells) =>
        [...cells].map((cell) => (gone.includes(cell) ? "." : cell)).join(" "),
      );
}
