// The engine words its errors and warnings in English; these are the same in Korean.

import type { Fault, Warning } from "../lib/index.js";
import type { Sentences } from "./catalogue.js";
import { korean as t } from "./grammar.js";

export const faults: Sentences<Fault, "code"> = {
  empty: () => "입력이 비어 있어요.",
  "empty-grid": () => "격자가 비어 있어요. 적어도 한 칸은 있어야 해요.",
  "grid-too-large": (f) =>
    t`격자가 ${f.rows}×${f.cols}이에요(예요). ${f.limit}×${f.limit}까지만 돼요.`,
  "uneven-row": (f) =>
    t`${f.row}행의 길이가 ${f.found}이에요(예요). 다른 행처럼 ${f.expected}이어야(여야) 해요.`,
  "bad-parameter": (f) => t`${f.name} 값이 없거나 형식이 달라요. 이렇게 써 주세요: ${f.example}`,
  "text-too-long": (f) => t`입력이 너무 길어요. ${f.limit}바이트까지만 돼요.`,
  "too-many-values": (f) => t`값이 너무 많아요. ${f.limit}개까지만 돼요.`,
  "too-many-cases": (f) => t`케이스가 ${f.limit}개를 넘어요.`,
  "too-deep": (f) => t`괄호가 ${f.limit}겹보다 깊어요.`,
  unmatched: (f) => t`${f.found} 기호의 짝이 없어요. 입력이 중간에 잘린 것 같아요.`,
  "no-data": (f) => t`이 문제의 입력을 찾지 못했어요. 이렇게 써 주세요: ${f.example}`,
  "several-cases": (f) => t`케이스가 ${f.count}개 들어 있어요. 하나씩 넣어 주세요.`,
  "empty-cell": (f) =>
    t`${f.row}행 ${f.column}열이 비어 있어요. 값을 채워 주세요. 타일이 없는 칸은 .으로 적어요.`,
  "mixed-separators": (f) =>
    t`${f.row}행의 ‘${f.found}’에 구분 기호가 섞여 있어요. 한 가지만 쓰고, 수 안에는 넣지 마세요.`,
  "ambiguous-number": (f) =>
    t`‘${f.found}’이(가) 수 하나인지 둘인지 알 수 없어요. 쉼표를 지우거나 쉼표 뒤를 띄어 주세요.`,
  "maybe-size-line": (f) =>
    t`‘${f.found}’이(가) 크기인지 첫 행인지 알 수 없어요. 지우거나 행을 대괄호로 묶어 주세요.`,
  computed: (f) => t`‘${f.found}’ 부분은 계산식이에요. 목록 전체를 출력해서 붙여 넣어 주세요.`,
  "bad-link": () => "링크가 잘렸거나 손상됐어요.",
  "bad-cell": (f) =>
    t`${f.row}행 ${f.column}열에 ‘${f.found}’ 문자가 있어요. A–Z, ‘.’, ‘*’만 쓸 수 있어요.`,
  "lone-tile": (f) =>
    t`${f.row}행 ${f.column}열의 타일 ${f.letter}은(는) 짝이 없어요. 글자마다 딱 두 번 나와야 해요.`,
  "third-tile": (f) =>
    t`${f.row}행 ${f.column}열에 세 번째 ${f.letter}이(가) 있어요. 글자마다 딱 두 번 나와야 해요.`,
  "bad-land": (f) =>
    t`${f.row}행 ${f.column}열의 ‘${f.found}’은(는) ±1,000,000 범위의 정수가 아니에요.`,
  "no-height": () => "height가 없어요. height = 3 같은 줄을 넣어 주세요.",
  "bad-height": (f) => t`height는 0 이상의 정수여야 해요. ‘${f.found}’은(는) 쓸 수 없어요.`,
  "bad-cast": (f) =>
    t`사람은 서로 다른 글자 A–Z로 2–16명이어야 해요. ‘${f.found}’은(는) 쓸 수 없어요.`,
  "too-many-conditions": (f) => t`조건이 ${f.count}개예요. ${f.limit}개까지만 돼요.`,
  "bad-condition": (f) => t`${f.number}번 조건 ‘${f.found}’을(를) N~F=0 꼴로 써 주세요.`,
  "bad-operator": (f) =>
    t`${f.number}번 조건에 ‘${f.found}’ 기호가 있어요. =, <, >만 쓸 수 있어요.`,
  "bad-gap": (f) =>
    t`${f.number}번 조건의 간격이 ‘${f.found}’이에요(예요). 0부터 99까지의 정수여야 해요.`,
  stranger: (f) => t`${f.number}번 조건의 ${f.person}은(는) ${f.cast} 중에 없어요.`,
  "same-person": (f) =>
    t`${f.number}번 조건에 ${f.person}이(가) 두 번 나와요. 서로 다른 두 사람이어야 해요.`,
  "unknown-lesson": (f) => t`‘${f.found}’이라는(라는) 문제는 없어요.`,
  "unknown-name": (f) => t`‘${f.found}’은(는) 없어요. 다음 중에서 골라 주세요: ${f.known}`,
  "bad-size": (f) => t`크기는 ${f.least}부터 ${f.most}까지여야 해요.`,
  "no-counterexample": () => "이 풀이가 틀리는 입력을 찾지 못했어요.",
  "run-too-long": (f) => t`이 실행은 따라갈 수 있는 한계인 ${f.limit}단계를 넘어요.`,
};

export const warnings: Sentences<Warning, "code"> = {
  "beyond-judge": () => "실제 채점에는 나오지 않는 입력이에요.",
  "wrong-size": (w) =>
    t`${w.name}이(가) ${w.stated}으로(로) 적혀 있지만 실제로는 ${w.actual}이에요(예요). 실제 크기로 풀게요.`,
  skipped: (w) => t`‘${w.found}’ 부분은 입력으로 읽지 않았어요.`,
  joined: (w) => t`‘${w.found}’ 앞의 빈 줄은 무시하고, 앞뒤를 한 케이스로 읽었어요.`,
  "assumed-height": (w) =>
    t`${w.height}을(를) height로 읽었어요. height = ${String(w.height)}처럼 쓰면 확실해요.`,
  "maybe-row-numbers": () => "첫 열도 칸으로 읽었어요. 행 번호라면 지워 주세요.",
  "maybe-header": (w) => t`첫 행 ‘${w.found}’도 칸으로 읽었어요. 열 번호라면 지워 주세요.`,
};
