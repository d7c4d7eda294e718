// Rust to www/lib/generated: the wasm file, its bindings and its TypeScript types.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.mjs";
import { output, root, run, say, tool } from "./shell.mjs";

const GENERATED = "www/lib/generated";

export function buildWasm() {
  say("compiling Rust to WebAssembly");
  const crate = ["--lib", "--crate-type", "cdylib", "--features", "wasm"];
  run("cargo", ["rustc", "--locked", "--release", "--target", WASM_TARGET, ...crate]);
  const metadata = JSON.parse(
    output("cargo", ["metadata", "--format-version=1", "--no-deps"]) ?? "",
  );
  const compiled = join(metadata.target_directory, WASM_TARGET, "release/chalkstep.wasm");

  const stampFile = join(root, GENERATED, "stamp");
  const recipe = readFileSync(new URL(import.meta.url));
  const stamp = createHash("sha256").update(readFileSync(compiled)).update(recipe).digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  say("generating bindings and types");
  run("cargo", ["run", "--locked", "--package", "chalkstep-bindgen", "--", compiled, GENERATED]);
  const wasm = `${GENERATED}/chalkstep_bg.wasm`;
  tool("wasm-opt", ["-Os", "--strip-debug", "--strip-producers", wasm, "-o", wasm]);
  // Users of the types need not have TypeScript's newest library.
  const types = join(root, GENERATED, "chalkstep.d.ts");
  writeFileSync(types, readFileSync(types, "utf8").replace(/^.*Symbol\.dispose.*\n/gm, ""));
  writeFileSync(stampFile, stamp);
}
