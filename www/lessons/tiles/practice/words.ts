import { catalogue } from "../../../words/catalogue.js";
import { korean as t } from "../../../words/grammar.js";

export const practiceWords = catalogue(
  {
    ask: "Which pair goes next? Pick one of its tiles.",
    none: "None: the board is stuck",
    next: (letter: string) => `${letter} is the smallest letter that is free.`,
    later: (letter: string) => `${letter} is free, but a smaller letter is too.`,
    stuck: "No pair is free, so the answer is IMPOSSIBLE.",
    start: "Pick a tile to remove its pair. Can you find the alphabetically first order?",
    removed: (letter: string) => `${letter} goes. Which is next?`,
    won: (order: string) =>
      order
        ? `Cleared, and ${order} is the alphabetically first order.`
        : "The board has no tiles.",
    impossible: "No pair is free. No other order would help, so the answer is IMPOSSIBLE.",
    slip: (taken: string, smaller: string, best: string) =>
      `Cleared, but the first order is ${best}: you took ${taken} while ${smaller} was free.`,
    order: (order: string) => `Your order: ${order || "–"}`,
  },
  {
    ask: "다음에는 어느 쌍을 지울까요? 타일을 눌러 보세요.",
    none: "지울 수 있는 쌍이 없어요",
    next: (letter) => t`지울 수 있는 글자 중에서 ${letter}이(가) 가장 앞서요.`,
    later: (letter) => t`${letter}도 지울 수 있지만 더 앞선 글자가 있어요.`,
    stuck: "지울 수 있는 쌍이 없어서 답은 IMPOSSIBLE이에요.",
    start: "타일을 누르면 그 쌍을 지워요. 알파벳순으로 가장 앞선 순서를 찾아볼까요?",
    removed: (letter) => t`${letter}을(를) 지웠어요. 다음에는 어느 쌍을 지울까요?`,
    won: (order) =>
      order
        ? t`다 지웠어요. ${order}이(가) 알파벳순으로 가장 앞선 순서예요.`
        : "판에 타일이 없어요.",
    impossible: "지울 수 있는 쌍이 없어요. 순서를 바꿔도 마찬가지라서 답은 IMPOSSIBLE이에요.",
    slip: (taken, smaller, best) =>
      t`다 지웠지만 가장 앞선 순서는 ${best}이에요(예요). ${smaller}을(를) 지울 수 있었는데 ${taken}을(를) 먼저 지웠어요.`,
    order: (order) => `내 순서: ${order || "–"}`,
  },
);
