import { point, times } from "../../../kit/guide.js";
import { korean as t } from "../../../words/grammar.js";
import { castOf } from "../group.js";
import type { en } from "./en.js";
import { branch, condition } from "./names.js";

export const ko: typeof en = {
  problem: {
    title: "어떤 문제일까요",
    text: ({ input, at, step }) => [
      t`친구 ${castOf(input).length}명이 한 줄로 서서 사진을 찍어요. 조건은 두 사람 사이에 몇 명이 서야 하는지를 정해요. ${condition(input, step(0, "Rejected").condition)}은(는) ${point("A")}과(와) ${point("B")} 사이에 적어도 한 명은 서야 한다는 뜻이라 이렇게 서면 안 돼요. =1이면 딱 한 명, <2면 두 명 미만이고요.`,
      t`${at(1).state.line} 순서는 조건 ${input.data.length}개를 모두 만족해요. 곡선 위의 숫자는 사이에 있는 사람 수예요. 이런 경우가 모두 몇 가지인지 구하는 문제예요.`,
    ],
    task: "한 단계씩 넘기면서 어떤 순서가 통과하고 어떤 순서가 탈락하는지 보세요.",
  },
  try: {
    title: "직접 해 봐요",
    text: ({ input, of }) => [
      t`실제 문제에서는 ${castOf(input).length}명이 서요. 조건 ${input.data.length}개를 모두 만족하도록 세워 보세요. ${of("enumerate").tally.Counted + of("enumerate").tally.Rejected}가지 중 ${of("memo").answer ?? 0}가지뿐이에요. 하나쯤은 손으로 찾을 수 있지만, 전부 세려면 알고리즘이 필요하겠죠.`,
    ],
    task: "두 사람을 눌러 자리를 바꾸고 곡선이 어떻게 변하는지 보세요.",
  },
  plain: {
    title: "기본 풀이: 백트래킹",
    text: ({ at, step }) => [
      t`줄을 서는 모든 순서, 즉 순열을 만들어서 하나씩 검사해요. 첫 자리에 ${point(step(0, "Opened").person)}을(를) 세우고, 다음 자리에 또 한 명을 세워 나가요.`,
      t`이게 탐색 트리예요. 한 층이 자리 하나이고, 상자 밑에는 다음에 설 수 있는 사람들이 있어요. 깊이 우선 탐색(DFS)으로 처음 내려간 길이 ${branch(at(1).state.line)}이에요(예요).`,
      t`남은 사람을 그 자리에 모두 세워 봤으면 앞자리 사람을 빼고 되돌아가요. 이게 백트래킹이고, 그렇게 ${branch(at(2).state.line)}이(가) 나와요.`,
    ],
    task: "상자를 가리키면 어떤 순서인지 보이고, 누르면 그 단계로 가요.",
  },
  right: {
    title: "왜 맞을까요",
    text: ({ at, of }) => [
      t`자리마다 남은 사람을 모두 세워 보니까 빠지는 경우가 없고, 한 번씩만 세우니까 겹치는 경우도 없어요. ${branch("A")}과(와) ${branch("B")} 밑에서 ${at().tally.Counted + at().tally.Rejected}가지를 만들었어요.`,
      t`맨 아래층에 순열 ${at(1).tally.Counted + at(1).tally.Rejected}가지가 한 번씩 다 나와요. 그러니 통과한 경우만 세면 되고, 답은 ${of("enumerate").answer ?? 0}이에요(예요).`,
    ],
  },
  waste: {
    title: "어디가 비효율적일까요",
    text: ({ at, of }) => [
      t`${at().state.line}은(는) ${point("맨 앞 두 사람", "A", "B")} 때문에 탈락해요. 두 명을 세웠을 때 이미 정해진 일이죠.`,
      t`그런데도 ${branch("AB")} 밑의 ${at(1).tally.Rejected}가지를 다 만들어 보고 똑같은 이유로 버려요. ${of("enumerate").answer ?? 0}가지를 찾으려고 ${of("enumerate").tally.Rejected}가지를 만들었다 버리는 셈이에요.`,
    ],
  },
  cut: {
    title: "첫 번째 아이디어: 가지치기",
    text: ({ input, at, step }) => [
      t`한번 어긋난 조건은 뒤에 누가 서도 맞출 수 없으니 한 명 세울 때마다 검사해요. ${branch(at().state.line)}은(는) ${condition(input, step(0, "Cut").condition)}에 어긋나니 가지치기해요. 그 밑이 비어 있죠? ${step(0, "Cut").spared}가지를 건너뛴 거예요.`,
      t`${branch(at(1).state.line)}은(는) 아직 어긋난 조건이 없지만, 남은 두 자리가 붙어 있어서 ${condition(input, step(1, "Doomed").condition)}을(를) 만족할 수 없어요. 여기서도 가지치기해요.`,
      t`트리 위쪽에서 가지치기할수록 많이 건너뛰어요. 모두 ${at(2).state.spared}가지를 건너뛰었는데, 그중에 조건에 맞는 경우는 하나도 없어요.`,
    ],
  },
  hit: {
    title: "두 번째 아이디어: 메모이제이션",
    text: ({ at, step }) => [
      t`${branch(at().state.line)}까지 세우고 나면 누가 남았고 어느 자리에 설 수 있는지만 중요해요. 이 상황에서 뒤를 채우는 방법은 ${step(0, "Stored").ways}가지였어요. 메모에 적어 둬요.`,
      t`${branch(at(1).state.line)} 뒤에도 남은 사람은 같지만, 다음 자리에 못 서는 사람이 ${point("D")}이(가) 아니라 ${point("E")}이에요(예요). 다른 상황이니 따로 적어요.`,
      t`${branch(at(2).state.line)} 뒤에는 남은 사람도 설 수 있는 자리도 ${branch(at().state.line)} 때와 같아요. 그러니 방법도 똑같이 ${step(2, "Recalled").ways}가지예요. 탐색 없이 메모에서 꺼내 더해요.`,
      t`트리에서 보면 ${branch(at(3).state.line)}은(는) ${branch(at().state.line)}의 값을 가져다 쓰고 밑으로는 아무것도 만들지 않아요. 이렇게 결과를 다시 쓰는 것이 동적 계획법(DP)이에요.`,
    ],
  },
  prune: {
    title: "겨루기: 가지치기",
    text: ({ of }) => [
      "양쪽이 같은 속도로 사람을 세우니까 덜 세우는 쪽이 먼저 끝나요. 트리의 어디가 잘려 나갈까요?",
      t`세워 보는 횟수가 ${of("enumerate").work}번에서 ${of("prune").work}번으로 줄고, 답은 그대로 ${of("prune").answer ?? 0}이에요(예요).`,
    ],
  },
  memo: {
    title: "겨루기: 메모이제이션",
    text: ({ of }) => [
      "가지치기를 해도 조건에 맞는 경우는 하나하나 다 세워 봐야 해요. 메모를 쓰면 그럴 필요가 없죠. 첫 번째 입출력 예로 겨뤄 볼게요.",
      t`세워 보는 횟수가 ${of("prune").work}번에서 ${of("memo").work}번으로 줄어요. 뒤로 갈수록 이미 본 상황이 많아지거든요.`,
    ],
  },
  limits: {
    title: "최대 크기에서는",
    text: ({ input, of }) => [
      t`p명에 조건이 c개면 기본 풀이는 O(p!·c)예요. ${castOf(input).length}명이면 ${of("enumerate").work}번만 세워 보면 되니 채점은 통과해요. 하지만 한 명이 늘어 p명이 될 때마다 횟수는 약 p배가 돼요.`,
      t`여기서 가지치기는 ${of("prune").work}번, 메모이제이션은 ${of("memo").work}번이면 돼요. 기본 풀이와 약 ${times(of("enumerate"), of("memo"))}배 차이예요.`,
    ],
    task: "트리의 아무 곳이나 확대해 보세요.",
  },
  gap: {
    title: "확인 문제: 간격",
    text: ({ input }) => [
      t`이렇게 서면 조건 ${input.data[0] ?? ""}을(를) 만족해요. 코드에서 두 사람의 자리 번호가 a와 b라고 해 봐요.`,
    ],
    question: {
      ask: "조건의 숫자와 비교할 값은 무엇일까요?",
      options: [
        ["|a − b| − 1", "바로 옆이면 자리 번호는 1 차이지만 사이에는 아무도 없죠."],
        ["|a − b|", "그건 거리예요. 곡선 아래에 있는 사람을 세어 보세요."],
        ["a − b − 1", "a가 b보다 왼쪽이면 음수가 돼요."],
      ],
    },
  },
  recall: {
    title: "확인 문제: 메모",
    text: ({ at }) => [t`${at().state.line}까지 세운 뒤, 방금 메모에서 경우의 수를 꺼내 썼어요.`],
    question: {
      ask: "누가 남았는지만 기억하면 왜 안 될까요?",
      options: [
        [
          "먼저 선 사람에 따라 남은 사람이 설 수 있는 자리가 달라져서요",
          "N이 서고 F가 남았다면 F가 설 자리는 N의 위치에 달려 있어요. 그래서 설 수 있는 자리까지 함께 기억해요.",
        ],
        ["메모가 너무 커져서요", "오히려 작아지지만 답이 틀려요."],
        [
          "그것만 기억해도 돼요",
          "N~F=0에서 F가 남았을 때, N이 방금 섰는지 한참 전에 섰는지가 상관없을까요?",
        ],
      ],
    },
  },
};
