import { between, box, disc, faded, rulers } from "../../kit/stage/pen.js";
import {
  centreOf,
  type Picture,
  pointsInView,
  type Spot,
  type Viewport,
} from "../../kit/stage/picture.js";
import type { Point } from "../../lib/index.js";
import { LIGHT } from "../../platform/palette.js";
import { drawCells } from "./cells.js";
import {
  type Crossing,
  drawBeacon,
  drawCrossing,
  drawFrame,
  drawLadder,
  TONES,
  WOOD,
} from "./ladders.js";
import {
  borderId,
  borderOf,
  EDGE_KEY,
  edgeKey,
  gridOf,
  type Land,
  pointOf,
  riseBetween,
} from "./land.js";
import { CELL, drawRelief, type Painting, type Part } from "./relief.js";
import { regionAt, spotlight } from "./spotlight.js";

export type { Crossing };

export interface Look extends Painting {
  /** Whether to write region numbers. */
  named?: boolean;
  cell?: Point;
  crossings?: Crossing[];
}

/** Makes a border something to point at, under the key that its edge has in every view. */
function noteBorder(view: Viewport, input: Land, id: number): void {
  const { from, to } = borderOf(input, id);
  const side = Math.max(view.scale * 0.4, 8);
  const middle = between(centreOf(view, from), centreOf(view, to), 0.5);
  const label = String(riseBetween(input, from, to));
  view.things.push({
    key: edgeKey(id),
    ...middle,
    width: side,
    height: side,
    isRound: true,
    label,
  });
}

const idOf = (input: Land, { from, to }: Crossing): number =>
  borderId(
    input,
    { row: Math.min(from.row, to.row), col: Math.min(from.col, to.col) },
    Number(from.col === to.col),
  );

function drawLadders(view: Viewport, input: Land, part: Part, { crossings = [] }: Look): void {
  const marked = crossings
    .filter(({ cost }) => cost !== undefined)
    .map((mark) => idOf(input, mark));
  for (const [at, point] of pointsInView(view, gridOf(input)).entries()) {
    for (const isBelow of [0, 1]) {
      const id = borderId(input, point, isBelow);
      if (!((part.flags[at] ?? 0) & (1 + isBelow)) || marked.includes(id)) continue;
      const border = borderOf(input, id);
      drawLadder(view, border, WOOD, riseBetween(input, border.from, border.to));
      noteBorder(view, input, id);
    }
  }
}

/** From afar the spanning tree is a dot for each ladder, and the ways that join them. */
function drawTree(
  view: Viewport,
  input: Land,
  { ladders = new Uint32Array(), roads = new Uint32Array() }: Part,
): void {
  const unit = Math.max(0.6, Math.min(Math.min(view.width, view.height) / 380, 1.6));
  const ends = Array.from(roads, (cell) => centreOf(view, pointOf(input, cell)));
  // Thousands of short stretches are far cheaper as bars than as a stroked path.
  for (const [colour, width] of [
    [LIGHT.surface, 3.2 * unit],
    [WOOD, 1.3 * unit],
  ] as const) {
    view.context.fillStyle = colour;
    for (let at = 0; at < ends.length; at += 2) {
      const [a, b] = [ends[at], ends[at + 1]] as [Spot, Spot];
      const [x, y] = [Math.min(a.x, b.x) - width / 2, Math.min(a.y, b.y) - width / 2];
      view.context.fillRect(x, y, Math.abs(a.x - b.x) + width, Math.abs(a.y - b.y) + width);
    }
  }
  const radius = unit * (ladders.length > 150 ? 2.4 : 4);
  for (const id of ladders) {
    const { from, to } = borderOf(input, id);
    disc(view, between(centreOf(view, from), centreOf(view, to), 0.5), radius, {
      fill: WOOD,
      stroke: LIGHT.surface,
      width: unit * 1.2,
    });
    noteBorder(view, input, id);
  }
}

export function landPicture(input: Land, look: Look): Picture {
  const grid = gridOf(input);
  const { crossings = [] } = look;
  return {
    grid,
    focus: look.cell ?? crossings[0]?.from,
    thingAt: (lens, spot) => (look.named ? regionAt(lens, spot, input, look.peek) : undefined),
    draw(view, progress) {
      const part = drawRelief(view, input, look);
      const isClose = view.scale >= CELL.shapes;
      if (part && !isClose) {
        drawTree(view, input, part);
        if (look.named) spotlight(view, input, look.peek);
      } else if (part) {
        drawCells(view, input, part, look.named);
        faded(view, progress, () => {
          for (const crossing of crossings) drawFrame(view, crossing);
        });
        drawLadders(view, input, part, look);
      }
      const at = look.cell && centreOf(view, look.cell);
      if (at && !isClose) drawBeacon(view, at, LIGHT.accent);
      else if (at) {
        const side = (view.scale - 2) * (1.25 - progress / 4);
        box(view, at, side, side, side / 8, {
          stroke: LIGHT.accent,
          width: Math.max(2.5, view.scale / 16),
        });
      }
      for (const crossing of crossings) {
        drawCrossing(view, crossing, progress);
        noteBorder(view, input, idOf(input, crossing));
      }
      // An edge that is pointed at elsewhere shows where its ladder would stand.
      for (const key of view.lit.filter((key) => key.startsWith(EDGE_KEY))) {
        if (view.things.some((thing) => thing.key === key)) continue;
        const id = Number(key.slice(EDGE_KEY.length));
        const border = borderOf(input, id);
        const rise = riseBetween(input, border.from, border.to);
        if (rise > (input.height ?? 0)) drawLadder(view, border, TONES.offered, rise);
        noteBorder(view, input, id);
      }
      rulers(view, grid);
    },
  };
}
