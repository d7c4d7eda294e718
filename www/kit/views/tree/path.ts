// What is drawn over a tree: the path that the search is on, and the way back to what it recalls.

import { box, faded, shape } from "../../stage/pen.js";
import type { Viewport } from "../../stage/picture.js";
import { type Box, type Icicle, isSame, type TreeNode } from "./icicle.js";
import { drawNode, fill, inscribe, inset, LOOKS } from "./nodes.js";
import type { Fate, SearchTree } from "./search.js";

/** A node too thin to hold its name becomes a bead, so that it can be found at any zoom. */
export function markOf(icicle: Icicle, node: TreeNode): Box & { isRound?: boolean } {
  const at = icicle.boxOf(node);
  const side = Math.min(at.height - 1, 11 + (icicle.right - icicle.left) / 90);
  const isThin = at.width >= 0 && at.width <= Math.min(side, 12);
  return isThin ? { ...at, width: side, height: side, isRound: true } : inset(at);
}

function drawOnPath(
  view: Viewport,
  tree: SearchTree,
  icicle: Icicle,
  node: TreeNode,
  progress: number,
  fate?: Fate,
): void {
  const { accent, accentSoft, line, surface, ink } = view.palette;
  const [whole, at] = [icicle.boxOf(node), markOf(icicle, node)];
  if (whole.width < 0) return;
  if (fate && node.row < icicle.boxedRows) drawNode(view, tree, icicle, node, fate, progress);
  else if (at.isRound)
    fill(view, { ...whole, width: Math.max(2, whole.width), height: icicle.pitch }, accent, 1);
  const outline = { stroke: accent, width: node === tree.path.at(-1) ? 2.5 : 1.5 };
  const radius = at.isRound ? at.width / 2 : 3;
  const isDrawn = fate && !at.isRound;
  const strong = fate && fate !== "barren" && view.palette[LOOKS[fate].colour];
  const ground = strong || (fate ? line : accentSoft);
  box(view, at, at.width, at.height, radius, { ...outline, fill: isDrawn ? undefined : ground });
  if (!isDrawn) inscribe(view, at, tree.nameOf(node), "", strong ? surface : ink);
}

export function drawPath(view: Viewport, tree: SearchTree, icicle: Icicle, progress: number): void {
  const { path, before, verdict } = tree;
  for (const node of before)
    if (!isSame(node, path[node.row]))
      faded(view, 1 - progress, () => drawOnPath(view, tree, icicle, node, 1));
  for (const node of path)
    faded(view, isSame(node, before[node.row]) ? 1 : progress, () =>
      drawOnPath(view, tree, icicle, node, progress, node === path.at(-1) ? verdict : undefined),
    );
}

/** Joins a recalled node to the one that was searched in its place. */
export function drawRecall(view: Viewport, tree: SearchTree, icicle: Icicle, node: TreeNode): void {
  const source = tree.sourceOf(node);
  if (!source) return;
  const { info, surface } = view.palette;
  const [from, to] = [markOf(icicle, source), markOf(icicle, node)];
  const [start, end] = [Math.max(from.x, -20), Math.min(to.x, view.width + 20)];
  const y = to.y - to.height / 2;
  const lift = Math.min(icicle.pitch * 1.5, 12 + (end - start) / 4);
  const arch = (path: CanvasRenderingContext2D) => {
    path.moveTo(start, y);
    path.bezierCurveTo(start, y - lift, end, y - lift, end, y);
  };
  if (start > end) return;
  shape(view, { stroke: surface, width: 5 }, arch);
  shape(view, { stroke: info, width: 2.5 }, arch);
  if (from.width < 0) return;
  const paint = { fill: from.isRound ? surface : undefined, stroke: info, width: 2.5 };
  box(view, from, from.width, from.height, from.isRound ? from.width / 2 : 3, paint);
  if (from.isRound) inscribe(view, from, tree.nameOf(source), "", info);
}
