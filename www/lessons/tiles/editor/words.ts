import { catalogue } from "../../../words/catalogue.js";
import { korean as t } from "../../../words/grammar.js";

export const editorWords = catalogue(
  {
    tools: { pair: "Pair", wall: "Wall", move: "Move", erase: "Erase" },
    help: {
      pair: "Pick two empty cells for a new pair. Drag a tile or a wall to move it. Keys: a letter, *, Delete.",
      wall: "Pick a cell to build a wall or to take one away.",
      move: "Pick a tile or a wall, then an empty cell. Dragging works too.",
      erase: "Pick a wall, or a tile to erase its pair.",
    },
    twin: (letter: string) => `Now pick an empty cell for the twin of ${letter}.`,
    where: "Now pick an empty cell to move it to.",
    taken: "That cell is taken: pick an empty one.",
    full: "All 26 letters are in use.",
    used: (letter: string) => `${letter} is on the board already.`,
    cells: { ".": "empty", "*": "wall" } as Record<string, string>,
    clear: "Clear",
  },
  {
    tools: { pair: "쌍", wall: "벽", move: "옮기기", erase: "지우개" },
    help: {
      pair: "빈칸 두 곳을 누르면 새 쌍이 놓여요. 타일과 벽은 끌어서 옮겨요. 키: 알파벳, *, Delete.",
      wall: "칸을 누르면 벽을 세우거나 없애요.",
      move: "타일이나 벽을 누른 다음 빈칸을 누르세요. 끌어도 돼요.",
      erase: "벽을 누르면 벽을, 타일을 누르면 그 쌍을 지워요.",
    },
    twin: (letter) => t`이제 ${letter}의 짝을 놓을 빈칸을 누르세요.`,
    where: "이제 옮길 빈칸을 누르세요.",
    taken: "그 칸은 차 있어요. 빈칸을 골라 주세요.",
    full: "알파벳 26자를 모두 썼어요.",
    used: (letter) => t`${letter}은(는) 이미 판에 있어요.`,
    cells: { ".": "빈칸", "*": "벽" },
    clear: "모두 지우기",
  },
);
