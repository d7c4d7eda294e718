// What the engine says of a group, in order to draw it and to word it.

import type { ByStrategy } from "../../kit/scene.js";
import { call } from "../../lib/engine.js";
import type { ConditionParts, PhotoRules } from "../../lib/generated/chalkstep.js";
import type { Input } from "../../lib/index.js";

export type Group = Input<"photo">;
export type Condition = ConditionParts;
/** What a mistake makes of a condition, where it reads that wrongly. */
export type Misreadings = ByStrategy<"photo", (it: Condition, between: number) => string | false>;

export const rules = (): PhotoRules => call((engine) => engine.photoRules());
export const castOf = ({ people }: Group): string => people ?? rules().judgeCast;

export const factorial = (count: number): number => (count > 1 ? count * factorial(count - 1) : 1);

const known = new WeakMap<Group, Condition[]>();

export function conditionsOf(input: Group): Condition[] {
  const conditions = known.get(input) ?? call((engine) => engine.conditions(input));
  known.set(input, conditions);
  return conditions;
}

export const conditionOf = (input: Group, index: number) => conditionsOf(input)[index] as Condition;
