import type { Backdrop } from "../../kit/lesson.js";
import { linePicture } from "./draw.js";
import { words } from "./words.js";

const backdrop: Backdrop<"photo"> = (input, { line = "", gaps, chosen }, before) => ({
  ...linePicture(input, { line, gaps, before: before && (before.line ?? ""), ringed: chosen }),
  describe: () => [...line.replaceAll(" ", "–")].join(" "),
  legend: [
    { shape: "line", stroke: "good", text: `✓ ${words().row.met}` },
    { shape: "line", stroke: "bad", dashed: true, text: `✕ ${words().row.broken}` },
  ],
});

export default backdrop;
