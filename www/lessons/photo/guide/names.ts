// Words that point at a photo's things.

import { point } from "../../../kit/guide.js";
import { conditionOf, type Group } from "../group.js";
import { pathKey } from "../peeks.js";

/** The node of the tree for those who stand. */
export const branch = (line: string): string => point(line, pathKey(line));

export function condition(input: Group, number: number): string {
  const { text, a, b } = conditionOf(input, number);
  return point(text, text, a, b);
}
