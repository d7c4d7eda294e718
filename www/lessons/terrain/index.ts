import { cover } from "../../kit/lesson.js";
import { catalogue } from "../../words/catalogue.js";

const practice = () => import("./practice/index.js");

export const terrain = cover({
  id: "terrain",
  title: catalogue(
    { name: "Ladders", note: "Breadth-first search, union-find and a minimum spanning tree." },
    { name: "지형 이동", note: "너비 우선 탐색, 유니온 파인드, 최소 신장 트리를 배워요." },
  ),
  watch: () => import("./watch.js"),
  learn: () => import("./guide/index.js"),
  predict: practice,
  play: practice,
  check: true,
  edit: () => import("./editor/Editor.js"),
  plan: () => import("./plan/index.js"),
});
