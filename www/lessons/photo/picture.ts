import { type Scene, viewOf } from "../../kit/scene.js";
import type { Picture } from "../../kit/stage/picture.js";
import { linePicture } from "./draw.js";

export function picture(scene: Scene<"photo">, before?: Scene<"photo">): Picture {
  const { input, state, step, peek } = scene;
  // The finished search has an empty line, so it poses for the first photo that it found.
  const [first] = step?.kind === "Finished" ? peek({ from: 0, to: 1 }) : [];
  const tree = viewOf(scene, "tree")?.contents;
  return linePicture(input, {
    gaps: state.gaps,
    tree: tree?.kind === "tree" ? tree.levels : undefined,
    line: first?.line ?? state.line,
    before: before?.state.line,
    current: step && "condition" in step ? step.condition : undefined,
    ringed: step && "person" in step ? step.person : undefined,
    isCounted: step?.kind === "Counted" || first !== undefined,
  });
}
