// Everyone holds a balloon as high as their letter is late, so a falling tail is seen to fall.

import { box, disc, faded, label, line, text } from "../../kit/stage/pen.js";
import type { Picture, Spot, Viewport } from "../../kit/stage/picture.js";
import { SMALLEST_TEXT } from "../../kit/views/tree/icicle.js";
import { type Look, linePicture, type Scenery, sceneryOf, stanceOf } from "./draw.js";
import { castOf, type Group } from "./group.js";
import type { Change } from "./succession.js";
import { words } from "./words.js";

interface Balloon extends Spot {
  name: string;
  head: Spot;
}

/** The size of the labels, and the room that the one over the tail takes. */
const sizeOf = ({ arcStep }: Scenery) => Math.max(11, arcStep * 0.56);
const ceilingOf = (scenery: Scenery) => sizeOf(scenery) * 2.2;

function drawTail(view: Viewport, scenery: Scenery, people: number, { tail, rises }: Change): void {
  if (tail === undefined) return;
  const { sunken, muted, ink, surface } = view.palette;
  const [size, count] = [sizeOf(scenery), people - tail];
  const [x, top, bottom] = [scenery.seatX(tail + (count - 1) / 2), size, scenery.floor + 21];
  const paint = { fill: sunken, stroke: muted, dashed: true };
  box(view, { x, y: (top + bottom) / 2 }, scenery.column * count, bottom - top, 10, paint);
  const name = words().walk[count === 1 ? "tail" : rises ? "rises" : "falls"];
  label(view, name, { x, y: top }, size, { fill: surface, stroke: muted, ink });
}

function drawBalloons(view: Viewport, balloons: Balloon[], radius: number, change: Change): void {
  const { surface, muted, ink, accent, accentSoft, line: faint } = view.palette;
  for (const balloon of balloons) line(view, [balloon.head, balloon], { stroke: faint });
  line(view, balloons, { stroke: muted, width: 1 });
  line(view, balloons.slice(change.tail ?? balloons.length), {
    stroke: ink,
    width: radius / 4 + 1,
  });
  // Until they swap, the partner's is the lowest balloon of the tail above this level.
  const pivot = balloons[change.pivot ?? -1];
  if (pivot && change.pivot === (change.tail ?? 0) - 1) {
    const end = { x: (balloons.at(-1)?.x ?? 0) + 1.5 * radius, y: pivot.y };
    line(view, [pivot, end], { stroke: accent, width: 2, dashed: true });
  }
  for (const [seat, balloon] of balloons.entries()) {
    const isMarked = seat === change.pivot || seat === change.partner;
    const paint = isMarked ? { fill: accentSoft, stroke: accent, width: 3 } : {};
    disc(view, balloon, radius, { fill: surface, stroke: muted, ...paint });
    if (radius * 1.25 >= SMALLEST_TEXT) text(view, balloon.name, balloon, radius * 1.25, ink, 700);
    const [key, side] = [balloon.name, 2 * radius];
    view.things.push({ ...balloon, key, width: side, height: side, isRound: true });
  }
}

/** Names the pivot and the partner under their feet, on two lines if their seats are too close. */
function drawRoles(view: Viewport, scenery: Scenery, balloons: Balloon[], change: Change): void {
  const { accent, accentSoft, ink } = view.palette;
  const size = sizeOf(scenery);
  const isTight = Math.abs((change.pivot ?? 0) - (change.partner ?? 0)) * scenery.column < size * 5;
  for (const role of ["partner", "pivot"] as const) {
    const x = balloons[change[role] ?? -1]?.x;
    if (x === undefined) continue;
    const drop = 24 + size * (role === "partner" && isTight ? 3 : 1.2);
    const at = { x, y: Math.min(scenery.floor + drop, view.height - size) };
    line(view, [{ x, y: scenery.floor + 20 }, at], { stroke: accent, width: 2 });
    label(view, words().walk[role], at, size, { fill: accentSoft, stroke: accent, ink });
  }
}

/** The row part-way to the next line-up. `before` is the change on show until now, if any. */
export function changePicture(input: Group, look: Look, change: Change, before?: Change): Picture {
  const cast = castOf(input);
  const alphabet = [...cast].sort();
  const ringed = [change.pivot, change.partner].map((seat) => look.line[seat ?? -1]).join("");
  const row = linePicture(input, { ...look, ringed });
  const { height, tailNote, pair } = words().walk;
  return {
    pace: look.before && look.before !== look.line ? 1.6 : 1,
    legend: [
      { shape: "disc", fill: "surface", stroke: "muted", text: height },
      { shape: "box", fill: "sunken", stroke: "muted", dashed: true, text: tailNote },
      { shape: "box", fill: "accentSoft", stroke: "accent", text: pair },
    ],
    draw(view, progress) {
      const scenery = sceneryOf(view, cast.length);
      const [ceiling, heads] = [ceilingOf(scenery), scenery.floor - scenery.figure];
      const room = (heads - ceiling) / Math.max(7, cast.length * 0.8);
      const radius = Math.max(2, Math.min(scenery.column * 0.4, room, 20));
      const lowest = heads - radius * 1.6;
      const rise = Math.min((lowest - ceiling - radius) / (cast.length - 1), scenery.column * 0.6);
      const balloons = [...look.line].map((name) => {
        const { feet, height } = stanceOf(view, cast, scenery, look, name, progress);
        const head = { x: feet.x, y: feet.y - height };
        return { name, head, x: feet.x, y: lowest - rise * alphabet.indexOf(name) };
      });
      const isKept = before?.tail === change.tail;
      faded(view, isKept ? 1 : progress, () => drawTail(view, scenery, cast.length, change));
      row.draw(view, progress);
      faded(view, before ? 1 : progress, () => {
        drawBalloons(view, balloons, radius, change);
        drawRoles(view, scenery, balloons, change);
      });
    },
  };
}
