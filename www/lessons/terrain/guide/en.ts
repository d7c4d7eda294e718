import type { Pages } from "../../../kit/guide.js";
import { english as t } from "../../../words/grammar.js";
import { gridOf } from "../land.js";
import type { ChapterId } from "./index.js";

export const en: Pages<"terrain", ChapterId> = {
  problem: {
    title: "The problem",
    page: ({ input, at }) => ({
      text: [
        t`Each number is the height of a cell. You may step to a side neighbour for free when the difference is at most ${input.height ?? 0}. A larger step needs a ladder, which costs the whole difference and then stays.`,
        t`What is the least that makes every cell reachable? Here ${at.state.ladders} ladders do it, for ${at.state.total}.`,
      ],
      task: "Step back to take the ladders away, and see what is cut off.",
    }),
  },
  try: {
    title: "Try it yourself",
    page: ({ of }) => ({
      text: [
        t`The outlines show ${of("kruskal").tally.RegionStarted} regions, inside which walking is free. Join them all as cheaply as you can.`,
        "When you are done, your cost is compared with the best.",
      ],
      task: "Pick the line between two cells to place a ladder.",
    }),
  },
  regions: {
    title: "The plain solution: regions",
    page: ({ input, of }) => ({
      text: [
        "Cells that reach each other for free behave as one place. Breadth-first search finds them: start at a cell with no region, and keep taking a cell from the queue and adding its free neighbours.",
        t`That turns ${gridOf(input).rows * gridOf(input).cols} cells into ${of("kruskal").tally.RegionStarted} regions.`,
      ],
      task: "Press play and watch the queue. Dashed cells are waiting in it.",
    }),
  },
  edges: {
    title: "The plain solution: cheapest first",
    page: ({ at }) => ({
      text: [
        t`Wherever two regions touch, a ladder could stand: ${at.state.listed} edges in a graph of ${at.state.regions} nodes. Joining all nodes at the least cost is finding a minimum spanning tree.`,
        t`Kruskal's algorithm goes through the edges from the cheapest, and takes each one that joins two separate groups. It stops at ${at.state.regions - 1} ladders.`,
      ],
      task: "Step forward, and guess each time whether the next edge is taken.",
    }),
  },
  right: {
    title: "Why it is right",
    page: ({ at: { step } }) => ({
      text: [
        t`Think of one group that this ladder joins, and everything else. Some ladder must cross that cut, and none that does is cheaper than ${step && "edge" in step ? step.edge.cost : 0}, or it would have come up earlier.`,
        "Suppose that a best answer crossed the cut elsewhere. Add our ladder, and a loop forms that crosses the cut twice. Take the other crossing away: all is still joined, and it costs no more. The cheapest ladder across a cut is always safe.",
      ],
      task: "Step on, and find the cut for each ladder that is taken.",
    }),
  },
  "union-find": {
    title: "Are they connected already?",
    page: ({ of }) => ({
      text: [
        "Union-find answers that without a search. Each region points at a parent, and a group is known by its root. The same root means a loop; different roots are united by putting the smaller tree under the larger.",
        t`Each find also points the regions that it passes straight at the root, so the trees stay flat. This run makes ${of("kruskal").tally.RootFound} finds and rejects ${of("kruskal").tally.LadderRejected} edge(s).`,
      ],
      task: "Step back three times, then forwards, and follow the two finds in the forest.",
    }),
  },
  waste: {
    title: "Where it wastes work",
    page: ({ at }) => ({
      text: [
        t`Kruskal passes over the land twice, once for regions and once for edges. Then it sorts all ${at.state.listed} edges, though only ${at.tally.Considered} ever come up and ${at.state.ladders} are used.`,
        t`In all it examines an edge ${at.work} times.`,
      ],
      task: "Look at the scrubber: most of the run is over before the first ladder.",
    }),
  },
  prim: {
    title: "One pass: Prim",
    page: ({ of }) => ({
      text: [
        "Prim's algorithm uses the same safe rule on a single cut: visited land against the rest. A min-heap holds the steps across it, and a free step simply costs 0, so there are no regions to number and no list to sort.",
        t`It reaches the same ${of("prim").answer ?? 0} and examines ${of("prim").work} edges against ${of("kruskal").work}.`,
      ],
      task: "Press play. Both sides examine edges at the same pace.",
    }),
  },
  limits: {
    title: "At the judge's limits",
    page: ({ input, of }) => ({
      text: [
        t`This land has N = ${gridOf(input).rows * gridOf(input).cols} cells, and so fewer than 2N edges. Sorting them, or keeping them in a heap, makes both algorithms O(N log N).`,
        t`Kruskal examines ${of("kruskal").work} edges and Prim ${of("prim").work}, though Prim pays for a heap at each step. Both are fast enough; a recursive flood this large can overflow the stack.`,
      ],
      task: "Press play, and zoom in anywhere.",
    }),
  },
  ties: {
    title: "Question: ties",
    page: ({ at }) => ({
      text: [
        t`All ${at.state.listed} edges here cost the same, and Kruskal took ${at.state.ladders} of them.`,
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
    }),
  },
  touched: {
    title: "Question: a common mistake",
    page: ({ of }) => ({
      text: [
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
    }),
  },
};
