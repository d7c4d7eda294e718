import type { Scene } from "../../kit/scene.js";
import { korean as t } from "../../words/grammar.js";
import { place } from "../../words/places.js";
import type { en } from "./en.js";
import { bracketed, gridOf, type Land, levelAt, regionName as R, spokenRows } from "./land.js";
import { groupCount, joinsCells, nodeName as N } from "./nodes.js";

const size = (input: Land) =>
  t`${gridOf(input).rows}×${gridOf(input).cols} 지형, height = ${input.height ?? 0}`;
const land = (input: Land) =>
  [size(input), ...spokenRows(input).map((cells, at) => `${at + 1}행: ${cells}`)].join("; ");

const parts = (run: Scene<"terrain">) =>
  joinsCells(run) ? t`그룹 ${groupCount(run)}개` : t`영역 ${run.state.regions}개`;

const PHASES: Record<string, string> = {
  Flooding: "영역",
  Bordering: "간선",
  Sorted: "사다리",
  Seeded: "넓히기",
  Listing: "간선",
  AllSorted: "비용 0",
  RegionsFormed: "사다리",
};

export const ko: typeof en = {
  problem:
    "높이 차가 기준(height) 이하면 그냥 가고, 더 크면 그 차이만큼 비용을 내고 사다리를 놓아요. 모든 칸을 방문하는 최소 비용을 구해요.",
  unit: "간선을 본 횟수",
  sizeUnit: "한 변의 칸 수",
  skip: "지금 영역이나 과정 건너뛰기",
  size,
  start: "사다리를 어디에 놓아야 할까요? 재생을 누르거나 한 단계씩 넘겨 보세요.",
  steps: {
    Flooding: ({ height }) =>
      t`먼저 영역을 나눠요. 높이 차가 ${height} 이하라서 사다리 없이 오갈 수 있는 칸끼리 한 영역으로 묶어요.`,
    RegionStarted: ({ region, at }) =>
      t`${place(at)}은(는) 아직 어느 영역에도 속하지 않아요. 새 영역 ${R(region)}의 첫 칸으로 큐에 넣어요.`,
    Visited: ({ at, waiting }) =>
      t`큐 맨 앞의 ${place(at)}을(를) 꺼내 이웃 칸을 살펴봐요. 큐에는 ${waiting}칸이 남았어요.`,
    Joined: ({ region, from, to, rise }, { input }) =>
      t`높이 ${levelAt(input, from)}에서 ${levelAt(input, to)}으로(로) 가면 차이가 ${rise}이에요(예요). 기준 ${input.height ?? 0}을(를) 넘지 않으니 ${place(to)}을(를) ${R(region)}에 포함하고 큐에 넣어요.`,
    TooSteep: ({ from, to, rise }, { input }) =>
      rise === input.height
        ? t`${place(to)}과(와)는 높이 차가 딱 ${rise}이라서(라서) 그냥 갈 수 있어요. 그런데 이 풀이는 <로 비교해서 못 간다고 봐요.`
        : t`높이 ${levelAt(input, from)}에서 ${levelAt(input, to)}으로(로) 가면 차이가 ${rise}이에요(예요). 기준 ${input.height ?? 0}을(를) 넘으니 여기서 ${place(to)}으로(로)는 그냥 갈 수 없어요.`,
    Bordering: ({ regions }) =>
      t`영역은 ${regions}개예요. 사다리는 두 영역이 맞닿은 곳에서만 쓸모가 있으니 그런 곳을 모아요.`,
    EdgeFound: ({ edge, a, b }) =>
      t`${place(edge.from)}에서 ${R(a)}과(와) ${R(b)}이(가) 맞닿아요. 비용이 ${edge.cost}인 간선으로 적어 둬요.`,
    Sorted: ({ edges, needed }) =>
      t`간선 ${edges}개를 비용이 낮은 순으로 정렬해요. 모든 영역을 이으려면 사다리가 ${needed}개 필요해요.`,
    Considered: ({ edge, a, b }, run) =>
      t`남은 간선 중 가장 싼 것은 ${N(run, a)}과(와) ${N(run, b)} 사이에 있고 비용은 ${edge.cost}이에요(예요). 둘은 이미 이어져 있을까요?`,
    RootFound: ({ region, root, hops }, run) =>
      hops === 0
        ? t`${N(run, region)}의 루트를 찾아요. 부모가 없으니 자기 자신이 루트예요.`
        : t`${N(run, region)}의 루트를 찾아요. 부모를 ${hops}번 따라 올라가면 ${N(run, root)}이에요(예요).`,
    Compressed: ({ root, moved }, run) =>
      t`지나온 ${joinsCells(run) ? "칸" : "영역"} ${moved}개가 ${N(run, root)}을(를) 바로 가리키게 해요. 다음에는 더 빨리 찾아요.`,
    LadderAccepted: ({ edge, a, b, kept, merged, total }, run) =>
      t`${N(run, a)}과(와) ${N(run, b)}은(는) 다른 그룹이니 비용이 ${edge.cost}인 사다리를 놓고, 루트 ${N(run, merged)}을(를) ${N(run, kept)} 밑에 붙여요. 총비용은 ${total}이에요(예요).`,
    LadderRejected: ({ edge, a, b, root }, run) =>
      t`${N(run, a)}과(와) ${N(run, b)}은(는) 루트가 ${N(run, root)}으로(로) 같으니 이미 이어져 있어요. 비용 ${edge.cost}을(를) 들여도 사이클만 생겨요.`,
    LadderSkipped: ({ edge, a, b }) =>
      t`${R(a)}에도 ${R(b)}에도 사다리가 있다는 이유로, 이 풀이는 둘이 이어졌는지 보지도 않고 비용이 ${edge.cost}인 사다리를 건너뛰어요.`,
    Seeded: ({ at }) =>
      t`${place(at)}에서 출발해요. 새 칸으로 가는 간선 중 가장 싼 것을 골라 가며 방문한 범위를 넓혀요.`,
    Offered: ({ edge }) =>
      edge.cost
        ? t`${place(edge.to)}으로(로) 가려면 사다리가 필요해서 비용 ${edge.cost}으로(로) 힙에 넣어요.`
        : t`${place(edge.to)}으로(로)는 그냥 갈 수 있어서 비용 0으로 힙에 넣어요.`,
    Walked: ({ edge }) =>
      t`힙에서 가장 싼 간선은 비용이 0이에요. ${place(edge.to)}으로(로) 걸어가요.`,
    Stale: ({ edge }) =>
      t`가장 싼 간선을 꺼냈지만 ${place(edge.to)}은(는) 다른 길로 이미 방문한 칸이라 버려요.`,
    Climbed: ({ edge, total }) =>
      t`그냥 갈 수 있는 칸이 없으니 가장 싼 사다리(비용 ${edge.cost})를 놓고 ${place(edge.to)}으로(로) 가요. 총비용은 ${total}이에요(예요).`,
    Needless: ({ edge }) =>
      t`비용이 ${edge.cost}인 사다리를 꺼냈지만 ${place(edge.to)}은(는) 이미 방문한 칸이라 버려요.`,
    Connected: ({ total, ladders, groups }) =>
      groups > 1
        ? t`간선을 다 봤고 총비용은 ${total}이에요(예요). 그런데 아직 그룹 ${groups}개로 나뉘어 있어서 못 가는 칸이 있어요.`
        : t`이제 모든 칸에 갈 수 있어요. 사다리는 ${ladders}개, 총비용은 ${total}이에요(예요).`,
    Listing: ({ cells }) =>
      t`영역을 따로 찾지 않아요. 칸 ${cells}개를 그대로 정점으로 삼고, 이웃한 두 칸마다 간선을 만들어요.`,
    EdgeListed: ({ edge: { from, to, cost } }, { input }) =>
      cost
        ? t`높이 ${levelAt(input, from)}과(와) ${levelAt(input, to)}의 차이가 기준 ${input.height ?? 0}을(를) 넘어요. ${bracketed(from)}과(와) ${bracketed(to)} 사이는 사다리가 필요하니 비용이 ${cost}인 간선이에요.`
        : t`높이 ${levelAt(input, from)}과(와) ${levelAt(input, to)}의 차이가 기준 ${input.height ?? 0}을(를) 넘지 않아요. ${bracketed(from)}과(와) ${bracketed(to)} 사이는 그냥 갈 수 있으니 비용이 0인 간선이에요.`,
    AllSorted: ({ edges, free }) =>
      t`간선 ${edges}개를 비용이 낮은 순으로 정렬해요. ${free > 0 ? t`비용이 0인 간선 ${free}개가 맨 앞에 와요. ` : ""}처음에는 칸 하나하나가 각자 한 그룹이에요.`,
    FreeTaken: ({ a, b, kept, merged }, run) =>
      t`${N(run, a)}과(와) ${N(run, b)}은(는) 다른 그룹이니 비용 없이 잇고, 루트 ${N(run, merged)}을(를) ${N(run, kept)} 밑에 붙여요.`,
    FreeSkipped: ({ a, b, root }, run) =>
      t`${N(run, a)}과(와) ${N(run, b)}은(는) 루트가 ${N(run, root)}으로(로) 같으니 이미 이어져 있어요. 비용이 0이어도 사이클만 생기는 간선은 건너뛰어요.`,
    RegionsFormed: ({ regions }) =>
      t`비용이 0인 간선이 더는 없어요. 따로 찾지 않았는데도 지금의 그룹 ${regions}개가 바로 영역이에요. 모두 이으려면 사다리가 ${regions - 1}개 필요해요.`,
  },
  status: (run) =>
    t`현재 비용: ${run.state.total} · 사다리 ${run.state.ladders}개 · ${parts(run)} · height = ${run.input.height ?? 0}`,
  describe: (run) =>
    `${joinsCells(run) ? parts(run) : t`방문한 칸 ${run.state.reached}개`}; ${land(run.input)}`,
  phase: (step) => PHASES[step.kind] ?? "",
  code: {
    Flooding: "영역이 정해지지 않은 칸마다:",
    RegionStarted: "새 영역을 만들고 큐에 넣는다",
    Visited: "큐에서 칸을 꺼내, 처음 보는 이웃마다:",
    Joined: "높이 차 ≤ height이면 영역과 큐에 넣는다",
    Joined_strict: "높이 차 < height이면 영역과 큐에 넣는다 ✕",
    TooSteep: "아니면 그대로 둔다",
    Bordering: "이웃한 두 칸마다:",
    EdgeFound: "영역이 다르면 간선을 추가한다",
    Sorted: "간선을 비용순으로 정렬한다",
    Considered: "사다리가 (영역 수 − 1)개가 될 때까지 간선마다:",
    RootFound: "양 끝의 루트를 찾는다",
    Compressed: "지나온 경로를 루트에 바로 잇는다",
    LadderRejected: "루트가 같으면 건너뛴다",
    LadderAccepted: "다르면 합치고, 총비용 += 비용",
    LadderSkipped: "두 영역 모두 사다리가 있으면 건너뛴다 ✕",
    LadderAccepted_touch: "아니면 총비용 += 비용",
    Connected: "총비용을 반환한다",
    Seeded: "왼쪽 위 칸을 방문한다",
    growing: "방문하지 않은 칸이 있는 동안:",
    Offered: "새 칸에서 나가는 간선을 힙에 넣는다 (그냥 가면 0)",
    pop: "가장 싼 간선을 꺼낸다:",
    Stale: "비용 0, 방문한 칸이면 버린다",
    Walked: "비용 0, 새 칸이면 방문한다",
    Needless: "사다리, 방문한 칸이면 버린다",
    Climbed: "사다리, 새 칸이면 방문하고 총비용 += 비용",
    Listing: "이웃한 두 칸마다:",
    EdgeListed: "간선을 추가한다 (그냥 가면 비용 0)",
    AllSorted: "모든 간선을 비용순으로 정렬한다",
    Considered_cells: "그룹이 하나가 될 때까지 간선마다:",
    RegionsFormed: "(비용 0이 끝나면 그룹이 곧 영역이다)",
    FreeSkipped: "비용 0, 루트가 같으면 건너뛴다",
    FreeTaken: "비용 0, 루트가 다르면 합친다",
    LadderRejected_cells: "사다리, 루트가 같으면 건너뛴다",
    LadderAccepted_cells: "사다리, 루트가 다르면 합치고 총비용 += 비용",
  },
  counters: {
    Visited: "큐에서 꺼낸 칸",
    RootFound: "루트 찾기",
    LadderRejected: "버린 간선",
    Offered: "힙에 넣은 간선",
    Needless: "버린 사다리",
    FreeSkipped: "버린 비용 0 간선",
  },
  strategies: {
    kruskal: {
      name: "크루스칼",
      note: "영역 사이의 간선을 정렬하고 유니온 파인드로 이어요.",
      complexity: "O(N log N), N은 칸 수",
    },
    prim: {
      name: "프림",
      note: "간선을 우선순위 큐에 넣고 싼 것부터 꺼내며 방문한 범위를 넓혀요.",
      won: () =>
        "프림은 지형을 한 번, 크루스칼은 두 번 훑거든요. 다만 프림은 넣고 꺼낼 때마다 힙을 정리하니 더 빠르다는 뜻은 아니에요.",
      complexity: "O(N log N), N은 칸 수",
    },
    cells: {
      name: "칸 단위 크루스칼",
      note: "영역을 찾지 않고, 그냥 가는 곳은 비용 0으로 쳐서 칸 사이의 간선을 모두 정렬해요.",
      won: ({ state, tally }) =>
        t`간선 ${state.listed}개를 한 번씩 모아 정렬한 뒤 그중 ${tally.Considered}개를 다시 보고 끝나거든요. 다만 비용이 0이든 아니든 모두 정렬하고, 루트 찾기 ${tally.RootFound}번은 세지 않았으니 더 빠르다는 뜻은 아니에요.`,
      lost: ({ state, tally }) =>
        t`칸 단위 크루스칼은 간선 ${state.listed}개를 모두 모아 정렬한 뒤에야 잇기 시작하고, 그중 ${tally.Considered}개를 다시 보거든요.`,
      complexity: "O(N log N), N은 칸 수",
    },
    "both-touched": {
      name: "방문 여부만 보기",
      note: "두 영역에 각각 사다리가 있어도 둘은 아직 떨어져 있을 수 있어요. 이 풀이는 그 사이의 사다리를 건너뛰어요. 유니온 파인드로 확인해야 해요.",
    },
    "strict-height": {
      name: "≤ 대신 <",
      note: "높이 차가 height와 같으면 그냥 갈 수 있어요. 이 풀이는 <로 비교해서 영역을 쪼개고, 필요 없는 사다리를 놓아요.",
    },
  },
  stages: { land: "지형", graph: "그래프", forest: "유니온 파인드", heap: "우선순위 큐" },
  views: {
    regions: () => "영역",
    queue: () => "큐 (왼쪽이 맨 앞)",
    found: ({ total }) => t`찾은 간선 ${total}개`,
    sorted: ({ total }) => t`정렬한 간선 ${total}개`,
    graph: (_, run) => (joinsCells(run) ? "칸 그래프" : "영역 그래프"),
    forest: () => "유니온 파인드",
    heap: ({ total }) => t`우선순위 큐: 간선 ${total}개가 든 최소 힙`,
  },
  items: {
    queue: ({ name, value = 0 }) => t`${name} · 거리 ${value}`,
  },
  examples: {
    tour: { name: "산비탈", note: "비용이 낮아도 사이클이 생겨서 버리는 사다리가 있어요." },
    flat: { name: "영역 하나", note: "사다리가 필요 없어서 답은 0이에요." },
    equal: { name: "딱 height만큼", note: "높이 차가 height와 같으면 그냥 갈 수 있어요." },
    "two-groups": {
      name: "두 그룹",
      note: "모든 영역에 사다리가 생겨도 양쪽은 아직 떨어져 있어요.",
    },
    ties: {
      name: "모두 같은 비용",
      note: "비용이 다 같아요. 고르는 방법은 많아도 최소 비용은 하나예요.",
    },
    below: { name: "음수 높이", note: "직사각형이고, 음수 칸이 있고, height가 0이에요." },
    largest: {
      name: "최대 크기 300×300",
      note: "채점에 나오는 가장 큰 지형이에요. 확대하면 숫자가 보여요.",
    },
    noise: {
      name: "무작위 300×300",
      note: "거의 칸마다 영역이 하나씩 생겨서 정렬할 간선이 가장 많아요.",
    },
  },
  generators: { hills: "언덕", terraces: "계단식 지형", noise: "무작위" },
  repair: "height 입력하기",
  opensAs: {
    label: "그래프로 열기",
    nothing: "이 지형은 영역이 하나뿐이라 그래프로 열어도 고를 간선이 없어요.",
  },
  land,
  legend: {
    region: "영역",
    group: "지금까지 이어진 칸",
    unvisited: "방문 전, 어두울수록 낮은 칸",
    alone: "아직 혼자인 칸, 어두울수록 낮은 칸",
    free: "고른 비용 0 간선",
    shade: "어두울수록 낮은 칸",
    waiting: "큐에서 대기 중",
    layers: "작은 숫자: 출발 칸부터의 거리",
    bands: "물결무늬: 출발 칸부터의 거리",
    listed: "찾은 간선",
    ladder: "사다리",
    denseLadders: "사다리, 진할수록 큰 비용",
    tree: "신장 트리",
  },
};
