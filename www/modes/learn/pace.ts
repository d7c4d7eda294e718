// The step size and speed of a chapter's run: the chapter's own, until the learner sets others.

import { batch, effect, untracked } from "@preact/signals";
import type { Beat, Chapter } from "../../kit/guide.js";
import { levelIn, speedIn } from "../../player/choices.js";
import { FIRST_RATE } from "../../player/playable.js";
import type { Dials } from "../../player/playback.js";
import type { Workspace } from "../../player/workspace.js";

interface Moment {
  chapter: Chapter;
  beat: Beat;
  /** The beat is about to be played, which takes its own speed. */
  isPlayed: boolean;
}

/** Sets the dials, and keeps each later change of them in the address. Gives the way to stop. */
export function keepPace(workspace: Workspace, { level, speed }: Dials, moment: Moment) {
  const [ownLevel, ownSpeed] = [moment.chapter.level ?? "detail", moment.beat.plays ?? FIRST_RATE];
  const { atlevel, atspeed } = workspace.pace;
  batch(() => {
    level.value = levelIn(atlevel) ?? ownLevel;
    speed.value = moment.isPlayed ? ownSpeed : (speedIn(atspeed) ?? ownSpeed);
  });
  return effect(() => {
    const before = JSON.stringify(workspace.pace);
    workspace.pace = {
      atlevel: level.value === ownLevel ? undefined : level.value,
      atspeed: speed.value === ownSpeed ? undefined : String(speed.value),
    };
    if (JSON.stringify(workspace.pace) !== before) untracked(() => workspace.remember("replace"));
  });
}
