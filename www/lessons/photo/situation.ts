// A partial line-up as the memo sees it: who stands, and who may take each empty seat.

import { box, disc, faded, label, line, text } from "../../kit/stage/pen.js";
import type { Spot, Viewport } from "../../kit/stage/picture.js";
import { type Box, SMALLEST_TEXT } from "../../kit/views/tree/icicle.js";
import type { Remembered } from "../../lib/index.js";
import { drawPerson } from "./figure.js";
import { castOf, type Group } from "./group.js";
import type { Ban, Prefix } from "./peeks.js";

export interface Situation extends Prefix {
  line: string;
  bans: Ban[];
  /** Its seats are drawn blank, for the learner to work out. */
  isSecret?: boolean;
}

/** Everyone who waits, with the conditions that close seats to them and a bit for each such seat. */
export function waitersOf(input: Group, { line, bans }: Situation) {
  return [...castOf(input)]
    .filter((person) => !line.includes(person))
    .map((person) => {
      const own = bans.filter((ban) => ban.person === person);
      return { person, bans: own, closed: own.reduce((all, { seats }) => all | seats, 0) };
    });
}

type Waiter = ReturnType<typeof waitersOf>[number];

/** The conditions that close a person's seats, leftwards from `edge` as far as `limit`. */
function drawBans(
  view: Viewport,
  input: Group,
  { bans }: Waiter,
  edge: Spot,
  limit: number,
  size: number,
): void {
  const paint = { fill: view.palette.badSoft, ink: view.palette.bad };
  let right = edge.x;
  for (const [at, { condition }] of bans.entries()) {
    const key = input.data[condition] ?? "";
    const width = size * (key.length * 0.62 + 0.9);
    const room = right - width - limit;
    if (size < SMALLEST_TEXT || room < 0) return;
    const pill = { x: right - width / 2, y: edge.y, width, height: size * 1.5 };
    const hidesMore = room < width + 2 && at < bans.length - 1;
    label(view, hidesMore ? `…${key}` : key, pill, size, paint);
    view.things.push({ ...pill, key, isRound: true });
    right -= width + 2;
  }
}

function drawSeat(view: Viewport, at: Spot, side: number, isClosed: boolean, isLit: boolean): void {
  const { ink, good, goodSoft, bad, badSoft } = view.palette;
  const [gap, mark] = [Math.min(3, side / 9), side * 0.18];
  const paint = { fill: isClosed ? badSoft : goodSoft, stroke: isLit ? ink : undefined, width: 2 };
  box(view, at, side - gap, side - gap, gap * 1.5, paint);
  if (!isClosed) disc(view, at, mark, { fill: good });
  for (const slope of isClosed ? [-mark, mark] : []) {
    const ends = [-1, 1].map((end) => ({ x: at.x + end * mark, y: at.y + end * slope }));
    line(view, ends, { stroke: bad, width: Math.max(1, mark / 2.5) });
  }
}

/** An entry as the memo holds it, with no trace of who stood where. */
export function drawEntry(
  view: Viewport,
  { people, seats }: Remembered,
  at: Spot,
  width: number,
): void {
  const side = Math.min(width / (people.length + 1), width / 3);
  const place = (count: number) => (count + 0.5 - people.length / 2) * side;
  for (const [rank, allowed] of seats.entries()) {
    const y = at.y + place(rank);
    const size = Math.min(side * 0.85, 15);
    if (size >= SMALLEST_TEXT)
      text(
        view,
        people.charAt(rank),
        { x: at.x + place(-0.4) - size * 0.3, y },
        size,
        view.palette.muted,
      );
    for (const ahead of seats.keys())
      drawSeat(view, { x: at.x + place(ahead + 0.4), y }, side, !((allowed >> ahead) & 1), false);
  }
}

/** `isStored` says that the memo holds it. Returns the height of the middle of its grid. */
export function drawSituation(
  view: Viewport,
  input: Group,
  situation: Situation,
  area: Box,
  isStored: boolean,
): number {
  const { palette } = view;
  const cast = castOf(input);
  const [waiters, taken] = [waitersOf(input, situation), situation.line.length];
  const column = Math.min(area.width / cast.length, area.height / 4);
  const seatX = (seat: number) => area.x + (seat - (cast.length - 1) / 2) * column;
  const figure = Math.min(column * 1.4, area.height * 0.28);
  const floor = area.y - area.height / 2 + figure;
  for (const seat of [...cast].keys()) {
    const [x, person] = [seatX(seat), situation.line[seat]];
    const ends = [-0.34, 0.34].map((side) => ({ x: x + side * column, y: floor + 2 }));
    line(view, ends, { stroke: palette.line, width: Math.min(3, column / 6) });
    if (person) drawPerson(view, cast, person, { x, y: floor }, figure);
    else if (column > 13 && area.height > 200)
      text(
        view,
        String(seat + 1),
        { x, y: floor - 7 },
        Math.max(9, column / 5),
        palette.muted,
        500,
      );
  }

  // Names go left of the grid, and in a large picture the conditions left of them.
  const margin = area.width > 170 ? Math.max(70, area.width * 0.22) : 17;
  const [ceiling, bottom] = [floor + 6 + area.height * 0.09, area.y + area.height / 2 - 4];
  const count = waiters.length;
  const side = Math.min(
    (area.width - margin - 4) / count,
    (bottom - ceiling) / count,
    area.height / 4,
  );
  const width = side * count;
  const left = Math.max(area.x - width / 2, area.x - area.width / 2 + margin);
  const top = ceiling + (bottom - ceiling - width) / 3;
  const grid = { x: left + width / 2, y: top + width / 2 };
  if (count === 0) return grid.y;

  // The grid is the empty seats, seen close.
  const beam = [
    { x: seatX(taken - 0.4), y: floor + 5 },
    { x: seatX(cast.length - 0.6), y: floor + 5 },
    { x: left + width, y: top - 2 },
    { x: left, y: top - 2 },
  ];
  faded(view, 0.7, () => line(view, beam, { fill: isStored ? palette.infoSoft : palette.sunken }));
  box(view, grid, width + 4, width + 4, 5, {
    stroke: isStored ? palette.info : palette.muted,
    width: 2,
  });
  const size = Math.min(side * 0.85, 9 + side / 5);
  for (const [rank, waiter] of waiters.entries()) {
    const { person, bans, closed } = waiter;
    const y = top + (rank + 0.5) * side;
    const name = { x: left - size * 0.45 - 5, y, width: size, height: size };
    if (size >= SMALLEST_TEXT) {
      text(view, person, name, size, palette.ink, 700);
      view.things.push({ ...name, key: person });
    }
    if (side > 13 && area.height > 130)
      text(
        view,
        String(taken + rank + 1),
        { x: left + (rank + 0.5) * side, y: top - 5 - size * 0.35 },
        Math.max(9, size * 0.6),
        palette.muted,
        500,
      );
    const [edge, limit] = [{ x: name.x - size * 0.6, y }, area.x - area.width / 2 - 4];
    const small = Math.min(
      Math.max(SMALLEST_TEXT, Math.min(size * 0.72, (edge.x - limit) / 4.7)),
      side / 1.5,
    );
    drawBans(view, input, waiter, edge, limit, small);
    const lit = bans.filter(({ condition }) => view.lit.includes(input.data[condition] ?? ""));
    for (let ahead = 0; ahead < count; ahead++) {
      const has = (seats: number) => ((seats >> ahead) & 1) === 1;
      const [at, isLit] = [{ x: left + (ahead + 0.5) * side, y }, lit.some((it) => has(it.seats))];
      if (situation.isSecret) box(view, at, side - 3, side - 3, 3, { stroke: palette.line });
      else drawSeat(view, at, side, has(closed), isLit);
    }
  }
  return grid.y;
}
