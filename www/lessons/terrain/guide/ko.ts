import { point } from "../../../kit/guide.js";
import { korean as t } from "../../../words/grammar.js";
import { gridOf } from "../land.js";
import type { en } from "./en.js";
import { RIVAL } from "./exchange.js";
import { cells, edge, joining, region } from "./names.js";

export const ko: typeof en = {
  problem: {
    title: "어떤 문제일까요",
    text: ({ input, at }) => [
      t`숫자는 칸의 높이예요. 상하좌우 이웃과 높이 차가 ${input.height ?? 0} 이하면 그냥 갈 수 있어요. ${point("10과 20", "4,3", "4,4")}처럼 차이가 더 크면 그만큼 비용을 내고 사다리를 놓아야 해요. 놓은 사다리는 계속 쓸 수 있고요.`,
      t`모든 칸에 갈 수 있게 하려면 비용이 최소 얼마나 들까요? 여기서는 사다리 ${at(1).state.ladders}개, 비용 ${at(1).state.total}이면(면) 돼요.`,
    ],
    task: "한 단계씩 뒤로 가면서 사다리가 없어지면 어디가 끊기는지 보세요.",
  },
  try: {
    title: "직접 해 봐요",
    text: ({ of }) => [
      t`굵은 선으로 나뉜 영역이 ${of("kruskal").tally.RegionStarted}개 있어요. 한 영역 안에서는 그냥 다닐 수 있어요. 모든 영역을 되도록 싸게 이어 보세요. 다 이으면 최소 비용과 비교해 줄게요.`,
    ],
    task: "두 칸 사이를 누르면 사다리가 놓여요.",
  },
  regions: {
    title: "너비 우선 탐색 (BFS)",
    text: ({ input, at, step }) => [
      `그냥 오갈 수 있는 칸들은 한곳이나 다름없어요. 이걸 영역이라고 해요. 먼저 ${cells("아직 영역이 정해지지 않은 칸", [step(0, "RegionStarted").at])}을 큐에 넣어요.`,
      `큐 맨 앞의 칸을 꺼내고 ${cells("그냥 갈 수 있는 이웃", at(1).state.queue)}을 맨 뒤에 넣어요. 출발 칸에서 한 걸음이니 거리는 1이에요.`,
      `먼저 넣은 칸이 먼저 나오니 가까운 칸부터 차례로 끝나요. 지금은 ${cells("거리 2인 칸", at(2).state.queue.slice(0, -1))}이 앞에 있고, 그 뒤에 ${cells("거리 3인 칸", [step(2, "Joined").to])}이 줄을 서기 시작했어요.`,
      t`큐가 비면 영역 하나가 완성돼요. 남은 칸에서 같은 과정을 반복하면 ${gridOf(input).rows * gridOf(input).cols}칸이 영역 ${at(3).state.regions}개로 묶여요.`,
    ],
  },
  edges: {
    title: "크루스칼: 싼 것부터",
    text: ({ at, step }) => [
      t`${region(2)} 안에서는 그냥 다닐 수 있어요. 다른 영역도 그렇고요. 그러니 모양은 상관없고, 어느 영역과 맞닿았는지만 중요해요.`,
      "그래서 영역 하나를 정점 하나로 봐요. 지형이 그래프로 바뀌는 거죠.",
      t`두 영역이 맞닿은 곳마다 간선이 생기고, 사다리 비용이 그 가중치예요. 모두 ${at(2).state.listed}개인데 그림에는 두 영역 사이에서 가장 싼 것만 남겼어요. 모든 정점을 가장 싸게 이은 것이 최소 신장 트리(MST)예요.`,
      t`크루스칼 알고리즘은 싼 간선부터 보면서, 서로 다른 그룹을 잇는 것만 골라요. ${joining(step(3, "LadderAccepted"))}이(가) 세 번째예요.`,
      t`${joining(step(4, "LadderRejected"))}은(는) 버려요. 양 끝이 ${region(0)}을(를) 거쳐 이미 이어져 있거든요. 골라 봐야 사이클만 생겨요.`,
    ],
    task: "한 단계 넘기기 전에 다음 간선을 고를지 버릴지 맞혀 보세요.",
  },
  right: {
    title: "왜 맞을까요: 컷",
    text: ({ step }) => {
      const taken = step(0, "LadderAccepted");
      const dearer = edge("R4–R5", RIVAL.dearer);
      return [
        t`${joining(taken)}은(는) 왜 골라도 될까요? ${point("한쪽 그룹", "R2", "R4")}에 울타리를 쳐 보세요. 이게 컷이에요. 울타리를 넘는 사다리가 하나는 꼭 필요한데 ${taken.edge.cost}보다 싼 것은 없어요. 있었다면 먼저 나왔겠죠.`,
        t`누군가 ${dearer}으로(로) 울타리를 넘고 ${joining(taken)}은(는) 쓰지 않는 답을 냈다고 해 봐요.`,
        t`${joining(taken)}을(를) 더하면 울타리를 두 번 넘는 사이클이 생겨요. ${dearer}을(를) 치워도 다 이어져 있고 비용은 늘지 않죠. 그러니 컷을 넘는 가장 싼 간선은 언제 골라도 손해가 없어요.`,
      ];
    },
    task: "계속 넘기면서 사다리마다 어떤 컷을 넘는지 찾아보세요.",
  },
  "union-find": {
    title: "유니온 파인드: 이미 이어졌을까요",
    text: ({ step }) => {
      const [asked, found] = [step(0, "Considered"), step(1, "RootFound")];
      const { kept, merged } = step(2, "LadderAccepted");
      return [
        t`${region(asked.a)}과(와) ${region(asked.b)}은(는) 이미 이어져 있을까요? 유니온 파인드(서로소 집합)를 쓰면 탐색 없이 알 수 있어요. 그룹 하나를 트리 하나로 나타내고, 각 영역의 부모만 parent[] 배열에 적어 두면 돼요.`,
        t`find는 화살표를 따라 그룹의 대표인 루트까지 올라가요. ${region(found.region)}의 루트는 ${region(found.root)}, ${region(asked.a)}의 루트는 ${region(kept)}이에요(예요). 루트가 같으면 사이클이 생기는데, 여기서는 다르네요.`,
        t`union은 화살표 하나만 바꿔요. 작은 트리의 루트 ${region(merged)}을(를) ${region(kept)} 밑에 붙여요. 작은 쪽을 옮겨야 트리가 높아지지 않아요.`,
      ];
    },
  },
  compression: {
    title: "경로 압축",
    text: ({ step }) => {
      const [found, { moved }] = [step(0, "RootFound"), step(1, "Compressed")];
      return [
        t`크기가 같은 트리끼리 자꾸 합치면 트리가 높아져요. ${region(found.region)}에서 ${region(found.root)}까지 가려면 화살표를 ${found.hops}번이나 따라 올라가야 해요.`,
        t`루트를 알아낸 김에 지나온 영역을 모두 루트에 바로 이어요. 화살표 ${moved}개가 새로 ${region(found.root)}을(를) 가리키니, 다음에는 ${region(found.region)}에서 한 번만 올라가면 돼요.`,
      ];
    },
    task: "한 단계 돌아갔다가 다시 넘기면서 parent[]가 바뀌는 것을 보세요.",
  },
  waste: {
    title: "크루스칼의 계산량",
    text: ({ at }) => [
      t`사다리 ${at().state.ladders}개로 모든 칸이 이어졌어요. 크루스칼은 영역을 나눌 때 한 번, 간선을 모을 때 또 한 번 지형을 훑었고, 간선 ${at().state.listed}개를 정렬해서 그중 ${at().tally.Considered}개를 따져 봤어요. 간선을 모두 ${at().work}번 본 셈이에요.`,
    ],
    task: "진행 막대를 보세요. 첫 사다리를 놓기도 전에 절반 넘게 지나가요.",
  },
  queue: {
    title: "또 다른 방법: 프림과 우선순위 큐",
    text: ({ step }) => {
      const [pushed, popped] = [step(2, "Offered").edge, step(3, "Climbed").edge];
      return [
        `프림 알고리즘은 같은 원리를 컷 하나에만 써요. 방문한 칸과 나머지 칸을 가르는 컷이죠. 방금 ${cells("이 칸", [step(0, "Walked").edge.to])}에 도착했어요. 이제 밖으로 나가는 간선 중 가장 싼 것을 골라요. 그냥 갈 수 있으면 비용은 0이에요.`,
        "밖으로 나가는 간선은 우선순위 큐에 넣어 둬요. 이 큐는 트리를 배열에 담은 최소 힙으로 구현해요. 부모가 늘 자식보다 작거나 같으니 가장 싼 간선이 맨 위에 있어요.",
        t`push는 ${edge(`새 값 ${pushed.cost}`, pushed.id)}을(를) 배열 맨 끝에 넣고, 부모보다 작으면 계속 자리를 바꾸며 올려 보내요. 이번에는 맨 위까지 올라갔네요.`,
        t`pop은 ${edge(`맨 위의 ${popped.cost}`, popped.id)}을(를) 꺼내요. 맨 끝 값을 빈자리에 놓고 더 작은 자식과 바꾸며 내려보내요. push도 pop도 트리 높이만큼만 바꾸면 되니 O(log n)이에요.`,
      ];
    },
  },
  prim: {
    title: "겨루기: 크루스칼과 프림",
    text: ({ of }) => [
      "크루스칼은 여러 그룹을 키워서 합치고, 프림은 하나만 키워요. 양쪽이 같은 속도로 간선을 볼 거예요. 사다리도 같은 곳에 놓을까요?",
      t`답은 둘 다 ${of("prim").answer ?? 0}이에요(예요). 둘 다 컷을 넘는 가장 싼 간선만 고르니까요. 어느 쪽이 더 낫다고 할 수는 없으니 손에 익은 쪽을 쓰세요.`,
    ],
  },
  limits: {
    title: "최대 크기에서는",
    text: ({ input, of }) => [
      t`이 지형은 N = ${gridOf(input).rows * gridOf(input).cols}칸이고 간선은 2N개보다 적어요. 정렬을 하든 힙을 쓰든 둘 다 O(N log N)이에요.`,
      t`크루스칼은 간선을 ${of("kruskal").work}번, 프림은 ${of("prim").work}번 봐요. 둘 다 충분히 빨라요. 다만 이 크기에서 영역을 재귀로 나누면 스택이 넘칠 수 있으니 큐를 쓰세요.`,
    ],
    task: "아무 곳이나 확대해 보세요.",
  },
  ties: {
    title: "확인 문제: 비용이 같을 때",
    text: ({ at }) => [
      t`여기서는 간선 ${at().state.listed}개의 비용이 모두 같고, 크루스칼은 그중 ${at().state.ladders}개를 골랐어요.`,
    ],
    question: {
      ask: "비용이 같은 간선을 다른 순서로 보면 무엇이 달라질 수 있을까요?",
      options: [
        [
          "사다리 위치만 달라지고 총비용은 같아요",
          "비용이 같은 간선은 모두 컷을 넘는 가장 싼 간선이라 어느 것을 골라도 돼요.",
        ],
        ["총비용이 달라져요", "가장 싼 사다리 대신 비용이 같은 사다리를 고르면 손해를 볼까요?"],
        [
          "사다리 개수가 달라져요",
          "하나 놓을 때마다 그룹이 하나씩 줄어서 언제나 (영역 수 − 1)개예요.",
        ],
      ],
    },
  },
  touched: {
    title: "확인 문제: 흔한 실수",
    text: ({ of }) => [
      t`이 풀이는 유니온 파인드 없이, 두 영역 모두 사다리가 있으면 간선을 건너뛰어요. 입출력 예는 통과하지만 여기서는 ${of("kruskal").answer ?? 0} 대신 ${of("both-touched").answer ?? 0}을(를) 답으로 내요.`,
    ],
    question: {
      ask: "답이 왜 작게 나올까요?",
      options: [
        [
          "둘 다 사다리가 있어도 서로 떨어져 있을 수 있어요",
          "양쪽이 따로따로 이어졌을 뿐 서로는 이어지지 않았어요. 루트를 비교해야 알 수 있어요.",
        ],
        ["간선 정렬이 잘못됐어요", "되돌려 보세요. 간선은 싼 것부터 제대로 나와요."],
        ["그냥 갈 수 있는 곳에 사다리를 놓아요", "그랬다면 답이 더 커졌겠죠."],
      ],
    },
  },
};
