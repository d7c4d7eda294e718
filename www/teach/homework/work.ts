// What students have answered in this browser. Each one's work is the code that they would hand in.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { type Flaw, type HandIn, type Homework, isFlaw, rules } from "../../kit/jobs/homework.js";
import { HAND_IN_FORMAT } from "../../platform/formats.js";
import { newId, tab } from "../../platform/storage.js";
import { StoredList } from "./stored.js";

const MOST_WORKS = 200;
export const FILE_VERSION = 1;

export interface Work extends HandIn {
  token: string;
}

const works = new StoredList("homework-work", v.object({ token: v.string(), code: v.string() }));

/** Who sits at this tab, and at which question. A token names nobody once the work is erased. */
const Seat = v.object({ token: v.string(), at: v.pipe(v.number(), v.integer(), v.minValue(0)) });
const recalled = tab.recall("homework-seat");
export const seat = signal(v.is(Seat, recalled) ? recalled : undefined);
seat.subscribe((now) => tab.store("homework-seat", now));

function read({ token, code }: { token: string; code: string }): Work[] {
  const handIn = rules("readHandIn", { code });
  return isFlaw(handIn) ? [] : [{ ...handIn, token }];
}

export const hasAnyWork = (): boolean => works.items.length > 0;

export const worksOn = ({ id }: Homework): Work[] =>
  works.items.flatMap(read).filter(({ homework }) => homework.id === id);

export const seatedWork = ({ id }: Homework): Work | undefined =>
  works.items
    .filter(({ token }) => token === seat.value?.token)
    .flatMap(read)
    .find(({ homework }) => homework.id === id);

/** Starts this student's work, or goes on with it. */
export function begin(homework: Homework, name: string): Flaw | undefined {
  const fresh = rules("handIn", { set: homework.set, name, picks: [] });
  if (isFlaw(fresh)) return fresh;
  const earlier = worksOn(homework).find(({ key }) => key === fresh.key);
  const { token, code, picks } = earlier ?? {
    ...fresh,
    token: newId(),
  };
  works.change((all) =>
    [{ token, code }, ...all.filter((other) => other.token !== token)].slice(0, MOST_WORKS),
  );
  seat.value = { token, at: picks.length };
}

/** An answer is final, so this does nothing if another tab has given one. */
export function answer({ token, code, name, homework, picks }: Work, pick: number | null): void {
  const next = rules("handIn", { set: homework.set, name, picks: [...picks, pick] });
  if (isFlaw(next)) return;
  works.change((all) =>
    all.map((it) => (it.token === token && it.code === code ? { token, code: next.code } : it)),
  );
}

/** One student's work, or else everyone's. */
export function erase(work?: Work): void {
  works.change((all) => all.filter(({ token }) => work && token !== work.token));
  seat.value = undefined;
}

export function handInFile({ set }: Homework, { name, code }: HandIn): string {
  const file = { format: HAND_IN_FORMAT, version: FILE_VERSION, name, code, set };
  return `${JSON.stringify(file, undefined, 2)}\n`;
}
