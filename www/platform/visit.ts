// The address bar and the history: what was opened, and keeping it up to date.

import { computed, signal } from "@preact/signals";
import { type Link, readLink, writeLink } from "./link.js";

/** What the learner has answered or played so far. `null` is the answer that nothing fits. */
export interface Attempt {
  seed?: number;
  picks: (number | null)[];
}

/** What a history entry holds beside its address. */
export interface Kept {
  /** An input too long for the address. */
  input?: string;
  /** Text in the box that does not read yet. */
  draft?: string;
  attempt?: Attempt;
}

export interface Visit extends Link {
  kept?: Kept;
  /** Opened by the page itself, so the address has yet to be written. */
  isUnrecorded?: boolean;
}

const KEPT_VERSION = 1;

const current = (): Visit => ({
  ...readLink(location.hash),
  kept: history.state?.version === KEPT_VERSION ? history.state : undefined,
});

/** Changes when the user goes somewhere, and not when the page records where they are. */
export const visit = signal(current());
export const isEmbedded = computed(() => visit.value.params.embed === "1");

// Safari refuses more than 100 history changes in 30 seconds.
const RECENT = { writes: 25, ms: 10_000 };
/** Replacing an entry whose input is this long costs a good part of a frame, so a move waits for a rest. */
const SLOW_ENTRY = 2000;
const REST_MS = 400;
/** Any write holds up the next frames, so a drag or a held key is written when it is let go. */
let isHeld = false;
let recentWrites: number[] = [];
let deferred: { timer: number; write(): void; needsRest: boolean } | undefined;

function dropDeferred(): void {
  clearTimeout(deferred?.timer);
  deferred = undefined;
}

/** A `move` replaces the entry too, but comes often and matters little. */
export type Recording = "push" | "replace" | "move";

export function record({ lesson, params, kept }: Visit, how: Recording): void {
  if (how === "push") deferred?.write();
  dropDeferred();
  const write = () => {
    dropDeferred();
    recentWrites.push(Date.now());
    try {
      history[how === "push" ? "pushState" : "replaceState"](
        { version: KEPT_VERSION, ...kept },
        "",
        writeLink(lesson, params),
      );
    } catch {
      // The entry is too large or too soon for this browser; the page itself is unharmed.
    }
  };
  recentWrites = recentWrites.filter((time) => time > Date.now() - RECENT.ms);
  const { length } = kept?.input ?? params.z ?? "";
  const isMove = how === "move";
  const needsRest = recentWrites.length >= RECENT.writes || (isMove && length >= SLOW_ENTRY);
  const waits = how !== "push" && (needsRest || (isMove && isHeld));
  if (waits) deferred = { timer: window.setTimeout(write, REST_MS), write, needsRest };
  else write();
}

/** Opens a link of any length; the lesson then writes its own address. */
export function go(link: Link): void {
  record({ lesson: link.lesson, params: {} }, "push");
  visit.value = { ...link, isUnrecorded: true };
}

/** The page's own address, with no fragment. */
export const pageAddress = (): string => location.href.replace(/#.*/s, "");

/** Whether that address means nothing on another computer. */
export const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);

export const isSingleFile = import.meta.env.MODE === "single";

function release(): void {
  isHeld = false;
  if (!deferred?.needsRest) deferred?.write();
}

for (const type of ["keydown", "input"]) addEventListener(type, () => (isHeld = true), true);
for (const type of ["keyup", "change", "pointerup"]) addEventListener(type, release);
addEventListener("beforeunload", () => deferred?.write());
addEventListener("popstate", () => {
  dropDeferred();
  visit.value = current();
});
