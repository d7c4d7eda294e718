// Rust to www/lib/generated: the wasm files, their bindings and their TypeScript types.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { fitted } from "./bindings.mjs";
import { WASM_TARGET } from "./setup.mjs";
import { output, root, run, say, tool, toolBeside } from "./shell.mjs";

/** @typedef {"release" | "quick"} Profile */

const GENERATED = join(root, "www/lib/generated");
const LESSONS = join(GENERATED, "lessons");
const RUSTFLAGS = [
  // Current Chrome, Firefox and Safari all have 128-bit vectors.
  "-Ctarget-feature=+simd128",
  // Source locations would otherwise publish the builder's own folders.
  `--remap-path-prefix=${homedir()}=~`,
  `--remap-path-prefix=${process.env.CARGO_HOME || join(homedir(), ".cargo")}=cargo`,
];
/** Inline little but what is marked `#[inline]`, as the hot loops' helpers are. */
const INLINING = ["-Cllvm-args=-inline-threshold=10", "-Cllvm-args=-inlinehint-threshold=100"];
const ENGINE = {
  release: ["--features", "wasm", "--", ...INLINING],
  quick: ["--features", "wasm,panic-messages"],
};
/** What shapes the output, besides the compiled file. */
const RECIPE = [
  "tools/wasm.mjs",
  "tools/bindings.mjs",
  "tools/bindgen/src/main.rs",
  "tools/bindgen/src/panics.rs",
];

/** @returns {Promise<import("../www/lib/index.js").LessonInfo[]>} */
async function builtLessons() {
  const engine = await import(pathToFileURL(join(GENERATED, "chalkstep.js")).href);
  engine.initSync({ module: readFileSync(join(GENERATED, "chalkstep_bg.wasm")) });
  return engine.lessons();
}

/** Each lesson's names as types, so that a name which the page lacks fails the type check. */
async function idTypes() {
  const union = (/** @type {string[]} */ ids) => ids.map((id) => `"${id}"`).join(" | ") || "never";
  const lessons = await builtLessons();
  const lines = lessons.map(({ id, strategies, mistakes, generators, views, modes, ...rest }) => {
    const concepts = rest.concepts.map((concept) => concept.id);
    const lists = Object.entries({ strategies, mistakes, generators, views, modes, concepts });
    return `  "${id}": { ${lists.map(([name, ids]) => `${name}: ${union(ids)}`).join("; ")} };\n`;
  });
  return `\n/** The names that each lesson has. */\nexport interface Ids {\n${lines.join("")}}\n`;
}

/** @param {(Buffer | string)[]} parts */
const digest = (parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
/** @param {string} file */
const stampIn = (file) => (existsSync(file) ? readFileSync(file, "utf8") : "");
/** @param {string[]} files */
const contents = (files) => files.map((file) => readFileSync(resolve(root, file)));
/** @param {string} wasm */
const optimising = (wasm) => ["-Os", "--strip-debug", "--strip-producers", wasm, "-o", wasm];

/** @param {Profile} profile @param {string} name @param {string[]} crate cargo's arguments
 * @param {string} [lesson] the only one to hold @returns {string} the compiled file */
function compile(profile, name, crate, lesson) {
  const flags = `target.${WASM_TARGET}.rustflags=${JSON.stringify(RUSTFLAGS)}`;
  const target = ["--profile", profile, "--target", WASM_TARGET, "--config", flags];
  const library = ["--lib", "--crate-type", "cdylib", ...crate];
  run("cargo", ["rustc", "--locked", ...target, ...library], { CHALKSTEP_LESSON: lesson });
  const metadata = JSON.parse(
    output("cargo", ["metadata", "--format-version=1", "--no-deps"]) ?? "",
  );
  return join(metadata.target_directory, WASM_TARGET, profile, `${name}.wasm`);
}

/** @param {Profile} profile @param {string} compiled @param {string} folder */
function bind(profile, compiled, folder) {
  const bindgen = ["run", "--locked", "--package", "chalkstep-bindgen", "--", compiled, folder];
  run("cargo", [...bindgen, ...(profile === "release" ? ["--trap-at-once"] : [])]);
}

/** @param {Profile} profile @param {string} name
 * @param {string[]} crate cargo's arguments @param {() => Promise<string>} [moreTypes] */
async function buildCrate(profile, name, crate, moreTypes) {
  const compiled = compile(profile, name, crate);
  const stampFile = join(GENERATED, `${name}.stamp`);
  const stamp = digest(contents([compiled, ...RECIPE]));
  if (stampIn(stampFile) === stamp) return;
  rmSync(stampFile, { force: true });

  say("generating bindings and types");
  bind(profile, compiled, GENERATED);
  if (profile === "release") tool("wasm-opt", optimising(join(GENERATED, `${name}_bg.wasm`)));
  const types = join(GENERATED, `${name}.d.ts`);
  // Users of the types need not have TypeScript's newest library.
  const portable = readFileSync(types, "utf8").replace(/^.*Symbol\.dispose.*\n/gm, "");
  writeFileSync(types, portable + ((await moreTypes?.()) ?? ""));
  writeFileSync(stampFile, stamp);
}

/** Writes an engine for each lesson. @param {string} folder */
async function buildLessons(folder) {
  const whole = readFileSync(join(GENERATED, "chalkstep.js"), "utf8");
  const scratch = join(folder, "bound");
  const optimised = [];
  for (const { id } of await builtLessons()) {
    say(`compiling the engine of ${id}`);
    bind("release", compile("release", "chalkstep", ENGINE.release, id), scratch);
    const own = readFileSync(join(scratch, "chalkstep.js"), "utf8");
    const wasm = join(folder, `${id}.wasm`);
    writeFileSync(wasm, fitted(readFileSync(join(scratch, "chalkstep_bg.wasm")), own, whole));
    optimised.push(toolBeside("wasm-opt", optimising(wasm)));
  }
  await Promise.all(optimised);
  rmSync(scratch, { recursive: true });
  // Bindings hold one instance, and a page may run a lesson's engine beside the whole one.
  writeFileSync(join(folder, "bindings.js"), whole);
}

/** Cargo remembers only its last build of the crate, so it cannot say that all engines are fresh. */
function sourceStamp() {
  const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".rs"))
    .map((file) => join("src", file))
    .sort();
  const files = contents([...sources, "Cargo.toml", "Cargo.lock", ...RECIPE]);
  return digest([...files, output("rustc", ["--version"]) ?? ""]);
}

/** The whole engine and, in a release build, each lesson's. @param {Profile} profile */
async function buildEngines(profile) {
  const sources = sourceStamp();
  const stamp = () => `${sources} ${stampIn(join(GENERATED, "chalkstep.stamp"))}`;
  if (profile === "release" && stampIn(join(LESSONS, "stamp")) === stamp()) return;
  // The folder goes first and comes back last, so it never lies beside another build's engine.
  const unfinished = `${LESSONS}.part`;
  for (const path of [join(LESSONS, "stamp"), LESSONS, unfinished])
    rmSync(path, { recursive: true, force: true });

  await buildCrate(profile, "chalkstep", ENGINE[profile], idTypes);
  if (profile === "quick") return;
  await buildLessons(unfinished);
  writeFileSync(join(unfinished, "stamp"), stamp());
  renameSync(unfinished, LESSONS);
}

/** A `quick` build is large, is soon made, and prints a panic's message to the console.
 * @param {Profile} profile */
export async function buildWasm(profile) {
  say("compiling Rust to WebAssembly");
  await buildEngines(profile);
  await buildCrate(profile, "chalkstep_replay", ["--package", "chalkstep-replay"]);
}
