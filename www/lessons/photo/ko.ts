import { ownOf, type Scene, viewOf } from "../../kit/scene.js";
import { listed, korean as t } from "../../words/grammar.js";
import type { en } from "./en.js";
import { castOf, conditionOf, factorial, type Group, type Misreadings } from "./group.js";
import { checkedOf, isWalk } from "./succession.js";

const DEMANDS = {
  "=": (gap: number) => `딱 ${gap}명이어야`,
  "<": (gap: number) => `${gap}명보다 적어야`,
  ">": (gap: number) => `${gap}명보다 많아야`,
};

function measured(input: Group, condition: number, between: number, isMet: boolean): string {
  const { a, b, text, operator, gap } = conditionOf(input, condition);
  return t`조건 ${text}은(는) ${a}과(와) ${b} 사이가 ${DEMANDS[operator](gap)} ${isMet ? "하고" : "하는데"}, 지금 ${between}명이에요`;
}

const MISREADINGS: Misreadings = {
  "gap-as-distance": ({ a, b, text }, between) =>
    t`이 풀이는 조건 ${text}에 사이의 사람 수 대신 ${a}과(와) ${b}의 거리 ${between}을(를) 써요`,
  "equals-means-adjacent": ({ a, b, text, operator, gap }, between) =>
    operator === "=" &&
    gap > 0 &&
    t`${a}과(와) ${b} 사이는 ${between}명인데, 이 풀이는 조건 ${text}을(를) 바로 옆에 서라는 뜻으로 봐요`,
};

const checked = (scene: Scene<"photo">, condition: number, between: number, isMet: boolean) =>
  ownOf(MISREADINGS, scene)?.(conditionOf(scene.input, condition), between) ||
  measured(scene.input, condition, between, isMet);

const line = (input: Group, standing: string) =>
  `왼쪽부터 선 사람: ${listed(standing) || "없음"}. 조건: ${input.data.slice(0, 20).join(", ") || "없음"}.`;

function pivotOf(line: string, pivot: number): string {
  const [person, tail] = [line.charAt(pivot), line.slice(pivot + 1)];
  return tail.length > 1
    ? t`꼬리 ${tail}은(는) 내림차순이라 이미 마지막 순서예요. 그 앞의 ${person}은(는) ${tail.charAt(0)}보다 작은 글자이니 ${person}이(가) 피벗이에요.`
    : t`${person}은(는) ${tail}보다 작은 글자이니 ${person}이(가) 피벗이고, 꼬리는 ${tail} 한 명이에요.`;
}

const partnerOf = (pivot: string, partner: string) =>
  t`꼬리에서 피벗 ${pivot}보다 큰 글자 중 가장 작은 ${partner}이(가) 피벗과 자리를 바꿔요.`;

const lastOf = (line: string) =>
  t`${line}은(는) 처음부터 끝까지 내림차순이라 피벗이 없어요. 이게 마지막 순열이에요.`;

export const ko: typeof en = {
  problem:
    "한 줄로 서서 사진을 찍어요. N~F=0은 N과 F 사이가 딱 0명이라는 뜻이고 <는 미만, >는 초과예요. 조건을 모두 만족하는 경우의 수를 구해요.",
  unit: "세워 본 횟수",
  sizeUnit: "사람 수",
  skip: "이 가지 건너뛰기",
  size: (input) => t`${castOf(input).length}명, 조건 ${input.data.length}개`,
  start: "조건에 맞게 서는 방법은 몇 가지일까요? 재생을 누르거나 한 단계씩 넘겨 보세요.",
  steps: {
    Began: ({ people, orders }) =>
      t`${people}명이 서는 순서는 ${orders}가지예요. 왼쪽 자리부터 한 명씩 다 세워 봐요.`,
    Opened: ({ person }) =>
      t`${person}이(가) 1번 자리에 서요. 이제 ${person}이(가) 맨 앞에 서는 경우를 모두 살펴봐요.`,
    Placed: ({ person, seat }) =>
      t`${person}이(가) ${seat + 1}번 자리에 서요. 남은 사람을 이 자리에 차례로 세워 보는 거예요.`,
    Left: ({ person, seat }) =>
      t`${person}이(가) ${seat + 1}번 자리에 서는 경우는 다 봤으니 자리에서 나와요. 이게 백트래킹이에요.`,
    Met: ({ condition, between }, scene) => `${checked(scene, condition, between, true)}. 통과!`,
    Rejected: ({ condition, between }, scene) =>
      `${checked(scene, condition, between, false)}. 이 줄은 세지 않아요.`,
    Counted: ({ count }, { state }) =>
      t`${state.line} 순서는 조건을 모두 만족하니 답에 포함해요. 지금까지 ${count}가지예요.`,
    Cut: ({ condition, between, spared }, { input }) =>
      t`${measured(input, condition, between, false)}. 여기서 가지치기하면 ${spared}가지는 세워 보지 않아도 돼요.`,
    Doomed: ({ condition, spared }, { input }) =>
      t`남은 자리에 어떻게 서도 조건 ${conditionOf(input, condition).text}을(를) 만족할 수 없어요. 여기서 가지치기하면 ${spared}가지는 세워 보지 않아도 돼요.`,
    Cornered: ({ person, spared }) =>
      t`조건을 함께 따져 보면 ${person}이(가) 설 자리가 없어요. 여기서 가지치기하면 ${spared}가지는 세워 보지 않아도 돼요.`,
    Recalled: ({ entry, ways, count }) =>
      t`남은 사람과 설 수 있는 자리가 메모 ${entry + 1}번과 같아요. 탐색 없이 ${ways}가지를 더해 ${count}가지가 돼요.`,
    Stored: ({ entry, ways }) =>
      t`남은 자리를 채우는 방법은 ${ways}가지였어요. 같은 상황이 또 나오면 쓰려고 메모 ${entry + 1}번에 적어 둬요.`,
    Finished: ({ count }) => t`탐색을 모두 마쳤어요. 조건을 모두 만족하는 경우는 ${count}가지예요.`,
    Sorted: ({ orders }, { state }) =>
      t`알파벳 순으로 선 ${state.line}에서 시작해요. ${orders}가지 순열 중 첫 번째이고, 나머지는 바로 앞 순열에서 만들어요.`,
    Pivot: ({ pivot }, { state }) => pivotOf(state.line, pivot),
    Swapped: ({ pivot, partner }, { state: { line } }) =>
      t`${partnerOf(line.charAt(partner), line.charAt(pivot))} 그래야 ${pivot + 1}번 자리가 딱 한 단계만 커져요.`,
    SwappedFirst: ({ partner, first }, { state: { line } }) =>
      t`${partnerOf(line.charAt(partner), first)} 이제 ${first}이(가) 맨 앞에 서는 경우를 살펴봐요.`,
    Reversed: ({ pivot }, { state: { line } }) =>
      t`내림차순인 꼬리를 뒤집으면 오름차순 ${line.slice(pivot + 1)}이(가) 돼요. ${line}이(가) 사전 순으로 다음 순열이에요.`,
    Stayed: (_, { state }) =>
      t`꼬리가 한 명이라 뒤집어도 그대로예요. ${state.line}이(가) 사전 순으로 다음 순열이에요.`,
    Exhausted: (_, { state }) => lastOf(state.line),
  },
  status: (scene) =>
    t`찾은 경우: ${scene.state.count}가지` +
    (isWalk(scene)
      ? t` · ${factorial(castOf(scene.input).length)}가지 중 ${checkedOf(scene)}가지 검사`
      : "") +
    (scene.state.spared > 0
      ? t` · ${viewOf(scene, "memo") ? "가지치기나 메모로 " : ""}건너뛴 경우: ${scene.state.spared}가지`
      : ""),
  describe: ({ input, state }) => line(input, state.line),
  phase: (step) =>
    step.kind === "Opened" ? `${step.person}…` : "first" in step ? `${step.first}…` : "",
  code: {
    Began: "count ← 0, 사람마다:",
    Opened: "1번 자리에 세우고 place()를 호출한다",
    place: "place():",
    full: "모두 섰으면 조건마다:",
    Met: "사이의 사람 수가 맞으면 계속한다",
    Met_distance: "자리 사이의 거리가 맞으면 계속한다 ✕",
    Met_adjacent: "=k를 =0으로 보고 맞으면 계속한다 ✕",
    Rejected: "아니면 돌아간다",
    Counted: "모두 맞으면 count += 1",
    waiting: "남은 사람마다:",
    Placed: "다음 자리에 세우고 place()를 호출한다",
    Left: "다시 자리에서 뺀다",
    Finished: "count를 반환한다",
    each: "조건마다:",
    Met_early: "둘 다 섰고 조건이 맞으면 계속한다",
    Rejected_last: "마지막 사람이 조건을 어기면 돌아간다",
    Cut: "둘 다 섰는데 안 맞으면 가지치기한다",
    Doomed: "남은 자리로 맞출 수 없으면 가지치기한다",
    Counted_full: "모두 섰으면 count += 1",
    Cornered: "설 자리가 없는 사람이 있으면 가지치기한다",
    Recalled: "메모에 있는 상황이면 count += 적어 둔 수",
    Stored: "이 가지의 경우의 수를 메모에 적는다",
    Sorted: "count ← 0, 알파벳 순으로 세운다",
    repeat: "반복:",
    Rejected_skip: "아니면 이 줄은 세지 않는다",
    Pivot: "피벗 ← 내림차순인 꼬리 바로 앞 사람",
    Exhausted: "피벗이 없으면 반복을 끝낸다",
    Swapped: "꼬리에서 피벗 다음 글자를 찾아 맞바꾼다",
    SwappedFirst: "(1번 자리면 맨 앞 사람이 바뀐다)",
    Reversed: "꼬리를 뒤집는다",
    Stayed: "(한 명뿐이면 그대로다)",
  },
  counters: {
    Met: "통과한 검사",
    Rejected: "탈락한 경우",
    Cut: "가지치기",
    Recalled: "메모 사용",
    Pivot: "찾은 피벗",
  },
  strategies: {
    enumerate: {
      name: "완전 탐색 (기본)",
      note: "모든 순서로 끝까지 세워 보고 조건을 검사해요.",
      complexity: "O(p!·c): p명, 조건 c개",
    },
    prune: {
      name: "가지치기",
      note: "한 명 세울 때마다 검사해서 가망이 없으면 가지치기해요.",
      won: ({ tally, state }) =>
        t`가지치기를 ${tally.Cut + tally.Doomed}번 해서 ${state.spared}가지는 세워 보지도 않았어요.`,
      complexity: "최악 O(p!·c)",
    },
    memo: {
      name: "메모이제이션",
      note: "가지치기를 하고, 같은 상황은 한 번만 계산해요.",
      won: ({ tally, state }) =>
        t`메모를 ${tally.Recalled}번 꺼내 쓰고 가지치기를 ${tally.Cut + tally.Doomed + tally.Cornered}번 해서 ${state.spared}가지는 세워 보지도 않았어요.`,
      complexity: "O(s·p·c), s는 상황의 수",
    },
    successor: {
      name: "다음 순열",
      note: "재귀 없이 사전 순으로 다음 순열을 만들어 가며 하나씩 검사해요.",
      lost: (scene) =>
        t`다음 순열은 ${checkedOf(scene)}가지를 모두 세워 보고, 맞바꿀 때마다(뒤집을 때도) 두 명을 다시 세워요. 재귀가 없을 뿐 일이 줄지는 않아요.`,
      complexity: "O(p!·c), 재귀 없음",
    },
    "gap-as-distance": {
      name: "간격 대신 거리",
      note: "간격은 사이에 선 사람 수라서 바로 옆이면 0이에요. 자리 번호의 차에서 1을 빼야 하는데 이 풀이는 그걸 빠뜨렸어요.",
    },
    "equals-means-adjacent": {
      name: "=를 바로 옆으로",
      note: "=2는 사이에 딱 두 명이라는 뜻이에요. 이 풀이는 모든 =를 =0으로 보는데, 입출력 예는 우연히 통과해요.",
    },
  },
  stages: { row: "줄", tree: "트리", memo: "메모" },
  views: {
    conditions: () => "조건",
    stack: () => "호출 스택",
    line: () => "줄: 호출 스택 없이 배열 하나",
    tree: () => "탐색 트리",
    memo: ({ total }) => t`메모 ${total}개: 설 수 있는 자리 ●와 경우의 수`,
    gallery: ({ total }, { state: { count } }) =>
      total < count ? t`사진첩: ${count}가지 중 ${total}가지` : t`사진첩: ${count}가지`,
  },
  examples: {
    tour: {
      name: "다섯 친구",
      note: "끝까지 볼 수 있을 만큼 작고, 조건이 종류별로 하나씩 있어요.",
    },
    between: { name: "사이의 사람 수", note: "간격이 2면 자리 번호는 3만큼 차이 나요." },
    "below-zero": { name: "0명 미만", note: "<는 미만이라서 <0은 만족할 수 없어요." },
    ends: { name: "양 끝", note: "간격이 6이면 두 사람이 서는 방법은 둘뿐이에요." },
    crowded: {
      name: "이웃이 셋",
      note: "A의 조건 중 두 개까지는 만족할 수 있지만 세 개 모두는 안 돼요.",
    },
    largest: {
      name: "최대 크기 8명",
      note: "명단에서 이웃한 사람끼리는 붙어 서지 않아요. 8!가지를 모두 탐색해요.",
    },
    twelve: { name: "열두 명", note: "다 세워 보기에는 너무 많지만 메모로는 셀 수 있어요." },
  },
  generators: { loose: "느슨한 조건", tight: "빡빡한 조건" },
  row: {
    met: "만족한 조건과 사이의 사람 수",
    broken: "어긋난 조건",
    current: "이번 단계",
    first: "처음 찾은 경우",
  },
  walk: {
    pivot: "피벗",
    partner: "바꿀 상대",
    tail: "꼬리",
    falls: "꼬리 ↘",
    rises: "꼬리 ↗",
    height: "큰 글자일수록 높은 풍선",
    tailNote: "꼬리",
    pair: "자리를 바꾸는 두 사람",
  },
  tree: {
    walked: (checked, all) => t`잎 ${all}개 중 ${checked}개를 차례로 지났어요`,
    built: (built, all) => t`노드 ${all}개 중 ${built}개를 만들었어요`,
    legend: {
      fruitful: "답을 찾은 가지",
      barren: "답이 없던 가지",
      cut: "가지치기",
      recalled: "메모 사용",
      open: "탐색 중",
      spared: "건너뛴 경우",
    },
    node: {
      fruitful: ({ ways }) =>
        ways ? t`조건에 맞는 경우 ${ways}가지` : "조건에 맞는 경우가 있어요",
      barren: () => "찾아봤지만 답이 없어요",
      cut: ({ spared }) => t`가지치기로 ${spared}가지를 건너뛰었어요`,
      recalled: ({ ways = 0, source }) => t`${source}…에서 센 ${ways}가지를 다시 썼어요`,
      open: () => "탐색 중",
      ahead: () => "아직 안 가 봤어요",
    },
  },
  memo: {
    now: "지금",
    last: "최근에 쓴 메모",
    entry: (number) => t`메모 ${number}번`,
    size: (entries) => t`메모 ${entries}개`,
    ways: (ways) => t`${ways}가지`,
    open: "설 수 있는 자리",
    closed: "조건 때문에 막힌 자리",
    key: "메모는 이 표만 비교해요",
    seats: (person, seats) => t`${person}이(가) 설 수 있는 자리: ${seats || "없음"}`,
    status: {
      empty: () => ["아무도 서 있지 않아요.", "어느 자리든 설 수 있어요."],
      asking: () => ["남은 사람과 자리를 봐요.", "전에 세어 본 상황일까요?"],
      fresh: () => ["메모에 없는 상황이에요.", "직접 탐색해야 해요."],
      cut: () => ["여기서 가지치기했어요.", "적어 둘 것이 없어요."],
      full: () => ["모두 섰어요.", "적어 둘 것이 없어요."],
      stored: (ways) => ["끝까지 탐색했어요.", t`${ways}가지라고 적어 둬요.`],
      recalled: (ways) => ["남은 사람도, 설 수 있는 자리도 같아요.", t`${ways}가지를 그대로 써요.`],
    },
  },
  measured,
  line,
  pivotOf,
  partnerOf,
  lastOf,
};
