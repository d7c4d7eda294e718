import { expect, test } from "vitest";
import { english, korean } from "../../www/words/grammar.ts";

/** How each is read aloud, which is the oracle: the particle follows the last syllable. */
const LETTERS =
  "에이 비 시 디 이 에프 지 에이치 아이 제이 케이 엘 엠 엔 오 피 큐 알 에스 티 유 브이 더블유 엑스 와이 제트";
const NUMBERS = {
  0: "영",
  1: "일",
  2: "이",
  3: "삼",
  4: "사",
  5: "오",
  6: "육",
  7: "칠",
  8: "팔",
  9: "구",
  20: "이십",
  500: "오백",
  3648: "팔",
  40320: "이십",
  2e12: "이조",
};
const SPOKEN = [
  ...LETTERS.split(" ").map((name, at) => [String.fromCharCode(65 + at), name]),
  ...Object.entries(NUMBERS).map(([number, name]) => [Number(number), name]),
  ["R12", "십이"],
  ["N~F=0", "영"],
  ["3행 4열", "열"],
  ["벽", "벽"],
];

test.each(SPOKEN)("the particles after %s", (value, spoken) => {
  const final = spoken.at(-1).normalize("NFD")[2];
  const written = value.toLocaleString("en-US");
  expect(korean`${value}은(는)`).toBe(written + (final ? "은" : "는"));
  expect(korean`‘${value}’을(를)`).toBe(`‘${written}’${final ? "을" : "를"}`);
  expect(korean`${value}으로(로)`).toBe(written + (final && final !== "\u11af" ? "으로" : "로"));
  expect(korean`${value}이에요(예요).`).toBe(written + (final ? "이에요." : "예요."));
});

test("English plurals follow their number", () => {
  expect(english`${1} pair(s), ${0} wall(s), ${1200} cell(s)`).toBe("1 pair, 0 walls, 1,200 cells");
});
