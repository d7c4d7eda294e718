import { type Scene, viewOf } from "../../kit/scene.js";
import type { LegendEntry, Picture } from "../../kit/stage/picture.js";
import type { Point } from "../../lib/index.js";
import { blockersOf, tilesOf } from "./board.js";
import { boardPicture } from "./draw.js";
import { words } from "./words.js";

function ringed({ step, state, input }: Scene<"tiles">): Point[] {
  if (step?.kind === "Located" || step?.kind === "Woken" || step?.kind === "Waiting") {
    return tilesOf(input).filter(({ letter }) => letter === step.letter);
  }
  return state.active ? [state.active] : [];
}

function legendOf(scene: Scene<"tiles">): LegendEntry[] {
  const text = words().legend;
  if (scene.step?.kind === "Cleared") return [{ shape: "disc", fill: "good", text: text.turn }];
  return [
    { shape: "box", stroke: "accent", text: text.now },
    viewOf(scene, "heap")
      ? { shape: "box", stroke: "info", text: text.frozen }
      : { shape: "box", stroke: "good", text: text.free },
    { shape: "disc", fill: "bad", text: text.blocked },
  ];
}

export function picture(scene: Scene<"tiles">): Picture {
  const { input, state, step } = scene;
  const { bound } = state;
  const pastBound = tilesOf(input).filter(({ letter }) => bound && letter > bound);
  const blocked = step?.kind === "Waiting" ? [{ ...step, rays: state.rays }] : state.stuck;
  const board = boardPicture(input, {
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
    blocking: blocked.flatMap((pair) => blockersOf(input, pair)),
    joined: step?.kind === "PairFound" ? step : undefined,
    lifted: step?.kind === "Removed" ? step : undefined,
    isCleared: step?.kind === "Cleared",
  });
  return { ...board, legend: legendOf(scene) };
}
