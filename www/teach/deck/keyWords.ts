// The few words of decks that come with the first load.

import { catalogue } from "../../words/catalogue.js";

export const keyWords = catalogue(
  {
    add: "Add this moment",
    keys: [
      ["/", "Add this moment to a deck of slides"],
      ["PageDown PageUp", "In a deck: the next slide, and the one before"],
    ],
  },
  {
    add: "이 장면 담기",
    keys: [
      ["/", "이 장면을 수업 자료에 담기"],
      ["PageDown PageUp", "수업 자료에서 다음, 이전 슬라이드로 가기"],
    ],
  },
);
