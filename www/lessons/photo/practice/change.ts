// The questions about making the next line-up: who is the pivot, and who swaps with them.

import type { Asking, Prompt } from "../../../kit/practice.js";
import type { Scene } from "../../../kit/scene.js";
import { changePicture } from "../balloons.js";
import { peekOf } from "../peeks.js";
import { type Change, changeOf } from "../succession.js";
import { personTargets } from "../targets.js";
import { words } from "../words.js";
import { practiceWords } from "./words.js";

/** A question about conditions comes before the line is checked, and these come after. */
export const isAboutChange = ({ step }: Scene<"photo">): boolean =>
  step?.kind === "Counted" || step?.kind === "Rejected" || step?.kind === "Pivot";

export function askChange({ scene, answer }: Asking<"photo">): Prompt {
  const [text, { line }, found] = [practiceWords(), scene.state, changeOf(scene) ?? {}];
  const act = (person: string, seat: number) => ({
    label: text.seat(person, seat + 1),
    pick: () => answer(seat),
  });
  const picture = changePicture(scene.input, { line }, found, found);
  return {
    picture: { ...picture, targets: (lens) => personTargets(lens, line, act) },
    status: "",
    ...(found.pivot === undefined
      ? { text: text.askPivot, choices: [{ label: text.noPivot, pick: () => answer() }] }
      : { text: text.askPartner(line.charAt(found.pivot)) }),
  };
}

export function explainChange(scene: Scene<"photo">): Prompt {
  const [{ line }, found] = [scene.state, changeOf(scene)];
  const { pivot, partner } = peekOf(scene)({ succession: true }) ?? {};
  const { lastOf, pivotOf, partnerOf } = words();
  const shown = (change: Change) => changePicture(scene.input, { line }, change, found ?? {});
  if (pivot === undefined || partner === undefined)
    return { picture: shown({ tail: 0 }), text: lastOf(line) };
  if (!found) return { picture: shown({ tail: pivot + 1, pivot }), text: pivotOf(line, pivot) };
  return {
    picture: shown({ ...found, partner }),
    text: `${partnerOf(line.charAt(pivot), line.charAt(partner))} ${practiceWords().whyPartner}`,
  };
}
