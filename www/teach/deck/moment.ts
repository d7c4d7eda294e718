// What a slide's link may open, and what kind of slide that makes it.

import { ALL, askIn } from "../../platform/attempt.js";
import {
  knownParams,
  type Link,
  namesMoment,
  type Params,
  readLink,
  wholeNumber,
  writeLink,
} from "../../platform/link.js";

/** What would take the page out of the deck, or names something that only one computer has. */
const LEFT_OUT = new Set([
  ...["deck", "slide", "ready", "set", "embed", "loop", "autoplay"],
  ...["report", "recording", "moment", "kept"],
]);

const forSlide = (params: Params): Params =>
  knownParams(Object.entries(params).filter(([name]) => !LEFT_OUT.has(name)));

export const slideLink = ({ lesson, params }: Link): string => writeLink(lesson, forSlide(params));

/** Of a whole address, only the fragment counts. */
export const fragmentOf = (link: string): string | undefined =>
  /^(?:(?:https?|file):\/\/[^#]*)?(#.*)$/is.exec(link.trim())?.[1];

/** The moment of one of these lessons that a link names. */
export function momentOf(link: string, lessons: readonly { id: string }[]): Link | undefined {
  const { lesson, params: given, isCut } = readLink(fragmentOf(link) ?? "");
  if (!lessons.some(({ id }) => id === lesson)) return undefined;
  const params = forSlide(given);
  // A slide is the same for everyone, so it takes up no one's draft, round or chapter.
  if (params.mode === "predict" && !namesMoment(params) && !params.seed && !params.picks)
    params.ask ??= ALL;
  if (params.mode === "learn") params.chapter ??= "";
  return { lesson, params: { step: "0", ...params }, isCut };
}

export interface Range {
  from: number;
  to: number;
}

export const isWatched = ({ mode = "watch" }: Params): boolean => mode === "watch";

/** The steps that a slide plays. With no `to`, it plays to the end of the run. */
export function rangeOf(params: Params): Range | undefined {
  const [from, to] = [wholeNumber(params.from), wholeNumber(params.to)];
  if (!isWatched(params) || (from ?? to) === undefined) return undefined;
  const start = from ?? wholeNumber(params.step) ?? 0;
  return { from: start, to: Math.max(start, to ?? Number.POSITIVE_INFINITY) };
}

/** The step from which a slide takes its one question. */
export const askedAt = ({ mode, ask = "" }: Params): number | undefined =>
  mode === "predict" ? askIn(ask).from : undefined;

export const stepOf = (params: Params): number =>
  rangeOf(params)?.from ?? askedAt(params) ?? wholeNumber(params.step) ?? 0;

export type Kind = "still" | "range" | "question";

/** Nothing for a slide that is not of a run's steps, such as a chapter or a game. */
export function kindOf(params: Params): Kind | undefined {
  if (askedAt(params) !== undefined) return "question";
  if (!isWatched(params)) return undefined;
  return rangeOf(params) ? "range" : "still";
}

/** The slide as it plays on a run that ends at step `last`. */
export function heldTo(params: Params, last: number): Params {
  const [kind, step, to] = [kindOf(params), stepOf(params), rangeOf(params)?.to ?? 0];
  const end = Number.isFinite(to) ? Math.min(to, last) : to;
  return kind && (step > last || end < to)
    ? recast(params, kind, Math.min(step, last), end)
    : params;
}

const FIRST_RANGE = 10;

/** The same run, as a slide of this kind that starts at `step`. */
export function recast(params: Params, kind: Kind, step: number, to = step + FIRST_RANGE): Params {
  const { mode, ask, seed, picks, question, from, to: _, vstep, ...run } = params;
  const at = String(step);
  const still = { ...run, step: at, vstep: at === params.step ? vstep : undefined };
  const { concept } = askIn(ask ?? ALL);
  if (kind === "question") return { ...still, mode: "predict", ask: `${concept}.${at}` };
  return kind === "range"
    ? { ...still, from: at, to: Number.isFinite(to) ? String(to) : undefined }
    : still;
}
