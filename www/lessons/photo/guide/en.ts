import { type Pages, times } from "../../../kit/guide.js";
import { english as t } from "../../../words/grammar.js";
import { castOf } from "../group.js";
import type { ChapterId } from "./index.js";

export const en: Pages<"photo", ChapterId> = {
  problem: {
    title: "The problem",
    page: ({ input, at }) => ({
      text: [
        t`${castOf(input).length} friends line up for a photo, and some have wishes. A condition counts the people between two of them: =1 asks for exactly one, >0 for more than none, <2 for fewer than two.`,
        t`${at.state.line} meets all ${input.data.length} conditions; each arc shows how many stand between. The task is to count every such line-up.`,
      ],
      task: "Step forward to see other line-ups pass and fail.",
    }),
  },
  try: {
    title: "Try it yourself",
    page: ({ input, of }) => ({
      text: [
        t`The judge has ${castOf(input).length} people. Find one line-up that meets these ${input.data.length} conditions. Only ${of("memo").answer ?? 0} of the ${of("enumerate").tally.Counted + of("enumerate").tally.Rejected} do.`,
        "Finding one is a puzzle. Counting them all needs a method.",
      ],
      task: "Pick two people to swap them, and watch the arcs turn.",
    }),
  },
  plain: {
    title: "The plain solution",
    page: ({ of }) => ({
      text: [
        "Build every line-up and check each. Put someone in the first seat, then someone else in the next, and so on. When a seat has had everyone who was waiting, take the last person out and go back a seat: that is backtracking.",
        t`The columns under the seats are the search tree. Here it takes ${of("enumerate").work} placements.`,
      ],
      task: "Press play and watch the tree under the seats.",
    }),
  },
  right: {
    title: "Why it is right",
    page: ({ at, of }) => ({
      text: [
        "Every line-up is one path through the tree: its first person, then its second, and so on. Each seat tries everyone who is waiting, so no path is missed, and tries each once, so none is repeated.",
        t`The ${at.tally.Opened - 1} finished branches built ${at.tally.Counted + at.tally.Rejected} line-ups, and the whole tree builds exactly ${of("enumerate").tally.Counted + of("enumerate").tally.Rejected}. So counting those that pass gives the answer.`,
      ],
      task: "Skip a whole branch with the curved arrow or S, and see it fold into its count.",
    }),
  },
  waste: {
    title: "Where it wastes work",
    page: ({ at, of }) => ({
      text: [
        t`${at.state.line} fails because of its first two people. That was certain after two placements, but the plain solution goes on to build every line-up that starts that way.`,
        t`In all it builds and rejects ${of("enumerate").tally.Rejected} line-ups to find ${of("enumerate").answer ?? 0}.`,
      ],
      task: "Step forward and count how often the same arc breaks.",
    }),
  },
  prune: {
    title: "First improvement: prune",
    page: ({ of }) => ({
      text: [
        "A broken condition stays broken, whoever comes next. So check after every placement, and cut the branch as soon as a condition is broken or the seats left cannot meet it.",
        t`The placements fall from ${of("enumerate").work} to ${of("prune").work}, and the count is still ${of("prune").answer ?? 0}.`,
      ],
      task: "Press play. Both sides place people at the same pace, so the one that places fewer ends first.",
    }),
  },
  memo: {
    title: "Second improvement: a memo",
    page: ({ of }) => ({
      text: [
        "Pruning still builds every valid line-up. But two beginnings that leave the same people the same allowed seats have the same number of endings. Count them once, keep the number, and add it whenever that situation returns.",
        t`On the judge's first example the memo is used ${of("memo").tally.Recalled} times, and the placements fall from ${of("prune").work} to ${of("memo").work}.`,
      ],
      task: "Press play. ↺ in the tree marks a count read from the memo.",
    }),
  },
  limits: {
    title: "At the judge's limits",
    page: ({ input, of }) => ({
      text: [
        t`For p people and c conditions the plain solution is O(p!·c). With ${castOf(input).length} people that is ${of("enumerate").work} placements, which the judge accepts. But each further person multiplies it by the new number of people.`,
        t`Pruning needs ${of("prune").work} placements here, and the memo ${of("memo").work}: about ${times(of("enumerate"), of("memo"))} times fewer than the plain solution.`,
      ],
      task: "Press play for the full-size race.",
    }),
  },
  gap: {
    title: "Question: the gap",
    page: ({ input }) => ({
      text: [
        t`This line-up meets ${input.data[0] ?? ""}. In code, the two people have the seat numbers a and b.`,
      ],
      question: {
        ask: "What should be compared with the condition's number?",
        options: [
          ["|a − b| − 1", "Neighbours are one seat apart and have nobody between them."],
          ["|a − b|", "That is the distance. Count the people under the arc."],
          ["a − b − 1", "That fails when a stands to the left of b."],
        ],
      },
    }),
  },
  recall: {
    title: "Question: the memo",
    page: ({ at }) => ({
      text: [t`After ${at.state.line}, the search has just read its count from the memo.`],
      question: {
        ask: "Why is it not enough to remember only who is still waiting?",
        options: [
          [
            "Those who stand limit where the others may go",
            "If N stands and F waits, F's allowed seats depend on where N is. So the memo's key holds the allowed seats.",
          ],
          ["The memo would grow too large", "It would be smaller, but wrong."],
          [
            "It is enough",
            "Take N~F=0 with F waiting: does it matter whether N came last or earlier?",
          ],
        ],
      },
    }),
  },
};
