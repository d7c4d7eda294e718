import { recall, store } from "./storage.js";

/** How far a learner has come in one lesson. */
export interface Progress {
  /** The id of the chapter last opened. */
  chapter?: string;
  finished?: boolean;
  /** The best round of predictions: right answers, and questions. */
  best?: [number, number];
}

export const progressIn = (lesson: string): Progress => recall(`progress:${lesson}`, {});

export const recordProgress = (lesson: string, news: Progress): void =>
  store(`progress:${lesson}`, { ...progressIn(lesson), ...news });
