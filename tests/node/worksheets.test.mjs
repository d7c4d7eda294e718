// What a set holds, over many seeds: no repeat, no pattern, and keys that agree with the reference.
import { describe, expect, test, vi } from "vitest";
import { photo } from "../../www/lessons/photo/index.ts";
import { terrain } from "../../www/lessons/terrain/index.ts";
import { tiles } from "../../www/lessons/tiles/index.ts";
import { generate, lessons, print } from "../../www/lib/api.ts";
import { contentOf } from "../../www/share/sheet/content.ts";
import { planSheet, withRun } from "../../www/share/sheet/plan.ts";
import { readSet } from "../../www/share/sheet/set.ts";
import * as reference from "../shared/reference.mjs";
import "./engine.mjs";

vi.mock("../../www/platform/settings.ts", () => ({ language: { value: "en" } }));

const ORACLES = { ...reference };
/** The others are answered on a line, and their pictures need a canvas. */
const TICKED = ["next-pair", "queue", "take-or-skip", "next-ladder", "conditions", "memo", "pivot"];
const range = (length) => Array.from({ length }, (_, at) => at);
const topicOf = ({ question }) => question?.concept ?? "whole";
const shareOf = (all, isIt) => all.filter(isIt).length / all.length;

async function authorOf(cover) {
  const parts = await Promise.all([cover.watch(), cover.predict()]);
  const lesson = { ...cover, ...parts[0].default };
  const paper = (await lesson.exercises()).default;
  const author = { lesson, paper, questions: parts[1].default };
  const { concepts, strategies } = lessons().find(({ id }) => id === cover.id);
  const topics = ["whole", ...concepts.map(({ id }) => id)];
  const plan = (name, order) =>
    planSheet(lesson, paper, { set: readSet(name), count: 6, topics, ...order });
  return {
    id: cover.id,
    topics,
    strategies,
    plan,
    sets: (length, order) =>
      Promise.all(range(length).map(async (seed) => (await plan(`B${seed}`, order)).entries)),
    read: (entry) =>
      withRun(lesson, entry, (run) => contentOf(author, entry, run, { width: 500, height: 290 })),
  };
}

const AUTHORS = await Promise.all([tiles, terrain, photo].map(authorOf));
const [TILES, TERRAIN, PHOTO] = AUTHORS;
const OWN = {
  tiles: generate("tiles", "solvable", 6, 1),
  terrain: generate("terrain", "noise", 5, 1),
  photo: generate("photo", "tight", 5, 1),
};

test("a printed set keeps its exercises", async () => {
  const lines = [];
  for (const { id, plan, topics, strategies } of AUTHORS) {
    const orders = [
      ["7", {}],
      ["B7", { count: 12 }],
      ["B999999", { count: 3, topics: topics.slice(0, 2) }],
      ...strategies.slice(0, 2).map((strategy) => ["B7", { own: { inputs: [OWN[id]], strategy } }]),
    ];
    for (const [name, order] of orders)
      for (const { input, strategy, question, seed } of (await plan(name, order)).entries) {
        const asked = question ? `${question.concept}@${question.stop.position} ${seed}` : "whole";
        const text = order.own ? "own" : JSON.stringify(print(id, input));
        lines.push(`${id} ${name} ${strategy} ${asked} ${text}\n`);
      }
  }
  await expect(lines.join("")).toMatchFileSnapshot("../golden/worksheets.txt");
});

describe.for(AUTHORS)("$id", ({ id, topics, sets, read, plan, strategies }) => {
  test("every topic is as likely at every place, and after every other", async () => {
    const sheets = (await sets(160)).map((entries) => entries.map(topicOf));
    const even = 1 / topics.length;
    const pairs = sheets.flatMap((sheet) => sheet.slice(1).map((next, at) => [sheet[at], next]));
    for (const topic of topics) {
      for (const place of range(6))
        expect(Math.abs(shareOf(sheets, (sheet) => sheet[place] === topic) - even)).toBeLessThan(
          0.13,
        );
      const after = pairs.filter(([first]) => first === topic);
      for (const next of topics)
        expect(shareOf(after, (pair) => pair[1] === next)).toBeLessThan(even + 0.2);
    }
    for (const sheet of sheets) expect(new Set(sheet).size).toBe(Math.min(6, topics.length));
  });

  const ticked = topics.filter((topic) => TICKED.includes(topic));
  test.for(ticked)("24 exercises on %s differ, and no box is the one to tick", async (topic) => {
    const sheets = (await sets(10, { count: 24, topics: [topic] })).map((it) => it.map(read));
    for (const sheet of sheets) {
      const faces = sheet.map(({ text, description, boxes }) => [
        text,
        description,
        boxes.toSorted(),
      ]);
      expect(new Set(faces.map(String)).size).toBe(24);
    }
    const all = sheets.flat();
    for (const { answers, reasons, text } of all) {
      expect([answers.length, reasons.length]).not.toContain(0);
      expect(text).not.toMatch(/click|pick|press/i);
    }
    const asked = all.filter(({ boxes }) => boxes.length > 0);
    const byLot = asked.reduce((sum, it) => sum + it.answers.length / it.boxes.length, 0);
    for (const place of [0, 1, -1]) {
      const share = shareOf(asked, ({ boxes, answers }) => answers.includes(boxes.at(place)));
      expect(Math.abs(share - byLot / asked.length)).toBeLessThan(0.1);
    }
  });

  test("24 whole inputs differ, and their keys hold the whole working", async () => {
    for (const entries of await sets(4, { count: 24, topics: ["whole"] })) {
      const keys = entries.map(read);
      expect(new Set(keys.map(({ working }) => String(working))).size).toBe(24);
      for (const [at, key] of keys.entries()) expectComplete(id, entries[at].input, key);
    }
  });

  test("the first edition's keys hold the whole working too", async () => {
    for (const entry of (await plan("7", { count: 24 })).entries)
      expectComplete(id, entry.input, read(entry));
  });

  test.for(strategies)("an input with %s is asked about once at each moment", async (strategy) => {
    const own = { inputs: [OWN[id], structuredClone(OWN[id])], strategy };
    const { entries } = await plan("B1", { count: 24, own });
    const asked = entries.filter(({ question }) => question);
    expect(entries.length - asked.length).toBe(1);
    expect(new Set(asked.map((entry) => entry.strategy))).toEqual(new Set([strategy]));
    expect(new Set(asked.map(({ question }) => question.stop.position)).size).toBe(asked.length);
  });
});

function expectComplete(id, input, { answers, working }) {
  const answer = String(ORACLES[id](input));
  expect(answers).toEqual([answer]);
  const costs = () => working.map((entry) => Number(entry.match(/\d+/)));
  if (id === "terrain") expect(costs().reduce((a, b) => a + b, 0)).toBe(Number(answer));
  if (id === "tiles" && answer !== "IMPOSSIBLE")
    expect(working.map(([letter]) => letter).join("")).toBe(answer);
  if (id !== "photo") return;
  expect(new Set(working).size).toBe(Number(answer));
  for (const line of working)
    for (const [a, , b, operator, gap] of input.data) {
      const between = Math.abs(line.indexOf(a) - line.indexOf(b)) - 1;
      expect("<=>"[Math.sign(between - gap) + 1]).toBe(operator);
    }
}

test("neither its place nor its size tells that a board is impossible", async () => {
  const sheets = await TILES.sets(150, { count: 8, topics: ["whole"] });
  const places = range(8).map((place) => sheets.map((sheet) => sheet[place]));
  const sizes = [4, 5, 6].map((size) =>
    sheets.flat().filter((it) => it.input.board.length === size),
  );
  const isImpossible = ({ input }) => reference.tiles(input) === "IMPOSSIBLE";
  for (const boards of [...places, ...sizes])
    expect(Math.abs(shareOf(boards, isImpossible) - 1 / 3)).toBeLessThan(0.13);
  const counts = new Set(sheets.map((sheet) => sheet.filter(isImpossible).length));
  expect(counts.size).toBeGreaterThan(4);
});

test("a key names every ladder that ties, and every broken condition", async () => {
  const ladders = (await TERRAIN.sets(3, { count: 24, topics: ["next-ladder"] })).flat();
  const tied = ladders.map(TERRAIN.read).filter(({ answers }) => answers.length > 1);
  expect(tied.length).toBeGreaterThan(5);
  for (const { answers, reasons } of tied) {
    expect(new Set(answers.map((label) => label.match(/\d+/)[0])).size).toBe(1);
    expect(reasons.length).toBe(answers.length);
  }
  const checks = (await PHOTO.sets(3, { count: 24, topics: ["conditions"] })).flat();
  const full = checks.map(PHOTO.read).filter(({ boxes }) => boxes.includes("It passes"));
  expect(full.some(({ answers }) => answers.length > 1)).toBe(true);
  for (const { description, boxes, answers } of full) {
    const line = description.match(/left: (.*?)\./)[1].replaceAll(", ", "");
    const broken = boxes.filter(([a, tilde, b, operator, gap]) => {
      const between = Math.abs(line.indexOf(a) - line.indexOf(b)) - 1;
      return tilde === "~" && "<=>"[Math.sign(between - gap) + 1] !== operator;
    });
    expect(answers.toSorted()).toEqual(broken.length > 0 ? broken.toSorted() : ["It passes"]);
  }
});

test("on one board, no picture is the one before it less the pair asked for", async () => {
  const own = { inputs: [OWN.tiles], strategy: "rescan" };
  for (const entries of await TILES.sets(10, { count: 24, own, topics: ["next-pair"] })) {
    const left = entries.map((entry) => TILES.read(entry).boxes.length);
    expect(left.length).toBeGreaterThan(3);
    for (const pairs of left) expect(left).not.toContain(pairs - 1);
  }
});

test("on one group, no two cuts spare the same number", async () => {
  const own = { inputs: [generate("photo", "tight", 6, 1)], strategy: "prune" };
  for (const entries of await PHOTO.sets(5, { count: 24, own, topics: ["spared"] })) {
    const spared = entries.map((entry) => PHOTO.read(entry).answers[0]);
    expect(spared.length).toBeGreaterThan(1);
    expect(new Set(spared).size).toBe(spared.length);
  }
});

test.for([
  [
    TILES,
    18,
    (rows, cols) => ({ board: range(rows).map((row) => (row ? "" : "AA").padEnd(cols, ".")) }),
  ],
  [TERRAIN, 12, (rows, cols) => ({ land: range(rows).map(() => Array(cols).fill(1)), height: 1 })],
])(
  "an input is too large by its longer side, %#",
  async ([{ plan, strategies }, most, inputOf]) => {
    const inputs = [inputOf(most, most), inputOf(2, most + 1), inputOf(most + 1, 2)];
    const { tooLarge } = await plan("B1", { own: { inputs, strategy: strategies[0] } });
    expect(tooLarge).toEqual([1, 2]);
  },
);
