// Where a graph's nodes go, and the spot that each edge passes through.

import { forceCollide, forceLink, forceSimulation, forceX, forceY } from "d3-force";
import { between, clamp } from "../stage/pen.js";
import { isSmall, type Size, type Spot, type Viewport } from "../stage/picture.js";
import { placeIn } from "../stage/places.js";
import { type Ends, homesOf } from "./graphHomes.js";
import { keyOf, type ViewOf } from "./items.js";

type Graph = ViewOf<"graph">["contents"];

export interface Layout {
  radius: number;
  nodes: Spot[];
  /** By `pairOf` the edge's ends. */
  bends: Map<string, Spot>;
}

/** Up to this many edges, each makes room for its weight and bends round the nodes in its way. */
export const FEW_EDGES = 40;
const KEPT_LAYOUTS = 24;
/** Rounds of the forces. A part of a large graph is laid out anew at every step, so it gets few. */
const TICKS = { few: 8, most: 50, timesNodes: 1400 };

export const pairOf = ([a, b]: Ends): string => `${Math.min(a, b)} ${Math.max(a, b)}`;

/** A part of a large graph in a low view has no room for its weights. */
export const isGlance = ({ isPartial }: ViewOf<"graph">, { height }: Size): boolean =>
  isPartial && height < 170;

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

interface Body extends Spot {
  home: Spot;
  room: number;
}

const settle = (bodies: Body[], ticks: number) =>
  forceSimulation(bodies)
    .stop()
    .alphaDecay(1 - 0.02 ** (1 / ticks))
    .force("x", forceX<Body>(({ home }) => home.x).strength(0.2))
    .force("y", forceY<Body>(({ home }) => home.y).strength(0.2))
    .force(
      "apart",
      forceCollide<Body>(({ room }) => room),
    );

/** Starts each node where it belongs, and lets the forces part those that crowd. */
function byForces(homes: Spot[], pairs: Ends[], size: Size, ticks: number) {
  const spacing = Math.sqrt((size.width * size.height) / (homes.length + 3));
  const radius = clamp(spacing / 6.5 + 2, 4, 38);
  const margin = radius * 1.7 + 6;
  stretch(homes, size, margin);
  const nodes = homes.map((home) => ({ ...home, home, room: spacing * 0.36 }));
  const links = pairs.map(([source, target]) => ({ source, target }));
  settle(nodes, ticks)
    .force("edges", forceLink(links).distance(spacing).strength(0.06))
    .tick(ticks);
  stretch(nodes, size, margin);
  return { radius, nodes };
}

/** Moves the middle of each edge out of the way of the nodes and of the other middles. */
function withBends(nodes: Spot[], radius: number, pairs: Ends[], ticks: number): Layout {
  const bends = pairs.map((ends) => {
    const home = between(nodes[ends[0]] as Spot, nodes[ends[1]] as Spot, 0.5);
    return [pairOf(ends), { ...home, home, room: radius * 0.6 }] as const;
  });
  const fixed = nodes.map(({ x, y }) => ({
    x,
    y,
    home: { x, y },
    fx: x,
    fy: y,
    room: radius * 1.5,
  }));
  settle([...fixed, ...bends.map(([, bend]) => bend)], ticks).tick(ticks / 2);
  return { radius, nodes, bends: new Map(bends) };
}

const kept = new Map<string, unknown>();

function recalled<Value>(name: string, make: () => Value): Value {
  const value = (kept.get(name) as Value | undefined) ?? make();
  kept.delete(name);
  kept.set(name, value);
  if (kept.size > KEPT_LAYOUTS) kept.delete(kept.keys().next().value as string);
  return value;
}

/** The same nodes and pairs have the same layout, so nothing moves as edges are decided. */
export function layOut(held: ViewOf<"graph">, view: Viewport): Layout {
  const { contents: graph, isPartial } = held;
  if (graph.isDirected) return inColumns(graph, view);
  const joining = graph.edges.filter(
    ({ item, ends: [a, b] }) => item.value !== undefined && a !== b,
  );
  const pairs = [...new Map(joining.map(({ ends }) => [pairOf(ends), ends])).values()];
  const near = graph.nodes.map(({ near: [x, y] }) => ({ x, y }));
  const shape = [graph.nodes.map(({ near }) => near), pairs.map(pairOf)].join();
  const afforded = isPartial || isSmall(view) ? 0 : Math.round(TICKS.timesNodes / near.length);
  const ticks = clamp(afforded, TICKS.few, TICKS.most);
  const name = [view.width, view.height, shape].join();
  const { radius, nodes } = recalled(name, () => {
    const isWide = view.width >= view.height;
    const homes = near.some(({ x, y }) => x || y)
      ? near
      : recalled(`${isWide} ${shape}`, () => homesOf(near.length, pairs, isWide, isPartial));
    return byForces(
      homes.map((home) => ({ ...home })),
      pairs,
      view,
      ticks,
    );
  });
  const moved = graph.nodes.map(({ item }) => placeIn(view, keyOf(item), radius + 4));
  const spots = nodes.map((spot, at) => moved[at] ?? spot);
  if (pairs.length > FEW_EDGES || isSmall(view) || isGlance(held, view))
    return { radius, nodes: spots, bends: new Map() };
  return recalled(name + JSON.stringify(moved), () => withBends(spots, radius, pairs, ticks));
}
