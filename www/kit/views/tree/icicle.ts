// Where the nodes of a tree go: a row for each depth, and a node as wide as the leaves under it.

import { isSmall, type Lens, MARGIN, type Size, type Spot } from "../../stage/picture.js";

/** A node, by its row and its place among all that the row could hold. */
export interface TreeNode {
  row: number;
  index: number;
}

export const isSame = (one: TreeNode, other?: TreeNode) =>
  one.row === other?.row && one.index === other.index;

export type Box = Size & Spot;

export interface Icicle {
  /** The sides of the window on the tree, and its top and bottom. */
  left: number;
  right: number;
  top: number;
  bottom: number;
  pitch: number;
  gap: number;
  /** How many rows from the top have nodes wide enough to draw one by one. */
  boxedRows: number;
  leafAt(x: number): number;
  xOf(leaf: number): number;
  /** The part of a node that is in the window, by its centre. Its width is negative if none is. */
  boxOf(node: TreeNode): Box;
  nodeAt(spot: Spot): TreeNode | undefined;
}

export const SMALLEST_TEXT = 9;
const NARROWEST_BOX = 2;
const TALLEST_ROW = 110;

/** `spans` gives the leaves under one node of each row. */
export function icicleOf(lens: Lens, spans: number[]): Icicle {
  // A small view has no numbers beside its rows, so the tree spreads into their margin.
  const left = isSmall(lens) ? 4 : MARGIN;
  const right = lens.width - left;
  const spread = (right - left) / (lens.width - 2 * MARGIN);
  const [origin, scale] = [left + (lens.left - MARGIN) * spread, lens.scale * spread];
  const top = isSmall(lens) ? 4 : Math.round(Math.min(44, 12 + lens.height / 20));
  const pitch = Math.min((lens.height - top - 4) / spans.length, TALLEST_ROW);
  const gap = pitch > 28 ? 2 : 1;
  const leafAt = (x: number) => Math.max(0, (x - origin) / scale);
  const widthOf = (row: number) => (spans[row] ?? 1) * scale;
  const edge = (row: number) => Math.round(top + row * pitch);
  return {
    left,
    right,
    top,
    bottom: edge(spans.length) - gap,
    pitch,
    gap,
    boxedRows: spans.filter((_, row) => widthOf(row) >= NARROWEST_BOX).length,
    leafAt,
    xOf: (leaf) => origin + leaf * scale,
    boxOf({ row, index }) {
      const start = origin + index * widthOf(row);
      const [from, to] = [Math.max(left, start), Math.min(right, start + widthOf(row))];
      const height = edge(row + 1) - edge(row) - gap;
      return { x: (from + to) / 2, y: edge(row) + height / 2, width: to - from, height };
    },
    nodeAt({ x, y }) {
      const row = Math.floor((y - top) / pitch);
      const span = spans[row];
      if (span && x >= left && x < right) return { row, index: Math.floor(leafAt(x) / span) };
    },
  };
}
