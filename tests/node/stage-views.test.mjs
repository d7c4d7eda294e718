// The stage's geometry on seeded layouts: what keys reach, what a drag crosses, what is put in view.
import { expect, test } from "vitest";
import { centreOf, fitted, isInSight, MARGIN } from "../../www/kit/stage/picture.ts";
import { crossed, neighbour } from "../../www/kit/stage/reach.ts";
import { shotOf } from "../../www/kit/stage/subject.ts";
import { random } from "../shared/workloads.mjs";

const [LEFT, RIGHT, UP, DOWN] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];
const SEEDS = Array.from({ length: 200 }, (_, at) => at + 1);

const cells = (rows, cols, side) =>
  Array.from({ length: rows * cols }, (_, at) => ({
    x: ((at % cols) + 0.5) * side,
    y: (Math.floor(at / cols) + 0.5) * side,
    width: side,
    height: side,
  }));

const borders = (rows, cols, side) =>
  cells(rows, cols, side)
    .flatMap(({ x, y }) => [
      { x: x + side / 2, y },
      { x, y: y + side / 2 },
    ])
    .filter(({ x, y }) => x < (cols - 0.25) * side && y < (rows - 0.25) * side);

const some = (below, make) => Array.from({ length: 1 + below(30) }, make);
const LAYOUTS = {
  cells: (below) => cells(1 + below(7), 1 + below(7), 24 + below(999) / 7),
  borders: (below) => borders(2 + below(5), 1 + below(7), 30 + below(999) / 7),
  scattered: (below) => some(below, () => ({ x: below(9000) / 7, y: below(9000) / 7 })),
  "heaped on each other": (below) => some(below, () => ({ x: below(3) / 9, y: below(3) / 9 })),
};

test.for(Object.keys(LAYOUTS))("the arrow keys lead from any target to all: %s", (layout) => {
  for (const seed of SEEDS) {
    const below = random(seed);
    const places = LAYOUTS[layout](below);
    const reached = new Set([places[below(places.length)]]);
    for (const from of reached)
      for (const way of [LEFT, RIGHT, UP, DOWN])
        reached.add(neighbour(places, from, way, below(200) - 100) ?? from);
    expect(reached.size, `seed ${seed}`).toBe(places.length);
  }
});

test("no arrow key leads against its direction", () => {
  for (const seed of SEEDS) {
    const places = LAYOUTS.scattered(random(seed));
    for (const way of [LEFT, RIGHT, UP, DOWN]) {
      const { x, y } = neighbour(places, places[0], way) ?? places[0];
      expect((x - places[0].x) * way.x + (y - places[0].y) * way.y).toBeGreaterThanOrEqual(0);
    }
  }
});

test("a drag crosses a chain of cells with no gap, and none off its way", () => {
  const side = 31.7;
  const board = cells(12, 12, side);
  for (const seed of SEEDS) {
    const below = random(seed);
    const spot = () => ({ x: 1 + below(3780) / 10.01, y: 1 + below(3780) / 10.01 });
    const from = spot();
    const to = { ...spot(), ...[{}, { x: from.x }, { y: from.y }][seed % 3] };
    // A cell is on the way if it lies between the ends, with corners on both sides of the line.
    const isBetween = (cell, axis) =>
      Math.abs(2 * cell[axis] - from[axis] - to[axis]) < side + Math.abs(to[axis] - from[axis]);
    const sideOf = (x, y) =>
      Math.sign((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x));
    const halves = [-side / 2, side / 2];
    const isSplit = ({ x, y }) =>
      new Set(halves.flatMap((dx) => halves.map((dy) => sideOf(x + dx, y + dy)))).size > 1;
    const onTheWay = board.filter((at) => isBetween(at, "x") && isBetween(at, "y") && isSplit(at));
    expect(crossed(board, from, to), `seed ${seed}`).toEqual(onTheWay);
  }
});

test("any cells are put in view together, from any zoom, and then left alone", () => {
  for (const seed of SEEDS) {
    const below = random(seed);
    const size = { width: 260 + below(900), height: 200 + below(500) };
    const whole = fitted({ grid: { rows: 300, cols: 300 } }, size);
    const before = { ...whole, scale: whole.scale + below(2) * below(140), left: -below(9000) };
    const [row, col, spread] = [below(150), below(150), [2, 8, 150][seed % 3]];
    const subject = some(below, () => ({ row: row + below(spread), col: col + below(spread) }));
    const shot = shotOf(before, subject);
    const after = !shot
      ? before
      : {
          ...size,
          scale: shot.scale,
          left: size.width / 2 - (shot.middle.col + 0.5) * shot.scale,
          top: size.height / 2 + MARGIN / 4 - (shot.middle.row + 0.5) * shot.scale,
        };
    expect(subject.filter((cell) => !isInSight(size, centreOf(after, cell)))).toEqual([]);
    if (spread === 2) expect(after.scale).toBeGreaterThanOrEqual(30);
    expect(shotOf(after, subject), `seed ${seed}`).toBeUndefined();
  }
});
