// Rust to www/lib/generated: the wasm files, their bindings and their TypeScript types.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WASM_TARGET } from "./setup.mjs";
import { output, root, run, say, tool } from "./shell.mjs";

const GENERATED = join(root, "www/lib/generated");
const RUSTFLAGS = [
  // Current Chrome, Firefox and Safari all have 128-bit vectors.
  "-Ctarget-feature=+simd128",
  // Source locations would otherwise publish the builder's own folders.
  `--remap-path-prefix=${homedir()}=~`,
  `--remap-path-prefix=${process.env.CARGO_HOME || join(homedir(), ".cargo")}=cargo`,
];
/** Inline little but what is marked `#[inline]`, as the hot loops' helpers are. */
const INLINING = ["-Cllvm-args=-inline-threshold=10", "-Cllvm-args=-inlinehint-threshold=100"];
/** What shapes the output, besides the compiled file. */
const RECIPE = ["tools/wasm.mjs", "tools/bindgen/src/main.rs", "tools/bindgen/src/panics.rs"];

/** Each lesson's names as types, so that a name which the page lacks fails the type check. */
async function idTypes() {
  const engine = await import(pathToFileURL(join(GENERATED, "chalkstep.js")).href);
  engine.initSync({ module: readFileSync(join(GENERATED, "chalkstep_bg.wasm")) });
  const union = (/** @type {string[]} */ ids) => ids.map((id) => `"${id}"`).join(" | ") || "never";
  /** @type {import("../www/lib/index.js").LessonInfo[]} */
  const lessons = engine.lessons();
  const lines = lessons.map(({ id, strategies, mistakes, generators, views, modes }) => {
    const lists = Object.entries({ strategies, mistakes, generators, views, modes });
    return `  "${id}": { ${lists.map(([name, ids]) => `${name}: ${union(ids)}`).join("; ")} };\n`;
  });
  return `\n/** The names that each lesson has. */\nexport interface Ids {\n${lines.join("")}}\n`;
}

/** @param {"release" | "quick"} profile @param {string} name
 * @param {string[]} crate cargo's arguments @param {() => Promise<string>} [moreTypes] */
async function buildCrate(profile, name, crate, moreTypes) {
  const isRelease = profile === "release";
  const flags = `target.${WASM_TARGET}.rustflags=${JSON.stringify(RUSTFLAGS)}`;
  const target = ["--profile", profile, "--target", WASM_TARGET, "--config", flags];
  const library = ["--lib", "--crate-type", "cdylib", ...crate];
  run("cargo", ["rustc", "--locked", ...target, ...library]);
  const metadata = JSON.parse(
    output("cargo", ["metadata", "--format-version=1", "--no-deps"]) ?? "",
  );
  const compiled = join(metadata.target_directory, WASM_TARGET, profile, `${name}.wasm`);

  const stampFile = join(GENERATED, `${name}.stamp`);
  const recipe = Buffer.concat(RECIPE.map((file) => readFileSync(join(root, file))));
  const stamp = createHash("sha256").update(readFileSync(compiled)).update(recipe).digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  rmSync(stampFile, { force: true });

  say("generating bindings and types");
  const bindgen = ["run", "--locked", "--package", "chalkstep-bindgen", "--"];
  run("cargo", [...bindgen, compiled, GENERATED, ...(isRelease ? ["--trap-at-once"] : [])]);
  const wasm = join(GENERATED, `${name}_bg.wasm`);
  if (isRelease) tool("wasm-opt", ["-Os", "--strip-debug", "--strip-producers", wasm, "-o", wasm]);
  const types = join(GENERATED, `${name}.d.ts`);
  // Users of the types need not have TypeScript's newest library.
  const portable = readFileSync(types, "utf8").replace(/^.*Symbol\.dispose.*\n/gm, "");
  writeFileSync(types, portable + ((await moreTypes?.()) ?? ""));
  writeFileSync(stampFile, stamp);
}

/** A `quick` build is large, is soon made, and prints a panic's message to the console.
 * @param {"release" | "quick"} profile */
export async function buildWasm(profile) {
  say("compiling Rust to WebAssembly");
  const own = profile === "release" ? ["wasm", "--", ...INLINING] : ["wasm,panic-messages"];
  await buildCrate(profile, "chalkstep", ["--features", ...own], idTypes);
  await buildCrate(profile, "chalkstep_replay", ["--package", "chalkstep-replay"]);
}
