import type { GraphEdge, GraphNode } from "../../lib/index.js";
import { between } from "../stage/pen.js";
import { Lines, Nodes, type Placed } from "./Nodes.js";

const AREA = { width: 200, height: 124, margin: 11, apart: 46 };
const ROUNDS = 11;

function stretch(nodes: Placed[]): void {
  for (const [axis, length] of [
    ["x", AREA.width],
    ["y", AREA.height],
  ] as const) {
    const places = nodes.map((node) => node[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    const scale = (length - 2 * AREA.margin) / (high - low || 1);
    for (const node of nodes) node[axis] = AREA.margin + (node[axis] - low) * scale;
  }
}

/** Starts each node where it belongs, and pushes apart those that crowd. */
function layOut(graph: GraphNode[]): Placed[] {
  // The small offsets part nodes that would coincide.
  const nodes = graph.map(({ item, near: [x, y] }, at) => ({
    item,
    x: x + Math.cos(at) / 9,
    y: y + Math.sin(at) / 9,
  }));
  stretch(nodes);
  for (let round = 0; round < ROUNDS; round++) {
    for (const a of nodes) {
      for (const b of nodes) {
        const distance = Math.hypot(a.x - b.x, a.y - b.y);
        const push = distance > 0 ? Math.max(0, AREA.apart / distance - 1) / 3 : 0;
        a.x += (a.x - b.x) * push;
        a.y += (a.y - b.y) * push;
      }
    }
    stretch(nodes);
  }
  return nodes;
}

export function Graph({ nodes, edges }: { nodes: GraphNode[]; edges: GraphEdge[] }) {
  const placed = layOut(nodes);
  const lines = edges.map(({ item, ends }) => {
    const [from, to] = ends.map((end) => placed[end]) as [Placed, Placed];
    return { item, from, to, tone: item.isCurrent ? "now" : item.status };
  });
  return (
    <svg
      class="diagram graph"
      viewBox={`0 0 ${AREA.width} ${AREA.height}`}
      role="img"
      aria-label={edges.map(({ item }) => `${item.name} ${item.value}`).join(", ") || "–"}
    >
      <Lines lines={lines} />
      {lines.map(({ item, from, to }, at) => (
        <text key={at} class={`weight ${item.status}`} {...between(from, to, 0.5)}>
          {item.value}
        </text>
      ))}
      <Nodes nodes={placed} />
    </svg>
  );
}
