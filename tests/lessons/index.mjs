// Each lesson has one `NAME/fixture.mjs` here, which the suites for every lesson read:
//   small      texts that between them reach every kind of step and every view
//   medium     an input of a few thousand steps at most
//   offers     which of learn, edit and worksheet the page has; the engine knows the other modes
//   ties       the examples on which a strategy does as much work as the plain one, not less
//   alternatives  the strategies that are other ways to solve it, and need not do less work
//   mistake    with check: a known mistake that tests/solutions has a solution for
//   exercise   with a worksheet: the input that an exercise's task and its picture's text describe
import { existsSync } from "node:fs";

export const hasListings = ({ id }) =>
  existsSync(new URL(`../../www/lessons/${id}/listings`, import.meta.url));

/** The engine's lessons, each with its fixture. */
export const withFixtures = (lessons) =>
  Promise.all(
    lessons.map(async (lesson) => {
      const { default: fixture } = await import(`./${lesson.id}/fixture.mjs`);
      return { ...lesson, ...fixture, offers: [...lesson.modes, ...(fixture.offers ?? [])] };
    }),
  );
