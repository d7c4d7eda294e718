// The search tree, in the terms of the kit's icicle: a node is a partial line-up.

import { type Scene, viewOf } from "../../kit/scene.js";
import type { LegendEntry, Picture } from "../../kit/stage/picture.js";
import type { TreeNode } from "../../kit/views/tree/icicle.js";
import { legendOf, spares } from "../../kit/views/tree/nodes.js";
import { treePicture } from "../../kit/views/tree/picture.js";
import type { Fate, SearchTree } from "../../kit/views/tree/search.js";
import type { Kind } from "../../lib/index.js";
import { castOf, factorial } from "./group.js";
import { lineOfKey, type Prefix, pathKey, peekOf, prefixOf } from "./peeks.js";
import { checkedOf, isWalk } from "./succession.js";
import { words } from "./words.js";

const VERDICTS: Partial<Record<Kind<"photo">, Fate>> = {
  Counted: "fruitful",
  Rejected: "barren",
  Cut: "cut",
  Doomed: "cut",
  Cornered: "cut",
  Recalled: "recalled",
};

/** The line that a run is in, and the branch that it has just come out of, if any. */
function placeOf({ state: { line }, step }: Scene<"photo">): { inside: string; left?: string } {
  switch (step?.kind) {
    case "Left":
      return { inside: line, left: line + step.person };
    case "Pivot":
      return { inside: line.slice(0, step.pivot), left: line.slice(0, step.pivot + 1) };
    case "Swapped":
      return { inside: line.slice(0, step.pivot + 1) };
    case "SwappedFirst":
      return { inside: line.slice(0, 1) };
    case "Exhausted":
    case "Finished":
      return { inside: "", left: line.slice(0, 1) };
    default:
      return { inside: line };
  }
}

/** The nodes from the top down to a line's own. */
function pathOf(cast: string, line: string): TreeNode[] {
  let [waiting, index] = [cast, 0];
  return [...line].map((person, row) => {
    index = index * waiting.length + waiting.indexOf(person);
    waiting = waiting.replace(person, "");
    return { row, index };
  });
}

function lineOf(cast: string, { row, index }: TreeNode): string {
  if (row < 0) return "";
  const choices = cast.length - row;
  const above = lineOf(cast, { row: row - 1, index: Math.floor(index / choices) });
  return above + [...cast].filter((person) => !above.includes(person))[index % choices];
}

export function searchTree(scene: Scene<"photo">, before = scene): SearchTree {
  const { input, state, step, work } = scene;
  // The top row has everyone, in the order that the strategy tries them.
  const cast = state.tree[0]?.map(({ person }) => person).join("") ?? castOf(input);
  const text = words().tree;
  const leaves = factorial(cast.length);
  const spans = [...cast].map((_, row) => factorial(cast.length - row - 1));
  const nodes = spans.reduce((sum, span) => sum + leaves / span, 0);
  const asked = new Map<string, Prefix | undefined>();
  const known = (node: TreeNode) => {
    const line = lineOf(cast, node);
    if (!asked.has(line)) asked.set(line, prefixOf(scene, line));
    return asked.get(line);
  };
  const nodeOf = (line?: string) => (line ? pathOf(cast, line).at(-1) : undefined);
  const { inside, left } = placeOf(scene);
  const path = pathOf(cast, inside);
  const verdict = step && VERDICTS[step.kind];

  const newest = nodeOf(left ?? inside);
  const isPast = verdict !== undefined || left !== undefined || step?.kind === "Stored";
  const frontier = newest ? (newest.index + Number(isPast)) * (spans[newest.row] ?? 1) : 0;

  return {
    leaves,
    spans,
    verdict,
    frontier: step?.kind === "Finished" ? leaves : frontier,
    path,
    landmarks: [...spans.map((_, index) => ({ row: 0, index })), ...path.slice(1)],
    before: pathOf(cast, placeOf(before).inside),
    caption: isWalk(scene) ? text.walked(checkedOf(scene), leaves) : text.built(work, nodes),
    shares: peekOf(scene),
    nameOf: (node) => lineOf(cast, node).slice(-1),
    waysOf: (node) => known(node)?.ways,
    find(key) {
      const line = lineOfKey(key);
      return line && prefixOf(scene, line) ? nodeOf(line) : undefined;
    },
    sourceOf(node) {
      const prefix = known(node);
      return prefix?.fate === "recalled" ? nodeOf(prefix.source) : undefined;
    },
    thingOf(pointed) {
      // What was never built stands for the node that spared it.
      const above = known(pointed)?.position ? [] : pathOf(cast, lineOf(cast, pointed));
      const node = above.find((node) => spares(known(node)?.fate)) ?? pointed;
      const [line, prefix] = [lineOf(cast, node), known(node)];
      const name = line.length < cast.length ? `${line}…` : line;
      const { fate, position, ways, source = "" } = prefix ?? {};
      const status = fate ?? (position === undefined ? "ahead" : "open");
      const spared = spans[node.row] ?? 1;
      const label = `${name}: ${text.node[status]({ ways, spared, source })}`;
      return {
        node,
        key: pathKey(line),
        label,
        position: position === undefined ? undefined : () => position,
      };
    },
  };
}

export function tree(scene: Scene<"photo">, before?: Scene<"photo">): Picture {
  const search = searchTree(scene, before);
  const { legend } = words().tree;
  const hasMemo = viewOf(scene, "memo") !== undefined;
  const cuts = !isWalk(scene);
  const fates: Fate[] = cuts ? ["fruitful", "barren", "cut"] : ["fruitful", "barren"];
  const spared: LegendEntry = {
    shape: "box",
    fill: "badSoft",
    stroke: "bad",
    dashed: true,
    text: `−n ${legend.spared}`,
  };
  return {
    ...treePicture(search),
    legend: [
      ...fates.map((fate) => legendOf(fate, legend[fate])),
      hasMemo
        ? legendOf("recalled", legend.recalled)
        : { shape: "box", fill: "accentSoft", stroke: "accent", text: legend.open },
      ...(cuts ? [spared] : []),
    ],
    describe() {
      const labels = search.landmarks.map((node) => search.thingOf(node).label);
      return `${[search.caption, ...labels].join(". ")}.`;
    },
  };
}
