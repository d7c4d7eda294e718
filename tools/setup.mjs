// Installs what a fresh clone lacks, and names what it cannot install.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { findBrowser } from "./browser.mjs";
import { attempt, fail, output, root, run, say } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function ensurePackages() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major * 100 + minor < 2019)
    fail(`building needs Node 20.19 or later, not ${process.version}.`);
  const installed = join(root, "node_modules/.package-lock.json");
  const lock = join(root, "package-lock.json");
  const isStale = () =>
    existsSync(lock) && statSync(lock).mtimeMs > statSync(installed).mtimeMs + 5000;
  if (existsSync(installed) && !(isStale() && output("npm", ["ls"]) === undefined)) return;
  say("installing npm packages");
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
}

export function ensureRust() {
  if (!output("cargo", ["--version"])) fail("Rust is needed: install it from https://rustup.rs.");
  const library = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (library && existsSync(library)) return;
  say(`adding the ${WASM_TARGET} target`);
  if (!attempt("rustup", ["target", "add", WASM_TARGET])) {
    fail(`install Rust's ${WASM_TARGET} target; rustup could not.`);
  }
}

export function ensureLinters() {
  for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
    if (output("cargo", [command, "--version"])) continue;
    say(`adding ${component}`);
    if (!attempt("rustup", ["component", "add", component])) fail(`install ${component}.`);
  }
}

/** Installs Debian packages when that needs no password.
 * @param {string[]} packages */
export function installSystemPackages(packages) {
  if (process.getuid?.() !== 0 || !output("apt-get", ["--version"])) return false;
  say(`installing ${packages.join(", ")} with apt-get`);
  return (
    attempt("apt-get", ["update", "-qq"]) &&
    attempt("apt-get", ["install", "-y", "-qq", ...packages])
  );
}

export async function ensureBrowser() {
  const named = process.env.CHALKSTEP_BROWSER;
  if (named && !existsSync(named)) fail(`CHALKSTEP_BROWSER names ${named}, which does not exist.`);
  if (findBrowser()) return;
  const { chromium } = await import("@playwright/test");
  if (existsSync(chromium.executablePath())) return;
  if (installSystemPackages(["chromium", "fonts-nanum"]) && findBrowser()) return;
  say("downloading Chromium with Playwright");
  if (!attempt("npm", ["exec", "--no", "--", "playwright", "install", "chromium"])) {
    fail("install Chrome or Chromium, or name one in CHALKSTEP_BROWSER.");
  }
}
