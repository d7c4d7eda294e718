import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keyOf } from "../../ui/keys.js";
import type { Camera } from "./camera.js";
import { isInSight, type Spot, type Target } from "./picture.js";
import { isTiny, neighbour } from "./reach.js";
import { useDrag } from "./useDrag.js";

export const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Each new one moves the focus to the target with this key, or else to the stop for Tab. */
export interface Summons {
  key?: string;
}

interface Props {
  targets: Target[];
  camera: Camera;
  summons?: Summons;
}

function classOf(target: Target, isCarried: boolean): string | undefined {
  if (target.paint) return "draggable paints";
  return target.drop && (isCarried ? "draggable dragged" : "draggable");
}

/** Real buttons over the picture: one stop for Tab, and the arrow keys move among them. */
export function Targets({ targets, camera, summons }: Props) {
  const layer = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState("");
  const { carried, handlersFor } = useDrag(layer, targets);
  const [drift, hadFocus] = [useRef(0), useRef(false)];
  // One from before these buttons came, such as a hint in the last game, is not for them.
  const outdated = useRef(summons);
  const named = (wanted?: string) => targets.find(({ key }) => key === wanted);
  const current =
    named(focused) ??
    targets.find((target) => !camera.isZoomed || isInSight(camera.lens, target)) ??
    targets[0];

  function focus(target?: Target): void {
    const button = layer.current?.querySelector<HTMLElement>(`[data-key="${target?.key}"]`);
    (button ?? layer.current?.closest("figure"))?.focus({ preventScroll: true });
  }

  // A picked tile goes away, as do cells on a zoom out, and the keyboard should not be left with nothing.
  hadFocus.current = Boolean(layer.current?.contains(document.activeElement));
  useLayoutEffect(() => {
    if (hadFocus.current && document.activeElement === document.body) focus(current);
  });
  useLayoutEffect(() => {
    if (summons !== outdated.current) focus(named(summons?.key) ?? current);
  }, [summons]);

  function onKey(event: KeyboardEvent, target: Target) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    const way = event.shiftKey ? undefined : ARROWS[key];
    if (!target.type?.(key) && !way) return;
    event.preventDefault();
    event.stopPropagation();
    const aim = drift.current;
    const next = way && neighbour(targets, target, way, aim);
    if (!next) return;
    focus(next);
    camera.reveal(next);
    drift.current = way.y ? target.x + aim - next.x : 0;
  }

  function onFocus(button: HTMLElement, target: Target) {
    setFocused(target.key);
    drift.current = 0;
    // Not for a press, which would have the target slide from under the pointer.
    if (button.matches(":focus-visible")) camera.reveal(target);
  }

  return (
    <div ref={layer} class="targets">
      {targets.map((target) => {
        const { key, x, y, width, height } = target;
        const by = carried?.key === key ? carried.by : undefined;
        const [left, top] = [x - width / 2 + (by?.x ?? 0), y - height / 2 + (by?.y ?? 0)];
        return (
          <button
            key={key}
            type="button"
            data-key={key}
            class={camera.canZoom && isTiny(target) ? "tiny" : classOf(target, by !== undefined)}
            style={`left:${left}px;top:${top}px;width:${width}px;height:${height}px`}
            aria-label={target.label}
            aria-pressed={target.isPressed}
            tabIndex={target === current ? 0 : -1}
            onFocus={({ currentTarget }) => onFocus(currentTarget, target)}
            onKeyDown={(event) => onKey(event, target)}
            {...handlersFor(target)}
          />
        );
      })}
    </div>
  );
}
