import type { PlanWords } from "../../../kit/plan.js";
import type { SlideId } from "./index.js";

export const en: PlanWords<SlideId> = {
  title: "Tile pairs: greedy choice, and not repeating work",
  notes: {
    problem: ["Which other pairs can go now?", "What blocks each of the others?"],
    solve: [
      "With a partner, open Solve and clear this board.",
      "Write down your order. Whose comes first in the alphabet?",
    ],
    plain: ["How would a program do it? Follow one round.", "Where does each ray stop, and why?"],
    doubt: [
      "B has just gone. Can a removal ever block another pair?",
      "Find a case, or say why there is none.",
    ],
    right: ["Finish the sentence: the smallest free letter is safe to take, because…"],
    next: ["One together. F has just gone.", "Look at the whole board again before you vote."],
    round: [
      "Now a round of your own, in Predict.",
      "Keep your misses: we will go back to them together.",
    ],
    waste: ["What does each round work out all over again?", "What could the program remember?"],
    skip: ["Once one pair is known to be free, which tiles need no search?"],
    queue: ["Follow one push and one pop.", "Which entries does each of them compare?"],
    sift: ["Your turn. The next step pops B.", "Draw the heap as it will be."],
    sifted: ["Does your drawing match?"],
    waits: ["When is a blocked pair worth testing again?"],
    bounded: [
      "Guess before each race.",
      "Will the bound save more than half of the work, or less?",
    ],
    heap: [
      "Guess again: how much more will the priority queue save?",
      "Which work does it leave out?",
    ],
    indexed: ["Last guess: how few cells are enough, once the places are known?"],
    mistake: [
      "This solution is wrong, yet it passes all of the judge's examples.",
      "With a partner, draw the smallest board that breaks it.",
    ],
    parted: [
      "3 pairs are enough: it answers BCA, and the right answer is BAC.",
      "What did removing B change? Does your board work the same way?",
    ],
    exit: [
      "Exit ticket: write down the answer for this board.",
      "Add one sentence on why you never had to take a move back.",
    ],
  },
};
