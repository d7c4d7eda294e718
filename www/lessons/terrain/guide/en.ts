import { type Pages, point } from "../../../kit/guide.js";
import { english as t } from "../../../words/grammar.js";
import { gridOf } from "../land.js";
import { RIVAL } from "./exchange.js";
import type { ChapterId } from "./index.js";
import { cells, edge, joining, region } from "./names.js";

export const en: Pages<"terrain", ChapterId> = {
  problem: {
    title: "The problem",
    text: ({ input, at }) => [
      t`Each number is the height of a cell. A step to a side neighbour is free when the difference is at most ${input.height ?? 0}. A larger one, as from ${point("10 to 20", "4,3", "4,4")}, needs a ladder, which costs the whole difference and then stays.`,
      t`What is the least that makes every cell reachable? Here ${at(1).state.ladders} ladders do it, for ${at(1).state.total}.`,
    ],
    task: "Step back to take the ladders away, and see what is cut off.",
  },
  try: {
    title: "Try it yourself",
    text: ({ of }) => [
      t`The outlines show ${of("kruskal").tally.RegionStarted} regions, inside which walking is free. Join them all as cheaply as you can. When you are done, your cost is compared with the best.`,
    ],
    task: "Pick the line between two cells to place a ladder.",
  },
  regions: {
    title: "Breadth-first search (BFS)",
    text: ({ input, at, step }) => [
      `Cells that reach each other for free behave as one place: a region. To find one, put ${cells("a cell that has no region", [step(0, "RegionStarted").at])} into a queue.`,
      `Take the cell at the front of the queue, and add ${cells("its free neighbours", at(1).state.queue)} at the back. They are one step from the start, so they are layer 1.`,
      `First in, first out: a whole layer leaves before the next. ${cells("Layer 2", at(2).state.queue.slice(0, -1))} is at the front now, and ${cells("layer 3", [step(2, "Joined").to])} has begun to line up behind it.`,
      t`When the queue is empty, the region is whole. Start again from the next cell that has none, and ${gridOf(input).rows * gridOf(input).cols} cells become ${at(3).state.regions} regions.`,
    ],
  },
  edges: {
    title: "Kruskal: cheapest first",
    text: ({ at, step }) => [
      `Inside ${region(2)}, or any other region, walking is free. So its shape no longer matters, only which regions it touches.`,
      "So shrink each region into a node, and the land becomes a graph.",
      t`Each place where two regions touch is an edge, and costs its ladder. Of the ${at(2).state.listed}, the picture keeps the cheapest for each two regions. The cheapest way to join all nodes is a minimum spanning tree (MST).`,
      t`Kruskal's algorithm goes through the edges from the cheapest, and takes each one that joins two separate groups. ${joining(step(3, "LadderAccepted"))} is the third.`,
      t`${joining(step(4, "LadderRejected"))} is rejected: its ends are joined already, by way of ${region(0)}. It would close a loop, or cycle, and reach nothing new.`,
    ],
    task: "Step forward, and guess each time whether the next edge is taken.",
  },
  right: {
    title: "Why it is right: the cut",
    text: ({ step }) => {
      const taken = step(0, "LadderAccepted");
      const dearer = edge("R4–R5", RIVAL.dearer);
      return [
        t`Why is ${joining(taken)} safe? Fence off ${point("the group at one end", "R2", "R4")}: that is a cut. Some ladder must cross the fence, and none costs less than ${taken.edge.cost}, or it would have come up earlier.`,
        `Suppose that someone's answer crosses the fence by ${dearer}, and does without ${joining(taken)}.`,
        `Add ${joining(taken)}, and a loop forms that crosses the fence twice. Take ${dearer} away: all is still joined, and it costs no more. So the cheapest edge across a cut is always safe.`,
      ];
    },
    task: "Step on, and find the cut for each ladder that is taken.",
  },
  "union-find": {
    title: "Union-find: joined already?",
    text: ({ step }) => {
      const [asked, found] = [step(0, "Considered"), step(1, "RootFound")];
      const { kept, merged } = step(2, "LadderAccepted");
      return [
        `Are ${region(asked.a)} and ${region(asked.b)} joined already? Union-find, or disjoint sets, answers with no search. Each group is a tree, each region points at its parent, and the array parent[] is all there is to store.`,
        `Find climbs the arrows to the root, which stands for the group: ${region(found.region)} leads to ${region(found.root)}, and ${region(asked.a)} to ${region(kept)}. The same root would mean a loop. These differ.`,
        `Union changes one pointer: ${region(merged)}, the root of the smaller tree, goes under ${region(kept)}. Moving the smaller one keeps the trees low.`,
      ];
    },
  },
  compression: {
    title: "Path compression",
    text: ({ step }) => {
      const [found, { moved }] = [step(0, "RootFound"), step(1, "Compressed")];
      return [
        t`When trees of equal size keep meeting, one grows tall. A find from ${region(found.region)} has to climb ${found.hops} arrows to ${region(found.root)}.`,
        t`Now that the root is known, point everything on the way straight at it. Here ${moved} pointers swing to ${region(found.root)}, and the next find from ${region(found.region)} climbs one arrow.`,
      ];
    },
    task: "Step back and forward, and watch parent[] change.",
  },
  waste: {
    title: "What Kruskal's run costs",
    text: ({ at }) => [
      t`The ${at().state.ladders} ladders and the free steps together span the land. For them Kruskal passed over it twice, once for regions and once for edges, and sorted ${at().state.listed} edges, of which ${at().tally.Considered} came up. That is ${at().work} looks at an edge.`,
    ],
    task: "Look at the scrubber: most of the run is over before the first ladder.",
  },
  queue: {
    title: "Another way: Prim and a priority queue",
    text: ({ step }) => {
      const [pushed, popped] = [step(2, "Offered").edge, step(3, "Climbed").edge];
      return [
        `Prim's algorithm uses the same safe rule on a single cut: the visited land against the rest. It has just reached ${cells("this cell", [step(0, "Walked").edge.to])}, and always takes the cheapest step out. A free step costs 0.`,
        "The steps out wait in a priority queue. It is a min-heap: a tree, kept in an array, in which no child is smaller than its parent. So the cheapest is always on top.",
        t`A push puts ${edge(`the new ${pushed.cost}`, pushed.id)} at the end of the array. It swaps with its parent for as long as it is smaller: it sifts up, here all the way.`,
        t`A pop takes ${edge(`the ${popped.cost} on top`, popped.id)}. The last entry fills the hole and sifts down, swapping with its smaller child. Either way there is at most one swap a level: O(log n).`,
      ];
    },
  },
  prim: {
    title: "Race: Kruskal and Prim",
    text: ({ of }) => [
      "Kruskal grows many groups and joins them. Prim grows one. Both sides will look at edges at the same pace: will they place the same ladders?",
      t`Both reach ${of("prim").answer ?? 0}, since both only ever take the cheapest edge across a cut. Neither improves on the other: write the one that you know better.`,
    ],
  },
  limits: {
    title: "At the judge's limits",
    text: ({ input, of }) => [
      t`This land has N = ${gridOf(input).rows * gridOf(input).cols} cells, and so fewer than 2N edges. Sorting them, or keeping them in a heap, makes both algorithms O(N log N).`,
      t`Kruskal takes ${of("kruskal").work} looks at an edge, and Prim ${of("prim").work}. Both are fast enough. A recursive flood this large can overflow the stack, so use a queue.`,
    ],
    task: "Zoom in anywhere.",
  },
  ties: {
    title: "Question: ties",
    text: ({ at }) => [
      t`All ${at().state.listed} edges here cost the same, and Kruskal took ${at().state.ladders} of them.`,
    ],
    question: {
      ask: "What could change if it met the ties in another order?",
      options: [
        [
          "The ladders, but not the total",
          "Each tie is a cheapest ladder across its cut, so any of them is safe.",
        ],
        ["The total", "Is a ladder that ties for cheapest across a cut any less safe?"],
        [
          "The number of ladders",
          "Every ladder taken leaves one group fewer, so it is always regions − 1.",
        ],
      ],
    },
  },
  touched: {
    title: "Question: a common mistake",
    text: ({ of }) => [
      t`This solution has no union-find: it skips an edge when both regions already have a ladder. It passes the judge's examples, but here it answers ${of("both-touched").answer ?? 0} in place of ${of("kruskal").answer ?? 0}.`,
    ],
    question: {
      ask: "Why is its answer too small?",
      options: [
        [
          "Two regions can have ladders and still be apart",
          "The halves are each joined, but never to each other. Only comparing roots tells.",
        ],
        ["It sorts the edges wrongly", "Step back: the edges do come up from the cheapest."],
        ["It counts a free step as a ladder", "That would make the answer larger."],
      ],
    },
  },
};
