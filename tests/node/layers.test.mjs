// The rules that keep the code in layers, and that they can fail.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { expect, test } from "vitest";
import { lessons } from "../../www/lib/api.ts";
import "./engine.mjs";
import { scratchFolder } from "./scratch.mjs";

const LAYERS = "lib platform words ui kit check player modes share teach app".split(" ");
const read = (path) => readFileSync(path, "utf8");

test("every folder of the page has its place among the layers", () => {
  const folders = readdirSync("www", { withFileTypes: true }).filter((it) => it.isDirectory());
  const known = [...LAYERS, "lessons", "public", "styles"];
  expect(folders.map(({ name }) => name).sort()).toEqual(known.sort());
});

test("the lint refuses exactly the imports that go the wrong way", (context) => {
  const folder = scratchFolder(context);

  for (const file of [".gitignore", "biome.json", "layers.jsonc"])
    writeFileSync(join(folder, file), read(file));
  const tops = [...LAYERS, "lessons/one", "lessons/two"];
  const rank = (top) => (LAYERS.includes(top) ? LAYERS.indexOf(top) : LAYERS.indexOf("kit") + 0.5);
  const FORMS = {
    value: (path) => `export { it } from "${path}";`,
    type: (path) => `import type { It } from "${path}";\nexport type Own = It;`,
    lazy: (path) => `export const load = () => import("${path}");`,
  };
  const wrong = [];
  for (const [from, to] of tops.flatMap((from) => tops.map((to) => [from, to]))) {
    for (const [form, write] of Object.entries(FORMS)) {
      for (const inner of ["", "inner"]) {
        const file = posix.join("www", from, inner, `${to.replace("/", "-")}-${form}.ts`);
        const path = posix.relative(posix.dirname(file), `www/${to}/it.js`);
        mkdirSync(dirname(join(folder, file)), { recursive: true });
        writeFileSync(join(folder, file), write(path.startsWith(".") ? path : `./${path}`));
        if (from !== to && (rank(to) > rank(from) || to.startsWith("lessons"))) wrong.push(file);
      }
    }
  }
  const biome = [resolve("node_modules/@biomejs/biome/bin/biome"), "lint", "--reporter=github"];
  const { stdout } = spawnSync(process.execPath, [...biome, "--max-diagnostics=none"], {
    cwd: folder,
    encoding: "utf8",
  });
  const refused = [...stdout.matchAll(/noRestrictedImports,file=.*?(www[^,]*),/g)];
  expect(refused.map(([, file]) => file.replaceAll("\\", "/")).sort()).toEqual(wrong.sort());
});

const sources = (...folders) =>
  folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\.(rs|tsx?|mjs)$/.test(file) && !file.includes("/generated/"));

test("shared code names no lesson, outside the two lists", () => {
  // "graph" is also a kind of view, so in quotes it need not be the lesson.
  const ways = lessons().map(({ id }) => `\\b${id}(::|/${id === "graph" ? "" : "|[\"'`]"})`);
  const named = new RegExp(ways.join("|"));
  const lines = sources("src", "www", "bin")
    .filter((file) => !/lessons(\/|\.ts$)/.test(file))
    .flatMap((file) =>
      read(file)
        .split("\n")
        .map((line) => `${file}: ${line.trim()}`),
    )
    .filter((line) => !/: (\/\/|\/?\*)/.test(line) && named.test(line));
  // The released library has one function that is for a single lesson.
  expect(lines).toEqual([expect.stringMatching(/^www\/lib\/api.ts: export const conflict /)]);
});

test("the page never compares a strategy with a name", () => {
  const comparing = /\b(strategy|vs|mistake) [!=]== "|switch \([\w.]*strategy\)/;
  expect(sources("www").filter((file) => comparing.test(read(file)))).toEqual([]);
});
