import { type Pages, times } from "../../../kit/guide.js";
import { english as t } from "../../../words/grammar.js";
import { gridOf, tilesOf } from "../board.js";
import type { ChapterId } from "./index.js";

export const en: Pages<"tiles", ChapterId> = {
  problem: {
    title: "The problem",
    page: ({ input, at }) => ({
      text: [
        t`This board has ${tilesOf(input).length / 2} pairs of tiles and a wall. A pair can go when a path over empty cells joins it with at most one turn. The two ${at.state.free[0]?.letter ?? ""} tiles touch, so they can go now.`,
        "Many orders may clear a board. The judge wants the one that comes first in the alphabet, or IMPOSSIBLE if there is none.",
      ],
      task: "Step forward and watch each removal open a path for another pair.",
    }),
  },
  try: {
    title: "Try it yourself",
    page: ({ input }) => ({
      text: [
        t`Here are ${tilesOf(input).length / 2} pairs. Clear them in the alphabetically first order. If you pick a blocked pair, you will see what is in its way.`,
        "Notice what you do after each removal: which letter do you look at first?",
      ],
      task: "Pick tiles on the board. Hint and Undo are below it.",
    }),
  },
  plain: {
    title: "The plain solution",
    page: ({ of }) => ({
      text: [
        "Each round, go through the tiles in reading order. From each, cast rays that turn at most once. A ray that meets the twin proves the pair free. At the end of the round, remove the smallest free letter.",
        t`No ray goes upwards: a twin up there was scanned earlier, and its rays came down. On this board ${of("rescan").tally.RayBlocked} rays are stopped on the way to ${of("rescan").answer ?? ""}.`,
      ],
      task: "Press play and follow the rays.",
    }),
  },
  right: {
    title: "Why it is right",
    page: ({ at, of }) => ({
      text: [
        "Could taking the smallest free letter spoil things later? No: a removal only turns tiles into empty cells, so every path that was open stays open. Whatever could be cleared before can still be cleared.",
        t`So the smallest free letter is always safe, and it makes the order as early as it can be. Here ${at.state.order} has just gone and freed a smaller letter, which is why the answer is ${of("rescan").answer ?? ""}.`,
      ],
      task: "Step on, and see the search start again from the smallest letter.",
    }),
  },
  waste: {
    title: "Where it wastes work",
    page: ({ input, at, of }) => ({
      text: [
        t`The first round looked at ${at.work} cells and found ${at.tally.PairFound} free pair(s). The second begins by forgetting all of that.`,
        t`Over the whole run it finds a pair free ${of("rescan").tally.PairFound} times, although the board has only ${tilesOf(input).length / 2} pairs, and looks at ${of("rescan").work} cells.`,
      ],
      task: "Press play and watch the same rays come round again.",
    }),
  },
  bounded: {
    title: "First improvement: a bound",
    page: ({ of }) => ({
      text: [
        "A free pair stays free. Once we know one, no later letter can go next, so its tiles need no rays at all.",
        t`That skips a tile ${of("bounded").tally.Skipped} times, and the cells looked at fall from ${of("rescan").work} to ${of("bounded").work}.`,
      ],
      task: "Press play. Both sides look at cells at the same pace, so the one that looks less ends first.",
    }),
  },
  heap: {
    title: "Second improvement: a heap",
    page: ({ of }) => ({
      text: [
        "The bound still searches the smallest free pair again in every round. Put each pair found on a min-heap and freeze it: it is never searched again, and the heap's top is the bound.",
        t`Pairs are now found ${of("heap").tally.PairFound} times in place of ${of("bounded").tally.PairFound}, and the cells looked at fall from ${of("bounded").work} to ${of("heap").work}.`,
      ],
      task: "Press play and watch the frozen pairs on the right.",
    }),
  },
  indexed: {
    title: "Third improvement: remember the places",
    page: ({ of }) => ({
      text: [
        "Rays search for a twin whose place never changes. Note the places once: then a pair has only two L-shaped paths to test. If both are blocked, it waits until one of its blockers goes.",
        t`The cells looked at fall from ${of("heap").work} to ${of("indexed").work}.`,
      ],
      task: "Press play, or step and see who waits for whom.",
    }),
  },
  limits: {
    title: "At the judge's limits",
    page: ({ input, of }) => ({
      text: [
        t`With k pairs on m×n cells, rescanning takes k rounds of up to 2k tiles, each of which may see the whole board: O(k²·m·n). On this ${gridOf(input).rows}×${gridOf(input).cols} board it looks at ${of("rescan").work} cells.`,
        t`With the places noted it is O(m·n + k²·(m + n)): ${of("indexed").work} cells, about ${times(of("rescan"), of("indexed"))} times fewer.`,
      ],
      task: "Press play for the full-size race.",
    }),
  },
  stuck: {
    title: "Question: stuck",
    page: ({ at }) => ({
      text: [
        t`The run removed ${at.state.order} and is stuck with ${at.state.stuck.length} pairs left.`,
      ],
      question: {
        ask: "Should it go back and try another order?",
        options: [
          [
            "No: no other order can free them",
            "Removals only open paths, and every pair that could ever go has gone.",
          ],
          [
            "Yes: it may have removed the wrong pair first",
            "Could removing a pair ever block another one?",
          ],
          ["Only if the board has walls", "Walls never move, whatever the order."],
        ],
      },
    }),
  },
  restart: {
    title: "Question: a common mistake",
    page: ({ of }) => ({
      text: [
        t`This solution passes all of the judge's examples, yet here it answers ${of("no-restart").answer ?? ""} in place of ${of("rescan").answer ?? ""}.`,
      ],
      question: {
        ask: "What does it do wrong?",
        options: [
          [
            "After a removal it carries on through the alphabet",
            "A removal can free a smaller letter, so the search must start again from A.",
          ],
          ["It lets paths turn twice", "Every path that it uses here is straight."],
          ["It casts no rays upwards", "The right solution casts none either."],
        ],
      },
    }),
  },
};
