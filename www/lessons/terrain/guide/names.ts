// Words that point at a land's things.

import { point } from "../../../kit/guide.js";
import type { Point } from "../../../lib/index.js";
import { cellName, edgeKey, regionName } from "../land.js";

export const region = (number: number): string => point(regionName(number));

export const cells = (words: string, places: Point[]): string =>
  point(words, ...places.map(cellName));

export const edge = (words: string, ...ids: number[]): string => point(words, ...ids.map(edgeKey));

/** The edge of a step, by its two regions. */
export const joining = (step: { edge: { id: number }; a: number; b: number }): string =>
  edge(`${regionName(step.a)}–${regionName(step.b)}`, step.edge.id);
