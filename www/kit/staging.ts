// Which of a lesson's pictures is on the stage, and which stand beside it.

import type { Lesson } from "./lesson.js";
import { type Scene, viewOf } from "./scene.js";
import type { Picture } from "./stage/picture.js";
import type { Frame } from "./track.js";

export const puzzleOf = (lesson: Lesson): string => Object.keys(lesson.stages)[0] ?? "";

/** The puzzle, and the pictures of what the strategy holds. */
export const stagesOf = (lesson: Lesson, scene: Scene): string[] =>
  Object.keys(lesson.stages).filter((id, at) => at === 0 || viewOf(scene, id as never));

/** A lesson draws only forward motion: a step back plays that in reverse. */
export function pictureOf(
  lesson: Lesson,
  { scene, before }: Frame,
  id = puzzleOf(lesson),
): Picture {
  const make = lesson.stages[id] as Lesson["stages"][string];
  const described = (picture: Picture): Picture => ({
    describe: () => lesson.words().describe(scene),
    ...picture,
  });
  if (!before || before.position < scene.position) return described(make(scene, before));
  const [settled, undone] = [make(scene), make(before, scene)];
  return described({
    ...settled,
    pace: undone.pace,
    draw: (view, progress) =>
      progress < 1 ? undone.draw(view, 1 - progress) : settled.draw(view, 1),
  });
}
