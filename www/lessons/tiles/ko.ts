import type { Blocked, Point, Ray } from "../../lib/index.js";
import { listed, korean as t } from "../../words/grammar.js";
import { place } from "../../words/places.js";
import {
  type Board,
  blockersOf,
  gridOf,
  pathOf,
  searches,
  spokenRows,
  stuckPair,
  tilesLeft,
  tilesOf,
  wallsOf,
  waysOf,
} from "./board.js";
import type { en } from "./en.js";
import type { State } from "./search.js";

const WAYS = { up: "위로", down: "아래로", left: "왼쪽으로", right: "오른쪽으로" };
const route = (path: Point[]) =>
  waysOf(path)
    .map((way) => WAYS[way])
    .join(" 가다 ");
const going = ({ heading }: State) => (heading ? WAYS[heading] : "");
const obstacle = ({ by, end }: Ray) => `${place(end)}의 ${by === "*" ? "벽" : by}`;
const blocked = (input: Board, pair: Blocked) =>
  t`${pair.letter}은(는) ${[...new Set(blockersOf(input, pair).map(obstacle))].join(", ")}에 막혀 있어요.`;

function board(input: Board, gone: string): string {
  const tiles = tilesLeft(input, gone).map((tile) => `${place(tile)}에 ${tile.letter}`);
  const rows = spokenRows(input, gone).map((cells, at) => `${at + 1}행: ${cells}`);
  return (rows.length > 0 ? rows : tiles).join("; ");
}

export const ko: typeof en = {
  problem:
    "같은 타일 두 개를 한 번 이하로 꺾이는 길로 이으면 지울 수 있어요. 판을 다 지우는 순서 중 알파벳순으로 가장 앞선 것을 구해요.",
  unit: "살펴본 칸",
  sizeUnit: "한 변의 칸 수",
  skip: "이번 라운드 건너뛰기",
  size: (input) =>
    t`${gridOf(input).rows}×${gridOf(input).cols} 판, ${tilesOf(input).length / 2}쌍`,
  start: "어느 쌍부터 지워야 할까요? 재생을 누르거나 한 단계씩 넘겨 보세요.",
  steps: {
    Round: ({ number, left }) =>
      t`${number}라운드예요. 남은 ${left}쌍 중에서 지울 수 있는 가장 앞선 글자를 찾아요.`,
    Scan: ({ letter, at }) =>
      t`${place(at)}에서 ${letter}을(를) 만났어요. 여기서 출발해 짝까지 가는 길을 찾아봐요.`,
    Skipped: ({ letter, at, bound }) =>
      t`${place(at)}의 ${letter}은(는) 건너뛰어요. 더 앞선 ${bound}을(를) 지울 수 있으니 이번 차례가 아니에요.`,
    Frozen: ({ letter, at }) =>
      t`${place(at)}의 ${letter}은(는) 이미 힙에 있어서 건너뛰어요. 한번 열린 길은 다시 막히지 않아요.`,
    RayBlocked: ({ letter, ray }) =>
      ray.by
        ? t`${letter}에서 ${route(pathOf(ray))} 가면 ${obstacle(ray)}에 막혀요.`
        : t`${letter}에서 ${route(pathOf(ray))} 가면 짝을 못 만나고 판 끝에 닿아요.`,
    PairFound: ({ letter, path }) =>
      path.length > 3
        ? t`이 풀이는 ${route(path)} 가는 길로 ${letter}을(를) 연결해요. 한 번까지만 꺾을 수 있는데 두 번 꺾었어요.`
        : t`${letter}은(는) 지울 수 있어요. ${route(path)} 가면 막히지 않고 짝을 만나요.`,
    Removed: ({ letter, among }, scene) => {
      if (searches(scene))
        return t`탐색이 처음으로 짝을 만난 ${letter}을(를) 지워요. 다른 글자의 길이 열릴 수 있으니 가장 앞선 글자부터 다시 시작해요.`;
      if (among.length === 1)
        return t`${letter}을(를) 지워요. 이보다 앞선 글자 중에는 지울 수 있는 것이 없어요.`;
      if (among[0] === letter)
        return t`${letter}을(를) 지워요. 지금까지 찾은 후보 ${listed(among)} 중에서 알파벳순으로 가장 앞서요.`;
      return t`더 앞선 ${among[0] ?? ""}을(를) 지울 수 있는데도, 이 풀이는 A로 돌아가지 않고 다음 글자 ${letter}을(를) 지워요.`;
    },
    Located: ({ letter, first, second }) =>
      t`${letter}은(는) ${place(first)}과(와) ${place(second)}에 있어요. 적어 두면 다시 훑지 않아도 돼요.`,
    Waiting: ({ letter, on }, { input }) =>
      on && wallsOf(input, letter).every(Boolean)
        ? t`${letter}의 길에는 모두 벽이 있어서 끝내 지울 수 없어요. 벽보다 타일을 먼저 만나서 ${[...on].join(" 또는 ")}을(를) 기다리지만 소용없어요.`
        : on
          ? t`${letter}의 길은 모두 막혔어요. ${[...on].join(" 또는 ")}이(가) 사라지기 전에는 달라질 게 없으니 기다려요.`
          : t`${letter}의 길은 모두 벽에 막혔어요. 벽은 사라지지 않으니 다시 확인하지 않아요.`,
    Woken: ({ letter, by }) =>
      t`${letter}을(를) 막던 ${by}이(가) 사라졌으니 ${letter}을(를) 다시 확인해요.`,
    Stuck: ({ left }, { state }) =>
      state.stuck.length < left
        ? "어느 탐색도 짝을 만나지 못해서 이 풀이는 IMPOSSIBLE이라고 답해요. 하지만 아직 지울 수 있는 쌍이 있어요."
        : t`${left}쌍이 남았는데 지울 수 있는 쌍이 없어요. 순서를 바꿔도 마찬가지라서 답은 IMPOSSIBLE이에요.`,
    Cleared: ({ order }) =>
      order
        ? t`판을 다 지웠어요. 지운 순서는 ${order}이에요(예요).`
        : "타일이 없어서 판이 이미 비어 있어요.",
    Searching: ({ letter, at }) =>
      t`${letter}의 길을 찾아봐요. 방문 표시를 비우고, 큐에 ${place(at)}의 타일만 넣고 시작해요.`,
    Dequeued: ({ letter, state }) =>
      state.heading
        ? t`큐에서 ${place(state.at)}을(를) 꺼내요. ${going(state)} 가던 길이에요. ${state.turns ? "이미 한 번 꺾어서 직진만 할 수 있어요." : "아직 꺾지 않아서 직진해도 되고 꺾어도 돼요."}`
        : t`큐에서 ${place(state.at)}의 ${letter}을(를) 꺼내요. 아직 방향이 없어서 어느 쪽으로 가도 꺾은 게 아니에요.`,
    Queued: ({ to, earlier }) =>
      earlier
        ? t`${place(to.at)}을(를) 큐에 또 넣어요. 먼저 ${WAYS[earlier]} 들어온 길은 이미 꺾어서 ${going(to)} 못 가니까, ${going(to)} 들어온 것은 새로운 상태예요.`
        : t`${place(to.at)}은(는) 빈칸이에요. 방문 표시를 하고, ${to.turns ? "한 번 꺾어" : "꺾지 않고"} ${going(to)} 가는 상태로 큐에 넣어요.`,
    Bumped: ({ from, to, by }) =>
      t`${place(from.at)}에서 ${going(to)} 가면 ${by ? `${by === "*" ? "벽" : by}에 막혀서` : "판을 벗어나서"} 큐에 넣지 않아요.`,
    Seen: ({ to, earlier }) =>
      t`이 풀이는 ${place(to.at)}에 방문 표시가 있다고 ${going(to)} 가는 길을 버려요. 하지만 표시를 남긴 길은 이미 꺾어서 ${WAYS[earlier]}만 갈 수 있어요.`,
    Exhausted: ({ letter, missed }) =>
      missed
        ? t`큐가 비어서 이 풀이는 ${letter}이(가) 막혔다고 봐요. 사실은 ${route(missed)} 가면 짝을 만나는데, 그 길을 버렸어요.`
        : t`큐가 빌 때까지 짝을 만나지 못했어요. ${letter}은(는) 지금 지울 수 없어요.`,
  },
  status: ({ state }) => `지운 순서: ${state.order || "–"}`,
  describe: ({ input, state }) => board(input, state.order),
  phase: (step) => (step.kind === "Round" ? String(step.number) : ""),
  code: {
    Round: "쌍이 남아 있는 동안:",
    Round_forget: "쌍이 남아 있는 동안: 후보를 비운다",
    tiles: "왼쪽 위부터 타일마다:",
    Frozen: "이미 힙에 있는 쌍이면 건너뛴다",
    Skipped: "더 앞선 후보가 있으면 건너뛴다",
    Skipped_heap: "힙의 맨 위보다 뒤 글자면 건너뛴다",
    Scan: "→↓, ↓→, ↓←, ←↓ 방향마다:",
    RayBlocked: "벽, 타일, 판 끝을 만나면 멈춘다",
    PairFound: "짝을 만나면 후보에 넣는다",
    PairFound_heap: "짝을 만나면 그 쌍을 힙에 넣는다",
    PairFound_detour: "두 번 꺾어 닿아도 후보에 넣는다 ✕",
    Stuck: "후보가 없으면 IMPOSSIBLE을 반환한다",
    Removed: "후보 중 가장 앞선 글자를 지운다",
    Removed_heap: "힙에서 가장 앞선 글자를 꺼내 지운다",
    Removed_onwards: "방금 지운 글자의 다음 후보를 지운다 ✕",
    Cleared: "지운 순서를 반환한다",
    Located: "쌍의 위치를 적고 모두 확인 목록에 넣는다",
    due: "확인 목록의 쌍마다:",
    RayBlocked_path: "ㄱ자 길 두 개를 따라가며 장애물을 적는다",
    PairFound_path: "열린 길이 있으면 후보에 넣는다",
    Waiting: "없으면 막은 타일이 지워지기를 기다린다",
    Woken: "그 글자를 기다리던 쌍을 확인 목록에 넣는다",
    Located_once: "쌍의 위치를 적어 둔다",
    letters: "앞선 글자부터 글자마다:",
    Searching: "큐 ← (타일, 방향 없음, 0번 꺾음)",
    Dequeued: "큐가 빌 때까지: 맨 앞 상태를 꺼낸다",
    headings: "후진 없이 한 번 이하로 꺾는 방향마다:",
    PairFound_twin: "짝이면 탐색에 성공한다",
    Bumped: "벽, 타일, 판 끝이면 건너뛴다",
    Seen: "visited[칸][방향]이면 건너뛴다",
    Seen_cell: "visited[칸]이면 건너뛴다 ✕",
    Queued: "아니면 상태를 표시하고 큐에 넣는다",
    Queued_cell: "아니면 칸을 표시하고 큐에 넣는다",
    Exhausted: "짝을 못 만났으면 다음 글자로 간다",
    Removed_restart: "쌍을 지우고 새 라운드를 시작한다",
    Stuck_searches: "모두 실패하면 IMPOSSIBLE을 반환한다",
  },
  counters: {
    Scan: "탐색한 타일",
    Skipped: "건너뜀",
    RayBlocked: "막힌 길",
    PairFound: "찾은 쌍",
    Queued: "큐에 넣은 상태",
  },
  strategies: {
    rescan: {
      name: "매번 훑기 (기본)",
      note: "라운드마다 모든 타일을 탐색해요.",
      complexity: "O(k²·m·n), k는 쌍의 수",
    },
    bounded: {
      name: "상한 두기",
      note: "가장 앞선 후보보다 뒤 글자는 건너뛰어요.",
      won: ({ tally }) =>
        t`더 앞선 후보를 이미 알고 있어서 타일을 ${tally.Skipped}번 건너뛰었어요.`,
      complexity: "최악 O(k²·m·n)",
    },
    heap: {
      name: "힙",
      note: "찾은 쌍을 우선순위 큐에 넣어 두고 다시 탐색하지 않아요.",
      won: ({ tally }) =>
        t`찾은 쌍을 기억해 둔 덕분에 타일 탐색을 ${tally.Frozen + tally.Skipped}번 건너뛰었어요.`,
      complexity: "최악 O(k²·m·n)",
    },
    indexed: {
      name: "위치 기억",
      note: "위치를 적어 두고, 막던 타일이 사라질 때만 다시 확인해요.",
      won: ({ tally }) =>
        t`두 타일을 잇는 길만 살펴보고, 막던 타일이 사라졌을 때만 ${tally.Woken}번 다시 확인했어요.`,
      lost: () =>
        "이 판에서는 위치를 적고 모든 쌍을 확인하느라 그냥 탐색할 때보다 칸을 더 많이 봤어요.",
      complexity: "O(m·n + k²·(m + n))",
    },
    turns: {
      name: "꺾은 횟수 BFS",
      note: "글자 순서대로 (칸, 방향, 꺾은 횟수) 상태를 너비 우선으로 탐색해요.",
      won: ({ tally }) =>
        t`쌍마다 한쪽 타일에서만 출발하고, 지울 글자를 찾으면 뒤 글자는 보지 않아서 탐색이 모두 ${tally.Searching}번이었어요.`,
      lost: ({ tally }) =>
        tally.Searching
          ? t`BFS는 위치를 적느라 판 전체를 읽은 뒤, 짝이 있는 쪽을 가리지 않는 탐색을 처음부터 ${tally.Searching}번 했어요.`
          : "BFS는 위치를 적으려고 판 전체를 읽었는데 타일이 없었어요.",
      complexity: "O(k²·m·n)",
    },
    "no-restart": {
      name: "A부터 다시 안 찾기",
      note: "한 쌍을 지우면 더 앞선 글자의 길이 열릴 수 있어서 A부터 다시 찾아야 해요. 이 풀이는 다음 글자로 그냥 넘어가요.",
    },
    "two-turns": {
      name: "두 번 꺾기",
      note: "길은 한 번만 꺾을 수 있어요. 이 풀이는 두 번 꺾는 길도 허용해서, 아직 막힌 쌍을 지워 버려요.",
    },
    "one-visited": {
      name: "방향 없는 visited",
      note: "같은 칸이라도 들어온 방향에 따라 갈 수 있는 곳이 달라서 visited에 방향도 넣어야 해요. 이 풀이는 칸만 표시해서, 먼저 지나간 길이 그 칸을 가로지르는 길을 막아 버려요.",
    },
  },
  stages: { board: "판", heap: "우선순위 큐", waits: "대기 관계" },
  views: {
    free: () => "지울 수 있는 후보",
    order: () => "지운 순서",
    stuck: () => "남은 쌍이 막힌 이유",
    bound: (_, { state: { bound } }) =>
      bound ? `상한: ${bound}보다 뒤 글자는 건너뜀` : "상한: 쌍을 찾기 전에는 없음",
    heap: () => "우선순위 큐: 찾은 쌍을 담은 최소 힙",
    due: () => "확인 목록",
    waits: () => "어느 타일을 기다리는지",
    queue: () => "큐 (행, 열, 방향, 꺾은 횟수)",
    visited: () => "방문 표시 (행, 열, 방향), 최근 것부터",
    marked: () => "방문 표시 (행, 열), 최근 것부터",
  },
  items: {
    stuck({ name }, { state, input }) {
      const pair = stuckPair(state, name);
      return pair ? blocked(input, pair) : t`${name}은(는) 지울 수 있는데 탐색이 길을 놓쳤어요.`;
    },
  },
  examples: {
    tour: { name: "열 쌍", note: "앞선 글자가 뒤 글자에 막혀 있어서 알파벳 순서대로 되지 않아요." },
    frees: { name: "지우면 열리는 길", note: "B를 지우면 A의 길이 열리니까 C보다 A가 먼저예요." },
    "two-turns": {
      name: "두 번 꺾어야 하는 판",
      note: "벽을 돌아가려면 두 번 꺾어야 해서 안 돼요.",
    },
    "no-way-round": { name: "돌아갈 길이 없는 판", note: "판 바깥으로는 지나갈 수 없어요." },
    "one-column": { name: "세로 한 줄", note: "곧은 길도 돼요. 안쪽 쌍부터 지워야 해요." },
    knot: { name: "서로 가로막는 판", note: "C와 D는 지워지지만 A와 B는 끝까지 서로를 막아요." },
    crossing: {
      name: "엇갈리는 길",
      note: "BFS에서는 아래로 가는 길이 A의 하나뿐인 길을 먼저 밟아요. visited에 방향이 필요한 이유예요.",
    },
    largest: { name: "최대 크기 100×100", note: "채점에 나오는 가장 큰 판이에요." },
    nested: {
      name: "겹겹이 100×100",
      note: "지울 수 있는 쌍이 늘 하나뿐이라 매번 훑기에 가장 불리해요.",
    },
  },
  generators: { solvable: "풀리는 판", impossible: "안 풀리는 판", nested: "겹겹이 싸인 판" },
  blocked,
  board,
  legend: {
    now: "지금 탐색 중",
    free: "지울 수 있음",
    frozen: "힙에 넣어 둠",
    blocked: "막힌 길",
    turn: "지운 순서",
    straight: "방문, 안 꺾음",
    turned: "방문, 한 번 꺾음",
    queued: "큐에 있음",
    marked: "방향 없이 표시",
  },
  waits: {
    empty: "기다리는 쌍도,\n확인할 쌍도 없어요.",
    wall: "벽",
    free: "지울 수 있음",
    due: "확인할 차례",
    waiting: "기다리는 중",
    arrow: "기다리는 타일",
    walled: "길에 벽이 있음",
  },
};
