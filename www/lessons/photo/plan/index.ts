import { chapter, on, planOf, question, round, type Slide } from "../../../kit/plan.js";
import { catalogue } from "../../../words/catalogue.js";
import guide from "../guide/index.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

const triangle = "people = ABCDE\nA~B=0\nB~C=0\nA~C=0";
const sixPeople = on(guide.chapters.hit.source);
const strategy = "prune";

export const slides = {
  problem: { minutes: 6, ...chapter("problem") },
  solve: { minutes: 6, ...chapter("try") },
  plain: { minutes: 9, ...chapter("plain") },
  under: { level: "decision", speed: "5", view: "tree", from: "7", to: "186" },
  right: chapter("right"),
  lost: { minutes: 7, view: "row", step: "7" },
  waste: chapter("waste"),
  cut: chapter("cut"),
  spared: { ...question("spared", 970), strategy, ...sixPeople },
  conditions: { minutes: 7, ...question("conditions", 240), strategy },
  round: { ...round, strategy },
  hit: { minutes: 6, ...chapter("hit") },
  shared: { ...question("memo", 374), strategy: "memo", ...sixPeople },
  prune: chapter("prune"),
  memo: chapter("memo"),
  build: { minutes: 4, mode: "play" },
  conflict: { mode: "play", input: triangle },
} satisfies Record<string, Slide>;

export type SlideId = keyof typeof slides;

export default planOf("photo", slides, catalogue(en, ko));
