// The links that the page is timed on.
import { deflateSync, inflateSync } from "node:zlib";
import { apartPhoto, nestedTiles, noisyTerrain } from "../tests/shared/workloads.mjs";
import { meshGraph, spanningTiles, toothlessPhoto } from "./inputs.mjs";

/** A link that holds its whole input, compressed as the page does it.
 * @param {string} lesson @param {object} input */
const holding = (lesson, input) =>
  `${lesson}?z=${deflateSync(JSON.stringify(input)).toString("base64url")}`;

/** Inputs of the judge's largest size, or of ours where there is no judge. */
export const LARGEST = {
  tiles: {
    "100×100 nested": holding("tiles", nestedTiles()),
    "100×100 with the longest paths": holding("tiles", spanningTiles(100)),
  },
  terrain: {
    "300×300 hills, by seed": "terrain?gen=hills.300.1",
    "300×300 terraces, by seed": "terrain?gen=terraces.300.1",
    "300×300 noise, all in the link": holding("terrain", noisyTerrain()),
  },
  photo: {
    "8 people apart": holding("photo", apartPhoto()),
    "100 conditions": holding("photo", toothlessPhoto()),
  },
  graph: {
    "10,000 nodes and 100,000 edges, by seed": "graph?gen=random.10000.1",
    "10,000 nodes in a tall tree, by seed": "graph?gen=chain.10000.1",
    "80 nodes, the most that are shown whole": holding("graph", meshGraph(80, 10)),
  },
};

/** Each view that can take the stage, and the strategies that have it if not all do.
 * @type {Record<keyof typeof LARGEST, Record<string, string[] | undefined>>} */
export const VIEWS = {
  tiles: { board: undefined, heap: ["heap"], waits: ["indexed"] },
  terrain: {
    land: undefined,
    graph: ["kruskal", "cells"],
    forest: ["kruskal", "cells"],
    heap: ["prim"],
  },
  photo: { row: undefined, tree: undefined, memo: ["memo"] },
  graph: { graph: undefined, forest: ["kruskal", "plain-union"], heap: ["prim"] },
};

/** The first input that a lesson's links hold whole.
 * @param {keyof typeof LARGEST} lesson */
export function heldInput(lesson) {
  const [packed] = Object.values(LARGEST[lesson]).flatMap((link) => link.split("?z=").slice(1));
  if (!packed) throw new Error(`No link of ${lesson} holds its whole input.`);
  return JSON.parse(String(inflateSync(Buffer.from(packed, "base64url"))));
}

export const HUGE = ["terrain?gen=noise.1000.1", "terrain?gen=hills.1000.1"];
