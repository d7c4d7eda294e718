import type { Program, Watching } from "../../kit/lesson.js";
import { heapPicture } from "../../kit/views/heap.js";
import { staged } from "../../kit/views/staged.js";
import type { Kind } from "../../lib/index.js";
import type { en } from "./en.js";
import { picture } from "./picture.js";
import { variables } from "./variables.js";
import { waitsPicture } from "./waits.js";
import { words } from "./words.js";

const board = (...rows: string[]) => ({ text: rows.join("\n") });

type Line = keyof typeof en.code;

const scanning = (round: Line, skips: Line[], found: Line, removal: Line): Program<Line> => [
  round,
  ["tiles", [...skips, "Scan", ["RayBlocked", found]], "Stuck", removal],
  "Cleared",
];

const searching = (seen: Line, queued: Line): Program<Line> => [
  "Located_once",
  "Round",
  [
    "letters",
    [
      "Searching",
      "Dequeued",
      ["headings", ["PairFound_twin", "Bumped", seen, queued]],
      "Exhausted",
      "Removed_restart",
    ],
    "Stuck_searches",
  ],
  "Cleared",
];

/** The structure that a step is about, where a strategy holds it. */
const SPOKEN_OF: Partial<Record<Kind<"tiles">, "heap" | "waits">> = {
  PairFound: "heap",
  Removed: "heap",
  Waiting: "waits",
  Woken: "waits",
};

export const judge = {
  number: 1836,
  examples: [
    '3, 3, ["DBA", "C*A", "CDB"]',
    '2, 4, ["NRYN", "ARYA"]',
    '4, 4, [".ZI.", "M.**", "MZU.", ".IU."]',
    '2, 2, ["AB", "BA"]',
  ],
};

const lesson: Watching<"tiles", typeof en> = {
  judge,
  examples: {
    tour: board("J.J..B...", "H..B.DIC.", "AHC..F.FE", "IEG.....G", "*A*D*..*."),
    frees: board("ABBA", "CC.."),
    "two-turns": board("A*A", "..."),
    "no-way-round": board("A*A"),
    "one-column": board("M", "K", "D", "D", "K", "M"),
    knot: board("CC...", ".AB*.", ".BA.D", "...D."),
    crossing: board("A..*", "....", "...A", "B..B"),
    largest: { recipe: "solvable.100.1" },
    nested: { recipe: "nested.100.1" },
  },
  words,
  programs: {
    rescan: scanning("Round_forget", [], "PairFound", "Removed"),
    bounded: scanning("Round", ["Skipped"], "PairFound", "Removed"),
    heap: scanning("Round", ["Frozen", "Skipped_heap"], "PairFound_heap", "Removed_heap"),
    indexed: [
      "Located",
      "Round",
      ["due", ["RayBlocked_path", "PairFound_path", "Waiting"], "Stuck", "Removed", "Woken"],
      "Cleared",
    ],
    turns: searching("Seen", "Queued"),
    "no-restart": scanning("Round_forget", [], "PairFound", "Removed_onwards"),
    "two-turns": scanning("Round_forget", [], "PairFound_detour", "Removed"),
    "one-visited": searching("Seen_cell", "Queued_cell"),
  },
  listings: import.meta.glob<string>("./listings/**/*", { query: "?raw", import: "default" }),
  variables,
  strip: ["queue", "due", "bound", "free"],
  milestones: ["Removed"],
  plotSizes: [5, 10, 20, 40, 60, 80, 100],
  exercises: () => import("./exercises.js"),
  preview: { strategy: "indexed", level: "decision", speed: 1.6, from: 12 },
  stages: { board: picture, heap: staged("heap", heapPicture), waits: waitsPicture },
  follow: ({ step }) => ({ phase: "board", step: step && SPOKEN_OF[step.kind] }),
};

export default lesson;
