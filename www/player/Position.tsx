import { useLayoutEffect, useRef } from "preact/hooks";
import { wholeNumber } from "../platform/link.js";
import { figure } from "../words/grammar.js";
import { words } from "../words/index.js";
import type { Playable } from "./playable.js";

interface Props {
  playable: Playable;
  position: number;
  length: string;
  /** In a race these are the main run's, whichever leads. */
  "data-position": number;
  "data-length"?: number;
}

/** The step number, which can be typed. Its box has room for any, so that nothing moves. */
export function Position({ playable, position, length, ...data }: Props) {
  const box = useRef<HTMLInputElement>(null);
  const show = () => {
    if (box.current) box.current.value = figure(position);
  };
  useLayoutEffect(show, [position]);

  function go(typed: string): void {
    const wanted = wholeNumber(typed.replace(/[,\s]/g, ""));
    box.current?.setCustomValidity(wanted === undefined ? words().transport.badStep : "");
    if (wanted === undefined) return void box.current?.reportValidity();
    playable.seek(wanted);
    show();
    // The arrow keys should step the run again.
    box.current?.blur();
  }

  return (
    <span class="position" data-testid="position" {...data}>
      <input
        ref={box}
        type="text"
        inputMode="numeric"
        aria-label={words().transport.step}
        title={words().transport.step}
        onFocus={({ currentTarget }) => {
          playable.pause();
          currentTarget.select();
        }}
        onChange={({ currentTarget }) => go(currentTarget.value)}
      />
      <span>/ {length}</span>
    </span>
  );
}
