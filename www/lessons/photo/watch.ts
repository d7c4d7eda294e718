import type { Program, Watching } from "../../kit/lesson.js";
import type { en } from "./en.js";
import { memo } from "./memo.js";
import { picture } from "./picture.js";
import { isWalk } from "./succession.js";
import { tree } from "./tree.js";
import { variables } from "./variables.js";
import { words } from "./words.js";

const group = (people: string, ...data: string[]) => ({
  text: [...(people ? [`people = ${people}`] : []), ...data].join("\n"),
});

/** Nobody stands beside the next person in the cast. */
const apart = (people: string) =>
  [...people].slice(1).map((person, at) => `${people[at]}~${person}>0`);

type Line = keyof typeof en.code;

const search = (place: Program<Line>, after: Line[] = []): Program<Line> => [
  "Began",
  ["Opened"],
  "place",
  [...place, "waiting", ["Placed", "Left"], ...after],
  "Finished",
];

const enumerate = (test: Line) => search(["full", [test, "Rejected", "Counted"]]);
const EARLY: Program<Line> = ["each", ["Met_early", "Rejected_last", "Cut", "Doomed"]];

export const judge = {
  number: 1835,
  examples: ['2, ["N~F=0", "R~T>2"]', '2, ["M~C<2", "C~M>1"]'],
};

const lesson: Watching<"photo", typeof en> = {
  judge,
  examples: {
    tour: group("ABCDE", "A~B>0", "C~E=1", "B~D<2"),
    between: group("", "J~M=2"),
    "below-zero": group("", "A~T<0"),
    ends: group("", "C~R=6"),
    crowded: group("", "A~C=0", "R~T>1", "A~F=0", "A~J=0"),
    largest: group("", ...apart("ACFJMNRT")),
    twelve: group("ABCDEFGHIJKL", ...apart("ABCDEFGHIJKL")),
  },
  words,
  programs: {
    enumerate: enumerate("Met"),
    prune: search([...EARLY, "Counted_full"]),
    memo: search([...EARLY, "Cornered", "Recalled", "Counted_full"], ["Stored"]),
    successor: [
      "Sorted",
      "repeat",
      [
        "each",
        ["Met", "Rejected_skip"],
        "Counted",
        "Pivot",
        "Exhausted",
        "Swapped",
        ["SwappedFirst"],
        "Reversed",
        ["Stayed"],
      ],
      "Finished",
    ],
    "gap-as-distance": enumerate("Met_distance"),
    "equals-means-adjacent": enumerate("Met_adjacent"),
  },
  listings: import.meta.glob<string>("./listings/**/*", { query: "?raw", import: "default" }),
  variables,
  strip: ["conditions"],
  milestones: ["Counted", "Recalled"],
  plotSizes: [3, 4, 5, 6, 7, 8, 9, 10],
  exercises: () => import("./exercises.js"),
  preview: { strategy: "prune", level: "detail", speed: 2, from: 8 },
  stages: { row: picture, tree, memo },
  follow: (scene) => ({
    phase: scene.step && !isWalk(scene) ? "tree" : "row",
    step: scene.step?.kind === "Recalled" ? "memo" : undefined,
  }),
};

export default lesson;
