import { useLayoutEffect, useRef } from "preact/hooks";
import { wholeNumber } from "../platform/link.js";
import { figure } from "../words/grammar.js";
import { words } from "../words/index.js";
import type { Playback } from "./playback.js";

/** The step number, which can be typed. Its box has room for any, so that nothing moves. */
export function Position({ playback, length }: { playback: Playback; length: string }) {
  const { main, leader } = playback;
  const horizon = main.horizon.value;
  const box = useRef<HTMLInputElement>(null);
  const show = () => {
    if (box.current) box.current.value = figure(leader.scene.position);
  };
  useLayoutEffect(show, [leader.scene.position]);

  function go(typed: string): void {
    const position = wholeNumber(typed.replace(/[,\s]/g, ""));
    box.current?.setCustomValidity(position === undefined ? words().transport.badStep : "");
    if (position === undefined) return void box.current?.reportValidity();
    playback.seek(position);
    show();
    // The arrow keys should step the run again.
    box.current?.blur();
  }

  return (
    <span
      class="position"
      data-testid="position"
      data-position={main.scene.position}
      data-length={horizon.answer === undefined ? undefined : horizon.position}
    >
      <input
        ref={box}
        type="text"
        inputMode="numeric"
        aria-label={words().transport.step}
        title={words().transport.step}
        onFocus={({ currentTarget }) => {
          playback.pause();
          currentTarget.select();
        }}
        onChange={({ currentTarget }) => go(currentTarget.value)}
      />
      <span>/ {length}</span>
    </span>
  );
}
