// A picture's legend, drawn for an export.

import { hues } from "../kit/hues.js";
import { colourOf } from "../kit/stage/Legend.js";
import { box, FONT, faded, line, text } from "../kit/stage/pen.js";
import type { LegendEntry, Picture, Spot, Viewport } from "../kit/stage/picture.js";

const [TYPE, SAMPLE, GAP] = [13, 24, 14];

function drawSample(view: Viewport, { shape, dashed, ...entry }: LegendEntry, at: Spot): void {
  const [fill, stroke] = [entry.fill, entry.stroke].map((it) => colourOf(view.palette, it));
  const shifted = (by: number) => ({ ...at, x: at.x + by });
  if (shape === "line") line(view, [-8, 8].map(shifted), { stroke, dashed, width: 2 });
  else if (shape !== "hues")
    box(view, at, 12, 12, shape === "disc" ? 6 : 2, { fill, stroke, dashed });
  else
    for (const nth of [0, 1, 2]) box(view, shifted(6 * nth - 6), 6, 12, 0, { fill: hues()[nth] });
}

/** One line, made smaller if it has to be. */
export const keyPicture = (entries: LegendEntry[] = []): Picture => ({
  draw(view) {
    const { context } = view;
    context.font = `500 ${TYPE}px ${FONT}`;
    const widths = entries.map((entry) => context.measureText(entry.text).width);
    const whole = widths.reduce((sum, width) => sum + SAMPLE + width + GAP, 0);
    const scale = Math.min(1, view.width / whole);
    context.translate(view.width / 2, view.height / 2);
    context.scale(scale, scale);
    let x = (GAP - whole) / 2;
    for (const [at, entry] of entries.entries()) {
      const width = widths[at] ?? 0;
      faded(view, entry.opacity ?? 1, () => drawSample(view, entry, { x: x + SAMPLE / 2, y: 0 }));
      text(view, entry.text, { x: x + SAMPLE + width / 2, y: 0 }, TYPE, view.palette.muted, 500);
      x += SAMPLE + width + GAP;
    }
  },
});
