// Finds a strategy's listings in real languages, and fetches one.

import type { Lesson } from "../kit/lesson.js";

export const CODE_LANGUAGES = { py: "Python", java: "Java", cpp: "C++", js: "JavaScript" };
export type CodeLanguage = keyof typeof CODE_LANGUAGES;

/** The loader of the listing's text, if the strategy has one in this language. */
export const findListing = (lesson: Lesson, strategy: string, language: string) =>
  Object.entries(lesson.listings ?? {}).find(
    ([path]) => path.includes(`/${strategy}/`) && path.endsWith(`.${language}`),
  )?.[1];

export async function loadListing(fetchText: () => Promise<string>, language: CodeLanguage) {
  const [text, { readListing }] = await Promise.all([fetchText(), import("./code/listing.js")]);
  return readListing(text, language);
}
