import type { LessonWords, StepSentences } from "../../kit/lesson.js";
import type { Scene } from "../../kit/scene.js";
import { english as t } from "../../words/grammar.js";
import { place } from "../../words/places.js";
import {
  bracketed,
  gridOf,
  type Land,
  levelAt,
  regionName as R,
  riseBetween,
  spokenRows,
} from "./land.js";
import { groupCount, joinsCells, nodeName as N } from "./nodes.js";

const size = (input: Land) =>
  t`${gridOf(input).rows}×${gridOf(input).cols} land, height = ${input.height ?? 0}`;
const land = (input: Land) =>
  [size(input), ...spokenRows(input).map((cells, at) => `Row ${at + 1}: ${cells}`)].join("; ");

const parts = (run: Scene<"terrain">) =>
  joinsCells(run) ? t`${groupCount(run)} group(s)` : t`${run.state.regions} region(s)`;

const steps: StepSentences<"terrain"> = {
  Flooding: ({ height }) =>
    t`First find the regions: cells that reach each other by steps of at most ${height}, with no ladder.`,
  RegionStarted: ({ region, at }) =>
    `The cell at ${place(at)} is in no region yet, so it starts region ${R(region)} and enters the queue.`,
  Visited: ({ at, waiting }) =>
    t`Take ${place(at)} from the front of the queue and look at its neighbours. Still waiting: ${waiting}.`,
  Joined: ({ region, from, to, rise }, { input }) =>
    t`From ${levelAt(input, from)} to ${levelAt(input, to)} is a step of ${rise}, within ${input.height ?? 0}: ${place(to)} joins ${R(region)} and the queue.`,
  TooSteep: ({ from, to, rise }, { input }) =>
    rise === input.height
      ? t`The step to ${place(to)} is exactly ${rise}, which is free. This mistake tests with < and calls it too steep.`
      : t`From ${levelAt(input, from)} to ${levelAt(input, to)} is a step of ${rise}, more than ${input.height ?? 0}: ${place(to)} cannot be walked to from here.`,
  Bordering: ({ regions }) =>
    t`The land has ${regions} region(s). Ladders only matter where two regions touch, so list those places.`,
  EdgeFound: ({ edge, a, b }) =>
    t`${R(a)} touches ${R(b)} at ${place(edge.from)}. A ladder there would cost ${edge.cost}, so that is an edge.`,
  Sorted: ({ edges, needed }) =>
    t`Sort the ${edges} edge(s), cheapest first. Joining every region takes ${needed} ladder(s).`,
  Considered: ({ edge, a, b }, run) =>
    t`The cheapest edge left costs ${edge.cost} and lies between ${N(run, a)} and ${N(run, b)}. Are they connected already?`,
  RootFound: ({ region, root, hops }, run) =>
    hops === 0
      ? `Find ${N(run, region)}: it has no parent, so it is the root of its group.`
      : t`Find ${N(run, region)}: climbing ${hops} parent(s) leads to ${N(run, root)}, the root of its group.`,
  Compressed: ({ root, moved }, run) =>
    t`Point ${joinsCells(run) ? t`${moved} cell(s)` : t`${moved} region(s)`} on that climb straight at ${N(run, root)}, so that the next find is shorter.`,
  LadderAccepted: ({ edge, a, b, kept, merged, total }, run) =>
    t`${N(run, a)} and ${N(run, b)} are in different groups, so take the ladder for ${edge.cost}. Root ${N(run, merged)} goes under ${N(run, kept)}; the total is ${total}.`,
  LadderRejected: ({ edge, a, b, root }, run) =>
    t`${N(run, a)} and ${N(run, b)} both lead to root ${N(run, root)}, so they are connected already. Spending ${edge.cost} would only close a loop.`,
  LadderSkipped: ({ edge, a, b }) =>
    t`${R(a)} and ${R(b)} each have some ladder, so this mistake skips the one for ${edge.cost} without asking whether they are connected.`,
  Seeded: ({ at }) =>
    `Start from ${place(at)}, and always grow the visited land by its cheapest step out.`,
  Offered: ({ edge }) =>
    edge.cost
      ? t`The step to ${place(edge.to)} needs a ladder, so it goes on the heap at cost ${edge.cost}.`
      : `The step to ${place(edge.to)} is free, so it goes on the heap at cost 0.`,
  Walked: ({ edge }) => `The cheapest step on the heap is free: walk to ${place(edge.to)}.`,
  Stale: ({ edge }) =>
    `The cheapest step leads to ${place(edge.to)}, which was reached another way. Drop it.`,
  Climbed: ({ edge, total }) =>
    t`No free step is left, so take the cheapest ladder out: ${edge.cost}, to ${place(edge.to)}. The total is ${total}.`,
  Needless: ({ edge }) =>
    t`The ladder for ${edge.cost} leads to ${place(edge.to)}, which is visited already. Drop it.`,
  Connected: ({ total, ladders, groups }) =>
    groups > 1
      ? t`The edges have run out at a total of ${total}, but ${groups} groups are still apart: some cells cannot be reached.`
      : t`Every cell can be reached, with ${ladders} ladder(s) and a total cost of ${total}.`,
  Listing: ({ cells }) =>
    t`Do not look for regions: make each cell a node, ${cells} in all, and list an edge for every two neighbours.`,
  EdgeListed: ({ edge: { from, to, cost } }, { input }) =>
    cost
      ? t`From ${levelAt(input, from)} to ${levelAt(input, to)} is a step of ${cost}, more than ${input.height ?? 0}, so the edge between ${bracketed(from)} and ${bracketed(to)} needs a ladder and costs ${cost}.`
      : t`From ${levelAt(input, from)} to ${levelAt(input, to)} is a step of ${riseBetween(input, from, to)}, within ${input.height ?? 0}, so the edge between ${bracketed(from)} and ${bracketed(to)} is free and costs 0.`,
  AllSorted: ({ edges, free }) =>
    t`Sort the ${edges} edge(s), cheapest first${free > 0 ? t`, which puts ${free} free edge(s) in front` : ""}. Each cell starts in a group of its own.`,
  FreeTaken: ({ a, b, kept, merged }, run) =>
    `${N(run, a)} and ${N(run, b)} are in different groups, so take the free edge. Root ${N(run, merged)} goes under ${N(run, kept)}, at no cost.`,
  FreeSkipped: ({ a, b, root }, run) =>
    `${N(run, a)} and ${N(run, b)} both lead to root ${N(run, root)}, so they are connected already. Even a free edge is skipped if it would only close a loop.`,
  RegionsFormed: ({ regions }) =>
    t`No edge of cost 0 is left, so the ${regions} groups are exactly the regions, with no search for them. Joining them takes ${regions - 1} ladder(s).`,
};

const PHASES: Record<string, string> = {
  Flooding: "Regions",
  Bordering: "Edges",
  Sorted: "Ladders",
  Seeded: "Grow",
  Listing: "Edges",
  AllSorted: "Free edges",
  RegionsFormed: "Ladders",
};

const lesson = {
  problem:
    "A step within the height limit is free; a larger one needs a ladder that costs the difference. Reach every cell most cheaply.",
  unit: "Looks at an edge",
  sizeUnit: "cells a side",
  skip: "Skip this region or phase",
  size,
  start: "Where should the ladders go? Press play, or go one step at a time.",
  steps,
  status: (run) =>
    t`Cost so far: ${run.state.total} · ${run.state.ladders} ladder(s) · ${parts(run)} · height = ${run.input.height ?? 0}`,
  describe: (run) =>
    `${joinsCells(run) ? parts(run) : t`${run.state.reached} cell(s) reached`}; ${land(run.input)}`,
  phase: (step) => PHASES[step.kind] ?? "",
  code: {
    Flooding: "for each cell that has no region:",
    RegionStarted: "start a region; queue the cell",
    Visited: "while the queue has a cell, for each new neighbour:",
    Joined: "if difference ≤ height: add it and queue it",
    Joined_strict: "if difference < height: add it and queue it ✕",
    TooSteep: "otherwise leave it",
    Bordering: "for each two neighbours:",
    EdgeFound: "if their regions differ: add an edge",
    Sorted: "sort the edges by cost",
    Considered: "for each edge, until regions − 1 ladders:",
    RootFound: "find the root of each end",
    Compressed: "point the path straight at its root",
    LadderRejected: "if the roots are the same: skip it",
    LadderAccepted: "otherwise unite them; total += cost",
    LadderSkipped: "if both regions have a ladder: skip it ✕",
    LadderAccepted_touch: "otherwise total += cost",
    Connected: "return total",
    Seeded: "visit a corner",
    growing: "while some cell is unvisited:",
    Offered: "push the newest cell's steps; a free one costs 0",
    pop: "pop the cheapest step:",
    Stale: "free, to a visited cell: drop it",
    Walked: "free, to a new cell: visit it",
    Needless: "a ladder to a visited cell: drop it",
    Climbed: "a ladder to a new cell: visit it; total += cost",
    Listing: "for each two neighbouring cells:",
    EdgeListed: "add an edge; a free step costs 0",
    AllSorted: "sort all the edges by cost",
    Considered_cells: "for each edge, until one group is left:",
    RegionsFormed: "(past the zeros, the groups are the regions)",
    FreeSkipped: "cost 0, same root: skip it",
    FreeTaken: "cost 0, two roots: unite them",
    LadderRejected_cells: "a ladder, same root: skip it",
    LadderAccepted_cells: "a ladder, two roots: unite them; total += cost",
  },
  counters: {
    Visited: "Cells dequeued",
    RootFound: "Finds",
    LadderRejected: "Rejected",
    Offered: "Heap pushes",
    Needless: "Ladders dropped",
    FreeSkipped: "Free edges skipped",
  },
  strategies: {
    kruskal: {
      name: "Kruskal",
      note: "Sort the edges between regions, and join groups with union-find.",
      complexity: "O(N log N), N cells",
    },
    prim: {
      name: "Prim",
      note: "Grow one visited set, with a priority queue of the steps out.",
      won: (): string =>
        "It passes over the land once, and Kruskal twice. It need not be faster: every push and pop also sifts a heap.",
      complexity: "O(N log N), N cells",
    },
    cells: {
      name: "Kruskal on cells",
      note: "No search for regions: sort every edge between two cells, with free steps at cost 0.",
      won: ({ state, tally }): string =>
        t`It lists and sorts each edge once, and then looks at ${tally.Considered} of the ${state.listed} again. It need not be faster: it sorts every edge, free or not, and its ${tally.RootFound} finds are not counted.`,
      lost: ({ state, tally }): string =>
        t`Kruskal on cells lists and sorts all ${state.listed} edge(s) before it joins anything, and then looks at ${tally.Considered} of them again.`,
      complexity: "O(N log N), N cells",
    },
    "both-touched": {
      name: "both touched",
      note: "Two regions can each have a ladder and still not be connected to each other. This mistake skips the ladder between them; union-find would not.",
    },
    "strict-height": {
      name: "< for ≤",
      note: "A difference equal to height is free. This mistake tests with <, splits a region there and pays for a ladder.",
    },
  },
  stages: { land: "Land", graph: "Graph", forest: "Union-find", heap: "Priority queue" },
  views: {
    regions: (): string => "Regions",
    queue: (): string => "Queue, front first",
    found: ({ total }) => t`Edges found: ${total}`,
    sorted: ({ total }) => t`Sorted edges: ${total}`,
    graph: (_, run): string => (joinsCells(run) ? "Cell graph" : "Region graph"),
    forest: (): string => "Union-find forest",
    heap: ({ total }) => t`Priority queue: a min-heap of ${total} step(s)`,
  },
  items: {
    queue: ({ name, value = 0 }) => t`${name} · layer ${value}`,
  },
  examples: {
    tour: { name: "A hillside", note: "Some cheap ladders would only close a loop." },
    flat: { name: "One region", note: "No ladder is needed, so the answer is 0." },
    equal: { name: "Exactly height", note: "A difference equal to height is free." },
    "two-groups": {
      name: "Two groups",
      note: "Every region has a ladder before the halves are joined.",
    },
    ties: {
      name: "All ties",
      note: "Every ladder costs the same: many best choices, one best total.",
    },
    below: { name: "Below zero", note: "A rectangle with negative cells and height 0." },
    largest: {
      name: "Full size, 300×300",
      note: "The largest land that the judge sends. Zoom in to see the numbers.",
    },
    noise: {
      name: "Noise, 300×300",
      note: "Nearly every cell is a region: the most edges to sort.",
    },
  },
  generators: { hills: "Hills", terraces: "Terraces", noise: "Noise" },
  repair: "Type the height",
  opensAs: {
    label: "Open as a graph",
    nothing: "This land is a single region, so its graph has no edge to choose.",
  },
} satisfies LessonWords<"terrain">;

const legend = {
  region: "a region",
  group: "cells joined so far",
  unvisited: "not visited; darker is lower",
  alone: "still alone; darker is lower",
  free: "free edges taken",
  shade: "darker is lower",
  waiting: "in the queue",
  layers: "corner number: layer",
  bands: "bands: layers of the search",
  listed: "edges listed",
  ladder: "a ladder",
  denseLadders: "ladders; darker is dearer",
  tree: "the spanning tree",
};

export const en = { ...lesson, land, legend };
