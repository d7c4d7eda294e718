// Union-find: trees whose nodes point at their parents, over the array that holds them.

import type { ForestNode, Item } from "../../lib/index.js";
import { between, clamp, curve, disc, faded, label, mix, partOf, text } from "../stage/pen.js";
import { isSmall, type Picture, type Size, type Spot, type Viewport } from "../stage/picture.js";
import { drawBox, drawIndex, type Row, rowOf } from "./array.js";
import type { ViewOf } from "./items.js";
import { drawArrow, drawNode, emptyPicture, emsOf } from "./nodes.js";
import { viewWords } from "./words.js";

type Forest = ViewOf<"forest">;
/** What the trees may fill, from `top` down. */
type Room = Size & { top: number };

/** Room between trees, in columns. */
const APART = 0.35;
/** From this depth a forest leans, if that makes its nodes larger. */
const TALL = 4;

/** How wide a node may grow for its name, in radii. */
const spanOf = ({ name }: Item): number => clamp(emsOf(name) * 0.8, 2.3, 6);

const inOrder = (nodes: ForestNode[]): number[] =>
  [...nodes.keys()].sort((a, b) => (nodes[a]?.item.number ?? 0) - (nodes[b]?.item.number ?? 0));

/**
 * Gives each leaf a column, and puts each parent over the middle of its children. In a forest that
 * leans, each parent has the next column to itself, so that its levels can lie closer together.
 */
function arrange(nodes: ForestNode[], size: Room, leans: boolean) {
  const order = inOrder(nodes);
  const cells: Spot[] = [];
  let columns = 0;
  function place(own: number, depth: number): number {
    const children = order.filter((other) => other !== own && nodes[other]?.parent === own);
    const below = children.map((child) => place(child, depth + (nodes[child]?.hidden ? 2 : 1)));
    const x =
      below.length > 0 && !leans ? (Math.min(...below) + Math.max(...below)) / 2 : columns++;
    cells[own] = { x, y: depth };
    if (leans && nodes[own]?.hidden) columns++;
    return x;
  }
  for (const root of order.filter((own) => nodes[own]?.parent === own)) {
    place(root, 0);
    columns += APART;
  }
  columns -= APART;
  const deepest = Math.max(2, ...cells.map(({ y }) => y));
  const widest = Math.max(leans ? 3.4 : 2.7, ...nodes.map(({ item }) => spanOf(item) + 0.3));
  const radius = clamp(
    Math.min(size.width / (columns * widest), size.height / (deepest * (leans ? 1.3 : 3.2) + 3.4)),
    5,
    42,
  );
  const pitch = Math.min((size.width - 14) / columns, radius * Math.max(5, widest));
  const top = size.top + radius * 1.25 + Math.max(14, radius * 0.8);
  const rise = Math.min((size.height - top - radius * 1.3) / deepest, radius * 7);
  const spots = cells.map(({ x, y }) => ({
    x: size.width / 2 + (x + 0.5 - columns / 2) * pitch,
    y: top + y * rise,
  }));
  return { spots, radius, deepest };
}

function layOut(nodes: ForestNode[], size: Room): { spots: Spot[]; radius: number } {
  const upright = arrange(nodes, size, false);
  const leaning = upright.deepest >= TALL ? arrange(nodes, size, true) : upright;
  return leaning.radius > upright.radius ? leaning : upright;
}

function drawArray(view: Viewport, row: Row, nodes: ForestNode[], indent: number): void {
  const first = row.at(0);
  text(
    view,
    "parent[]",
    { ...first, x: first.x - (row.width + indent) / 2 - 3 },
    indent / 5,
    view.palette.ink,
    700,
  );
  for (const [nth, own] of inOrder(nodes).entries()) {
    const { item, parent, hidden } = nodes[own] as ForestNode;
    const held = (nodes[parent] as ForestNode).item;
    drawIndex(view, row, nth, item.name);
    drawBox(view, row, row.at(nth), item, hidden ? "…" : held.name, held);
  }
}

function nodeText({ item, parent, hidden }: ForestNode, nodes: ForestNode[]): string {
  const way = hidden ? [`(${viewWords().forest.hidden(hidden)})`] : [];
  return item.value === undefined
    ? [item.name, ...way, nodes[parent]?.item.name].join(" → ")
    : viewWords().forest.root(item.name, item.value);
}

export function forestPicture(forest: Forest, before?: Forest): Picture {
  const { nodes, climb } = forest.contents;
  const words = viewWords().forest;
  if (nodes.length === 0) return emptyPicture(words.empty);
  const earlier = before?.contents.nodes ?? [];
  const indexIn = (all: ForestNode[], node?: ForestNode) =>
    all.findIndex(({ item }) => item.name === node?.item.name);
  const isCompressed = nodes.some(({ former }) => former !== undefined);
  return {
    pace: 2,
    legend: [
      { shape: "line", stroke: "muted", text: words.parent },
      { shape: "disc", stroke: "accent", text: words.now },
      ...(isCompressed
        ? [{ shape: "line", stroke: "bad", dashed: true, text: words.former } as const]
        : []),
    ],
    describe: () =>
      inOrder(nodes)
        .map((own) => nodeText(nodes[own] as ForestNode, nodes))
        .join("; "),
    draw(view, progress) {
      const { palette } = view;
      const indent = clamp(view.width / 10, 50, 120);
      const row = isSmall(view) ? undefined : rowOf(view, nodes.length, indent);
      const top = forest.isPartial && row ? 14 : 0;
      const room = { width: view.width, height: row?.top ?? view.height, top };
      const { spots: ends, radius: settled } = layOut(nodes, room);
      const start = progress < 1 && earlier.length > 0 ? layOut(earlier, room) : undefined;
      const radius = mix(start?.radius ?? settled, settled, progress);
      const spots = ends.map((end, own) =>
        between(start?.spots[indexIn(earlier, nodes[own])] ?? end, end, progress),
      );
      const spot = (own: number) => spots[own] as Spot;
      const unit = clamp(radius / 12, 1, 2.6);

      for (const [own, node] of nodes.entries()) {
        const { item, parent, former, hidden } = node;
        if (former !== undefined) {
          const pen = { stroke: palette.bad, width: unit, dashed: true };
          // It now points at a sibling, so it dips under those between.
          const [from, to] = [spot(own), spot(former)];
          const middle = between(from, to, 0.5);
          const path = curve(from, { ...middle, y: middle.y + radius * 2 * progress }, to);
          faded(view, progress, () => drawArrow(view, path, radius * 1.25, pen));
        }
        if (parent === own) continue;
        // The head swings over from the parent that it had, or grows from a node that was a root.
        const had = indexIn(nodes, earlier[earlier[indexIn(earlier, node)]?.parent ?? -1]);
        const head = between(spot(had < 0 ? parent : had), spot(parent), progress);
        const isInPlay =
          former !== undefined ||
          (item.isCurrent && nodes[parent]?.item.isCurrent && !isCompressed);
        const pen = isInPlay
          ? { stroke: palette.accent, width: unit * 2 }
          : { stroke: palette.muted, width: unit };
        drawArrow(
          view,
          [spot(own), head],
          radius + (nodes[parent]?.item.isCurrent ? radius / 4 + 1 : 2),
          { ...pen, dashed: hidden > 0 },
        );
        if (hidden === 0) continue;
        const paint = { fill: palette.surface, stroke: pen.stroke, ink: palette.ink };
        label(
          view,
          words.hidden(hidden),
          between(spot(own), head, 0.5),
          clamp(radius * 0.7, 10, 18),
          paint,
        );
      }
      const climbed = progress * (climb.length - 1);
      for (const [own, node] of nodes.entries()) {
        const isAhead = climb.indexOf(own) > climbed;
        const item = isAhead ? { ...node.item, isCurrent: false } : node.item;
        drawNode(view, item, spot(own), radius, {
          label: nodeText(node, nodes),
          widest: radius * spanOf(item),
        });
        if (item.value === undefined) continue;
        const type = Math.max(10, radius * 0.55);
        const size = radius < 14 ? String(item.value) : words.size(item.value);
        text(
          view,
          size,
          { ...spot(own), y: spot(own).y - radius * 1.25 - type * 0.6 },
          type,
          palette.ink,
        );
      }
      const climber = partOf(climb.map(spot), progress).at(-1);
      if (climber && climb.length > 1 && progress < 1)
        disc(view, climber, radius / 2.5, { fill: palette.accent, stroke: palette.surface });
      if (row) drawArray(view, row, nodes, indent);
      if (forest.isPartial && row)
        text(
          view,
          viewWords().part(nodes.length, forest.total),
          { x: indent + 12, y: 10 },
          12,
          palette.muted,
          500,
        );
    },
  };
}
