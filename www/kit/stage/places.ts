// Where the user has put the things that can be moved, and that as a link's parameter.

import { clamp } from "./pen.js";
import type { Places, Size, Spot } from "./picture.js";

const WHOLE = 1000;

const held = (share: number): number => Math.round(clamp(share, 0, WHOLE));

export const withPlace = (places: Places, key: string, { x, y }: Spot, size: Size): Places =>
  new Map(places).set(key, {
    x: held((WHOLE * x) / size.width),
    y: held((WHOLE * y) / size.height),
  });

/** The spot of a thing that has been moved, at least `margin` inside the view. */
export function placeIn(view: Size & { places?: Places }, key: string, margin: number) {
  const place = view.places?.get(key);
  const along = (share: number, length: number) =>
    clamp((share * length) / WHOLE, margin, length - margin);
  return place && { x: along(place.x, view.width), y: along(place.y, view.height) };
}

/** `X.Y.KEY` on each line, since a key can be any text but that of two lines. */
export const placesText = (places: Places): string | undefined =>
  [...places].map(([key, { x, y }]) => `${x}.${y}.${key}`).join("\n") || undefined;

export const placesIn = (text = ""): Places =>
  new Map(
    [...text.matchAll(/^(\d+)\.(\d+)\.(.+)$/gm)].map(([, x, y, key = ""]) => [
      key,
      { x: held(Number(x)), y: held(Number(y)) },
    ]),
  );
