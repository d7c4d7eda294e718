// From files and pasted text to the hand-ins in them, and to what is wrong with the rest.

import * as v from "valibot";
import { type Homework, rules } from "../../kit/jobs/homework.js";
import { decode } from "../../lib/index.js";
import { claimsFormat, HAND_IN_FORMAT } from "../../platform/formats.js";
import { asFields } from "../../platform/storage.js";
import { FILE_VERSION } from "./work.js";

/** In all, counting those that do not count. */
export const MOST_HAND_INS = 2000;
/** Of one file in bytes, and of one paste in characters. */
export const LONGEST_TEXT = 2 * 2 ** 20;
/** In one text, where a hand-in's file has its homework's code too. */
const MOST_CODES = 2 * MOST_HAND_INS;
const EXCERPT = 48;
const AT_ONCE = 20;

export const Entry = v.object({
  /** The id of the homework that it was brought in for, once that is clear. */
  under: v.optional(v.string()),
  /** A file's name, or which paste it was. */
  from: v.union([v.string(), v.number()]),
  line: v.optional(v.number()),
  code: v.optional(v.string()),
  flaw: v.optional(v.picklist(["damaged", "newer", "empty", "huge", "unreadable"])),
  /** How a damaged code's line starts, which in a chat tells who sent it. */
  excerpt: v.optional(v.string()),
});
export type Entry = v.InferOutput<typeof Entry>;

export interface Batch {
  entries: Entry[];
  /** Whichever its links and its hand-ins name. */
  homeworks: Homework[];
  isTooLarge?: boolean;
}

export const isEmpty = ({ entries, homeworks, isTooLarge }: Batch): boolean =>
  entries.length + homeworks.length === 0 && !isTooLarge;

const refused = (from: Entry["from"], flaw: Entry["flaw"]): Batch => ({
  entries: [{ from, flaw }],
  homeworks: [],
});

export function readText(text: string, from: Entry["from"]): Batch {
  const batch: Batch = { entries: [], homeworks: [] };
  let lines: string[] | undefined;
  const found = rules("find", { text, most: MOST_CODES + 1 });
  if (found.length > MOST_CODES) return { ...batch, isTooLarge: true };
  for (const { line, homework, handIn, flaw } of found) {
    if (homework) batch.homeworks.push(homework);
    if (handIn) {
      batch.homeworks.push(handIn.homework);
      batch.entries.push({ from, line, code: handIn.code });
    }
    if (!flaw) continue;
    lines ??= text.split(/\r\n?|\n/);
    const excerpt = [...(lines[line - 1] ?? "").trim().slice(0, 2 * EXCERPT)]
      .slice(0, EXCERPT)
      .join("");
    batch.entries.push({ from, line, flaw: flaw === "newer" ? flaw : "damaged", excerpt });
  }
  return batch;
}

/** The whole of `text` as one hand-in's file; nothing if it is no JSON, as when several are joined. */
function readOwnFile(text: string, from: string): Batch | undefined {
  let file: Record<string, unknown>;
  try {
    file = asFields(JSON.parse(text));
  } catch {
    return undefined;
  }
  if (Number(file.version) > FILE_VERSION) return refused(from, "newer");
  const handIn = rules("readHandIn", { code: String(file.code) });
  if (handIn === "newer") return refused(from, handIn);
  if (typeof handIn === "string" || handIn.name !== String(file.name).normalize("NFKC"))
    return refused(from, "damaged");
  const named = rules("readSet", { set: String(file.set) });
  const hasTitle = typeof named !== "string" && named.id === handIn.homework.id;
  return {
    entries: [{ from, code: handIn.code }],
    homeworks: [hasTitle ? named : handIn.homework],
  };
}

async function readFile(file: File): Promise<Batch> {
  // macOS gives Korean file names in parts.
  const from = file.name.normalize();
  if (file.size > LONGEST_TEXT) return refused(from, "huge");
  const text = await file.arrayBuffer().then(decode, () => undefined);
  if (text === undefined) return refused(from, "unreadable");
  const isOwn = claimsFormat(text, HAND_IN_FORMAT);
  const batch = (isOwn && readOwnFile(text, from)) || readText(text, from);
  if (!isEmpty(batch)) return batch;
  return refused(from, isOwn ? "damaged" : "empty");
}

/** Stops reading once it is past the limit. */
export async function readFiles(
  files: File[],
  onProgress: (share: number) => void,
): Promise<Batch> {
  const all: Batch = { entries: [], homeworks: [] };
  for (let at = 0; at < files.length && all.entries.length <= MOST_HAND_INS; at += AT_ONCE) {
    onProgress(at / files.length);
    for (const batch of await Promise.all(files.slice(at, at + AT_ONCE).map(readFile))) {
      all.entries.push(...batch.entries);
      all.homeworks.push(...batch.homeworks);
      all.isTooLarge ||= batch.isTooLarge;
    }
  }
  return all;
}
