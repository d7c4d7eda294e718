// Compiles and runs the very listings that the code panel shows, and compares them step by step
// with the runs that the page animates.

import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { lessons } from "../../www/lib/api.ts";
import { hasListings } from "../lessons/index.mjs";
import { LANGUAGES, needCompiler } from "./compilers.mjs";
import { firstDeparture, realRuns } from "./listings/compare.mjs";
import { MARK } from "./listings/instrument.mjs";
import "./engine.mjs";

const PANEL_COLUMNS = 62;
const STRATEGIES = lessons()
  .filter(hasListings)
  .flatMap(({ id, strategies }) => strategies.map((own) => [id, own]));

function listingOf(lesson, strategy, language) {
  const path = `../../www/lessons/${lesson}/listings/${strategy}/${LANGUAGES[language].file}`;
  return readFileSync(new URL(path, import.meta.url), "utf8");
}

describe.each(STRATEGIES)("%s, %s", (lesson, strategy) => {
  let runs;
  beforeAll(async () => {
    runs = await realRuns(lesson, strategy);
  });

  describe.each(Object.keys(LANGUAGES))("in %s", (language) => {
    const listing = listingOf(lesson, strategy, language);
    const lines = listing.split("\n").map((line) => line.split(MARK));

    test("marks each kind of step once, on lines that fit the panel", () => {
      const kinds = new Set(runs.flatMap(({ events }) => events.map(({ kind }) => kind)));
      const marked = lines.flatMap(([, mark]) => mark?.split(" ") ?? []);
      expect(marked.sort()).toEqual([...kinds].sort());
      expect(lines.filter(([code]) => code.length > PANEL_COLUMNS)).toEqual([]);
    });

    test("has every variable that the panel names", () => {
      const words = new Set(listing.replace(/(\/\/|#).*/g, "").match(/\w+/g));
      const names = runs.flatMap(({ events }) =>
        events.flatMap(({ values }) => Object.keys(values)),
      );
      expect(new Set(names).size).toBeGreaterThan(3);
      expect([...new Set(names)].filter((name) => !words.has(name))).toEqual([]);
    });

    test("takes the run's steps, holds its values and gives the answer", async (context) => {
      needCompiler(language, context);
      expect(await firstDeparture(context, language, listing, runs)).toBeUndefined();
    });
  });
});

/** Lesson, strategy, text to replace, its replacement, and the step that gives the slip away. */
const SLIPS = {
  "uniting by index": ["terrain", "kruskal", "size[kept] < size[merged]", "0", "LadderAccepted"],
  "the other tie rule": ["terrain", "kruskal", "size[kept] <", "size[kept] <=", "LadderAccepted"],
  "no compression": ["terrain", "kruskal", "parent[node] = root;", "", "Compressed"],
  "another order of ties": ["terrain", "prim", "x[at] < y[at]", "x[0] < y[0]", "Walked"],
  "no skipping": ["tiles", "heap", "letter > heap[0]", "false", "Skipped"],
  "waking every pair": ["tiles", "indexed", "!waits.get(letter).has(gone)", "false", "Round"],
  "a stack for the queue": ["tiles", "turns", "queue.shift()", "queue.pop()", "Dequeued"],
  "a late cut": ["photo", "prune", "!couldMeet(condition, seat)", "false", "Doomed"],
  "another memo key": ["photo", "memo", "seats.join()", "line", "Recalled"],
};

// Each leaves every answer right, so a test of answers would pass it.
test.for(Object.keys(SLIPS))("the comparison catches %s", async (slip, context) => {
  const [lesson, strategy, right, wrong, kind] = SLIPS[slip];
  const slipped = listingOf(lesson, strategy, "javascript").replace(right, wrong);
  const runs = await realRuns(lesson, strategy);
  const answersAlone = runs.map((run) => ({ ...run, isTraced: false, events: [] }));
  expect(await firstDeparture(context, "javascript", slipped, answersAlone)).toBeUndefined();
  expect(await firstDeparture(context, "javascript", slipped, runs)).toMatchObject({ kind });
});
