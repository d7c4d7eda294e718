// What `chalkstep check` makes of crashes, loops, odd files and a missing toolchain.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { languageOf } from "../../www/check/languages.ts";
import { listing, replaced } from "../solutions/shapes.mjs";
import { COMMAND, check as checkFile } from "./chalkstep.mjs";
import { needCompiler } from "./compilers.mjs";
import { scratchFolder } from "./scratch.mjs";

function check(context, lesson, name, code, options) {
  needCompiler(languageOf(name) ?? "javascript", context);
  return checkFile(context, lesson, name, code, options);
}
const failing = (failure, more) => ({ status: 1, verdict: "failed", failure, ...more });
const refused = (kind, more) => ({ status: 2, verdict: "unusable", reason: { kind, ...more } });
const saying = (pattern) => ({ message: expect.stringMatching(pattern) });

const cpp = (body, before = "") =>
  `#include <bits/stdc++.h>\nusing namespace std;${before}\nstring solution(int m, int n, vector<string> board) {\n${body}\n}\n`;
const java = (body, before = "") =>
  `class Solution {${before}\n  String solution(int m, int n, String[] board) throws Exception {\n${body}\n  }\n}\n`;
const python = (body, before = "") =>
  `import os, time${before}\ndef solution(m, n, board):\n    ${body}\n`;

test.for([
  ["globals.cpp", "terrain", { status: 0, verdict: "passed" }],
  [
    "recursive-find.py",
    "terrain",
    failing({ kind: "stack-overflow" }, { mayFail: true, ...saying(/may fail there/) }),
  ],
  ["main-guard.py", "terrain", failing({ kind: "exception", line: 2 }, saying(/__main__/))],
  ["reads-input.py", "terrain", refused("reads-input", { line: 5 })],
  ["other-class.java", "photo", failing({ kind: "wrong-answer", got: 0 }, { mayFail: false })],
  [
    "missing-semicolon.java",
    "photo",
    { status: 2, message: "Syntax or compile error: Line 4: ';' expected" },
  ],
  ["own-call.js", "photo", failing({ kind: "left-over-state", line: 13 })],
  ["plain-main.cpp", "tiles", failing({ kind: "wrong-answer", got: "IMPOSSIBLE" }, { stderr: "" })],
])("gives the shared %s its right result", async ([name, lesson, result], context) => {
  const code = readFileSync(`tests/shared/cases/solutions/${name}`);
  expect(await check(context, lesson, name, code)).toMatchObject(result);
});

describe("tells the cause and the line of", () => {
  test.for([
    ["a null pointer", "a.cpp", cpp('int* at = 0;\n*at = m; return "";'), 5, /not its own/],
    ["a division by zero", "a.cpp", cpp("return to_string(m / (n - n));"), 4, /divided by zero/],
    ["an uncaught exception", "a.cpp", cpp("return board.at(m);"), 4, /vector/],
    ["a missing return", "a.cpp", cpp("m++;"), 3, /without returning/],
    ["a static method's error", "A.java", java("return board[m];"), 3, /IndexOutOfBounds/],
    ["an exit", "A.java", java('System.exit(0); return "";'), undefined, /ended before/],
    ["a hard exit", "a.py", python("os._exit(0)"), undefined, /ended before/],
    ["an exit in a script", "a.js", "function solution() {\n  process.exit(0);\n}", 2, /ended/],
  ])("%s", async ([, name, code, line, said], context) => {
    const told = await check(context, "tiles", name, code);
    expect(told).toMatchObject(failing({ kind: "exception" }, { mayFail: false, ...saying(said) }));
    expect(told.failure.line).toBe(line);
  });

  test("an access out of bounds that the plain build gets away with", async (context) => {
    const spare = "int spare[2][4];\nint solution($1) { spare[0][land.size() > 0 ? 4 : 0] = 1;";
    const code = replaced(listing("terrain", "cpp"), /int solution\((.*)\) \{/, spare);
    const told = await check(context, "terrain", "a.cpp", code);
    expect(told).toMatchObject(failing({ kind: "exception" }, { mayFail: true }));
    expect(code.split("\n")[told.failure.line - 1]).toContain("spare[0]");
    const wrongToo = await check(
      context,
      "terrain",
      "a.cpp",
      replaced(code, "> height", ">= height"),
    );
    expect(wrongToo).toMatchObject({ verdict: "failed", mayFail: false });
  });
});

test.for([
  ["a.cpp", cpp("return solution(m, n, board) + board[0];")],
  ["A.java", java('return solution(m, n, board) + "";')],
  ["a.py", python("return solution(m, n, board)")],
  ["a.js", "function solution() { return solution() + 1; }"],
])("endless recursion in %s is a certain failure", async ([name, code], context) => {
  const told = await check(context, "tiles", name, code);
  expect(told).toMatchObject(failing({ kind: "stack-overflow" }, { mayFail: false }));
  expect(code.split("\n")[told.failure.line - 1]).toMatch(/solution\(/);
});

test.for([
  ["a.cpp", cpp('for (;;) puts("stuck");')],
  ["A.java", java('for (;;) System.out.println("stuck");')],
  ["a.py", python('while True: print("stuck")')],
  ["a.js", 'function solution() { for (;;) console.log("stuck"); }'],
])("a flood in %s is ended, and its start is shown", async ([name, code], context) => {
  const told = await check(context, "tiles", name, code);
  expect(told).toMatchObject(failing({ kind: "time-out" }, { mayFail: false }));
  expect(told.failure.printed).toBe("stuck\n".repeat(400).slice(0, 2000));
  expect(told.message).not.toContain("Printing");
});

test("says when printing is what made it slow", async (context) => {
  const slow =
    "class Slow:\n    def __str__(self):\n        while True: pass\n\n$&\n    print('x' * 3000); print(Slow())";
  const code = replaced(listing("tiles", "python"), /def solution.*/, slow);
  const told = await check(context, "tiles", "a.py", code);
  expect(told).toMatchObject(
    failing({ kind: "time-out" }, saying(/Printing is what made it slow/)),
  );
});

test("waiting uses no CPU time, so it does not count against the limit", async (context) => {
  const code = python(
    'time.sleep(4 if len(board[0]) == 3 and board[0] == "DBA" else 0); return "ABCD"',
  );
  const told = await check(context, "tiles", "a.py", code);
  expect(told).toMatchObject(failing({ kind: "wrong-answer" }));
});

test.for([
  ["cpp", "a.cpp", "return Search", "static int all; return all += Search"],
  ["java", "A.java", /return count;.*\n {2}}/, "return all += count; } static int all;"],
  ["python", "a.py", "def solution(n, data):", "def solution(n, new, data=[]):\n    data += new"],
])("state that %s leaves over is named", async ([language, name, right, wrong], context) => {
  const code = replaced(listing("photo", language), right, wrong);
  const told = await check(context, "photo", name, code);
  expect(told).toMatchObject(failing({ kind: "left-over-state" }));
});

test("terrain starts each case fresh, but not from the file's own test", async (context) => {
  const code = replaced(
    listing("terrain", "python"),
    /return total.*/,
    "paid.append(total)\n    return sum(paid)",
  );
  const kept = `paid = []\n${code}`;
  expect(await check(context, "terrain", "a.py", kept)).toMatchObject({ verdict: "passed" });
  const told = await check(context, "terrain", "a.py", `${kept}solution([[1, 9]], 1)\n`);
  expect(told).toMatchObject(failing({ kind: "left-over-state", line: kept.split("\n").length }));
});

test("a file's own failing test does not hide the counterexample", async (context) => {
  const code = `${python('return "A"')}assert solution(1, 2, ["BB"]) == "B"\n`;
  expect(await check(context, "tiles", "a.py", code)).toMatchObject(
    failing({ kind: "wrong-answer" }),
  );
});

test.for([
  ["a.py", 'def first(m, n, board):\n    return "1"\ndef second(m, n, board):\n    return "2"', ""],
  ["a.js", 'const first = (m, n, board) => "1", second = (m, n, board) => "2";', ""],
  [
    "A.java",
    java('return "2";', 'String first(int m, int n, String[] b) { return "1"; }').replace(
      "solution",
      "second",
    ),
    "Solution.",
  ],
  [
    "a.cpp",
    cpp('return "2";', 'string first(int m, int n, vector<string> board) { return "1"; }').replace(
      "solution",
      "second",
    ),
    "",
  ],
])("asks which of two functions in %s is meant", async ([name, code, owner], context) => {
  const entries = [`${owner}first`, `${owner}second`];
  expect(await check(context, "tiles", name, code)).toMatchObject(
    refused("several-solutions", { entries }),
  );
  const flags = ["--json", "--entry", entries[1]];
  expect(await check(context, "tiles", name, code, { flags })).toMatchObject(failing({ got: "2" }));
});

test.for([
  ["a.cpp", cpp("return missing;"), refused("syntax-error", { line: 4, ...saying(/missing/) })],
  [
    "a.cpp",
    cpp('set<vector<function<int()>>> s; s.insert({{}, {}}); return "";'),
    refused("syntax-error", { line: 4 }),
  ],
  ["a.cpp", "#include <bits/stdc++.h>\nint main() {}", refused("no-solution")],
  ["A.java", "class Solution { int solution(int n) { return 0; } }", refused("no-solution")],
  [
    "A.java",
    java('return "" + new java.util.Scanner(System.in).nextInt();'),
    failing({ kind: "reads-input", line: 3 }),
  ],
  ["a.py", "def solution(m, n, board):\nreturn 1", refused("syntax-error", { line: 2 })],
  ["a.py", "", refused("no-solution")],
  ["a.js", '\nrequire("fs").readFileSync(0);', refused("reads-input", { line: 2 })],
  ["a.txt", "", { status: 2, verdict: "unusable", ...saying(/must end in \.py/) }],
  ["a.py", "#".repeat(200_001), { status: 2, ...saying(/limit of 200000 characters/) }],
  ["a.py", "#".repeat(900_000), { status: 2, ...saying(/limit of 200000 characters/) }],
  ["a.py", "#".padEnd(200_000, "가"), refused("no-solution")],
])("explains why it cannot use %s (%#)", async ([name, code, result], context) => {
  expect(await check(context, "tiles", name, code)).toMatchObject(result);
});

test.for([
  ["globals that a header declares too", "int dup, read, time, y1;", "dup + read + time + y1"],
  ["a global that C++17 has taken", "int size;", "size"],
  ["C++20", "", "set<int>().contains(m)"],
])("takes C++ with %s", async ([, globals, zero], context) => {
  const told = await check(context, "tiles", "a.cpp", cpp(`return to_string(${zero});`, globals));
  expect(told).toMatchObject(failing({ got: "0" }));
});

test.for(["int", "int32_t"])(
  "takes C++ with a macro for int, and %s in its signature",
  async (type, context) => {
    const code = `#include <vector>\n#include <cstdint>\n#define int long long\n${type} solution(std::vector<std::vector<${type}>> land, ${type} height) { return -1; }`;
    expect(await check(context, "terrain", "a.cpp", code)).toMatchObject(failing({ got: -1 }));
  },
);

test("a right file that ends in its unit tests passes, and is told to drop them", async (context) => {
  const code = `import unittest\n${listing("tiles", "python")}unittest.main()\n`;
  const said = saying(`from line ${code.split("\n").length - 1}, .* Remove it`);
  expect(await check(context, "tiles", "a.py", code)).toMatchObject({ status: 0, ...said });
});

test("a Java file in CP949 is read as one in UTF-8", async (context) => {
  const name = Buffer.from([0xc7, 0xae, 0xc0, 0xcc]);
  const [before, after] = java('return "";').split("solution");
  const code = Buffer.concat([Buffer.from(before), name, Buffer.from(after)]);
  const flags = ["--json", "--entry", "풀이"];
  expect(await check(context, "tiles", "A.java", code, { flags })).toMatchObject(
    failing({ got: "" }),
  );
});

test("text and a number differ in print, and control characters are left out", async (context) => {
  const code = 'function solution(land, height) { console.log("\\x1b[2J"); return "0"; }';
  const { stdout } = await check(context, "terrain", "a.js", code, { flags: [] });
  expect(stdout).toContain('Your answer: "0"\nRight answer: 0\n');
  expect(stdout).toContain("It printed:\n   [2J");
});

test.for([
  ["a.py", /Python.*install/],
  ["A.java", /JDK.*install/],
  ["a.cpp", /C\+\+ compiler.*install/],
])("names the tool that %s lacks, and how to get it", async ([name, said], context) => {
  const told = await checkFile(context, "terrain", name, "", { env: { PATH: "" } });
  expect(told).toMatchObject({ status: 2, verdict: "unusable", ...saying(said) });
});

test.for(["SIGINT", "SIGKILL"])(
  "a looping solution ends when the command gets %s",
  async (signal, context) => {
    needCompiler("python", context);
    const folder = scratchFolder(context);
    const [file, pid] = [join(folder, "a.py"), join(folder, "pid")];
    const tell = `open(${JSON.stringify(pid)}, "w").write(str(os.getpid()))`;
    writeFileSync(file, python(`${tell}\n    while True: pass`));
    const env = { ...process.env, TMPDIR: folder };
    const command = spawn(process.execPath, [COMMAND, "check", "tiles", file], { env });
    await vi.waitUntil(() => existsSync(pid) && readFileSync(pid).length, { timeout: 60_000 });
    command.kill(signal);
    await once(command, "exit");
    const states = () => execFileSync("ps", ["-A", "-o", "pid=,stat="], { encoding: "utf8" });
    const isRunning = new RegExp(`^ *${readFileSync(pid)} +[^Z ]`, "m");
    await expect.poll(states, { timeout: 30_000 }).not.toMatch(isRunning);
  },
);
