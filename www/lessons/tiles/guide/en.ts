import { type Pages, point, times } from "../../../kit/guide.js";
import { listed, english as t } from "../../../words/grammar.js";
import { gridOf, tilesOf } from "../board.js";
import type { ChapterId } from "./index.js";

export const en: Pages<"tiles", ChapterId> = {
  problem: {
    title: "The problem",
    text: ({ input, step, of }) => [
      t`This board has ${tilesOf(input).length / 2} pairs of tiles and a wall. A pair can go when a path over empty cells joins it with at most one turn. The two ${point(step(0, "PairFound").letter)} tiles touch, so they can go now.`,
      `Each removal may open a path for another pair. Of the orders that clear the board, the judge wants the first in the alphabet, here ${of("rescan").answer}, or IMPOSSIBLE if there is none.`,
    ],
  },
  try: {
    title: "Try it yourself",
    text: ({ input }) => [
      t`Clear these ${tilesOf(input).length / 2} pairs in the alphabetically first order. A blocked pair shows what is in its way. After each removal, which letter do you look at first?`,
    ],
    task: "Pick tiles on the board. Hint and Undo are below it.",
  },
  plain: {
    title: "The plain solution",
    text: ({ step }) => [
      `Each round, go through the tiles in reading order, here from ${point(step(0, "RayBlocked").letter)}. From each, cast rays that turn at most once. A wall, another tile or the edge stops a ray.`,
      `A ray that meets the twin proves the pair free, as for ${point(step(1, "PairFound").letter)}. No ray goes upwards: a twin up there was scanned earlier, and its rays came down.`,
      `At the end of the round, remove the smallest free letter, ${step(2, "Removed").letter}. Then scan again.`,
    ],
  },
  right: {
    title: "Why greedy is right",
    text: ({ step, of }) => [
      `Could taking the smallest free letter spoil things later? No: ${step(0, "Removed").letter} leaves only empty cells behind, so the path of ${point("C")}, and every other that was open, stays open.`,
      `So the greedy choice is always safe, and makes the order as early as it can be. Here it freed a smaller letter, ${step(1, "Removed").letter}, which goes before ${point("C")}: the answer is ${of("rescan").answer}.`,
    ],
  },
  waste: {
    title: "Where it wastes work",
    text: ({ input, at, step, of }) => {
      const { among, letter } = step(0, "Removed");
      const others = among.replace(letter, "");
      return [
        t`The first round looks at ${at().work} cells and finds ${among.length} free pairs. It removes ${letter}, and forgets ${point(listed(others), ...others)}.`,
        t`The second round casts the same rays to find them again. Over the whole run a ray proves a pair free ${of("rescan").tally.PairFound} times, although there are only ${tilesOf(input).length / 2} pairs.`,
      ];
    },
  },
  skip: {
    title: "First idea: a bound",
    text: ({ step }) => [
      `${point(step(0, "PairFound").letter)} is free, so no later letter can go in this round. They fade: it is a bound on the search.`,
      `The scan reaches ${point(step(1, "Skipped").letter)} and casts no rays. Free or not, it would lose to ${point(step(1, "Skipped").bound)}.`,
    ],
  },
  queue: {
    title: "Second idea: a priority queue",
    text: ({ step }) => [
      `A free pair stays free, so keep it in a priority queue and never search it again. That is a min-heap: a tree, kept in an array, in which no child is smaller than its parent. The smallest, ${point(step(0, "PairFound").letter)}, is on top.`,
      `A push puts ${point(step(1, "PairFound").letter)} at the end of the array. It swaps with its parent for as long as it is smaller: it sifts up, here all the way.`,
      `A pop takes ${point(step(2, "Removed").letter)} from the top. The last entry fills the hole and sifts down, swapping with its smaller child. Either way there is at most one swap a level: O(log n).`,
    ],
  },
  waits: {
    title: "Third idea: who waits for whom",
    text: ({ step }) => {
      const [{ letter, on }, woken] = [step(0, "Waiting"), step(2, "Woken")];
      return [
        `Tiles never move, so note their places once. Then a pair has only two L-shaped paths to test. Those of ${point(letter)} are blocked by ${[...on].map((tile) => point(tile)).join(" and ")}.`,
        `Each blocked pair waits for its blockers, as the arrows show. Nothing changes for it until one of them goes. Now ${step(1, "Removed").letter} has gone.`,
        `Only ${point(woken.letter)} waited for ${woken.by}, so only it is tested again.`,
      ];
    },
  },
  bounded: {
    title: "Race: the bound",
    text: ({ of }) => [
      "Both sides will look at cells at the same pace, so the one that looks less ends first. How much will the bound save?",
      t`The cells looked at fall from ${of("rescan").work} to ${of("bounded").work}, and the order is the same.`,
    ],
  },
  heap: {
    title: "Race: the priority queue",
    text: ({ of }) => [
      "With only the bound, the smallest pair known to be free is still searched again. The priority queue never searches a pair that it holds, and its top is the bound.",
      t`A ray now proves a pair free ${of("heap").tally.PairFound} times in place of ${of("bounded").tally.PairFound}, and the cells looked at fall from ${of("bounded").work} to ${of("heap").work}.`,
    ],
  },
  indexed: {
    title: "Race: remembered places",
    text: ({ of }) => [
      "With the heap, rays still search for twins whose places never change. With the places noted, a pair tests its own two paths, and waits.",
      t`The cells looked at fall from ${of("heap").work} to ${of("indexed").work}.`,
    ],
  },
  limits: {
    title: "At the judge's limits",
    text: ({ input, of }) => [
      t`With k pairs on m×n cells, rescanning takes k rounds of up to 2k tiles, each of which may see the whole board: O(k²·m·n). This board is ${gridOf(input).rows}×${gridOf(input).cols}.`,
      t`With the places noted it is O(m·n + k²·(m + n)), and here about ${times(of("rescan"), of("indexed"))} times fewer cells are looked at.`,
    ],
  },
  stuck: {
    title: "Question: stuck",
    text: ({ at }) => [
      t`The run removed ${at().state.order} and is stuck with ${at().state.stuck.length} pairs left.`,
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
  },
  restart: {
    title: "Question: a common mistake",
    text: ({ of }) => [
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
  },
};
