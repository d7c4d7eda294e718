// What a lesson gives the modes in which the learner does the work.

import type { Area, Input, LessonId, Lessons, Posed } from "../lib/index.js";
import type { Peek, Scene } from "./scene.js";
import type { Picture } from "./stage/picture.js";

/** An answer that is no place in the picture: it becomes a button on the stage. */
export interface Choice {
  label: string;
  pick(): void;
}

export interface Prompt {
  picture: Picture;
  text: string;
  choices?: Choice[];
  /** In place of the run's own, where that would give the answer away. */
  status?: string;
}

export interface Grade<L extends LessonId = LessonId> {
  right: boolean;
  reason: Lessons[L]["reason"];
}

export interface Asking<L extends LessonId = LessonId> {
  scene: Scene<L>;
  question: Lessons[L]["question"];
  /** With no guess, the learner says that there is nothing to pick. */
  answer(guess?: number): void;
}

export interface Turn<L extends LessonId = LessonId> {
  input: Input<L>;
  view: Lessons[L]["play"];
  /** The view before the last move or undo. */
  before?: Lessons[L]["play"];
  /** The last move, which may have been refused. */
  last?: number;
  peek: Peek<L>;
  moves(area: Area): Lessons[L]["move"][];
  isHinted: boolean;
  /** The first half of a move that takes two picks. */
  held?: number;
  hold(pick?: number): void;
  move(move: number): void;
}

export interface Position extends Prompt {
  status: string;
  description: string;
  /** `over` is an end short of the best. A game that is `won` takes no more moves. */
  outcome?: "refused" | "won" | "over";
}

/** How an answer is given. A set has a bit for each member, and is marked before it is given. */
export interface Answering {
  answer(guess?: number): void;
  marked: number;
  mark(set: number): void;
}

/** How one question is asked and explained. */
export interface Setting {
  form: "one" | "set" | "number";
  ask(answering: Answering): Prompt;
  explain(guess: number | null): Prompt;
}

/** A question on a structure. `now` and `next` move the run to it, and to its answer. */
export interface Probing<L extends LessonId = LessonId> extends Posed {
  now(): Scene<L>;
  next(): Scene<L>;
}

/** For Predict, homework and worksheets. */
export interface Questions<L extends LessonId = LessonId> {
  /** The question, in a picture that does not give its answer away. */
  ask(asking: Asking<L>): Prompt;
  explain(scene: Scene<L>, grade: Grade<L>, question: Lessons[L]["question"]): Prompt;
  /** The questions on structures that the lesson's own pictures show. The kit has the others. */
  probe?(probing: Probing<L>): Setting | undefined;
}

/** For Solve. */
export interface GameTurns<L extends LessonId = LessonId> {
  /** Moves that set a new game up. They lead its stored moves, and cannot be undone. */
  opening?: number[];
  turn(turn: Turn<L>): Position;
}
