import type { Chapter, Guide } from "../../../kit/guide.js";
import { catalogue } from "../../../words/catalogue.js";
import lesson, { judge } from "../watch.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

const { tour, largest, between } = lesson.examples;
const judged = { text: judge.examples[0] ?? "" };

const chapters = {
  problem: { source: tour, at: ["Counted", 1], level: "decision" },
  try: { source: { text: "A~T=0\nC~R=2\nF~J>2\nM~A<2" }, byHand: true },
  plain: { source: tour, at: ["Began", 1] },
  right: { source: tour, at: ["Opened", 3], speed: 10 },
  waste: { source: tour, at: ["Rejected", 1], level: "decision" },
  prune: { source: tour, vs: "prune", speed: "whole" },
  memo: { source: judged, strategy: "prune", vs: "memo", speed: "whole" },
  limits: { source: largest, vs: "memo", speed: "whole" },
  gap: { source: between, strategy: "prune", at: ["Counted", 1], level: "decision" },
  recall: { source: judged, strategy: "memo", at: ["Recalled", 3], level: "decision" },
} satisfies Record<string, Chapter<"photo">>;

export type ChapterId = keyof typeof chapters;

export default { chapters, pages: catalogue(en, ko) } satisfies Guide<"photo">;
