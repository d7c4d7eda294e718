import type { Scene } from "../../player/lesson.js";
import type { Picture } from "../../player/stage/picture.js";
import { linePicture } from "./draw.js";

export function picture({ input, state, step }: Scene<"photo">, before?: Scene<"photo">): Picture {
  return linePicture(input, {
    ...state,
    before: before?.state.line,
    current: step && "condition" in step ? step.condition : undefined,
    ringed: step && "person" in step ? step.person : undefined,
    isCounted: step?.kind === "Counted",
  });
}
