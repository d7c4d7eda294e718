import { catalogue } from "../../words/catalogue.js";

export const learnWords = catalogue(
  {
    chapter: "Chapter",
    next: "Next",
    previous: "Back",
    finish: "Finish and test yourself",
    end: "Finish",
    reveal: "Reveal",
    watch: "Open this moment in Watch",
    supposed: "This picture is only supposed. It is not a step of the run.",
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
    reveal: "정답 보기",
    watch: "이 장면을 보기 화면에서 열기",
    supposed: "가정해 본 그림이에요. 실제 실행 단계는 아니에요.",
    answerFirst: "문제에 답하면 이 단계의 설명이 나와요.",
    right: "✓ 맞았어요.",
    wrong: "✕ 아쉬워요.",
  },
);
