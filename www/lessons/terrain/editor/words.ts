import { catalogue } from "../../../words/catalogue.js";
import { english, korean } from "../../../words/grammar.js";

export const editorWords = catalogue(
  {
    tools: { raise: "Raise", lower: "Lower", select: "Select" },
    help: "Pick a cell to change it, or type its number. Regions and ladders follow at once. Keys: digits, U up, D down, − for the sign.",
    result: (cost: number, ladders: number, regions: number) =>
      english`Least cost: ${cost} · ${ladders} ladder(s) · ${regions} region(s)`,
    by: "by",
    level: (cell: string) => `Cell at ${cell}`,
    slider: "height: the largest free step",
  },
  {
    tools: { raise: "높이기", lower: "낮추기", select: "고르기" },
    help: "칸을 눌러 바꾸거나 숫자를 입력하세요. 영역과 사다리가 바로 따라 바뀌어요. 키: 숫자, U 높이기, D 낮추기, − 부호.",
    result: (cost, ladders, regions) =>
      korean`최소 비용: ${cost} · 사다리 ${ladders}개 · 영역 ${regions}개`,
    by: "한 번에",
    level: (cell) => `${cell}의 높이`,
    slider: "height: 그냥 갈 수 있는 높이 차",
  },
);
