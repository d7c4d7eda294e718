// What the listings' variables hold just after a step.

import type { Scene } from "../../kit/scene.js";
import { castOf } from "./group.js";
import { changeOf } from "./succession.js";

export function variables({ step, state, input }: Scene<"photo">): [string, string][] {
  if (!step) return [];
  const held: [string, string][] = [
    ["count", `${state.count}`],
    ["line", `"${state.line}"`],
  ];
  if ("person" in step && step.kind !== "Cornered") held.push(["person", step.person]);
  if ("condition" in step) held.push(["condition", `"${input.data[step.condition]}"`]);
  if ("between" in step) held.push(["between", `${step.between}`]);
  const { tail, pivot, partner } = changeOf({ step }) ?? {};
  if (tail) held.push(["i", `${tail - 1}`]);
  // After the swap, the pivot stands where the partner was found.
  if (partner !== undefined) held.push(["j", `${pivot}`]);
  if (pivot !== undefined) held.push(["pivot", state.line.charAt(pivot)]);
  const known = "entry" in step && state.memo.find(({ entry }) => entry === step.entry);
  if (known) {
    const seats = [...castOf(input)].map((own) => known.seats[known.people.indexOf(own)] ?? 0);
    held.push(["ways", `${known.ways}`], ["seats", `[${seats.join(", ")}]`]);
  }
  return held;
}
