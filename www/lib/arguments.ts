// Checks on what a caller passes, so that no wrong type is taken for a default.

import { coded } from "./engine.js";
import type { Options } from "./types.js";

export function wrong(what: string, kind: string, value: unknown): Error {
  const found = value === null || Number.isNaN(value) ? value : typeof value;
  return coded("bad-argument", `The ${what} must be ${kind}, not ${found}.`);
}

export function named(value: unknown, what: string): string {
  if (typeof value === "string") return value;
  throw wrong(what, "a string", value);
}

export function whole(value: unknown, what: string): number {
  if (typeof value === "number" && value >>> 0 === value) return value;
  throw coded("bad-argument", `The ${what} must be a whole number from 0 to 4294967295.`);
}

/** Any number, or its text as a form field gives it. The engine holds it to its range. */
export function amount(value: unknown, what: string): number {
  if (!Number.isNaN(Number(value))) return Number(value);
  throw wrong(what, "a number", value);
}

export function record<Value>(value: Value, what: string): Value {
  if (typeof value === "object" && value && !(Symbol.iterator in value)) return value;
  throw wrong(what, "an object with named fields", value);
}

export function list<Item>(value: Iterable<Item>, what: string): Item[] {
  if (typeof value === "object" && value?.[Symbol.iterator]) return [...value];
  throw wrong(what, "a list", value);
}

export function checked(options: Options | undefined): Options & { strategy: string } {
  const { strategy, height, onProgress } = record(options || {}, "options");
  if (onProgress && typeof onProgress !== "function") {
    throw wrong("onProgress option", "a function", onProgress);
  }
  return {
    strategy: named(strategy ?? "", "strategy"),
    height,
    onProgress: onProgress || undefined,
  };
}
