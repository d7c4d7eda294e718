import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Spot, Target } from "./picture.js";

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The target that lies most nearly in the arrow's direction. */
function neighbour(targets: Target[], from: Target, way: Spot): Target | undefined {
  const distance = ({ x, y }: Target) => {
    const ahead = (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = Math.abs((x - from.x) * way.y + (y - from.y) * way.x);
    return ahead > 0.5 ? ahead + aside * 0.9 : Number.POSITIVE_INFINITY;
  };
  const best = targets.reduce((a, b) => (distance(b) < distance(a) ? b : a), from);
  return best === from ? undefined : best;
}

/** Real buttons over the picture: one stop for Tab, and the arrow keys move among them. */
export function Targets({ targets, onFocus }: { targets: Target[]; onFocus(spot: Spot): void }) {
  const layer = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState("");
  const [drag, setDrag] = useState<{ key: string; from: Spot; by?: Spot }>();
  const [wasDragged, hadFocus] = [useRef(false), useRef(false)];
  const current = targets.find(({ key }) => key === focused) ?? targets[0];
  const focus = (target?: Target) =>
    layer.current
      ?.querySelector<HTMLElement>(`[data-key="${target?.key}"]`)
      ?.focus({ preventScroll: true });

  // A picked tile goes away, and the keyboard should not be left with nothing.
  hadFocus.current = Boolean(layer.current?.contains(document.activeElement));
  useLayoutEffect(() => {
    if (hadFocus.current && document.activeElement === document.body) focus(current);
  });

  function onKey(event: KeyboardEvent, target: Target) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = ARROWS[event.key];
    const next = way && neighbour(targets, target, way);
    if (next) {
      focus(next);
      onFocus(next);
    }
    if (way || target.type?.(event.key)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  function onMove({ clientX, clientY }: PointerEvent) {
    const by = drag && { x: clientX - drag.from.x, y: clientY - drag.from.y };
    if (drag && by && (drag.by || Math.hypot(by.x, by.y) > 6)) setDrag({ ...drag, by });
  }

  function onRelease({ clientX, clientY }: PointerEvent, target: Target) {
    const under = document
      .elementsFromPoint(clientX, clientY)
      .map((at) => at.getAttribute("data-key"));
    const onto = under.find((key) => key && key !== target.key);
    wasDragged.current = Boolean(drag?.by);
    if (drag?.by && onto) target.drop?.(onto);
    setDrag(undefined);
  }

  return (
    <div ref={layer} class="targets">
      {targets.map((target) => {
        const { key, x, y, width, height } = target;
        const by = drag?.key === key ? drag.by : undefined;
        const [left, top] = [x - width / 2 + (by?.x ?? 0), y - height / 2 + (by?.y ?? 0)];
        return (
          <button
            key={key}
            type="button"
            data-key={key}
            class={`${target.drop ? "draggable" : ""} ${by ? "dragged" : ""}`}
            style={`left:${left}px;top:${top}px;width:${width}px;height:${height}px`}
            aria-label={target.label}
            tabIndex={target === current ? 0 : -1}
            onFocus={() => setFocused(key)}
            onKeyDown={(event) => onKey(event, target)}
            onClick={({ detail }) => (wasDragged.current && detail > 0) || target.pick()}
            onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
              wasDragged.current = false;
              if (!target.drop) return;
              currentTarget.setPointerCapture(pointerId);
              setDrag({ key, from: { x: clientX, y: clientY } });
            }}
            onPointerMove={onMove}
            onPointerUp={(event) => onRelease(event, target)}
            onPointerCancel={() => setDrag(undefined)}
          />
        );
      })}
    </div>
  );
}
