import { korean as t } from "../../words/grammar.js";
import type { en } from "./en.js";
import { first, isLoop, nameOf, size } from "./names.js";

export const ko: typeof en = {
  problem:
    "정점들을 가장 싸게 잇는 간선을 골라요. 간선은 A B 4처럼 한 줄에 하나씩 적어요. 정점을 끌어서 교재 그림처럼 놓을 수 있어요.",
  unit: "간선·포인터 접근 횟수",
  sizeUnit: "정점 수",
  skip: "다음에 고르는 간선까지 건너뛰기",
  size: (input) =>
    t`정점 ${size(input)}개, 간선 ${input.edges.length}개` +
    first(input, (name, weight) => t`, 첫 간선은 가중치가 ${weight}인 ${name}`),
  start: "어떤 간선을 골라야 가장 싸게 이어질까요? 재생을 누르거나 한 단계씩 넘겨 보세요.",
  steps: {
    Sorted: ({ edges, nodes }) =>
      t`간선 ${edges}개를 가중치가 낮은 순으로 정렬해요. 정점 ${nodes}개는 저마다 혼자인 그룹으로 시작해요.`,
    Considered: ({ link }, scene) =>
      t`남은 간선 중 가장 싼 것은 가중치가 ${link.weight}인 ${nameOf(link, scene)}이에요(예요). 양 끝은 이미 이어져 있을까요?`,
    RootFound: ({ node, root, hops }, { peek }) =>
      hops === 0
        ? t`${peek(node)}의 루트를 찾아요. 부모가 없으니 자기 자신이 루트예요.`
        : t`${peek(node)}의 루트를 찾아요. 부모를 ${hops}번 따라 올라가면 ${peek(root)}이에요(예요).`,
    Compressed: ({ node, root, moved }, { peek }) =>
      t`지나온 정점 ${moved}개가 ${peek(root)}을(를) 바로 가리키게 해요. 이제 ${peek(node)}에서 한 번만 올라가면 루트예요.`,
    Accepted: ({ link, kept, merged, total }, scene) =>
      t`루트가 다르고 ${scene.peek(merged)}의 그룹에서 나가는 더 싼 간선도 없으니 ${nameOf(link, scene)}을(를) 골라요. 루트 ${scene.peek(merged)}을(를) ${scene.peek(kept)} 밑에 붙여요. 합은 ${total}이에요(예요).`,
    Rejected: ({ link, root }, scene) =>
      isLoop(link)
        ? t`${nameOf(link, scene)}은(는) 자기 자신으로 돌아오는 간선이라 아무것도 잇지 못해요.`
        : t`${nameOf(link, scene)}의 양 끝은 루트가 ${scene.peek(root)}으로(로) 같으니 이미 이어져 있어요. 골라도 사이클만 생겨요.`,
    Seeded: ({ node, nth }, { peek }) =>
      nth === 1
        ? t`${peek(node)}에서 출발해요. 밖으로 나가는 간선 중 가장 싼 것을 골라 가며 방문한 범위를 넓혀요.`
        : t`힙이 비었는데 ${peek(node)}은(는) 아직 방문하지 못했으니 연결 그래프가 아니에요. 여기서 ${nth}번째 트리를 시작해요.`,
    Offered: ({ link, to }, scene) =>
      t`${scene.peek(to)}은(는) 아직 방문하지 않았으니 가중치가 ${link.weight}인 ${nameOf(link, scene)}을(를) 힙에 넣어요.`,
    Grown: ({ link, to, total }, scene) =>
      t`방문한 정점에서 밖으로 나가는 간선 중 ${nameOf(link, scene)}보다 싼 것은 없어요. 이 간선을 고르고 ${scene.peek(to)}을(를) 방문해요. 합은 ${total}이에요(예요).`,
    Dropped: ({ link, to }, scene) =>
      t`힙에서 가장 싼 ${nameOf(link, scene)}을(를) 꺼냈지만 ${scene.peek(to)}은(는) 다른 길로 이미 방문했어요. 골라도 사이클만 생겨요.`,
    Spanned: ({ total, edges, trees }) =>
      trees > 1
        ? t`연결 그래프가 아니라서 연결 요소 ${trees}개에 트리가 하나씩 생겼어요. 이 최소 신장 포레스트의 간선은 ${edges}개, 가중치 합은 ${total}이에요(예요).`
        : trees === 1
          ? t`모든 정점이 이어졌어요. 이 최소 신장 트리의 간선은 ${edges}개, 가중치 합은 ${total}이에요(예요).`
          : "빈 그래프라서 답은 0이에요.",
  },
  status: ({ state: { total, taken, longest } }) =>
    t`가중치 합: ${total} · 고른 간선 ${taken}개` +
    (longest ? t` · 루트까지 최대 ${longest}번` : ""),
  describe: ({ state, input }) =>
    t`정점 ${state.nodes}개, 간선 ${input.edges.length}개 중 고른 간선 ${state.taken}개`,
  phase: ({ kind }) => (kind === "Sorted" ? "정렬한 간선" : ""),
  code: {
    Sorted: "간선을 가중치순으로 정렬한다",
    Considered: "그룹이 하나가 될 때까지 간선마다:",
    RootFound: "양 끝의 루트를 찾는다",
    Compressed: "지나온 경로를 루트에 바로 잇는다",
    Rejected: "루트가 같으면 건너뛴다",
    Accepted: "다르면 고르고, 작은 트리를 큰 트리 밑에 붙인다",
    Accepted_plain: "다르면 고르고, 앞의 루트를 뒤의 루트 밑에 붙인다",
    growing: "방문하지 않은 정점이 있는 동안:",
    Offered: "새 정점에서 밖으로 나가는 간선을 힙에 넣는다",
    Seeded: "힙이 비었으면 방문하지 않은 정점 하나를 방문한다",
    pop: "아니면 가장 싼 간선을 꺼낸다:",
    Dropped: "방문한 정점으로 가면 버린다",
    Grown: "새 정점으로 가면 고르고, 그 정점을 방문한다",
    Spanned: "고른 간선의 가중치 합을 반환한다",
  },
  counters: { Offered: "힙에 넣은 간선", RootFound: "루트 찾기", Compressed: "경로 압축" },
  strategies: {
    kruskal: {
      name: "크루스칼",
      note: "크기 기준 합치기와 경로 압축으로 트리를 낮게 유지해요.",
      complexity: "O(E log E), E는 간선 수",
    },
    "plain-union": {
      name: "단순 합치기",
      note: "크기 기준 합치기도 경로 압축도 하지 않는 크루스칼이에요.",
      won: ({ state }) =>
        t`여기서는 많아야 ${state.longest}번 올라가면 루트라서 아낄 것이 별로 없었어요. ‘키 큰 트리’ 예제로 겨뤄 보세요.`,
      lost: ({ state }) =>
        t`단순 합치기는 트리를 낮추지 않아요. 루트까지 ${state.longest}번이나 올라간 적이 있고, 올라간 뒤에도 길이 그대로예요.`,
      complexity: "O(E·V), E는 간선 수, V는 정점 수",
    },
    prim: {
      name: "프림",
      note: "간선을 우선순위 큐에 넣고 싼 것부터 꺼내며 방문한 범위를 넓혀요.",
      won: () =>
        "프림은 루트를 찾아 올라가지 않거든요. 다만 힙 정리와 크루스칼의 정렬은 세지 않았으니 더 빠르다는 뜻은 아니에요.",
      lost: () =>
        "프림은 한 간선을 방문한 끝마다 보고, 힙에서 꺼낼 때 또 봐요. 힙 정리와 크루스칼의 정렬은 세지 않았어요.",
      complexity: "O(E log E), E는 간선 수",
    },
  },
  stages: { graph: "그래프", forest: "유니온 파인드", heap: "우선순위 큐" },
  views: {
    graph: () => "정점과 간선",
    sorted: ({ total }) => (total ? t`정렬한 간선 ${total}개` : "정렬한 간선"),
    forest: () => "유니온 파인드",
    heap: ({ total }) => t`우선순위 큐: 간선 ${total}개가 든 최소 힙`,
    next: () => "힙에서 꺼낼 순서",
  },
  examples: {
    tour: { name: "정점 일곱 개", note: "가중치가 낮아도 사이클이 생겨서 버리는 간선이 있어요." },
    tall: {
      name: "키 큰 트리",
      note: "단순 합치기는 트리를 한 줄로 길게 만들고 매번 다시 올라가요. 크루스칼과 겨뤄 보세요.",
    },
    compression: {
      name: "경로 압축",
      note: "크기가 같은 그룹끼리 합치다 보면 H는 세 번 올라가야 루트예요. 한 번 찾고 나면 그 경로가 납작해져요.",
    },
    ties: {
      name: "모두 같은 가중치",
      note: "가중치가 다 같아요. 고르는 방법은 많아도 최소 합은 하나예요.",
    },
    parallel: {
      name: "중복 간선",
      note: "A와 B 사이의 세 간선 중에서는 가장 싼 것만 고를 수 있고, B–B는 고를 일이 없어요.",
    },
    apart: {
      name: "떨어진 그래프",
      note: "연결 요소가 셋이라서 답은 트리 세 개로 된 포레스트예요.",
    },
    towns: {
      name: "이름 있는 정점",
      note: "정점 이름은 아무 낱말이나 돼요. 가중치는 지어낸 값이에요.",
    },
    largest: {
      name: "정점 10,000개",
      note: "간선이 100,000개인 가장 큰 그래프예요. 그림에는 지금 보는 부분만 나와요.",
    },
  },
  generators: { map: "도로망", random: "무작위", chain: "키 큰 트리" },
  empty: "간선이 없는 그래프예요.",
  part: (nodes, allNodes, edges, allEdges) =>
    t`지금 보는 부분: 정점 ${allNodes}개 중 ${nodes}개, 간선 ${allEdges}개 중 ${edges}개`,
};
