// What the user has opened, and the ways to go somewhere else.

import { computed, signal } from "@preact/signals";
import { arrive, type Entry, leave, onLeave, record } from "./history.js";

export interface Visit extends Entry {
  /** Reached by the header, so it goes on with this tab's round or game. */
  isResumed?: boolean;
}

/** Changes when the user goes somewhere, and not when the page records where they are. */
export const visit = signal<Visit>(arrive());
export const isEmbedded = computed(() => visit.value.params.embed === "1");

/** Opens a link of any length; the lesson then writes its own address. */
export function go(link: Visit): void {
  onLeave.settle?.();
  record({ lesson: link.lesson, params: {} }, "push");
  visit.value = { ...link, isUnrecorded: true };
  scrollTo(0, 0);
}

addEventListener("popstate", () => {
  leave();
  // The browser restores the scroll of an old entry, and leaves a new one where the last was.
  if (!history.state) scrollTo(0, 0);
  visit.value = arrive();
});

/** The page's own address, with no fragment. */
export const pageAddress = (): string => location.href.replace(/#.*/s, "");

/** Whether that address means nothing on another computer. */
export const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);

export const isSingleFile = import.meta.env.MODE === "single";
