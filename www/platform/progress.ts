import { asFields, asList, asText, browser } from "./storage.js";

/** How far a learner has come in one lesson. */
export interface Progress {
  /** The id of the chapter last opened. */
  chapter?: string;
  finished?: boolean;
  /** The best round of predictions: right answers, and questions. */
  best?: [number, number];
}

export function progressIn(lesson: string): Progress {
  const { chapter, finished, best } = asFields(browser.recall(`progress:${lesson}`));
  const isScore = asList(best).length === 2 && asList(best).every(Number.isInteger);
  return {
    chapter: asText(chapter),
    finished: finished === true,
    best: isScore ? (best as [number, number]) : undefined,
  };
}

export const recordProgress = (lesson: string, news: Progress): void =>
  browser.store(`progress:${lesson}`, { ...progressIn(lesson), ...news });
