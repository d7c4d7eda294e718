// The region graph and the union-find forest. Keys are places in a list, so that a seek moves the
// shapes rather than making new ones.

import type { Listed, Node } from "../../lib/index.js";
import { regionName } from "./land.js";

interface Placed {
  region: number;
  x: number;
  y: number;
}

function Nodes({ nodes, lit }: { nodes: Placed[]; lit: number[] }) {
  return (
    <>
      {nodes.map(({ region, x, y }, at) => (
        <g key={at}>
          <circle cx={x} cy={y} r="9.5" class={lit.includes(region) ? "now" : ""} />
          <text x={x} y={y} class={region >= 99 ? "long" : ""}>
            {region + 1}
          </text>
        </g>
      ))}
    </>
  );
}

const GRAPH = { width: 200, height: 124, margin: 11, apart: 46 };

/** Puts each region about where its edges lie on the land, so that few lines cross. */
function mapOut(edges: Listed[]): Placed[] {
  const ends = edges.flatMap(({ joins = [], edge }) =>
    joins.map((region, side) => ({ region, ...(side ? edge.to : edge.from) })),
  );
  const nodes = [...new Set(ends.map(({ region }) => region))].map((region, at) => {
    const own = ends.filter((end) => end.region === region);
    const mean = (side: "row" | "col") => own.reduce((sum, end) => sum + end[side], 0) / own.length;
    // The small offsets part nodes that would coincide.
    return { region, x: mean("col") + Math.cos(at) / 9, y: mean("row") + Math.sin(at) / 9 };
  });
  for (let round = 0; round < 12; round++) {
    stretch(nodes, "x", GRAPH.width);
    stretch(nodes, "y", GRAPH.height);
    for (const [a, b] of round < 11
      ? nodes.flatMap((a) => nodes.map((b) => [a, b] as const))
      : []) {
      const distance = Math.hypot(a.x - b.x, a.y - b.y);
      const push = distance > 0 ? Math.max(0, GRAPH.apart / distance - 1) / 3 : 0;
      a.x += (a.x - b.x) * push;
      a.y += (a.y - b.y) * push;
    }
  }
  return nodes;
}

function stretch(nodes: Placed[], axis: "x" | "y", length: number): void {
  const places = nodes.map((node) => node[axis]);
  const [low, high] = [Math.min(...places), Math.max(...places)];
  for (const node of nodes)
    node[axis] =
      GRAPH.margin + ((node[axis] - low) / (high - low || 1)) * (length - 2 * GRAPH.margin);
}

export function RegionGraph({ edges, lit }: { edges: Listed[]; lit: number[] }) {
  const nodes = mapOut(edges);
  const lines = edges.flatMap((listed) => {
    const [a, b] = (listed.joins ?? []).map((region) =>
      nodes.find((node) => node.region === region),
    );
    return a && b ? { a, b, ...listed } : [];
  });
  const spoken = lines.map(
    ({ a, b, edge }) => `${regionName(a.region)}–${regionName(b.region)} ${edge.cost}`,
  );
  return (
    <svg
      class="diagram graph"
      viewBox={`0 0 ${GRAPH.width} ${GRAPH.height}`}
      role="img"
      aria-label={spoken.join(", ") || "–"}
    >
      {lines.map(({ a, b, fate }, at) => (
        <line
          key={at}
          x1={a.x}
          y1={a.y}
          x2={b.x}
          y2={b.y}
          class={fate === "current" ? "now" : fate}
        />
      ))}
      {lines.map(({ a, b, edge, fate }, at) => (
        <text key={at} class={`cost ${fate}`} x={(a.x + b.x) / 2} y={(a.y + b.y) / 2}>
          {edge.cost}
        </text>
      ))}
      <Nodes nodes={nodes} lit={lit} />
    </svg>
  );
}

/** Gives each leaf a column, and puts each parent over the middle of its children. */
function layOut(forest: Node[]): { nodes: Placed[]; columns: number } {
  const nodes: Placed[] = [];
  let columns = 0;
  const place = (region: number, depth: number): number => {
    const children = forest.filter((node) => node.parent === region && node.region !== region);
    const below = children.map((child) => place(child.region, depth + 1));
    const x = below.length > 0 ? (Math.min(...below) + Math.max(...below)) / 2 : columns++;
    nodes.push({ region, x, y: depth });
    return x;
  };
  for (const { region, parent } of forest) if (region === parent) place(region, 0);
  return { nodes, columns };
}

export function Forest({ forest, lit }: { forest: Node[]; lit: number[] }) {
  const { nodes: cells, columns } = layOut(forest);
  const depth = Math.max(2, ...cells.map(({ y }) => y));
  const nodes = cells.map(({ region, x, y }) => ({
    region,
    x: (400 * (x + 0.5)) / columns,
    y: 12 + (y * 48) / depth,
  }));
  const at = (region: number) => nodes.find((node) => node.region === region);
  const spoken = forest.map(
    ({ region, parent }) => `${regionName(region)} → ${regionName(parent)}`,
  );
  return (
    <svg
      class="diagram forest"
      viewBox="0 0 400 72"
      role="img"
      aria-label={spoken.join(", ") || "–"}
    >
      {forest.map(({ region, parent }, nth) => (
        <line
          key={nth}
          x1={at(region)?.x}
          y1={at(region)?.y}
          x2={at(parent)?.x}
          y2={at(parent)?.y}
          class={lit.includes(region) && lit.includes(parent) ? "now" : ""}
        />
      ))}
      <Nodes nodes={nodes} lit={lit} />
    </svg>
  );
}
