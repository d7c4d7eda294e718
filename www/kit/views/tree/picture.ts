// A whole search tree as an icicle. Every node that could exist has its place from the start, so a
// branch that is cut leaves a hole as large as the work that it saved.

import { box, faded, line, text } from "../../stage/pen.js";
import type { Picture, Thing, Viewport } from "../../stage/picture.js";
import { blendRows } from "./blend.js";
import { type Icicle, icicleOf, isSame, type TreeNode } from "./icicle.js";
import { drawNode, fill, inscribe, inset } from "./nodes.js";
import { drawPath, drawRecall, markOf } from "./path.js";
import { FATES, type SearchTree } from "./search.js";

/** How strongly what is not reached yet is drawn. */
const AHEAD = 0.45;

function drawBoxes(view: Viewport, tree: SearchTree, icicle: Icicle, row: number): void {
  const { sunken, muted, ink } = view.palette;
  const stride = tree.spans[row] ?? 1;
  const from = Math.floor(icicle.leafAt(icicle.left) / stride);
  const count = Math.ceil(Math.min(icicle.leafAt(icicle.right), tree.leaves) / stride) - from;
  const shares = tree.shares({ first: from * stride, stride, count, rows: row + 1 });
  for (let column = 0; column < count; column++) {
    const node = { row, index: from + column };
    const at = inset(icicle.boxOf(node));
    const fate = FATES.find((_, kind) => shares[(column * (row + 1) + row) * FATES.length + kind]);
    if (at.width <= 0 || (tree.verdict && isSame(node, tree.path.at(-1)))) continue;
    if (node.index * stride >= tree.frontier) {
      fill(view, at, sunken, AHEAD);
      if (at.width > 14) faded(view, 0.6, () => inscribe(view, at, tree.nameOf(node), "", muted));
    } else if (fate) {
      drawNode(view, tree, icicle, node, fate);
      if (at.width > 6 && view.lit.length > 0 && view.lit.includes(tree.nameOf(node)))
        box(view, at, at.width, at.height, 3, { stroke: ink, width: 2 });
    }
  }
}

function drawRows(view: Viewport, tree: SearchTree, icicle: Icicle): void {
  const { left, boxedRows } = icicle;
  const right = Math.min(icicle.right, icicle.xOf(tree.leaves));
  const reached = Math.max(left, Math.min(icicle.xOf(tree.frontier), right));
  for (const row of tree.spans.keys()) {
    const ahead = {
      ...icicle.boxOf({ row, index: 0 }),
      x: (reached + right) / 2,
      width: right - reached,
    };
    if (row < boxedRows) drawBoxes(view, tree, icicle, row);
    else fill(view, ahead, view.palette.sunken, AHEAD);
  }
  blendRows(view, tree, icicle, reached);
}

function drawMargins(view: Viewport, tree: SearchTree, icicle: Icicle): void {
  const { palette } = view;
  const { left, right, top, pitch, leafAt } = icicle;
  if (top < 16) return;
  for (const row of pitch > 11 ? tree.spans.keys() : []) {
    const at = { x: left - 15, y: top + (row + 0.5) * pitch };
    text(view, String(row + 1), at, 10, palette.muted, 500);
  }
  const size = Math.max(10, Math.min(top * 0.42, 17));
  text(view, tree.caption, { x: view.width / 2, y: top * 0.42 }, size, palette.ink);
  if (icicle.xOf(tree.leaves) - icicle.xOf(0) < right - left + 1) return;
  // Zoomed in, a bar shows which part of the whole is in sight.
  const bar = (...xs: number[]) => xs.map((x) => ({ x, y: top - 4 }));
  const place = (x: number) => left + (leafAt(x) / tree.leaves) * (right - left);
  line(view, bar(left, right), { stroke: palette.line, width: 2 });
  line(view, bar(place(left), place(right) + 1), { stroke: palette.ink, width: 3 });
}

export function treePicture(tree: SearchTree): Picture {
  const { leaves, spans, path, verdict, frontier } = tree;
  const thingOf = (icicle: Icicle, pointed: TreeNode): Thing => {
    const { node, ...thing } = tree.thingOf(pointed);
    const at = isSame(node, path[node.row]) ? markOf(icicle, node) : icicle.boxOf(node);
    return { ...thing, ...at, lightsItself: true };
  };
  const tip = path.at(-1);
  const busy = tip && verdict ? tip.index * (spans[tip.row] ?? 1) : frontier;
  return {
    grid: { rows: 1, cols: leaves },
    isBand: true,
    focus: { row: 0, col: Math.min(busy, leaves - 1) },
    draw(view, progress) {
      const icicle = icicleOf(view, spans);
      drawRows(view, tree, icicle);
      drawMargins(view, tree, icicle);
      if (tip && verdict === "recalled")
        faded(view, progress, () => drawRecall(view, tree, icicle, tip));
      for (const node of view.lit.map(tree.find)) {
        const at = node && icicle.boxOf(node);
        if (!at || at.width < 0) continue;
        drawRecall(view, tree, icicle, node);
        const ring = (stroke: string, width: number) =>
          box(view, at, Math.max(4, at.width), at.height + 2, 4, { stroke, width });
        ring(view.palette.surface, 5);
        ring(view.palette.ink, 2.5);
      }
      drawPath(view, tree, icicle, progress);
      for (const node of tree.landmarks)
        if (icicle.boxOf(node).width > 0) view.things.push(thingOf(icicle, node));
    },
    thingAt(lens, spot) {
      const icicle = icicleOf(lens, spans);
      const node = icicle.nodeAt(spot);
      return node && thingOf(icicle, node);
    },
  };
}
