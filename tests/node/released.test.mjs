// A program written against the first release, on the package as it is built now.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const PROGRAM = "tests/released/program.mjs";
const node = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });

test("it prints what it always has", () => {
  const { stdout, stderr } = node(PROGRAM);
  expect(stderr).toBe("");
  expect(stdout).toBe(readFileSync("tests/golden/program.txt", "utf8"));
});

test("it still fits the package's types", () => {
  const strict = ["--ignoreConfig", "--noEmit", "--strict", "--checkJs", "--types", "node"];
  const tsc = node("node_modules/typescript/bin/tsc", ...strict, "--module", "nodenext", PROGRAM);
  expect([tsc.status, tsc.stdout]).toEqual([0, ""]);
});
