import type { ConceptId } from "../../lib/index.js";
import { catalogue } from "../../words/catalogue.js";
import { english, korean } from "../../words/grammar.js";

const concepts = catalogue<Record<ConceptId, string>>(
  {
    "next-pair": "The next pair",
    queue: "The BFS queue",
    "take-or-skip": "Take or skip",
    "next-ladder": "The next ladder",
    cut: "Edges across a cut",
    root: "A find's root",
    compression: "Path compression",
    heap: "Heap push and pop",
    conditions: "Checking conditions",
    spared: "What pruning spares",
    memo: "Sharing a memo entry",
    pivot: "The next permutation",
  },
  {
    "next-pair": "다음에 지울 쌍",
    queue: "BFS의 큐",
    "take-or-skip": "놓을까 건너뛸까",
    "next-ladder": "다음 사다리",
    cut: "컷을 넘는 간선",
    root: "find가 찾는 루트",
    compression: "경로 압축",
    heap: "힙에 넣고 꺼내기",
    conditions: "조건 검사",
    spared: "가지치기의 효과",
    memo: "같은 메모 쓰기",
    pivot: "다음 순열",
  },
);

export const conceptName = (id: string): string => concepts()[id as ConceptId] ?? id;

const find = (node: string): string => (node.startsWith("(") ? `find${node}` : `find(${node})`);

export const poolWords = catalogue(
  {
    answerWith: (count: number) =>
      count === 0 ? "None of them" : english`Answer with the ${count} ticked`,
    missed: (names: string) => `You left out ${names}.`,
    extra: (names: string) => `You also ticked ${names}.`,
    root: {
      ask: (start: string) => `${find(start)} is next. Which root does it reach?`,
      why: (way: string, root: string) =>
        `It follows the parents, ${way}, and stops at ${root}, which is its own parent.`,
    },
    compression: {
      ask: (start: string, root: string) =>
        `${find(start)} has reached the root ${root}. Which nodes, if any, does path compression give a new parent?`,
      why: (way: string, moved: string, root: string, child: string) =>
        `The find climbed ${way}. Compression points ${moved} straight at ${root}. ${child} did so already, and nothing off that path changes.`,
      nothing: (start: string, root: string) =>
        `${start} already points straight at ${root}, so no parent changes.`,
    },
    cut: {
      edge: (name: string, weight: number) => english`Edge ${name}, for ${weight}`,
      ask: (inside: string) =>
        `The cut separates ${inside} from the rest. Which of the edges drawn cross it?`,
      why: (across: string, taken: string, weight: number) =>
        english`An edge crosses when just one of its ends is inside: ${across}. None is cheaper than ${taken}, at ${weight}, so that one is safe to take.`,
    },
    sift: {
      slot: (slot: number, value: number) => english`Slot ${slot}, which holds ${value}`,
      askPush: (entry: number) =>
        english`${entry} is pushed into the min-heap's last slot, and sifts up. In which slot does it end?`,
      askPop: (popped: number, entry: number) =>
        english`The min-heap pops ${popped}. Its last entry, ${entry}, takes the root and sifts down. In which slot does it end?`,
      moves: {
        up: (entry: number, passed: string, rest: number) =>
          english`${entry} swaps upwards with ${passed}, and ends in slot ${rest}, with nothing larger above it.`,
        down: (entry: number, passed: string, rest: number) =>
          english`${entry} swaps with the smaller child each time, ${passed}, and ends in slot ${rest}, with nothing smaller below it.`,
      },
      stays: {
        up: (entry: number, rest: number) =>
          english`The parent of ${entry} is no larger, so it stays in slot ${rest}.`,
        down: (entry: number, rest: number) =>
          english`No child of ${entry} is smaller, so it stays in slot ${rest}.`,
      },
      tie: (slot: number) => english`Equal values leave a choice, so slot ${slot} is right too.`,
      array: (values: string) => `The array is now [${values}].`,
    },
  },
  {
    answerWith: (count) => (count === 0 ? "하나도 없어요" : korean`고른 ${count}개로 답하기`),
    missed: (names) => korean`${names}을(를) 빠뜨렸어요.`,
    extra: (names) => korean`${names}은(는) 답이 아니에요.`,
    root: {
      ask: (start) => `이제 ${find(start)} 차례예요. 어느 루트에 닿을까요?`,
      why: (way, root) =>
        korean`${way} 순서로 부모를 따라 올라가다가, 자기 자신이 부모인 ${root}에서 멈춰요.`,
    },
    compression: {
      ask: (start, root) =>
        korean`${find(start)} 결과는 루트 ${root}이에요(예요). 경로 압축으로 부모가 바뀌는 노드는 무엇일까요? 없을 수도 있어요.`,
      why: (way, moved, root, child) =>
        korean`${way} 순서로 올라왔어요. 압축하면 ${moved}이(가) 곧장 ${root}을(를) 가리켜요. ${child}은(는) 원래 루트를 가리켰고, 경로 밖의 노드는 그대로예요.`,
      nothing: (start, root) =>
        korean`${start}은(는) 이미 ${root}을(를) 곧장 가리키니 바뀌는 부모가 없어요.`,
    },
    cut: {
      edge: (name, weight) => korean`비용이 ${weight}인 간선 ${name}`,
      ask: (inside) =>
        korean`${inside}과(와) 나머지를 가르는 컷이에요. 그림의 간선 중 이 컷을 넘는 것을 모두 골라 보세요.`,
      why: (across, taken, weight) =>
        korean`한쪽 끝만 안에 있는 간선이 컷을 넘어요: ${across}. 이 중에 ${taken}(비용 ${weight})보다 싼 것은 없으니 이 간선은 골라도 안전해요.`,
    },
    sift: {
      slot: (slot, value) => korean`${value}이(가) 든 ${slot}번 칸`,
      askPush: (entry) =>
        korean`최소 힙의 마지막 칸에 ${entry}을(를) 넣고 위로 올려요. 어느 칸에서 멈출까요?`,
      askPop: (popped, entry) =>
        korean`최소 힙에서 ${popped}을(를) 꺼냈어요. 마지막 값 ${entry}을(를) 루트로 옮긴 다음 아래로 내려요. 어느 칸에서 멈출까요?`,
      moves: {
        up: (entry, passed, rest) =>
          korean`${entry}은(는) 부모 ${passed}과(와) 자리를 바꿔 ${rest}번 칸에서 멈춰요. 그 위에는 더 큰 값이 없어요.`,
        down: (entry, passed, rest) =>
          korean`${entry}은(는) 더 작은 쪽 자식인 ${passed}과(와) 자리를 바꿔 ${rest}번 칸에서 멈춰요. 그 아래에는 더 작은 값이 없어요.`,
      },
      stays: {
        up: (entry, rest) => korean`부모가 ${entry}보다 크지 않으니 ${rest}번 칸에 그대로 있어요.`,
        down: (entry, rest) =>
          korean`${entry}보다 작은 자식이 없으니 ${rest}번 칸에 그대로 있어요.`,
      },
      tie: (slot) => korean`같은 값이 있어서 ${slot}번 칸도 정답이에요.`,
      array: (values) => `이제 배열은 이렇게 돼요: [${values}]`,
    },
  },
);
