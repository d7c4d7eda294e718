import type { Scene } from "../../kit/scene.js";
import type { Link } from "../../lib/generated/chalkstep.js";
import type { Input } from "../../lib/index.js";

export const nameOf = ({ ends }: Link, { peek }: Scene<"graph">): string =>
  ends.map(peek).join("–");

export const isLoop = ({ ends: [a, b] }: Link): boolean => a === b;

/** How many nodes the edges name. */
export const size = ({ edges }: Input<"graph">): number =>
  new Set(edges.flatMap(([from, to]) => [String(from), String(to)])).size;

/** The first edge in words, which shows whether the columns were taken as they were meant. */
export const first = (
  { edges: [edge] }: Input<"graph">,
  say: (name: string, weight: number) => string,
): string => (edge ? say(`${edge[0]}–${edge[1]}`, edge[2]) : "");
