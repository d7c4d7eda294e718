// The listings in the shapes that students keep their files in, with and without a slip.

import { readFileSync } from "node:fs";
import { LANGUAGES } from "../node/compilers.mjs";

const PLAIN = { tiles: "rescan", terrain: "prim", photo: "prune" };
const TEST_CALL = { tiles: '1, 2, ["AA"]', terrain: "[[1, 5], [2, 9]], 1", photo: '1, ["A~C=6"]' };

export function listing(lesson, language, strategy = PLAIN[lesson]) {
  const path = `../../www/lessons/${lesson}/listings/${strategy}/${LANGUAGES[language].file}`;
  return readFileSync(new URL(path, import.meta.url), "utf8");
}

/** For a test that it passes. In Python, `prune` comes near the time limit on photo's hardest case. */
export const quickListing = (lesson, language) =>
  listing(lesson, language, lesson === "photo" ? "memo" : undefined);

export function replaced(code, right, wrong) {
  const changed = code.replace(right, wrong);
  if (changed === code) throw new Error(`${right} is not in the code`);
  return changed;
}

const renamed = (code, name) => replaced(code, /\bsolution\(/, `${name}(`);
const fromNotepad = (code) => `\ufeff${code.replaceAll("\n", "\r\n")}`;
const indented = (code) => code.replace(/^(?=.)/gm, "    ");
const afterIncludes = (code, text) => replaced(code, "using namespace std;", `$&\n${text}`);

/** For each language, file names and what makes a listing into that file. */
export const SHAPES = {
  python: {
    "풀이 1.py": (code, lesson) =>
      fromNotepad(`# 한글 주석\n${renamed(code, "풀이")}\n\nprint(풀이(${TEST_CALL[lesson]}))\n`),
    "guarded.py": (code, lesson) =>
      `import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")\ninput = sys.stdin.readline\n${code}\n\nif __name__ == "__main__":\n    print(solution(${TEST_CALL[lesson]}), input())\n`,
    "in-a-class.py": (code) => {
      const [before, entry] = code.split(/(?=^def solution)/m);
      const method = entry
        .replace("solution(", "solve(self, ")
        .replace(":\n", ':\n    print("start")\n');
      return `${before}class Solver:\n${indented(method)}`;
    },
    "with-main.py": (code, lesson) =>
      `${renamed(code, "answer")}\n\ndef main():\n    got = answer(${TEST_CALL[lesson]})\n    return got\n\n\nresult = main()\nprint(result)\nexit()\n`,
  },
  javascript: {
    "풀이 1.js": (code, lesson) =>
      fromNotepad(
        `// 한글 주석\n${renamed(code, "풀이")}\nconsole.log(풀이(${TEST_CALL[lesson]}));\n`,
      ),
    "module.mjs": (code) => replaced(code, "function solution", "export default function solution"),
    "arrow.js": (code) =>
      `"use strict";\n${replaced(code, /function solution(\(.*\)) \{/, 'const solve = $1 => { console.log("start");')}\nmodule.exports = solve;\n`,
    "script.cjs": (code, lesson) =>
      `#!/usr/bin/env node\nconst fs = require("fs");\n${code}\nif (require.main === module) solution(${TEST_CALL[lesson]}, fs.readFileSync(0));\n`,
  },
  java: {
    "사천성.java": (code) =>
      fromNotepad(
        `package 프로그래머스.레벨3;\n${renamed(code, "풀이").replace("class Solution", "public class 사천성")}`,
      ),
    "Main.java": (code) => {
      const main = "public static void main(String[] args) { System.exit(3); }";
      const test = '@Test\n@DisplayName("예제")\nvoid 예제() { assertEquals(1, 1); }';
      const nested = replaced(
        code,
        "class Solution",
        `public class Main {\n${main}\n${test}\nstatic $&`,
      );
      return `import org.junit.jupiter.api.*;\nimport static org.junit.jupiter.api.Assertions.*;\n${nested}}\n`;
    },
    "inner-class.java": (code) =>
      `${replaced(code.replaceAll("static ", ""), "class Solution", "class Check {\nprivate class Driver").replace(/public (\w+ solution\(.*)/, 'private $1\nSystem.out.println("start"); System.out.close();')}}\n`,
    "static.java": (code) =>
      code
        .replace(/^ {2}(?:public )?(?=(?!static)\w[\w<>[\]]* \w)/gm, "  static ")
        .replaceAll("this.", "Solution."),
  },
  cpp: {
    "풀이 1.cpp": (code) =>
      fromNotepad(
        `// 한글 주석\n#include <bits/stdc++.h>\n${renamed(code, "풀이")}\nint main() { puts("own"); }\n`,
      ),
    "globals.cpp": (code) =>
      afterIncludes(code, "int dup = 1, read = 2, time = 3, write = 4, signal = 5;"),
    "in-a-class.cc": (code) =>
      `#include <iostream>\n${replaced(code, /^\w+ solution\(.*/m, 'namespace judge { class Solution {\n$& cout << "start\\n";')}}; }\n`,
    "aliases.cpp": (code) =>
      afterIncludes(code, "typedef vector<vector<int>> Grid;\nusing Lines = vector<string>;")
        .replace("#include <vector>", "#include <vector>\n#include <string>")
        .replace(/^(\w+) solution\((.*)\)/m, (_, type, given) => {
          const aliased = given
            .replace("vector<vector<int>>", "const Grid&")
            .replace("vector<string>", "Lines&");
          return `static ${type} solve(${aliased})`;
        }),
  },
};

/** One-line slips that read alike in every listing's languages, with the result of each. */
export const SLIPS = {
  tiles: [
    { right: /DOWN, LEFT(?=[)}\]])/, wrong: "DOWN, RIGHT", kind: "wrong-answer" },
    { right: '"IMPOSSIBLE"', wrong: '""', kind: "wrong-answer" },
    {
      right: /\br < (?=m (and|&&)|grid)/,
      wrong: "r <= ",
      kind: "exception",
      at: /grid\[r\](\[c\] =|\[c\] :)|boolean isInside/,
    },
  ],
  terrain: [
    {
      right: "rise > height",
      wrong: "rise >= height",
      kind: "wrong-answer",
      like: ["strict-height"],
    },
    { right: "total += cost", wrong: "total = cost", kind: "wrong-answer" },
    {
      right: /nr ===? rows|nr < rows/,
      wrong: (it) => (it.includes("<") ? "nr <= rows" : "nr > rows"),
      kind: "exception",
      at: /visited\[nr\]\[nc\]/,
    },
  ],
  photo: [
    { right: "between < gap", wrong: "between <= gap", kind: "wrong-answer" },
    { right: "between > gap", wrong: "between >= gap", kind: "wrong-answer" },
    {
      right: /(between ===? )gap/,
      wrong: "$10",
      kind: "wrong-answer",
      like: ["equals-means-adjacent"],
    },
  ],
};
