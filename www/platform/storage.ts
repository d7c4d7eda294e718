// Browser storage. Every entry is `{ version, value }` under a `chalkstep:` key.

import { signal } from "@preact/signals";

const VERSION = 1;

export const storageFailed = signal(false);

class Store {
  /** What the browser would not take, so that this tab works the same without it. */
  #unsaved = new Map<string, unknown>();

  constructor(readonly area: "localStorage" | "sessionStorage") {}

  /** Anything may have been put there, so the caller checks its shape. */
  recall(key: string): unknown {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    try {
      const { version, value } = JSON.parse(window[this.area].getItem(`chalkstep:${key}`) ?? "{}");
      return version === VERSION ? value : undefined;
    } catch {
      return undefined;
    }
  }

  /** With no value, the entry goes. */
  store(key: string, value?: unknown): void {
    try {
      const [area, name] = [window[this.area], `chalkstep:${key}`];
      if (value === undefined) area.removeItem(name);
      else area.setItem(name, JSON.stringify({ version: VERSION, value }));
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
      if (this === browser) storageFailed.value = true;
    }
  }
}

/** Shared by all tabs, and outlasts them. */
export const browser = new Store("localStorage");
/** This tab's own. It outlasts a reload. */
export const tab = new Store("sessionStorage");

/** Names something that is stored. */
export const newId = (): string => Math.random().toString(36).slice(2);

export const oneOf = <Known>(known: readonly Known[], value: unknown): Known | undefined =>
  known.find((one) => one === value);
export const asText = (value: unknown): string | undefined =>
  typeof value === "string" ? value : undefined;
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asFields = (value: unknown): Record<string, unknown> => Object(value);
