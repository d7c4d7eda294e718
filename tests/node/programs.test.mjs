// Builds the downloadable test programs and runs them with the very commands that they name.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { LANGUAGES, plainCode } from "../../www/check/languages.ts";
import { readPasted } from "../../www/check/pasted.ts";
import { testProgram } from "../../www/check/program.ts";
import { PROGRAMS } from "../../www/check/programs/commands.ts";
import { readReport } from "../../www/check/report.ts";
import { kindOf, lineOf } from "../../www/check/result.ts";
import { decode } from "../../www/lib/decode.ts";
import { replay } from "../solutions/replay.mjs";
import { listing, quickListing, replaced, SHAPES } from "../solutions/shapes.mjs";
import { referenceAnswer } from "./chalkstep.mjs";
import { needCompiler, runIn } from "./compilers.mjs";
import "./engine.mjs";

// It has everything that could break out of a string literal or a replacement pattern.
const BASE = 'https://school.example/수업 1/?a="\\u0022$&@CASES@#/old';
const PAGE = "https://school.example/%EC%88%98%EC%97%85%201/?a=%22%5Cu0022$&@CASES@";

/** Slips to put into a listing: the lesson, the result, what to replace with what, and the line. */
const SLIPS = {
  python: [
    ["tiles", "wrong-answer", "letter = min(free)", 'print("한글"); letter = max(free)'],
    ["terrain", "wrong-answer", "return total", "return str(total)"],
    [
      "photo",
      "left-over-state",
      "solution(n, data):",
      "solution(n, new, data=[]):\n    data += new",
    ],
    ["tiles", "exception", "r < m and", "r <= m and", 16],
    [
      "terrain",
      "stack-overflow",
      "return total",
      "(f := lambda n: n and f(n - 1))(rows * cols); return total",
    ],
    ["tiles", "time-out", 'return "IMPOSSIBLE"', 'print("stuck"); continue'],
    ["tiles", "syntax-error", "def solution(m, n, board):", "def solution(m, n, board)", 7],
    ["tiles", "no-solution", "solution(m, n, board)", "play(m)"],
  ],
  java: [
    [
      "tiles",
      "wrong-answer",
      "char letter = free.first()",
      'System.out.println("한글"); char letter = free.last()',
    ],
    [
      "photo",
      "left-over-state",
      /return count;.*\n {2}}/,
      "return all += count; } static int all;",
    ],
    ["tiles", "exception", "r < grid.length", "r <= grid.length", 49],
    [
      "terrain",
      "stack-overflow",
      /return total;.*\n {2}}/,
      "return total + down(rows * cols * 9); } int down(int n) { return n == 0 ? 0 : down(n - 1); }",
    ],
    ["tiles", "time-out", 'return "IMPOSSIBLE";', '{ System.out.println("stuck"); continue; }'],
    ["tiles", "exception", 'return "IMPOSSIBLE";', "System.exit(0);"],
    ["tiles", "syntax-error", "java.util.*;", "java.util.*", 1],
    ["tiles", "no-solution", "String[] board)", "String[] board, int more)"],
  ],
  cpp: [
    [
      "tiles",
      "wrong-answer",
      "char letter = *free.begin()",
      'puts("한글"); char letter = *free.rbegin()',
    ],
    ["photo", "left-over-state", "return Search", "static int all; return all += Search"],
    ["tiles", "exception", 'return "IMPOSSIBLE";', "return grid.at(m);"],
    ["tiles", "exception", 'return "IMPOSSIBLE";', "*(volatile int*)8 = 0;"],
    [
      "terrain",
      "stack-overflow",
      "return total;",
      "function<int(int)> down = [&](int n) { volatile int pad[99] = {}; return n ? down(n - 1) + pad[n % 9] : 0; }; return total + down(rows * cols);",
    ],
    ["tiles", "time-out", 'return "IMPOSSIBLE";', '{ puts("stuck"); continue; }'],
    [
      "tiles",
      "wrong-answer",
      /using namespace std;(.*)"IMPOSSIBLE"/s,
      '#include <csignal>\nusing namespace std; int dup, signal;$1""',
    ],
    ["tiles", "syntax-error", "struct Way {", "struct P {}; set<P> all{P{}}; struct Way {", 8],
    ["tiles", "syntax-error", "struct Way {", "strukt Way {", 8],
    ["tiles", "no-solution", "string solution(", "string play(int more, "],
  ],
};

function expectRecording(stored, lines) {
  const { lesson, language, code, result, recording } = stored;
  const { input, outcome } = result;
  expect(Object.keys(stored).at(-1), JSON.stringify(stored.unrecorded)).toBe("recording");
  const head = { format: "chalkstep-recording", version: 1 };
  expect(recording).toMatchObject({ ...head, lesson, language, code, input, outcome });
  expect(lines.at(-1)).toContain("to watch your code");
  let last;
  for (const state of replay(recording.events)) last = state;
  expect(last.verb).toBe("end");
  if (last.event[1] !== "finished") return;
  expect(last.printed).toBe(result.printed);
  expect(last.frames.length > 1).toBe(outcome.kind !== "returned");
  if (outcome.line) expect(last.frames.at(-1).line).toBe(outcome.line);
}

describe.each(Object.keys(SLIPS))("the %s program", (language) => {
  async function run(context, lesson, name, code, command = PROGRAMS[language].command) {
    needCompiler(language, context);
    const { file } = PROGRAMS[language];
    const program = testProgram(lesson, language, BASE);
    const { status, lines, stderr, folder } = await runIn(
      context,
      { [file]: program, [name]: code },
      command,
    );
    expect(stderr).toBe("");
    const text = decode(readFileSync(join(folder, "chalkstep-result.json")));
    const report = readReport(text);
    expect(report).toMatchObject({ lesson, language, code: plainCode(decode(Buffer.from(code))) });
    const terminal = ["PS C:\\study> run it", ...lines, "PS C:\\study>"].join("\r\n");
    const pasted = readPasted(lesson, terminal);
    return { status, lines, result: report.result, pasted, stored: JSON.parse(text) };
  }

  test.for(
    ["tiles", "terrain", "photo"].map((lesson, nth) => [
      lesson,
      ...Object.entries(SHAPES[language])[nth],
    ]),
  )("passes a right solution of %s as %s", async ([lesson, name, shaped], context) => {
    const code = shaped(quickListing(lesson, language), lesson);
    expect(await run(context, lesson, name.replace(".cc", ".cpp"), code)).toMatchObject({
      status: 0,
      result: { verdict: "passed", tried: { seeded: 240 } },
      pasted: { verdict: "passed" },
    });
  });

  test.for(SLIPS[language])(
    "on %s reports %s (%#)",
    async ([lesson, kind, right, wrong, line], context) => {
      const code = replaced(listing(lesson, language), right, wrong);
      const { status, lines, result, pasted, stored } = await run(
        context,
        lesson,
        LANGUAGES[language].file,
        code,
      );
      expect(kindOf(result), lines.join("\n")).toBe(kind);
      if (line) expect([lineOf(result), lineOf(pasted)]).toEqual([line, line]);
      expect(status).toBe(result.verdict === "failed" ? 1 : 2);
      if (result.verdict === "unusable") return expect(kindOf(pasted)).toBe(kind);

      const { input, expected, outcome, printed, mayFail } = result;
      expect(expected).toBe(referenceAnswer(lesson, input));
      expect(mayFail).toBe(kind === "stack-overflow" || undefined);
      if (wrong.includes("한글")) expect(printed).toMatch(/^(한글\r?\n)+$/);
      if (wrong.includes("stuck"))
        expect([printed.slice(0, 5), printed.length < 2010]).toEqual(["stuck", true]);
      if (language === "java") expectRecording(stored, lines);
      if (mayFail) return expect(pasted).toBe("no-case");
      expect([kindOf(pasted), pasted.input, pasted.expected]).toEqual([kind, input, expected]);
      if (outcome.kind === "returned") expect(pasted.outcome).toEqual(outcome);
      const [link, played] = lines.find((it) => it.includes("?input=")).split("?input=");
      expect([link, decodeURIComponent(played)]).toEqual([`# ${PAGE}#/${lesson}`, input]);
    },
  );

  test("takes comments in CP949, and hands them to the page unharmed", async (context) => {
    const wrong = replaced(listing("tiles", language), '"IMPOSSIBLE"', '""');
    const comment = Buffer.from(
      `${language === "python" ? "#" : "//"} \xc7\xae\xc0\xcc\n`,
      "latin1",
    );
    const code = Buffer.concat([comment, Buffer.from(wrong)]);
    expect(decode(code)).toContain("풀이");
    const { result, stored, lines } = await run(context, "tiles", LANGUAGES[language].file, code);
    expect(kindOf(result)).toBe("wrong-answer");
    if (language === "java") expectRecording(stored, lines);
  });

  if (language !== "java") return;

  test.for([
    ["no-tool", '""', "java --limit-modules jdk.compiler,java.management Check.java"],
    ["changed", '"" + ProcessHandle.current().pid()', undefined],
  ])("keeps its verdict when it cannot record: %s", async ([reason, answer, command], context) => {
    const code = replaced(listing("tiles", language), '"IMPOSSIBLE"', answer);
    const { status, result, stored } = await run(context, "tiles", "Solution.java", code, command);
    expect([status, kindOf(result)]).toEqual([1, "wrong-answer"]);
    expect(Object.entries(stored).at(-1)).toMatchObject(["unrecorded", { reason }]);
  });
});

test.for([
  [
    '# Case 4 of 265 fails.\n# Wrong answer: expected "IMPOSSIBLE", got "AB".\n2, 2, ["AB", "BA"], "IMPOSSIBLE"',
    {
      input: '2, 2, ["AB", "BA"]',
      expected: "IMPOSSIBLE",
      outcome: { type: "string", text: "AB" },
    },
  ],
  [
    "# Solution.java does not compile.\n# Solution.java:4: error: ';' expected",
    { outcome: { line: 4 } },
  ],
  ["# 50 of 265...\n# All 265 cases pass. That is evidence, not proof.", { verdict: "passed" }],
])("reads the output of the first release's programs (%#)", ([text, result]) => {
  expect(readPasted("tiles", text)).toMatchObject(result);
});

test.for([
  ["# Chalkstep: photo\n# All 264 cases pass.", "other-lesson"],
  ["# Chalkstep: tiles\n# 50 of 267...", "unknown"],
  [
    '# Case 1 of 267 fails.\n# Wrong answer: expected "ABCD", got "".\n3, 3, ["DBA", "C*',
    "no-case",
  ],
  ["java : The term 'java' is not recognized as the name of a cmdlet", "not-started"],
  ["sh: 1: g++: not found", "not-started"],
  ['1, 2, ["AA"]', "only-case"],
  ["# https://school.example/#/tiles?input=1%2C%202%2C%20%5B%22AA%22%5D", "only-case"],
  ["hello", "unknown"],
])("answers the paste %j with %s", ([text, trouble]) => {
  expect(readPasted("tiles", text)).toBe(trouble);
});
