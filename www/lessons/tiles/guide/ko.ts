import { times } from "../../../kit/guide.js";
import { korean as t } from "../../../words/grammar.js";
import { gridOf, tilesOf } from "../board.js";
import type { en } from "./en.js";

export const ko: typeof en = {
  problem: {
    title: "어떤 문제일까요",
    page: ({ input, at }) => ({
      text: [
        t`이 판에는 타일 ${tilesOf(input).length / 2}쌍과 벽이 있어요. 빈칸만 지나고 한 번까지만 꺾이는 길로 이어지면 그 쌍을 지울 수 있어요. 두 ${at.state.free[0]?.letter ?? ""}은(는) 붙어 있으니 바로 지울 수 있죠.`,
        "판을 다 지우는 순서는 여러 가지일 수 있어요. 그중 알파벳순으로 가장 앞선 것이 답이고, 다 지울 수 없으면 IMPOSSIBLE이 답이에요.",
      ],
      task: "한 단계씩 넘기면서, 한 쌍을 지울 때마다 다른 쌍의 길이 열리는 것을 보세요.",
    }),
  },
  try: {
    title: "직접 해 봐요",
    page: ({ input }) => ({
      text: [
        t`${tilesOf(input).length / 2}쌍을 알파벳순으로 가장 앞선 순서로 지워 보세요. 막힌 쌍을 고르면 무엇에 막혔는지 보여 줄게요.`,
        "한 쌍을 지운 다음에 어느 글자부터 보게 되는지도 생각해 보세요.",
      ],
      task: "판 위의 타일을 누르세요. 힌트와 되돌리기는 판 아래에 있어요.",
    }),
  },
  plain: {
    title: "기본 풀이",
    page: ({ of }) => ({
      text: [
        "라운드마다 왼쪽 위부터 타일을 훑어요. 타일마다 한 번까지 꺾이는 길을 뻗어서, 짝을 만나면 후보로 적어요. 라운드가 끝나면 후보 중 가장 앞선 글자를 지워요.",
        t`위로는 뻗지 않아도 돼요. 위에 있는 짝이 먼저 아래로 뻗어 봤을 테니까요. 이 판에서는 길이 ${of("rescan").tally.RayBlocked}번 막힌 끝에 답 ${of("rescan").answer ?? ""}을(를) 얻어요.`,
      ],
      task: "재생을 누르고 길을 따라가 보세요.",
    }),
  },
  right: {
    title: "왜 맞을까요",
    page: ({ at, of }) => ({
      text: [
        "가장 앞선 글자부터 지웠다가 나중에 손해 볼 일은 없을까요? 없어요. 지우면 빈칸만 늘어나니 열려 있던 길은 계속 열려 있어요. 지울 수 있던 판은 여전히 지울 수 있죠.",
        t`그래서 가장 앞선 후보는 언제나 안전하고, 그렇게 고르면 전체 순서도 알파벳순으로 가장 앞서요. 방금 ${at.state.order}을(를) 지우자 더 앞선 글자의 길이 열렸어요. 그래서 답이 ${of("rescan").answer ?? ""}이에요(예요).`,
      ],
      task: "계속 넘기면서 맨 앞 글자부터 다시 찾는 것을 확인해 보세요.",
    }),
  },
  waste: {
    title: "어디서 낭비할까요",
    page: ({ input, at, of }) => ({
      text: [
        t`첫 라운드에서 ${at.work}칸을 살펴보고 지울 수 있는 쌍을 ${at.tally.PairFound}개 찾았어요. 그런데 둘째 라운드는 그걸 다 잊고 시작해요.`,
        t`판에는 ${tilesOf(input).length / 2}쌍뿐인데 끝날 때까지 쌍을 ${of("rescan").tally.PairFound}번이나 찾고, ${of("rescan").work}칸을 살펴봐요.`,
      ],
      task: "재생을 누르고 같은 길을 또 뻗는 모습을 보세요.",
    }),
  },
  bounded: {
    title: "첫 번째 개선: 상한",
    page: ({ of }) => ({
      text: [
        "한번 열린 길은 계속 열려 있어요. 후보를 하나 알면 그보다 뒤 글자는 이번 차례가 아니니 길을 뻗을 필요도 없죠.",
        t`이렇게 타일을 ${of("bounded").tally.Skipped}번 건너뛰면 살펴보는 칸이 ${of("rescan").work}개에서 ${of("bounded").work}개로 줄어요.`,
      ],
      task: "재생을 눌러 보세요. 양쪽이 같은 속도로 칸을 보니까, 덜 보는 쪽이 먼저 끝나요.",
    }),
  },
  heap: {
    title: "두 번째 개선: 힙",
    page: ({ of }) => ({
      text: [
        "상한을 둬도 이미 찾은 후보를 라운드마다 또 탐색해요. 찾은 쌍은 최소 힙에 넣고 얼려 두세요. 다시 탐색하지 않아도 되고, 힙의 맨 위가 곧 상한이에요.",
        t`쌍을 찾는 횟수는 ${of("bounded").tally.PairFound}번에서 ${of("heap").tally.PairFound}번으로, 살펴보는 칸은 ${of("bounded").work}개에서 ${of("heap").work}개로 줄어요.`,
      ],
      task: "재생을 누르고 힙 쪽에서 얼어붙는 쌍을 보세요.",
    }),
  },
  indexed: {
    title: "세 번째 개선: 위치 기억",
    page: ({ of }) => ({
      text: [
        "짝의 위치는 변하지 않는데 매번 찾아다녔네요. 위치를 한 번만 적어 두면 확인할 길은 ㄱ자 두 개뿐이에요. 둘 다 막혔으면 막은 타일이 사라질 때까지 기다리면 돼요.",
        t`살펴보는 칸이 ${of("heap").work}개에서 ${of("indexed").work}개로 줄어요.`,
      ],
      task: "재생을 누르거나, 한 단계씩 넘기며 누가 누구를 기다리는지 보세요.",
    }),
  },
  limits: {
    title: "최대 크기에서는",
    page: ({ input, of }) => ({
      text: [
        t`m×n 판에 k쌍이 있으면, 매번 훑기는 k라운드 동안 타일 2k개가 저마다 판 전체를 볼 수도 있어서 O(k²·m·n)이에요. 이 ${gridOf(input).rows}×${gridOf(input).cols} 판에서는 ${of("rescan").work}칸을 봐요.`,
        t`위치를 기억하면 O(m·n + k²·(m + n))이고 ${of("indexed").work}칸이면 돼요. 약 ${times(of("rescan"), of("indexed"))}배 차이예요.`,
      ],
      task: "재생을 눌러 최대 크기에서 겨뤄 보세요.",
    }),
  },
  stuck: {
    title: "확인 문제: 막혔을 때",
    page: ({ at }) => ({
      text: [t`${at.state.order}을(를) 지우고 나니 ${at.state.stuck.length}쌍이 남은 채 막혔어요.`],
      question: {
        ask: "되돌아가서 다른 순서로 해 봐야 할까요?",
        options: [
          [
            "아니요, 어떤 순서로도 풀리지 않아요",
            "지우면 길이 열리기만 하고, 지울 수 있는 쌍은 이미 다 지웠으니까요.",
          ],
          [
            "네, 먼저 지운 쌍이 잘못됐을 수 있어요",
            "한 쌍을 지워서 다른 쌍이 막히는 일이 있을까요?",
          ],
          ["벽이 있을 때만요", "벽은 순서와 상관없이 늘 그 자리에 있어요."],
        ],
      },
    }),
  },
  restart: {
    title: "확인 문제: 흔한 실수",
    page: ({ of }) => ({
      text: [
        t`이 풀이는 입출력 예를 모두 통과해요. 그런데 이 판에서는 ${of("rescan").answer ?? ""} 대신 ${of("no-restart").answer ?? ""}을(를) 답으로 내요.`,
      ],
      question: {
        ask: "무엇이 잘못됐을까요?",
        options: [
          [
            "지운 뒤에 다음 글자로 그냥 넘어가요",
            "한 쌍을 지우면 더 앞선 글자의 길이 열릴 수 있어서 A부터 다시 찾아야 해요.",
          ],
          ["두 번 꺾는 길을 허용해요", "여기서 쓴 길은 모두 곧은 길이에요."],
          ["위쪽으로 길을 뻗지 않아요", "맞는 풀이도 위로는 뻗지 않아요."],
        ],
      },
    }),
  },
};
