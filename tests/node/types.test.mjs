// What a lesson leaves out must fail the type check, and its modes need not be there.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "./scratch.mjs";

/** What `tsc` says of the page once these edits are made in `www/`. */
function errorsAfter(context, ...edits) {
  const folder = scratchFolder(context);
  for (const part of ["www", "tsconfig.json"])
    cpSync(part, join(folder, part), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  for (const [file, from, to = ""] of edits) {
    const path = join(folder, "www", file);
    const source = readFileSync(path, "utf8");
    expect(source).toMatch(from);
    writeFileSync(path, source.replace(from, to));
  }
  const tsc = ["node_modules/typescript/bin/tsc", "--project", folder];
  return spawnSync(process.execPath, tsc, { encoding: "utf8" }).stdout;
}

const inBoth = (line) => ["en", "ko"].map((language) => [`lessons/terrain/${language}.ts`, line]);
const ENGINE = "lib/generated/chalkstep.d.ts";

test.for([
  ["a step's line of pseudocode", "Compressed", ...inBoth(/^ {4}Compressed: ".*\n/m)],
  ["another line of pseudocode", "growing", ...inBoth(/^ {4}growing: .*\n/m)],
  ["a strategy's pseudocode", "strict-height", ["lessons/terrain/watch.ts", /"strict-height": .*/]],
  ["a strategy's name", "prim", ...inBoth(/^ {4}prim: \{[^}]*\},\n/m)],
  ["an example's name", "flat", ...inBoth(/^ {4}flat: \{[^}]*\},\n/m)],
  ["a generator's name", "terraces", ...inBoth(/terraces: "[^"]*",/)],
  ["a view's title", "queue", ...inBoth(/^ {4}queue: .*\n/m)],
  ["the Korean alone", "growing", inBoth(/^ {4}growing: .*\n/m)[1]],
  ["all of a strategy that is new in Rust", "novel", [ENGINE, '"cells";', '"cells" | "novel";']],
  ["the engine's part of a mode", "index.ts", [ENGINE, /("terrain": \{.*) \| "predict"/, "$1"]],
])("leaving out %s fails", ([, named, ...edits], context) => {
  expect(errorsAfter(context, ...edits)).toContain(named);
});

test("a lesson with nothing but Watch passes", (context) => {
  const modes = /^(const practice| {2}(learn|predict|play|check|edit):) .*\n/gm;
  expect(errorsAfter(context, ["lessons/terrain/index.ts", modes])).toBe("");
});
