import type { Link } from "../../platform/link.js";
import type { Workspace } from "../../player/workspace.js";
import { kindOf, rangeOf, recast, slideLink, stepOf } from "./moment.js";

/**
 * The moment on show as a slide's link, for any language. In place of a slide that played a range,
 * it plays one as long.
 */
export function linkOf(workspace: Workspace, replaced?: Link): string {
  const playback = workspace.playback.peek();
  // Pausing records the step that is on show.
  playback?.pause();
  workspace.document.readTyped();
  const { lang: _, ...shared } = workspace.shared;
  // The class should get the question, and not the teacher's answers.
  const alone = { ask: workspace.asked, seed: undefined, picks: undefined, question: undefined };
  const params = shared.picks && workspace.asked ? { ...shared, ...alone } : shared;
  const range = replaced && kindOf(params) === "still" && rangeOf(replaced.params);
  const from = playback?.leader.scene.position ?? stepOf(params);
  return slideLink({
    lesson: workspace.lesson.id,
    params: range ? recast(params, "range", from, from + range.to - range.from) : params,
  });
}
