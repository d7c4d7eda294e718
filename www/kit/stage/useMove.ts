import type { Signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import type { Places, Size, Spot, Thing } from "./picture.js";
import { withPlace } from "./places.js";
import { thingUnder } from "./pointing.js";

/** A press that strays less than this many pixels moves nothing. */
const SLACK = 3;
/** Pixels that a key moves a thing by. */
const NUDGE = 16;

/** Lets the movable things of a picture be dragged on its canvas, or nudged by keys. */
export function useMove(drawn: RefObject<Thing[]>, size: Size, places?: Signal<Places>) {
  const press = useRef<{ thing: Thing; from: Spot; hasStrayed?: boolean } | undefined>(undefined);

  function move({ key, x, y }: Thing, by: Spot): void {
    if (places) places.value = withPlace(places.peek(), key, { x: x + by.x, y: y + by.y }, size);
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      const movable = drawn.current?.filter(({ isMovable }) => isMovable) ?? [];
      const thing = thingUnder(movable, { x: event.offsetX, y: event.offsetY });
      const isTaken = places && thing && event.isPrimary && !event.button;
      press.current = isTaken ? { thing, from: { x: event.clientX, y: event.clientY } } : undefined;
      if (isTaken) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    // A finger on a thing carries it; anywhere else it still scrolls the page.
    onTouchStart: (event: TouchEvent) => press.current && event.preventDefault(),
    onLostPointerCapture: () => (press.current = undefined),
  };

  function follow({ clientX, clientY }: PointerEvent): void {
    const now = press.current;
    if (!now) return;
    const by = { x: clientX - now.from.x, y: clientY - now.from.y };
    now.hasStrayed ||= Math.hypot(by.x, by.y) > SLACK;
    if (now.hasStrayed) move(now.thing, by);
  }

  /** What an arrow key does to a thing, if anything. */
  const nudge = (thing?: Thing, way?: Spot) =>
    places &&
    way &&
    thing?.isMovable &&
    (() => move(thing, { x: way.x * NUDGE, y: way.y * NUDGE }));

  return { handlers, follow, nudge };
}
