import { catalogue } from "../../words/catalogue.js";

export const learnWords = catalogue(
  {
    chapter: "Chapter",
    next: "Next",
    previous: "Back",
    finish: "Finish and test yourself",
    right: "✓ Right.",
    wrong: "✕ Not quite.",
  },
  {
    chapter: "차례",
    next: "다음",
    previous: "이전",
    finish: "마치고 예측해 보기",
    right: "✓ 맞았어요.",
    wrong: "✕ 아쉬워요.",
  },
);
