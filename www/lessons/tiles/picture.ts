import type { Scene } from "../../kit/scene.js";
import type { Picture } from "../../kit/stage/picture.js";
import type { Point } from "../../lib/index.js";
import { tilesOf } from "./board.js";
import { boardPicture } from "./draw.js";

function ringed({ step, state, input }: Scene<"tiles">): Point[] {
  if (step?.kind === "Located" || step?.kind === "Woken" || step?.kind === "Waiting") {
    return tilesOf(input).filter(({ letter }) => letter === step.letter);
  }
  return state.active ? [state.active] : [];
}

export function picture(scene: Scene<"tiles">): Picture {
  const { input, state, step } = scene;
  const { bound } = state;
  const pastBound = tilesOf(input).filter(({ letter }) => bound && letter > bound);
  return boardPicture(input, {
    gone: state.order,
    free: state.free.map(({ letter }) => letter).join(""),
    frozen: state.heap,
    dimmed:
      state.stuck.length > 0
        ? ""
        : [...pastBound, ...state.waits].map(({ letter }) => letter).join(""),
    ringed: ringed(scene),
    spent: state.rays,
    cast: step?.kind === "RayBlocked" ? step.ray : undefined,
    blocking: step?.kind === "Waiting" ? state.rays : state.stuck.flatMap(({ rays }) => rays),
    joined: step?.kind === "PairFound" ? step : undefined,
    lifted: step?.kind === "Removed" ? step : undefined,
    isCleared: step?.kind === "Cleared",
  });
}
