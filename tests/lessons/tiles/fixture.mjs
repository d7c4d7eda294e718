import { rowsIn } from "../rows.mjs";

/** A bound saves nothing until a letter is free while a later one is still on the board. */
const NEVER_FREE = ["judge-4", "two-turns", "no-way-round"];

export default {
  small: ["C.ABBA\n.DD..C", "A*A\n...", "AB\nBA", "A.*\n..A"],
  medium: { board: [".ZI.", "M.**", "MZU.", ".IU."] },
  offers: ["learn", "edit", "worksheet"],
  ties: { bounded: NEVER_FREE, heap: NEVER_FREE },
  alternatives: ["turns"],
  mistake: "no-restart",
  exercise: (_, picture) => ({ board: rowsIn(picture).map((row) => row.join("")) }),
};
