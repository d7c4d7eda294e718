// `node tools/test.mjs` runs every lint, type check and test, after setting up what they need.
// With `quick` it leaves out what needs the bundles, a compiler or a browser.
import {
  ensureBrowser,
  ensureCompilers,
  ensureLinters,
  ensureOtherEngines,
  ensurePackages,
  ensureRust,
  WASM_TARGET,
} from "./setup.mjs";
import { run, say, tool } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";

const CRATES = ["--package=chalkstep", "--package=chalkstep-replay"];
const isQuick = process.argv[2] === "quick";
ensurePackages();
ensureRust();
ensureLinters();

say("linting");
run("cargo", ["fmt", "--all", "--check"]);
tool("biome", ["ci", "--error-on-warnings"]);
run("cargo", ["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]);
for (const crate of ["--all-features", "--package=chalkstep-replay"])
  run("cargo", ["clippy", crate, "--target", WASM_TARGET, "--", "-D", "warnings"]);
// The page's types are generated with the wasm.
await buildWasm(isQuick ? "quick" : "release");
tool("tsc", []);

say("testing");
if (isQuick) {
  run("cargo", ["test", ...CRATES, "--tests"]);
  tool("vitest", ["run", "--project", "quick"]);
} else {
  run("cargo", ["test", ...CRATES]);
  run(process.execPath, ["tools/build.mjs"]);
  await ensureBrowser();
  ensureOtherEngines();
  if (process.env.CI) ensureCompilers();
  tool("vitest", ["run", "--project", "quick", "--project", "node"]);
  tool("playwright", ["test"]);
  tool("vitest", ["run", "--project", "engines"]);
}
