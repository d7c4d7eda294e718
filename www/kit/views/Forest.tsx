import type { ForestNode } from "../../lib/index.js";
import { Lines, Nodes, type Placed } from "./Nodes.js";

/** Gives each leaf a column, and puts each parent over the middle of its children. */
function layOut(forest: ForestNode[]): Placed[] {
  const cells = forest.map(({ item, parent }, own) => ({ item, parent, own, column: 0, depth: 0 }));
  let columns = 0;
  const place = (cell: (typeof cells)[number], depth: number): number => {
    const children = cells.filter((other) => other.parent === cell.own && other !== cell);
    const below = children.map((child) => place(child, depth + 1));
    cell.depth = depth;
    cell.column = below.length > 0 ? (Math.min(...below) + Math.max(...below)) / 2 : columns++;
    return cell.column;
  };
  for (const cell of cells) if (cell.parent === cell.own) place(cell, 0);
  const deepest = Math.max(2, ...cells.map(({ depth }) => depth));
  return cells.map(({ item, column, depth }) => ({
    item,
    x: (400 * (column + 0.5)) / columns,
    y: 12 + (depth * 48) / deepest,
  }));
}

export function Forest({ nodes }: { nodes: ForestNode[] }) {
  const placed = layOut(nodes);
  const lines = nodes.map(({ item, parent }, own) => {
    const to = placed[parent];
    return { from: placed[own], to, tone: item.isCurrent && to?.item.isCurrent ? "now" : "" };
  });
  const spoken = nodes.map(({ item, parent }) => `${item.name} → ${nodes[parent]?.item.name}`);
  return (
    <svg
      class="diagram forest"
      viewBox="0 0 400 72"
      role="img"
      aria-label={spoken.join(", ") || "–"}
    >
      <Lines lines={lines} />
      <Nodes nodes={placed} />
    </svg>
  );
}
