// The ready decks: where each slide leads, and what its note claims.
import { beforeEach, describe, expect, test, vi } from "vitest";
import { LESSONS } from "../../www/app/lessons.ts";
import { generate, lessons, parse, parting, trace } from "../../www/lib/api.ts";
import { readLink, writeLink } from "../../www/platform/link.ts";
import { language } from "../../www/platform/settings.ts";
import * as reference from "../shared/reference.mjs";
import "./engine.mjs";

vi.mock("../../www/platform/settings.ts", () => ({ language: { value: "en" } }));
vi.mock("../../www/platform/storage.ts", () => ({}));

beforeEach(() => {
  language.value = "en";
});

const MINUTES = /^(\d+)–(\d+)(?: min|분) · /;
const FIGURE = /[A-Z]~[A-Z][<=>]\d|\d+|\b[A-Z]+\b/g;

/** A lesson's deck, with each slide under its id, and the input and run that it opens. */
async function load(cover) {
  const { id } = cover;
  const [lesson, guide] = [(await cover.watch()).default, (await cover.learn()).default];
  const { default: plan, slides: written } = await cover.plan();
  const info = lessons().find((one) => one.id === id);
  const ids = Object.keys(written);
  const slides = plan().slides.map(({ link }, at) => {
    const { params } = readLink(link);
    const named = (params.input || params.gen) && { text: params.input, recipe: params.gen };
    const source = guide.chapters[params.chapter]?.source ?? named;
    const { text, recipe } = source ?? Object.values(lesson.examples)[0];
    const [generator, size, seed] = recipe?.split(".") ?? [];
    const input = recipe ? generate(id, generator, +size, +seed) : parse(id, text)[0].input;
    const run = (strategy = params.strategy ?? info.strategies[0], step = params.step) => {
      const opened = trace(id, input, { strategy });
      opened.seek(Number(step));
      return opened;
    };
    return [ids[at], { link, params, input, run }];
  });
  return { id, lesson, guide, info, plan, slides: Object.fromEntries(slides) };
}

const decks = await Promise.all(LESSONS.filter(({ plan }) => plan).map(load));
const [tiles, terrain, photo] = ["tiles", "terrain", "photo"].map((id) =>
  decks.find((deck) => deck.id === id),
);

const answerOf = ({ run }) => run(undefined, 1e6).answer;
/** The steps that a slide plays. */
const played = ({ run, params }) => [...run()].slice(0, params.to - params.from);

function questionOf({ run, params }) {
  const [concept, step] = params.ask.split(".");
  return run(undefined, 1e6).questionFrom([concept], Number(step));
}

function regionsOf({ land, height }) {
  const seen = new Set();
  function flood(row, col, from) {
    if (!(Math.abs(land[row]?.[col] - from) <= height) || seen.has(`${row} ${col}`)) return false;
    seen.add(`${row} ${col}`);
    for (const side of [-1, 1]) {
      flood(row + side, col, land[row][col]);
      flood(row, col + side, land[row][col]);
    }
    return true;
  }
  return land.flatMap((cells, row) => cells.filter((cell, col) => flood(row, col, cell))).length;
}

/** The letter of the last pair to go before a slide's question, or its step. */
function lastRemoved({ run, params }) {
  const step = params.ask ? questionOf({ run, params }).stop.position : params.step;
  return run(undefined, step).snapshot().state.order.at(-1);
}

/** Every number and name in a note, in order. Any other note must have none. */
const FIGURES = {
  tiles: {
    doubt: (slide) => [lastRemoved(slide)],
    next: (slide) => [lastRemoved(slide)],
    sift({ run }) {
      const [{ kind, letter }] = run();
      return [kind === "Removed" && letter];
    },
    parted(slide) {
      const right = reference.tiles(slide.input);
      return [right.length, answerOf(slide), right, right[0]];
    },
  },
  terrain: {
    low: ({ input }) => [input.height, regionsOf(input)],
    high: ({ input }) => [input.height, regionsOf(input)],
    kruskal: (slide) => [
      regionsOf(slide.input),
      played(slide).filter(({ kind }) => kind === "LadderAccepted").length,
    ],
    parted: (slide) => [answerOf(slide), reference.terrain(slide.input)],
  },
  photo: {
    problem: ({ input }) => [input.people.length],
    under: ({ input }) => [input.people[0], input.people.slice(0, 2)],
    lost({ input, run }) {
      const { state, step } = run().snapshot();
      return [state.line, step.kind === "Rejected" && input.data[step.condition]];
    },
    waste: ({ input }) => [input.people.slice(0, 2)],
    build() {
      const { length } = photo.slides.conflict.input.data;
      return [length, length - 1];
    },
  },
};

describe.for(decks)("the deck of $id", ({ id, lesson, guide, info, plan, slides }) => {
  test("leads only to moments that the lesson has, the same for everyone", () => {
    for (const [name, { link, params, run }] of Object.entries(slides)) {
      const { mode = "watch", chapter, strategy, vs, view, step, vstep, from, to, ask } = params;
      expect(link, name).toBe(writeLink(id, params));
      expect([...info.modes, "learn"], name).toContain(mode);
      expect(Object.hasOwn(guide.chapters, chapter), name).toBe(mode === "learn");
      for (const named of [strategy, vs].filter(Boolean))
        expect([...info.strategies, ...info.mistakes], name).toContain(named);
      if (view) expect(Object.keys(lesson.stages), name).toContain(view);
      expect(step, name).toMatch(/^\d+$/);
      for (const position of [step, from, to, ask?.split(".")[1]].filter(Boolean))
        expect(Number(position), name).toBeLessThanOrEqual(run().length);
      if (vs) expect(Number(vstep), name).toBeLessThanOrEqual(run(vs).length);
      if (from) expect([step, Number(to) > Number(from)], name).toEqual([from, true]);
    }
  });

  test("has a question for each slide that asks one", () => {
    const asking = Object.entries(slides).filter(([, { params }]) => params.ask?.includes("."));
    expect(asking.length).toBeGreaterThan(0);
    for (const [name, slide] of asking) expect(questionOf(slide), name).toBeDefined();
  });

  test("takes the chapters in the guide's order", () => {
    const chapters = Object.values(slides).flatMap(({ params }) => params.chapter ?? []);
    expect(chapters).toEqual(Object.keys(guide.chapters).filter((one) => chapters.includes(one)));
  });

  test("has the same slides in Korean, with notes of its own", () => {
    const english = plan();
    language.value = "ko";
    const korean = plan();
    expect(korean.slides.map(({ link }) => link)).toEqual(english.slides.map(({ link }) => link));
    const texts = ({ title, slides }) => [title, ...slides.map(({ note }) => note)];
    for (const text of texts(korean)) expect(text).toMatch(/[가-힣]{2}/);
    for (const text of texts(english)) expect(text).not.toMatch(/[가-힣]/);
  });

  describe.for(["en", "ko"])("in %s", (lang) => {
    const notes = () => {
      language.value = lang;
      return plan().slides.map(({ note }) => note);
    };

    test("fills 45 minutes with no gap, in notes of up to three lines", () => {
      let minute = 0;
      expect(notes()[0]).toMatch(MINUTES);
      for (const note of notes()) {
        const [, from = minute, to = minute] = MINUTES.exec(note) ?? [];
        expect(Number(from), note).toBe(minute);
        minute = Number(to);
        expect(note).toMatch(/^.{10,110}(\n.{10,110}){0,2}$/);
      }
      expect(minute).toBe(45);
    });

    test("gives only figures that are true of the slide", () => {
      for (const [at, [name, slide]] of Object.entries(slides).entries()) {
        const said = notes()[at].replace(MINUTES, "").match(FIGURE) ?? [];
        expect.soft(said, name).toEqual((FIGURES[id][name]?.(slide) ?? []).map(String));
      }
    });
  });
});

test.for([tiles, terrain])("the mistake in $id is shown where it parts", ({ id, slides }) => {
  const { input, params } = slides.parted;
  expect([params.vstep, params.step].map(Number)).toEqual(parting(id, input, params.strategy));
});

test("the wrong tiles solution passes the judge's examples", () => {
  const { strategy } = tiles.slides.mistake.params;
  for (const text of tiles.lesson.judge.examples) {
    const [{ input }] = parse("tiles", text);
    const run = trace("tiles", input, { strategy });
    run.seek(run.length);
    expect(run.answer).toBe(reference.tiles(input));
  }
  expect(tiles.slides.parted.params.strategy).toBe(strategy);
  expect(tiles.slides.doubt.run().snapshot().step.kind).toBe("Removed");
});

test("the exit ticket of tiles can be cleared, and not in the alphabet's order", () => {
  const answer = reference.tiles(tiles.slides.exit.input);
  expect(["IMPOSSIBLE", [...answer].sort().join("")]).not.toContain(answer);
});

test("one land is shown at two heights, each with all its regions found", () => {
  const { low, high } = terrain.slides;
  expect(high.input.land).toEqual(low.input.land);
  for (const { run } of [low, high]) expect(run().snapshot().step.kind).toBe("Bordering");
});

test("the range of Kruskal holds every choice", () => {
  const { kruskal } = terrain.slides;
  const choices = (steps) => steps.filter(({ kind }) => kind.startsWith("Ladder"));
  expect(choices(played(kruskal))).toEqual(choices([...kruskal.run(undefined, 0)]));
});

test("the range of the tree ends with everything under its first person searched", () => {
  const { run, params } = photo.slides.under;
  const { tally } = run(undefined, params.to).snapshot();
  expect(tally.Counted + tally.Rejected).toBe(4 * 3 * 2);
});

test("the conditions that conflict can be met two at a time", () => {
  const { people, data } = photo.slides.conflict.input;
  expect(reference.photo({ people, data })).toBe(0);
  for (const dropped of data) {
    const others = data.filter((condition) => condition !== dropped);
    expect(reference.photo({ people, data: others })).toBeGreaterThan(0);
  }
});

test("the question on conditions turns on the empty seats", () => {
  const { conditions } = photo.slides;
  const { reveal } = questionOf(conditions).stop;
  expect(conditions.run(undefined, reveal).snapshot().step.kind).toBe("Doomed");
});
