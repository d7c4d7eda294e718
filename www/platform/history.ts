// Keeps the current history entry up to date, within what browsers allow.

import { signal } from "@preact/signals";
import { attemptParams } from "./attempt.js";
import { knownParams, type Link, readLink, writeLink } from "./link.js";
import { asFields, asList, asText, newId, tab } from "./storage.js";

/** What a history entry holds beside its address. */
export interface Kept {
  /** An input too long for the address. */
  input?: string;
  /** Text in the box that does not read yet. */
  draft?: string;
}

export interface Entry extends Link {
  kept?: Kept;
  /** The address does not say this yet, so the lesson has to write it. */
  isUnrecorded?: boolean;
}

/**
 * A `move` replaces the entry too, but comes often and matters little. What is `passing`, as in
 * play, is written only when the user does something or leaves.
 */
export type Recording = "push" | "replace" | "move" | "passing";

const VERSION = 1;
// Safari refuses more than 100 history changes in 30 seconds.
const RECENT = { writes: 25, ms: 10_000 };
/** Replacing an entry whose input is this long costs a good part of a frame, so a move waits for a rest. */
const SLOW_ENTRY = 2000;
const REST_MS = 400;

/** The open lesson's last chance to record something. */
export const onLeave: { settle?(): void } = {};
/** The browser refused the last write. WebKit holds 64 MB of history for a document. */
export const isHistoryFull = signal(false);

let entryId = "";
/** After Back or Forward, the entry that was left can no longer be written. */
let hasLeft = false;
/** Any write holds up the next frames, so a drag or a held key is written when it is let go. */
let isHeld = false;
let recentWrites: number[] = [];
let waiting: { entry: Entry; timer?: number; needsRest: boolean } | undefined;

function stopWaiting(): void {
  clearTimeout(waiting?.timer);
  waiting = undefined;
}

function isTaken(isNew: boolean, kept?: Kept, address?: string): boolean {
  const id = isNew ? newId() : entryId;
  try {
    history[isNew ? "pushState" : "replaceState"]({ version: VERSION, ...kept, id }, "", address);
    entryId = id;
    return true;
  } catch {
    return false;
  }
}

function write(entry: Entry, isNew = false): void {
  const address = writeLink(entry.lesson, entry.params);
  stopWaiting();
  recentWrites.push(Date.now());
  const isWhole = isTaken(isNew, entry.kept, address);
  // Rather lose a step of Back, or else the long texts, than leave a stale address.
  const isCurrent = isWhole || (isNew && isTaken(false, entry.kept, address));
  if (!isCurrent) isTaken(false, undefined, address);
  tab.store(`entry:${entryId}`, isCurrent ? undefined : entry);
  if (isNew || !isWhole) isHistoryFull.value = !isWhole;
}

function writeWaiting(): void {
  if (waiting) write(waiting.entry);
}

export function record(entry: Entry, how: Recording): void {
  if (how === "push" && !hasLeft) {
    writeWaiting();
    write(entry, true);
    return;
  }
  stopWaiting();
  recentWrites = recentWrites.filter((time) => time > Date.now() - RECENT.ms);
  const { length } = entry.kept?.input ?? entry.params.z ?? "";
  const isMove = how === "move" || how === "passing";
  const needsRest = recentWrites.length >= RECENT.writes || (isMove && length >= SLOW_ENTRY);
  if (hasLeft || how === "passing") waiting = { entry, needsRest };
  else if (needsRest || (isMove && isHeld))
    waiting = { entry, needsRest, timer: window.setTimeout(writeWaiting, REST_MS) };
  else write(entry);
}

/** Keeps in the tab what the entry should say and does not yet, until the user is back. */
function setAside(): void {
  hasLeft = true;
  onLeave.settle?.();
  hasLeft = false;
  if (waiting) tab.store(`entry:${entryId}`, waiting.entry);
}

/** After Back or Forward. */
export function leave(): void {
  setAside();
  stopWaiting();
}

function keptIn(stored: unknown): Kept {
  const { input, draft } = asFields(stored);
  return { input: asText(input), draft: asText(draft) };
}

/** The entry that the browser is now at. */
export function arrive(): Entry {
  const state = asFields(history.state?.version === VERSION ? history.state : undefined);
  const id = asText(state.id) ?? newId();
  entryId = id;
  const name = () => entryId === id && !history.state?.id && isTaken(false, state);
  if (location.hash.length < SLOW_ENTRY) name();
  else setTimeout(name, REST_MS);

  const { lesson, params, kept } = asFields(tab.recall(`entry:${id}`));
  if (typeof lesson === "string") {
    const known = knownParams(Object.entries(asFields(params)));
    return { lesson, params: known, kept: keptIn(kept), isUnrecorded: true };
  }
  const link = readLink(location.hash);
  // Some entries hold a round or a game in their state, and not in their address.
  const { seed, picks } = asFields(state.attempt);
  const attempt = picks ? attemptParams({ seed: seed as number, picks: asList(picks) as [] }) : {};
  return { ...link, params: { ...attempt, ...link.params }, kept: keptIn(state) };
}

function release(): void {
  isHeld = false;
  if (!waiting?.needsRest) writeWaiting();
}

/** The address stays: a reload has taken it already, and Chrome drops the state if it changes. */
function flush(): void {
  setAside();
  if (waiting) isTaken(false, waiting.entry.kept);
}

for (const type of ["keydown", "input"]) addEventListener(type, () => (isHeld = true), true);
for (const type of ["keyup", "change", "pointerup"]) addEventListener(type, release);
for (const type of ["beforeunload", "pagehide"]) addEventListener(type, flush);
document.addEventListener("visibilitychange", () => document.hidden && flush());
