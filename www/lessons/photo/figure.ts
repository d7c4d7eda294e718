import { box, disc, line, shape, text } from "../../kit/stage/pen.js";
import type { Spot, Viewport } from "../../kit/stage/picture.js";
import { SMALLEST_TEXT } from "../../kit/views/tree/icicle.js";

// Shirts only tell people apart, as their letters do; none is a colour that means something.
const SHIRTS = [
  "#3f6ea8",
  "#7a5aa6",
  "#3c7a8c",
  "#8a6b2f",
  "#5b7a3a",
  "#8c5a6e",
  "#55627a",
  "#8a5a44",
];
const SKINS = ["#f3cfb0", "#dba77f", "#b07a52", "#f7dcc4", "#8a5a3a"];
const HAIRS = ["#2b2523", "#5a3a22", "#1d1d24", "#8a6a3a"];

const pick = (choices: string[], index: number): string => choices[index % choices.length] ?? "";

/** A person standing on `feet`. `stride` swings the legs, from −1 to 1. */
function drawFigure(
  view: Viewport,
  name: string,
  index: number,
  feet: Spot,
  height: number,
  stride = 0,
): void {
  const at = (x: number, y: number): Spot => ({ x: feet.x + x * height, y: feet.y - y * height });
  const [shirt, hair] = [pick(SHIRTS, index), pick(HAIRS, index)];
  for (const side of [-1, 1]) {
    line(view, [at(side * 0.08, 0.26), at(side * (0.08 + stride * 0.1), 0.05)], {
      stroke: view.palette.muted,
      width: height * 0.1,
    });
    line(view, [at(side * 0.2, 0.56), at(side * 0.27, 0.33 + side * stride * 0.05)], {
      stroke: shirt,
      width: height * 0.085,
    });
  }
  box(view, at(0, 0.43), height * 0.42, height * 0.42, height * 0.11, { fill: shirt });
  const head = at(0, 0.81);
  if (index % 3 === 1)
    box(view, at(0, 0.79), height * 0.4, height * 0.32, height * 0.12, { fill: hair });
  disc(view, head, height * 0.17, { fill: pick(SKINS, index) });
  shape(view, { fill: hair }, (path) =>
    path.arc(head.x, head.y, height * 0.18, Math.PI * 1.04, Math.PI * (index % 2 ? 1.96 : 1.88)),
  );
  for (const side of [-1, 1])
    disc(view, at(side * 0.06, 0.79), height * 0.018, { fill: "#1d1d24" });
  const smile = at(0, 0.77);
  shape(view, { stroke: "#1d1d24", width: height * 0.014 }, (path) =>
    path.arc(smile.x, smile.y, height * 0.06, Math.PI * 0.2, Math.PI * 0.8),
  );
  text(view, name, at(0, 0.43), height * 0.31, "#fff", 800);
}

/** One of the cast, who can be pointed at. Too small for a letter on a shirt, they are a counter. */
export function drawPerson(
  view: Viewport,
  cast: string,
  name: string,
  feet: Spot,
  height: number,
  stride = 0,
): void {
  const index = cast.indexOf(name);
  const [middle, width] = [{ x: feet.x, y: feet.y - height / 2 }, height * 0.68];
  view.things.push({ key: name, ...middle, width: width * 0.9, height });
  if (height * 0.31 >= SMALLEST_TEXT) drawFigure(view, name, index, feet, height, stride);
  else {
    box(view, middle, width, height, width / 3, { fill: pick(SHIRTS, index) });
    if (width >= SMALLEST_TEXT)
      text(view, name, middle, Math.max(SMALLEST_TEXT, width * 0.75), "#fff", 800);
  }
}
