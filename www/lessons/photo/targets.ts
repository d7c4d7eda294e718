import type { Lens, Target } from "../../kit/stage/picture.js";
import { sceneryOf } from "./draw.js";

/** A target over each person of a full line-up, keyed by their letter. */
export function personTargets(
  lens: Lens,
  line: string,
  act: (person: string, seat: number) => Pick<Target, "label" | "pick" | "drop">,
): Target[] {
  const { seatX, floor, figure, column } = sceneryOf(lens, line.length);
  return [...line].map((person, seat) => ({
    key: person,
    x: seatX(seat),
    y: floor - figure / 2,
    width: column * 0.92,
    height: figure * 1.1,
    ...act(person, seat),
  }));
}
