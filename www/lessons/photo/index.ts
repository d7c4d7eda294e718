import type { Lesson } from "../../player/lesson.js";
import { Panels } from "./Panels.js";
import { picture } from "./picture.js";
import { words } from "./words.js";

const wishes = (people: string, ...data: string[]) => ({
  text: [...(people ? [`people = ${people}`] : []), ...data].join("\n"),
});

/** Nobody stands beside the next person in the cast. */
const apart = (people: string) =>
  [...people].slice(1).map((person, at) => `${people[at]}~${person}>0`);

const enumerate = (variant: string) => `
Began
 Opened
place
 full
  Met${variant}
  Rejected
  Counted
 waiting
  Placed
  Left
Finished`;

const prune = (recall: string, store: string) => `
Began
 Opened
place
 each
  Met_early
  Rejected_last
  Cut
  Doomed${recall}
 Counted_full
 waiting
  Placed
  Left${store}
Finished`;

const lesson: Lesson<"photo"> = {
  id: "photo",
  judgeNumber: 1835,
  judgeExamples: ['2, ["N~F=0", "R~T>2"]', '2, ["M~C<2", "C~M>1"]'],
  examples: {
    tour: wishes("ABCDE", "A~B>0", "C~E=1", "B~D<2"),
    between: wishes("", "J~M=2"),
    "below-zero": wishes("", "A~T<0"),
    ends: wishes("", "C~R=6"),
    crowded: wishes("", "A~C=0", "R~T>1", "A~F=0", "A~J=0"),
    largest: wishes("", ...apart("ACFJMNRT")),
    twelve: wishes("ABCDEFGHIJKL", ...apart("ABCDEFGHIJKL")),
  },
  words,
  programs: {
    enumerate: enumerate(""),
    prune: prune("", ""),
    memo: prune("\n Cornered\n Recalled", "\n Stored"),
    "gap-as-distance": enumerate("_distance"),
    "equals-means-adjacent": enumerate("_adjacent"),
  },
  milestones: ["Counted", "Recalled"],
  plotSizes: [3, 4, 5, 6, 7, 8, 9, 10],
  exercises: [
    ["loose", 3],
    ["tight", 4],
    ["loose", 4],
    ["tight", 5],
  ],
  preview: { strategy: "prune", level: "detail", speed: 2, from: 8 },
  picture,
  Panels,
  practice: () => import("./practice/index.js"),
  editor: () => import("./editor/Editor.js"),
  guide: () => import("./guide/index.js"),
};

export default lesson;
