import { type Chapter, type Guide, race } from "../../../kit/guide.js";
import { catalogue } from "../../../words/catalogue.js";
import lesson, { judge } from "../watch.js";
import { en } from "./en.js";
import { exchanged, rivalTree } from "./exchange.js";
import { ko } from "./ko.js";

const { tour, ties, largest, "two-groups": halves } = lesson.examples;
/** Trees of equal size meet again and again, which is how union by size makes a tall one. */
const stairs = { text: "1 3 6 8 12 14\n31 29 26 24 19 17\n35 37 40 42 48 48\nheight = 1" };

const chapters = {
  problem: {
    source: { text: judge.examples[0] ?? "" },
    level: "decision",
    beats: [{ view: "land" }, { at: ["Connected", 1], view: "land" }],
  },
  try: { source: tour, byHand: true, beats: [{}] },
  regions: {
    source: tour,
    beats: [
      { at: ["RegionStarted", 3], view: "land" },
      { at: ["Joined", 8], view: "land", plays: 2 },
      { at: ["Joined", 13], view: "land", plays: 2 },
      { at: ["Bordering", 1], view: "land", plays: 30 },
    ],
  },
  edges: {
    source: tour,
    beats: [
      { at: ["Bordering", 1], view: "land" },
      { at: ["Bordering", 1], view: "graph" },
      { at: ["Sorted", 1], view: "graph", plays: 5 },
      { at: ["LadderAccepted", 3], view: "graph", plays: 2 },
      { at: ["LadderRejected", 4], view: "graph" },
    ],
  },
  right: {
    source: tour,
    level: "decision",
    beats: [
      { at: ["LadderAccepted", 5], view: "graph" },
      { at: ["LadderAccepted", 5], view: "graph", sketch: rivalTree },
      { at: ["LadderAccepted", 5], view: "graph", sketch: exchanged },
    ],
  },
  "union-find": {
    source: tour,
    beats: [
      { at: ["Considered", 11], view: "forest" },
      { at: ["RootFound", 22], view: "forest" },
      { at: ["LadderAccepted", 6], view: "forest" },
    ],
  },
  compression: {
    source: stairs,
    beats: [
      { at: ["RootFound", -2], view: "forest" },
      { at: ["Compressed", -1], view: "forest" },
    ],
  },
  waste: { source: tour, beats: [{ at: ["Connected", 1], view: "land" }] },
  queue: {
    source: tour,
    strategy: "prim",
    beats: [
      { at: ["Walked", 9], view: "land" },
      { at: ["Walked", 9], view: "heap" },
      { at: ["Offered", 22], view: "heap" },
      { at: ["Climbed", 3], view: "heap" },
    ],
  },
  prim: { source: tour, vs: "prim", beats: race("land") },
  limits: { source: largest, vs: "prim", beats: race("land") },
  ties: { source: ties, level: "decision", beats: [{ at: ["Connected", 1], view: "land" }] },
  touched: {
    source: halves,
    strategy: "both-touched",
    level: "decision",
    beats: [{ at: ["Connected", 1], view: "land" }],
  },
} satisfies Record<string, Chapter<"terrain">>;

export type ChapterId = keyof typeof chapters;

export default { chapters, pages: catalogue(en, ko) } satisfies Guide<"terrain">;
