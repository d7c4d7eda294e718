// Browser storage. Every entry is `{ version, value }` under a `chalkstep:` key.

import { signal } from "@preact/signals";

const VERSION = 1;

/** What this tab has stored, so that it works the same when the browser keeps nothing. */
const unsaved = new Map<string, unknown>();
export const storageFailed = signal(false);

/** The stored value, if it has the type of `fallback`. */
export function recall<Value>(key: string, fallback: Value): Value {
  if (unsaved.has(key)) return unsaved.get(key) as Value;
  try {
    const { version, value } = JSON.parse(localStorage.getItem(`chalkstep:${key}`) ?? "{}");
    return version === VERSION && value !== null && typeof value === typeof fallback
      ? value
      : fallback;
  } catch {
    return fallback;
  }
}

export function store(key: string, value: unknown): void {
  try {
    localStorage.setItem(`chalkstep:${key}`, JSON.stringify({ version: VERSION, value }));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    storageFailed.value = true;
  }
}
