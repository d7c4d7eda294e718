import { type Pages, point, times } from "../../../kit/guide.js";
import { english as t } from "../../../words/grammar.js";
import { castOf } from "../group.js";
import type { ChapterId } from "./index.js";
import { branch, condition } from "./names.js";

export const en: Pages<"photo", ChapterId> = {
  problem: {
    title: "The problem",
    text: ({ input, at, step }) => [
      t`${castOf(input).length} friends line up for a photo. A condition counts the people between two of them: ${condition(input, step(0, "Rejected").condition)} asks for more than none between ${point("A")} and ${point("B")}, so this line-up fails. With =1 it would ask for exactly one, and with <2 for fewer than two.`,
      t`${at(1).state.line} meets all ${input.data.length} conditions; each arc shows how many stand between. The task is to count every such line-up.`,
    ],
    task: "Step forward to see other line-ups pass and fail.",
  },
  try: {
    title: "Try it yourself",
    text: ({ input, of }) => [
      t`The judge has ${castOf(input).length} people. Find one line-up that meets these ${input.data.length} conditions. Only ${of("memo").answer ?? 0} of the ${of("enumerate").tally.Counted + of("enumerate").tally.Rejected} do. Finding one is a puzzle; counting them all needs a method.`,
    ],
    task: "Pick two people to swap them, and watch the arcs turn.",
  },
  plain: {
    title: "The plain solution: backtracking",
    text: ({ at, step }) => [
      `Build every line-up, or permutation, and check each. Put ${point(step(0, "Opened").person)} in the first seat, then someone else in the next, and so on.`,
      `This is the search tree. Each row is a seat, and under each box are those who can come next. The first path down, depth first (DFS), is ${branch(at(1).state.line)}.`,
      `When a seat has had everyone who was waiting, take the last person out and go back a seat. That is backtracking, and it leads to ${branch(at(2).state.line)}.`,
    ],
    task: "Point at a box to see its line-up, and click it to go there.",
  },
  right: {
    title: "Why it is right",
    text: ({ at, of }) => [
      t`Each seat tries everyone who is waiting, so no path is missed, and tries each once, so none is repeated. Under ${branch("A")} and ${branch("B")} that made ${at().tally.Counted + at().tally.Rejected} line-ups.`,
      t`The bottom row holds all ${at(1).tally.Counted + at(1).tally.Rejected} line-ups, once each. So counting those that pass gives the answer: ${of("enumerate").answer ?? 0}.`,
    ],
  },
  waste: {
    title: "Where it wastes work",
    text: ({ at, of }) => [
      `${at().state.line} fails because of ${point("its first two people", "A", "B")}. That was certain after two placements.`,
      t`Yet the search builds all ${at(1).tally.Rejected} line-ups under ${branch("AB")}, and rejects each for that same reason. In all it rejects ${of("enumerate").tally.Rejected} to find ${of("enumerate").answer ?? 0}.`,
    ],
  },
  cut: {
    title: "First idea: pruning",
    text: ({ input, at, step }) => [
      t`A broken condition stays broken, so check after every placement. ${branch(at().state.line)} breaks ${condition(input, step(0, "Cut").condition)}: cut the branch. The hole under it is the ${step(0, "Cut").spared} line-ups that are never built.`,
      `${branch(at(1).state.line)} has broken nothing yet, but the two seats left are side by side, and cannot meet ${condition(input, step(1, "Doomed").condition)}. Cut it too.`,
      t`The higher a cut, the larger its hole. Together they spare ${at(2).state.spared} line-ups, and none of those could have counted.`,
    ],
  },
  hit: {
    title: "Second idea: memoization",
    text: ({ at, step }) => [
      t`After ${branch(at().state.line)}, all that matters is who waits and which seats each may take. That situation had ${step(0, "Stored").ways} ways to finish. Keep the number in a memo.`,
      `After ${branch(at(1).state.line)} the same people wait, but the next seat is closed to ${point("E")} and not to ${point("D")}. That is another situation, with an entry of its own.`,
      t`${branch(at(2).state.line)} leaves the same people the same seats as ${branch(at().state.line)} did, so it has the same ${step(2, "Recalled").ways} endings. Add them with no search: a memo hit.`,
      `In the tree, ${branch(at(3).state.line)} takes its count from ${branch(at().state.line)}, and nothing is built under it. Reusing results like this is dynamic programming (DP).`,
    ],
  },
  prune: {
    title: "Race: pruning",
    text: ({ of }) => [
      "Both sides will place people at the same pace, so the one that places fewer ends first. Where will the holes be?",
      t`The placements fall from ${of("enumerate").work} to ${of("prune").work}, and the count is still ${of("prune").answer ?? 0}.`,
    ],
  },
  memo: {
    title: "Race: the memo",
    text: ({ of }) => [
      "Pruning still builds every valid line-up. The memo does not have to. This is the judge's first example.",
      t`The placements fall from ${of("prune").work} to ${of("memo").work}. The further the search goes, the more it has seen before.`,
    ],
  },
  limits: {
    title: "At the judge's limits",
    text: ({ input, of }) => [
      t`For p people and c conditions the plain solution is O(p!·c). With ${castOf(input).length} people that is ${of("enumerate").work} placements, which the judge accepts. But each further person multiplies it by about the new number of people.`,
      t`Pruning would need ${of("prune").work} placements here, and the memo needs ${of("memo").work}: about ${times(of("enumerate"), of("memo"))} times fewer than the plain solution.`,
    ],
    task: "Zoom in anywhere on a tree.",
  },
  gap: {
    title: "Question: the gap",
    text: ({ input }) => [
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
  },
  recall: {
    title: "Question: the memo",
    text: ({ at }) => [
      t`After ${at().state.line}, the search has just read its count from the memo.`,
    ],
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
  },
};
