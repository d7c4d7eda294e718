import { catalogue } from "../../../words/catalogue.js";
import { korean as t } from "../../../words/grammar.js";

export const editorWords = catalogue(
  {
    tools: { pair: "Pair", wall: "Wall", move: "Move", erase: "Erase" },
    help: {
      pair: "Pick two empty cells for a new pair. Drag a tile or a wall to move it. Keys: a letter, *, Delete.",
      wall: "Pick a cell to build a wall or to take one away. Drag to do many at once.",
      move: "Pick a tile or a wall, then an empty cell. Dragging works too.",
      erase: "Pick a wall, or a tile to erase its pair. Drag to erase many at once.",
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
    tools: { pair: "타일 쌍", wall: "벽", move: "옮기기", erase: "지우개" },
    help: {
      pair: "빈칸 두 곳을 누르면 새 타일 한 쌍이 놓여요. 타일과 벽은 끌어서 옮길 수 있어요. 단축키: 알파벳, *, Delete",
      wall: "빈칸을 누르면 벽이 생기고, 벽을 누르면 없어져요. 끌면 여러 칸을 한꺼번에 바꿀 수 있어요.",
      move: "옮길 타일이나 벽을 누른 다음 빈칸을 누르세요. 끌어서 옮겨도 돼요.",
      erase:
        "지울 벽이나 타일을 누르세요. 타일은 짝도 함께 지워져요. 끌면 한꺼번에 지울 수 있어요.",
    },
    twin: (letter) => t`이제 ${letter}의 짝을 놓을 빈칸을 누르세요.`,
    where: "어디로 옮길까요? 빈칸을 누르세요.",
    taken: "거기는 빈칸이 아니에요. 다른 칸을 골라 주세요.",
    full: "알파벳 26자를 모두 썼어요.",
    used: (letter) => t`${letter}은(는) 이미 판에 있어요.`,
    cells: { ".": "빈칸", "*": "벽" },
    clear: "모두 지우기",
  },
);
