// The checker, with node:vm standing in for the browser's sandbox.

import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { checkSolution } from "../../www/check/checker.ts";
import { javascriptDriver } from "../../www/check/drivers/javascript.ts";
import { readJavaScript } from "../../www/check/drivers/scripts.ts";
import { starterCode } from "../../www/check/languages.ts";
import { readReport } from "../../www/check/report.ts";
import { kindOf } from "../../www/check/result.ts";
import { requestLine } from "../../www/check/runner.ts";
import { headingOf } from "../../www/check/sentences/describe.ts";
import { en } from "../../www/check/sentences/en.ts";
import { rulesOf } from "../../www/check/suite.ts";
import { counterexample, lessons, parse, solve } from "../../www/lib/api.ts";
import { listing as listingIn, replaced } from "../solutions/shapes.mjs";
import { referenceAnswer } from "./chalkstep.mjs";
import "./engine.mjs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const written = (lesson, name) => read(`../solutions/${lesson}/${name}.js`);
const listing = (lesson) => listingIn(lesson, "javascript");
const slipped = (lesson, right, wrong) => replaced(listing(lesson), right, wrong);
const argumentsOf = (input) => JSON.parse(`[${input}]`);

/** `patienceMs` spares the tests of endless loops the real limit; `msOf` stands in for a clock. */
function vmRunner(lesson, code, { patienceMs = Number.POSITIVE_INFINITY, msOf = () => 0 }) {
  return {
    async start() {
      const { outcome, scripts } = readJavaScript({ code, ...rulesOf(lesson) });
      const relay = { scripts, print: (text) => relay.printed.push(text) };
      const context = createContext({ relay });
      if (scripts)
        runInContext(`relay.run = (${javascriptDriver})(relay.scripts, relay.print)`, context);
      async function ask(request, limitMs) {
        Object.assign(relay, { line: requestLine(request), printed: [] });
        const timeout = Math.ceil(Math.min(limitMs, patienceMs));
        let outcome = { kind: "time-out", seconds: limitMs / 1000 };
        try {
          outcome = structuredClone(runInContext("relay.run(relay.line)", context, { timeout }));
        } catch (error) {
          if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
        }
        return { outcome, printed: relay.printed.slice(0, 99).join(""), ms: msOf(request) };
      }
      return { outcome, instance: { ask, close() {} } };
    },
  };
}

const check = (lesson, code, options = {}) =>
  checkSolution(lesson, vmRunner(lesson, code, options), options);

describe("the checker", { timeout: 120_000 }, () => {
  test.for(["tiles", "terrain", "photo"])("accuses no right solution of %s", async (lesson) => {
    for (const code of [written(lesson, "right"), listing(lesson)]) {
      const progress = [];
      const result = await check(lesson, code, { onProgress: (step) => progress.push(step) });
      expect(result).toMatchObject({ verdict: "passed", tried: { seeded: 240 } });
      const counts = Object.values(result.tried);
      expect(Math.min(...counts)).toBeGreaterThan(1);
      expect(counts.reduce((sum, count) => sum + count)).toBe(progress.length);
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
    const { input, expected, outcome } = result;
    expect(result).toMatchObject({ verdict: "failed", minimal: true });
    expect(result.behavesLike ?? []).toEqual(behavesLike);
    expect(result).toMatchObject(events[events.indexOf("comparing") - 1]);

    const solution = new Function(`${written(lesson, name)}; return solution`)();
    const got = solution(...argumentsOf(input));
    expect(expected).toBe(referenceAnswer(lesson, input));
    expect(got).not.toBe(expected);
    expect(outcome).toEqual({ kind: "returned", type: typeof got, text: `${got}` });
    const [first, second] = argumentsOf(input);
    const size = { tiles: first * second, terrain: first.length ** 2, photo: first }[lesson];
    expect(size).toBeLessThanOrEqual(lesson === "photo" ? 2 : 16);
  });

  test("likens a search with one visited for all directions to that mistake alone", async () => {
    const search = listingIn("tiles", "javascript", "turns");
    const code = replaced(search, "(visited[nr][nc][nd])", "(visited[nr][nc].includes(true))");
    expect((await check("tiles", code)).behavesLike).toEqual(["one-visited"]);
  });

  test("keeps the likeness found so far when its own time runs out", async () => {
    const stalls = "$& while (land.length > 4);";
    const code = replaced(written("terrain", "strict-height"), /solution.*\{/, stalls);
    const { behavesLike, compared } = await check("terrain", code, { patienceMs: 300 });
    expect(behavesLike).toEqual(["strict-height"]);
    expect(compared).toBeLessThan(250);
  });

  test("names a wrong type", async () => {
    const result = await check(
      "terrain",
      slipped("terrain", "return total;", "return String(total);"),
    );
    expect(result).toMatchObject({ expected: 0, outcome: { type: "string", text: "0" } });
  });

  test("gives an exception's line", async () => {
    const { outcome, input } = await check("tiles", written("tiles", "off-the-board"));
    expect(outcome).toEqual({
      kind: "exception",
      message: expect.stringMatching(/^TypeError/),
      line: 5,
    });
    expect(argumentsOf(input)[2].join("")).toBe("AA");
  });

  test("says that a deep recursion may fail there", async () => {
    const result = await check("terrain", written("terrain", "recursive"));
    expect(headingOf(result, en)).toBe("May fail on the judge: stack overflow");
    expect(argumentsOf(result.input)[0].length).toBeLessThan(300);
  });

  test.for([
    [4900, "No failure found", undefined],
    [7000, "May fail on the judge: slow", 7],
  ])("with a slowest case of %i ms says %j", async ([ms, heading, slowSeconds]) => {
    const msOf = ({ input = "" }) => (input.startsWith("100, 100") ? ms : 0);
    const result = await check("tiles", listing("tiles"), { msOf });
    expect([result.verdict, headingOf(result, en), result.slowSeconds]).toEqual([
      "passed",
      heading,
      slowSeconds,
    ]);
  });

  test("names a time-out, with the limit that its small input was given", async () => {
    const { outcome, input, mayFail } = await check("tiles", written("tiles", "never-stuck"), {
      patienceMs: 200,
    });
    expect([outcome, mayFail]).toEqual([{ kind: "time-out", seconds: 3 }, undefined]);
    expect(argumentsOf(input)[2].join("").length).toBeLessThan(9);
  });

  test.for([
    ["a variable", (code) => code],
    ["an undeclared global", (code) => code.replace("let answer = 0;", "globalThis.answer ??= 0;")],
  ])("names state left over in %s", async ([, rewrite]) => {
    const result = await check("photo", rewrite(written("photo", "global-counter")));
    expect(result.leftOver).toEqual({ earlier: ['2, ["N~F=0", "R~T>2"]'] });
    expect(Number(result.outcome.text)).toBe(3648 + result.expected);
  });

  test("names state that takes many calls to show", async () => {
    const tiring = slipped("tiles", "return order;", 'return ++calls > 9 ? "" : order;');
    const { leftOver } = await check("tiles", `let calls = 0;${tiring}`);
    expect(leftOver.earlier.length).toBeGreaterThanOrEqual(9);
  });

  test("starts each terrain fresh", async () => {
    const code = `let all = 0;${slipped("terrain", "return total;", "return all += total;")}`;
    expect(kindOf(await check("terrain", code))).toBe("passed");
  });

  test("says when a failure does not happen again", async () => {
    const once = 'if (!Math.failed) return (Math.failed = "!"); return order;';
    const result = await check("tiles", slipped("tiles", "return order;", once));
    expect([result.unsteady, result.minimal]).toEqual([true, undefined]);
  });

  test.for([
    ["function solution() {\n  if (1) {\n}\n", { kind: "syntax-error", hint: "unclosed" }],
    [
      "function solution() {\n\n  return (;\n}",
      { kind: "syntax-error", message: "Unexpected token", line: 3 },
    ],
    ["function solution() {}\n}\n", { kind: "syntax-error", message: "Unexpected token", line: 2 }],
    ["function answer() {}", { kind: "no-solution" }],
    ["", { kind: "no-solution" }],
    [
      "\nJSON.parse('{')",
      { kind: "exception", message: expect.stringMatching(/^Syntax/), line: 2 },
    ],
    ["for (;;);", { kind: "time-out", seconds: 10 }],
    [
      'require("lodash")',
      { kind: "exception", message: expect.any(String), hint: "not-in-page", line: 1 },
    ],
  ])("cannot use %j", async ([code, outcome]) => {
    expect(await check("tiles", code, { patienceMs: 300 })).toEqual({
      verdict: "unusable",
      outcome,
    });
  });

  test("stops when it is cancelled", async () => {
    const controller = new AbortController();
    let cases = 0;
    const onProgress = () => ++cases === 5 && controller.abort();
    const checking = check("tiles", listing("tiles"), { signal: controller.signal, onProgress });
    await expect(checking).rejects.toMatchObject({ name: "AbortError" });
    expect(cases).toBe(5);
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
    const code = starterCode(lesson, "javascript");
    expect(code).toContain(`function solution(${parameters}) {`);
    expect((await check(lesson, code)).outcome).toMatchObject({ type: "undefined" });
  });
});

describe("a stored result", () => {
  const golden = read("../browser/golden/result.v1.json");

  test("of version 1 opens whole", () => {
    const { format: _, version: __, ...stored } = JSON.parse(golden);
    expect(readReport(golden)).toEqual(stored);
  });

  test.for([
    ["is cut off", golden.slice(0, -20), "badFile"],
    ["is of a later version", golden.replace('"version": 1', '"version": 2'), "newer"],
    ["names no lesson of ours", golden.replace("terrain", "chess"), "badFile"],
    ["has a wrong right answer", golden.replace('"expected": 0', '"expected": 5'), "badFile"],
    ["calls the right answer wrong", golden.replace('"text": "1"', '"text": "0"'), "badFile"],
    ["has an outcome of no known kind", golden.replace("returned", "constructor"), "badFile"],
  ])("is refused if it %s", ([, text, code]) => {
    expect(() => readReport(text)).toThrow(expect.objectContaining({ code }));
  });
});
