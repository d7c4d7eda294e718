// The way that each edge of a graph takes between its nodes.

import type { GraphEdge } from "../../lib/index.js";
import { between, clamp, curve } from "../stage/pen.js";
import type { Size, Spot } from "../stage/picture.js";
import { type Layout, pairOf } from "./graphLayout.js";
import type { ViewOf } from "./items.js";

export interface Route {
  edge: GraphEdge;
  path: Spot[];
  middle: Spot;
}

const WAYS = 16;
/** A bend that lengthens an edge by fewer pixels than this is drawn straight. */
const SLIGHT = 0.1;

const gap = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The spots all round a circle, from the angle `start`. */
const ring = ({ x, y }: Spot, radius: number, start = 0): Spot[] =>
  Array.from({ length: WAYS + 1 }, (_, at) => {
    const angle = start + (2 * Math.PI * at) / WAYS;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });

/** An edge from a node to itself is a circle, on the side with the most room. */
function selfRoute(edge: GraphEdge, node: Spot, radius: number, taken: Spot[], size: Size): Route {
  const room = (at: Spot) =>
    Math.min(
      ...taken.map((other) => gap(at, other)),
      ...[at.x, at.y, size.width - at.x, size.height - at.y].map((left) => left * 4),
    );
  const middle = ring(node, radius * 2.4).reduce((best, at) => (room(at) > room(best) ? at : best));
  return { edge, middle, path: ring(between(node, middle, 0.6), radius * 0.96) };
}

export function routesOf(
  { contents }: ViewOf<"graph">,
  places: Spot[],
  { bends, radius }: Layout,
  size: Size,
): Route[] {
  const seen = new Map<string, number>();
  const known = contents.edges.filter(({ item }) => item.status !== "skipped");
  const isSelf = ({ ends }: GraphEdge) => ends[0] === ends[1];
  function routeOf(edge: GraphEdge): Route {
    const [a, b] = edge.ends.map((end) => places[end]) as [Spot, Spot];
    const [pair, length] = [pairOf(edge.ends), gap(a, b) || 1];
    const [from = 0, to = 0] = edge.ends.map((end) => contents.nodes[end]?.near[0]);
    // Later edges between two nodes go round, on each side in turn, as does an arrow past a column.
    const nth = contents.isDirected ? Number(from - to !== 1) : (seen.get(pair) ?? 0);
    seen.set(pair, nth + 1);
    const base = bends.get(pair) ?? between(a, b, 0.5);
    // A curve costs many times a straight line to stroke.
    const isBent = gap(a, base) + gap(base, b) - length > SLIGHT;
    if (nth === 0) return { edge, middle: base, path: isBent ? curve(a, base, b) : [a, b] };
    const [across, down] = [(b.y - a.y) / length, (a.x - b.x) / length];
    const outward =
      across * (size.width / 2 - base.x) + down * (size.height / 2 - base.y) ||
      edge.ends[0] - edge.ends[1];
    const side = (!contents.isDirected && outward < 0 ? -1 : 1) * (nth % 2 ? 1 : -1);
    const aside = (radius * 1.1 + length / 10) * side * Math.ceil(nth / 2) ** 0.7;
    const within = (at: number, room: number) => clamp(at, radius / 2, room - radius / 2);
    const middle = {
      x: within(base.x + across * aside, size.width),
      y: within(base.y + down * aside, size.height),
    };
    return { edge, middle, path: curve(a, middle, b) };
  }
  const routes = known.filter((edge) => !isSelf(edge)).map(routeOf);
  for (const edge of known.filter(isSelf)) {
    const node = places[edge.ends[0]] as Spot;
    const taken = routes
      .filter((route) => route.edge.ends.includes(edge.ends[0]))
      .map(({ middle }) => between(node, middle, (radius * 2.4) / (gap(node, middle) || 1)));
    routes.push(selfRoute(edge, node, radius, taken, size));
  }
  return routes;
}
