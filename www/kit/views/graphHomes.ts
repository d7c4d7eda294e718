// Where the nodes of a graph belong, when only its edges are known.

import { forceLink, forceSimulation } from "d3-force";
import { clamp } from "../stage/pen.js";
import type { Spot } from "../stage/picture.js";

export type Ends = [number, number];

const TICKS = 40;
/** A small graph is laid out from several starts, and the one with the fewest crossings is kept. */
const TRIES = { most: 8, timesNodesSquared: 1200 };

/** The fewest edges between each two nodes. Parts that nothing joins are a little further apart. */
function distances(count: number, edges: Ends[]): number[][] {
  const beside = Array.from({ length: count }, (): number[] => []);
  for (const [a, b] of edges) {
    beside[a]?.push(b);
    beside[b]?.push(a);
  }
  const found = beside.map((_, start) => {
    const hops = new Map([[start, 0]]);
    for (const [node, far] of hops)
      for (const next of beside[node] ?? []) if (!hops.has(next)) hops.set(next, far + 1);
    return hops;
  });
  const apart = 1 + Math.max(...found.map((hops) => Math.max(...hops.values())));
  return found.map((hops) => beside.map((_, node) => hops.get(node) ?? apart));
}

/** Starts between far-flung nodes, and pulls each two towards their distance in the graph. */
function settle(hops: number[][], start: number): Spot[] {
  const farthest = (from: number[]) => hops[from.indexOf(Math.max(...from))] as number[];
  const left = hops[start] as number[];
  const right = farthest(left);
  const top = farthest(left.map((far, node) => Math.min(far, right[node] ?? 0)));
  const bottom = farthest(top);
  const spots = left.map((far, node) => ({
    x: (far - (right[node] ?? 0) + Math.sin(node + start)) / 2,
    y: ((top[node] ?? 0) - (bottom[node] ?? 0) + Math.cos(node * 3)) / 2,
  }));
  const pairs = hops.flatMap((row, source) =>
    row.slice(0, source).map((far, target) => ({ source, target, far })),
  );
  const pull = forceLink<Spot, (typeof pairs)[number]>(pairs)
    .distance(({ far }) => far)
    .strength(({ far }) => 1 / far ** 2);
  forceSimulation(spots).stop().alphaDecay(0.05).force("pull", pull).tick(TICKS);
  return spots;
}

function crossings(spots: Spot[], edges: Ends[]): number {
  const side = (...ends: number[]) => {
    const [a, b, c] = ends.map((end) => spots[end]) as [Spot, Spot, Spot];
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  };
  const parts = ([a, b]: Ends, [c, d]: Ends) => side(a, b, c) * side(a, b, d) < 0;
  return edges.flatMap((one) => edges.filter((other) => parts(one, other) && parts(other, one)))
    .length;
}

/** Turns the spots to lie along the view's longer side, with the first node towards its start. */
function turned(spots: Spot[], isWide: boolean): Spot[] {
  const sum = (part: (spot: Spot) => number) => spots.reduce((all, spot) => all + part(spot), 0);
  const [middleX, middleY] = [sum(({ x }) => x) / spots.length, sum(({ y }) => y) / spots.length];
  const angle =
    Math.atan2(
      2 * sum(({ x, y }) => (x - middleX) * (y - middleY)),
      sum(({ x, y }) => (x - middleX) ** 2 - (y - middleY) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const along = ({ x, y }: Spot) => (x - middleX) * cos + (y - middleY) * sin;
  const way = along(spots[0] as Spot) > 0 ? -1 : 1;
  return spots.map((spot) => {
    const [long, short] = [way * along(spot), spot.y * cos - spot.x * sin];
    return isWide ? { x: long, y: short } : { x: short, y: long };
  });
}

export function homesOf(count: number, edges: Ends[], isWide: boolean, isHurried: boolean): Spot[] {
  const hops = distances(count, edges);
  const afforded = isHurried ? 1 : Math.floor(TRIES.timesNodesSquared / count ** 2);
  const tries = Array.from(
    { length: clamp(afforded, 1, Math.min(count, TRIES.most)) },
    (_, start) => settle(hops, start),
  );
  const counts = tries.map((spots) => (tries.length > 1 ? crossings(spots, edges) : 0));
  return turned(tries[counts.indexOf(Math.min(...counts))] as Spot[], isWide);
}
