import { chapter, on, planOf, question, round, type Slide } from "../../../kit/plan.js";
import { catalogue } from "../../../words/catalogue.js";
import guide from "../guide/index.js";
import lesson, { judge } from "../watch.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

const [judged, frees] = [{ input: judge.examples[0] }, on(lesson.examples.frees)];
const view = "board";
const beforePop = { strategy: "heap", view: "heap", ...on(guide.chapters.queue.source) };

export const slides = {
  problem: { minutes: 5, ...chapter("problem") },
  solve: { minutes: 7, mode: "play" },
  plain: { minutes: 6, ...chapter("plain") },
  doubt: { view, step: "133" },
  right: chapter("right"),
  next: { minutes: 6, ...question("next-pair", 360) },
  round,
  waste: { minutes: 9, ...chapter("waste") },
  skip: chapter("skip"),
  queue: chapter("queue"),
  sift: { ...beforePop, step: "39" },
  sifted: { ...beforePop, from: "39", to: "40" },
  waits: chapter("waits"),
  bounded: { minutes: 4, ...chapter("bounded") },
  heap: chapter("heap"),
  indexed: chapter("indexed"),
  mistake: { minutes: 5, strategy: "no-restart", level: "decision", view, ...judged },
  parted: { strategy: "no-restart", vs: "rescan", view, ...frees, step: "56", vstep: "56" },
  exit: { minutes: 3, level: "decision", view, gen: "solvable.5.2" },
} satisfies Record<string, Slide>;

export type SlideId = keyof typeof slides;

export default planOf("tiles", slides, catalogue(en, ko));
