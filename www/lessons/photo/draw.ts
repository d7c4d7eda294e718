import { between, box, faded, label, line, mix, shape, text } from "../../kit/stage/pen.js";
import type { Picture, Size, Spot, Viewport } from "../../kit/stage/picture.js";
import type { Measurement } from "../../lib/index.js";
import { drawPerson } from "./figure.js";
import { castOf, type Group } from "./group.js";
import { lineOfKey } from "./peeks.js";

export interface Look {
  /** Who stands, left to right; the others wait. */
  line: string;
  /** The line that they walk from. */
  before?: string;
  gaps?: Measurement[];
  /** The condition being checked. */
  current?: number;
  /** Whether to keep quiet about how the conditions stand. */
  secret?: boolean;
  ringed?: string;
  /** Frames the line-up as a photo. */
  isCounted?: boolean;
  /** Written over the photo. */
  caption?: string;
}

/** Where things go, in a view of any shape. */
export interface Scenery {
  column: number;
  seatX(seat: number): number;
  floor: number;
  figure: number;
  /** How many arcs fit above the heads, and the room between two. */
  arcs: number;
  arcStep: number;
}

export function sceneryOf({ width, height }: Size, people: number): Scenery {
  const column = Math.min((width - 12) / people, height / 2.4);
  const floor = height * 0.7;
  const figure = Math.min(column * 1.45, floor * 0.45);
  const arcStep = Math.max(17, Math.min(height / 14, 40));
  const arcs = Math.max(1, Math.floor((floor - figure - arcStep * 0.9) / arcStep));
  return {
    column,
    floor,
    figure,
    arcs,
    arcStep,
    seatX: (seat) => width / 2 + (seat - (people - 1) / 2) * column,
  };
}

/** The arcs that fit, shortest first. The current one always does, and broken ones come next. */
export function arcsOf(
  scenery: Scenery,
  { gaps = [], current, secret }: Look,
): { measurement: Measurement; top: Spot }[] {
  const urgency = (measurement: Measurement) =>
    measurement.condition === current ? 0 : !secret && !measurement.met ? 1 : 2;
  const span = ({ seats: [a, b] }: Measurement) => Math.abs(a - b);
  const shown = gaps.toSorted((a, b) => urgency(a) - urgency(b)).slice(0, 2 * scenery.arcs);
  const levels: [number, number][][] = [];
  const placed = (chosen: Measurement[]) => {
    levels.length = 0;
    return chosen
      .toSorted((a, b) => span(a) - span(b) || a.condition - b.condition)
      .map((measurement) => {
        const [a, b] = measurement.seats.map(scenery.seatX) as [number, number];
        const [x, reach] = [(a + b) / 2, Math.max(Math.abs(a - b) / 2 - 1, scenery.arcStep * 2.4)];
        const level =
          levels.findLastIndex((taken) =>
            taken.some(([from, to]) => from < x + reach && to > x - reach),
          ) + 1;
        levels[level] = [...(levels[level] ?? []), [x - reach, x + reach]];
        return {
          measurement,
          top: { x, y: scenery.floor - scenery.figure - scenery.arcStep * (level + 1.15) },
        };
      });
  };
  let arcs = placed(shown);
  while (levels.length > scenery.arcs && shown.pop()) arcs = placed(shown);
  return arcs;
}

function drawArcs(view: Viewport, input: Group, scenery: Scenery, look: Look): void {
  const { palette } = view;
  const heads = scenery.floor - scenery.figure - 3;
  const arcs = arcsOf(scenery, look);
  const inkOf = (measurement: Measurement) =>
    look.secret ? palette.info : measurement.met ? palette.good : palette.bad;
  for (const { measurement, top } of arcs) {
    const reach = Math.abs(scenery.seatX(measurement.seats[0]) - top.x);
    const paint = {
      stroke: inkOf(measurement),
      width: measurement.condition === look.current ? 4 : 2,
      dashed: !look.secret && !measurement.met,
    };
    shape(view, paint, (path) => path.ellipse(top.x, heads, reach, heads - top.y, 0, Math.PI, 0));
  }
  for (const { measurement, top } of arcs) {
    const isCurrent = measurement.condition === look.current;
    const measured = look.secret ? "" : `  ${measurement.met ? "✓" : "✕"} ${measurement.between}`;
    const fill = look.secret
      ? palette.infoSoft
      : measurement.met
        ? palette.goodSoft
        : palette.badSoft;
    const paint = {
      fill,
      ink: inkOf(measurement),
      stroke: isCurrent ? palette.accent : inkOf(measurement),
      width: isCurrent ? 3 : 1,
    };
    const [key = "", size] = [input.data[measurement.condition], scenery.arcStep * 0.58];
    label(view, key + measured, top, size, paint);
    const width = size * ((key + measured).length * 0.56 + 0.8);
    view.things.push({ key, ...top, width, height: size * 1.5, isRound: true });
  }
}

/** Counts off the people between the two of the current condition. */
function drawCount(view: Viewport, scenery: Scenery, { gaps, current }: Look): void {
  const seats = gaps?.find(({ condition }) => condition === current)?.seats;
  if (!seats) return;
  const paint = {
    fill: view.palette.accentSoft,
    ink: view.palette.ink,
    stroke: view.palette.accent,
  };
  for (let seat = Math.min(...seats) + 1; seat < Math.max(...seats); seat++) {
    const at = {
      x: scenery.seatX(seat) + scenery.figure * 0.26,
      y: scenery.floor - scenery.figure * 0.92,
    };
    label(view, String(seat - Math.min(...seats)), at, Math.max(10, scenery.figure / 7), paint);
  }
}

/** Where someone is on the way from the line before. */
export function stanceOf(
  view: Size,
  cast: string,
  scenery: Scenery,
  look: Look,
  name: string,
  progress: number,
): { feet: Spot; height: number; isWalking: boolean } {
  const pitch = Math.min((view.width * 0.9) / cast.length, view.height / 7);
  const right = (view.width + pitch * cast.length) / 2;
  const stance = (order: string) => {
    const seat = order.indexOf(name);
    if (seat >= 0) return { x: scenery.seatX(seat), y: scenery.floor, height: scenery.figure };
    return {
      x: right - (cast.length - cast.indexOf(name) - 0.5) * pitch,
      y: view.height - 5,
      height: Math.min(pitch * 1.4, view.height / 5.6),
    };
  };
  const [from, to] = [stance(look.before ?? look.line), stance(look.line)];
  const isWalking = progress < 1 && (from.x !== to.x || from.y !== to.y);
  const feet = between(from, to, progress);
  // Those who change seats go round one another: rightwards in front, leftwards behind.
  const swerve = (Math.tanh((to.x - from.x) / scenery.column / 3) * scenery.figure) / 2;
  if (isWalking && from.y === to.y) feet.y += swerve * Math.sin(progress * Math.PI);
  return { feet, height: mix(from.height, to.height, progress), isWalking };
}

function drawPeople(
  view: Viewport,
  cast: string,
  scenery: Scenery,
  look: Look,
  progress: number,
): void {
  const people = [...cast].map((name) => ({
    name,
    ...stanceOf(view, cast, scenery, look, name, progress),
  }));
  for (const { name, feet, height, isWalking } of people.sort((a, b) => a.feet.y - b.feet.y)) {
    if (look.ringed?.includes(name)) {
      const paint = { fill: view.palette.accentSoft, stroke: view.palette.accent, width: 2 };
      box(
        view,
        { x: feet.x, y: feet.y - height / 2 },
        height * 0.72,
        height * 1.08,
        height / 6,
        paint,
      );
    }
    drawPerson(view, cast, name, feet, height, isWalking ? Math.sin(progress * Math.PI * 5) : 0);
  }
}

export function linePicture(input: Group, look: Look): Picture {
  const cast = castOf(input);
  return {
    draw(view, progress) {
      const { palette } = view;
      const scenery = sceneryOf(view, cast.length);
      const { floor, column, figure, seatX } = scenery;
      if (look.isCounted) {
        const paint = { fill: palette.goodSoft, stroke: palette.good, width: 2 };
        faded(view, progress, () =>
          box(
            view,
            { x: view.width / 2, y: floor - figure / 2 + 6 },
            column * cast.length,
            figure + 26,
            10,
            paint,
          ),
        );
      }
      if (look.caption) {
        const at = { x: view.width / 2, y: floor - figure - scenery.arcStep * 1.2 };
        text(view, look.caption, at, scenery.arcStep * 0.66, palette.good);
      }
      for (let seat = 0; seat < cast.length; seat++) {
        const x = seatX(seat);
        line(
          view,
          [
            { x: x - column * 0.36, y: floor + 2 },
            { x: x + column * 0.36, y: floor + 2 },
          ],
          { stroke: palette.line, width: 4 },
        );
        if (column > 16 && view.height > 190)
          text(view, String(seat + 1), { x, y: floor + 12 }, 11, palette.muted, 500);
      }
      for (const start of view.lit.map(lineOfKey)) {
        if (!start || !look.line.startsWith(start)) continue;
        const middle = { x: seatX((start.length - 1) / 2), y: floor - figure / 2 };
        box(view, middle, column * start.length, figure + 12, 8, { stroke: palette.ink, width: 3 });
      }
      drawPeople(view, cast, scenery, look, progress);
      const isSettled = (look.before ?? look.line) === look.line;
      faded(view, isSettled ? 1 : progress * 4 - 3, () => {
        drawArcs(view, input, scenery, look);
        drawCount(view, scenery, look);
      });
    },
  };
}
