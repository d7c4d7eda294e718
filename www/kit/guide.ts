// What a lesson gives the guided mode: chapters tied to events, and their words.

import type { Input, Kind, LessonId, Level, Snapshot, Step, StrategyId } from "../lib/index.js";
import type { Measure } from "./jobs/worker.js";
import type { IfServed, Source, Staging } from "./lesson.js";

/** The nth step of a kind; a negative `nth` counts from the end. */
export type Anchor<L extends LessonId = LessonId> = [kind: Kind<L>, nth: number];

/** One press of the clicker: a moment of the run, with a paragraph about it. */
export interface Beat<L extends LessonId = LessonId> {
  /** Where the run stands. By default that is its start, or its end after playing. */
  at?: Anchor<L>;
  /** What takes the stage. By default the lesson follows the run. */
  view?: string;
  /** Zooms in on this many cells or leaves. */
  closeUp?: number;
  /** Plays there from the beat before, at this speed. */
  plays?: number | "whole";
  /** A picture of what is only supposed, in place of the run's own. */
  sketch?: Staging<L>;
}

export interface Chapter<L extends LessonId = LessonId> {
  source: Source;
  /** The plain strategy by default. */
  strategy?: StrategyId<L>;
  vs?: StrategyId<L>;
  level?: Level;
  beats: Beat<L>[];
  /** The learner solves the input by hand. */
  byHand?: IfServed<L, "play", boolean>;
}

/** The start of a race, and then all of it. */
export const race = (view?: string): Pick<Beat, "view" | "plays">[] => [
  { view },
  { view, plays: "whole" },
];

/** What the runs say, so that no figure in the text is written by hand. */
export interface Facts<L extends LessonId = LessonId> {
  input: Input<L>;
  /** The run at a beat's anchor, the first beat's by default. */
  at(beat?: number): Snapshot<L>;
  /** The step there, which must be of this kind. */
  step<K extends Kind<L>>(beat: number, kind: K): Extract<Step<L>, { kind: K }>;
  /** A whole run on the chapter's input. */
  of(strategy: StrategyId<L>): Measure;
}

export interface Question {
  ask: string;
  /** Each with what to say when it is picked. The right one is first; the page turns the order. */
  options: [option: string, reply: string][];
}

export interface Page<L extends LessonId = LessonId> {
  title: string;
  /** A paragraph for each beat. */
  text(facts: Facts<L>): string[];
  /** Something to try, after the last beat. */
  task?: string;
  question?: Question;
}

export type Pages<L extends LessonId, Id extends string> = Record<Id, Page<L>>;

export interface Guide<L extends LessonId = LessonId> {
  /** In order. Ids are kept in links and in stored progress. */
  chapters: Record<string, Chapter<L>>;
  pages(): Pages<L, string>;
}

/** Words that light things in the pictures: by default, the thing of the same name. */
export const point = (words: string, ...keys: string[]): string =>
  `⟦${keys.join(" ") || words}¦${words}⟧`;

/** A paragraph cut at its `point`s. */
export const phrasesOf = (paragraph: string): { words: string; keys?: string[] }[] =>
  paragraph.split(/[⟦⟧]/).map((part) => {
    const [keys = "", words] = part.split("¦");
    return words === undefined ? { words: part } : { words, keys: keys.split(" ") };
  });

/** How many times more work the first does, to two figures. */
export const times = (more: Measure, less: Measure): number =>
  Number((more.work / Math.max(1, less.work)).toPrecision(2));
