import type { Palette } from "../../platform/palette.js";
import { palette } from "../../platform/settings.js";
import { hues } from "../hues.js";
import type { LegendEntry } from "./picture.js";

export const colourOf = (colours: Palette, colour?: string): string | undefined =>
  colours[colour as keyof Palette] ?? colour;

function sampleStyle({ shape, fill, stroke, dashed, opacity = 1 }: LegendEntry): string {
  if (shape === "hues") {
    const stripes = hues()
      .slice(0, 3)
      .map((hue, at) => `${hue} 0 ${(at + 1) * 34}%`);
    return `background:linear-gradient(90deg,${stripes})`;
  }
  const [inside, edge] = [fill, stroke].map((colour) => colourOf(palette.value, colour));
  return `opacity:${opacity};background:${inside ?? "none"};border-color:${edge ?? inside};border-style:${dashed ? "dashed" : "solid"}`;
}

export function Legend({ entries = [] }: { entries?: LegendEntry[] }) {
  return (
    <p class="key" data-testid="legend">
      {entries.map((entry, at) => (
        <span key={at}>
          <i class={entry.shape} style={sampleStyle(entry)} />
          {entry.text}
        </span>
      ))}
    </p>
  );
}
