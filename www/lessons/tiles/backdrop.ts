import type { Backdrop } from "../../kit/lesson.js";
import { spokenRows } from "./board.js";
import { boardPicture } from "./draw.js";

/** A board has no more tiles than this, whatever a recording holds. */
const MOST_TILES = 200;

const backdrop: Backdrop<"tiles"> = (input, { board }) => {
  const isBoard = board && board.join("").replace(/[.*]/g, "").length <= MOST_TILES;
  const shown = isBoard ? { ...input, board } : input;
  return { ...boardPicture(shown, { gone: "" }), describe: () => spokenRows(shown, "").join("; ") };
};

export default backdrop;
