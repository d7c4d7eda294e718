// Every lint, type check and test, after setting up what they need.
import { ensureBrowser, ensureLinters, installSystemPackages, WASM_TARGET } from "./setup.mjs";
import { fail, output, run, say, tool } from "./shell.mjs";

/** Each compiler that the listings and test programs need, with its Debian package. */
const COMPILERS = { "g++": "g++", javac: "default-jdk-headless", python3: "python3" };

/** Elsewhere the tests name the languages that they skip; CI may skip none. */
function ensureCompilers() {
  const missing = Object.entries(COMPILERS)
    .filter(([command]) => output(command, ["--version"]) === undefined)
    .map(([, name]) => name);
  if (missing.length > 0 && !installSystemPackages(missing)) fail(`install ${missing.join(", ")}.`);
}

run(process.execPath, ["tools/build.mjs"]);
ensureLinters();
await ensureBrowser();
if (process.env.CI) ensureCompilers();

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
