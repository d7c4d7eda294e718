import type { Flaw, Shape, StepKind } from "../../lib/generated/chalkstep_replay.js";
import type { Point } from "../../lib/index.js";
import { catalogue, type Sentences } from "../../words/catalogue.js";
import { english, figure, korean } from "../../words/grammar.js";

const cell = ({ row, col }: Point): string => `row ${row + 1}, column ${col + 1}`;
const cellKo = ({ row, col }: Point): string => `${row + 1}행 ${col + 1}열`;

export const replayWords = catalogue(
  {
    title: (language: string) => `Your ${language} code, line by line`,
    back: "Back to my code",
    compare: "Watch our solution on this input",
    save: "Save the recording",
    code: "Your code",
    stack: "Call stack",
    variables: "Variables",
    noVariables: "No variables yet.",
    first: (name: string, count: number) => `${name} (the first ${count})`,
    globals: "Globals",
    output: "Output so far",
    changed: "just changed",
    toWrite: "Go to the step that last wrote this",
    drawAs: (name: string) => `Draw ${name} as`,
    overBack: "Back over",
    over: "Step over",
    out: "Step out",
    cell,
    shapes: {
      plain: "plain value",
      visited: "visited cells",
      regions: "region numbers",
      numbers: "numbers on cells",
      board: "the board",
      marks: "cells (row, column)",
      swapped: "cells (column, row)",
      forest: "forest of parents",
      heap: "heap",
      row: "who stands where",
      seats: "each person's seat",
      chosen: "people placed",
    } satisfies Record<Shape, string>,
    counts:
      "The number beside each line says how often it ran, and the longest bars show where the work goes.",
    ran: (count: number) => english`Ran ${count} time(s)`,
    hottest: (line: number, count: number, isWhole: boolean): string =>
      line === 0
        ? ""
        : english`No line ran more often than line ${line}: ${count} time(s)${isWhole ? "" : " in the recorded part"}.`,
    steps: {
      start: () => "Nothing has run yet. Step forward, or click a line to run to it.",
      call: (_, name) => `${name} is entered.`,
      line: (line) => `Line ${line} runs.`,
      back: (line, name) => `Back in ${name}, line ${line} goes on.`,
    } as Record<StepKind, (line: number, name: string) => string>,
    changes: (list: string) => `Changed: ${list}.`,
    returns: (name: string, value?: string) =>
      value ? `${name} returns ${value}.` : `${name} ends.`,
    lastRecorded: "The recording ends here, but the code ran on.",
    yours: "Your answer",
    right: (yours: string) => `Your code answers ${yours}, which is right for this input.`,
    wrong: (yours: string, right: string) =>
      `Your code answers ${yours}; the right answer is ${right}.`,
    noAnswer: (why: string) => `Your code gives no answer. ${why}.`,
    timing: "Where the time goes",
    beyondJudge:
      "The judge would not send this input, so code that fails here may still pass there.",
    stopped: {
      lines: (steps: number) =>
        `Only its first ${figure(steps)} steps are recorded, since it ran too many lines.`,
      bytes: (steps: number) => `Only its first ${figure(steps)} steps fit in a recording.`,
      seconds: (steps: number) =>
        `Only its first ${figure(steps)} steps could be recorded in time.`,
    },
    toFlaw: (line: number) => `Goes wrong at line ${line}`,
    variable: "The variable",
    /** Each follows the variable's name. */
    flaws: {
      parted: ({ cells: [a, b] }) =>
        ` puts ${cell(b)} and ${cell(a)} in different regions, but you can walk between them with no ladder.`,
      merged: ({ cells: [a, b] }) =>
        ` puts ${cell(b)} and ${cell(a)} in one region, but you cannot walk between them without a ladder.`,
      letter: ({ before, found, due }) =>
        ` adds ${found} ${before ? `after ${before}` : "first"}, but ${due ? `the smallest letter that can go then is ${due}` : "no pair can go then"}.`,
      counted: ({ line, condition, between }) =>
        ` stands for ${line}, which is counted although it breaks ${condition}: ${between === 1 ? "1 person stands" : `${between} people stand`} between the two.`,
    } as Sentences<Flaw, "kind">,
    unproved:
      "The recording does not prove where it goes wrong. Step through it, or compare with our solution.",
  },
  {
    title: (language) => `내 ${language} 코드 한 줄씩 보기`,
    back: "내 코드로 돌아가기",
    compare: "이 입력으로 모범 풀이 보기",
    save: "실행 기록 저장",
    code: "내 코드",
    stack: "호출 스택",
    variables: "변수",
    noVariables: "아직 변수가 없어요.",
    first: (name, count) => `${name} (앞의 ${count}개)`,
    globals: "전역 변수",
    output: "지금까지의 출력",
    changed: "방금 바뀜",
    toWrite: "이 값을 마지막으로 바꾼 단계로 이동",
    drawAs: (name) => `${name} 그리는 방법`,
    overBack: "이전 줄",
    over: "다음 줄",
    out: "함수 나가기",
    cell: cellKo,
    shapes: {
      plain: "값 그대로",
      visited: "방문한 칸",
      regions: "영역 번호",
      numbers: "칸마다 숫자",
      board: "게임판",
      marks: "좌표 (행, 열)",
      swapped: "좌표 (열, 행)",
      forest: "부모 배열 트리",
      heap: "힙",
      row: "줄 선 순서",
      seats: "사람별 자리",
      chosen: "이미 선 사람",
    },
    counts: "각 줄 옆의 숫자는 그 줄이 실행된 횟수예요. 막대가 긴 줄에서 일을 많이 하고 있어요.",
    ran: (count) => `${figure(count)}번 실행`,
    hottest: (line, count, isWhole) =>
      line === 0
        ? ""
        : `${isWhole ? "" : "기록된 부분에서 "}가장 많이 실행된 줄은 ${line}번째 줄이에요(${figure(count)}번).`,
    steps: {
      start: () =>
        "아직 실행 전이에요. 한 단계씩 넘기거나, 코드 줄을 눌러 그 줄까지 실행해 보세요.",
      call: (_, name) => `${name} 함수에 들어가요.`,
      line: (line) => `${line}번째 줄을 실행해요.`,
      back: (line, name) => `${name} 함수로 돌아와 ${line}번째 줄을 마저 실행해요.`,
    },
    changes: (list) => `바뀐 값: ${list}.`,
    returns: (name, value) =>
      value ? `${name} 함수의 반환값: ${value}.` : `${name} 함수에서 나가요.`,
    lastRecorded: "기록은 여기까지이고, 코드는 더 실행됐어요.",
    yours: "내 답",
    right: (yours) => `내 코드의 답: ${yours}. 이 입력에서는 정답이에요.`,
    wrong: (yours, right) => `내 코드의 답: ${yours}, 정답: ${right}.`,
    noAnswer: (why) => `코드가 답을 내지 못했어요. ${why}.`,
    timing: "시간이 드는 곳",
    beyondJudge:
      "프로그래머스에서는 주지 않는 입력이에요. 여기서 틀려도 채점에서는 통과할 수 있어요.",
    stopped: {
      lines: (steps) => `한도에 닿아서 처음 ${figure(steps)}단계만 기록했어요.`,
      bytes: (steps) => `용량 한도 때문에 처음 ${figure(steps)}단계만 기록했어요.`,
      seconds: (steps) => `시간 한도 때문에 처음 ${figure(steps)}단계만 기록했어요.`,
    },
    toFlaw: (line) => `${line}번째 줄에서 틀어져요`,
    variable: "변수",
    flaws: {
      parted: ({ cells: [a, b] }) =>
        `에서 ${cellKo(b)}과 ${cellKo(a)}의 번호가 달라요. 하지만 두 칸은 사다리 없이 오갈 수 있어요.`,
      merged: ({ cells: [a, b] }) =>
        `에서 ${cellKo(b)}과 ${cellKo(a)}의 번호가 같아요. 하지만 두 칸은 사다리 없이는 오갈 수 없어요.`,
      letter: ({ before, found, due }) =>
        `에 ${before ? `${before} 다음으로` : "맨 먼저"} ${korean`${found}을(를)`} 넣었어요. 하지만 ${due ? `이때 지울 수 있는 가장 앞선 글자는 ${korean`${due}이에요(예요)`}` : "이때는 지울 수 있는 짝이 없어요"}.`,
      counted: ({ line, condition, between }) =>
        `에 담긴 ${line} 배치를 셌지만 ${condition} 조건에 어긋나요. 두 사람 사이에 ${between}명이 서 있어요.`,
    },
    unproved:
      "어디서 틀어지는지 이 기록만으로는 증명할 수 없어요. 한 줄씩 따라가거나 모범 풀이와 비교해 보세요.",
  },
);
