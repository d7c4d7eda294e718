import type { ComponentType } from "preact";
import type { Input, LessonId } from "../lib/index.js";
import type { Lesson } from "./lesson.js";

export interface EditorProps<L extends LessonId> {
  lesson: Lesson<L>;
  input: Input<L>;
  /** Changes with the same `gesture` in a row are undone as one. */
  change(input: Input<L>, gesture?: string): void;
}

/** A lesson's tools and stage for drawing an input. */
export type Editor<L extends LessonId = LessonId> = ComponentType<EditorProps<L>>;
