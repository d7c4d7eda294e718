// Views against structures that are rebuilt here from the steps alone.
import { expect, test } from "vitest";
import { generate, lessons, play, trace } from "../../www/lib/api.ts";
import { withFixtures } from "../lessons/index.mjs";
import { random } from "../shared/workloads.mjs";
import "./engine.mjs";

/** Each step of a run, with the views after it by their ids. */
function* moments(lesson, input, strategy) {
  const run = trace(lesson, input, { strategy });
  for (const step of run)
    yield [step, Object.fromEntries(run.views().map((view) => [view.id, view])), run];
  run.free();
}

const names = (items) => items.map(({ name }) => name);
const cell = ({ row, col }) => `${row + 1},${col + 1}`;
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

function expectHeap({ total, isPartial, contents: { slots, smallest } }, keyOf, held) {
  expect([total, isPartial]).toEqual([held.length, held.length > slots.length]);
  expect(smallest.map(keyOf)).toEqual(held.toSorted((a, b) => a - b).slice(0, 6));
  const keys = slots.map(keyOf);
  expect(keys.filter((key, at) => at > 0 && key < keys[(at - 1) >> 1])).toEqual([]);
}

test.for(SEEDS)("a heap holds what was pushed and not popped, seed %i", (seed) => {
  let letters = [];
  for (const [step, { heap }] of moments("tiles", generate("tiles", "solvable", 9, seed), "heap")) {
    const code = step.letter?.charCodeAt(0);
    if (step.kind === "PairFound") letters.push(code);
    if (step.kind === "Removed") letters = letters.filter((other) => other !== code);
    expectHeap(heap, ({ name }) => name.charCodeAt(0), letters);
  }
  const [costs, land] = [[], generate("terrain", "noise", 9, seed)];
  for (const [{ kind, edge }, { heap }] of moments("terrain", land, "prim")) {
    if (kind === "Offered") costs.push(edge.cost);
    else if (edge) costs.splice(costs.indexOf(edge.cost), 1);
    expectHeap(heap, ({ value }) => value, costs);
  }
});

test.for([4, 5, 9])("Kruskal's queue, graph and forest follow its steps, at size %i", (size) => {
  const [queue, parents, land] = [[], new Map(), generate("terrain", "terraces", size, size)];
  const climb = (region) =>
    parents.has(region) ? [region, ...climb(parents.get(region))] : [region];
  let [regions, forests] = [0, 0];
  for (const [step, views] of moments("terrain", { ...land, height: 0 }, "kruskal")) {
    if (step.kind === "RegionStarted") regions++;
    if (step.kind === "RegionStarted" || step.kind === "Joined")
      queue.push(cell(step.at ?? step.to));
    if (step.kind === "Visited") queue.shift();
    if (step.kind === "LadderAccepted") parents.set(step.merged, step.kept);
    if (step.kind === "Compressed")
      for (const region of climb(step.region).slice(0, -1)) parents.set(region, step.root);
    if (views.queue) expect(names(views.queue.contents.items)).toEqual(queue.slice(0, 12));
    const graph = views.graph?.contents;
    for (const { item, ends } of graph?.edges ?? [])
      expect(ends.map((end) => graph.nodes[end].item.name).join("–")).toBe(item.name);
    if (!views.forest) continue;
    forests++;
    const { nodes } = views.forest.contents;
    expect([views.forest.total, views.forest.isPartial]).toEqual([regions, regions > 14]);
    const roots = Array.from({ length: regions }, (_, region) => climb(region).at(-1));
    for (const { item, parent } of nodes) {
      expect(nodes[parent].item.number).toBe(parents.get(item.number) ?? item.number);
      expect(item.value ?? 0).toBe(roots.filter((root) => root === item.number).length);
      if (step.kind === "RootFound")
        expect(item.isCurrent).toBe(climb(step.region).includes(item.number));
    }
  }
  expect(forests).toBeGreaterThan(10);
});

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
