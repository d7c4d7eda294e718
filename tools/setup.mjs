// Installs what a fresh clone lacks, and names what it cannot install.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { findBrowser, findFirefox, findWebKit } from "./browser.mjs";
import { attempt, fail, output, root, run, say } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** Whether Vite runs on this Node. The check comes before any package is installed.
 * @param {string} version */
export function canBuildOn(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major === 20 ? minor >= 19 : major === 22 ? minor >= 12 : major > 22;
}

export function ensurePackages() {
  if (!canBuildOn(process.versions.node))
    fail(`building needs Node 20 from 20.19, or 22.12 or later, not ${process.version}.`);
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
function installSystemPackages(packages) {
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

/** Where an engine cannot be had, its tests say that they are skipped; in CI they fail. */
export function ensureOtherEngines() {
  const missing = [
    ...(findFirefox() ? [] : ["firefox-esr"]),
    ...(findWebKit() ? [] : ["webkit2gtk-driver", "xvfb", "xauth"]),
  ];
  if (missing.length > 0) installSystemPackages(missing);
}

/** Each compiler that the listings and test programs need, with its Debian package. */
const COMPILERS = {
  "g++": "g++",
  "clang++": "clang",
  javac: "default-jdk-headless",
  python3: "python3",
};

export function ensureCompilers() {
  const missing = Object.entries(COMPILERS)
    .filter(([command]) => output(command, ["--version"]) === undefined)
    .map(([, name]) => name);
  if (missing.length > 0 && !installSystemPackages(missing)) fail(`install ${missing.join(", ")}.`);
}
