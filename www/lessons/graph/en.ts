import type { LessonWords, StepSentences } from "../../kit/lesson.js";
import { english as t } from "../../words/grammar.js";
import { first, isLoop, nameOf, size } from "./names.js";

const steps: StepSentences<"graph"> = {
  Sorted: ({ edges, nodes }) =>
    t`Sort the ${edges} edge(s), cheapest first. The ${nodes} node(s) start in groups of one.`,
  Considered: ({ link }, scene) =>
    t`The cheapest edge left is ${nameOf(link, scene)}, of weight ${link.weight}. Are its ends connected already?`,
  RootFound: ({ node, root, hops }, { peek }) =>
    hops === 0
      ? `Find ${peek(node)}: it has no parent, so it is the root of its group.`
      : t`Find ${peek(node)}: climbing ${hops} parent(s) leads to ${peek(root)}, the root of its group.`,
  Compressed: ({ node, root, moved }, { peek }) =>
    t`Point ${moved} node(s) on that climb straight at ${peek(root)}. Now ${peek(node)} is one parent from its root.`,
  Accepted: ({ link, kept, merged, total }, scene) =>
    t`The roots differ, and no edge out of ${scene.peek(merged)}'s group is cheaper: take ${nameOf(link, scene)}. Root ${scene.peek(merged)} goes under ${scene.peek(kept)}; the total is ${total}.`,
  Rejected: ({ link, root }, scene) =>
    isLoop(link)
      ? `${nameOf(link, scene)} leads from a node to itself, so it joins nothing.`
      : `Both ends of ${nameOf(link, scene)} lead to root ${scene.peek(root)}, so they are connected already. The edge would only close a loop.`,
  Seeded: ({ node, nth }, { peek }) =>
    nth === 1
      ? `Start from ${peek(node)}, and always grow the visited nodes by their cheapest edge out.`
      : t`The heap is empty but ${peek(node)} is unvisited, so the graph is not connected. Tree ${nth} starts there.`,
  Offered: ({ link, to }, scene) =>
    t`${scene.peek(to)} is unvisited, so ${nameOf(link, scene)} goes on the heap with weight ${link.weight}.`,
  Grown: ({ link, to, total }, scene) =>
    t`No edge out of the visited nodes is cheaper than ${nameOf(link, scene)}: take it, and visit ${scene.peek(to)}. The total is ${total}.`,
  Dropped: ({ link, to }, scene) =>
    `${nameOf(link, scene)} is the cheapest on the heap, but ${scene.peek(to)} has been reached another way. The edge would only close a loop.`,
  Spanned: ({ total, edges, trees }) =>
    trees > 1
      ? t`The graph is not connected: it has ${trees} parts, and each gets a tree. This minimum spanning forest has ${edges} edge(s) and weighs ${total}.`
      : trees === 1
        ? t`Every node is connected. This minimum spanning tree has ${edges} edge(s) and weighs ${total}.`
        : "The graph is empty, so the answer is 0.",
};

const lesson = {
  problem:
    "Choose edges that connect the nodes with the least total weight. Write an edge as A B 4, one to a line. Drag the nodes to match your figure.",
  unit: "Edges and pointers used",
  sizeUnit: "nodes",
  skip: "Skip to the next edge that is taken",
  size: (input) =>
    t`${size(input)} node(s), ${input.edges.length} edge(s)` +
    first(input, (name, weight) => t`, the first being ${name} of weight ${weight}`),
  start: "Which edges connect the nodes most cheaply? Press play, or go one step at a time.",
  steps,
  status: ({ state: { total, taken, longest } }) =>
    t`Total: ${total} · ${taken} edge(s) taken` + (longest ? t` · longest climb: ${longest}` : ""),
  describe: ({ state, input }) =>
    t`${state.nodes} node(s) and ${input.edges.length} edge(s), with ${state.taken} taken.`,
  phase: ({ kind }): string => (kind === "Sorted" ? "Sorted edges" : ""),
  code: {
    Sorted: "sort the edges by weight",
    Considered: "for each edge, until one group is left:",
    RootFound: "find the root of each end",
    Compressed: "point the path straight at its root",
    Rejected: "if the roots are the same: skip it",
    Accepted: "otherwise take it; smaller tree under larger",
    Accepted_plain: "otherwise take it; first root under second",
    growing: "while some node is unvisited:",
    Offered: "push the newest node's edges to unvisited ones",
    Seeded: "if the heap is empty: visit an unvisited node",
    pop: "otherwise pop the cheapest edge:",
    Dropped: "to a visited node: drop it",
    Grown: "to a new node: take it, and visit the node",
    Spanned: "return the weight of the edges taken",
  },
  counters: { Offered: "Heap pushes", RootFound: "Finds", Compressed: "Paths compressed" },
  strategies: {
    kruskal: {
      name: "Kruskal",
      note: "Union by size and path compression keep the trees low.",
      complexity: "O(E log E), E edges",
    },
    "plain-union": {
      name: "Plain union",
      note: "Kruskal with neither union by size nor path compression.",
      won: ({ state }): string =>
        t`No find here climbed more than ${state.longest} parent(s), so there was little to save. Try the example “A tall tree”.`,
      lost: ({ state }): string =>
        t`Nothing keeps the plain trees low: one find climbed ${state.longest} parent(s), and no find shortens the way for the next.`,
      complexity: "O(E·V), E edges and V nodes",
    },
    prim: {
      name: "Prim",
      note: "Grow one visited set, with a priority queue of the edges out.",
      won: (): string =>
        "It follows no pointers to a root. It need not be faster: neither its sifting nor Kruskal's sort is counted.",
      lost: (): string =>
        "Prim meets an edge at each visited end and again at the top of the heap. Neither its sifting nor Kruskal's sort is counted.",
      complexity: "O(E log E), E edges",
    },
  },
  stages: { graph: "Graph", forest: "Union-find", heap: "Priority queue" },
  views: {
    graph: (): string => "Nodes and edges",
    sorted: ({ total }) => (total ? t`Sorted edges: ${total}` : "Sorted edges"),
    forest: (): string => "Union-find forest",
    heap: ({ total }) => t`Priority queue: a min-heap of ${total} edge(s)`,
    next: (): string => "Next out of the heap",
  },
  examples: {
    tour: { name: "Seven nodes", note: "Some cheap edges would only close a loop." },
    tall: {
      name: "A tall tree",
      note: "Plain union builds one chain, and climbs it again and again. Race it against Kruskal.",
    },
    compression: {
      name: "Path compression",
      note: "Equal groups merge until H is three parents from its root. One find flattens that path.",
    },
    ties: {
      name: "All ties",
      note: "Every edge weighs the same: many best trees, one best total.",
    },
    parallel: {
      name: "Parallel edges",
      note: "Of three edges between A and B only the cheapest can be taken, and B–B never is.",
    },
    apart: {
      name: "Not connected",
      note: "Three parts, so the answer is a forest of three trees.",
    },
    towns: { name: "Named nodes", note: "A name can be any word. These weights are made up." },
    largest: {
      name: "10,000 nodes",
      note: "The largest graph, with 100,000 edges. The picture shows the part in play.",
    },
  },
  generators: { map: "Road map", random: "Random", chain: "Tall tree" },
} satisfies LessonWords<"graph">;

export const en = {
  ...lesson,
  empty: "The graph has no edges.",
  part: (nodes: number, allNodes: number, edges: number, allEdges: number) =>
    t`In play: ${nodes} of ${allNodes} node(s), ${edges} of ${allEdges} edges`,
};
