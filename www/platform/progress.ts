import { recall, store } from "./storage.js";

/** How far a learner has come in one lesson. */
export interface Progress {
  /** The id of the chapter last opened. */
  chapter?: string;
  finished?: boolean;
  /** The best round of predictions: right answers, and questions. */
  best?: [number, number];
}

export function progressIn(lesson: string): Progress {
  const stored = recall<Progress>(`progress:${lesson}`, {});
  return { ...stored, best: Array.isArray(stored.best) ? stored.best : undefined };
}

export const recordProgress = (lesson: string, news: Progress): void =>
  store(`progress:${lesson}`, { ...progressIn(lesson), ...news });
