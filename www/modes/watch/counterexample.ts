import { originalOf } from "../../kit/facts.js";
import type { Lesson } from "../../kit/lesson.js";
import { counterexample, parting } from "../../lib/index.js";
import { go } from "../../platform/visit.js";
import { Reading } from "../../player/input/source.js";

/** Opens a mistake on a small input where it fails, at the moment it parts from its original. */
export function showCounterexample(lesson: Lesson, mistake: string): void {
  const text = counterexample(lesson.id, mistake);
  const { input } = new Reading(lesson.id, { text });
  const [vstep, step] = parting(lesson.id, input, mistake)?.map(String) ?? [];
  const params = { strategy: mistake, vs: originalOf(lesson, mistake), input: text, step, vstep };
  go({ lesson: lesson.id, params });
}
