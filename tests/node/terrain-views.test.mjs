// The land, the graph and the forest, against structures that are rebuilt here from the steps.
import { expect, test } from "vitest";
import { generate, trace } from "../../www/lib/api.ts";
import { cell, moments } from "./moments.mjs";

const landOf = (kind, size) => ({ ...generate("terrain", kind, size, size), height: 0 });
/** The last is past the size at which graph and forest are shown whole. */
const LANDS = [landOf("terraces", 5), landOf("hills", 4), landOf("noise", 4), landOf("noise", 10)];
const pairOf = (a, b) => `${Math.min(a, b)} ${Math.max(a, b)}`;
const wholeOf = ({ land }) => ({ row: 0, col: 0, rows: land.length, cols: land.length, stride: 1 });

test.for(LANDS)("the queue holds the flood's cells with their layers, on land %#", (land) => {
  const [queue, layers] = [[], new Map()];
  for (const [{ kind, at, from, to }, views] of moments("terrain", land, "kruskal")) {
    if (kind === "RegionStarted" || kind === "Joined") {
      layers.set(cell(at ?? to), from ? layers.get(cell(from)) + 1 : 0);
      queue.push(cell(at ?? to));
    }
    if (kind === "Visited") queue.shift();
    expect(views.queue?.contents.items ?? []).toMatchObject(
      queue.slice(0, 12).map((name) => ({ name, value: layers.get(name) })),
    );
  }
  expect(layers.size).toBe(land.land.length ** 2);
});

test.for(LANDS)("the forest climbs, compresses and unites as the steps do, on land %#", (land) => {
  const parents = new Map();
  const climb = (region) =>
    parents.has(region) ? [region, ...climb(parents.get(region))] : [region];
  let [regions, forests] = [0, 0];
  for (const [step, { forest }] of moments("terrain", land, "kruskal")) {
    const formers = new Map();
    if (step.kind === "RegionStarted") regions++;
    if (step.kind === "LadderAccepted") parents.set(step.merged, step.kept);
    for (const region of step.kind === "Compressed" ? climb(step.region).slice(0, -2) : []) {
      formers.set(region, parents.get(region));
      parents.set(region, step.root);
    }
    if (forest.total === 0) continue;
    forests++;
    const { nodes, climb: climbed } = forest.contents;
    const regionAt = (index) => nodes[index].item.number;
    expect([forest.total, forest.isPartial]).toEqual([regions, regions > 24]);
    const roots = Array.from({ length: regions }, (_, region) => climb(region).at(-1));
    for (const { item, parent } of nodes) {
      expect(regionAt(parent)).toBe(parents.get(item.number) ?? item.number);
      expect(item.value ?? 0).toBe(roots.filter((root) => root === item.number).length);
    }
    const swung = nodes.filter(({ former }) => former !== undefined);
    expect(new Map(swung.map(({ item, former }) => [item.number, regionAt(former)]))).toEqual(
      formers,
    );
    expect(climbed.map(regionAt)).toEqual(step.kind === "RootFound" ? climb(step.region) : []);
  }
  expect(forests).toBeGreaterThan(10);
});

test.for(LANDS)("the graph gives each verdict its loop or its cut, on land %#", (land) => {
  const [verdicts, tree, cheapest] = [new Map(), [], new Map()];
  /** The regions on the way through the accepted edges, if there is one. */
  function way(from, to, before) {
    if (from === to) return [to];
    const next = tree.filter((ends) => ends.includes(from)).map(([a, b]) => (a === from ? b : a));
    const rest = next.map((other) => other !== before && way(other, to, from)).find(Boolean);
    return rest && [from, ...rest];
  }
  for (const [{ kind, edge, a, b, merged }, { graph }] of moments("terrain", land, "kruskal")) {
    if (kind === "EdgeFound")
      cheapest.set(pairOf(a, b), Math.min(edge.cost, cheapest.get(pairOf(a, b)) ?? edge.cost));
    if (kind !== "LadderAccepted" && kind !== "LadderRejected") continue;
    verdicts.set(`edge:${edge.id}`, kind === "LadderAccepted" ? "accepted" : "rejected");
    const { nodes } = graph.contents;
    const edges = graph.contents.edges.map(({ item, ends, role }) => {
      const regions = ends.map((end) => nodes[end].item.number);
      return { ...item, role, regions, pair: pairOf(...regions) };
    });
    const weighed = edges.filter(({ value }) => value !== undefined);
    const withRole = (role) => weighed.filter((it) => it.role === role).map(({ pair }) => pair);
    expect(edges.filter(({ isCurrent }) => isCurrent)).toMatchObject([{ pair: pairOf(a, b) }]);
    for (const { key, status, name, regions } of weighed) {
      expect(status).toBe(verdicts.get(key) ?? "undecided");
      expect(name).toBe(regions.map((region) => `R${region + 1}`).join("–"));
    }
    if (!graph.isPartial) {
      const lightest = weighed.toSorted((x, y) => y.value - x.value);
      expect(new Map(lightest.map(({ pair, value }) => [pair, value]))).toEqual(cheapest);
    }

    if (kind === "LadderRejected") {
      const loop = way(a, b);
      const pairs = loop.slice(1).map((region, at) => pairOf(loop[at], region));
      const isOutOfSight = edges.length > weighed.length;
      expect(withRole("loop").sort()).toEqual(isOutOfSight ? [] : pairs.sort());
      expect(isOutOfSight && !graph.isPartial).toBe(false);
      continue;
    }
    const isInside = (region) => Boolean(way(region, merged));
    expect(nodes.map((node) => node.isInside)).toEqual(
      nodes.map(({ item }) => isInside(item.number)),
    );
    const across = weighed.filter(
      ({ regions: [x, y], isCurrent }) => isInside(x) !== isInside(y) && !isCurrent,
    );
    expect(withRole("across")).toEqual(across.map(({ pair }) => pair));
    expect(across.filter(({ value }) => value < edge.cost)).toEqual([]);
    tree.push([a, b]);
  }
  expect(verdicts.size).toBeGreaterThan(2);
});

test.for(["kruskal", "prim", "cells"])("the land shows %s's own spanning tree", (strategy) => {
  for (const input of [
    generate("terrain", "terraces", 12, 1),
    generate("terrain", "hills", 9, 2),
  ]) {
    const [run, side] = [trace("terrain", input, { strategy }), input.land.length];
    const [index, steps, ladders] = [({ row, col }) => row * side + col, [], []];
    for (const { kind, from, to, edge } of run) {
      if (kind === "LadderAccepted" || kind === "Climbed") ladders.push(edge.id);
      if (["Joined", "FreeTaken", "Walked", "Climbed", "LadderAccepted"].includes(kind))
        steps.push(pairOf(index(from ?? edge.from), index(to ?? edge.to)));
    }
    const { origins, flags } = run.peek({ ...wholeOf(input), close: true });
    const drawn = Array.from(origins).flatMap((origin, at) => [
      ...(origin >= 4 ? [pairOf(at, at - [1, side, -1, -side][origin % 4])] : []),
      ...[1, side].filter((_, bit) => (flags[at] >> bit) & 1).map((by) => pairOf(at, at + by)),
    ]);
    expect(steps).toHaveLength(side * side - 1);
    expect(new Set(drawn)).toEqual(new Set(steps));

    const far = run.peek({ ...wholeOf(input), tree: true });
    expect([...far.ladders]).toEqual(ladders);
    expect(far.roads.length).toBeGreaterThan(0);
    for (let end = 0; end < far.roads.length; end += 2) {
      const [first, last] = far.roads.slice(end, end + 2).sort();
      const by = last - first < side ? 1 : side;
      for (let at = first; at < last; at += by) expect(steps).toContain(pairOf(at, at + by));
    }
  }
});
