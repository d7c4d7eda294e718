import type { PlanWords } from "../../../kit/plan.js";
import type { SlideId } from "./index.js";

export const en: PlanWords<SlideId> = {
  title: "Ladders: from a grid to a minimum spanning tree",
  notes: {
    problem: ["Where can you walk for free?", "Where would you put the ladders?"],
    low: [
      "With height = 2, this land falls into 8 regions. What is a region?",
      "What will happen to them if height grows?",
    ],
    high: [
      "The same land with height = 7 has 3 regions.",
      "Can a larger height ever split a region?",
    ],
    solve: [
      "With a partner, open Solve and join all the regions.",
      "Not the cheapest? Try the swap on offer, and say why it helps.",
    ],
    regions: ["How does a program find a region?", "Watch the queue: which cell leaves it next?"],
    edges: ["From a land to a graph.", "What is a node here, and what is an edge?"],
    kruskal: [
      "Now all of Kruskal's choices. Find the loop behind each rejection.",
      "Why do 8 regions always take exactly 7 ladders?",
    ],
    right: [
      "Cheapest first is greedy. Why does it never go wrong?",
      "Draw the cut on paper, and make the exchange yourself.",
    ],
    cut: [
      "Your turn, with another cut.",
      "Find every edge that crosses it. Then say which one is safe.",
    ],
    union: ["We can see a loop at a glance. How can a program tell?"],
    root: ["Be the find: follow the arrows, then vote."],
    compression: ["Which pointers change, and which stay?", "Does any region change its group?"],
    round: [
      "One round of your own, in Predict.",
      "Keep your misses: we will go back to them together.",
    ],
    queue: ["The same safe rule, another algorithm.", "Where is Prim's cut?"],
    sift: ["Your turn. Sift on paper first, then vote."],
    race: [
      "Guess before the race: the same ladders? The same cost?",
      "Then explain it with a cut.",
    ],
    parted: [
      "This solution skips an edge if both regions have a ladder.",
      "It answers 6, and the right answer is 41. What has it left apart?",
    ],
    exit: [
      "Exit ticket: draw this land as a graph, and find the least cost.",
      "Pick one of your ladders, and draw the cut that makes it safe.",
    ],
  },
};
