import type { Chapter, Guide } from "../../../kit/guide.js";
import { catalogue } from "../../../words/catalogue.js";
import lesson, { judge } from "../watch.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

const { tour, frees, knot, nested } = lesson.examples;
const small = { text: judge.examples[0] ?? "" };
const race = { source: tour, speed: "whole" } as const;

const chapters = {
  problem: { source: small, at: ["PairFound", 1], level: "decision" },
  try: { source: tour, byHand: true },
  plain: { source: small, at: ["Scan", 1] },
  right: { source: frees, at: ["Removed", 1], level: "decision" },
  waste: { source: tour, at: ["Round", 2], speed: 30 },
  bounded: { ...race, vs: "bounded" },
  heap: { ...race, strategy: "bounded", vs: "heap" },
  indexed: { ...race, strategy: "heap", vs: "indexed" },
  limits: { ...race, source: nested, vs: "indexed" },
  stuck: { source: knot, at: ["Stuck", 1], level: "decision" },
  restart: { source: frees, strategy: "no-restart", at: ["Removed", 2], level: "decision" },
} satisfies Record<string, Chapter<"tiles">>;

export type ChapterId = keyof typeof chapters;

export default { chapters, pages: catalogue(en, ko) } satisfies Guide<"tiles">;
