// Each language and lesson through the command: a right solution and three wrong ones, each in a
// file of another shape.

import { describe, expect, test } from "vitest";
import { listing, quickListing, replaced, SHAPES, SLIPS } from "../solutions/shapes.mjs";
import { check, referenceAnswer } from "./chalkstep.mjs";
import { needCompiler } from "./compilers.mjs";

const SIZE = {
  tiles: ({ m, n }) => m * n,
  terrain: ({ land }) => land.length ** 2,
};

describe.each(Object.keys(SHAPES))("in %s", (language) => {
  describe.each(Object.keys(SLIPS))("%s", (lesson) => {
    const shapes = Object.entries(SHAPES[language]);
    const shapeFor = (nth) => shapes[(nth + Object.keys(SLIPS).indexOf(lesson)) % shapes.length];

    test(`passes as ${shapeFor(0)[0]}`, async (context) => {
      needCompiler(language, context);
      const [name, shaped] = shapeFor(0);
      const told = await check(
        context,
        lesson,
        name,
        shaped(quickListing(lesson, language), lesson),
      );
      expect(told, told.message).toMatchObject({ status: 0, verdict: "passed" });
      expect(told.stderr.includes("only C++ and Java")).toBe(
        lesson !== "terrain" && ["python", "javascript"].includes(language),
      );
    });

    for (const [nth, { right, wrong, kind, like = [], at }] of SLIPS[lesson].entries()) {
      const [name, shaped] = shapeFor(nth + 1);
      test(`fails as ${name} with ${right} changed`, async (context) => {
        needCompiler(language, context);
        const code = shaped(replaced(listing(lesson, language), right, wrong), lesson);
        const told = await check(context, lesson, name, code);
        expect(told, told.message).toMatchObject({
          status: 1,
          verdict: "failed",
          failure: { kind },
        });
        const { input, expected, got, line, printed } = told.failure;
        expect(expected).toBe(referenceAnswer(lesson, input));
        expect(printed).toBe(code.includes('"start') ? "start\n" : undefined);
        // A busy machine gets less far in the time that shrinking and comparing may take.
        expect(like).toEqual(expect.arrayContaining(told.behavesLike));
        if (lesson !== "photo") {
          expect(told.behavesLike).toEqual(like);
          expect(SIZE[lesson](input)).toBeLessThanOrEqual(16);
        }
        if (at) expect(code.split("\n")[line - 1]).toMatch(at);
        else expect([typeof got, got === expected]).toEqual([typeof expected, false]);
      });
    }
  });
});
