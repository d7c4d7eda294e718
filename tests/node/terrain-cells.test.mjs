// Kruskal on cells: its views, its land and its words, against groups that are rebuilt from the steps.
import { expect, test, vi } from "vitest";
import { sceneOf } from "../../www/kit/scene.ts";
import { en } from "../../www/lessons/terrain/en.ts";
import { ko } from "../../www/lessons/terrain/ko.ts";
import watch from "../../www/lessons/terrain/watch.ts";
import { generate, trace } from "../../www/lib/api.ts";
import { faults } from "../../www/words/faults.ko.ts";
import * as reference from "../shared/reference.mjs";
import { cell, moments } from "./moments.mjs";

vi.mock("../../www/platform/settings.ts", () => ({ language: { value: "en" } }));

const LANDS = [
  { land: [[7]], height: 0 },
  { land: [[7], [7], [9]], height: 0 },
  { land: Array(3).fill([4, 5, 4]), height: 1 },
  { land: [0, 1, 0].map((odd) => [1 + 5 * odd, 6 - 5 * odd, 1 + 5 * odd]), height: 1 },
  generate("terrain", "hills", 4, 4),
  generate("terrain", "terraces", 7, 1),
  generate("terrain", "hills", 9, 2),
];
const UNSEEN = 2 ** 32 - 1;
const isTaken = ({ kind }) => kind === "FreeTaken" || kind === "LadderAccepted";
const isSkipped = ({ kind }) => kind === "FreeSkipped" || kind === "LadderRejected";

/** Each moment, with every cell's root and the edges taken so far. */
function* followed(input) {
  const [rows, cols] = [input.land.length, input.land[0].length];
  const name = (at) => cell({ row: Math.floor(at / cols), col: at % cols });
  let [roots, taken] = [[...Array(rows * cols).keys()], []];
  for (const [step, views, run] of moments("terrain", input, "cells")) {
    const before = roots;
    if (isTaken(step)) {
      expect([roots[step.a], roots[step.b]].sort()).toEqual([step.kept, step.merged].sort());
      roots = roots.map((root) => (root === step.merged ? step.kept : root));
      taken = [...taken, step.edge.id];
    }
    const land = run.peek({ row: 0, col: 0, rows, cols, stride: 1, close: true });
    const scene = sceneOf(run, input, "cells");
    yield { step, views, scene, land, roots, before, taken, name, cols };
  }
}

test.for(LANDS)("the land shows the groups, then the regions, and each edge taken: %#", (input) => {
  let formed;
  for (const { step, land, roots, taken, cols } of followed(input)) {
    if (step.kind === "RegionsFormed" || step.kind === "Connected") formed ??= roots;
    const isAlone = (root) => roots.indexOf(root) === roots.lastIndexOf(root);
    const growing = roots.map((root) => (isAlone(root) ? UNSEEN : root));
    expect([...land.regions]).toEqual(formed ?? growing);
    expect([...land.groups]).toEqual(formed ? roots : growing);
    const drawn = Array.from(land.origins).flatMap((origin, at) => [
      ...(origin >= 4 ? [[2 * at - 2, 2 * (at - cols) + 1, 2 * at, 2 * at + 1][origin % 4]] : []),
      ...[0, 1].filter((down) => (land.flags[at] >> down) & 9).map((down) => 2 * at + down),
    ]);
    expect(drawn.sort()).toEqual(taken.toSorted());
  }
});

test.for(LANDS)("the forest and the graph name cells, and give a loop or a cut: %#", (input) => {
  for (const { step, views, land, roots, before, taken, name } of followed(input)) {
    const { nodes, edges } = views.graph.contents;
    for (const { item } of [...nodes, ...views.forest.contents.nodes]) {
      expect(item.name).toBe(name(item.number));
      expect(item.hue ?? UNSEEN).toBe(land.regions[item.number]);
    }
    for (const { item } of views.forest.contents.nodes)
      expect(item.value ?? 0).toBe(roots.filter((root) => root === item.number).length);
    if (!isTaken(step) && !isSkipped(step)) continue;

    const current = { name: `${name(step.a)}–${name(step.b)}`, value: step.edge.cost };
    const items = edges.map(({ item }) => item);
    for (const list of [items, views.sorted.contents.items])
      expect(list.filter(({ isCurrent }) => isCurrent)).toMatchObject([current]);
    for (const { key, status } of items.filter(({ key }) => key))
      expect(status === "accepted").toBe(taken.includes(Number(key.split(":")[1])));
    expect(nodes.map(({ isInside }) => isInside)).toEqual(
      nodes.map(({ item }) => before[item.number] === step.merged),
    );
    const withRole = (role) => edges.filter((edge) => edge.role === role);
    expect(withRole("across").filter(({ item }) => item.value < step.edge.cost)).toEqual([]);
    // The loop is a path between the edge's two cells: only they end an odd number of its edges.
    const ends = withRole("loop").flatMap(({ ends }) => ends.map((end) => nodes[end].item.number));
    const odd = ends.filter((end) => ends.filter((other) => other === end).length % 2 === 1);
    expect(odd.sort()).toEqual(isSkipped(step) ? [step.a, step.b].sort() : []);
  }
});

test.for(LANDS)("the words count what is there, and speak of cells: %#", (input) => {
  const { land, height } = input;
  const rises = land.flatMap((row, r) =>
    row.flatMap((level, c) => [row[c + 1], land[r + 1]?.[c]].map((it) => Math.abs(it - level))),
  );
  const edges = rises.filter((rise) => !Number.isNaN(rise)).length;
  const free = rises.filter((rise) => rise <= height).length;
  let [considered, last] = [0, undefined];
  for (const { step, scene, roots, name } of followed(input)) {
    const groups = new Set(roots).size;
    const [english, korean] = [en, ko].map((words) => words.steps[step.kind](step, scene));
    expect(en.status(scene)).toContain(`· ${groups} group`);
    expect(ko.status(scene)).toContain(`그룹 ${groups}개`);
    if (step.kind !== "Listing" && step.kind !== "RegionsFormed")
      expect(english + korean).not.toMatch(/region|영역|R\d/);
    if (step.edge?.cost === 0) expect(english + korean).not.toMatch(/ladder|사다리/);
    for (const node of [step.a, step.b, step.root, step.kept, step.merged])
      if (node !== undefined)
        for (const sentence of [english, korean]) expect(sentence).toContain(`(${name(node)})`);
    if (step.kind === "Listing") expect(step.cells).toBe(roots.length);
    if (step.kind === "AllSorted") expect(step).toMatchObject({ edges, free });
    if (step.kind === "RegionsFormed") expect([step.regions, considered]).toEqual([groups, free]);
    if (step.kind === "Considered") considered++;
    last = scene;
  }
  expect([last.state.total, last.work]).toEqual([reference.terrain(input), 2 * edges + considered]);
  const { won, lost } = en.strategies.cells;
  expect(won(last)).toMatch(`looks at ${considered} of the ${edges} again`);
  expect(won(last)).toMatch(`its ${2 * considered} finds`);
  expect(lost(last)).toMatch(new RegExp(`all ${edges} edge.* at ${considered} of them`));
});

test("a seek lands on the same land as the steps do, on either side of the zeros", () => {
  const input = generate("terrain", "terraces", 24, 3);
  const request = { row: 0, col: 0, rows: 24, cols: 24, stride: 1, close: true };
  const [walked, sought] = [0, 1].map(() => trace("terrain", input, { strategy: "cells" }));
  for (const _ of walked) {
    if (walked.position % 97 !== 0) continue;
    sought.seek(sought.length);
    sought.seek(walked.position);
    expect(sought.peek(request)).toEqual(walked.peek(request));
  }
  expect(walked.position).toBeGreaterThan(4000);
});

test("a land opens as the graph of its regions, or says why it cannot", () => {
  const { text } = watch.opensAs;
  expect(text({ land: Array(2).fill([2, 5, 40, 43]), height: 3 })).toBe("R1 R2 35\n");
  expect(text({ land: [[1, 2]], height: 1 })).toBe("");
  const rows = Array.from({ length: 101 }, (_, r) => [...Array(100).keys()].map((c) => r + c));
  for (const [land, figures] of [
    [rows, /10,?100\D+10,?000\D/],
    [[[-1, 1_000_000]], /1,?000,?001\D+1,?000,?000\D/],
  ]) {
    let fault;
    try {
      text({ land, height: 0 });
    } catch (error) {
      ({ fault } = error);
    }
    for (const message of [fault.message, faults[fault.code](fault)])
      expect(message).toMatch(figures);
  }
});
