import type { Chapter, Guide } from "../../../kit/guide.js";
import { catalogue } from "../../../words/catalogue.js";
import lesson, { judge } from "../watch.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

const { tour, ties, largest, "two-groups": halves } = lesson.examples;

const chapters = {
  problem: {
    source: { text: judge.examples[0] ?? "" },
    at: ["Connected", 1],
    level: "decision",
  },
  try: { source: tour, byHand: true },
  regions: { source: tour, at: ["RegionStarted", 1], speed: 4 },
  edges: { source: tour, at: ["Sorted", 1], level: "decision", speed: 1 },
  right: { source: tour, at: ["LadderAccepted", 3], level: "decision", speed: 1 },
  "union-find": { source: tour, at: ["LadderRejected", -1], speed: 1 },
  waste: { source: tour, at: ["Connected", 1] },
  prim: { source: tour, vs: "prim", speed: "whole" },
  limits: { source: largest, vs: "prim", speed: "whole" },
  ties: { source: ties, at: ["Connected", 1], level: "decision" },
  touched: { source: halves, strategy: "both-touched", at: ["Connected", 1], level: "decision" },
} satisfies Record<string, Chapter<"terrain">>;

export type ChapterId = keyof typeof chapters;

export default { chapters, pages: catalogue(en, ko) } satisfies Guide<"terrain">;
