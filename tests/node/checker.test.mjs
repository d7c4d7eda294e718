// The checker, with node:vm standing in for the browser's sandbox.

import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { checkSolution } from "../../www/check/checker.ts";
import { harness } from "../../www/check/harness.ts";
import { starterCode } from "../../www/check/suite.ts";
import { counterexample, lessons, parse, solve } from "../../www/lib/api.ts";
import { photo, terrain, tiles } from "../shared/reference.mjs";
import "./engine.mjs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const written = (lesson, name) => read(`../solutions/${lesson}/${name}.js`);
const PLAIN = { tiles: "rescan", terrain: "kruskal", photo: "enumerate" };
const listing = (lesson) =>
  read(`../../www/lessons/${lesson}/listings/${PLAIN[lesson]}/solution.js`);

/** `patienceMs` spares the tests of endless loops the real limit. */
function vmRunner(patienceMs = Number.POSITIVE_INFINITY) {
  return async (code) => {
    const context = createContext();
    context.relay = { code };
    runInContext(`relay.run = (${harness})(relay.code)`, context);
    return {
      async run(job, limitMs) {
        context.relay.job = job;
        try {
          const timeout = Math.min(limitMs, patienceMs);
          return structuredClone(runInContext("relay.run(relay.job)", context, { timeout }));
        } catch (error) {
          if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
          return { kind: "time-out", limitMs };
        }
      },
      close() {},
    };
  };
}

const check = (lesson, code, options) =>
  checkSolution(lesson, code, { runner: vmRunner(), ...options });
const argumentsOf = (input) => JSON.parse(`[${input}]`);

function referenceAnswer(lesson, input) {
  const [first, second, third] = argumentsOf(input);
  return { tiles, terrain, photo }[lesson]({
    board: third,
    land: first,
    height: second,
    data: second,
  });
}

/** The listing with one slip put in. */
function slipped(lesson, right, wrong) {
  expect(listing(lesson)).toContain(right);
  return listing(lesson).replace(right, wrong);
}

describe("the checker", { timeout: 120_000 }, () => {
  test.for(["tiles", "terrain", "photo"])("accuses no right solution of %s", async (lesson) => {
    for (const code of [written(lesson, "right"), listing(lesson)]) {
      const progress = [];
      const result = await check(lesson, code, { onProgress: (step) => progress.push(step) });
      expect(result).toMatchObject({ verdict: "passed", tried: { seeded: 240 } });
      const counts = Object.values(result.tried);
      expect(Math.min(...counts)).toBeGreaterThan(1);
      expect(counts.reduce((sum, count) => sum + count)).toBe(progress.at(-1).total);
    }
  });

  test.for([
    ["tiles", "no-restart", ["no-restart"]],
    ["tiles", "any-turns", []],
    ["terrain", "strict-height", ["strict-height"]],
    ["terrain", "every-step", []],
    ["photo", "gap-as-distance", ["gap-as-distance"]],
    ["photo", "last-condition-wins", []],
  ])("finds a small wrong answer of %s/%s", async ([lesson, name, behavesLike]) => {
    const events = [];
    const result = await check(lesson, written(lesson, name), {
      onProgress: ({ stage }) => events.push(stage),
      onFinding: (finding) => events.push(finding),
    });
    const { input, expected, failure } = result.finding;
    expect(result).toMatchObject({ verdict: "failed", behavesLike, finding: { minimal: true } });
    expect(events[events.indexOf("comparing") - 1]).toEqual(result.finding);

    const solution = new Function(`${written(lesson, name)}; return solution`)();
    const got = solution(...argumentsOf(input));
    expect(expected).toBe(referenceAnswer(lesson, input));
    expect(got).not.toBe(expected);
    expect(failure).toEqual({
      kind: "wrong-answer",
      wrongType: false,
      got: { type: typeof got, text: `${got}` },
    });
    const [first, second] = argumentsOf(input);
    const size = { tiles: first * second, terrain: first.length ** 2, photo: first }[lesson];
    expect(size).toBeLessThanOrEqual(lesson === "photo" ? 2 : 16);
  });

  test.for([
    ["tiles", "  [RIGHT, DOWN],\n", ""],
    ["tiles", "  [DOWN, RIGHT],\n", ""],
    ["tiles", "  [DOWN, LEFT],\n", ""],
    ["tiles", "  [LEFT, DOWN],\n", ""],
    ["tiles", ".sort()[0]", "[0]"],
    ["tiles", 'grid[r][c] !== "."', "isTile(grid[r][c])"],
    ["tiles", "r < m &&", "r < Math.min(m, 99) &&"],
    ["terrain", "side < 4", "side < 2"],
    ["terrain", "x.cost - y.cost", "String(x.cost).localeCompare(y.cost)"],
    ["terrain", "const x = find(a)", "const x = parent[a]"],
    ["terrain", "total += cost", "total = Math.fround(total + cost)"],
    ["photo", "between < gap", "between <= gap"],
    ["photo", "between > gap", "between >= gap"],
    ["photo", "Math.abs(a - b)", "b - a"],
    ["photo", "i < n;", "i < Math.min(n, 50);"],
  ])("catches %s with %j turned into %j", async ([lesson, right, wrong]) => {
    const { finding } = await check(lesson, slipped(lesson, right, wrong));
    expect(finding.expected).toBe(referenceAnswer(lesson, finding.input));
  });

  test("names a wrong type", async () => {
    const { finding } = await check(
      "terrain",
      slipped("terrain", "return total;", "return String(total);"),
    );
    expect(finding.failure).toEqual({
      kind: "wrong-answer",
      wrongType: true,
      got: { type: "string", text: "0" },
    });
  });

  test("gives an exception's line", async () => {
    const { finding } = await check("tiles", written("tiles", "off-the-board"));
    expect(finding.failure).toMatchObject({
      kind: "exception",
      error: { name: "TypeError", line: 5 },
    });
    expect(argumentsOf(finding.input)[2].join("")).toBe("AA");
  });

  test("names a stack overflow", async () => {
    const { finding } = await check("terrain", written("terrain", "recursive"));
    expect(finding).toMatchObject({
      failure: { kind: "stack-overflow" },
      origin: { tier: "largest" },
    });
    expect(argumentsOf(finding.input)[0].length).toBeLessThan(300);
  });

  test("names a time-out", async () => {
    const { finding } = await check("tiles", written("tiles", "never-stuck"), {
      runner: vmRunner(300),
    });
    expect(finding.failure.kind).toBe("time-out");
    expect(argumentsOf(finding.input)[2].join("").length).toBeLessThan(9);
  });

  test.for([
    ["a variable", (code) => code],
    ["an undeclared global", (code) => code.replace("let answer = 0;", "globalThis.answer ??= 0;")],
  ])("names state left over in %s", async ([, rewrite]) => {
    const { finding } = await check("photo", rewrite(written("photo", "global-counter")));
    expect(finding.failure).toMatchObject({
      kind: "left-over-state",
      earlier: ['2, ["N~F=0", "R~T>2"]'],
    });
    expect(Number(finding.failure.symptom.got.text)).toBe(3648 + finding.expected);
  });

  test("names state that takes many calls to show", async () => {
    const tiring = slipped("tiles", "return order;", 'return ++calls > 9 ? "" : order;');
    const { finding } = await check("tiles", `let calls = 0;${tiring}`);
    expect(finding.failure.kind).toBe("left-over-state");
    expect(finding.failure.earlier.length).toBeGreaterThanOrEqual(9);
  });

  test("says when a failure does not happen again", async () => {
    const codes = ["function solution() {}", listing("tiles")];
    const { finding } = await check("tiles", "", { runner: () => vmRunner()(codes.shift()) });
    expect(finding).toMatchObject({ repeatable: false, minimal: false });
  });

  test.for([
    ["function solution( {", { kind: "syntax-error", error: { name: "SyntaxError" } }],
    ["function answer() {}", { kind: "no-solution" }],
    ["", { kind: "no-solution" }],
    ["\nJSON.parse('{')", { kind: "exception", error: { name: "SyntaxError", line: 2 } }],
    ["for (;;) console.log(1)", { kind: "time-out" }],
  ])("cannot use %j", async ([code, reason]) => {
    const result = await check("tiles", code, { runner: vmRunner(300) });
    expect(result).toMatchObject({ verdict: "unusable", reason });
  });

  test("stops when it is cancelled", async () => {
    const controller = new AbortController();
    let last;
    const onProgress = ({ done }) => {
      last = done;
      if (done === 5) controller.abort();
    };
    const checking = check("tiles", listing("tiles"), { signal: controller.signal, onProgress });
    await expect(checking).rejects.toMatchObject({ name: "AbortError" });
    expect(last).toBe(5);
  });

  test("gives each known mistake a counterexample that the reader takes", () => {
    for (const { id, mistakes } of lessons()) {
      for (const strategy of mistakes) {
        const text = counterexample(id, strategy);
        expect(parse(id, text)).toMatchObject([{ warnings: [] }]);
        expect(solve(id, text, { strategy })).not.toBe(referenceAnswer(id, text));
      }
    }
  });

  test("refuses unknown names", async () => {
    expect(() => counterexample("tiles", "rescan")).toThrow(/no-restart, two-turns/);
    await expect(check("chess", "")).rejects.toMatchObject({ code: "unknown-lesson" });
  });

  test.for([
    ["tiles", "m, n, board"],
    ["terrain", "land, height"],
    ["photo", "n, data"],
  ])("starts %s from a solution that runs and answers nothing", async ([lesson, parameters]) => {
    const code = await starterCode(lesson);
    expect(code).toContain(`function solution(${parameters}) {`);
    const { finding } = await check(lesson, code);
    expect(finding.failure).toMatchObject({ wrongType: true, got: { type: "undefined" } });
  });
});
