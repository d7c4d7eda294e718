import { catalogue } from "../../words/catalogue.js";

export const playWords = catalogue(
  { hint: "Hint", restart: "Start over", watch: "Watch the algorithm do it" },
  { hint: "힌트", restart: "처음부터", watch: "알고리즘이 푸는 것 보기" },
);
