// A breadth-first search on the board: an arrow for each visited state, and from afar their lines.

import type { Peek } from "../../kit/scene.js";
import { cellKey, type Grid, pointIn } from "../../kit/stage/cells.js";
import { box, faded, shape } from "../../kit/stage/pen.js";
import { cellsInView, centreOf, type Viewport } from "../../kit/stage/picture.js";
import type { Area, Point } from "../../lib/index.js";
import type { Way } from "./board.js";

type Trail = ReturnType<Peek<"tiles">>[number];

/** A state of the search. The one on its tile has no direction. */
export interface State {
  at: Point;
  heading?: Way;
  turns: number;
}

export interface Search {
  peek: Peek<"tiles">;
  /** The state that the step is about. */
  now?: State;
  /** Whether a mark is a whole cell's, whatever the direction. */
  marksCells: boolean;
}

/** Below this many pixels to a cell, arrows cannot be told apart. */
const ARROW_CELL = 18;
/** From afar, lines are at least this many pixels apart. */
const LINE_GAP = 3;
const OFFSETS = { right: [1, 0], down: [0, 1], left: [-1, 0], up: [0, -1] } as const;

function along({ from, heading }: Trail, cells: number): Point {
  const [across, down] = OFFSETS[heading];
  return { row: from.row + down * cells, col: from.col + across * cells };
}

function statesIn({ row, col, rows, cols }: Area, trail: Trail) {
  const { heading, turns, length } = trail;
  const states = [];
  for (let cells = 1; cells <= length; cells++) {
    const at = along(trail, cells);
    if (at.row >= row && at.row < row + rows && at.col >= col && at.col < col + cols)
      states.push({ at, heading, turns, isQueued: trail.isQueued && cells === length });
  }
  return states;
}

/** Thick for a state that may still turn, thin and dashed for one that has. */
function drawArrows(view: Viewport, states: State[], colour: string, grown = 1): void {
  const [reach, head] = [view.scale * 0.36, view.scale * 0.13];
  for (const turns of [0, 1]) {
    const width = Math.max(1.2, view.scale / 36) * (turns ? 1 : 2.6);
    const strokes = (dashed: boolean, ...points: [forward: number, aside: number][]) =>
      shape(view, { stroke: colour, width, dashed }, (path) => {
        for (const { at, heading } of states.filter((state) => state.turns === turns)) {
          if (!heading) continue;
          const [{ x, y }, [dx, dy]] = [centreOf(view, at), OFFSETS[heading]];
          for (const [nth, [forward, aside]] of points.entries())
            path[nth ? "lineTo" : "moveTo"](
              x + dx * forward + dy * aside,
              y + dy * forward + dx * aside,
            );
        }
      });
    const tip = reach * (2 * grown - 1);
    strokes(turns > 0, [tip, 0], [-reach, 0]);
    strokes(false, [tip - head, head], [tip, 0], [tip - head, -head]);
  }
}

function drawNear(view: Viewport, area: Area, trails: Trail[], search: Search, progress: number) {
  const { muted, line, info, infoSoft, accent } = view.palette;
  const states = trails.flatMap((trail) => statesIn(area, trail));
  const queued = states.filter(({ isQueued }) => isQueued);
  const side = view.scale * 0.9;
  for (const { at } of search.marksCells ? states : [])
    box(view, centreOf(view, at), side, side, side / 8, { fill: line });
  for (const { at } of queued) {
    box(view, centreOf(view, at), side, side, side / 8, { fill: infoSoft, stroke: info });
    view.things.push({ key: cellKey(at), ...centreOf(view, at), width: side, height: side });
  }
  const done = states.filter(({ isQueued }) => !isQueued);
  drawArrows(view, done, muted);
  drawArrows(view, queued, info);
  if (search.now) drawArrows(view, [search.now], accent, progress);
}

function drawFar(view: Viewport, trails: Trail[]): void {
  const { context, scale, palette } = view;
  const bar = (from: Point, to: Point, width: number) => {
    const [a, b] = [centreOf(view, from), centreOf(view, to)];
    const [x, y] = [Math.min(a.x, b.x) - width / 2, Math.min(a.y, b.y) - width / 2];
    context.fillRect(x, y, Math.abs(a.x - b.x) + width, Math.abs(a.y - b.y) + width);
  };
  context.fillStyle = palette.muted;
  for (const trail of trails)
    faded(view, trail.turns ? 0.45 : 1, () =>
      bar(trail.from, along(trail, trail.length), trail.turns ? 1 : Math.max(3, scale / 3)),
    );
  context.fillStyle = palette.info;
  for (const trail of trails.filter(({ isQueued }) => isQueued)) {
    const tip = along(trail, trail.length);
    bar(tip, tip, Math.max(LINE_GAP, scale * 0.8));
  }
}

export function drawSearch(view: Viewport, grid: Grid, search: Search, progress: number): void {
  const area = cellsInView(view, grid);
  const trails = search.peek({ ...area, stride: Math.ceil(LINE_GAP / view.scale) });
  if (view.scale < ARROW_CELL) drawFar(view, trails);
  else drawNear(view, area, trails, search, progress);
  // A chip of the queue or of the visited states lights its cell at any distance.
  const side = view.scale * 0.9;
  for (const key of view.lit.filter((key) => key.includes(",")))
    view.things.push({ key, ...centreOf(view, pointIn(key)), width: side, height: side });
}
