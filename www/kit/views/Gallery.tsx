import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../lib/index.js";
import { useSize } from "../../ui/size.js";
import { words } from "../../words/index.js";
import type { Scene } from "../scene.js";
import { chipClass } from "./Lists.js";

const ROW = 26;
/** Rows beyond those in view, so that Tab and a scroll find something there. */
const SPARE_ROWS = 2;

interface Props {
  view: View;
  /** Letters to a result. */
  width: number;
  scene: Scene;
  seek(position: number): void;
}

/** Every result so far. Only the rows in view exist; it follows the newest until scrolled. */
export function Gallery({ view, width, scene, seek }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState<number>();
  const shown = Math.ceil(useSize(list).height / ROW) + SPARE_ROWS;
  const columns = width <= 6 ? 5 : width <= 9 ? 4 : 2;
  const rows = Math.ceil(view.total / columns);
  const first = Math.max(
    0,
    Math.min(Math.floor((scrolled ?? Number.POSITIVE_INFINITY) / ROW) - 1, rows - shown),
  );
  const found = scene.items(view.id, first * columns, (first + shown) * columns);

  // While it follows the newest, its buttons are reused; once scrolled, each keeps its result.
  const followed = useRef(first);
  if (scrolled === undefined) followed.current = first;

  useLayoutEffect(() => {
    if (list.current && scrolled === undefined) list.current.scrollTop = rows * ROW;
  }, [rows, shown]);

  return (
    <div
      ref={list}
      class="gallery"
      data-testid="gallery"
      onScroll={({ currentTarget: { scrollTop, clientHeight } }) =>
        setScrolled(scrollTop + clientHeight < rows * ROW - ROW / 2 ? scrollTop : undefined)
      }
    >
      <div
        style={`height:${rows * ROW}px;padding-top:${first * ROW}px;grid-auto-rows:${ROW}px;grid-template-columns:repeat(${columns},minmax(0,1fr))`}
      >
        {found.map((item, at) => (
          <button
            key={(first - followed.current) * columns + at}
            type="button"
            class={chipClass(item, item.position === scene.position)}
            title={words().panels.goTo}
            onClick={() => seek(item.position ?? scene.position)}
          >
            {item.name}
          </button>
        ))}
      </div>
    </div>
  );
}
