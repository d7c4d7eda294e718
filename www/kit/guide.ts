// What a lesson gives the guided mode: chapters tied to events, and their words.

import type { Input, Kind, LessonId, Level, Snapshot, StrategyId } from "../lib/index.js";
import type { Measure } from "./jobs/worker.js";
import type { IfServed, Source } from "./lesson.js";

/** The nth step of a kind; a negative `nth` counts from the end. */
export type Anchor<L extends LessonId = LessonId> = [kind: Kind<L>, nth: number];

export interface Chapter<L extends LessonId = LessonId> {
  source: Source;
  /** The plain strategy by default. */
  strategy?: StrategyId<L>;
  vs?: StrategyId<L>;
  /** Where the run opens; its start by default. */
  at?: Anchor<L>;
  level?: Level;
  speed?: number | "whole";
  /** The learner solves the input by hand. */
  byHand?: IfServed<L, "play", boolean>;
}

/** What the runs say, so that no figure in the text is written by hand. */
export interface Facts<L extends LessonId = LessonId> {
  input: Input<L>;
  /** The run at the chapter's anchor. */
  at: Snapshot<L>;
  /** A whole run on the chapter's input. */
  of(strategy: StrategyId<L>): Measure;
}

export interface Question {
  ask: string;
  /** Each with what to say when it is picked. The right one is first; the page turns the order. */
  options: [option: string, reply: string][];
}

export interface Page {
  text: string[];
  /** What to do now. */
  task?: string;
  question?: Question;
}

export type Pages<L extends LessonId, Id extends string> = Record<
  Id,
  { title: string; page(facts: Facts<L>): Page }
>;

export interface Guide<L extends LessonId = LessonId> {
  /** In order. Ids are kept in links and in stored progress. */
  chapters: Record<string, Chapter<L>>;
  pages(): Pages<L, string>;
}

/** How many times more work the first does, to two figures. */
export const times = (more: Measure, less: Measure): number =>
  Number((more.work / Math.max(1, less.work)).toPrecision(2));
