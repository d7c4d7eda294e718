// A lesson's listings in real languages.

import type { Line } from "../kit/facts.js";
import type { Lesson } from "../kit/lesson.js";
import type { Kind } from "../lib/index.js";

export const CODE_LANGUAGES = { py: "Python", java: "Java", cpp: "C++", js: "JavaScript" };

export async function loadListing(lesson: Lesson, extension: string): Promise<Line[] | undefined> {
  const files = Object.entries(lesson.listings ?? {});
  const source = await files.find(([name]) => name.endsWith(`.${extension}`))?.[1]();
  return source
    ?.trimEnd()
    .split(/\r?\n/)
    .map((line) => {
      const [text = "", marks] = line.split(/\s*(?:\/\/|#)@ /);
      return { text, kinds: (marks?.split(" ") ?? []) as Kind[] };
    });
}
