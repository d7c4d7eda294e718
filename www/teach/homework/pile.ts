// The hand-ins that a teacher has brought in, of every homework.

import {
  type HandIn,
  type Homework,
  isFlaw,
  type Mark,
  rules,
  type Standing,
} from "../../kit/jobs/homework.js";
import { type Batch, Entry, MOST_HAND_INS } from "./batch.js";
import { remember } from "./sets.js";
import { StoredList } from "./stored.js";

export const pile = new StoredList("homework-results", Entry);
/** By code. Marks are never stored: a reload grades again. */
export const graded = new Map<string, Mark[]>();
const decoded = new Map<string, HandIn | undefined>();

export function handInOf({ code }: Entry): HandIn | undefined {
  if (code === undefined) return undefined;
  if (!decoded.has(code)) {
    const handIn = rules("readHandIn", { code });
    decoded.set(code, isFlaw(handIn) ? undefined : handIn);
  }
  return decoded.get(code);
}

export const nextPaste = (): number =>
  1 + Math.max(0, ...pile.items.map(({ from }) => (typeof from === "number" ? from : 0)));

/**
 * Files a batch under the homework on show, or else under the only one that it names. Gives the
 * homework to show next, or `full` if nothing was taken.
 */
export function add(
  { entries, homeworks, isTooLarge }: Batch,
  shown?: Homework,
): Homework | "full" | undefined {
  if (isTooLarge || pile.items.length + entries.length > MOST_HAND_INS) return "full";
  const named = new Map<string, Homework>();
  for (const it of homeworks) if (!named.get(it.id)?.title) named.set(it.id, it);
  remember([...named.values()].filter(({ title }) => title));
  const [only] = named.size === 1 ? named.values() : [];
  // A link alone asks for its own homework.
  const chosen = entries.length === 0 ? (only ?? shown) : (shown ?? only);
  pile.change((all) => [...all, ...entries.map((entry) => ({ ...entry, under: chosen?.id }))]);
  return chosen;
}

/** The teacher has said which homework the hand-ins that were not filed are for. */
export const fileUnder = ({ id }: Homework): void =>
  pile.change((all) => all.map((entry) => ({ ...entry, under: entry.under ?? id })));

export interface Filed {
  entry: Entry;
  handIn?: HandIn;
  standing?: Standing;
  /** The same student's that counts. */
  counted?: Entry;
}

/** A homework's own hand-ins, wherever they were brought in, and whatever else was brought in for it. */
export function filedUnder({ id, set }: Homework, entries: Entry[]): Filed[] {
  const filed: Filed[] = entries
    .map((entry) => ({ entry, handIn: handInOf(entry) }))
    .filter(({ entry, handIn }) => entry.under === id || handIn?.homework.id === id);
  const whole = filed.filter(({ handIn }) => handIn);
  const standings = rules("standings", { set, codes: whole.flatMap((it) => it.entry.code ?? []) });
  for (const [at, item] of whole.entries()) {
    item.standing = standings[at];
    if (item.standing && "of" in item.standing) item.counted = whole[item.standing.of]?.entry;
  }
  return filed;
}

/** Each homework that has hand-ins, and from how many students. */
export function classes(): { homework: Homework; students: number }[] {
  const found = new Map<string, { homework: Homework; keys: Set<string> }>();
  for (const { homework, key } of pile.items.flatMap((entry) => handInOf(entry) ?? [])) {
    const keys = found.get(homework.id)?.keys ?? new Set();
    found.set(homework.id, { homework, keys: keys.add(key) });
  }
  return [...found.values()].map(({ homework, keys }) => ({ homework, students: keys.size }));
}

export const countInstead = ({ code }: HandIn): void =>
  pile.change((all) => [
    ...all.filter((entry) => entry.code === code),
    ...all.filter((entry) => entry.code !== code),
  ]);

/** Drops what does not count. A hand-in of another homework stays with that one. */
export const dismissUncounted = (homework?: Homework): void =>
  pile.change((all) => {
    if (!homework) return all.filter((entry) => entry.under || handInOf(entry));
    const uncounted = filedUnder(homework, all).filter((it) => it.standing?.kind !== "counts");
    const byEntry = new Map(uncounted.map((it) => [it.entry, it]));
    return all.flatMap((entry) => {
      const { standing, handIn } = byEntry.get(entry) ?? {};
      if (standing?.kind === "foreign") return { ...entry, under: handIn?.homework.id };
      return byEntry.has(entry) ? [] : entry;
    });
  });

export function remove(isGone: (entry: Entry, handIn?: HandIn) => boolean): void {
  pile.change((all) => all.filter((entry) => !isGone(entry, handInOf(entry))));
  const kept = new Set(pile.items.map(({ code }) => code));
  for (const cache of [graded, decoded])
    for (const code of cache.keys()) if (!kept.has(code)) cache.delete(code);
}
