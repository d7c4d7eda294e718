import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PanelProps } from "../../player/lesson.js";
import { useSize } from "../../ui/size.js";
import { words } from "./words.js";

const ROW = 26;
/** Rows beyond those in view, so that Tab and a scroll find something there. */
const SPARE_ROWS = 2;

/** Every valid line-up so far. Only the rows in view exist; it follows the newest until scrolled. */
export function Gallery({
  scene: { state, peek, position },
  seek,
  people,
}: PanelProps<"photo"> & { people: number }) {
  const list = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState<number>();
  const shown = Math.ceil(useSize(list).height / ROW) + SPARE_ROWS;
  const columns = people <= 6 ? 5 : people <= 9 ? 4 : 2;
  const rows = Math.ceil(state.gallery / columns);
  const first = Math.max(
    0,
    Math.min(Math.floor((scrolled ?? Number.POSITIVE_INFINITY) / ROW) - 1, rows - shown),
  );
  const found = peek({ from: first * columns, to: (first + shown) * columns });

  // While it follows the newest, its buttons are reused; once scrolled, each keeps its line-up.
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
        {found.map(({ line, position: foundAt }, at) => (
          <button
            key={(first - followed.current) * columns + at}
            type="button"
            class={foundAt === position ? "chip now" : "chip good"}
            title={words().panels.goTo}
            onClick={() => seek(foundAt)}
          >
            {line}
          </button>
        ))}
      </div>
    </div>
  );
}
