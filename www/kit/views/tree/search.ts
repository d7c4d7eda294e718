// What a lesson tells the drawer of its search tree.

import type { Thing } from "../../stage/picture.js";
import type { TreeNode } from "./icicle.js";

/** How a finished node ended, in the order of `shares`. */
export const FATES = ["fruitful", "barren", "cut", "recalled"] as const;
export type Fate = (typeof FATES)[number];

/** A tree in which all the nodes of a row have as many children. */
export interface SearchTree {
  /** The leaves of the full tree, and those under one node of each row. */
  leaves: number;
  spans: number[];
  /** For `count` columns of `stride` leaves, each of `rows` and each fate: the share it covers. */
  shares(columns: { first: number; stride: number; count: number; rows: number }): Float32Array;
  nameOf(node: TreeNode): string;
  /** How many solutions lie under a finished node. */
  waysOf(node: TreeNode): number | undefined;
  /** What pointing at a node means. It may be about another, such as the cut above it. */
  thingOf(node: TreeNode): Pick<Thing, "key" | "label" | "position"> & { node: TreeNode };
  /** The node that a key stands for. */
  find(key: string): TreeNode | undefined;
  /** The node whose result a recalled one took. */
  sourceOf(node: TreeNode): TreeNode | undefined;
  /** The nodes that the search is in, from the top, and the same before the last move. */
  path: TreeNode[];
  before: TreeNode[];
  /** The nodes that the keyboard visits. */
  landmarks: TreeNode[];
  /** How the last of the path has just ended. */
  verdict?: Fate;
  /** The leaf that the search has got to. */
  frontier: number;
  caption: string;
}
