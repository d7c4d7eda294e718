// `chalkstep record`: what it writes, and what it says when it cannot.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMAND } from "./chalkstep.mjs";
import { playerOf } from "./recordings.mjs";
import { scratchFolder } from "./scratch.mjs";

const solving = (body) => `function solution(m, n, board) {\n${body}\n}\n`;
const USUAL = ["tiles", "a.js", "in.txt", "--out", "out.json"];

function record(context, { code = solving('return "A";'), input = "AA", args = USUAL }) {
  const cwd = scratchFolder(context);
  writeFileSync(join(cwd, "a.js"), code);
  writeFileSync(join(cwd, "in.txt"), input);
  const ran = spawnSync(process.execPath, [COMMAND, "record", ...args], { cwd, encoding: "utf8" });
  const read = (name) => existsSync(join(cwd, name)) && readFileSync(join(cwd, name), "utf8");
  return { ...ran, text: read("out.json"), code: read("a.js") };
}

test("takes an input as it was saved, and writes one JSON file", (context) => {
  const input = Buffer.from("\ufeffAA\r\nBB\r\n", "utf16le");
  const { status, stdout, text } = record(context, { input });
  expect([status, stdout.split("\n")[0]]).toEqual([
    0,
    'Your code gives "A"; the right answer is "AB".',
  ]);
  expect(JSON.parse(text)).toMatchObject({ version: 1, input: '2, 2, ["AA","BB"]' });
});

test.for([
  ["an exception", "let x = 1;\nboard[5].length;", "exception", "finished", 3],
  ["an endless loop", "let x = 0;\nfor (;;) x++;", "time-out", "lines", 3],
])("%s gives the recording up to there", ([, body, kind, stop, line], context) => {
  const { status, text } = record(context, { code: solving(body) });
  const player = playerOf(context, text);
  const summary = player.summary();
  expect([status, JSON.parse(summary.outcome).kind, summary.stop]).toEqual([0, kind, stop]);
  expect(player.seek(summary.length)).toMatchObject({ line, depth: 1 });
});

test.for([
  [{ code: solving("return Math.random();") }, /a\.js: .*another result/],
  [{ code: solving("with (board) return 1;") }, /cannot follow.*line 2/],
  [{ code: solving("return (;") }, /a\.js: .*[Ll]ine 2/],
  [{ input: "AB" }, /in\.txt: /],
  [{ args: USUAL.slice(0, 3) }, /--out/],
  [{ args: USUAL.with(4, "a.js") }, /write over a\.js/],
  [{ args: USUAL.with(4, "no/out.json") }, /could not be written/],
  [{ args: USUAL.with(0, "photo"), input: "people = ABC\nA~B=0" }, /no other cast/],
])("refuses %j, and writes nothing", ([given, message], context) => {
  const { status, stderr, text, code } = record(context, given);
  expect(stderr).toMatch(message);
  expect([status, text, code.startsWith("function")]).toEqual([2, false, true]);
});
