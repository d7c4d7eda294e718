// The engine words its errors and warnings in English; these are the same in Korean.

import type { Fault, Warning } from "../lib/index.js";
import type { Sentences } from "./catalogue.js";
import { korean as t } from "./grammar.js";

/** Where else the slip may be, when several tiles are out of count. */
const suspects = (fault: object): string =>
  "others" in fault
    ? `이 칸이나 ${fault.others}에 오타가 있는지 봐 주세요.`
    : "같은 글자는 꼭 두 개씩 있어야 해요.";

export const faults: Sentences<Fault, "code"> = {
  empty: () => "입력이 비어 있어요.",
  "empty-grid": () => "격자가 비어 있어요. 적어도 한 칸은 있어야 해요.",
  "grid-too-large": (f) =>
    t`격자가 너무 커요(${f.rows}×${f.cols}). 최대 크기는 ${f.limit}×${f.limit}이에요(예요).`,
  "uneven-row": (f) =>
    t`행의 길이가 서로 달라요. ${f.row}행은 ${f.expected}칸이어야 하는데 ${f.found}칸이에요.`,
  "bad-parameter": (f) =>
    t`${f.name} 값이 없거나 형식이 맞지 않아요. 이렇게 써 주세요: ${f.example}`,
  "text-too-long": (f) => t`입력이 너무 길어요. ${f.limit}바이트까지만 읽을 수 있어요.`,
  "too-many-values": (f) => t`값이나 줄, 기호가 너무 많아요. ${f.limit}개까지만 읽을 수 있어요.`,
  "too-many-cases": (f) => t`테스트 케이스가 너무 많아요. ${f.limit}개까지만 읽을 수 있어요.`,
  "too-deep": (f) => t`괄호가 너무 많이 겹쳐 있어요. ${f.limit}겹까지만 읽을 수 있어요.`,
  unmatched: (f) => t`${f.found} 기호의 짝이 맞지 않아요. 입력이 중간에 잘리지 않았는지 봐 주세요.`,
  "no-data": (f) => t`이 문제에 맞는 입력을 찾지 못했어요. 이렇게 써 주세요: ${f.example}`,
  "several-cases": (f) => t`테스트 케이스가 ${f.count}개 들어 있어요. 하나씩 넣어 주세요.`,
  "empty-cell": (f) =>
    t`${f.row}행 ${f.column}열이 비어 있어요. 값을 채워 주세요. 타일이 없는 칸은 마침표(.)로 적어요.`,
  "mixed-separators": (f) =>
    t`${f.row}행의 ‘${f.found}’에 구분 기호가 섞여 있어요. 한 가지로 통일하고, 숫자 중간에는 넣지 마세요.`,
  "ambiguous-number": (f) =>
    t`‘${f.found}’이(가) 수 하나인지 둘인지 알 수 없어요. 하나라면 쉼표를 지우고, 둘이라면 쉼표 뒤를 띄어 주세요.`,
  "maybe-size-line": (f) =>
    t`‘${f.found}’이(가) 크기인지 첫 행인지 알 수 없어요. 크기라면 지우고, 첫 행이라면 행마다 대괄호로 묶어 주세요.`,
  computed: (f) =>
    t`‘${f.found}’은(는) 코드를 실행해야 값을 알 수 있어요. 입력 전체를 출력해서 붙여 넣어 주세요.`,
  unread: (f) => t`‘${f.found}’도 입력 같은데 어떻게 읽어야 할지 모르겠어요. 고치거나 지워 주세요.`,
  "is-solution": () =>
    "풀이 코드만 있고 테스트 케이스가 없어요. 입력을 넣어 호출하는 줄을 덧붙이거나, 코드를 검사해 보세요.",
  "bad-link": () => "링크가 잘렸거나 깨졌어요.",
  "bad-cell": (f) =>
    t`${f.row}행 ${f.column}열의 ‘${f.found}’은(는) 쓸 수 없어요. 알파벳과 ‘.’, ‘*’만 써 주세요.`,
  "lone-tile": (f) =>
    t`${f.row}행 ${f.column}열의 타일 ${f.letter}은(는) 짝이 없어요. ${suspects(f)}`,
  "third-tile": (f) =>
    t`${f.letter}이(가) 이미 두 개 있는데 ${f.row}행 ${f.column}열에 또 나와요. ${suspects(f)}`,
  "bad-land": (f) =>
    t`${f.row}행 ${f.column}열의 ‘${f.found}’은(는) 쓸 수 없어요. 높이는 -1,000,000부터 1,000,000까지의 정수로 써 주세요.`,
  "no-height": () => "height 값이 빠졌어요. height = 3처럼 한 줄을 넣어 주세요.",
  "bad-height": (f) => t`‘${f.found}’은(는) height로 쓸 수 없어요. 0 이상의 정수로 써 주세요.`,
  "beyond-graph": (f) =>
    f.ladder
      ? t`두 영역 사이의 가장 싼 사다리 비용이 ${f.found}인 곳이 있어서 그래프로 열 수 없어요. 그래프의 가중치는 ${f.limit}까지예요.`
      : t`영역이 ${f.found}개라서 그래프로 열 수 없어요. 그래프의 정점은 ${f.limit}개까지예요.`,
  "bad-cast": (f) =>
    t`‘${f.found}’은(는) 명단으로 쓸 수 없어요. 한 사람에 알파벳 하나씩, 겹치지 않게 2~16명을 적어 주세요.`,
  "too-many-conditions": (f) => t`조건이 ${f.count}개예요. ${f.limit}개까지만 넣을 수 있어요.`,
  "bad-condition": (f) => t`${f.number}번 조건 ‘${f.found}’을(를) N~F=0 꼴로 고쳐 주세요.`,
  "bad-operator": (f) =>
    t`${f.number}번 조건의 ‘${f.found}’ 기호는 쓸 수 없어요. =, <, > 중에서 하나만 써 주세요.`,
  "bad-gap": (f) =>
    t`${f.number}번 조건의 간격 ‘${f.found}’을(를) 0부터 99까지의 정수로 고쳐 주세요.`,
  stranger: (f) => t`${f.number}번 조건의 ${f.person}은(는) 명단(${f.cast})에 없는 사람이에요.`,
  "same-person": (f) =>
    t`${f.number}번 조건에 ${f.person}이(가) 두 번 나와요. 서로 다른 두 사람을 적어 주세요.`,
  "bad-weight": (f) =>
    t`${f.edge}번 간선의 가중치 ‘${f.found}’을(를) 0부터 1,000,000까지의 정수로 고쳐 주세요.`,
  "too-many-edges": (f) => t`간선이 ${f.count}개예요. ${f.limit}개까지만 넣을 수 있어요.`,
  "too-many-nodes": (f) =>
    t`${f.edge}번 간선에서 정점이 너무 많아져요. 정점은 ${f.limit}개까지만 넣을 수 있어요.`,
  "bad-edge": (f) =>
    t`${f.edge}번 간선 ‘${f.found}’을(를) A B 4처럼 정점 두 개와 가중치로 적어 주세요.`,
  "no-weight": (f) => t`${f.edge}번 간선에 가중치가 빠졌어요. A B 4처럼 적어 주세요.`,
  "directed-edge": (f) =>
    t`${f.edge}번 간선에 화살표가 있어요. 여기서는 방향이 없는 간선만 다루니 A B 4처럼 적어 주세요.`,
  "bad-name": (f) =>
    t`${f.edge}번 간선의 ‘${f.found}’은(는) 정점 이름으로 쓸 수 없어요. 이름은 1~${f.limit}자로 적어 주세요. 큰따옴표와 백틱, 전각 문자나 긴 줄표 같은 특수 문자, 앞뒤의 공백, 맨 앞의 대괄호와 중괄호는 쓸 수 없어요.`,
  "bad-counts": (f) =>
    t`‘${f.found}’이(가) 간선이라면 가중치가 빠졌고, 개수라면 아래의 정점 ${f.nodes}개, 간선 ${f.edges}개와 맞지 않아요. 고치거나 지워 주세요.`,
  "unknown-lesson": (f) => t`‘${f.found}’이라는(라는) 문제는 없어요.`,
  "unknown-name": (f) => t`‘${f.found}’은(는) 없어요. 다음 중에서 골라 주세요: ${f.known}`,
  "bad-size": (f) => t`크기는 ${f.least}부터 ${f.most}까지 고를 수 있어요.`,
  "no-counterexample": () => "이 풀이의 반례를 찾지 못했어요.",
  "run-too-long": (f) => t`실행이 너무 길어요. ${f.limit}단계까지만 따라갈 수 있어요.`,
};

export const warnings: Sentences<Warning, "code"> = {
  "beyond-judge": () => "실제 채점에는 나오지 않는 입력이에요.",
  "wrong-size": (w) =>
    t`${w.name}이(가) ${w.stated}으로(로) 적혀 있지만 세어 보니 ${w.actual}이에요(예요). 실제 크기대로 풀게요.`,
  skipped: (w) => t`‘${w.found}’ 부분은 빼고 읽었어요.`,
  joined: (w) => t`‘${w.found}’ 앞에 빈 줄이 있지만, 이어지는 입력으로 보고 함께 읽었어요.`,
  "assumed-height": (w) =>
    t`${w.height}을(를) height로 읽었어요. height = ${String(w.height)}처럼 쓰면 확실해요.`,
  "maybe-row-numbers": () => "첫 열도 높이로 읽었어요. 행 번호라면 지워 주세요.",
  "maybe-header": (w) => t`첫 행 ‘${w.found}’도 높이로 읽었어요. 열 번호라면 지워 주세요.`,
  "lone-nodes": (w) =>
    t`정점이 ${w.stated}개라고 적혀 있지만 간선에 나오는 정점은 ${w.actual}개예요. 나머지는 어디에도 이어지지 않으니 연결 그래프가 아니에요. 답에 더해지는 값은 없어요.`,
};
