// Reading a group in order to draw it and to word it. The engine writes every condition as `N~F=0`.

import { call } from "../../lib/engine.js";
import type { Input } from "../../lib/index.js";

export type Group = Input<"photo">;
export type Operator = "=" | "<" | ">";

export interface Condition {
  text: string;
  a: string;
  b: string;
  operator: Operator;
  gap: number;
}

export const castOf = ({ people }: Group): string => people ?? call((engine) => engine.judgeCast());

export function conditionOf({ data }: Group, index: number): Condition {
  const text = data[index] ?? "";
  return {
    text,
    a: text.charAt(0),
    b: text.charAt(2),
    operator: text.charAt(3) as Operator,
    gap: Number(text.slice(4)),
  };
}
