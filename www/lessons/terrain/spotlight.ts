// Pointing at regions from afar, where the cells are too many to list while drawing.

import type { Peek } from "../../kit/scene.js";
import { shape } from "../../kit/stage/pen.js";
import type { Lens, Spot, Thing, Viewport } from "../../kit/stage/picture.js";
import { cellsInView, centreOf } from "../../kit/stage/picture.js";
import { LIGHT } from "../../platform/palette.js";
import { drawBeacon } from "./ladders.js";
import { gridOf, type Land, regionName, regionOf } from "./land.js";
import { UNSEEN } from "./relief.js";

const UNPAINTED = { stride: 1, zoom: 1, close: true, byGroup: false };
/** A region that covers fewer pixels than this gets a ring as well. */
const SPECK = 150;

export function regionAt(
  lens: Lens,
  spot: Spot,
  input: Land,
  peek: Peek<"terrain">,
): Thing | undefined {
  const row = Math.floor((spot.y - lens.top) / lens.scale);
  const col = Math.floor((spot.x - lens.left) / lens.scale);
  const { rows, cols } = gridOf(input);
  if (row < 0 || col < 0 || row >= rows || col >= cols) return undefined;
  const region = peek({ ...UNPAINTED, row, col, rows: 1, cols: 1 })?.regions[0] ?? UNSEEN;
  if (region === UNSEEN) return undefined;
  const key = regionName(region);
  return { key, label: key, ...spot, width: 0, height: 0, lightsItself: true };
}

/** Veils all but the regions that are lit. */
export function spotlight(view: Viewport, input: Land, peek: Peek<"terrain">): void {
  const lit = view.lit.flatMap((key) => regionOf(key) ?? []);
  if (lit.length === 0) return;
  const window = cellsInView(view, gridOf(input));
  const regions = peek({ ...UNPAINTED, ...window })?.regions ?? new Uint32Array();
  const { scale } = view;
  const centre = (at: number) =>
    centreOf(view, {
      row: window.row + Math.floor(at / window.cols),
      col: window.col + (at % window.cols),
    });
  const isLit = (at: number) => lit.includes(regions[at] ?? UNSEEN);
  let [count, last] = [0, 0];
  shape(view, { fill: `${view.palette.surface}b0` }, (path) => {
    for (let at = 0, start = 0; at < regions.length; at++) {
      if (isLit(at)) [count, last, start] = [count + 1, at, at + 1];
      else if ((at + 1) % window.cols === 0 || isLit(at + 1)) {
        const { x, y } = centre(start);
        path.rect(x - scale / 2, y - scale / 2, (at + 1 - start) * scale, scale);
        start = at + 1;
      }
    }
  });
  if (count > 0 && count * scale ** 2 < SPECK) drawBeacon(view, centre(last), LIGHT.ink);
}
