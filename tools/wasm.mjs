// Rust to www/lib/generated: the wasm file, its bindings and its TypeScript types.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.mjs";
import { output, root, run, say, tool } from "./shell.mjs";

const GENERATED = "www/lib/generated";
/** Chrome, Firefox and Safari (from 16.4) all have 128-bit vectors. */
const SIMD = `target.${WASM_TARGET}.rustflags=["-Ctarget-feature=+simd128"]`;
/** Inline little but what is marked `#[inline]`, as the hot loops' helpers are. */
const INLINING = ["-Cllvm-args=-inline-threshold=10", "-Cllvm-args=-inlinehint-threshold=100"];
/** What shapes the output, besides the compiled file. */
const RECIPE = ["tools/wasm.mjs", "tools/bindgen/src/main.rs", "tools/bindgen/src/panics.rs"];

export function buildWasm() {
  say("compiling Rust to WebAssembly");
  const crate = ["--lib", "--crate-type", "cdylib", "--features", "wasm"];
  const target = ["--release", "--target", WASM_TARGET, "--config", SIMD];
  run("cargo", ["rustc", "--locked", ...target, ...crate, "--", ...INLINING]);
  const metadata = JSON.parse(
    output("cargo", ["metadata", "--format-version=1", "--no-deps"]) ?? "",
  );
  const compiled = join(metadata.target_directory, WASM_TARGET, "release/chalkstep.wasm");

  const stampFile = join(root, GENERATED, "stamp");
  const recipe = Buffer.concat(RECIPE.map((file) => readFileSync(join(root, file))));
  const stamp = createHash("sha256").update(readFileSync(compiled)).update(recipe).digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  say("generating bindings and types");
  run("cargo", ["run", "--locked", "--package", "chalkstep-bindgen", "--", compiled, GENERATED]);
  const wasm = `${GENERATED}/chalkstep_bg.wasm`;
  const strip = ["--strip-debug", "--strip-producers"];
  tool("wasm-opt", ["-Os", ...strip, wasm, "-o", wasm]);
  // Users of the types need not have TypeScript's newest library.
  const types = join(root, GENERATED, "chalkstep.d.ts");
  writeFileSync(types, readFileSync(types, "utf8").replace(/^.*Symbol\.dispose.*\n/gm, ""));
  writeFileSync(stampFile, stamp);
}
