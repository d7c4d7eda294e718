import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../words/index.js";

export interface ShownLine {
  text: string;
  coloured?: ComponentChildren;
  /** Goes to the next step on this line. */
  run?(): void;
  gutter?: ComponentChildren;
}

/** Not scrollIntoView, which would scroll the page as well. */
function reveal(line: HTMLElement, box: HTMLElement): void {
  const above = line.offsetTop - box.scrollTop;
  if (above < 0 || above + line.offsetHeight > box.clientHeight)
    box.scrollTop = line.offsetTop - (box.clientHeight - line.offsetHeight) / 2;
}

/** Moves the light by hand, so that a step touches two lines and renders none. */
function keepLit(box: HTMLElement, current: () => number): () => void {
  let lit: HTMLElement | undefined;
  const observer = new ResizeObserver(() => lit && reveal(lit, box));
  const stop = computed(current).subscribe((at) => {
    lit?.removeAttribute("aria-current");
    lit = box.children[at] as typeof lit;
    lit?.setAttribute("aria-current", "step");
    // An observer reports once at the start too, after layout, and so forces none.
    observer.disconnect();
    observer.observe(box);
  });
  return () => {
    stop();
    observer.disconnect();
    lit?.removeAttribute("aria-current");
  };
}

interface Props {
  lines: ShownLine[];
  /** The index of the line to light. It may read signals, and changes only with `lines`. */
  current(): number;
  isProse?: boolean;
}

export function Lines({ lines, current, isProse }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => keepLit(list.current as HTMLElement, current), [lines]);
  return (
    <ol ref={list} class={isProse ? "code pseudocode" : "code"}>
      {lines.map(({ text, run, gutter, coloured = text.trim() }, at) => (
        <li key={at} style={`--indent:${text.search(/\S|$/)}`}>
          {run ? (
            <button type="button" title={words().panels.runTo} onClick={run}>
              {gutter}
              {coloured}
            </button>
          ) : (
            <div>
              {gutter}
              {text ? coloured : " "}
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}
