import { chapter, on, planOf, question, round, type Slide } from "../../../kit/plan.js";
import { catalogue } from "../../../words/catalogue.js";
import lesson from "../watch.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

const { tour, "two-groups": halves } = lesson.examples;
const view = "land";

export const slides = {
  problem: { minutes: 5, ...chapter("problem") },
  low: { view, step: "108" },
  high: { view, input: on(tour).input?.replace("height = 2", "height = 7"), step: "100" },
  solve: { minutes: 6, mode: "play" },
  regions: { minutes: 8, ...chapter("regions") },
  edges: chapter("edges"),
  kruskal: { level: "decision", speed: "1", view: "graph", from: "135", to: "185" },
  right: { minutes: 9, ...chapter("right") },
  cut: question("cut", 169),
  union: chapter("union-find"),
  root: question("root", 180),
  compression: chapter("compression"),
  round: { minutes: 5, ...round },
  queue: { minutes: 7, ...chapter("queue") },
  sift: { ...question("heap", 39), strategy: "prim" },
  race: chapter("prim"),
  parted: {
    minutes: 5,
    strategy: "both-touched",
    vs: "kruskal",
    view: "graph",
    ...on(halves),
    step: "77",
    vstep: "95",
  },
  exit: { level: "decision", view, gen: "hills.4.2" },
} satisfies Record<string, Slide>;

export type SlideId = keyof typeof slides;

export default planOf("terrain", slides, catalogue(en, ko));
