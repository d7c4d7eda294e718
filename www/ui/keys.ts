// Page-wide keys, which give way to whatever control has the focus.

import { useLayoutEffect, useRef } from "preact/hooks";

let pointerInUse = false;
addEventListener("pointerdown", () => (pointerInUse = true), true);
addEventListener("keydown", ({ key }) => (pointerInUse &&= key !== "Tab"), true);

/** Whether the focus got where it is by a click, and not by Tab. */
export const isPointerInUse = (): boolean => pointerInUse;

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("textarea, select, dialog, input:not(.scrub)")) return true;
  return key === " " && !pointerInUse && target.closest("button, summary") !== null;
}

/** The key's name. Letters go by position, so that they work while a Korean layout is on. */
function nameOf(event: KeyboardEvent): string {
  const isLetter = event.code.startsWith("Key") && !/^[ -~]$/.test(event.key);
  const key = isLetter ? event.code.slice(3) : event.key;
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
