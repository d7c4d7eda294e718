import type { Lesson } from "../../player/lesson.js";
import { Panels } from "./Panels.js";
import { picture } from "./picture.js";
import { words } from "./words.js";

const board = (...rows: string[]) => ({ text: rows.join("\n") });

const scanning = (round: string, skips: string, found: string, removal: string) => `
${round}
 tiles${skips}
  Scan
   RayBlocked
   ${found}
 Stuck
 ${removal}
Cleared`;

const lesson: Lesson<"tiles"> = {
  id: "tiles",
  judgeNumber: 1836,
  judgeExamples: [
    '3, 3, ["DBA", "C*A", "CDB"]',
    '2, 4, ["NRYN", "ARYA"]',
    '4, 4, [".ZI.", "M.**", "MZU.", ".IU."]',
    '2, 2, ["AB", "BA"]',
  ],
  examples: {
    tour: board("J.J..B...", "H..B.DIC.", "AHC..F.FE", "IEG.....G", "*A*D*..*."),
    frees: board("ABBA", "CC.."),
    "two-turns": board("A*A", "..."),
    "no-way-round": board("A*A"),
    "one-column": board("M", "K", "D", "D", "K", "M"),
    knot: board("CC...", ".AB*.", ".BA.D", "...D."),
    largest: { recipe: "solvable.100.1" },
    nested: { recipe: "nested.100.1" },
  },
  words,
  programs: {
    rescan: scanning("Round_forget", "", "PairFound", "Removed"),
    bounded: scanning("Round", "\n  Skipped", "PairFound", "Removed"),
    heap: scanning("Round", "\n  Frozen\n  Skipped_heap", "PairFound_heap", "Removed_heap"),
    indexed: `
Located
Round
 due
  RayBlocked_path
  PairFound_path
  Waiting
 Stuck
 Removed
 Woken
Cleared`,
    "no-restart": scanning("Round_forget", "", "PairFound", "Removed_onwards"),
    "two-turns": scanning("Round_forget", "", "PairFound_detour", "Removed"),
  },
  milestones: ["Removed"],
  plotSizes: [5, 10, 20, 40, 60, 80, 100],
  exercises: [
    ["solvable", 4],
    ["solvable", 5],
    ["impossible", 5],
    ["solvable", 6],
  ],
  preview: { strategy: "indexed", level: "decision", speed: 1.6, from: 12 },
  picture,
  Panels,
  practice: () => import("./practice/index.js"),
  editor: () => import("./editor/Editor.js"),
  guide: () => import("./guide/index.js"),
};

export default lesson;
