import type { Peek } from "../../kit/scene.js";
import {
  badge,
  between,
  box,
  disc,
  faded,
  label,
  line,
  rulers,
  shape,
  text,
} from "../../kit/stage/pen.js";
import {
  cellsInView,
  centreOf,
  type Picture,
  pointsInView,
  type Spot,
  type Viewport,
} from "../../kit/stage/picture.js";
import type { Lessons, Point } from "../../lib/index.js";
import { LIGHT } from "../../platform/palette.js";
import { gridOf, type Land, levelAt, regionName, riseBetween } from "./land.js";

/** A step between two cells, marked for the eye. */
export interface Crossing {
  from: Point;
  to: Point;
  /** `now` is under consideration; `offered` is one of several to pick from. */
  tone: "now" | "good" | "bad" | "offered";
  /** Drawn as a ladder with this cost, and otherwise as an arrow. */
  cost?: number;
}

export interface Look {
  /** Has Rust paint the part of the land that is in view. */
  peek: Peek<"terrain">;
  /** Pictures on show at the same time need different owners. */
  owner: string;
  byGroup?: boolean;
  /** Whether to write region numbers. */
  named?: boolean;
  cell?: Point;
  crossings?: Crossing[];
}

/** Pixels to a cell from which marks are shapes, and heights, costs and regions are written. */
const CELL = { shapes: 16, numbers: 24, costs: 31, names: 46 };
/** About how many pixels Rust paints for a view, whatever its size. */
const MOST_PIXELS = 700_000;
const UNSEEN = 2 ** 32 - 1;
const [LADDER_RIGHT, LADDER_DOWN, WAITING] = [1, 2, 4];
const WOOD = "#5c280c";
/** A ladder lies this far to one side of its border's middle, and its cost to the other. */
const LADDER_SHIFT = 0.24;

type Cells = NonNullable<Lessons["terrain"]["part"]>;

/** The last painting of each owner, which is reused while only the marks move. */
const sheets = new Map<
  string,
  { canvas: HTMLCanvasElement; look?: Look; key?: string; cells?: Cells }
>();

function drawRelief(view: Viewport, input: Land, look: Look): Cells | undefined {
  const { context, scale, density, left, top } = view;
  const window = cellsInView(view, gridOf(input));
  const { row, col, rows, cols } = window;
  const close = scale >= CELL.shapes;
  const stride = Math.max(1, Math.round(1 / (scale * density)));
  const affordable = Math.floor(Math.sqrt(MOST_PIXELS / (rows * cols)));
  const zoom = close ? 1 : Math.max(1, Math.min(Math.round(scale * density), affordable));
  const [width, height] = [Math.ceil(cols / stride) * zoom, Math.ceil(rows / stride) * zoom];

  const sheet = sheets.get(look.owner) ?? { canvas: document.createElement("canvas") };
  sheets.set(look.owner, sheet);
  const key = [row, col, rows, cols, stride, zoom, close].join();
  if (sheet.look !== look || sheet.key !== key) {
    if (sheet.canvas.width !== width || sheet.canvas.height !== height)
      Object.assign(sheet.canvas, { width, height });
    const target = sheet.canvas.getContext("2d") as CanvasRenderingContext2D;
    const cells = look.peek({
      ...window,
      context: target,
      stride,
      zoom,
      close,
      byGroup: look.byGroup ?? false,
    });
    Object.assign(sheet, { look, key, cells });
  }
  context.imageSmoothingEnabled = !close;
  context.drawImage(
    sheet.canvas,
    left + col * scale,
    top + row * scale,
    cols * scale,
    rows * scale,
  );
  return sheet.cells;
}

function drawLadder(
  view: Viewport,
  from: Point,
  to: Point,
  colour: string,
  cost: number,
  progress = 1,
): void {
  const [a, b] = [centreOf(view, from), centreOf(view, to)];
  const middle = between(a, b, 0.5);
  const size = Math.max(view.scale, CELL.numbers);
  const hasCost = view.scale >= CELL.costs || colour !== WOOD;
  const isAcross = from.row === to.row;
  const shift = hasCost ? size * LADDER_SHIFT : 0;
  const at = (along: number, aside: number): Spot => {
    const [x, y] = [along * size * progress, aside * size + shift];
    return isAcross ? { x: middle.x + x, y: middle.y + y } : { x: middle.x + y, y: middle.y + x };
  };
  const bars = [
    [at(-0.22, -0.09), at(0.22, -0.09)],
    [at(-0.22, 0.09), at(0.22, 0.09)],
    ...[-0.14, 0, 0.14].map((along) => [at(along, -0.09), at(along, 0.09)]),
  ];
  for (const [stroke, width] of [
    [LIGHT.surface, size / 24 + 2.5],
    [colour, size / 24 + 0.4],
  ] as const) {
    for (const bar of bars) line(view, bar, { stroke, width });
  }
  const paint = { fill: colour, ink: LIGHT.surface, stroke: LIGHT.surface, width: 1 };
  const type = Math.max(11, Math.min(size / 5.5, 20));
  if (hasCost) label(view, String(cost), at(0, -0.15 - (type * 0.85) / size), type, paint);
}

/** Shades the foot of every cliff: the higher it is, the longer its shadow. */
function drawCliffs(view: Viewport, input: Land, points: Point[]): void {
  const { scale } = view;
  const steps = points.flatMap((point) =>
    [
      [-1, 0],
      [0, -1],
      [1, 0],
      [0, 1],
    ].flatMap(([down = 0, right = 0]) => {
      const rise =
        (input.land[point.row + down]?.[point.col + right] ?? Number.NEGATIVE_INFINITY) -
        levelAt(input, point);
      return rise > (input.height ?? 0) ? { point, down, right, rise } : [];
    }),
  );
  const highest = steps.reduce((most, { rise }) => Math.max(most, rise), 0);
  shape(view, { fill: "#1c263033" }, (path) => {
    for (const { point, down, right, rise } of steps) {
      // The light comes from the top left.
      const depth = scale * (down + right < 0 ? 0.26 : 0.1) * (rise / highest) ** 0.7;
      const x = view.left + point.col * scale + (right > 0 ? scale - depth : 0);
      const y = view.top + point.row * scale + (down > 0 ? scale - depth : 0);
      path.rect(x, y, right ? depth : scale, down ? depth : scale);
    }
  });
}

function drawOutlines(view: Viewport, points: Point[], cols: number, { regions }: Cells): void {
  const { scale } = view;
  shape(view, { stroke: "#262e38", width: Math.max(1.2, Math.min(scale / 22, 3.5)) }, (path) => {
    for (const [at, point] of points.entries()) {
      const [x, y] = [view.left + (point.col + 1) * scale, view.top + (point.row + 1) * scale];
      if ((at + 1) % cols !== 0 && regions[at + 1] !== regions[at]) {
        path.moveTo(x, y - scale);
        path.lineTo(x, y);
      }
      if (at + cols < regions.length && regions[at + cols] !== regions[at]) {
        path.moveTo(x - scale, y);
        path.lineTo(x, y);
      }
    }
  });
}

function drawCells(view: Viewport, input: Land, look: Look, cells: Cells, progress: number): void {
  const { scale } = view;
  const points = pointsInView(view, gridOf(input));
  if (scale >= CELL.numbers) drawCliffs(view, input, points);
  drawOutlines(view, points, cellsInView(view, gridOf(input)).cols, cells);
  const named = new Set([UNSEEN]);
  for (const [at, point] of points.entries()) {
    const [centre, region = UNSEEN, flags = 0] = [
      centreOf(view, point),
      cells.regions[at],
      cells.flags[at],
    ];
    if (flags & WAITING)
      box(view, centre, scale * 0.8, scale * 0.8, scale / 8, {
        stroke: WOOD,
        width: 1.2,
        dashed: true,
      });
    const level = String(levelAt(input, point));
    const size = scale * Math.min(0.36, 1.25 / level.length);
    if (scale >= CELL.numbers && size >= 8) text(view, level, centre, size, LIGHT.ink);
    if (look.named && scale >= CELL.names && !named.has(region)) {
      const name = regionName(region);
      const corner = { x: centre.x - scale * (0.4 - name.length / 25), y: centre.y - scale * 0.33 };
      text(view, name, corner, Math.max(10, scale / 7), LIGHT.ink, 800);
      named.add(region);
    }
  }
  faded(view, progress, () => {
    for (const crossing of look.crossings ?? []) drawFrame(view, crossing);
  });
  for (const [at, from] of points.entries()) {
    const ends = [
      [LADDER_RIGHT, { ...from, col: from.col + 1 }],
      [LADDER_DOWN, { ...from, row: from.row + 1 }],
    ] as const;
    for (const [flag, to] of ends) {
      const isMarked = () =>
        look.crossings?.some((mark) => mark.cost !== undefined && isSameBorder(mark, { from, to }));
      if ((cells.flags[at] ?? 0) & flag && !isMarked())
        drawLadder(view, from, to, WOOD, riseBetween(input, from, to));
    }
  }
}

type Border = { from: Point; to: Point };
const isSameBorder = (a: Border, b: Border): boolean =>
  a.from.row + a.to.row === b.from.row + b.to.row &&
  a.from.col + a.to.col === b.from.col + b.to.col;

// Land is light in both themes, so its marks are too.
const TONES = { now: "#b84f00", good: LIGHT.good, bad: LIGHT.bad, offered: LIGHT.info };

/** Frames the two cells of a crossing. */
function drawFrame(view: Viewport, { from, to, tone }: Crossing): void {
  if (tone === "offered") return;
  const [a, b] = [centreOf(view, from), centreOf(view, to)];
  const [width, height] = [Math.abs(a.x - b.x) + view.scale, Math.abs(a.y - b.y) + view.scale];
  box(view, between(a, b, 0.5), width - 4, height - 4, view.scale / 8, {
    stroke: LIGHT.accent,
    width: Math.max(2.5, view.scale / 16),
  });
}

function drawCrossing(view: Viewport, { from, to, tone, cost }: Crossing, progress: number): void {
  const [a, b] = [centreOf(view, from), centreOf(view, to)];
  const [middle, colour] = [between(a, b, 0.5), TONES[tone]];
  const radius = Math.max(7, Math.min(view.scale / 7, 14));
  if (view.scale < CELL.shapes) drawBeacon(view, middle, colour);
  if (cost !== undefined) drawLadder(view, from, to, colour, cost, tone === "good" ? progress : 1);
  else if (view.scale >= CELL.shapes && tone !== "bad") {
    const [tail, tip] = [between(a, b, 0.3), between(a, b, 0.3 + 0.4 * progress)];
    const [x, y] = [(b.x - a.x) / 9, (b.y - a.y) / 9];
    const arrow = [
      tail,
      tip,
      { x: tip.x - x - y, y: tip.y - y - x },
      tip,
      { x: tip.x - x + y, y: tip.y - y + x },
    ];
    line(view, arrow, { stroke: LIGHT.surface, width: view.scale / 16 + 3 });
    line(view, arrow, { stroke: colour, width: view.scale / 16 });
  }
  if (tone !== "bad" || view.scale < CELL.shapes) return;
  const aside = cost === undefined ? 0 : view.scale * LADDER_SHIFT;
  badge(
    view,
    "cross",
    from.row === to.row ? { ...middle, y: middle.y + aside } : { ...middle, x: middle.x + aside },
    radius * progress,
    colour,
  );
}

/** From afar, a ring says where to look. */
function drawBeacon(view: Viewport, at: Spot, colour: string): void {
  disc(view, at, 17, { stroke: LIGHT.surface, width: 6 });
  disc(view, at, 17, { stroke: colour, width: 3 });
}

export function landPicture(input: Land, look: Look): Picture {
  const grid = gridOf(input);
  return {
    grid,
    focus: look.cell ?? look.crossings?.[0]?.from,
    draw(view, progress) {
      const cells = drawRelief(view, input, look);
      if (cells) drawCells(view, input, look, cells, progress);
      const at = look.cell && centreOf(view, look.cell);
      if (at && view.scale < CELL.shapes) drawBeacon(view, at, LIGHT.accent);
      else if (at) {
        const side = (view.scale - 4) * (1.25 - progress / 4);
        box(view, at, side, side, side / 8, {
          stroke: LIGHT.accent,
          width: Math.max(2.5, view.scale / 14),
        });
      }
      for (const crossing of look.crossings ?? []) drawCrossing(view, crossing, progress);
      rulers(view, grid);
    },
  };
}
