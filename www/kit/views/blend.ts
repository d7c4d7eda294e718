// The rows of a tree whose nodes are too thin to draw one by one. A column of pixels is as strong
// as the share of it that was built. Its kinds of node divide its height, because mixing their
// colours would make a grey that means something else.

import type { Viewport } from "../stage/picture.js";
import type { Icicle } from "./icicle.js";

/** A colour of the palette, how strongly it is laid on, and how strong a shadow it casts below. */
export type Tint = [colour: string, opacity: number, shadow: number];

/** How finely a row's height is divided. */
const SLICES = 24;

let sheet: CanvasRenderingContext2D | null | undefined;

/** As a pixel's bytes lie in memory, less its opacity. */
function pixelOf([colour]: Tint): number {
  const rgb = Number.parseInt(colour.slice(1), 16);
  return (rgb >> 16) | (rgb & 0xff00) | ((rgb & 255) << 16);
}

/** `shares` has a number for each column, row and tint. */
export function blendRows(
  { context }: Viewport,
  icicle: Icicle,
  rows: number,
  shares: Float32Array,
  tints: Tint[],
): void {
  const { left, right, boxedRows } = icicle;
  const columns = shares.length / rows / tints.length;
  sheet ??= document.createElement("canvas").getContext("2d");
  if (!sheet || columns < 1) return;
  const image = sheet.createImageData(columns, (rows - boxedRows) * SLICES);
  const pixels = new Uint32Array(image.data.buffer);
  const colours = tints.map(pixelOf);
  for (let column = 0; column < columns; column++) {
    // What shows where nothing is built: the strongest shadow that falls on the column.
    let [shadow, shade] = [0, 0];
    for (let row = boxedRows; row < rows; row++) {
      const first = (column * rows + row) * tints.length;
      const top = (row - boxedRows) * SLICES * columns + column;
      let [built, sum, slice] = [0, 0, 0];
      for (let kind = 0; kind < tints.length; kind++) built += shares[first + kind] ?? 0;
      for (let kind = 0; kind < tints.length && built > 0; kind++) {
        const [share, colour, tint] = [
          shares[first + kind] ?? 0,
          colours[kind] ?? 0,
          tints[kind] as Tint,
        ];
        sum += share;
        const pixel = colour | ((built * tint[1] * 255) << 24);
        for (; slice + 0.5 < (sum / built) * SLICES; slice++) pixels[top + slice * columns] = pixel;
        if (share * tint[2] > shade) [shadow, shade] = [colour, share * tint[2]];
      }
      for (; slice < SLICES; slice++)
        pixels[top + slice * columns] = shadow | ((shade * 255) << 24);
    }
  }
  const { canvas } = sheet;
  if (canvas.width < columns || canvas.height < image.height)
    Object.assign(canvas, { width: columns, height: image.height });
  sheet.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  for (let row = boxedRows; row < rows; row++) {
    const { y, height } = icicle.boxOf({ row, index: 0 });
    const top = (row - boxedRows) * SLICES;
    context.drawImage(canvas, 0, top, columns, SLICES, left, y - height / 2, right - left, height);
  }
}
