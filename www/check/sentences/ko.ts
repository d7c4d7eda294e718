import { korean } from "../../words/grammar.js";
import type { Sentences } from "./en.js";

export const ko: Sentences = {
  kinds: {
    passed: "틀리는 입력을 찾지 못했어요",
    "wrong-answer": "오답",
    exception: "런타임 에러",
    "stack-overflow": "스택 오버플로",
    "time-out": "시간 초과",
    "left-over-state": "이전 호출의 값이 남아 있어요",
    "syntax-error": "문법 오류 또는 컴파일 에러",
    "reads-input": "표준 입력을 읽고 있어요",
    "no-solution": "풀이 함수를 찾지 못했어요",
    "several-solutions": "어느 함수가 풀이인가요?",
  },
  mayFail: (kind) => `실제 채점에서 틀릴 수도 있어요: ${kind}`,
  nearLimit: "느린 실행",
  badAccess: "범위를 벗어난 접근",
  tried: (tried) =>
    korean`입출력 예 ${tried.example}개, 경계 케이스 ${tried.edge}개, 무작위 케이스 ${tried.seeded}개, 큰 케이스 ${tried.largest}개를 모두 맞혔어요.`,
  noProof: "다만 실제 채점 케이스는 이것과 달라서, 꼭 통과한다고 장담할 수는 없어요.",
  slow: (seconds) =>
    korean`가장 느린 케이스가 여기서 ${seconds}초 걸렸어요. 제한은 10초인데 채점 서버의 속도는 알 수 없어서, 시간 초과가 날 수도 있어요.`,
  milliseconds: (ms) => korean`${ms}ms`,
  seconds: (seconds) => korean`${seconds}초`,
  under: (time) => `${time} 미만`,
  places: { browser: "이 브라우저에서", computer: "내 컴퓨터에서" },
  largest: (time, place) =>
    `큰 케이스 중 가장 느린 것은 ${place} ${time} 걸렸어요(입력을 넘기는 시간 포함). 제한은 10초이고, 채점 서버의 속도는 이와 다를 수 있어요.`,
  growth: {
    yours: "내 코드",
    listing: "예시 코드",
    times: (size, yours, listing) =>
      `크기가 ${size}일 때 내 코드는 ${yours}, 예시 코드는 ${listing} 걸렸어요.`,
    slower: (factor) => korean`내 코드가 약 ${factor}배 오래 걸린 셈이에요.`,
    quicker: "내 코드가 더 빨랐어요.",
    close: "둘이 비슷해요.",
    grew: (from, to, yours, listing) =>
      korean`크기를 ${from}에서 ${to}으로(로) 키우자 걸린 시간이 내 코드는 약 ${yours}배${listing ? korean`, 예시 코드는 약 ${listing}배` : ""}가 됐어요.`,
    steeper: "내 코드 쪽이 더 가파르게 늘었으니, 같은 일을 되풀이하는 곳이 없는지 살펴보세요.",
    late: (who, size, seconds) =>
      korean`${who}은(는) 크기가 ${size}일 때 ${seconds}초 안에 답이 나오지 않아서, 거기서 측정을 멈췄어요.`,
    failed: (who, size, kind) =>
      korean`${who}은(는) 크기가 ${size}일 때 실행에 실패해서(${kind}), 거기서 측정을 멈췄어요.`,
    spent: (who, size) =>
      korean`${who}은(는) 측정 시간을 다 써서 크기 ${size}부터는 재지 못했어요.`,
    wrong: (size) =>
      `크기가 ${size}일 때 답이 틀렸어요. 고치고 나면 걸리는 시간도 달라질 수 있어요.`,
  },
  atLine: (line, message) => `${line}번째 줄: ${message}`,
  hints: {
    "main-guard":
      '이 이름은 if __name__ == "__main__" 아래에서 만들어져요. 채점할 때는 그 부분을 실행하지 않으니, 함수 위로 옮겨 주세요.',
    "not-in-page":
      "이 코드에 필요한 기능이 페이지에는 없어서 풀이를 검사하지 못했어요. 내 컴퓨터에서 검사해 보세요.",
    unclosed: "괄호를 다 닫기 전에 코드가 끝나요.",
    ended: "답을 반환하기 전에 프로그램이 끝났어요.",
    "bad-access": "잘못된 메모리에 접근했어요. 인덱스가 범위를 벗어나지 않았는지 살펴보세요.",
    division: "0으로 나눴어요.",
    aborted: "assert 실패, 메모리 손상, 빠진 return 중 하나 때문에 멈췄어요.",
    "no-return": "함수가 값을 반환하지 않고 끝났어요.",
  },
  readsInput: (line) =>
    `${line ? `${line}번째 줄에서` : "코드가"} 표준 입력을 읽어요. 채점할 때는 표준 입력이 없고, 입력은 함수의 매개변수로 들어와요.`,
  endless: "작은 입력에서도 재귀가 끝나지 않아요.",
  deep: "재귀가 여기의 스택보다 깊어졌어요. 채점 서버의 스택 크기는 알려져 있지 않아서, 거기서도 넘칠 수 있어요. 큐나 스택을 직접 쓰는 반복문이 안전해요.",
  timeOut: (seconds) =>
    korean`${seconds}초 안에 답이 나오지 않았어요. 무한 루프이거나 너무 느려요.`,
  unknownSpeed:
    "제한은 10초인데 채점 서버의 속도는 알 수 없어서, 거기서도 시간 초과가 날 수 있어요.",
  gotAway: "여기서는 운 좋게 답이 맞았지만, 채점 서버에서는 틀릴 수 있어요.",
  printing: "출력 때문에 느렸어요. 출력을 끄니 훨씬 빨리 맞는 답이 나왔어요.",
  wrongType: (type) => `${type} 타입의 값을 반환했어요. 채점에서는 오답이 돼요.`,
  leftOver:
    "처음 부르면 맞는데, 이어서 부르면 틀려요. 이 문제는 채점할 때 함수를 이어서 부르니, 전역 변수는 함수 안에서 매번 초기화해 주세요.",
  ownCall: (line) =>
    `${line}번째 줄에서 시험 삼아 풀이를 부르는데, 그때 남은 값 때문에 다음 호출이 틀려요. 그 줄을 지우고, 전역 변수는 함수 안에서 매번 초기화해 주세요.`,
  skippedTests: (line) =>
    `${line}번째 줄부터 있는 테스트 코드가 실패하거나 프로그램을 끝내서, 그 부분은 빼고 검사했어요. 제출하기 전에 지워 주세요.`,
  whileLoading:
    "함수를 부르기 전, 파일을 읽어 들이는 중에 생긴 일이에요. 그 부분을 지우거나 고쳐 주세요.",
  noSolution: "문제의 매개변수를 받는 함수가 없어요. 이런 모양이어야 해요.",
  several: (entries) => `문제의 매개변수를 받는 함수가 여러 개예요: ${entries}`,
  unsteady: "다시 실행하니 결과가 달랐어요. 난수나 시간에 따라 달라지는 것 같아요.",
  minimal: "어느 한 곳이라도 더 줄이면 더는 틀리지 않는 반례예요.",
  notMinimal: "이 반례는 끝까지 줄이지 못했어요.",
  like: (mistake, compared) =>
    korean`비교한 케이스 ${compared}개 모두에서 흔한 실수 ‘${mistake}’과(와) 같은 답이 나와요.`,
  earlier: "먼저 넣은 입력",
  input: "입력",
  yours: "내 답",
  right: "정답",
  printed: "코드의 출력",
};
