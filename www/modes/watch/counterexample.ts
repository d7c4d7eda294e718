import { go } from "../../app/visit.js";
import { counterexample } from "../../lib/index.js";
import { type Lesson, plainStrategy } from "../../player/lesson.js";

/** Opens a mistake on a small input where it fails, beside the plain strategy. */
export function showCounterexample(lesson: Lesson, mistake: string): void {
  const input = counterexample(lesson.id, mistake);
  go({ lesson: lesson.id, params: { strategy: mistake, vs: plainStrategy(lesson), input } });
}
