// A recording's grids, laid over the land or the board.

import { hueOf, hues } from "../../kit/hues.js";
import type { Grid } from "../../kit/stage/cells.js";
import { badge, label } from "../../kit/stage/pen.js";
import {
  centreOf,
  FINE_CELL,
  type LegendEntry,
  pointsInView,
  type Viewport,
} from "../../kit/stage/picture.js";
import { LIGHT } from "../../platform/palette.js";
import type { Shown } from "./reel.js";
import { replayWords } from "./words.js";

export const BLANK = -(2 ** 31);
const VISITED = "#8fd9c4";
/** Each layer writes in its own corner of a cell. */
const CORNERS = [
  [-1, -1],
  [1, 1],
  [-1, 1],
] as const;
const ORDER = ["regions", "visited", "numbers"];

/** Those that there is room for. The first gives the cells their colour. */
export const layersOf = (variables: Shown[]): Shown[] =>
  variables
    .filter(({ cells }) => cells)
    .sort((a, b) => ORDER.indexOf(a.shape) - ORDER.indexOf(b.shape))
    .slice(0, CORNERS.length);

export const layerLegend = ({ name, shape }: Shown): LegendEntry => ({
  shape: shape === "regions" ? "hues" : "disc",
  fill: shape === "visited" ? LIGHT.good : LIGHT.surface,
  stroke: "muted",
  text: `${name}: ${replayWords().shapes[shape]}`,
});

const channels = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
const pixels = new Map<string, number>();

/** A colour as the four bytes of a pixel. */
function pixelOf(colour: string): number {
  if (channels && !pixels.has(colour)) {
    channels.fillStyle = colour;
    channels.fillRect(0, 0, 1, 1);
    pixels.set(colour, new Uint32Array(channels.getImageData(0, 0, 1, 1).data.buffer)[0] ?? 0);
  }
  return pixels.get(colour) ?? 0;
}

const tint = document.createElement("canvas");

/** One pixel for each cell, so that a large land costs no more than a small one. */
function drawTint(
  view: Viewport,
  { rows, cols }: Grid,
  { shape, cells = new Int32Array() }: Shown,
) {
  const colours = (shape === "regions" ? hues() : [VISITED]).map(pixelOf);
  const image = new ImageData(cols, rows);
  const painted = new Uint32Array(image.data.buffer);
  cells.forEach((cell, at) => {
    if (cell !== BLANK) painted[at] = colours[Math.abs(cell) % colours.length] ?? 0;
  });
  Object.assign(tint, { width: cols, height: rows }).getContext("2d")?.putImageData(image, 0, 0);
  const { context, left, top, scale } = view;
  context.save();
  context.globalCompositeOperation = "color";
  context.imageSmoothingEnabled = false;
  context.drawImage(tint, left, top, cols * scale, rows * scale);
  context.globalCompositeOperation = "source-over";
  context.globalAlpha = 0.25;
  context.drawImage(tint, left, top, cols * scale, rows * scale);
  context.restore();
}

export function drawLayers(view: Viewport, grid: Grid, layers: Shown[]): void {
  if (layers[0] && layers[0].shape !== "numbers") drawTint(view, grid, layers[0]);
  if (view.scale < FINE_CELL) return;
  const size = Math.max(9, Math.min(view.scale / 6, 16));
  for (const point of pointsInView(view, grid)) {
    const { x, y } = centreOf(view, point);
    for (const [nth, { shape, cells }] of layers.entries()) {
      const cell = cells?.[point.row * grid.cols + point.col] ?? BLANK;
      const [across = 0, down = 0] = CORNERS[nth] ?? [];
      const reach = view.scale / 2 - size;
      const at = { x: x + across * reach, y: y + down * reach };
      if (cell === BLANK) continue;
      if (shape === "visited") badge(view, "tick", at, size * 0.7, LIGHT.good);
      else {
        const fill = shape === "regions" ? hueOf(Math.abs(cell)) : LIGHT.surface;
        label(view, String(cell), at, size, {
          fill,
          ink: LIGHT.ink,
          stroke: LIGHT.muted,
          width: 1,
        });
      }
    }
  }
}
