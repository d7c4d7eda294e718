// The rows of a tree whose nodes are too thin to draw one by one. A column of pixels is as strong
// as the share of it that was built. Its kinds of node divide its height, because mixing their
// colours would make a grey that means something else.

import type { Viewport } from "../../stage/picture.js";
import type { Icicle } from "./icicle.js";
import { LOOKS, spares, THIN_SHADOW } from "./nodes.js";
import { FATES, type SearchTree } from "./search.js";

/** How finely a row's height is divided. */
const SLICES = 16;
const OPACITIES = FATES.map((fate) => LOOKS[fate].opacity * 255);
const SHADES = FATES.map((fate) => (spares(fate) ? THIN_SHADOW * 255 : 0));

let sheet: CanvasRenderingContext2D | null | undefined;

/** As a pixel's bytes lie in memory, less its opacity. */
function pixelOf(colour: string): number {
  const rgb = Number.parseInt(colour.slice(1), 16);
  return (rgb >> 16) | (rgb & 0xff00) | ((rgb & 255) << 16);
}

/** Paints the last of the `rows` that `shares` describes, as many as the image has room for. */
function paint(image: ImageData, shares: Float32Array, rows: number, colours: number[]): void {
  const { width, height } = image;
  const pixels = new Uint32Array(image.data.buffer);
  for (let column = 0; column < width; column++) {
    // What shows where nothing is built: the strongest shadow that falls on the column.
    let shadow = 0;
    let at = column;
    for (let row = rows - height / SLICES; row < rows; row++) {
      const first = (column * rows + row) * FATES.length;
      let built = 0;
      let slice = 0;
      for (let kind = 0; kind < FATES.length; kind++) built += shares[first + kind] ?? 0;
      for (let kind = 0, sum = 0; sum < built; kind++) {
        const share = shares[first + kind] ?? 0;
        const colour = colours[kind] ?? 0;
        const pixel = colour | ((built * (OPACITIES[kind] ?? 0)) << 24);
        const shade = share * (SHADES[kind] ?? 0);
        sum += share;
        for (; slice + 0.5 < (sum / built) * SLICES; slice++) pixels[at + slice * width] = pixel;
        if (shade > shadow >>> 24) shadow = colour | (shade << 24);
      }
      for (; slice < SLICES; slice++) pixels[at + slice * width] = shadow;
      at += SLICES * width;
    }
  }
}

/** Draws from the left of the window as far as `reached`. */
export function blendRows(view: Viewport, tree: SearchTree, icicle: Icicle, reached: number): void {
  const { context, density, palette } = view;
  const { left, right, boxedRows, leafAt } = icicle;
  const rows = tree.spans.length;
  const count = Math.ceil((reached - left) * density);
  // Kept in main memory, so that its pixels need no trip to the graphics card and back.
  sheet ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!sheet || count < 1 || boxedRows === rows) return;
  const stride = (leafAt(right) - leafAt(left)) / (right - left) / density;
  const image = sheet.createImageData(count, (rows - boxedRows) * SLICES);
  const colours = FATES.map((fate) => pixelOf(palette[LOOKS[fate].colour]));
  paint(image, tree.shares({ first: leafAt(left), stride, count, rows }), rows, colours);
  const { canvas } = sheet;
  if (canvas.width < count) canvas.width = Math.ceil(view.width * density);
  if (canvas.height < image.height) canvas.height = image.height;
  sheet.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  for (let row = boxedRows; row < rows; row++) {
    const { y, height } = icicle.boxOf({ row, index: 0 });
    const top = (row - boxedRows) * SLICES;
    context.drawImage(canvas, 0, top, count, SLICES, left, y - height / 2, count / density, height);
  }
}
