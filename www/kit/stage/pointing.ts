// What is being pointed at. Views know nothing of each other: they only share keys.

import { computed, signal } from "@preact/signals";
import { box, label } from "./pen.js";
import type { Spot, Thing, Viewport } from "./picture.js";

const pointed = signal<string[]>([]);
/** What a lesson's text is speaking of. It stays lit while nothing else is pointed at. */
export const spokenOf = signal<string[]>([]);
export const lit = computed(() => (pointed.value.length > 0 ? pointed.value : spokenOf.value));

export function point(...keys: string[]): void {
  if (keys.join() !== pointed.peek().join()) pointed.value = keys;
}

/** Props that make an element light these keys under the pointer or the focus. */
export function pointsAt(...keys: string[]) {
  const [on, off] = [() => point(...keys), () => point()];
  return { onPointerEnter: on, onPointerLeave: off, onFocus: on, onBlur: off };
}

/** The last thing drawn at a spot, which is the one on top. */
export const thingUnder = (things: Thing[], { x, y }: Spot): Thing | undefined =>
  things.findLast(
    (thing) =>
      Math.abs(x - thing.x) <= thing.width / 2 && Math.abs(y - thing.y) <= thing.height / 2,
  );

/** Rings what is lit, and names the `chosen` thing of this picture. */
export function drawLit(view: Viewport, chosen?: Thing): void {
  const { ink, surface } = view.palette;
  const ringed = new Set([...view.things.filter(({ key }) => view.lit.includes(key)), chosen]);
  for (const thing of ringed) {
    if (!thing || thing.lightsItself) continue;
    const [width, height] = [thing.width + 8, thing.height + 8];
    const radius = thing.isRound ? height / 2 : 5;
    box(view, thing, width, height, radius, { stroke: surface, width: 6 });
    box(view, thing, width, height, radius, { stroke: ink, width: 3 });
  }
  if (!chosen?.label) return;
  const reach = chosen.height / 2 + 18;
  const at = { x: chosen.x, y: chosen.y + (chosen.y - reach < 12 ? reach : -reach) };
  label(view, chosen.label, at, 13, { fill: ink, ink: surface });
}
