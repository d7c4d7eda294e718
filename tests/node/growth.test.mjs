// Times on the largest cases and over growing inputs. The runners and the clock are stand-ins.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { checkSolution } from "../../www/check/checker.ts";
import { measureGrowth } from "../../www/check/growth/measure.ts";
import { listingOf, planOf } from "../../www/check/growth/plans.ts";
import { readReport } from "../../www/check/report.ts";
import { shownTime, timeOf } from "../../www/check/sentences/describe.ts";
import { en } from "../../www/check/sentences/en.ts";
import { remarksOn } from "../../www/check/sentences/growth.ts";
import { ko } from "../../www/check/sentences/ko.ts";
import { Checker } from "../../www/check/suite.ts";
import { lessons, parse, solve } from "../../www/lib/api.ts";
import { listing } from "../solutions/shapes.mjs";
import { COMMAND, check } from "./chalkstep.mjs";
import { LANGUAGES, needCompiler } from "./compilers.mjs";
import "./engine.mjs";
import { scratchFolder } from "./scratch.mjs";

const READY = { kind: "ready" };
const { sizes: SIZES } = planOf("tiles");

/** A right tiles solution that takes 1 ms, but for what `behave` gives for a size and a call's number. */
function fakeRunner(behave = () => ({}), { opened = READY, slowness } = {}) {
  const runner = { slowness, requests: [], isClosed: false };
  async function ask(request, limitMs) {
    runner.requests.push(request);
    if (request.kind === "load") return { outcome: READY, printed: "", ms: 0 };
    const nth = runner.requests.filter(({ input }) => input === request.input).length;
    const right = { kind: "returned", type: "string", text: solve("tiles", request.input) };
    const { ms = 1, outcome = right } = behave(Number.parseInt(request.input, 10), nth) ?? {};
    vi.advanceTimersByTime(Math.min(ms, limitMs));
    const late = { kind: "time-out", seconds: limitMs / 1000 };
    return { outcome: ms > limitMs ? late : outcome, printed: "", ms };
  }
  const instance = { ask, close: () => (runner.isClosed = true) };
  return Object.assign(runner, { start: async () => ({ outcome: opened, instance }) });
}

function measure(yours, { theirs = fakeRunner(), ...options } = {}) {
  const runnerFor = ({ code }) => (code === "mine" ? yours : theirs);
  return measureGrowth({ lesson: "tiles", language: "java", code: "mine", runnerFor, ...options });
}
const inputsOf = ({ requests }) => requests.flatMap(({ input }) => input ?? []);

describe("with a stand-in clock", () => {
  beforeEach(() => vi.useFakeTimers({ toFake: ["performance"] }));
  afterEach(() => vi.useRealTimers());

  test("a pass has the time of its slowest largest case, and of no smaller one", async () => {
    let largest = 0;
    const times = [30, 123.44, 50, 60, 70];
    const runner = fakeRunner((rows) => ({ ms: rows === 100 ? times[largest++] : 900 }));
    const result = await checkSolution("tiles", runner);
    expect(result.largestMs).toBe(123.4);
    expect(timeOf(result, "browser", en)).toContain("took 120 ms in this browser");
    expect(timeOf(result, "computer", ko)).toContain("내 컴퓨터에서 120ms");
    expect(timeOf({ verdict: "passed" }, "browser", en)).toBeUndefined();
  });

  test("both get the same inputs, loaded anew for each call, and are closed", async () => {
    const [yours, theirs, given] = [fakeRunner(), fakeRunner(), []];
    const runnerFor = (submission) => (given.push(submission) === 1 ? theirs : yours);
    await measure(yours, { runnerFor, entry: "answer" });
    expect(given.map(({ code, entry }) => [code, entry])).toEqual([
      [listing("tiles", "java", "indexed"), undefined],
      ["mine", "answer"],
    ]);
    expect(inputsOf(yours)).toEqual(inputsOf(theirs));
    expect([...new Set(inputsOf(yours))].map((it) => Number.parseInt(it, 10))).toEqual(SIZES);
    expect(yours.requests.map(({ kind }) => kind).join("")).toMatch(/^(loadcall)+$/);
    expect([yours.isClosed, theirs.isClosed]).toEqual([true, true]);
  });

  test("a cold start and a hiccup do not count", async () => {
    const noise = { 1: 90, 3: 40, 5: 7 };
    const growth = await measure(fakeRunner((size, nth) => ({ ms: size / 2 + (noise[nth] ?? 0) })));
    expect(growth.yours).toEqual({ ms: SIZES.map((size) => size / 2) });
    expect(growth.listing).toEqual({ ms: SIZES.map(() => 1) });
  });

  test("a slow start that outlasts the first size does not count", async () => {
    const yours = fakeRunner(() => ({ ms: inputsOf(yours).length <= 6 ? 30 : 2 }));
    expect((await measure(yours)).yours).toEqual({ ms: SIZES.map(() => 2) });
  });

  test("a slow call is made once, and a time-out ends its own series alone", async () => {
    const yours = fakeRunner((size) => ({ ms: size < 25 ? 500 : 9000 }));
    const growth = await measure(yours);
    expect(growth.yours).toEqual({ ms: [500, 500], failure: { kind: "time-out", seconds: 2 } });
    expect(inputsOf(yours)).toHaveLength(3);
    expect(growth.listing.ms).toHaveLength(SIZES.length);
  });

  test.for([
    [1, 2],
    [2, 4],
  ])(
    "with slowness %i, the budget ends a series after %i slow sizes",
    async ([slowness, count]) => {
      const { yours } = await measure(fakeRunner(() => ({ ms: 1900 }), { slowness }));
      expect(yours).toEqual({ ms: Array(count).fill(1900) });
    },
  );

  test("wrong answers are timed, and a crash stops the series", async () => {
    const [wrong, crash] = [{ kind: "returned", type: "string", text: "" }, { kind: "exception" }];
    const outcomes = { 12: wrong, 25: wrong, 50: crash };
    const { yours } = await measure(fakeRunner((size) => ({ outcome: outcomes[size] })));
    expect(yours).toEqual({ ms: [1, 1, 1], wrongAt: 12, failure: crash });
  });

  test("code that does not compile has no times", async () => {
    const opened = { kind: "syntax-error" };
    const { yours } = await measure(fakeRunner(undefined, { opened }));
    expect(yours).toEqual({ ms: [], failure: opened });
  });

  test("the file's own tests are left out", async () => {
    const yours = fakeRunner(undefined, { opened: { ...READY, ownCall: 9 } });
    await measure(yours);
    const loads = yours.requests.filter(({ kind }) => kind === "load");
    expect(new Set(loads.map(({ withoutOwnCalls }) => withoutOwnCalls))).toEqual(new Set([true]));
  });

  test("progress rises until it is cancelled", async () => {
    const [controller, yours, shares] = [new AbortController(), fakeRunner(), []];
    const onShare = (share) => shares.push(share) === 7 && controller.abort();
    const measuring = measure(yours, { signal: controller.signal, onShare });
    await expect(measuring).rejects.toMatchObject({ name: "AbortError" });
    expect(shares).toEqual([0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6]);
    expect([new Set(inputsOf(yours)).size, yours.isClosed]).toEqual([1, true]);
  });
});

test.for(lessons().filter(({ modes }) => modes.includes("check")))(
  "the plan of $id stays within the judge's limits, reaches them, and has its listings",
  async ({ id }) => {
    const plan = planOf(id);
    const inputs = plan.sizes.map((size) => JSON.stringify(plan.argumentsAt(size)).slice(1, -1));
    for (const input of inputs) expect(parse(id, input)).toMatchObject([{ warnings: [] }]);
    const checker = new Checker(id);
    const rows = JSON.parse(`[${checker.case(checker.count - 1).input}]`).find(Array.isArray);
    checker.free();
    expect(plan.argumentsAt(plan.sizes.at(-1)).find(Array.isArray)).toHaveLength(rows.length);
    for (const language of Object.keys(LANGUAGES))
      expect(await listingOf(plan, language)).toBe(listing(id, language, plan.strategy));
  },
);

describe("the words", () => {
  const growthOf = (yours, listing, more) => ({
    sizes: [10, 20, 40],
    yours: { ms: yours, ...more },
    listing: { ms: listing },
  });

  test.for([
    [0, "under 1 ms"],
    [0.99, "under 1 ms"],
    [1.26, "1.3 ms"],
    [996, "1 s"],
    [12_340, "12 s"],
  ])("show %d ms as %s", ([ms, shown]) => expect(shownTime(ms, en)).toBe(shown));

  test.for([
    [
      "steeper growth",
      growthOf([5, 80, 1280], [1, 4, 16]),
      "At size 40, your code took 1.3 s and the lesson's took 16 ms. That is about 80 times as long.",
      "From size 10 to 40, your time grew about 260 times, and the lesson's about 16 times. Yours grew more steeply, so look for work that it does again and again.",
    ],
    [
      "a constant factor",
      growthOf([10, 40, 160], [0.9, 4, 16]),
      "At size 40, your code took 160 ms and the lesson's took 16 ms. That is about 10 times as long.",
      "From size 20 to 40, your time grew about 4 times, and the lesson's about 4 times.",
    ],
    [
      "a difference within the noise",
      growthOf([20, 21, 22], [18, 17, 16]),
      "At size 40, your code took 22 ms and the lesson's took 16 ms. That is about the same.",
    ],
    [
      "quicker code",
      growthOf([1, 2, 8], [4, 16, 64]),
      "At size 40, your code took 8 ms and the lesson's took 64 ms. Yours was the quicker.",
    ],
    [
      "times too short to divide by",
      growthOf([1, 4, 16], [0, 0, 0.4]),
      "At size 40, your code took 16 ms and the lesson's took under 1 ms.",
      "From size 20 to 40, your time grew about 4 times.",
    ],
    [
      "a time-out",
      growthOf([900], [9, 20, 50], { failure: { kind: "time-out", seconds: 2 } }),
      "At size 10, your code took 900 ms and the lesson's took 9 ms. That is about 100 times as long.",
      "Your code gave no answer within 2 seconds at size 20, so its timing stopped there.",
    ],
    [
      "a crash at once",
      growthOf([], [1, 1, 1], { failure: { kind: "stack-overflow" } }),
      "Your code failed at size 10 (stack overflow), so its timing stopped there.",
    ],
    [
      "a wrong answer, and a listing that ran out of time",
      growthOf([0, 0, 0], [900, 1900], { wrongAt: 20 }),
      "At size 20, your code took under 1 ms and the lesson's took 1.9 s.",
      "The lesson's code used up the time for measuring before size 40.",
      "Your answer was wrong at size 20, so the times may change once that is mended.",
    ],
  ])("tell of %s, with the same figures in Korean", ([, growth, ...remarks]) => {
    expect(remarksOn(growth, en)).toEqual(remarks);
    const figures = (line) => line.match(/\d+(\.\d+)?/g).sort();
    expect(remarksOn(growth, ko).map(figures)).toEqual(remarks.map(figures));
  });
});

describe("growth in a stored result", () => {
  const golden = JSON.parse(readFileSync("tests/browser/golden/result.v1.json", "utf8"));
  const series = { ms: [1, 2] };
  const sound = { strategy: "prim", sizes: [5, 10], yours: series, listing: series };
  const read = (growth) => readReport(JSON.stringify({ ...golden, growth }));

  test("is read whole", () => expect(read(sound).growth).toEqual(sound));

  test.for([
    ["an unknown strategy", { strategy: "constructor" }],
    ["sizes that do not grow", { sizes: [5, 5] }],
    ["a size of 0", { sizes: [0, 5] }],
    ["too many sizes", { sizes: Array.from({ length: 13 }, (_, at) => at + 1) }],
    ["more times than sizes", { yours: { ms: [1, 2, 3] } }],
    ["a failure past the last size", { yours: { ...series, failure: { kind: "exception" } } }],
    ["a negative time", { listing: { ms: [-1] } }],
    ["a time off any scale", { listing: { ms: [1e300] } }],
  ])("is refused with %s", ([, damage]) => {
    expect(() => read({ ...sound, ...damage })).toThrow(
      expect.objectContaining({ code: "badFile" }),
    );
  });
});

describe("the command", () => {
  /** What `check --open --json` prints, and the report that it serves. */
  async function opened(context, name, code, env) {
    const file = join(scratchFolder(context), name);
    writeFileSync(file, code);
    const args = [COMMAND, "check", "tiles", file, "--open", "--json"];
    const command = spawn(process.execPath, args, { env });
    context.onTestFinished(() => command.kill());
    const told = JSON.parse(await once(createInterface({ input: command.stdout }), "line"));
    const [, origin, key] = /^(.*)#.*report=(\w+)/.exec(told.address);
    const report = readReport(await (await fetch(`${origin}reports/${key}`)).text());
    return { told, report };
  }

  test.for(Object.keys(LANGUAGES))("hands over the times of %s", async (language, context) => {
    needCompiler(language, context);
    const code = listing("tiles", language, "indexed");
    const { told, report } = await opened(context, LANGUAGES[language].file, code);
    expect(told.largestMs).toBeGreaterThan(0);
    expect(report.result.largestMs).toBe(told.largestMs);
    for (const series of [report.growth.yours, report.growth.listing]) {
      expect(Object.keys(series)).toEqual(["ms"]);
      expect(series.ms[0]).toBeGreaterThanOrEqual(0);
    }
  });

  test("keeps the verdict when it cannot measure", async (context) => {
    needCompiler("python", context);
    // The listing gets no folder of its own, since the link to the temporary one is gone by then.
    const scratch = scratchFolder(context);
    const code = `import os
if os.path.islink(os.environ["TMPDIR"]): os.remove(os.environ["TMPDIR"])
def solution(m, n, board): return ""`;
    symlinkSync(scratch, join(scratch, "link"));
    const env = { ...process.env, TMPDIR: join(scratch, "link") };
    const { told, report } = await opened(context, "a.py", code, env);
    expect([told.verdict, report.growth]).toEqual(["failed", undefined]);
  });

  test("prints a pass's time, and where it was taken", async (context) => {
    const code = listing("tiles", "javascript");
    const { stdout } = await check(context, "tiles", "a.js", code, { flags: [] });
    expect(stdout).toMatch(/large cases took .*s on your computer.*unknown speed/);
  });
});
