// The breadth-first search of tiles and its mistake, against a plain search with a real `visited`.
import { expect, test, vi } from "vitest";
import { narrate, raceVerdict } from "../../www/kit/facts.ts";
import { sceneOf } from "../../www/kit/scene.ts";
import watching from "../../www/lessons/tiles/watch.ts";
import { counterexample, generate, parse, parting, solve, trace } from "../../www/lib/api.ts";
import { language } from "../../www/platform/settings.ts";
import * as reference from "../shared/reference.mjs";
import { casesOf } from "./listings/cases.mjs";
import { cell, moments, names } from "./moments.mjs";

vi.mock("../../www/platform/settings.ts", () => ({ language: { value: "en" } }));

const lesson = { id: "tiles", ...watching };
const WAYS = { right: [0, 1, "→"], down: [1, 0, "↓"], left: [0, -1, "←"], up: [-1, 0, "↑"] };
const read = (text) => parse("tiles", text)[0].input;
const CROSSING = read(watching.examples.crossing.text);
const BOARDS = [
  CROSSING,
  ...casesOf("tiles").map(({ input }) => input),
  ...[1, 2, 3].map((seed) => generate("tiles", "solvable", 7, seed)),
];

const moved = ({ row, col }, heading, cells = 1) => ({
  row: row + cells * WAYS[heading][0],
  col: col + cells * WAYS[heading][1],
});
const spelled = ({ at, heading, turns }) =>
  `(${at.row + 1}, ${at.col + 1}, ${WAYS[heading]?.[2] ?? "–"}, ${turns})`;

/** The moves of one search as `[kind, state]`, on a board whose letters `gone` are out. */
function* plainSearch({ board }, gone, letter, keyOf, { queue, visited }) {
  const row = board.findIndex((cells) => cells.includes(letter));
  queue.push({ at: { row, col: board[row].indexOf(letter) }, turns: 0 });
  yield ["Searching"];
  while (queue.length > 0) {
    const from = queue.shift();
    yield ["Dequeued", from];
    for (const heading of Object.keys(WAYS)) {
      const turns = from.turns + Number((from.heading ?? heading) !== heading);
      const to = { at: moved(from.at, heading), heading, turns };
      if (turns > 1 || (from.heading && cell(moved(to.at, from.heading)) === cell(from.at)))
        continue;
      const held = board[to.at.row]?.[to.at.col];
      if (held === letter) return yield ["PairFound"];
      if (!held || !`.${gone}`.includes(held)) yield ["Bumped", to];
      else if (visited.has(keyOf(to))) yield ["Seen", to];
      else {
        visited.set(keyOf(to), to);
        queue.push(to);
        yield ["Queued", to];
      }
    }
  }
  yield ["Exhausted"];
}

/** Whether the pair could go, by the reference: every other tile is made a wall. */
function isFree({ board }, gone, letter) {
  const alone = (tile) => (tile === letter ? tile : gone.includes(tile) ? "." : "*");
  const rows = board.map((cells) => cells.replace(/[A-Z]/g, alone));
  return reference.tiles({ m: rows.length, n: rows[0].length, board: rows }) === letter;
}

test.for([
  ["turns", ({ at, heading }) => `(${at.row + 1}, ${at.col + 1}, ${WAYS[heading][2]})`],
  ["one-visited", ({ at }) => `(${at.row + 1}, ${at.col + 1})`],
])("%s takes the plain search's moves, and shows what that holds", ([strategy, keyOf]) => {
  const met = new Set();
  for (const input of BOARDS) {
    let [gone, search, held] = [""];
    for (const [step, views, run] of moments("tiles", input, strategy)) {
      met.add(step.kind);
      if (step.kind === "Removed") gone += step.letter;
      if (step.kind === "Searching") {
        held = { queue: [], visited: new Map() };
        search = plainSearch(input, gone, step.letter, keyOf, held);
      }
      if (step.level === "phase" || ["Located", "Removed"].includes(step.kind)) continue;
      const [kind, state] = search.next().value;
      expect([step.kind, step.state ?? step.to]).toEqual([kind, state]);

      const states = [...held.visited.values()];
      const marks = views.visited ?? views.marked;
      expect([views.queue.total, marks.total]).toEqual([held.queue.length, states.length]);
      expect(names(views.queue.contents.items)).toEqual(held.queue.slice(0, 8).map(spelled));
      expect(names(marks.contents.items)).toEqual(states.slice(-8).reverse().map(keyOf));
      const drawn = run.peek({ row: 0, col: 0, rows: 9, cols: 99, stride: 1 }).flatMap((trail) =>
        Array.from({ length: trail.length }, (_, nth) => {
          const at = moved(trail.from, trail.heading, nth + 1);
          return spelled({ ...trail, at }) + (trail.isQueued && nth + 1 === trail.length);
        }),
      );
      expect(drawn.sort()).toEqual(
        states.map((it) => spelled(it) + held.queue.includes(it)).sort(),
      );

      if (kind === "Queued" || kind === "Seen") {
        const others = states.filter((it) => it !== state && cell(it.at) === cell(state.at));
        // The sentences say that the earlier walk has used its turn, and heads another way.
        expect(others.map((it) => [it.heading, it.turns])).toEqual(
          step.earlier ? [[step.earlier, 1]] : [],
        );
        expect(step.earlier).not.toBe(state.heading);
      }
      if (kind === "PairFound") expect(isFree(input, gone, step.letter)).toBe(true);
      if (kind === "Exhausted") expect(!!step.missed).toBe(isFree(input, gone, step.letter));
      if (step.missed) met.add("missed");
    }
    if (strategy === "turns")
      expect(trace("tiles", input, { strategy }).explore(1e6).answer).toBe(reference.tiles(input));
  }
  expect([met.has("Seen"), met.has("missed")]).toEqual(Array(2).fill(strategy !== "turns"));
});

function sceneAt(input, strategy, position = 1e6) {
  const run = trace("tiles", input, { strategy });
  run.seek(position);
  const scene = sceneOf(run, input, strategy);
  run.free();
  return scene;
}

test("the mistake parts from turns at the very move that loses its counterexample", () => {
  const input = read(counterexample("tiles", "one-visited"));
  const [right, wrong] = parting("tiles", input, "one-visited");
  const [kept, dropped] = [sceneAt(input, "turns", right), sceneAt(input, "one-visited", wrong)];
  expect(dropped.step).toEqual({ ...kept.step, kind: "Seen" });
  const { at, heading } = kept.step.to;
  const ahead = moved(at, heading);
  expect(input.board[ahead.row][ahead.col]).toBe(kept.step.letter);
  expect(parting("tiles", read("A.A"), "one-visited")).toBeUndefined();
});

test("on the example the mistake misses a free pair, and does not call the board stuck", () => {
  expect(solve("tiles", CROSSING)).toBe("AB");
  const end = sceneAt(CROSSING, "one-visited");
  expect(narrate(lesson, end)).toContain("though a pair is still free");
  expect(lesson.words().items.stuck({ name: "A" }, end)).toContain("A is free");
  expect(narrate(lesson, sceneAt(read("AB\nBA"), "one-visited"))).toContain("none is free");
});

test.for(["en", "ko"])("every sentence is whole in %s", (own) => {
  language.value = own;
  for (const strategy of ["turns", "one-visited"])
    for (const [, , run] of moments("tiles", BOARDS.at(-1), strategy)) {
      const sentence = narrate(lesson, sceneOf(run, BOARDS.at(-1), strategy));
      expect(sentence).not.toMatch(/undefined|\(.{1,2}\)| {2}/);
    }
  language.value = "en";
});

test("a race's verdict counts the searches, whether turns wins or loses", () => {
  const met = new Set();
  for (const input of BOARDS) {
    const steps = Array.from(moments("tiles", input, "turns"), ([{ kind }]) => kind);
    const searches = steps.filter((kind) => kind === "PairFound" || kind === "Exhausted").length;
    const own = sceneAt(input, "turns");
    for (const rival of ["rescan", "bounded", "heap", "indexed"].map((id) => sceneAt(input, id))) {
      if (own.work === rival.work) continue;
      met.add(own.work < rival.work);
      const why = own.work < rival.work ? "first free letter:" : "then searched";
      expect(raceVerdict(lesson, own, rival)).toContain(`${why} ${searches} time`);
    }
  }
  expect(met.size).toBe(2);
  const bare = ["turns", "rescan"].map((id) => sceneAt({ board: [".."] }, id));
  expect(raceVerdict(lesson, ...bare)).toContain("there are none");
});

test("on the largest board, the views and a distant look stay small", () => {
  const board = Array(1000).fill(".".repeat(1000));
  board[0] = `A${board[0].slice(1)}`;
  board[999] = `${board[999].slice(1)}A`;
  const run = trace("tiles", { board }, { strategy: "turns" });
  run.seek(2_000_000);
  expect(run.views().at(-1).total).toBe(run.snapshot().tally.Queued);
  expect(JSON.stringify([run.snapshot(), run.views()]).length).toBeLessThan(3000);
  const look = (area) => run.peek({ row: 0, col: 0, rows: 1000, cols: 1000, stride: 1, ...area });
  expect(look({ stride: 10 })).toHaveLength(200);
  expect(look({ row: 500, col: 500, rows: 4, cols: 6 })).toHaveLength(10);
  run.free();
});
