// Where a graph's nodes go, and the spot that each edge passes through.

import { forceCollide, forceLink, forceSimulation, forceX, forceY } from "d3-force";
import { between } from "../stage/pen.js";
import { isSmall, type Size, type Spot } from "../stage/picture.js";
import type { ViewOf } from "./items.js";
import { clamp } from "./nodes.js";

type Graph = ViewOf<"graph">["contents"];

export interface Layout {
  radius: number;
  nodes: Spot[];
  /** By `pairOf` the edge's ends. */
  bends: Map<string, Spot>;
}

/** Up to this many edges, each makes room for its weight and bends round the nodes in its way. */
export const FEW_EDGES = 40;
const KEPT_LAYOUTS = 12;
/** Rounds of the forces. A part of a large graph is laid out anew at every step, so it gets few. */
const TICKS = { few: 8, most: 50, timesNodes: 1400 };

export const pairOf = ([a, b]: [number, number]): string => `${Math.min(a, b)} ${Math.max(a, b)}`;

/** Scales spots to fill the view, with `longest` as the most pixels to one of their units. */
function stretch(
  spots: Spot[],
  size: Size,
  margin: number,
  longest = Number.POSITIVE_INFINITY,
): void {
  for (const [axis, length] of [
    ["x", size.width],
    ["y", size.height],
  ] as const) {
    const places = spots.map((spot) => spot[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    const scale = Math.min((length - 2 * margin) / (high - low || 1), longest);
    for (const spot of spots) spot[axis] = length / 2 + (spot[axis] - (low + high) / 2) * scale;
  }
}

/** A directed graph comes in columns, and stays in them. */
function inColumns({ nodes }: Graph, size: Size): Layout {
  const spots = nodes.map(({ near: [x, y] }) => ({ x, y }));
  const count = (axis: "x" | "y") =>
    1 + Math.max(...spots.map((it) => it[axis])) - Math.min(...spots.map((it) => it[axis]));
  const radius = clamp(
    Math.min(size.width / count("x") / 3.2, size.height / count("y") / 2.5),
    4,
    26,
  );
  stretch(spots, size, radius + 10, radius * 7);
  return { radius, nodes: spots, bends: new Map() };
}

/** Starts each node where it belongs, and lets the forces part those that crowd. */
function byForces(graph: Graph, size: Size, ticks: number): Layout {
  const spacing = Math.sqrt((size.width * size.height) / (graph.nodes.length + 3));
  const radius = clamp(spacing / 6.5 + 2, 4, 38);
  const margin = radius * 1.7 + 6;
  const homes = graph.nodes.map(({ near: [x, y] }) => ({ x, y }));
  stretch(homes, size, margin);
  const nodes = homes.map((home) => ({ ...home, home, room: spacing * 0.36 }));
  const pairs = new Map(
    graph.edges.map(({ ends }) => [pairOf(ends), ends.map((end) => nodes[end]) as [Body, Body]]),
  );
  type Body = (typeof nodes)[number];
  const links = [...pairs.values()].map(([source, target]) => ({ source, target }));
  const settle = (bodies: Body[]) =>
    forceSimulation(bodies)
      .stop()
      .alphaDecay(1 - 0.02 ** (1 / ticks))
      .force("x", forceX<Body>(({ home }) => home.x).strength(0.2))
      .force("y", forceY<Body>(({ home }) => home.y).strength(0.2))
      .force(
        "apart",
        forceCollide<Body>(({ room }) => room),
      );
  settle(nodes).force("edges", forceLink(links).distance(spacing).strength(0.06)).tick(ticks);
  stretch(nodes, size, margin);
  if (pairs.size > FEW_EDGES || isSmall(size)) return { radius, nodes, bends: new Map() };

  const bends = [...pairs].map(([pair, [a, b]]) => {
    const home = between(a, b, 0.5);
    return [pair, { ...home, home, room: radius * 0.6 }] as const;
  });
  const fixed = nodes.map((node) => ({ ...node, fx: node.x, fy: node.y, room: radius * 1.5 }));
  settle([...fixed, ...bends.map(([, bend]) => bend)]).tick(ticks / 2);
  return { radius, nodes, bends: new Map(bends) };
}

const kept = new Map<string, Layout>();

/** The same nodes and pairs have the same layout, so nothing moves as edges are decided. */
export function layOut({ contents: graph, isPartial }: ViewOf<"graph">, size: Size): Layout {
  if (graph.isDirected) return inColumns(graph, size);
  const pairs = new Set(
    graph.edges.filter(({ item }) => item.value !== undefined).map(({ ends }) => pairOf(ends)),
  );
  const name = [size.width, size.height, graph.nodes.map(({ near }) => near), ...pairs].join();
  const weighed = { ...graph, edges: graph.edges.filter(({ ends }) => pairs.has(pairOf(ends))) };
  const afforded =
    isPartial || isSmall(size) ? 0 : Math.round(TICKS.timesNodes / graph.nodes.length);
  const layout = kept.get(name) ?? byForces(weighed, size, clamp(afforded, TICKS.few, TICKS.most));
  kept.delete(name);
  kept.set(name, layout);
  if (kept.size > KEPT_LAYOUTS) kept.delete(kept.keys().next().value as string);
  return layout;
}
