// The nodes that a strategy joins: regions, or the cells themselves.

import { type Scene, viewOf } from "../../kit/scene.js";
import { bracketed, gridOf, pointOf, regionName } from "./land.js";

type Run = Scene<"terrain">;

/** A forest with no numbered regions beneath it is one of cells. */
export const joinsCells = (run: Run): boolean =>
  Boolean(viewOf(run, "forest") && !viewOf(run, "regions"));

/** What a sentence calls the node with this number. */
export const nodeName = (run: Run, node: number): string =>
  joinsCells(run) ? bracketed(pointOf(run.input, node)) : regionName(node);

export const cellCount = ({ input }: Pick<Run, "input">): number =>
  gridOf(input).rows * gridOf(input).cols;

/** How many groups of cells are left: each edge that is taken makes one fewer. */
export const groupCount = (run: Run): number =>
  cellCount(run) - run.tally.FreeTaken - run.state.ladders;
