// Makes the things of any picture into the options of a question.

import { LIGHT } from "../../platform/palette.js";
import type { Answering, Prompt } from "../practice.js";
import { badge } from "../stage/pen.js";
import { type Lens, type Picture, SMALLEST_TARGET, type Thing } from "../stage/picture.js";
import { poolWords } from "./words.js";

/** A thing of the picture, by its key. Its guess is its place in the list. */
export interface Option {
  key: string;
  label: string;
}

export const isMember = (set: number, index: number): boolean => ((set >>> index) & 1) === 1;

/** A picture says where its things are only as it draws them. */
function thingsOf(picture: Picture, lens: Lens): Thing[] {
  const context = document.createElement("canvas").getContext("2d");
  const things: Thing[] = [];
  if (context) picture.draw({ ...lens, context, palette: LIGHT, density: 1, lit: [], things }, 1);
  return things;
}

function withTargets(
  picture: Picture,
  options: Option[],
  act: (index: number) => { pick(): void; isPressed?: boolean },
): Picture {
  return {
    ...picture,
    targets(lens) {
      const things = thingsOf(picture, lens);
      return options.flatMap(({ key, label }, index) => {
        const thing = things.find((thing) => thing.key === key);
        if (!thing) return [];
        const [width = 0, height = 0] = [thing.width, thing.height].map((side) =>
          Math.max(side, SMALLEST_TARGET),
        );
        return { key: String(index), x: thing.x, y: thing.y, width, height, label, ...act(index) };
      });
    },
  };
}

export const pickOne = (picture: Picture, options: Option[], { answer }: Answering): Picture =>
  withTargets(picture, options, (index) => ({ pick: () => answer(index) }));

/** Each pick ticks an option or clears it, and a button gives the set as the answer. */
export function pickSome(
  picture: Picture,
  options: Option[],
  { marked, mark, answer }: Answering,
): Omit<Prompt, "text"> {
  const ticked = options.filter((_, index) => isMember(marked, index));
  const targeted = withTargets(picture, options, (index) => ({
    pick: () => mark(marked ^ (1 << index)),
    isPressed: isMember(marked, index),
  }));
  return {
    picture: {
      ...targeted,
      draw(view, progress) {
        picture.draw(view, progress);
        for (const { key } of ticked) {
          const thing = view.things.find((thing) => thing.key === key);
          if (!thing) continue;
          const corner = { x: thing.x + thing.width / 2, y: thing.y - thing.height / 2 };
          badge(view, "tick", corner, Math.max(8, thing.height / 4), view.palette.info);
        }
      },
    },
    choices: [{ label: poolWords().answerWith(ticked.length), pick: () => answer(marked) }],
  };
}
