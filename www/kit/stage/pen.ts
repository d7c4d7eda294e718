// The few shapes that every lesson draws with.

import { cellsInView, centreOf, isSmall, type Spot, type Viewport } from "./picture.js";

export const FONT =
  '-apple-system, "Segoe UI", Roboto, Arial, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export const between = (from: Spot, to: Spot, share: number): Spot => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
});

const CURVE_PARTS = 12;

/** The curve from `a` to `b` that passes through `middle`. */
export function curve(a: Spot, middle: Spot, b: Spot): Spot[] {
  const pull = between(between(a, b, 0.5), middle, 2);
  return Array.from({ length: CURVE_PARTS + 1 }, (_, at) =>
    between(
      between(a, pull, at / CURVE_PARTS),
      between(pull, b, at / CURVE_PARTS),
      at / CURVE_PARTS,
    ),
  );
}

interface Paint {
  fill?: string;
  stroke?: string;
  width?: number;
  dashed?: boolean;
}

/** Fills and strokes the path that `trace` makes. */
export function shape(
  { context }: Viewport,
  paint: Paint,
  trace: (path: CanvasRenderingContext2D) => void,
): void {
  context.beginPath();
  trace(context);
  if (paint.fill) {
    context.fillStyle = paint.fill;
    context.fill();
  }
  if (!paint.stroke) return;
  const width = paint.width ?? 1.5;
  context.strokeStyle = paint.stroke;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = "round";
  context.setLineDash(paint.dashed ? [width * 1.5, width * 2.5] : []);
  context.stroke();
}

/** A rounded box, by its centre. */
export function box(
  view: Viewport,
  { x, y }: Spot,
  width: number,
  height: number,
  radius: number,
  paint: Paint,
): void {
  shape(view, paint, (path) =>
    path.roundRect(x - width / 2, y - height / 2, width, height, Math.max(0, radius)),
  );
}

export function disc(view: Viewport, { x, y }: Spot, radius: number, paint: Paint): void {
  shape(view, paint, (path) => path.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI));
}

export function line(view: Viewport, spots: Spot[], paint: Paint): void {
  shape(view, paint, (path) => {
    for (const { x, y } of spots) path.lineTo(x, y);
  });
}

/** The first `share` of a path's length. */
export function partOf(spots: Spot[], share: number): Spot[] {
  const legs = spots.slice(1).map((to, at) => {
    const from = spots[at] ?? to;
    return { from, to, length: Math.hypot(to.x - from.x, to.y - from.y) };
  });
  let left = share * legs.reduce((sum, leg) => sum + leg.length, 0);
  const part = spots.slice(0, 1);
  for (const { from, to, length } of legs) {
    if (left > 0 && length > 0) part.push(between(from, to, Math.min(1, left / length)));
    left -= length;
  }
  return part;
}

export function text(
  { context }: Viewport,
  words: string,
  { x, y }: Spot,
  size: number,
  colour: string,
  weight = 600,
): void {
  context.font = `${weight} ${Math.round(size)}px ${FONT}`;
  context.fillStyle = colour;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(words, x, y + size * 0.05);
}

/** Words on a pill that stays inside the view. */
export function label(
  view: Viewport,
  words: string,
  at: Spot,
  size: number,
  paint: Paint & { ink: string },
): void {
  view.context.font = `700 ${Math.round(size)}px ${FONT}`;
  const width = view.context.measureText(words).width + size * 0.8;
  const isInView = at.x > 0 && at.x < view.width;
  const x = isInView ? Math.max(width / 2, Math.min(at.x, view.width - width / 2)) : at.x;
  box(view, { ...at, x }, width, size * 1.5, size * 0.75, paint);
  text(view, words, { ...at, x }, size, paint.ink, 700);
}

/** Strokes within a unit square, so that no meaning rests on colour or on a font. */
const SIGNS = {
  tick: [[-1, 0.1, -0.3, 0.8, 1, -0.7]],
  cross: [
    [-0.8, -0.8, 0.8, 0.8],
    [0.8, -0.8, -0.8, 0.8],
  ],
  frost: [
    [0, -1.1, 0, 1.1],
    [-0.95, -0.55, 0.95, 0.55],
    [0.95, -0.55, -0.95, 0.55],
  ],
};

export function badge(
  view: Viewport,
  sign: keyof typeof SIGNS,
  at: Spot,
  radius: number,
  fill: string,
): void {
  const { surface } = view.palette;
  disc(view, at, radius, { fill, stroke: surface, width: radius / 7 });
  shape(view, { stroke: surface, width: radius / 4 }, (path) => {
    for (const stroke of SIGNS[sign]) {
      for (let end = 0; end < stroke.length; end += 2) {
        const [x = 0, y = 0] = stroke.slice(end);
        path[end ? "lineTo" : "moveTo"](at.x + (x * radius) / 2.2, at.y + (y * radius) / 2.2);
      }
    }
  });
}

export function faded(view: Viewport, opacity: number, draw: () => void): void {
  const before = view.context.globalAlpha;
  view.context.globalAlpha = before * Math.max(0, Math.min(1, opacity));
  draw();
  view.context.globalAlpha = before;
}

/** Numbers the rows and columns from 1, at the edge of the grid or of the view. */
export function rulers(view: Viewport, grid: { rows: number; cols: number }): void {
  if (isSmall(view)) return;
  const { row, col, rows, cols } = cellsInView(view, grid);
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((count) => count * view.scale >= 26) ?? 500;
  const [x, y] = [Math.max(13, view.left - 16), Math.max(9, view.top - 13)];
  const { surface, muted } = view.palette;
  view.context.fillStyle = surface;
  if (view.top < 18) view.context.fillRect(0, 0, view.width, 18);
  if (view.left < 26) view.context.fillRect(0, 0, 26, view.height);
  const numbers = (first: number, count: number, place: (centre: Spot) => Spot) => {
    for (
      let number = Math.ceil((first + 1) / every) * every;
      number <= first + count;
      number += every
    ) {
      const at = place(centreOf(view, { row: number - 1, col: number - 1 }));
      const isInCorner = at.x < x + 14 && at.y < y + 10;
      if (!isInCorner) text(view, String(number), at, 12, muted, 500);
    }
  };
  numbers(col, cols, (centre) => ({ x: centre.x, y }));
  numbers(row, rows, (centre) => ({ x, y: centre.y }));
}
