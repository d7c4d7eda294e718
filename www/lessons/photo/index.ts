import { cover } from "../../kit/lesson.js";
import { catalogue } from "../../words/catalogue.js";

const practice = () => import("./practice/index.js");

export const photo = cover({
  id: "photo",
  title: catalogue(
    { name: "Group photo", note: "Backtracking, pruning and memoization." },
    { name: "단체사진", note: "백트래킹, 가지치기, 메모이제이션을 배워요." },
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
