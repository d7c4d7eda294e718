// What Predict says of every answer, against what the run goes on to do.
import { expect, test, vi } from "vitest";
import { sceneOf } from "../../www/kit/scene.ts";
import photo from "../../www/lessons/photo/practice/index.ts";
import terrain from "../../www/lessons/terrain/practice/index.ts";
import tiles from "../../www/lessons/tiles/practice/index.ts";
import { generate, lessons, parse, trace } from "../../www/lib/api.ts";
import { place } from "../../www/words/places.ts";
import "./engine.mjs";

vi.mock("../../www/platform/settings.ts", () => ({ language: { value: "en" } }));

const PRACTICE = { tiles, terrain, photo };

/** Each question of each strategy, with the steps that follow it and a way to answer it. */
function* questions(lesson, sizes, ...texts) {
  const { strategies, generators } = lessons().find(({ id }) => id === lesson);
  const inputs = generators
    .flatMap((kind) =>
      sizes.flatMap((size) => [1, 2, 3].map((seed) => generate(lesson, kind, size, seed))),
    )
    .concat(texts.map((text) => parse(lesson, text)[0].input));
  for (const input of inputs)
    for (const strategy of strategies) {
      const run = trace(lesson, input, { strategy });
      run.seek(run.length);
      for (const stop of [1, 2].flatMap((seed) => run.planQuiz(10, seed))) {
        const question = run.ask(stop);
        const scene = sceneOf(run, input, strategy);
        function next(isDecision) {
          run.seek(stop.position);
          for (const step of run) if (isDecision(step.kind)) return step;
        }
        function answer(guess) {
          const grade = run.grade(stop, guess);
          return { ...grade, text: PRACTICE[lesson].explain(scene, grade, question).text };
        }
        yield { input, question, next, answer, scene };
      }
      run.free();
    }
}

test("tiles: only the pair that the run removes is right, and every verdict names it", () => {
  const met = new Set();
  for (const { question, next, answer } of questions("tiles", [4, 6, 9])) {
    const { kind, letter } = next((kind) => kind === "Removed" || kind === "Stuck");
    met.add(kind);
    for (const guess of [...question.letters, undefined]) {
      const { right, text } = answer(guess?.charCodeAt(0));
      expect(right).toBe(guess === letter);
      expect(text).toContain(letter ? `${letter} is the smallest letter` : "IMPOSSIBLE");
    }
  }
  expect(met.size).toBe(2);
});

test("terrain: a verdict takes the ladder that the run takes, or one that ties with it", () => {
  const TAKES = {
    LadderAccepted: true,
    Climbed: true,
    FreeTaken: true,
    LadderRejected: false,
    Needless: false,
    FreeSkipped: false,
  };
  const met = new Set();
  for (const { question, next, answer } of questions(
    "terrain",
    [3, 5, 8],
    "1 6 1\n6 1 6\nheight = 1",
  )) {
    const { kind, edge } = next((kind) => (question.pick ? TAKES[kind] : kind in TAKES));
    expect(question.edges.map(({ id }) => id)).toContain(edge.id);
    const { right, text } = answer(edge.id);
    expect(right).toBe(TAKES[kind]);
    expect(answer().right).toBe(!TAKES[kind]);
    const joins = edge.cost
      ? new RegExp(`^The ladder for ${edge.cost.toLocaleString("en")} (joins|is the cheapest)`)
      : /the free edge joins them/;
    expect(text).toMatch(right ? joins : /close a loop/);
    if (edge.cost === 0) expect(text).not.toMatch(/ladder|spending/);
    met.add(kind);
    for (const other of question.edges.filter(({ id }) => id !== edge.id)) {
      const { right, text, reason } = answer(other.id);
      met.add(reason.why);
      expect(right).toBe(reason.why === "ties");
      if (!reason.taken) continue;
      expect(Math.sign(other.cost - edge.cost)).toBe(right ? 0 : 1);
      for (const side of [edge.from, edge.to]) expect(text).toContain(place(side));
    }
  }
  expect([...met].sort()).toEqual(
    [...Object.keys(TAKES), "apart", "cycle", "dearer", "ties"].sort(),
  );
});

test("photo: a verdict ends with what the run does with the line", () => {
  const ENDINGS = {
    Placed: () => "so the search goes on.",
    Counted: () => "so this line-up counts.",
    Rejected: () => "So this line-up does not count.",
    Cut: () => "So the branch is cut.",
    Doomed: () => "So the branch is cut.",
    Cornered: ({ person }) => `they leave ${person} no seat, so the branch is cut.`,
    Recalled: ({ ways }) => `gives its ${ways} way${ways === 1 ? "" : "s"} with no search.`,
  };
  /** The seat to pick, and what is then said, by the step that follows a question about a change. */
  const swap = ({ pivot = 0, partner }, line) => [
    partner,
    `${line[partner]} is the next after the pivot ${line[pivot]}`,
  ];
  const CHANGES = {
    Pivot: ({ pivot }, line) => [pivot, `so ${line[pivot]} is the pivot`],
    Exhausted: () => [undefined, "it has no pivot"],
    Swapped: swap,
    SwappedFirst: swap,
  };
  const met = new Set();
  for (const { input, next, answer, scene } of questions(
    "photo",
    [4, 5, 6],
    "A~C=1\nC~F=1\nA~F>3\nR~T=0",
  )) {
    const step = next((kind) => kind !== "Met");
    met.add(step.kind);
    if (step.kind in CHANGES) {
      const [seat, said] = CHANGES[step.kind](step, scene.state.line);
      for (const guess of [...Array.from(scene.state.line).keys(), undefined])
        expect(answer(guess)).toMatchObject({
          right: guess === seat,
          text: expect.stringContaining(said),
        });
      continue;
    }
    expect(answer(step.condition).right).toBe(true);
    expect(answer().right).toBe(step.condition === undefined);
    if (step.condition !== undefined) expect(answer().text).toContain(input.data[step.condition]);
    const ending = ENDINGS[step.kind](step);
    for (const guess of [...input.data.keys(), undefined])
      expect(answer(guess).text.slice(-ending.length)).toBe(ending);
  }
  expect([...met].sort()).toEqual(Object.keys({ ...ENDINGS, ...CHANGES }).sort());
});
