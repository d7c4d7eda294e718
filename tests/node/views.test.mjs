// Views against structures that are rebuilt here from the steps alone.
import { expect, test } from "vitest";
import { generate, lessons, play, trace } from "../../www/lib/api.ts";
import { withFixtures } from "../lessons/index.mjs";
import { random } from "../shared/workloads.mjs";
import { cell, moments, names } from "./moments.mjs";

const SEEDS = [1, 2, 3];

test.for(await withFixtures(lessons()))(
  "the strategies of $id hold the views that it lists, alike however a step is reached",
  ({ id, strategies, mistakes, views, small }) => {
    const held = new Set();
    for (const strategy of [...strategies, ...mistakes]) {
      for (const input of small) {
        const history = Array.from(moments(id, input, strategy), ([, now]) => Object.values(now));
        for (const view of history.flat()) held.add(view.id);
        const [run, below] = [trace(id, input, { strategy }), random(1)];
        for (const at of Array.from({ length: 20 }, () => below(history.length))) {
          run.seek(at + 1);
          expect(run.views()).toEqual(history[at]);
        }
        run.free();
      }
    }
    expect([...held].sort()).toEqual(views.toSorted());
  },
);

/** Checks a heap against what it should hold, and its sift against the array before the step. */
function expectHeap({ total, isPartial, contents }, keyOf, held, before) {
  const { slots, smallest, sift, popped } = contents;
  expect([total, isPartial]).toEqual([held.length, held.length > slots.length]);
  const sorted = held.toSorted((a, b) => a - b);
  expect(smallest.map(keyOf)).toEqual(sorted.slice(0, 6));
  const keys = new Map(slots.map((item) => [item.number, keyOf(item)]));
  for (const [slot, key] of keys)
    if (slot > 0) expect(key).toBeGreaterThanOrEqual(keys.get((slot - 1) >> 1));
  expect(sift.filter((slot) => !keys.has(slot))).toEqual([]);
  if (isPartial) return undefined;

  const array = [...keys.values()];
  expect(array.toSorted((a, b) => a - b)).toEqual(sorted);
  if (!before) return array;
  if (popped) {
    expect(keyOf(popped)).toBe(before[0]);
    before.splice(0, 1, before.at(-1));
    before.pop();
  } else if (sift.length > 0) before.push(held.at(-1));
  for (const [nth, to] of sift.slice(1).entries())
    [before[sift[nth]], before[to]] = [before[to], before[sift[nth]]];
  expect(before).toEqual(array);
  return array;
}

test.for(SEEDS)("a heap holds what was pushed, where its sifts put it, seed %i", (seed) => {
  let [letters, array] = [[], []];
  for (const [step, { heap }] of moments("tiles", generate("tiles", "solvable", 9, seed), "heap")) {
    const code = step.letter?.charCodeAt(0);
    if (step.kind === "PairFound") letters.push(code);
    if (step.kind === "Removed") letters = letters.filter((other) => other !== code);
    array = expectHeap(heap, ({ name }) => name.charCodeAt(0), letters, array);
  }
  const [costs, land] = [[], generate("terrain", "noise", 9, seed)];
  array = [];
  for (const [{ kind, edge }, { heap }] of moments("terrain", land, "prim")) {
    if (kind === "Offered") costs.push(edge.cost);
    else if (edge) costs.splice(costs.indexOf(edge.cost), 1);
    array = expectHeap(heap, ({ value }) => value, costs, array);
  }
});

test.for(SEEDS)("who waits for whom is what the steps said, seed %i", (seed) => {
  const board = generate("tiles", seed === 1 ? "impossible" : "solvable", 7, seed);
  const waiting = new Map();
  let arrows = 0;
  for (const [{ kind, letter, on }, { waits }] of moments("tiles", board, "indexed")) {
    if (kind === "Waiting") waiting.set(letter, on);
    if (kind === "Woken") waiting.delete(letter);
    const { nodes, edges } = waits.contents;
    const drawn = edges.map(({ ends }) => ends.map((end) => nodes[end].item.name).join(""));
    const said = [...waiting].flatMap(([own, tiles]) => [...tiles].map((tile) => own + tile));
    expect(drawn.filter((arrow) => arrow[1] !== "*").sort()).toEqual(said.sort());
    for (const own of waiting.keys())
      expect(drawn.includes(`${own}*`), own).toBe(hasWallOnAPath(board.board, own));
    arrows += said.length;
  }
  expect(arrows).toBeGreaterThan(0);
});

function hasWallOnAPath(rows, letter) {
  const cells = rows.flatMap((line, row) => [...line].map((held, col) => ({ row, col, held })));
  const [a, b] = cells.filter(({ held }) => held === letter);
  const isWithin = (at, axis) => (at[axis] - a[axis]) * (at[axis] - b[axis]) <= 0;
  const isOnRim = (at) => [a.row, b.row].includes(at.row) || [a.col, b.col].includes(at.col);
  return cells.some(
    (at) => at.held === "*" && isWithin(at, "row") && isWithin(at, "col") && isOnRim(at),
  );
}

test.for(SEEDS)(
  "the tree accounts for the count, and the gallery for its steps, seed %i",
  (seed) => {
    const group = generate("photo", "loose", 5, seed);
    for (const strategy of ["prune", "memo"]) {
      const [line, found] = [[], []];
      let count = 0;
      for (const [step, { tree, gallery }, run] of moments("photo", group, strategy)) {
        if (step.kind === "Opened" || step.kind === "Placed") line.push(step.person);
        if (step.kind === "Left") line.pop();
        if (step.kind === "Counted") found.push({ name: line.join(""), position: run.position });
        count = step.count ?? count;
        const [top, ...rest] = tree.contents.levels;
        expect(top.reduce((sum, { value }) => sum + value, 0)).toBe(count);
        const path = names([top, ...rest].flat().filter(({ isCurrent }) => isCurrent));
        expect(line.slice(0, path.length)).toEqual(path);
        expect(path.length).toBeGreaterThanOrEqual(line.length - 1);
        expect(gallery.total).toBe(found.length);
        if (step.kind === "Finished") expect(run.items("gallery", 0, 999)).toMatchObject(found);
      }
    }
  },
);

test("a game of ladders offers each border of an area once, under the id that places it", () => {
  const input = {
    land: [
      [1, 9, 20],
      [40, 70, 110],
    ],
    height: 0,
  };
  const game = play("terrain", input, []);
  const sides = (area) => game.moves(area).map(({ from, to }) => `${cell(from)} ${cell(to)}`);
  expect(sides({ row: 0, col: 1, rows: 9, cols: 9 })).toEqual([
    "1,2 1,3",
    "1,2 2,2",
    "1,3 2,3",
    "2,2 2,3",
  ]);
  expect(sides({ row: 2, col: 0, rows: 1, cols: 1 })).toEqual([]);
  const all = game.moves({ row: 0, col: 0, rows: 2, cols: 3 });
  expect(all).toHaveLength(7);
  for (const edge of all) expect(play("terrain", input, [edge.id]).view.ladders).toEqual([edge]);
});
