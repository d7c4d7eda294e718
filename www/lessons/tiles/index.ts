import { cover } from "../../kit/lesson.js";
import { catalogue } from "../../words/catalogue.js";

const practice = () => import("./practice/index.js");

export const tiles = cover({
  id: "tiles",
  title: catalogue(
    { name: "Tile pairs", note: "Greedy choice, and three ways to stop repeating work." },
    { name: "사천성", note: "그리디로 풀고, 중복 탐색을 줄이는 세 가지 방법을 배워요." },
  ),
  watch: () => import("./watch.js"),
  learn: () => import("./guide/index.js"),
  predict: practice,
  play: practice,
  check: true,
  backdrop: () => import("./backdrop.js"),
  edit: () => import("./editor/Editor.js"),
  plan: () => import("./plan/index.js"),
});
