// What the user wrote: the latest text of each kind, and the ones before it.

import { signal } from "@preact/signals";
import { asList, asText, browser } from "./storage.js";

/** Browsers hold about five million characters for a whole site. */
const EARLIER = { texts: 12, characters: 1_000_000 };

/** Deleting more than this at once may be a slip, however long the text. */
const LONGEST_CUT = 80;

const revision = signal(0);
addEventListener("storage", () => revision.value++);

/** Whether `after` is a small change to `before`, which then need not be kept beside it. */
function revises(before: string, after: string): boolean {
  let lost = 0;
  if (before.length === after.length) {
    for (let at = 0; at < before.length; at++) lost += Number(before[at] !== after[at]);
  } else {
    const shorter = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < shorter && before[head] === after[head]) head++;
    while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
    lost = before.length - head - tail;
    if (before.length - after.length > LONGEST_CUT) return false;
  }
  return lost <= Math.max(2, before.length / 3);
}

function withinLimit(texts: string[]): string[] {
  let room = EARLIER.characters;
  return texts
    .filter(({ length }) => {
      const fits = length <= room;
      if (fits) room -= length;
      return fits;
    })
    .slice(0, EARLIER.texts);
}

/** One writer's hold on a list that all tabs share. It replaces only what it wrote itself. */
export class Drafts {
  /** What this run of edits wrote last, and what was the latest before the run. */
  #run?: { own?: string; displaced: string };
  #isRunOver = false;

  constructor(readonly key: `${"draft" | "solution"}:${string}`) {}

  get latest(): string {
    return asText(browser.recall(this.key)) ?? "";
  }

  /** Newest first. A component that reads this follows the other tabs too. */
  get all(): string[] {
    void revision.value;
    return [this.latest, ...this.#earlier].filter((text) => text.trim());
  }

  keep(text: string): void {
    if (!text.trim()) return;
    const { own, displaced = this.latest } = (!this.#isRunOver && this.#run) || {};
    const isNew = text === own || !this.all.includes(text);
    this.#lead(text, own !== undefined && revises(own, text) ? own : undefined);
    this.#run = { own: isNew ? text : undefined, displaced };
    this.#isRunOver = false;
  }

  /** The last run was undone, so the text before it is the latest again. */
  withdraw(): void {
    if (this.#run?.own === this.latest) this.#lead(this.#run.displaced);
    this.endRun();
  }

  endRun(): void {
    this.#isRunOver = true;
  }

  get #earlier(): string[] {
    return asList(browser.recall(`earlier:${this.key}`)).flatMap((text) => asText(text) ?? []);
  }

  #lead(text: string, replaced?: string): void {
    const before = this.#earlier;
    const earlier = withinLimit(this.all.filter((other) => other !== text && other !== replaced));
    if (earlier.length !== before.length || earlier.some((other, at) => other !== before[at]))
      browser.store(`earlier:${this.key}`, earlier);
    browser.store(this.key, text);
    revision.value = revision.peek() + 1;
  }
}
