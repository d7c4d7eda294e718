// What the user has opened, and the ways to go somewhere else.

import { computed, signal } from "@preact/signals";
import { arrive, type Entry, leave, onLeave, record } from "./history.js";
import { PAGES, type Params } from "./link.js";
import { oneOf } from "./storage.js";

export interface Visit extends Entry {
  /** Reached by the header, so it goes on with this tab's round or game. */
  isResumed?: boolean;
  /** A slide that has just been turned to, and not come back to by Back or a reload. */
  isTurnedTo?: boolean;
}

/** Changes when the user goes somewhere, and not when the page records where they are. */
export const visit = signal<Visit>(arrive());
export const isEmbedded = computed(() => visit.value.params.embed === "1");

/** While a deck is being given, the parameters that name it and its slide. */
export const slideParams = computed((): Params | undefined => {
  const { deck, ready, slide } = visit.value.params;
  return slide && (deck || ready) && !isEmbedded.value ? { deck, ready, slide } : undefined;
});

/**
 * Opens a link of any length; the lesson then writes its own address. A way to a lesson stays in
 * the deck that is being given.
 */
export function go(link: Visit, how: "push" | "replace" = "push"): void {
  onLeave.settle?.();
  const { lesson, isTurnedTo } = link;
  const isPage = !lesson || oneOf(PAGES, lesson);
  const params = isPage ? link.params : { ...slideParams.peek(), ...link.params };
  const { deck, ready, slide, lang } = params;
  // A slide may be left before its lesson has come, so its entry leads to it from the start.
  if (isTurnedTo) record({ lesson: "deck", params: { deck, ready, slide, lang } }, how);
  else record({ lesson, params: isPage ? params : {} }, how);
  visit.value = { ...link, params, isUnrecorded: true };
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
