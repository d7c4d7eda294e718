// Picks the function to call from those that a JavaScript file defines.

import type { Outcome } from "../result.js";
import type { Submission } from "../runner.js";

export interface Definition {
  /** With the classes and namespaces around it, joined by dots. */
  path: string;
  name: string;
  /** Whether it can take the judge's arguments and give an answer. */
  fits: boolean;
  parameters: string[];
  /** Every name in its body. */
  mentions: Set<string>;
}

/** The names that `from` leads to, through any of `all`. */
function reached(from: Definition, all: Definition[]): Set<string> {
  const names = new Set(from.mentions);
  for (const name of names)
    for (const other of all.filter((it) => it.name === name))
      for (const next of other.mentions) names.add(next);
  return names;
}

/** The names of `entry` and of the functions that lead to it, such as a `main`. */
export const callersOf = (entry: Definition, all: Definition[]): string[] =>
  all.filter((it) => it === entry || reached(it, all).has(entry.name)).map(({ name }) => name);

export function chooseEntry<Found extends Definition>(
  all: Found[],
  { parameters, entry }: Submission,
): Found | Outcome {
  let left = all.filter((it) => it.fits && (!entry || entry === it.path || entry === it.name));
  const judges = String(parameters.map(({ name }) => name));
  const preferences = [
    (it: Found) => it.name === "solution",
    (it: Found) => !left.some((other) => other !== it && reached(other, all).has(it.name)),
    (it: Found) => String(it.parameters) === judges,
  ];
  for (const isPreferred of preferences)
    if (left.some(isPreferred)) left = left.filter(isPreferred);
  const entries = [...new Set(left.map(({ path }) => path))];
  if (entries.length > 1) return { kind: "several-solutions", entries };
  return left.at(-1) ?? { kind: "no-solution" };
}
