// The land from close by: outlines, the steps that reached each cell, heights and names.

import { box, shape, text } from "../../kit/stage/pen.js";
import { cellsInView, centreOf, pointsInView, type Viewport } from "../../kit/stage/picture.js";
import type { Point } from "../../lib/index.js";
import { LIGHT } from "../../platform/palette.js";
import { borderId, cellName, gridOf, type Land, levelAt, regionName } from "./land.js";
import { CELL, type Part, UNSEEN } from "./relief.js";

const ROAD = "#ffffffb8";
const WAITING = 4;
/** The flags of a ladder or a free edge taken, each way. */
const [RIGHT, DOWN] = [1 | 8, 2 | 16];
/** The step back, by the way of the step that reached a cell. */
const BACK = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
] as const;

interface Side {
  at: number;
  other: number;
  id: number;
  trace(path: CanvasRenderingContext2D): void;
}

/** The right and bottom sides of the cells in view, where the region changes or an edge is listed. */
function sidesOf(view: Viewport, input: Land, points: Point[], part: Part): Side[] {
  const { regions, listedBelow } = part;
  const { scale } = view;
  const { cols } = cellsInView(view, gridOf(input));
  return points.flatMap((point, at) => {
    const [x, y] = [view.left + (point.col + 1) * scale, view.top + (point.row + 1) * scale];
    return [0, 1].flatMap((isBelow) => {
      const other = at + (isBelow ? cols : 1);
      const isInView = isBelow ? other < regions.length : other % cols !== 0;
      const id = borderId(input, point, isBelow);
      // Where there are no regions, every border is an edge.
      const isListed = regions[at] === UNSEEN && id < listedBelow;
      if (!isInView || (regions[other] === regions[at] && !isListed)) return [];
      const trace = (path: CanvasRenderingContext2D) => {
        path.moveTo(x - isBelow * scale, y - (1 - isBelow) * scale);
        path.lineTo(x, y);
      };
      return { at, other, id, trace };
    });
  });
}

function drawOutlines(view: Viewport, sides: Side[], { groups, listedBelow }: Part): void {
  const bold = Math.max(1.2, Math.min(view.scale / 20, 4));
  const kindOf = ({ at, other, id }: Side) =>
    id < listedBelow ? 2 : Number(groups[at] !== groups[other]);
  const pens = [
    { stroke: "#262e3866", width: bold / 2.5 },
    { stroke: "#262e38", width: listedBelow > 0 ? bold / 2.5 : bold },
    { stroke: LIGHT.info, width: bold * 1.3 },
  ];
  for (const [kind, pen] of pens.entries())
    shape(view, pen, (path) => {
      for (const side of sides) if (kindOf(side) === kind) side.trace(path);
    });
}

/** The step that reached each cell, and the steps over the ladders: together, the spanning tree. */
function drawRoads(view: Viewport, points: Point[], { origins, flags }: Part): void {
  shape(view, { stroke: ROAD, width: view.scale * 0.13 }, (path) => {
    for (const [at, point] of points.entries()) {
      const [{ x, y }, origin = 0, own = 0] = [centreOf(view, point), origins[at], flags[at]];
      const steps = [
        origin >= 4 && BACK[origin % 4],
        own & RIGHT && BACK[2],
        own & DOWN && BACK[3],
      ];
      for (const step of steps) {
        if (!step) continue;
        path.moveTo(x, y);
        path.lineTo(x + step[1] * view.scale, y + step[0] * view.scale);
      }
    }
  });
}

export function drawCells(view: Viewport, input: Land, part: Part, isNamed?: boolean): void {
  const { scale, lit, context } = view;
  const points = pointsInView(view, gridOf(input));
  const sides = sidesOf(view, input, points, part);
  drawRoads(view, points, part);
  drawOutlines(view, sides, part);
  const isLit = (at: number) => isNamed && lit.includes(regionName(part.regions[at] ?? UNSEEN));
  const dimsOthers = points.some((_, at) => isLit(at));
  const named = new Set([UNSEEN]);
  const small = Math.max(9, scale / 6.5);
  for (const [at, point] of points.entries()) {
    const [centre, region = UNSEEN, flags = 0] = [
      centreOf(view, point),
      part.regions[at],
      part.flags[at],
    ];
    const corner = (across: number) => ({
      x: centre.x + scale * across,
      y: centre.y + scale * 0.34,
    });
    if (dimsOthers && !isLit(at)) {
      context.fillStyle = `${view.palette.surface}b0`;
      context.fillRect(centre.x - scale / 2, centre.y - scale / 2, scale, scale);
    }
    if (flags & WAITING)
      box(view, centre, scale * 0.86, scale * 0.86, scale / 8, {
        stroke: "#b84f00",
        width: Math.max(1.2, scale / 30),
        dashed: true,
      });
    const level = String(levelAt(input, point));
    const size = Math.min(Math.max(scale * 0.32, 9), scale / level.length);
    if (scale >= CELL.numbers && size >= 8) {
      const [width, height] = [size * (0.58 * level.length + 0.25), size * 1.15];
      if (region !== UNSEEN)
        box(view, centre, Math.max(width, height), height, height / 2, { fill: "#fbfbf9" });
      text(view, level, centre, size, LIGHT.ink);
    }
    if (scale >= CELL.names && region === part.flooding)
      text(view, String((part.origins[at] ?? 0) >> 2), corner(0.3), small * 1.1, LIGHT.ink, 800);
    if (scale >= CELL.names && isNamed && !named.has(region)) {
      const name = regionName(region);
      // Between the cell's side and a ladder on its foot.
      const type = Math.min(small, (scale * 0.33) / (0.64 * name.length));
      if (type >= 8) text(view, name, corner(-0.3), type, LIGHT.ink, 800);
      named.add(region);
    }
    const key =
      flags & WAITING || !isNamed || region === UNSEEN ? cellName(point) : regionName(region);
    const isCell = key === cellName(point);
    view.things.push({
      key,
      ...centre,
      width: scale - 6,
      height: scale - 6,
      lightsItself: !isCell,
      label: key,
    });
  }
}
