// The public library, as built.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as library from "../../dist/lib/index.js";
import { withFixtures } from "../lessons/index.mjs";
import * as reference from "../shared/reference.mjs";
import { apartPhoto, random } from "../shared/workloads.mjs";

const { init, lessons, parse, solve, trace } = library;
const shared = (name) => JSON.parse(readFileSync(`tests/shared/cases/${name}.json`, "utf8"));
const strategiesOf = (lesson) => lessons().find(({ id }) => id === lesson).strategies;

await init();
const LESSONS = await withFixtures(lessons());
const MEDIUM = Object.fromEntries(LESSONS.map(({ id, medium }) => [id, medium]));

function thrown(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  expect.unreachable("nothing was thrown");
}

describe("the shared cases", () => {
  test.each(shared("answers"))("$lesson: $name", ({ lesson, input, answer, solveOnly }) => {
    expect(solve(lesson, input)).toBe(answer);
    for (const strategy of solveOnly ? [] : strategiesOf(lesson)) {
      const run = trace(lesson, input, { strategy });
      run.seek(run.length);
      expect(run.answer, strategy).toBe(answer);
      run.free();
    }
  });

  test.each(shared("forms"))("$lesson: $name", ({ lesson, text, options, ...expected }) => {
    if (expected.error) {
      const { code, message } = thrown(() => solve(lesson, text, options));
      expect(code).toMatch(/^[a-z-]+$/);
      expect(message).toContain(expected.error);
      return;
    }
    expect(solve(lesson, text, options)).toBe(expected.answer);
    const remarks = parse(lesson, text, options)[0].warnings;
    if (expected.warns) expect(remarks.map(({ code }) => code)).toContain("wrong-size");
  });

  test.each(shared("pastes"))("$lesson: $name", ({ lesson, text, options, ...wanted }) => {
    let cases;
    try {
      cases = parse(lesson, text, options);
    } catch (error) {
      expect(wanted.orRefused ?? wanted.code ?? wanted.error, error.message).toBeTruthy();
      expect(error).toMatchObject({
        code: wanted.code ?? expect.any(String),
        line: expect.any(Number),
      });
      expect(error.message).toContain(wanted.error ?? "");
      return;
    }
    expect(cases.map(({ input }) => solve(lesson, input))).toEqual(
      wanted.answers ?? [wanted.answer],
    );
    if (wanted.expected) expect(cases.map((one) => one.expected ?? null)).toEqual(wanted.expected);
  });
});

test("terrain agrees with the reference on every shape, with ties and extreme rises", () => {
  const below = random(7);
  const sides = [1, 2, 3, 4, 5, 8, 31];
  const shapes = [
    ...sides.flatMap((rows) => sides.map((cols) => [rows, cols])),
    [1, 1000],
    [1000, 2],
  ];
  for (const [rows, cols] of shapes) {
    for (const [span, height] of [
      [1, 0],
      [2, 0],
      [9, 2],
      [2_000_001, 0],
      [2_000_001, 2 ** 32],
    ]) {
      const row = () => Array.from({ length: cols }, () => below(span) - (span >> 1));
      const input = { land: Array.from({ length: rows }, row), height };
      const answer = reference.terrain(input);
      expect(solve("terrain", input), `${rows}×${cols}`).toBe(answer);
      for (const strategy of strategiesOf("terrain")) {
        const run = trace("terrain", input, { strategy });
        run.seek(Infinity);
        expect(run.answer, `${strategy} ${rows}×${cols}`).toBe(answer);
        run.free();
      }
    }
  }
});

describe("a run", () => {
  test.each(LESSONS)("of $id seeks to what stepping reaches", ({ id: lesson, medium }) => {
    for (const strategy of strategiesOf(lesson)) {
      const [stepped, sought] = [0, 1].map(() => trace(lesson, medium, { strategy }));
      const history = [stepped.snapshot()];
      for (const step of stepped) {
        history.push(stepped.snapshot());
        expect(["detail", "decision", "phase"]).toContain(step.level);
        expect(stepped.answer === undefined).toBe(stepped.position < sought.length);
      }
      expect([sought.length, sought.position]).toEqual([history.length - 1, 0]);
      const below = random(1);
      for (let tries = 0; tries < 60; tries++) {
        const position = below(sought.length);
        sought.seek(position);
        expect(sought.snapshot()).toEqual(history[position]);
        expect(sought.next().value).toEqual(history[position + 1].step);
      }
      for (const run of [stepped, sought]) run.free();
    }
  });

  test("holds a position to its ends", () => {
    const run = trace("tiles", MEDIUM.tiles);
    run.seek(Number.MAX_VALUE);
    expect([run.position, run.answer, run.next().done]).toEqual([run.length, "MUZI", true]);
    run.seek(-3);
    expect([run.position, run.answer]).toEqual([0, undefined]);
    expect(thrown(() => run.seek("2")).code).toBe("bad-argument");
    run.free();
    run.free();
    expect(thrown(() => run.next()).code).toBe("freed");
  });

  test("is lazy, and is followed for 50 million steps", () => {
    const run = trace("photo", apartPhoto("ABCDEFGHIJKLMNOP"));
    expect(run.next().value).toMatchObject({ kind: "Began", level: "phase" });
    expect(run.explore(0).position).toBe(0);
    for (const action of [() => run.length, () => run.seek(50_000_001)]) {
      expect(thrown(action).code).toBe("run-too-long");
      expect(run.position).toBe(1);
    }
    run.seek(50_000_000);
    expect([run.position, run.answer]).toEqual([50_000_000, undefined]);
    expect(thrown(() => run.next()).code).toBe("run-too-long");
    run.free();
  });
});

describe("bad input", () => {
  const cyclic = [];
  cyclic.push(cyclic);
  const revoked = Proxy.revocable([], {});
  revoked.revoke();
  const throwing = Object.defineProperty([0], 0, { get: () => JSON.parse("") });
  const JUNK = [
    ...[
      true,
      -1,
      0.5,
      Number.NaN,
      Infinity,
      1n,
      Symbol("s"),
      "?",
      "\ud800",
      () => 1,
      {},
      new Map(),
    ],
    ...[[null], [[null]], [[0.5]], [["1"]], [[1e21]], [[1, 2], [3]], Array(2), Array(2 ** 32 - 1)],
    ...[cyclic, throwing, revoked.proxy, Object.create(null), new Date(0)],
  ];

  function expectRefusal(action) {
    const error = thrown(action);
    expect(error).toBeInstanceOf(Error);
    expect(error.code).toMatch(/^(?!trap$)[a-z-]+$/);
  }

  test.each([
    ["tiles", "board"],
    ["terrain", "land"],
    ["terrain", "height"],
    ["photo", "data"],
    ["photo", "people"],
  ])("of any shape in %s's %s gets a coded error", (lesson, field) => {
    const [run, answer] = [trace(lesson, MEDIUM[lesson]), solve(lesson, MEDIUM[lesson])];
    for (const junk of JUNK) {
      for (const read of [solve, trace, library.print]) {
        expectRefusal(() => read(lesson, { ...MEDIUM[lesson], [field]: junk }));
        expectRefusal(() => read(lesson, junk));
      }
    }
    run.seek(Infinity);
    expect([run.answer, solve(lesson, MEDIUM[lesson])]).toEqual([answer, answer]);
    run.free();
  });

  test("in any other argument gets a coded error", () => {
    for (const junk of JUNK) {
      expectRefusal(() => solve(junk, MEDIUM.tiles));
      expectRefusal(() => solve("tiles", MEDIUM.tiles, { strategy: junk }));
      expectRefusal(() => solve("terrain", "[[1, 2]]", { height: junk }));
      expectRefusal(() => parse("tiles", junk));
      expectRefusal(() => library.print("tiles", MEDIUM.tiles, junk));
      expectRefusal(() => library.play(junk, MEDIUM.tiles, []));
      expectRefusal(() => library.parting("tiles", MEDIUM.tiles, junk));
      expectRefusal(() => library.generate("tiles", junk, 5, 1));
      expectRefusal(() => library.generate("tiles", "nested", junk, 1));
      expectRefusal(() => library.generate("tiles", "nested", 5, junk));
    }
    for (const nothing of [undefined, null]) expectRefusal(() => solve("tiles", nothing));
    expect(solve("tiles", MEDIUM.tiles)).toBe("MUZI");
  });

  test("is never taken for a default", () => {
    const run = trace("tiles", MEDIUM.tiles);
    const game = library.play("terrain", MEDIUM.terrain, []);
    for (const action of [
      ...["heap", 3, true, ["heap"], () => {}, { onProgress: "log" }].flatMap((options) =>
        [parse, solve, trace].map((read) => () => read("tiles", "AA", options)),
      ),
      ...[undefined, "nine", Number.NaN].flatMap((amount) => [
        () => run.explore(amount),
        () => run.seek(amount),
        () => run.seekWork(amount),
        () => run.seekNth(["Removed"], amount),
        () => run.planQuiz(amount, 1),
        () => run.items("gallery", 0, amount),
      ]),
      () => run.count("Removed"),
      () => run.ask(3),
      () => game.moves(),
      () => library.play("tiles", MEDIUM.tiles, "AB"),
      () => library.play("tiles", MEDIUM.tiles, ["A"]),
      ...["AA", null, [65]].map((bytes) => () => library.decode(bytes)),
    ]) {
      expect(thrown(action).code, String(action)).toBe("bad-argument");
    }
    // One list of kinds may serve every lesson, and a slider gives its value as text.
    run.seekNth(["Removed", "LadderAccepted"], "2");
    expect(run.count(["Removed"]).taken).toBe(2);
    for (const owned of [run, game]) owned.free();
  });

  test("is described as it is", () => {
    for (const [rows, cols] of [
      [1001, 1],
      [1500, 3],
      [2, 1001],
    ]) {
      const inputs = [
        ["tiles", { board: Array(rows).fill(".".repeat(cols)) }],
        ["terrain", { land: Array(rows).fill(Array(cols).fill(1)), height: 1 }],
        ["terrain", { land: Array(rows).fill(new Uint8Array(cols)), height: 1 }],
      ];
      for (const [lesson, input] of inputs) {
        expect(thrown(() => solve(lesson, input)).message).toContain(` ${rows}×${cols};`);
      }
    }
    const found = (row) => thrown(() => solve("terrain", { land: [row], height: 1 })).fault.found;
    expect([Float64Array.of(2.5), [7n]].map(found)).toEqual(["2.5", "7n"]);
  });

  test("that is a solution tells its language", () => {
    const { fault } = thrown(() => parse("tiles", "def solution(m, n, board):\n  pass"));
    expect(fault).toMatchObject({ code: "is-solution", language: "python" });
  });

  test("in text has its place", () => {
    const error = thrown(() => solve("tiles", "AB.\nB?A"));
    expect(error).toMatchObject({ code: "bad-cell", line: 2, column: 2 });
  });
});

test("an amount past 32 bits is held to its range", () => {
  for (const all of [Infinity, 2 ** 32]) {
    const run = trace("photo", "people = ABC\nA~B=1");
    expect(run.explore(all)).toMatchObject({ settled: true, answer: 2 });
    expect(run.planQuiz(all, 1)).toEqual(run.planQuiz(1000, 1));
    run.seek(all);
    expect(run.items("gallery", 0, all)).toHaveLength(2);
    run.free();
  }
});

test("rows may be typed arrays, and bytes any buffer or view", () => {
  const land = [Int16Array.of(1, 3), Float64Array.of(9, 4)];
  expect(solve("terrain", { land, height: 2 })).toBe(5);
  const { buffer } = new TextEncoder().encode("xx가A");
  const files = [buffer.slice(2), new DataView(buffer, 2), new Uint16Array(buffer, 2)];
  expect(files.map(library.decode)).toEqual(["가A", "가A", "가A"]);
});

test("what onProgress throws comes out of solve", () => {
  const [input, stop, heard] = [{ data: ["N~F=0", "R~T>2"] }, new Error("stop"), []];
  function onProgress(share) {
    heard.push(share);
    throw stop;
  }
  expect(thrown(() => solve("photo", input, { onProgress }))).toBe(stop);
  expect([heard.length, solve("photo", input)]).toEqual([1, 3648]);
});

test("a trap loses earlier runs and nothing else", () => {
  // With 16 MiB of wasm memory, a large run really does run out.
  const script = `
    import { generate, init, solve, trace } from "./dist/lib/index.js";
    const code = (action) => { try { action(); } catch (error) { return error.code; } };
    const early = code(() => solve("tiles", "AA"));
    await init();
    const lost = trace("tiles", "ABBA");
    const trap = code(() => trace("terrain", generate("terrain", "noise", 1000, 1)).length);
    const fresh = trace("tiles", "ABBA");
    const stale = code(() => lost.next());
    lost.free();
    const other = trace("tiles", "CDDC");
    for (const run of [fresh, other]) run.seek(Infinity);
    console.log(early, trap, stale, fresh.answer, other.answer);`;
  const flags = ["--wasm-max-mem-pages=256", "--input-type=module", "--eval", script];
  expect(execFileSync(process.execPath, flags, { encoding: "utf8" })).toBe(
    "not-ready trap trap BA DC\n",
  );
});

test("a thousand runs and refusals leak no wasm memory", async () => {
  // A copy of its own: the other tests have left slack that would hide a leak.
  const own = await import("../../dist/lib/index.js?own");
  await own.init();
  const cycle = () => {
    for (const [lesson, input] of Object.entries(MEDIUM)) {
      const run = own.trace(lesson, own.print(lesson, input));
      run.seek(run.length >> 1);
      run.snapshot();
      run.free();
      own.solve(lesson, input);
      thrown(() => own.trace(lesson, input, { strategy: "none" }));
    }
  };
  for (let warm = 0; warm < 20; warm++) cycle();
  const before = own.memoryBytes();
  expect(before).toBeLessThan(4 * 2 ** 20);
  for (let runs = 0; runs < 1000; runs++) cycle();
  expect(own.memoryBytes()).toBe(before);
});
