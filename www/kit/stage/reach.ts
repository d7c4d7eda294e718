// Which targets the arrow keys lead to, and which a drag passes over.

import type { Size, Spot, Target } from "./picture.js";

type Box = Spot & Size;

/** Targets whose centres are closer than this up and down are on one line. */
const SAME_LINE = 0.001;
const SMALLEST_HIT = 10;

/** Such a target is for the keyboard alone, and a tap on it zooms in. */
export const isTiny = ({ width, height }: Size): boolean => Math.min(width, height) < SMALLEST_HIT;

/** Whether a pointer has to zoom in before it can pick. */
export const areTooFine = (targets: Target[]): boolean =>
  targets.length === 0 || targets.some(isTiny);

function linesOf<Place extends Spot>(places: Place[]): Place[][] {
  const lines: Place[][] = [];
  let y = Number.NEGATIVE_INFINITY;
  for (const place of places.toSorted((a, b) => a.y - b.y)) {
    if (place.y - y > SAME_LINE) lines.push([]);
    lines.at(-1)?.push(place);
    y = place.y;
  }
  return lines.map((line) => line.sort((a, b) => a.x - b.x));
}

const nearest = <Place extends Spot>(places: Place[], { x, y }: Spot): Place | undefined =>
  places.toSorted((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y))[0];

/**
 * Up and down go to the next line, and left and right along one, so nothing is passed over in any
 * layout. Up and down aim `drift` to the right of `from`, so that a run of them keeps its column.
 */
export function neighbour<Place extends Spot>(
  places: Place[],
  from: Place,
  way: Spot,
  drift = 0,
): Place | undefined {
  const lines = linesOf(places);
  const at = lines.findIndex((line) => line.includes(from));
  if (way.y) return nearest(lines[at + way.y] ?? [], { x: from.x + drift, y: from.y });
  const line = lines[at] ?? [];
  const ahead = places.filter(({ x }) => (x - from.x) * way.x > SAME_LINE);
  return line[line.indexOf(from) + way.x] ?? nearest(ahead, from);
}

/** The boxes that the straight way between two spots runs through. */
export function crossed<Place extends Box>(places: Place[], from: Spot, to: Spot): Place[] {
  /** The shares of the way at which it enters and leaves a band. */
  const within = (start: number, end: number, centre: number, length: number) => {
    const [a, b] = [centre - length / 2 - start, centre + length / 2 - start];
    if (start === end) return a <= 0 && b > 0 ? ([0, 1] as const) : ([1, 0] as const);
    const shares = [a / (end - start), b / (end - start)];
    return [Math.min(...shares), Math.max(...shares)] as const;
  };
  return places.filter(({ x, y, width, height }) => {
    const [across, down] = [within(from.x, to.x, x, width), within(from.y, to.y, y, height)];
    // To graze a corner is not to cross.
    return Math.min(1, across[1], down[1]) - Math.max(0, across[0], down[0]) > 1e-6;
  });
}
