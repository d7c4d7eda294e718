// What a lesson writes its ready deck with: links once, and a note for each in every language.

import type { LessonId } from "../lib/index.js";
import { ALL } from "../platform/attempt.js";
import { type Params, writeLink } from "../platform/link.js";
import { catalogue } from "../words/catalogue.js";
import type { Plan, Source } from "./lesson.js";

/** A link's parameters. With `minutes` it starts a part of the class, which takes that long. */
export type Slide = Params & { minutes?: number };

export interface PlanWords<Id extends string> {
  title: string;
  /** For the class to read, in one to three lines. */
  notes: Record<Id, string[]>;
}

export const on = (source: Source): Params =>
  "text" in source ? { input: source.text } : { gen: source.recipe };

export const chapter = (id: string): Params => ({ mode: "learn", chapter: id });

/** The first question on a concept at or after a step. */
export const question = (concept: string, step: number): Params => ({
  mode: "predict",
  ask: `${concept}.${step}`,
});

export const round: Params = { mode: "predict", ask: ALL };

const clock = catalogue(
  (from: number, to: number) => `${from}–${to} min`,
  (from, to) => `${from}–${to}분`,
);

export function planOf<Id extends string>(
  lesson: LessonId,
  slides: Record<Id, Slide>,
  words: () => PlanWords<Id>,
): () => Plan {
  return () => {
    const { title, notes } = words();
    let spent = 0;
    return {
      title,
      slides: Object.entries<Slide>(slides).map(([id, { minutes = 0, ...params }]) => {
        const lead = minutes > 0 ? `${clock()(spent, spent + minutes)} · ` : "";
        spent += minutes;
        // Without a step, the link would open the teacher's own draft.
        const link = writeLink(lesson, { step: params.from ?? "0", ...params });
        return { link, note: lead + notes[id as Id].join("\n") };
      }),
    };
  };
}
