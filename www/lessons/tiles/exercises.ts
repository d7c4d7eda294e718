import type { Exercises } from "../../kit/exercises.js";
import { catalogue } from "../../words/catalogue.js";
import { gridOf, waysOf } from "./board.js";
import { words } from "./words.js";

const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };
const CELLS_IN_A_COLUMN = 9;

const paperWords = catalogue(
  {
    task: "Paths cross only empty cells, and walls stay. Write the order of removal, or IMPOSSIBLE.",
    ask: "Paths cross only empty cells, and walls stay. Which pair goes next?",
    none: "None: the board is stuck",
    how: "Each is the smallest letter that is free at its turn. The arrows give its path.",
  },
  {
    task: "빈칸으로만 지나갈 수 있고, 벽은 지울 수 없어요. 지우는 순서를 쓰세요. 다 지울 수 없으면 IMPOSSIBLE이라고 쓰세요.",
    ask: "빈칸으로만 지나갈 수 있고, 벽은 지울 수 없어요. 다음에는 어느 쌍을 지울까요?",
    none: "지울 수 있는 쌍이 없어요",
    how: "매번 지울 수 있는 글자 중 가장 앞선 것을 지워요. 화살표는 두 타일을 잇는 길이에요.",
  },
);

const exercises: Exercises<"tiles"> = {
  firstEdition: [
    ["solvable", 4],
    ["solvable", 5],
    ["impossible", 5],
    ["solvable", 6],
  ],
  // Each size is impossible one time in three, so that it tells nothing.
  makers: [4, 5, 6].flatMap((size) =>
    (["solvable", "solvable", "impossible"] as const).map((kind): [typeof kind, number] => [
      kind,
      size,
    ]),
  ),
  columns: (input) =>
    Math.ceil(Math.max(gridOf(input).rows, gridOf(input).cols) / CELLS_IN_A_COLUMN),
  task: () => paperWords().task,
  working: ({ step }) =>
    step?.kind === "Removed"
      ? `${step.letter} ${waysOf(step.path)
          .map((way) => ARROWS[way])
          .join("")}`
      : "",
  closing: ({ input, state }) => [
    ...(state.order ? [paperWords().how] : []),
    ...state.stuck.map((pair) => words().blocked(input, pair)),
  ],
  ask: ({ input }, { letters }) => ({
    text: paperWords().ask,
    options: [
      ...[...letters].map((label) => ({ label, guess: label.charCodeAt(0) })),
      { label: paperWords().none },
    ],
    gist: input.board.join().replace(/[A-Z]/g, (tile) => (letters.includes(tile) ? tile : ".")),
  }),
  against: ({ input }, { blocked, next }) =>
    blocked && (!next || blocked.letter < next.letter)
      ? words().blocked(input, blocked)
      : undefined,
  spacing: 2,
};

export default exercises;
