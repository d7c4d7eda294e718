// The controls of anything playable: keys, buttons, speed and slider.

import type { ComponentChildren } from "preact";
import { Select } from "../ui/controls.js";
import { IconButton } from "../ui/Icon.js";
import { words } from "../words/index.js";
import { type Playable, RATES, type Speed } from "./playable.js";

export const END = Number.POSITIVE_INFINITY;

export const keysOf = (playable: Playable) => ({
  ArrowLeft: () => playable.step(-1),
  ArrowRight: () => playable.step(1),
  Home: () => playable.seek(0),
  End: () => playable.seek(END),
  " ": () => playable.toggle(),
});

export function Buttons({
  playable,
  children,
}: {
  playable: Playable;
  children?: ComponentChildren;
}) {
  const { transport } = words();
  const button = (icon: "first" | "back" | "forward" | "last", isOff: boolean, act: () => void) => (
    <IconButton icon={icon} label={transport[icon]} disabled={isOff} onClick={act} />
  );
  const middle = playable.playing.value ? "pause" : "play";
  return (
    <span class="buttons">
      {button("first", playable.isAtStart, () => playable.seek(0))}
      {button("back", playable.isAtStart, () => playable.step(-1))}
      <IconButton
        primary
        icon={middle}
        label={transport[middle]}
        onClick={() => playable.toggle()}
      />
      {button("forward", playable.isAtEnd, () => playable.step(1))}
      {button("last", playable.isAtEnd, () => playable.seek(END))}
      {children}
    </span>
  );
}

export function SpeedMenu({ speed }: { speed: { value: Speed } }) {
  const { transport } = words();
  return (
    <Select
      label={transport.speed}
      value={String(speed.value)}
      options={{ whole: transport.whole }}
      onChange={(chosen) => (speed.value = chosen === "whole" ? chosen : Number(chosen))}
    >
      {RATES.map((rate) => (
        <option key={rate} value={rate}>
          {transport.rate(rate)}
        </option>
      ))}
    </Select>
  );
}

interface SliderProps {
  playable: Playable;
  from: number;
  to: number;
  position: number;
  text: string;
  /** The marks that lie over it. */
  children: ComponentChildren;
}

export function Slider({ playable, from, to, position, text, children }: SliderProps) {
  return (
    <div class="scrubber">
      {children}
      <input
        class="scrub"
        type="range"
        min={from}
        max={to}
        value={position}
        aria-label={words().transport.scrubber}
        aria-valuetext={text}
        onInput={({ currentTarget }) => playable.seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
