// Each lesson's suite catches every bug that `tests/lessons/NAME/slips.mjs` plants in its listings.

import { readFileSync } from "node:fs";
import { createContext, Script } from "node:vm";
import { describe, expect, test } from "vitest";
import { Checker } from "../../www/check/suite.ts";
import "./engine.mjs";

const REPEATS_CALLS = { tiles: true, terrain: false, photo: true };
/** A loop is endless by a count of its turns, so that a slow machine catches nothing more. */
const turnLimit = (rightTurns) => 10_000 + 20 * rightTurns;
/** Only for a hang that the count misses. Reaching it fails the test. */
const TIMEOUT_MS = 60_000;
const LOOP_HEAD = /\bwhile \(|\bfor \(let [^;]*;/g;
const CALL = new Script("run(input, limit)");

/** A function from an input and a limit on turns to the `answer` or `error`, and the `turns`. */
function solver(code, repeatsCalls) {
  // A context's globals are slow to reach, so the two in hot loops are passed in.
  const load = new Script(`run = ((Math, Number) => {
    let turns, limit;
    const countTurn = () => {
      if (++turns > limit) throw new Error("endless loop");
    };
    ${code.replace(LOOP_HEAD, "$& countTurn(),")}
    return (input, allowed) => {
      [turns, limit] = [0, allowed];
      try {
        return { answer: solution(...JSON.parse("[" + input + "]")), turns };
      } catch (error) {
        return { error: String(error), turns };
      }
    };
  })(Math, Number)`);
  let context;
  return (input, limit) => {
    if (!context || !repeatsCalls) {
      context = createContext();
      load.runInContext(context);
    }
    return CALL.runInContext(Object.assign(context, { input, limit }), { timeout: TIMEOUT_MS });
  };
}

for (const [lesson, repeatsCalls] of Object.entries(REPEATS_CALLS)) {
  const { default: slips } = await import(`../lessons/${lesson}/slips.mjs`);
  const checker = new Checker(lesson);
  const cases = Array.from({ length: checker.count }, (_, index) => checker.case(index));
  checker.free();

  describe.for(Object.keys(slips))(`the ${lesson} suite, on %s,`, (strategy) => {
    const path = `../../www/lessons/${lesson}/listings/${strategy}/solution.js`;
    const listing = readFileSync(new URL(path, import.meta.url), "utf8");
    const solveRightly = solver(listing, repeatsCalls);
    const rightRuns = [];
    const rightRun = (index) => {
      rightRuns[index] ??= solveRightly(cases[index].input, Number.POSITIVE_INFINITY);
      return rightRuns[index];
    };

    test("passes the listing as it is", () => {
      const answers = cases.map((_, index) => rightRun(index).answer);
      expect(answers).toEqual(cases.map(({ expected }) => expected));
    });

    test.for(slips[strategy])("catches one that %s", ([, right, wrong]) => {
      const parts = listing.split(right);
      expect(parts.length - 1, "places where the right text stands").toBe(1);
      const solve = solver(parts.join(wrong), repeatsCalls);
      const fails = ({ input, expected }, index) =>
        solve(input, turnLimit(rightRun(index).turns)).answer !== expected;
      expect(cases.some(fails)).toBe(true);
    });
  });
}
