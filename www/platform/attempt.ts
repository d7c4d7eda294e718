// A round of predictions or a game by hand, in a link and in the tab.

import { knownParams, type Params, wholeNumber } from "./link.js";
import { asFields, asList, tab } from "./storage.js";

/** What the learner has answered or played so far. `null` is the answer that nothing fits. */
export interface Attempt {
  /** What a round draws from the pool. Without it, a round has the lesson's own questions alone. */
  ask?: string;
  seed?: number;
  picks: (number | null)[];
  /** The question on show, from 0; with none, the first that has no answer. */
  question?: number;
}

/** As `ask`: every concept. */
export const ALL = "all";
const NONE = "x";
const MOST_KEPT = 40;

/** `CONCEPT` is a round, and `CONCEPT.STEP` the one question at that step or next after it. */
export function askIn(ask: string): { concept: string; from?: number } {
  const [concept = "", step] = ask.split(".");
  return { concept, from: wholeNumber(step) };
}

export const attemptParams = ({ ask, seed, picks, question }: Attempt): Params => ({
  ask,
  seed: seed?.toString(),
  picks: picks.map((pick) => pick ?? NONE).join(".") || undefined,
  question: question === undefined ? undefined : String(question + 1),
});

/** Nothing, if the parameters name no attempt or a damaged one. */
export function attemptIn(params: Params): Attempt | undefined {
  const [seed, question] = [wholeNumber(params.seed), wholeNumber(params.question)];
  const picks = params.picks?.split(".").map((pick) => (pick === NONE ? null : wholeNumber(pick)));
  const { ask } = params;
  if ((seed === undefined && !picks && !ask) || picks?.includes(undefined)) return undefined;
  const answered = (picks ?? []) as Attempt["picks"];
  const isAnswered = question && question <= answered.length;
  return { ask, seed, picks: answered, question: isAnswered ? question - 1 : undefined };
}

const kept = () => asList(tab.recall("attempts")).map(asFields);

/** This tab's attempt at a task. */
export const attemptAt = (task: string): Attempt | undefined =>
  attemptIn(knownParams(Object.entries(kept().find((one) => one.task === task) ?? {})));

export function keepAttempt(task: string, attempt: Attempt): void {
  const others = kept().filter((one) => one.task !== task);
  tab.store("attempts", [{ task, ...attemptParams(attempt) }, ...others].slice(0, MOST_KEPT));
}
