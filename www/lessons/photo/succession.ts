// How far a step has got in turning one line-up into the next.

import { type Scene, viewOf } from "../../kit/scene.js";

/** Seats count from 0. */
export interface Change {
  /** Where the tail begins. */
  tail?: number;
  /** The tail has been reversed. */
  rises?: boolean;
  /** Where these two stand now. */
  pivot?: number;
  partner?: number;
}

/** Whether the strategy walks from line-up to line-up, and does not search. */
export const isWalk = (scene: Scene<"photo">): boolean => viewOf(scene, "line") !== undefined;

export const checkedOf = ({ tally }: Scene<"photo">): number => tally.Counted + tally.Rejected;

/** Nothing, unless the step is a part of making a line-up from the one before. */
export function changeOf({ step }: Pick<Scene<"photo">, "step">): Change | undefined {
  switch (step?.kind) {
    case "Sorted":
      return {};
    case "Pivot":
      return { tail: step.pivot + 1, pivot: step.pivot };
    case "Swapped":
      return { tail: step.pivot + 1, pivot: step.partner, partner: step.pivot };
    case "SwappedFirst":
      return { tail: 1, pivot: step.partner, partner: 0 };
    case "Reversed":
    case "Stayed":
      return { tail: step.pivot + 1, rises: true };
    case "Exhausted":
      return { tail: 0 };
    default:
      return undefined;
  }
}
