// Page-wide keys, which give way to whatever control has the focus.

import { useLayoutEffect, useRef } from "preact/hooks";

let pointerInUse = false;
addEventListener("pointerdown", () => (pointerInUse = true), true);
addEventListener("keydown", ({ key }) => (pointerInUse &&= key !== "Tab"), true);

/** Whether the focus got where it is by a click, and not by Tab. */
export const isPointerInUse = (): boolean => pointerInUse;

/** Whether a field holds text that is not entered yet, and so has an undo of its own. */
const isHalfTyped = (field: Element): boolean =>
  field instanceof HTMLInputElement &&
  ["text", "number"].includes(field.type) &&
  field.value !== field.defaultValue;

/** A clicker's keys, and what they stand for when no mode and no deck takes them. */
const CLICKER: Record<string, string> = { PageUp: "ArrowLeft", PageDown: "ArrowRight" };

function belongsToControl({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("textarea, dialog, [contenteditable]")) return true;
  if (ctrlKey || metaKey) return isHalfTyped(target);
  // These have no use for a clicker's keys, and a teacher cannot click the focus away from afar.
  if (key in CLICKER && target.matches("input:not([type=range])")) return false;
  if (target.closest("select, input:not(.scrub)")) return true;
  return key === " " && !pointerInUse && target.closest("button, summary") !== null;
}

/** The signs that the page listens for, without Shift and with it. */
const SIGNS: Record<string, string> = {
  Digit8: "8*",
  Minus: "-_",
  Equal: "=+",
  Period: ".>",
  Slash: "/?",
  Space: "  ",
};

/** `event.key`, but by position where a layout or an input method, such as Korean, hides it. */
export function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  const isLetterHidden = /^[^ -~]$/.test(key) && code.startsWith("Key");
  if (key !== "Process" && !isLetterHidden) return key;
  return SIGNS[code]?.[Number(shiftKey)] ?? code.replace(/^(Key|Digit|Numpad)/, "");
}

function nameOf(event: KeyboardEvent): string {
  const key = keyOf(event);
  const name = key.length === 1 ? key.toUpperCase() : key;
  if (!event.ctrlKey && !event.metaKey) return name;
  return `Ctrl+${event.shiftKey ? "Shift+" : ""}${name}`;
}

type Actions = Record<string, (() => void) | undefined>;

/** One press does one thing: that of the earliest rank, and within it of whoever listened first. */
const RANKS = ["first", "usual", "last"] as const;
type Rank = (typeof RANKS)[number];

const listeners = new Set<{ current: { actions: Actions; rank: Rank } }>();

function actionFor(name = ""): (() => void) | undefined {
  const takers = [...listeners]
    .map(({ current }) => current)
    .filter(({ actions }) => actions[name]);
  takers.sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank));
  return takers[0]?.actions[name];
}

addEventListener("keydown", (event) => {
  const name = nameOf(event);
  const action = actionFor(name) ?? actionFor(CLICKER[name]);
  if (!action || event.altKey || event.defaultPrevented || belongsToControl(event)) return;
  event.preventDefault();
  action();
});

/** Keys are named as in `KeyboardEvent.key`, with capital letters and a `Ctrl+` prefix. */
export function useKeys(actions: Actions, rank: Rank = "usual"): void {
  const latest = useRef({ actions, rank });
  latest.current = { actions, rank };
  useLayoutEffect(() => {
    listeners.add(latest);
    return () => void listeners.delete(latest);
  }, []);
}
