// The controls of any deck: keys, buttons, speed and slider.

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Select } from "../ui/controls.js";
import { IconButton } from "../ui/Icon.js";
import { words } from "../words/index.js";
import { type Deck, RATES, type Speed } from "./deck.js";

export const END = Number.POSITIVE_INFINITY;

export const keysOf = (deck: Deck) => ({
  ArrowLeft: () => deck.step(-1),
  ArrowRight: () => deck.step(1),
  PageUp: () => deck.step(-1),
  PageDown: () => deck.step(1),
  Home: () => deck.seek(0),
  End: () => deck.seek(END),
  " ": () => deck.toggle(),
});

export function Buttons({ deck, children }: { deck: Deck; children?: ComponentChildren }) {
  const { transport } = words();
  const button = (icon: "first" | "back" | "forward" | "last", isOff: boolean, act: () => void) => (
    <IconButton icon={icon} label={transport[icon]} disabled={isOff} onClick={act} />
  );
  const middle = deck.playing.value ? "pause" : "play";
  return (
    <span class="buttons">
      {button("first", deck.isAtStart, () => deck.seek(0))}
      {button("back", deck.isAtStart, () => deck.step(-1))}
      <IconButton primary icon={middle} label={transport[middle]} onClick={() => deck.toggle()} />
      {button("forward", deck.isAtEnd, () => deck.step(1))}
      {button("last", deck.isAtEnd, () => deck.seek(END))}
      {children}
    </span>
  );
}

export function SpeedMenu({ speed }: { speed: Signal<Speed> }) {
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
  deck: Deck;
  from: number;
  to: number;
  position: number;
  text: string;
  /** The marks that lie over it. */
  children: ComponentChildren;
}

export function Slider({ deck, from, to, position, text, children }: SliderProps) {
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
        onInput={({ currentTarget }) => deck.seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
