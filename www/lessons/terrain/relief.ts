// Has Rust paint the part of the land that is in view.

import type { Peek } from "../../kit/scene.js";
import { cellsInView, type Viewport } from "../../kit/stage/picture.js";
import type { Lessons } from "../../lib/index.js";
import { gridOf, type Land } from "./land.js";

/** Pixels to a cell from which marks are shapes, and heights, costs and regions are written. */
export const CELL = { shapes: 16, numbers: 22, costs: 38, names: 44 };
export const UNSEEN = 2 ** 32 - 1;
/** About how many pixels Rust paints for a view, whatever its size. */
const MOST_PIXELS = 700_000;
const KEPT_SHEETS = 6;

export type Part = NonNullable<Lessons["terrain"]["part"]>;

export interface Painting {
  peek: Peek<"terrain">;
  /** Pictures on show at the same time need different owners. */
  owner: string;
  /** Hues go to groups, and not to regions. */
  byGroup?: boolean;
}

/** The last painting for each owner and size, which is reused while only the marks move. */
const sheets = new Map<
  string,
  { canvas: HTMLCanvasElement; painting?: Painting; key?: string; part?: Part }
>();

export function drawRelief(view: Viewport, input: Land, painting: Painting): Part | undefined {
  const { context, scale, density, left, top } = view;
  const window = cellsInView(view, gridOf(input));
  const { row, col, rows, cols } = window;
  const close = scale >= CELL.shapes;
  const stride = Math.max(1, Math.round(1 / (scale * density)));
  const affordable = Math.floor(Math.sqrt(MOST_PIXELS / (rows * cols)));
  const zoom = close ? 1 : Math.max(1, Math.min(Math.round(scale * density), affordable));
  const [width, height] = [Math.ceil(cols / stride) * zoom, Math.ceil(rows / stride) * zoom];

  const name = `${painting.owner} ${view.width}`;
  const sheet = sheets.get(name) ?? { canvas: document.createElement("canvas") };
  if (sheets.size > KEPT_SHEETS) sheets.clear();
  sheets.set(name, sheet);
  const key = [row, col, rows, cols, stride, zoom, close].join();
  if (sheet.painting !== painting || sheet.key !== key) {
    if (sheet.canvas.width !== width || sheet.canvas.height !== height)
      Object.assign(sheet.canvas, { width, height });
    const target = sheet.canvas.getContext("2d") as CanvasRenderingContext2D;
    const { peek, byGroup = false } = painting;
    const part = peek({ ...window, context: target, stride, zoom, close, byGroup, tree: true });
    Object.assign(sheet, { painting, key, part });
  }
  context.imageSmoothingEnabled = !close;
  context.drawImage(
    sheet.canvas,
    left + col * scale,
    top + row * scale,
    cols * scale,
    rows * scale,
  );
  return sheet.part;
}
