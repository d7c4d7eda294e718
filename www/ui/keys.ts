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

function belongsToControl({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("textarea, dialog, [contenteditable]")) return true;
  if (ctrlKey || metaKey) return isHalfTyped(target);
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

/** Keys are named as in `KeyboardEvent.key`, with capital letters and a `Ctrl+` prefix. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const action = latest.current[nameOf(event)];
      if (!action || event.altKey || event.defaultPrevented || belongsToControl(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
