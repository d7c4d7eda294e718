// Every number and letter in the paragraphs of the tiles guide, counted with no use of the engine.
import * as reference from "../../shared/reference.mjs";

const [RIGHT, DOWN, LEFT] = [
  [0, 1],
  [1, 0],
  [0, -1],
];
const FANS = [
  [RIGHT, DOWN],
  [DOWN, RIGHT],
  [DOWN, LEFT],
  [LEFT, DOWN],
];

const tilesOf = ({ board }) =>
  board.flatMap((cells, row) =>
    [...cells].flatMap((letter, col) => (/[A-Z]/.test(letter) ? [{ letter, row, col }] : [])),
  );
const pairs = (input) => tilesOf(input).length / 2;

/** A board that counts the looks at its cells. */
function watched({ board }) {
  const run = { looks: 0, order: "", size: board.length * board[0].length };
  run.look = (row, col) => {
    const cell = board[row]?.[col];
    if (cell) run.looks++;
    return run.order.includes(cell) ? "." : cell;
  };
  return run;
}

function scan(input, strategy = "rescan") {
  const run = Object.assign(watched(input), { found: [], skipped: [], rounds: [] });
  function meets(letter, row, col, [down, right], turn) {
    const [r, c] = [row + down, col + right];
    const cell = run.look(r, c);
    if (cell !== ".") return cell === letter;
    return (turn && meets(letter, r, c, turn)) || meets(letter, r, c, [down, right], turn);
  }
  const remembers = strategy === "bounded" || strategy === "heap";
  let free = [];
  while (run.order.length < pairs(input)) {
    if (!remembers) free = [];
    run.looks += run.size;
    for (const { letter, row, col } of tilesOf(input)) {
      if (run.order.includes(letter) || (strategy === "heap" && free.includes(letter))) continue;
      if (remembers && letter > free[0]) run.skipped.push(letter);
      else if (FANS.some((fan) => meets(letter, row, col, ...fan))) {
        run.found.push(letter);
        free = [...new Set([...free, letter])].sort();
      }
    }
    run.rounds.push({ looks: run.looks, free });
    const onwards = strategy === "no-restart" && free.find((letter) => letter > run.order.at(-1));
    const next = onwards || free[0];
    if (!next) break;
    run.order += next;
    free = free.filter((letter) => letter !== next);
  }
  return run;
}

function indexed(input) {
  const run = Object.assign(watched(input), { waits: [] });
  const tiles = tilesOf(input);
  /** The first thing on each path, up to a path that is open. */
  function test(letter) {
    const [from, to] = tiles.filter((tile) => tile.letter === letter);
    const isStraight = from.row === to.row || from.col === to.col;
    const met = [];
    for (const isAcrossFirst of isStraight ? [true] : [true, false]) {
      let [{ row, col }, cell] = [from, "."];
      while (cell === ".") {
        if (isAcrossFirst ? col !== to.col : row === to.row) col += Math.sign(to.col - col);
        else row++;
        cell = run.look(row, col);
      }
      if (cell === letter) return [letter];
      met.push(cell);
    }
    run.waits.push({ letter, on: met.sort(), round: run.order.length });
    return met;
  }
  run.looks = run.size;
  const letters = [...new Set(tiles.map(({ letter }) => letter))].sort();
  const met = new Map(letters.map((letter) => [letter, test(letter)]));
  for (const gone of reference.tiles(input)) {
    run.order += gone;
    met.delete(gone);
    for (const [letter, on] of met) if (on.includes(gone)) met.set(letter, test(letter));
  }
  return run;
}

const looks = (input, strategy) => scan(input, strategy).looks;

/** By chapter, in the order of the English. Korean says an inner list backwards. */
export default {
  problem: (input) => [pairs(input), scan(input).found[0], reference.tiles(input)],
  try: (input) => [pairs(input)],
  plain: (input) => [tilesOf(input)[0].letter, scan(input).found[1], reference.tiles(input)[0]],
  right(input) {
    const [{ order, rounds }, answer] = [scan(input), reference.tiles(input)];
    const passedOver = rounds[0].free[1];
    return [order[0], passedOver, order[1], passedOver, answer];
  },
  waste(input) {
    const { rounds, found } = scan(input);
    const [{ looks, free }] = rounds;
    return [looks, free.length, ...free, [found.length, pairs(input)]];
  },
  skip(input) {
    const { found, skipped } = scan(input, "bounded");
    return [found[2], skipped[0], found[2]];
  },
  queue(input) {
    const { found, order } = scan(input, "heap");
    return [found.slice(0, 6).sort()[0], found[6], order[0]];
  },
  waits(input) {
    const { waits, order } = indexed(input);
    const woken = waits.filter(({ round, on }) => round === 0 && on.includes(order[0]));
    const names = woken.map(({ letter }) => letter);
    return [waits[1].letter, ...waits[1].on, order[0], [...names, order[0]]];
  },
  bounded: (input) => [looks(input), looks(input, "bounded")],
  heap(input) {
    const [heap, bounded] = [scan(input, "heap"), scan(input, "bounded")];
    return [[heap.found.length, bounded.found.length], bounded.looks, heap.looks];
  },
  indexed: (input) => [looks(input, "heap"), indexed(input).looks],
  limits: (input) => [
    input.board.length,
    input.board[0].length,
    Number((looks(input) / indexed(input).looks).toPrecision(2)),
  ],
  stuck(input) {
    const { order } = scan(input);
    return [order, pairs(input) - order.length];
  },
  restart: (input) => [[scan(input, "no-restart").order, reference.tiles(input)]],
};
