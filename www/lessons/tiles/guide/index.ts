import { type Chapter, type Guide, race } from "../../../kit/guide.js";
import { catalogue } from "../../../words/catalogue.js";
import lesson, { judge } from "../watch.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

const { tour, frees, knot, nested } = lesson.examples;
const small = { text: judge.examples[0] ?? "" };
/** Each pair that the scan finds is smaller than the last, so each one sifts to the top. */
const falling = { text: "H.H.FF\nEE.D.D\nC.C.BB\n.AA..." };
const view = "board";

const chapters = {
  problem: {
    source: small,
    level: "decision",
    beats: [
      { at: ["PairFound", 1], view },
      { at: ["Cleared", 1], view, plays: 2 },
    ],
  },
  try: { source: tour, byHand: true, beats: [{}] },
  plain: {
    source: small,
    beats: [
      { at: ["RayBlocked", 1], view },
      { at: ["PairFound", 2], view, plays: 2 },
      { at: ["Removed", 1], view, plays: 5 },
    ],
  },
  right: {
    source: frees,
    level: "decision",
    beats: [
      { at: ["Removed", 1], view },
      { at: ["Removed", 2], view, plays: 1 },
    ],
  },
  waste: {
    source: tour,
    beats: [
      { at: ["Removed", 1], view },
      { at: ["Removed", 2], view, plays: 30 },
    ],
  },
  skip: {
    source: tour,
    strategy: "bounded",
    beats: [
      { at: ["PairFound", 3], view },
      { at: ["Skipped", 1], view },
    ],
  },
  queue: {
    source: falling,
    strategy: "heap",
    level: "decision",
    beats: [
      { at: ["PairFound", 6], view: "heap" },
      { at: ["PairFound", 7], view: "heap" },
      { at: ["Removed", 1], view: "heap" },
    ],
  },
  waits: {
    source: tour,
    strategy: "indexed",
    beats: [
      { at: ["Waiting", 2], view },
      { at: ["Removed", 1], view: "waits" },
      { at: ["Woken", 1], view: "waits" },
    ],
  },
  bounded: { source: tour, vs: "bounded", beats: race(view) },
  heap: { source: tour, strategy: "bounded", vs: "heap", beats: race(view) },
  indexed: { source: tour, strategy: "heap", vs: "indexed", beats: race(view) },
  limits: { source: nested, vs: "indexed", beats: race(view) },
  stuck: { source: knot, level: "decision", beats: [{ at: ["Stuck", 1], view }] },
  restart: {
    source: frees,
    strategy: "no-restart",
    level: "decision",
    beats: [{ at: ["Removed", 2], view }],
  },
} satisfies Record<string, Chapter<"tiles">>;

export type ChapterId = keyof typeof chapters;

export default { chapters, pages: catalogue(en, ko) } satisfies Guide<"tiles">;
