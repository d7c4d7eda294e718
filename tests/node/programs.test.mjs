// Builds the downloadable test programs and runs them with the very commands that they name.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { testProgram } from "../../www/check/program.ts";
import { parse } from "../../www/lib/api.ts";
import { photo, terrain, tiles } from "../shared/reference.mjs";
import { LANGUAGES, needCompiler, runIn } from "./compilers.mjs";
import "./engine.mjs";

// It has everything that could break out of a string literal or a replacement pattern.
const BASE = 'https://school.example/수업 1/?a="\\u0022$&@CASES@#/old';
const PAGE = "https://school.example/%EC%88%98%EC%97%85%201/?a=%22%5Cu0022$&@CASES@";

const PLAIN = { tiles: "rescan", terrain: "kruskal", photo: "enumerate" };

/** Slips to put into a listing: the lesson, what must be said, and what to replace with what. */
const SLIPS = {
  python: [
    ["tiles", /Wrong answer/, "min(free)", "max(free)"],
    ["terrain", /Wrong answer/, "cost > height", "cost >= height"],
    [
      "photo",
      /Left-over state/,
      "def solution(n, data):",
      "def solution(n, new, data=[]):\n    data += new",
    ],
    ["tiles", /Exception at line 16: IndexError/, "r < m and", "r <= m and"],
    [
      "terrain",
      /Stack overflow/,
      "    return total",
      "    (f := lambda n: n and f(n - 1))(rows * cols)\n    return total",
    ],
    ["tiles", /Time-out/, 'return "IMPOSSIBLE"', 'print("stuck"); continue'],
  ],
  java: [
    ["tiles", /Wrong answer/, "free.first()", "free.last()"],
    ["terrain", /Wrong answer/, "> height", ">= height"],
    [
      "photo",
      /Left-over state/,
      /return count; \/\/@ Finished\n {2}}/,
      "return all += count; } static int all;",
    ],
    ["tiles", /Exception at line 49: .*IndexOutOfBounds/, "r < grid.length", "r <= grid.length"],
    ["terrain", /Stack overflow/, "queue.add(new int[] {nr, nc})", "flood(new int[] {nr, nc})"],
    ["tiles", /Time-out/, 'return "IMPOSSIBLE";', '{ System.out.println("stuck"); continue; }'],
    ["tiles", /Stopped before/, 'return "IMPOSSIBLE";', "System.exit(0);"],
  ],
  cpp: [
    ["tiles", /Wrong answer/, "free.begin()", "free.rbegin()"],
    ["terrain", /Wrong answer/, "> height", ">= height"],
    ["photo", /Left-over state/, "return Search", "static int all; return all += Search"],
    ["tiles", /Exception: vector/, 'return "IMPOSSIBLE";', "return grid.at(m);"],
    ["tiles", /bad memory access/, 'return "IMPOSSIBLE";', "*(volatile int*)8 = 0;"],
    ["terrain", /Stack overflow/, "queue.push_back({nr, nc});", "flood({nr, nc});"],
    ["tiles", /Time-out/, 'return "IMPOSSIBLE";', '{ puts("stuck"); continue; }'],
  ],
};

// The listing needs half a minute in Python for all the cases.
const QUICK_PHOTO = `from itertools import permutations
SEATS = list(permutations(range(8)))
def solution(n, data):
    left = SEATS
    for a, _, b, op, gap in set(data):
        a, b, gap = "ACFJMNRT".index(a), "ACFJMNRT".index(b), int(gap)
        allowed = {"<": range(1, gap + 1), "=": [gap + 1], ">": range(gap + 2, 8)}[op]
        left = [seat for seat in left if abs(seat[a] - seat[b]) in allowed]
    return len(left)
`;

describe.each(Object.keys(SLIPS))("the %s program", { timeout: 180_000 }, (language) => {
  function listing(lesson) {
    const path = `../../www/lessons/${lesson}/listings/${PLAIN[lesson]}/${LANGUAGES[language].file}`;
    return readFileSync(new URL(path, import.meta.url), "utf8");
  }

  async function run(context, lesson, solution, seconds) {
    needCompiler(language, context);
    const program = await testProgram(lesson, language, { base: BASE, seconds });
    const files = { [program.fileName]: program.source, [program.solutionFileName]: solution };
    const result = await runIn(context, files, program.command);
    return { ...result, bare: result.lines.filter((line) => !line.startsWith("# ")) };
  }

  test.for(["tiles", "terrain", "photo"])(
    "passes a right solution of %s",
    async (lesson, context) => {
      const solution = lesson === "photo" && language === "python" ? QUICK_PHOTO : listing(lesson);
      const { status, lines, bare, stderr } = await run(context, lesson, solution);
      expect(lines.at(-1), stderr).toMatch(/^# All 2\d\d cases pass/);
      expect({ status, bare }).toEqual({ status: 0, bare: [] });
    },
  );

  test.for(SLIPS[language])("on %s reports %s", async ([lesson, said, right, wrong], context) => {
    const solution = listing(lesson).replace(right, wrong);
    const seconds = said.source === "Time-out" ? 1 : undefined;
    const { status, lines, bare, stderr, folder } = await run(context, lesson, solution, seconds);
    const output = lines.join("\n");
    expect(output, stderr).toMatch(said);
    expect(output.includes("Left-over")).toBe(said.source.includes("Left-over"));
    expect(status).toBe(1);

    const isHuge = said.source === "Stack overflow";
    expect(bare).toHaveLength(isHuge ? 0 : 1);
    const text = isHuge ? readFileSync(join(folder, "failing-case.txt"), "utf8") : bare[0];
    const [link, input] = lines.at(-1).split("?input=");
    expect(link).toBe(`# ${PAGE}#/${lesson}`);
    if (!isHuge) expect(decodeURIComponent(input)).toBe(text);

    const values = JSON.parse(`[${text}]`);
    const given = { board: values[2], land: values[0], height: values[1], data: values[1] };
    expect(values.at(-1)).toBe({ tiles, terrain, photo }[lesson](given));
    // The whole output can be pasted into the page.
    expect(parse(lesson, isHuge ? text : output)).toMatchObject([
      { expected: values.at(-1), warnings: [] },
    ]);
  });
});
