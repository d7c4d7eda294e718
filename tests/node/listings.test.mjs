// Compiles and runs the very listings that the code panel shows.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { photo, terrain, tiles } from "../shared/reference.mjs";
import { random } from "../shared/workloads.mjs";
import { LANGUAGES, needCompiler, runIn } from "./compilers.mjs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const takeOne = (items, below) => items.splice(below(items.length), 1)[0];

const LESSONS = {
  tiles: {
    kinds: "Round Scan RayBlocked PairFound Removed Stuck Cleared",
    seeded: 80,
    input(below) {
      const [m, n] = [1 + below(6), 2 + below(5)];
      const cells = times(m * n, () => (below(9) ? "." : "*"));
      const [places, letters] = [[...cells.keys()], [..."ABCKMXYZ"]];
      for (let pairs = 1 + below(6); pairs > 0 && places.length > 1; pairs--) {
        const letter = takeOne(letters, below);
        cells[takeOne(places, below)] = letter;
        cells[takeOne(places, below)] = letter;
      }
      return { m, n, board: times(m, (row) => cells.slice(row * n, row * n + n).join("")) };
    },
  },
  terrain: {
    kinds: `Flooding RegionStarted Visited Joined TooSteep Bordering EdgeFound Sorted Considered
      RootFound Compressed LadderAccepted LadderRejected Connected`,
    seeded: 40,
    input(below) {
      const side = 4 + below(4);
      return { land: times(side, () => times(side, () => 1 + below(30))), height: 1 + below(9) };
    },
  },
  photo: {
    kinds: "Began Placed Opened Left Met Rejected Counted Finished",
    seeded: 12,
    input(below) {
      const data = times(1 + below(3), () => {
        const people = [..."ACFJMNRT"];
        return `${takeOne(people, below)}~${takeOne(people, below)}${"=<>"[below(3)]}${below(6)}`;
      });
      return { n: data.length, data };
    },
  },
};

const braces = (value) => JSON.stringify(value).replaceAll("[", "{").replaceAll("]", "}");
const javaType = (array) => (Array.isArray(array[0]) ? "new int[][]" : "new String[]");
const javaValue = (value) => (Array.isArray(value) ? javaType(value) : "") + braces(value);

/** For each language: how it writes a value, prints a call, and runs the calls in one process. */
const DRIVERS = {
  python: {
    literal: JSON.stringify,
    print: (args) => `print(solution(${args}))`,
    files: (calls) => ({ "main.py": `from solution import solution\n${calls}` }),
    command: "python3 main.py",
  },
  java: {
    literal: javaValue,
    print: (args) => `System.out.println(one.solution(${args}));`,
    files: (calls) => ({
      "Main.java": `class Main { public static void main(String[] args) {
        Solution one = new Solution(); ${calls} } }`,
    }),
    command: "javac Main.java Solution.java && java Main",
  },
  cpp: {
    literal: braces,
    print: (args) => `cout << solution(${args}) << endl;`,
    files: (calls) => ({
      "main.cpp": `#include "solution.cpp"\n#include <iostream>\nint main() { ${calls} }`,
    }),
    command: "g++ -o main main.cpp && ./main",
  },
  javascript: {
    literal: JSON.stringify,
    print: (args) => `console.log(String(solution(${args})));`,
    files: (calls, listing) => ({ "main.cjs": `${listing}\n${calls}` }),
    command: "node main.cjs",
  },
};

describe.each(Object.entries(LESSONS))("%s", (lesson, { kinds, seeded, input }) => {
  const examples = JSON.parse(read("../shared/cases/answers.json")).filter(
    (known) => known.lesson === lesson && known.name === "judge's example",
  );
  const below = random(5);
  const inputs = [...examples.map((known) => known.input), ...times(seeded, () => input(below))];
  const answers = inputs.map((given) => String({ tiles, terrain, photo }[lesson](given)));

  describe.each(Object.entries(LANGUAGES))("%s", (language, { file }) => {
    const listing = read(`../../www/lessons/${lesson}/listings/${file}`);
    const marker = / +(?:\/\/|#)@ (.*)/g;

    test("marks each kind of step once, on lines that fit the panel", () => {
      const marked = [...listing.matchAll(marker)].flatMap((match) => match[1].split(" "));
      expect(marked.sort()).toEqual(kinds.split(/\s+/).sort());
      const lines = listing.replace(marker, "").split("\n");
      expect(lines.filter((line) => line.length > 70)).toEqual([]);
    });

    test(`${lesson}/${file} agrees with the reference`, { timeout: 120_000 }, async (context) => {
      needCompiler(language, context);
      const { literal, print, files, command } = DRIVERS[language];
      const call = (given) => print(Object.values(given).map((value) => literal(value)));
      const driver = files(inputs.map(call).join("\n"), listing);
      const { stderr, lines } = await runIn(context, { [file]: listing, ...driver }, command);
      expect(lines, stderr).toEqual(answers);
    });
  });
});
