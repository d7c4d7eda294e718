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

function runTo(playback: Playback, track: Track, kinds: Kind[]): void {
  const { taken, known } = track.run.count(kinds);
  if (taken === known && track.horizon.value.settled) notify({ text: () => words().panels.never });
  else playback.lead(track, () => track.seekNth(kinds, taken + 1, true));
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

interface Props {
  playback: Playback;
  track: Track;
  lines: ShownLine[];
  isProse: boolean;
}

export function Lines({ playback, track, lines, isProse }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => keepLit(list.current as HTMLElement, lines, track), [lines, track]);
  return (
    <ol ref={list} class={isProse ? "code pseudocode" : "code"}>
      {lines.map(({ text, kinds, coloured = text.trim() }, at) => (
        <li key={at} style={`--indent:${text.search(/\S|$/)}`}>
          {kinds.length > 0 ? (
            <button
              type="button"
              title={words().panels.runTo}
              onClick={() => runTo(playback, track, kinds)}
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
