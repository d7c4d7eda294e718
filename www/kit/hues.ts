import { call } from "../lib/engine.js";

let known: string[] | undefined;

/** The hues that tell regions or groups apart. The engine paints with them too, so it holds them. */
export function hues(): string[] {
  known ??= call((engine) => engine.hues());
  return known;
}

export const hueOf = (number: number): string => hues()[number % hues().length] ?? "";
