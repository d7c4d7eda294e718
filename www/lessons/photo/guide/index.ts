import { type Chapter, type Guide, race } from "../../../kit/guide.js";
import { catalogue } from "../../../words/catalogue.js";
import lesson, { judge } from "../watch.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

const { tour, largest, between } = lesson.examples;
const judged = { text: judge.examples[0] ?? "" };
/** ABC and BAC leave the same seats open, and ACB leaves others. */
const twins = { text: "people = ABCDEF\nC~D>0\nB~E>0" };

const chapters = {
  problem: {
    source: tour,
    level: "decision",
    beats: [
      { at: ["Rejected", 1], view: "row" },
      { at: ["Counted", 1], view: "row" },
    ],
  },
  try: { source: { text: "A~T=0\nC~R=2\nF~J>2\nM~A<2" }, byHand: true, beats: [{}] },
  plain: {
    source: tour,
    beats: [
      { at: ["Opened", 1], view: "row" },
      { at: ["Rejected", 1], view: "tree", plays: 2 },
      { at: ["Rejected", 2], view: "tree", closeUp: 30, plays: 1 },
    ],
  },
  right: {
    source: tour,
    beats: [
      { at: ["Opened", 3], view: "tree" },
      { at: ["Finished", 1], view: "tree", plays: "whole" },
    ],
  },
  waste: {
    source: tour,
    level: "decision",
    beats: [
      { at: ["Rejected", 1], view: "row" },
      { at: ["Rejected", 6], view: "tree", closeUp: 30, plays: 2 },
    ],
  },
  cut: {
    source: tour,
    strategy: "prune",
    beats: [
      { at: ["Cut", 1], view: "tree", closeUp: 30 },
      { at: ["Doomed", 3], view: "tree", closeUp: 30 },
      { at: ["Finished", 1], view: "tree", plays: "whole" },
    ],
  },
  hit: {
    source: twins,
    strategy: "memo",
    beats: [
      { at: ["Stored", 6], view: "memo" },
      { at: ["Stored", 16], view: "memo" },
      { at: ["Recalled", 36], view: "memo" },
      { at: ["Recalled", 36], view: "tree", closeUp: 270 },
    ],
  },
  prune: { source: tour, vs: "prune", beats: race("tree") },
  memo: { source: judged, strategy: "prune", vs: "memo", beats: race("tree") },
  limits: { source: largest, vs: "memo", beats: race("tree") },
  gap: {
    source: between,
    strategy: "prune",
    level: "decision",
    beats: [{ at: ["Counted", 1], view: "row" }],
  },
  recall: {
    source: judged,
    strategy: "memo",
    level: "decision",
    beats: [{ at: ["Recalled", 3], view: "row" }],
  },
} satisfies Record<string, Chapter<"photo">>;

export type ChapterId = keyof typeof chapters;

export default { chapters, pages: catalogue(en, ko) } satisfies Guide<"photo">;
