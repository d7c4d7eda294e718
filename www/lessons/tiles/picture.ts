import { type Scene, viewOf } from "../../kit/scene.js";
import type { LegendEntry, Picture } from "../../kit/stage/picture.js";
import type { Point } from "../../lib/index.js";
import { blockersOf, gridOf, marksCells, searches, tilesOf } from "./board.js";
import { boardPicture, type Look } from "./draw.js";
import { drawSearch } from "./search.js";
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
  if (searches(scene) && scene.step?.kind !== "Stuck")
    return [
      { shape: "line", stroke: "muted", text: text.straight },
      { shape: "line", stroke: "muted", dashed: true, text: text.turned },
      { shape: "box", fill: "infoSoft", stroke: "info", text: text.queued },
      { shape: "disc", stroke: "accent", text: text.now },
      ...(marksCells(scene) ? [{ shape: "box", fill: "line", text: text.marked } as const] : []),
    ];
  return [
    { shape: "box", stroke: "accent", text: text.now },
    viewOf(scene, "heap")
      ? { shape: "box", stroke: "info", text: text.frozen }
      : { shape: "box", stroke: "good", text: text.free },
    { shape: "disc", fill: "bad", text: text.blocked },
  ];
}

/** What a breadth-first search adds to the board, while one is on show. */
function searchLook(scene: Scene<"tiles">): Partial<Look> {
  const { input, state, step, peek } = scene;
  if (!searches(scene) || !state.active || !step || !("letter" in step)) return {};
  const taken = step.kind === "Dequeued" ? step.state : "from" in step ? step.from : undefined;
  const now = step.kind === "Queued" ? step.to : taken;
  const search = { peek, now, marksCells: marksCells(scene) };
  const move = "to" in step && { from: step.from.at, corner: step.from.at, end: step.to.at };
  const stopped = move ? [{ ...move, by: undefined }] : [];
  const pair = tilesOf(input).filter(({ letter }) => letter === step.letter);
  return {
    underlay: (view, progress) => drawSearch(view, gridOf(input), search, progress),
    ringed: taken ? [taken.at, ...pair] : pair,
    cast: step.kind === "Bumped" ? stopped[0] : undefined,
    blocking: step.kind === "Seen" ? stopped : [],
    missed: step.kind === "Exhausted" ? step.missed : undefined,
  };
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
    ...searchLook(scene),
  });
  return { ...board, legend: legendOf(scene) };
}
