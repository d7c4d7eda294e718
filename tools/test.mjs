// Every lint, type check and test, after setting up what they need.
import { ensureBrowser, ensureLinters, WASM_TARGET } from "./setup.mjs";
import { run, say, tool } from "./shell.mjs";

run(process.execPath, ["tools/build.mjs"]);
ensureLinters();
await ensureBrowser();

say("linting");
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["clippy", "--features", "wasm", "--target", WASM_TARGET, "--", "-D", "warnings"]);
tool("biome", ["ci", "--error-on-warnings"]);
tool("tsc", []);

say("testing");
run("cargo", ["test"]);
tool("vitest", ["run"]);
tool("playwright", ["test"]);
