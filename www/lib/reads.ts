import { call } from "./engine.js";
import type { LessonId } from "./types.js";

/** Whether a lesson reads `text` with no error. */
export function reads(lesson: LessonId, text: string): boolean {
  try {
    return call((engine) => engine.parse(lesson, text, {})).length > 0;
  } catch {
    return false;
  }
}
