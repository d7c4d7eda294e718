// Why code that can be checked cannot be recorded, for the page and the command.

import type { Unrecorded } from "../recorders/take.js";

const worded =
  (reasons: Record<Unrecorded["reason"], string>, atLine: (line: number) => string) =>
  ({ reason, line, detail }: Unrecorded): string =>
    [reasons[reason], line && atLine(line), detail && `(${detail})`].filter(Boolean).join(" ");

export const unrecordedEn = worded(
  {
    "no-tool": "The code could not be recorded, because this computer lacks a tool for that.",
    unsupported: "The code could not be recorded, because the recorder cannot follow a part of it.",
    changed:
      "The code could not be recorded, because it gave another result while it was watched. It may depend on chance, time, stack depth or memory that it never set.",
  },
  (line) => `See line ${line}.`,
);

export const unrecordedKo = worded(
  {
    "no-tool": "이 컴퓨터에 필요한 도구가 없어서 실행을 기록하지 못했어요.",
    unsupported: "코드에 따라갈 수 없는 부분이 있어서 실행을 기록하지 못했어요.",
    changed:
      "기록하는 동안 결과가 달라져서 기록을 버렸어요. 난수, 시간, 재귀 깊이, 초기화하지 않은 메모리에 따라 달라지는 코드일 수 있어요.",
  },
  (line) => `${line}번째 줄을 확인해 보세요.`,
);

export const NOT_JUDGES =
  "A solution cannot be called with this input: the judge's arguments have no other cast, and no gap above 9 beside a smaller one.";
