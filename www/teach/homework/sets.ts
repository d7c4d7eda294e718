// Homework's links, and the homework that this browser knows of.

import * as v from "valibot";
import { type Flaw, type Homework, isFlaw, rules, type Task } from "../../kit/jobs/homework.js";
import { attemptParams } from "../../platform/attempt.js";
import { LINK_VERSION, type Params, writeLink } from "../../platform/link.js";
import { StoredList } from "./stored.js";
import { homeworkWords } from "./words.js";

const MOST_SETS = 100;
/** Where an id has the first letters of its random serial. */
const TAG = [11, 15] as const;

const sets = new StoredList("homework-sets", v.object({ set: v.string(), at: v.number() }));

/** Newest first. */
export const knownSets = (): (Homework & { at: number })[] =>
  sets.items.flatMap(({ set, at }) => {
    const homework = rules("readSet", { set });
    return isFlaw(homework) ? [] : { ...homework, at };
  });

/** A hand-in's code has no title, but this browser may know it. */
export const titled = (homework: Homework): Homework =>
  homework.title ? homework : (knownSets().find(({ id }) => id === homework.id) ?? homework);

export function remember(homeworks: Homework[]): void {
  const known = new Set(knownSets().map(({ id }) => id));
  const fresh = homeworks
    .filter(({ id }) => !known.has(id))
    .map(({ set }) => ({ set, at: Date.now() }));
  sets.change((others) => [...fresh, ...others].slice(0, MOST_SETS));
}

export const forget = ({ set }: Homework): void =>
  sets.change((all) => all.filter((known) => known.set !== set));

/** A link has `v` before `set`, so one that is cut between them is known to be. */
export function homeworkIn({ v: version, set }: Params): Homework | Flaw | undefined {
  if (Number(version) > LINK_VERSION) return "newer";
  if (set === undefined && version === undefined) return undefined;
  // A chat may add the full stop or the bracket that follows a link.
  return rules("readSet", { set: /^[\dA-Z]*/.exec(set?.toUpperCase() ?? "")?.[0] ?? "" });
}

export const paramsOf = ({ set }: Homework): Params => ({ v: String(LINK_VERSION), set });

/** Tells two of one title apart. */
export const tagOf = ({ id }: Homework): string => id.slice(...TAG);

export const titleOf = (homework: Homework): string =>
  homework.title || homeworkWords().untitled(tagOf(homework));

export const conceptsIn = ({ concepts }: Homework): string[] => [...new Set(concepts)];

/** Opens a student's question with their answer explained. It does not say whose it is. */
export function momentLink({ lesson, exercise }: Task, pick?: number | null): string {
  const { recipe, strategy, question } = exercise;
  const ask = `${question.concept}.${question.stop.position}`;
  const attempt = attemptParams({ ask, picks: [pick ?? null], question: 0 });
  return writeLink(lesson, { mode: "predict", strategy, gen: recipe, ...attempt, step: "0" });
}
