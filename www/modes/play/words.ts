import { catalogue } from "../../words/catalogue.js";

export const playWords = catalogue(
  {
    hint: "Hint",
    restart: "Start over",
    watch: "Watch the algorithm do it",
    given: "This input leaves nothing to do.",
  },
  {
    hint: "힌트",
    restart: "처음부터",
    watch: "알고리즘 풀이 보기",
    given: "이 입력에서는 더 할 일이 없어요.",
  },
);
