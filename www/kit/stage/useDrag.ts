import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Spot, Target } from "./picture.js";
import { crossed } from "./reach.js";

/** A press that strays less than this many pixels is a click. */
const SLACK = 6;

interface Press {
  /** As it was when pressed, so that a whole stroke is applied to one input. */
  target: Target;
  gesture: string;
  from: Spot;
  last: Spot;
  painted: Set<string>;
}

/** Carries a target to another, or paints the targets on the way. */
export function useDrag(layer: RefObject<HTMLElement | null>, targets: Target[]) {
  const press = useRef<Press | undefined>(undefined);
  const wasDragged = useRef(false);
  const [carried, setCarried] = useState<{ key: string; by: Spot }>();

  /** Held to the view, since the targets go on beyond it. */
  function spotOf({ clientX, clientY }: PointerEvent): Spot {
    const view = layer.current?.parentElement as HTMLElement;
    const { left, top, width, height } = view.getBoundingClientRect();
    const held = (at: number, length: number) => Math.max(0, Math.min(at, length));
    return { x: held(clientX - left, width), y: held(clientY - top, height) };
  }

  function end(): void {
    press.current = undefined;
    setCarried(undefined);
  }

  // A second finger, wherever it lands, makes the gesture a pan or a pinch.
  useEffect(() => {
    addEventListener("pointerdown", end, true);
    return () => removeEventListener("pointerdown", end, true);
  }, []);

  function onPointerDown(event: PointerEvent, target: Target): void {
    const { pointerId, isPrimary, button, shiftKey } = event;
    wasDragged.current = false;
    if (!(target.drop || target.paint) || !isPrimary || button || shiftKey) return;
    (event.currentTarget as Element).setPointerCapture(pointerId);
    const [from, gesture] = [spotOf(event), `stroke ${event.timeStamp}`];
    press.current = { target, gesture, from, last: from, painted: new Set([target.key]) };
  }

  function onPointerMove(event: PointerEvent): void {
    const now = press.current;
    if (!now) return;
    const { target, from, painted } = now;
    const spot = spotOf(event);
    const by = { x: spot.x - from.x, y: spot.y - from.y };
    if (!wasDragged.current && Math.hypot(by.x, by.y) <= SLACK) return;
    const { size } = painted;
    for (const { key } of target.paint ? crossed(targets, now.last, spot) : []) painted.add(key);
    now.last = spot;
    if (painted.size > size) target.paint?.([...painted], now.gesture);
    if (!target.paint) setCarried({ key: target.key, by });
    wasDragged.current = !target.paint || painted.size > 1;
  }

  function onPointerUp(event: PointerEvent): void {
    onPointerMove(event);
    const target = press.current?.target;
    const onto = document
      .elementsFromPoint(event.clientX, event.clientY)
      .map((element) => element.getAttribute("data-key"))
      .find((key) => key && key !== target?.key);
    if (wasDragged.current && onto && !target?.paint) target?.drop?.(onto);
    end();
  }

  const handlersFor = (target: Target) => ({
    onPointerDown: (event: PointerEvent) => onPointerDown(event, target),
    onPointerMove,
    onPointerUp,
    onPointerCancel: end,
    onClick: ({ detail }: MouseEvent) => (wasDragged.current && detail > 0) || target.pick(),
  });
  return { carried, handlersFor };
}
