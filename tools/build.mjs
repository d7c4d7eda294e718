// `node tools/build.mjs [lib] [site]` builds the named parts of dist/, or all of them.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages, ensureRust } from "./setup.mjs";
import { fail, root, say, tool } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";

/** @type {Record<string, () => void>} */
const PARTS = {
  lib() {
    tool("vite", ["build", "--mode", "lib"]);
    tool("vite", ["build", "--mode", "check"]);
    tool("tsc", ["--project", "www/lib"]);
    const types = "lib/generated/chalkstep.d.ts";
    cpSync(join(root, "www", types), join(root, "dist", types));
  },
  site() {
    tool("vite", ["build"]);
    tool("vite", ["build", "--mode", "single"]);
    const [built, single] = [join(root, "dist/single"), join(root, "dist/chalkstep.html")];
    cpSync(join(built, "index.html"), single);
    cpSync(single, join(root, "dist/site/chalkstep.html"));
    rmSync(built, { recursive: true });
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
ensurePackages();
ensureRust();
await buildWasm("release");
for (const name of wanted) {
  const build = PARTS[name] ?? fail(`there is no part called ${name}.`);
  say(`building the ${name}`);
  build();
}
