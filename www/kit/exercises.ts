// What a lesson gives a worksheet. A printed set is stored data: the inputs, limits and gists here
// decide what a set holds, and so cannot change without a new edition.

import type { GeneratorId, Input, LessonId, Lessons } from "../lib/index.js";
import type { Scene } from "./scene.js";
import type { Picture } from "./stage/picture.js";

type Maker<L extends LessonId> = [generator: GeneratorId<L>, size: number];

/** With no guess, it says that there is nothing to pick. */
export interface Option {
  label: string;
  guess?: number;
}

/** One of the lesson's own questions, with all that a reader needs who has only the paper. */
export interface OnPaper {
  text: string;
  options: Option[];
  /** Equal for two questions that a student would call the same, in any language. */
  gist: string;
  /** Adds to the question's picture what it tells by colour alone. */
  overlay?: Picture["draw"];
}

export interface Exercises<L extends LessonId = LessonId> {
  /** What the sets with no letter are made from, in turn. */
  firstEdition?: Maker<L>[];
  /** What whole inputs are made from, by lot. */
  makers: Maker<L>[];
  /** The room that an input's picture needs, in columns of the page: 1 or 2, and more is too much. */
  columns(input: Input<L>): number;
  /** Asks for the answer to a whole input, with whatever the picture does not show. */
  task(input: Input<L>): string;
  /** The key's entry for a milestone of the plain strategy. */
  working(scene: Scene<L>): string;
  /** What the key adds at the end of that run. */
  closing?(scene: Scene<L>): string[];
  ask(scene: Scene<L>, question: Lessons[L]["question"]): OnPaper;
  /** What the key says of a wrong option, where the right one's reason does not cover it. */
  against?(scene: Scene<L>, reason: Lessons[L]["reason"]): string | undefined;
  /**
   * Where a picture shows the decisions before it: how many milestones lie at least between two
   * questions on one input, so that the later does not answer the earlier.
   */
  spacing?: number;
}
