import { catalogue } from "../../words/catalogue.js";

export const learnWords = catalogue(
  {
    chapter: "Chapter",
    next: "Next",
    previous: "Back",
    finish: "Finish and test yourself",
    end: "Finish",
    watch: "Open this moment in Watch, to change or share it",
    answerFirst: "The sentence for this step appears once you have answered.",
    right: "✓ Right.",
    wrong: "✕ Not quite.",
  },
  {
    chapter: "차례",
    next: "다음",
    previous: "이전",
    finish: "마치고 예측해 보기",
    end: "마치기",
    watch: "이 장면을 보기 화면에서 열어 바꾸거나 공유하기",
    answerFirst: "문제에 답하면 이 단계의 설명이 나와요.",
    right: "✓ 맞았어요.",
    wrong: "✕ 아쉬워요.",
  },
);
