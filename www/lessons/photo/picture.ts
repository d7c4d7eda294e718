import type { Scene } from "../../kit/scene.js";
import type { Picture } from "../../kit/stage/picture.js";
import { changePicture } from "./balloons.js";
import { linePicture } from "./draw.js";
import { changeOf } from "./succession.js";
import { words } from "./words.js";

export function picture(scene: Scene<"photo">, before?: Scene<"photo">): Picture {
  const { input, state, step, peek } = scene;
  const change = changeOf(scene);
  if (change) {
    const look = { line: state.line, before: before?.state.line };
    return changePicture(input, look, change, before && changeOf(before));
  }
  // A finished run poses for the first photo that it found.
  const [first] = step?.kind === "Finished" ? peek({ from: 0, to: 1 }) : [];
  const row = linePicture(input, {
    gaps: state.gaps,
    line: first?.line ?? state.line,
    before: before?.state.line,
    current: step && "condition" in step ? step.condition : undefined,
    ringed: step && "person" in step ? step.person : undefined,
    isCounted: step?.kind === "Counted" || first !== undefined,
    caption: first && words().row.first,
  });
  const { met, broken, current } = words().row;
  return {
    ...row,
    legend: [
      { shape: "line", stroke: "good", text: `✓ ${met}` },
      { shape: "line", stroke: "bad", dashed: true, text: `✕ ${broken}` },
      { shape: "box", fill: "accentSoft", stroke: "accent", text: current },
    ],
  };
}
