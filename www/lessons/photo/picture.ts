import type { Scene } from "../../player/lesson.js";
import type { Picture } from "../../player/stage/picture.js";
import { linePicture } from "./draw.js";

export function picture(scene: Scene<"photo">, before?: Scene<"photo">): Picture {
  const { input, state, step, peek } = scene;
  // The finished search has an empty line, so it poses for the first photo that it found.
  const [first] = step?.kind === "Finished" ? peek({ from: 0, to: 1 }) : [];
  return linePicture(input, {
    ...state,
    line: first?.line ?? state.line,
    before: before?.state.line,
    current: step && "condition" in step ? step.condition : undefined,
    ringed: step && "person" in step ? step.person : undefined,
    isCounted: step?.kind === "Counted" || first !== undefined,
  });
}
