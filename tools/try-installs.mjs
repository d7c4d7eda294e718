// `node tools/try-installs.mjs [tarball] [git] [crate]` installs the packages in a temporary folder
// and uses them as a stranger would. The git install takes what is committed.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchOptions } from "./browser.mjs";
import { ensureBrowser, ensurePackages } from "./setup.mjs";
import { fail, root, say } from "./shell.mjs";

const BOARD = "DBA\nC*A\nCDB";
const ANSWER = "ABCD";

/** Valid as JavaScript and as strict TypeScript. */
const USE_LIBRARY = `import { init, trace } from "chalkstep";
await init();
const run = trace("tiles", ${JSON.stringify(BOARD)});
const order = [...run].map((step) => (step.kind === "Removed" ? step.letter : "")).join("");
`;

const USE_CRATE = `use chalkstep::tiles::{Board, Rescan, TilesStep};
fn main() {
    for step in Rescan::new(Board::new(&${JSON.stringify(BOARD.split("\n"))}).unwrap()) {
        if let TilesStep::Removed { letter, .. } = step { print!("{letter}"); }
    }
}`;

/** Returns what the command prints, and throws if it fails.
 * @param {string} cwd @param {string} command @param {string[]} args */
function runIn(cwd, command, args, env = process.env) {
  const shell = process.platform === "win32" && command === "npm";
  const stdio = /** @type {const} */ (["ignore", "pipe", "inherit"]);
  return execFileSync(command, args, {
    cwd,
    env,
    shell,
    stdio: [...stdio],
    encoding: "utf8",
  }).trim();
}

/** @param {string} folder @param {Record<string, string>} files */
function write(folder, files) {
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(folder, name), text);
}

/** Opens `url` in the browser and waits for `selector`.
 * @param {string} url @param {string} selector */
async function expectOnPage(url, selector) {
  const { chromium } = await import("@playwright/test");
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage();
    await page.goto(url);
    await page.waitForSelector(selector, { state: "attached" });
  } finally {
    await browser.close();
  }
}

/** @param {string} folder @param {NodeJS.ProcessEnv} env */
async function tryCommand(folder, env) {
  write(folder, { "board.txt": BOARD });
  const solve = ["exec", "--no", "--", "chalkstep", "solve", "tiles", "board.txt"];
  assert.equal(runIn(folder, "npm", solve, env), ANSWER);
  const script = join(folder, "node_modules/chalkstep/bin/chalkstep.mjs");
  for (const file of ["solution.py", "Solution.java", "solution.cpp", "solution.js"]) {
    const listing = fs.readFileSync(join(root, "www/lessons/tiles/listings/rescan", file), "utf8");
    write(folder, { [file]: listing.replace('"IMPOSSIBLE"', '"STUCK"') });
    const check = [script, "check", "tiles", file, "--json"];
    const { status, stdout } = spawnSync(process.execPath, check, { cwd: folder, env });
    assert.deepEqual(
      [status, JSON.parse(String(stdout)).failure?.got],
      [1, "STUCK"],
      String(stdout),
    );
  }
  const server = spawn(process.execPath, [script, "--port", "0"], { env });
  try {
    const [line] = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
    const address = /http\S+/.exec(line)?.[0] ?? assert.fail(String(line));
    const link = `${address}#/tiles?input=${encodeURIComponent(BOARD)}&step=9999`;
    await expectOnPage(link, `[data-testid="answer"][data-value="${ANSWER}"]`);
  } finally {
    server.kill();
  }
}

/** @param {string} folder */
async function tryViteApp(folder) {
  const wrongUse = '// @ts-expect-error\nconst refused = () => trace("tiles", { land: [[1]] });\n';
  write(folder, {
    "index.html": '<!doctype html><script type="module" src="./app.ts"></script>',
    "app.ts": `${USE_LIBRARY}${wrongUse}document.body.dataset.order = order;`,
  });
  const tsc = ["exec", "--no", "--", "tsc", "--ignoreConfig", "--strict", "--noEmit"];
  runIn(root, "npm", [...tsc, "--module", "nodenext", join(folder, "app.ts")]);
  const { build, preview } = await import("vite");
  await build({ root: folder, logLevel: "error" });
  const server = await preview({ root: folder, preview: { host: "127.0.0.1", port: 0 } });
  try {
    await expectOnPage(server.resolvedUrls?.local[0] ?? "", `[data-order="${ANSWER}"]`);
  } finally {
    await server.close();
  }
}

/** @param {string} folder @param {string} source @param {NodeJS.ProcessEnv} env */
async function tryPackage(folder, source, env) {
  write(folder, {
    "package.json": '{ "type": "module" }',
    "app.mjs": `${USE_LIBRARY}console.log(order);`,
  });
  runIn(folder, "npm", ["install", "--no-audit", "--no-fund", source], env);
  assert.equal(runIn(folder, process.execPath, ["app.mjs"], env), ANSWER);
  await tryCommand(folder, env);
  await tryViteApp(folder);
}

/** Puts a `cargo` and a `rustc` that only fail at the front of PATH.
 * @param {string} folder */
function withoutRust(folder) {
  for (const name of ["cargo", "rustc"]) {
    fs.writeFileSync(join(folder, name), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
  }
  return { ...process.env, PATH: `${folder}${delimiter}${process.env.PATH}` };
}

/** @type {Record<string, (folder: string) => unknown>} */
const INSTALLS = {
  tarball(folder) {
    runIn(root, "npm", ["pack", "--loglevel=warn", "--pack-destination", folder]);
    return tryPackage(folder, `./${fs.readdirSync(folder)[0]}`, withoutRust(folder));
  },
  git(folder) {
    const commit = runIn(root, "git", ["rev-parse", "HEAD"]);
    return tryPackage(
      folder,
      `git+${pathToFileURL(root).href.slice(0, -1)}#${commit}`,
      process.env,
    );
  },
  crate(folder) {
    const target = ["--target-dir", join(folder, "target")];
    runIn(root, "cargo", ["package", "--quiet", "--locked", "--allow-dirty", ...target]);
    const packed = fs
      .readdirSync(join(folder, "target/package"))
      .find((name) => name.endsWith(".crate"));
    const path = `target/package/${packed?.replace(/\.crate$/, "")}`;
    const manifest = `package = { name = "app", edition = "2024" }
      bin = [{ name = "app", path = "app.rs" }]
      dependencies.chalkstep.path = "${path}"`;
    write(folder, { "Cargo.toml": manifest, "app.rs": USE_CRATE });
    assert.equal(runIn(folder, "cargo", ["run", "--quiet", ...target]), ANSWER);
    const built = fs.readdirSync(join(folder, "target/debug/deps"));
    assert.deepEqual(
      built.filter((name) => /wasm|js_sys|web_sys|tsify/.test(name)),
      [],
    );
  },
};

ensurePackages();
await ensureBrowser();
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(INSTALLS)) {
  const install = INSTALLS[name] ?? fail(`there is no install called ${name}.`);
  say(`trying the ${name} install`);
  const folder = fs.mkdtempSync(join(tmpdir(), "chalkstep-"));
  try {
    await install(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
  say(`the ${name} install works`);
}
