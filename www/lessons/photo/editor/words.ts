import { catalogue } from "../../../words/catalogue.js";
import { english, korean } from "../../../words/grammar.js";

export const editorWords = catalogue(
  {
    help: "Pick two people to give them a condition, then set it below.",
    second: (person: string) => `Now pick who ${person} has a wish about.`,
    count: (count: number) => english`Valid line-ups: ${count}`,
    conflict: (conditions: string) =>
      `These conditions conflict; without any one of them, the rest of these can be met: ${conditions}`,
    cast: "People",
    add: "Add a person",
    remove: "Remove the last",
    conditions: "Conditions",
    operators: { "=": "exactly", "<": "fewer than", ">": "more than" },
    operator: (pair: string) => `Comparison for ${pair}`,
    gap: "between",
    drop: (condition: string) => `Remove ${condition}`,
  },
  {
    help: "두 사람을 차례로 누르면 조건이 생겨요. 간격은 아래에서 바꿀 수 있어요.",
    second: (person) => korean`${person}과(와) 누구 사이에 조건을 걸까요? 한 명 더 누르세요.`,
    count: (count) => korean`가능한 경우: ${count}가지`,
    conflict: (conditions) =>
      `다음 조건은 함께 만족할 수 없어요. 이 중 하나만 빼도 나머지는 만족할 수 있어요: ${conditions}`,
    cast: "사람",
    add: "사람 추가",
    remove: "마지막 사람 빼기",
    conditions: "조건",
    operators: { "=": "= 정확히", "<": "< 미만", ">": "> 초과" },
    operator: (pair) => `${pair}의 비교 방법`,
    gap: "명",
    drop: (condition) => `${condition} 지우기`,
  },
);
