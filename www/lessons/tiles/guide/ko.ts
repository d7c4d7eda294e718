import { point, times } from "../../../kit/guide.js";
import { listed, korean as t } from "../../../words/grammar.js";
import { gridOf, tilesOf } from "../board.js";
import type { en } from "./en.js";

export const ko: typeof en = {
  problem: {
    title: "어떤 문제일까요",
    text: ({ input, step, of }) => [
      t`이 판에는 타일 ${tilesOf(input).length / 2}쌍과 벽이 있어요. 같은 타일끼리 빈칸을 따라 한 번 이하로 꺾어서 이을 수 있으면 지워요. ${point(step(0, "PairFound").letter)}은(는) 서로 붙어 있으니 바로 지울 수 있죠.`,
      t`한 쌍을 지우면 다른 쌍의 길이 열리기도 해요. 판을 다 지우는 순서 중 알파벳순으로 가장 앞선 것이 답이고, 여기서는 ${of("rescan").answer ?? ""}이에요(예요). 다 지울 수 없으면 IMPOSSIBLE이 답이에요.`,
    ],
  },
  try: {
    title: "직접 해 봐요",
    text: ({ input }) => [
      t`${tilesOf(input).length / 2}쌍을 알파벳순으로 가장 앞선 순서로 지워 보세요. 막힌 쌍을 고르면 무엇에 막혔는지 보여 줄게요. 한 쌍을 지운 다음에는 어느 글자부터 봐야 할까요?`,
    ],
    task: "판 위의 타일을 누르세요. 힌트와 되돌리기는 판 아래에 있어요.",
  },
  plain: {
    title: "기본 풀이",
    text: ({ step }) => [
      t`라운드마다 왼쪽 위의 ${point(step(0, "RayBlocked").letter)}부터 타일을 훑어요. 타일마다 곧게 가거나 한 번 꺾어 가면서 짝을 찾아요. 벽이나 다른 타일, 판 끝을 만나면 멈춰요.`,
      t`${point(step(1, "PairFound").letter)}처럼 짝을 만나면 후보로 적어요. 위쪽은 찾아보지 않아도 돼요. 짝이 위에 있다면 그쪽에서 먼저 내려와 봤을 테니까요.`,
      t`라운드가 끝나면 후보 중 가장 앞선 ${step(2, "Removed").letter}을(를) 지우고 다시 훑어요.`,
    ],
  },
  right: {
    title: "그리디가 왜 맞을까요",
    text: ({ step, of }) => [
      t`가장 앞선 글자부터 지웠다가 나중에 손해 볼 일은 없을까요? 없어요. ${step(0, "Removed").letter}을(를) 지우면 빈칸만 늘어나니 ${point("C")}의 길처럼 열려 있던 길은 계속 열려 있어요.`,
      t`그래서 그리디하게 골라도 안전하고, 전체 순서도 가장 앞서게 돼요. 이번에는 더 앞선 ${step(1, "Removed").letter}의 길이 열려서 ${point("C")}보다 먼저 지웠어요. 답은 ${of("rescan").answer ?? ""}이에요(예요).`,
    ],
  },
  waste: {
    title: "어디가 비효율적일까요",
    text: ({ input, at, step, of }) => {
      const { among, letter } = step(0, "Removed");
      const others = among.replace(letter, "");
      return [
        t`첫 라운드에서 ${at().work}칸을 살펴보고 지울 수 있는 쌍을 ${among.length}개 찾았어요. 그런데 ${letter}만 지우고 ${point(listed(others), ...others)}은(는) 잊어버려요.`,
        t`둘째 라운드에서 같은 길을 처음부터 다시 찾아요. 판에는 ${tilesOf(input).length / 2}쌍뿐인데 끝날 때까지 짝을 ${of("rescan").tally.PairFound}번이나 찾아내요.`,
      ];
    },
  },
  skip: {
    title: "첫 번째 아이디어: 상한",
    text: ({ step }) => [
      t`${point(step(0, "PairFound").letter)}을(를) 지울 수 있으니 그보다 뒤 글자는 이번 차례가 아니에요. 흐리게 표시한 타일은 볼 필요가 없죠. 탐색에 상한이 생긴 거예요.`,
      t`${point(step(1, "Skipped").letter)}은(는) 길을 찾지 않고 건너뛰어요. 지울 수 있다고 해도 어차피 ${point(step(1, "Skipped").bound)}이(가) 먼저니까요.`,
    ],
  },
  queue: {
    title: "두 번째 아이디어: 우선순위 큐",
    text: ({ step }) => [
      t`한번 열린 길은 계속 열려 있으니, 찾은 쌍은 우선순위 큐에 넣고 다시 탐색하지 않아요. 이 큐는 트리를 배열에 담은 최소 힙으로 구현해요. 부모가 늘 자식보다 앞서니까 가장 앞선 ${point(step(0, "PairFound").letter)}이(가) 맨 위에 있어요.`,
      t`push는 ${point(step(1, "PairFound").letter)}을(를) 배열 맨 끝에 넣고, 부모보다 앞서면 계속 자리를 바꾸며 올려 보내요. 이번에는 맨 위까지 올라갔네요.`,
      t`pop은 맨 위의 ${point(step(2, "Removed").letter)}을(를) 꺼내요. 맨 끝 값을 빈자리에 놓고 더 앞선 자식과 바꾸며 내려보내요. push도 pop도 트리 높이만큼만 바꾸면 되니 O(log n)이에요.`,
    ],
  },
  waits: {
    title: "세 번째 아이디어: 위치 기억",
    text: ({ step }) => {
      const [{ letter, on }, woken] = [step(0, "Waiting"), step(2, "Woken")];
      return [
        t`타일은 움직이지 않으니 위치를 한 번만 적어 둬요. 그러면 확인할 길은 ㄱ자 두 개뿐이에요. ${point(letter)}의 길은 ${[...on].map((tile) => point(tile)).join(", ")}에 막혀 있어요.`,
        t`막힌 쌍은 화살표가 가리키는 타일이 지워지기를 기다려요. 그중 하나라도 사라지기 전에는 달라질 게 없죠. 방금 ${step(1, "Removed").letter}이(가) 사라졌어요.`,
        t`${woken.by}을(를) 기다리던 쌍은 ${point(woken.letter)}뿐이니 이 쌍만 다시 확인해요.`,
      ];
    },
  },
  bounded: {
    title: "겨루기: 상한",
    text: ({ of }) => [
      "양쪽이 같은 속도로 칸을 보니까 덜 보는 쪽이 먼저 끝나요. 상한을 두면 얼마나 줄어들까요?",
      t`살펴보는 칸이 ${of("rescan").work}개에서 ${of("bounded").work}개로 줄고, 지우는 순서는 그대로예요.`,
    ],
  },
  heap: {
    title: "겨루기: 우선순위 큐",
    text: ({ of }) => [
      "상한만 두면 가장 앞선 후보는 이미 찾았어도 또 탐색해요. 우선순위 큐에 넣은 쌍은 다시 탐색하지 않고, 맨 위 글자가 곧 상한이 돼요.",
      t`짝을 찾아내는 횟수는 ${of("bounded").tally.PairFound}번에서 ${of("heap").tally.PairFound}번으로, 살펴보는 칸은 ${of("bounded").work}개에서 ${of("heap").work}개로 줄어요.`,
    ],
  },
  indexed: {
    title: "겨루기: 위치 기억",
    text: ({ of }) => [
      "타일은 늘 제자리에 있는데, 힙 풀이는 여전히 짝을 찾아다녀요. 위치를 기억하면 쌍마다 길 두 개만 확인하고 기다리면 돼요.",
      t`살펴보는 칸이 ${of("heap").work}개에서 ${of("indexed").work}개로 줄어요.`,
    ],
  },
  limits: {
    title: "최대 크기에서는",
    text: ({ input, of }) => [
      t`m×n 판에 k쌍이 있으면, 매번 훑기는 k라운드 동안 최대 2k개의 타일에서 판 전체를 살펴볼 수도 있어서 O(k²·m·n)이에요. 이 판은 ${gridOf(input).rows}×${gridOf(input).cols} 크기예요.`,
      t`위치를 기억하면 O(m·n + k²·(m + n))이에요. 여기서는 살펴보는 칸이 약 ${times(of("rescan"), of("indexed"))}배 차이 나요.`,
    ],
  },
  stuck: {
    title: "확인 문제: 막혔을 때",
    text: ({ at }) => [
      t`${at().state.order}을(를) 지우고 나니 ${at().state.stuck.length}쌍이 남은 채 막혔어요.`,
    ],
    question: {
      ask: "되돌아가서 다른 순서로 해 봐야 할까요?",
      options: [
        [
          "아니요, 어떤 순서로도 풀리지 않아요",
          "지우면 길이 열리기만 하고, 지울 수 있는 쌍은 이미 다 지웠으니까요.",
        ],
        ["네, 먼저 지운 쌍이 잘못됐을 수 있어요", "한 쌍을 지워서 다른 쌍이 막히는 일이 있을까요?"],
        ["벽이 있을 때만요", "벽은 순서와 상관없이 늘 그 자리에 있어요."],
      ],
    },
  },
  restart: {
    title: "확인 문제: 흔한 실수",
    text: ({ of }) => [
      t`이 풀이는 입출력 예를 모두 통과해요. 그런데 이 판에서는 ${of("rescan").answer ?? ""} 대신 ${of("no-restart").answer ?? ""}을(를) 답으로 내요.`,
    ],
    question: {
      ask: "무엇이 잘못됐을까요?",
      options: [
        [
          "지운 뒤에 다음 글자로 그냥 넘어가요",
          "한 쌍을 지우면 더 앞선 글자의 길이 열릴 수 있어서 A부터 다시 찾아야 해요.",
        ],
        ["두 번 꺾는 길을 허용해요", "여기서 지나간 길은 모두 직선이에요."],
        ["위쪽 방향을 탐색하지 않아요", "맞는 풀이도 위쪽은 탐색하지 않아요."],
      ],
    },
  },
};
