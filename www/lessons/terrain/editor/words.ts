import { catalogue } from "../../../words/catalogue.js";
import { english, korean } from "../../../words/grammar.js";

export const editorWords = catalogue(
  {
    tools: { raise: "Raise", lower: "Lower", select: "Select" },
    help: "Pick or drag over cells to change them, or type a number. Regions and ladders follow at once. Keys: digits, U up, D down, − for the sign.",
    result: (cost: number, ladders: number, regions: number) =>
      english`Least cost: ${cost} · ${ladders} ladder(s) · ${regions} region(s)`,
    by: "by",
    level: (cell: string) => `Cell at ${cell}`,
    slider: "height: the largest free step",
  },
  {
    tools: { raise: "높이기", lower: "낮추기", select: "선택" },
    help: "칸을 누르거나 끌어서 높이를 바꾸세요. 숫자를 직접 입력해도 돼요. 영역과 사다리는 바로 다시 계산돼요. 단축키: U 높이기, D 낮추기, − 부호 바꾸기",
    result: (cost, ladders, regions) =>
      korean`최소 비용: ${cost} · 사다리 ${ladders}개 · 영역 ${regions}개`,
    by: "바꾸는 양",
    level: (cell) => `${cell}의 높이`,
    slider: "height: 사다리 없이 갈 수 있는 최대 높이 차",
  },
);
