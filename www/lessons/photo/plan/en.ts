import type { PlanWords } from "../../../kit/plan.js";
import type { SlideId } from "./index.js";

export const en: PlanWords<SlideId> = {
  title: "Group photo: backtracking, pruning and a memo",
  notes: {
    problem: [
      "We need 5 volunteers, to stand in a row as on the screen.",
      "For each condition, count the people between the two. Who must move?",
    ],
    solve: [
      "With a partner, open this chapter in Learn, and find a line-up.",
      "How would you count them all, and miss none?",
    ],
    plain: [
      "Follow the tree down to one line-up, and back.",
      "Who is taken out first, and who is tried next?",
    ],
    under: [
      "The search goes through everything under A.",
      "How many line-ups is that? How many lie under AB? Work it out without counting.",
    ],
    right: ["Why is no line-up missed? Why is none met twice?"],
    lost: ["ABCDE breaks A~B>0.", "How many people had to stand before we could have known?"],
    waste: ["What do all the line-ups under AB have in common?"],
    cut: [
      "Watch for two different reasons to cut a branch.",
      "Could a cut ever lose a line-up that counts?",
    ],
    spared: [
      "Your turn. How many people are still waiting, and in how many orders could they stand?",
    ],
    conditions: [
      "One together. Take the conditions one at a time.",
      "Look at the empty seats too, then vote.",
    ],
    round: [
      "Now a round of your own: choose Prune in Predict.",
      "Which condition cuts the branch? Keep your misses for us all.",
    ],
    hit: ["What does the rest of the search need to know about those who stand?"],
    shared: ["Your turn. Compare who waits, and which seats each of them may take."],
    prune: ["Guess before the race: will pruning save more than half of the placements, or less?"],
    memo: ["Guess again: how much more will the memo save?"],
    build: [
      "With a partner, use Draw to set 3 conditions that no line-up meets.",
      "The catch: any 2 of them must be possible together.",
    ],
    conflict: [
      "Here is one such set. Why can no line-up work?",
      "Homework: write your own solution, and run Check my code on it.",
    ],
  },
};
