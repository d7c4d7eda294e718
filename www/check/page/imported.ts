// The recording that came with a result from the command or a test program.

import * as v from "valibot";
import { tab } from "../../platform/storage.js";
import { REASONS } from "../recorders/take.js";
import type { Report } from "../report.js";
import { shelve } from "./shelf.js";

const schema = v.object({
  id: v.optional(v.string()),
  unrecorded: v.optional(
    v.object({
      reason: v.picklist(REASONS),
      detail: v.optional(
        v.pipe(
          v.string(),
          v.transform((text) => text.slice(0, 300)),
        ),
      ),
      line: v.optional(v.number()),
    }),
  ),
});

const keyOf = (lesson: string, language: string): string => `recorded:${lesson}:${language}`;

export const importedRecording = (lesson: string, language: string) =>
  v.parse(v.fallback(schema, {}), tab.recall(keyOf(lesson, language)));

/** Shelves the recording, which is `served` or inside the result's text, and gives the text without it. */
export function keepRecording({ lesson, language }: Report, text: string, served?: Blob): string {
  const { recording, unrecorded, ...rest } = JSON.parse(text);
  const file = served ?? (recording && new Blob([JSON.stringify(recording)]));
  tab.store(keyOf(lesson, language), { id: file ? shelve(file) : undefined, unrecorded });
  return recording ? JSON.stringify(rest) : text;
}
