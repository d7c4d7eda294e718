import { catalogue } from "../../words/catalogue.js";
import { english, korean } from "../../words/grammar.js";

export const predictWords = catalogue(
  {
    title: "What happens next?",
    intro: "The run stops before a decision. Work it out from the picture, then answer.",
    question: (number: number, count: number) => `Question ${number} of ${count}`,
    right: "✓ Right.",
    wrong: "✕ Not quite.",
    next: "Next question",
    finish: "See my score",
    again: "New round",
    score: (right: number, count: number) => english`${right} of ${count} right`,
    best: (right: number, count: number) => english`Your best round: ${right} of ${count}.`,
    perfect: "No misses. Try another strategy, or a larger input.",
    missed: "Go back to each miss below.",
    look: (number: number) => `Look again at question ${number}`,
    watch: "Watch this moment",
    none: "This run makes no decision to ask about. Pick another example.",
  },
  {
    title: "다음에는 어떻게 될까요?",
    intro: "알고리즘이 결정을 내리기 직전에 멈춰요. 그림을 보고 생각한 다음 답해 보세요.",
    question: (number, count) => `${count}문제 중 ${number}번`,
    right: "✓ 맞았어요.",
    wrong: "✕ 아쉬워요.",
    next: "다음 문제",
    finish: "점수 보기",
    again: "새로 풀기",
    score: (right, count) => korean`${count}문제 중 ${right}문제 정답`,
    best: (right, count) => korean`최고 기록은 ${count}문제 중 ${right}문제예요.`,
    perfect: "다 맞혔어요. 다른 풀이나 더 큰 입력에도 도전해 보세요.",
    missed: "틀린 문제를 하나씩 다시 살펴보세요.",
    look: (number) => `${number}번 다시 보기`,
    watch: "이 장면 재생하기",
    none: "이 입력으로는 낼 문제가 없어요. 다른 예제를 골라 주세요.",
  },
);
