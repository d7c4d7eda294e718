// What the listings' variables hold just after a step.

import { type ByStrategy, ownOf, type Scene } from "../../kit/scene.js";
import type { Step } from "../../lib/index.js";
import { gridOf } from "./land.js";
import { cellCount, groupCount } from "./nodes.js";

type State = Scene<"terrain">["state"];
type Cell = State["queue"][number];
/** A variable that is out of scope has no value. */
type Values = Record<string, string | number | undefined>;

const tuple = (...parts: unknown[]) => `(${parts.join(", ")})`;
const cell = ({ row, col }: Cell) => ({ r: row, c: col });
const move = (from: Cell, to: Cell) => ({ ...cell(from), nr: to.row, nc: to.col });

/** The start of an array of this length. */
const start = (items: unknown[], length: number) =>
  `[${[...items, ...(length > items.length ? "…" : "")].join(", ")}]`;

function parent({ forest, regions }: State, nodes = regions): string {
  const parents = forest.map((node) => node.parent);
  if (forest.length === nodes && forest.every((node, at) => node.region === at))
    return start(parents, nodes);
  return `{${forest.map((node) => `${node.region}: ${node.parent}, `).join("")}…}`;
}

const edgesOf = ({ edges }: State) =>
  edges.map(({ edge, joins }) => tuple(edge.cost, ...(joins ?? [])));
const firstEdges = (state: State) => start(edgesOf(state).slice(0, 3), state.listed);
const newestEdges = (state: State) =>
  start([...(state.listed > 3 ? "…" : ""), ...edgesOf(state).slice(-3)], 0);

function kruskal(step: Step<"terrain">, state: State): Values {
  const { regions, total, ladders } = state;
  const queue = () =>
    start(
      state.queue.slice(0, 5).map(({ row, col }) => tuple(row, col)),
      state.waiting,
    );
  const ends = "a" in step && { cost: step.edge.cost, a: step.a, b: step.b };
  switch (step.kind) {
    case "Flooding":
    case "Bordering":
      return { regions };
    case "RegionStarted":
      return { regions, ...cell(step.at) };
    case "Visited":
      return { regions, ...cell(step.at), queue: queue() };
    case "Joined":
    case "TooSteep":
      return { regions, cost: step.rise, ...move(step.from, step.to), queue: queue() };
    case "EdgeFound":
      return { regions, ...ends, ...cell(step.edge.from), edges: newestEdges(state) };
    case "Sorted":
      return { regions, edges: firstEdges(state) };
    case "RootFound":
    case "Compressed":
      return { total, ladders, node: step.region, root: step.root, parent: parent(state) };
    default:
      return { total, ladders, ...ends, parent: parent(state) };
  }
}

function prim(step: Step<"terrain">, { total, reached, edges, listed }: State): Values {
  // Only the top: the languages' heaps need not keep the rest in one order.
  const top = edges.slice(0, 1).map(({ edge: { cost, from, to } }) => {
    const side = to.row === from.row ? 1 + from.col - to.col : 2 + from.row - to.row;
    return tuple(cost, from.row, from.col, side);
  });
  const edge = "edge" in step && { cost: step.edge.cost, ...move(step.edge.from, step.edge.to) };
  return { total, reached, ...edge, heap: start(top, listed) };
}

function cells(step: Step<"terrain">, state: State, scene: Scene<"terrain">): Values {
  const sums = { total: state.total, groups: groupCount(scene) };
  const held = { ...sums, parent: parent(state, cellCount(scene)) };
  switch (step.kind) {
    case "Listing":
      return gridOf(scene.input);
    case "EdgeListed": {
      const { from, to, cost } = step.edge;
      return { cost, ...move(from, to), edges: newestEdges(state) };
    }
    case "AllSorted":
      return { edges: firstEdges(state) };
    case "RegionsFormed":
      return { ...sums, regions: step.regions };
    case "RootFound":
    case "Compressed":
      return { node: step.region, root: step.root, ...held };
    default:
      return { ...("a" in step && { cost: step.edge.cost, a: step.a, b: step.b }), ...held };
  }
}

const OWN: ByStrategy<"terrain", typeof cells> = {
  prim,
  cells,
  "both-touched": (step, state) => ({ ...kruskal(step, state), parent: undefined }),
};

export function variables(scene: Scene<"terrain">): [string, string][] {
  if (!scene.step) return [];
  return Object.entries((ownOf(OWN, scene) ?? kruskal)(scene.step, scene.state, scene)).flatMap(
    ([name, value]) => (value === undefined ? [] : [[name, String(value)]]),
  );
}
