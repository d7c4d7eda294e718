import { times } from "../../../kit/guide.js";
import { korean as t } from "../../../words/grammar.js";
import { castOf } from "../group.js";
import type { en } from "./en.js";

export const ko: typeof en = {
  problem: {
    title: "어떤 문제일까요",
    page: ({ input, at }) => ({
      text: [
        t`친구 ${castOf(input).length}명이 한 줄로 서서 사진을 찍는데 저마다 바라는 게 있어요. 조건은 두 사람 사이에 선 사람 수를 따져요. =1은 딱 한 명, >0은 0명 초과, <2는 두 명 미만이에요.`,
        t`${at.state.line}은(는) 조건 ${input.data.length}개를 모두 지켜요. 선 위의 숫자가 사이에 선 사람 수예요. 이런 줄이 모두 몇 가지인지 세는 문제예요.`,
      ],
      task: "한 단계씩 넘기면서 다른 줄이 통과하고 탈락하는 것을 보세요.",
    }),
  },
  try: {
    title: "직접 해 봐요",
    page: ({ input, of }) => ({
      text: [
        t`실제 문제에서는 ${castOf(input).length}명이 서요. 조건 ${input.data.length}개를 모두 지키는 줄을 하나 찾아보세요. ${of("enumerate").tally.Counted + of("enumerate").tally.Rejected}가지 중 ${of("memo").answer ?? 0}가지뿐이에요.`,
        "하나 찾는 건 퍼즐이지만, 전부 세려면 방법이 필요하겠죠.",
      ],
      task: "두 사람을 눌러 자리를 바꾸고 선이 어떻게 변하는지 보세요.",
    }),
  },
  plain: {
    title: "기본 풀이",
    page: ({ of }) => ({
      text: [
        "모든 줄을 만들어 보고 하나씩 검사해요. 첫 자리에 한 명, 다음 자리에 또 한 명을 세워 나가요. 남은 사람을 그 자리에 모두 세워 봤으면 앞자리 사람을 빼고 되돌아가요. 이게 백트래킹이에요.",
        t`자리 밑에 늘어선 것이 탐색 트리예요. 여기서는 사람을 모두 ${of("enumerate").work}번 세워 봐요.`,
      ],
      task: "재생을 누르고 자리 밑의 트리를 지켜보세요.",
    }),
  },
  right: {
    title: "왜 맞을까요",
    page: ({ at, of }) => ({
      text: [
        "줄 하나는 트리의 경로 하나예요. 자리마다 기다리는 사람을 모두 세워 보니 빠지는 경로가 없고, 한 번씩만 세워 보니 겹치는 경로도 없어요.",
        t`지금까지 첫 자리에 ${at.tally.Opened - 1}명을 세워 보며 줄을 ${at.tally.Counted + at.tally.Rejected}가지 만들었고, 트리 전체로는 정확히 ${of("enumerate").tally.Counted + of("enumerate").tally.Rejected}가지예요. 그러니 통과한 줄만 세면 답이 돼요.`,
      ],
      task: "굽은 화살표 버튼이나 S 키로 가지 하나를 통째로 건너뛰어 보세요. 가지가 접히고 개수만 남아요.",
    }),
  },
  waste: {
    title: "어디서 낭비할까요",
    page: ({ at, of }) => ({
      text: [
        t`${at.state.line}은(는) 맨 앞 두 사람 때문에 탈락해요. 두 명을 세웠을 때 이미 정해진 일인데, 기본 풀이는 그렇게 시작하는 줄을 끝까지 다 만들어 봐요.`,
        t`${of("enumerate").answer ?? 0}가지를 찾으려고 ${of("enumerate").tally.Rejected}가지를 만들었다 버리는 셈이에요.`,
      ],
      task: "한 단계씩 넘기면서 같은 조건에 몇 번이나 걸리는지 세어 보세요.",
    }),
  },
  prune: {
    title: "첫 번째 개선: 가지치기",
    page: ({ of }) => ({
      text: [
        "한번 어긴 조건은 뒤에 누가 서도 되살아나지 않아요. 그러니 한 명 세울 때마다 검사해서, 조건을 어겼거나 남은 자리로 지킬 수 없으면 바로 가지를 쳐요.",
        t`세워 보는 횟수가 ${of("enumerate").work}번에서 ${of("prune").work}번으로 줄고, 답은 그대로 ${of("prune").answer ?? 0}이에요(예요).`,
      ],
      task: "재생을 눌러 보세요. 양쪽이 같은 속도로 사람을 세우니까, 덜 세우는 쪽이 먼저 끝나요.",
    }),
  },
  memo: {
    title: "두 번째 개선: 메모이제이션",
    page: ({ of }) => ({
      text: [
        "가지를 쳐도 통과하는 줄은 하나하나 다 만들어요. 그런데 앞부분이 달라도 남은 사람과 설 수 있는 자리가 같으면 뒤를 채우는 방법의 수도 같아요. 한 번만 세어 적어 두고, 같은 상황이 오면 더하기만 하면 되죠.",
        t`첫 번째 입출력 예에서는 메모를 ${of("memo").tally.Recalled}번 꺼내 써서, 세워 보는 횟수가 ${of("prune").work}번에서 ${of("memo").work}번으로 줄어요.`,
      ],
      task: "재생을 눌러 보세요. 트리의 ↺ 표시는 메모에서 읽은 값이에요.",
    }),
  },
  limits: {
    title: "최대 크기에서는",
    page: ({ input, of }) => ({
      text: [
        t`p명에 조건이 c개면 기본 풀이는 O(p!·c)예요. ${castOf(input).length}명이면 ${of("enumerate").work}번이라 채점은 통과해요. 하지만 한 명 늘 때마다 전체 인원수만큼 곱해져요.`,
        t`여기서 가지치기는 ${of("prune").work}번, 메모이제이션은 ${of("memo").work}번이면 돼요. 기본 풀이와 약 ${times(of("enumerate"), of("memo"))}배 차이예요.`,
      ],
      task: "재생을 눌러 최대 크기에서 겨뤄 보세요.",
    }),
  },
  gap: {
    title: "확인 문제: 간격",
    page: ({ input }) => ({
      text: [
        t`이 줄은 조건 ${input.data[0] ?? ""}을(를) 지켜요. 코드에서 두 사람의 자리 번호가 a와 b라고 해 봐요.`,
      ],
      question: {
        ask: "조건의 숫자와 비교할 값은 무엇일까요?",
        options: [
          ["|a − b| − 1", "바로 옆이면 자리 번호는 1 차이지만 사이에는 아무도 없죠."],
          ["|a − b|", "그건 거리예요. 선 아래에 선 사람을 세어 보세요."],
          ["a − b − 1", "a가 b보다 왼쪽이면 음수가 돼요."],
        ],
      },
    }),
  },
  recall: {
    title: "확인 문제: 메모",
    page: ({ at }) => ({
      text: [t`${at.state.line}까지 세운 뒤, 방금 메모에서 경우의 수를 읽었어요.`],
      question: {
        ask: "누가 남았는지만 기억하면 왜 안 될까요?",
        options: [
          [
            "이미 선 사람이 남은 사람의 자리를 제한해서요",
            "N이 서고 F가 남았다면 F가 설 자리는 N의 위치에 달려 있어요. 그래서 설 수 있는 자리까지 함께 기억해요.",
          ],
          ["메모가 너무 커져서요", "오히려 작아지지만 답이 틀려요."],
          [
            "그것만 기억해도 돼요",
            "N~F=0에서 F가 남았을 때, N이 방금 섰는지 한참 전에 섰는지가 상관없을까요?",
          ],
        ],
      },
    }),
  },
};
