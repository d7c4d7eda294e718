import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line } from "../../kit/facts.js";
import type { Track } from "../../kit/track.js";
import type { Kind } from "../../lib/index.js";
import { notify } from "../../ui/notices.js";
import { words } from "../../words/index.js";
import type { Playback } from "../playback.js";

export interface ShownLine extends Line {
  coloured?: ComponentChildren;
}

function runTo(playback: Playback, kinds: Kind[]): void {
  const { main } = playback;
  const { taken, known } = main.run.count(kinds);
  if (taken === known && main.horizon.value.settled) notify({ text: () => words().panels.never });
  else playback.lead(main, () => main.seekNth(kinds, taken + 1, true));
}

/** Not scrollIntoView, which would scroll the page as well. */
function reveal(line: HTMLElement, box: HTMLElement): void {
  const above = line.offsetTop - box.scrollTop;
  if (above < 0 || above + line.offsetHeight > box.clientHeight)
    box.scrollTop = line.offsetTop - (box.clientHeight - line.offsetHeight) / 2;
}

/** Moves the light by hand, so that a step touches two lines and renders none. */
function keepLit(box: HTMLElement, lines: Line[], track: Track): () => void {
  let lit: HTMLElement | undefined;
  const observer = new ResizeObserver(() => lit && reveal(lit, box));
  const stop = computed(() => track.scene.step?.kind).subscribe((kind) => {
    lit?.removeAttribute("aria-current");
    lit = box.children[lines.findIndex(({ kinds }) => kind && kinds.includes(kind))] as typeof lit;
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

export function Lines(props: { playback: Playback; lines: ShownLine[]; isProse: boolean }) {
  const { playback, lines, isProse } = props;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () => keepLit(list.current as HTMLElement, lines, playback.main),
    [lines, playback],
  );
  return (
    <ol ref={list} class={isProse ? "code pseudocode" : "code"}>
      {lines.map(({ text, kinds, coloured = text.trim() }, at) => (
        <li key={at} style={`--indent:${text.search(/\S|$/)}`}>
          {kinds.length > 0 ? (
            <button
              type="button"
              title={words().panels.runTo}
              onClick={() => runTo(playback, kinds)}
            >
              {coloured}
            </button>
          ) : (
            <div>{text ? coloured : " "}</div>
          )}
        </li>
      ))}
    </ol>
  );
}
