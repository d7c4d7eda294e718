// The guided lessons against their runs: what the text points at, and what it claims.
import { beforeEach, expect, test, vi } from "vitest";
import { LESSONS } from "../../www/app/lessons.ts";
import { raceVerdict } from "../../www/kit/facts.ts";
import { phrasesOf } from "../../www/kit/guide.ts";
import { sceneOf } from "../../www/kit/scene.ts";
import { fitted } from "../../www/kit/stage/picture.ts";
import { drawLit } from "../../www/kit/stage/pointing.ts";
import { pictureOf, puzzleOf } from "../../www/kit/staging.ts";
import { generate, lessons, parse, trace } from "../../www/lib/api.ts";
import { LIGHT } from "../../www/platform/palette.ts";
import { language } from "../../www/platform/settings.ts";
import * as reference from "../shared/reference.mjs";
import "./engine.mjs";

vi.mock("../../www/platform/settings.ts", () => ({ language: { value: "en" } }));

beforeEach(() => {
  language.value = "en";
});

/** A canvas that only writes down what it is told. */
function notingContext(notes = []) {
  const results = {
    measureText: (text) => ({ width: 8 * text.length }),
    createImageData: (width, height) => new ImageData(width, height),
  };
  return new Proxy(notes, {
    get:
      (_, name) =>
      (...args) => {
        notes.push([name, ...args.filter((arg) => typeof arg !== "object")]);
        return results[name]?.(...args);
      },
    set: (_, name, value) => notes.push([name, value]),
  });
}
vi.stubGlobal("document", { createElement: () => ({ getContext: () => notingContext() }) });
vi.stubGlobal(
  "ImageData",
  class {
    constructor(width, height) {
      this.data = typeof width === "number" ? new Uint8ClampedArray(4 * width * height) : width;
    }
  },
);

function drawing(picture, lit) {
  const [notes, lens] = [[], fitted(picture, { width: 800, height: 500 })];
  const view = {
    ...lens,
    context: notingContext(notes),
    palette: LIGHT,
    density: 1,
    lit,
    things: [],
  };
  picture.draw(view, 1);
  drawLit(view);
  return notes.join("\n");
}

const loaded = await Promise.all(
  LESSONS.map(async (cover) => ({
    ...cover,
    ...(await cover.watch()).default,
    guide: (await cover.learn?.())?.default,
  })),
);
const guided = loaded.filter(({ guide }) => guide);
const lessonOf = (id) => loaded.find((lesson) => lesson.id === id);

function sceneAt(lesson, input, strategy, [kind, nth] = []) {
  const run = trace(lesson, input, { strategy });
  if (nth < 0 || nth === Number.POSITIVE_INFINITY) run.seek(run.length);
  if (kind) run.seekNth([kind], nth < 0 ? run.count([kind]).known + 1 + nth : nth);
  return { ...sceneOf(run, input, strategy), answer: run.answer };
}
const ending = (lesson, input, strategy) =>
  sceneAt(lesson, input, strategy, [undefined, Number.POSITIVE_INFINITY]);

function open(id, name) {
  const { guide } = lessonOf(id);
  const { strategies } = lessons().find((info) => info.id === id);
  const { source, beats, strategy = strategies[0] } = guide.chapters[name];
  const [generator, size, seed] = source.recipe?.split(".") ?? [];
  const input = generator ? generate(id, generator, +size, +seed) : parse(id, source.text)[0].input;
  const scenes = beats.map(({ at }) => sceneAt(id, input, strategy, at));
  const facts = {
    input,
    at: (beat = 0) => scenes[beat],
    step(beat, kind) {
      expect(scenes[beat].step.kind).toBe(kind);
      return scenes[beat].step;
    },
    of: (other) => ending(id, input, other),
  };
  const view = (beat, viewId) => scenes[beat].views.find((held) => held.id === viewId).contents;
  return { input, beats, scenes, view, text: () => guide.pages()[name].text(facts) };
}

test.for(guided.flatMap((lesson) => ["en", "ko"].map((lang) => ({ lesson, lang, id: lesson.id }))))(
  "each beat of $id has a paragraph in $lang, and each word that points lights its picture",
  ({ lesson, lang }) => {
    language.value = lang;
    let pointers = 0;
    for (const name of Object.keys(lesson.guide.chapters)) {
      const { beats, scenes, text } = open(lesson.id, name);
      const paragraphs = text();
      expect(paragraphs, name).toHaveLength(beats.length);
      for (const [at, { view, sketch, at: anchor }] of beats.entries()) {
        const scene = scenes[at];
        expect(scene.step?.kind, name).toBe(anchor?.[0]);
        const strip = scene.views
          .filter(({ id }) => lesson.strip.includes(id))
          .flatMap(({ contents }) => contents.items.map(({ name }) => name));
        for (const key of phrasesOf(paragraphs[at]).flatMap(({ keys = [] }) => keys)) {
          const shown = [
            sketch?.(scene) ?? pictureOf(lesson, { scene }, view),
            pictureOf(lesson, { scene }, puzzleOf(lesson)),
          ];
          // The first drawing may paint a sheet that later ones reuse.
          const isLit = (picture) =>
            drawing(picture, []) && drawing(picture, []) !== drawing(picture, [key]);
          expect(shown.some(isLit) || strip.includes(key), `${key} in ${name}`).toBe(true);
          pointers++;
        }
      }
    }
    expect(pointers).toBeGreaterThan(15);
  },
);

/** Formulas, abbreviations and the English article. */
const NO_FIGURE =
  /O\([^가-힣:,.]*\)|\b(2k|2?N(?= =|개| edges)|BFS|DFS|DP|MST|IMPOSSIBLE|L-shaped)\b|(?<=^|\. )A(?= [a-z])/g;
const FIGURE = /[A-Z]~[A-Z][<=>]\d|[<=R]?\d+(,\d{3})*|\b[A-Z]+\b/g;

function figuresOf(paragraph) {
  const said = phrasesOf(paragraph)
    .map(({ words }) => words)
    .join("");
  const figures = said.replace(NO_FIGURE, "").match(FIGURE) ?? [];
  return figures.map((figure) => figure.replaceAll(",", ""));
}

test.for(guided)(
  "every figure in the guide of $id is what an independent count gives",
  async ({ id, guide }) => {
    const { default: counts } = await import(`../lessons/${id}/figures.mjs`);
    for (const name of Object.keys(guide.chapters)) {
      const { input, text } = open(id, name);
      const counted = counts[name](input);
      const inKorean = counted.flatMap((figures) => [figures].flat().reverse());
      for (const [lang, figures] of Object.entries({ en: counted.flat(), ko: inKorean })) {
        language.value = lang;
        expect.soft(text().flatMap(figuresOf), `${name} in ${lang}`).toEqual(figures.map(String));
      }
    }
  },
);

test("most of Kruskal's run is over before its first ladder", () => {
  const { input, scenes } = open("terrain", "waste");
  const first = sceneAt("terrain", input, "kruskal", ["LadderAccepted", 1]);
  expect(first.position).toBeGreaterThan(scenes[0].position / 2);
});

test("the bound searches a known pair again, and the heap never does", () => {
  const { input } = open("tiles", "heap");
  const searchesAgain = (strategy) => {
    const [known, carried] = [new Set(), new Set()];
    return [...trace("tiles", input, { strategy })].some(({ kind, letter }) => {
      if (kind === "PairFound") known.add(letter);
      if (kind === "Round") for (const free of known) carried.add(free);
      return kind === "Scan" && carried.has(letter);
    });
  };
  expect(["bounded", "heap"].map(searchesAgain)).toEqual([true, false]);
});

test.for(guided)("no race of $id comes before a worked moment", ({ guide }) => {
  const taught = Object.entries(guide.chapters).filter(([id]) => !guide.pages()[id].question);
  expect(taught.map(([, { vs }]) => (vs ? "r" : "m")).join("")).toMatch(/^m+r+$/);
});

test("the exchange swaps one edge across the cut, and turns a spanning tree into a cheapest", () => {
  const { input, beats, scenes, view } = open("terrain", "right");
  const [rival, mended] = [1, 2].map((beat) =>
    Array.from(
      beats[beat]
        .sketch(scenes[beat])
        .describe()
        .matchAll(/R(\d)–R(\d): (\d+) \(accepted/g),
      (match) => match.slice(1).map(Number),
    ),
  );
  for (const tree of [rival, mended]) {
    const reached = new Set([1]);
    for (const _ of tree)
      for (const [a, b] of tree) if (reached.has(a) || reached.has(b)) reached.add(a).add(b);
    expect([tree.length, reached.size]).toEqual([7, 8]);
  }
  const without = (tree, other) => tree.filter((edge) => !other.map(String).includes(`${edge}`));
  expect([without(rival, mended), without(mended, rival)]).toEqual([[[4, 5, 9]], [[1, 4, 7]]]);
  expect(mended.reduce((sum, [, , cost]) => sum + cost, 0)).toBe(reference.terrain(input));
  const inside = view(0, "graph").nodes.filter(({ isInside }) => isInside);
  expect(inside.map(({ item }) => item.name)).toEqual(["R2", "R4"]);
});

test("the worked moments on the land show what their paragraphs say", () => {
  const layers = (beat) =>
    open("terrain", "regions")
      .view(beat, "queue")
      .items.map(({ value }) => value);
  expect([layers(1), layers(2)]).toEqual([
    [1, 1],
    [2, 2, 2, 3],
  ]);
  const loop = open("terrain", "edges")
    .view(4, "graph")
    .edges.filter(({ role }) => role === "loop");
  expect(loop.map(({ item }) => item.name)).toEqual(["R1–R4", "R1–R5"]);

  const union = open("terrain", "union-find");
  const { kept, merged } = union.scenes[2].step;
  const sizeOf = (root) =>
    union.view(0, "forest").nodes.find(({ item }) => item.number === root).item.value;
  expect([sizeOf(merged), sizeOf(kept), union.scenes[1].step.root]).toEqual([3, 4, merged]);

  const { view } = open("terrain", "compression");
  const parents = (beat) => view(beat, "forest").nodes.map(({ parent }) => parent);
  expect(parents(1).filter((parent, at) => parent !== parents(0)[at])).toHaveLength(3);
});

test.for([
  ["tiles", 1, 2],
  ["terrain", 2, 3],
])("in %s the worked push sifts to the top, and the pop sifts down", ([lesson, push, pop]) => {
  const { view } = open(lesson, "queue");
  const [up, down] = [view(push, "heap").sift, view(pop, "heap").sift];
  expect([up.length > 2, up.at(-1), down.length > 1, down[0]]).toEqual([true, 0, true, 0]);
});

test("the worked moments on the board show what their paragraphs say", () => {
  const { edges, nodes } = open("tiles", "waits").view(1, "waits");
  const waiters = edges.filter(({ ends }) => nodes[ends[1]].item.name === "B");
  expect(waiters.map(({ ends }) => nodes[ends[0]].item.name)).toEqual(["D"]);
});

test("the worked moments in the tree show what their paragraphs say", () => {
  const lines = (name) => open("photo", name).scenes.map(({ state }) => state.line);
  expect(lines("waste")).toEqual(["ABCDE", "ABEDC"]);
  expect(lines("cut")).toEqual(["AB", "ADB", ""]);
  expect(lines("hit")).toEqual(["ABC", "ACB", "BAC", "BAC"]);
  const [stored, other, recalled] = open("photo", "hit").scenes.map(({ step }) => step);
  expect([recalled.entry, other.entry === stored.entry]).toEqual([stored.entry, false]);
  // D, E and F have 3! orders, and 2! of them put D next to C.
  expect(recalled.ways).toBe(6 - 2);
});

test.for(lessons())("every race of $id ends with a reason", ({ id, strategies, generators }) => {
  const inputs = generators.flatMap((kind) =>
    [3, 4, 5, 6].flatMap((size) => [1, 2, 3].map((seed) => generate(id, kind, size, seed))),
  );
  for (const input of inputs) {
    const ends = strategies.map((strategy) => ending(id, input, strategy));
    for (const [a, b] of ends.flatMap((one) => ends.map((other) => [one, other]))) {
      const winner = lessonOf(id).words().strategies[(a.work < b.work ? a : b).strategy].name;
      const verdict = raceVerdict(lessonOf(id), a, b);
      expect(verdict.startsWith(a.work === b.work ? "A tie" : `${winner} wins`), verdict).toBe(
        true,
      );
      expect(verdict).toMatch(/^A tie|\d\. \w.{30}/);
    }
  }
});
