// C++ on this computer's compiler: a plain build gives the answers, and one with sanitizers, where
// the compiler has them, gives the line of a crash or of an access out of bounds.
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checker } from "./checker.mjs";
import { Child } from "./child.mjs";
import { faultIn, firstError } from "./diagnostics.mjs";
import { findTool } from "./tools.mjs";

/** @typedef {import("../../www/check/result.js").Outcome} Outcome */

const SANITIZERS = [
  "-Og",
  "-g1",
  "-fsanitize=address,bounds,null,return,integer-divide-by-zero",
  "-fno-sanitize-recover=all",
  "-D_GLIBCXX_ASSERTIONS",
];
const WATCHED = {
  ...process.env,
  CHALKSTEP_SANITIZED: "1",
  ASAN_OPTIONS: "detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1",
  UBSAN_OPTIONS: "print_stacktrace=1",
};
const INSPECT_LIMIT_MS = 3000;
/** The driver's own limit only matters if the command is killed before it can end the driver. */
const ORPHAN_SECONDS = "60";

/** Reads the wanted name and the code, and prints a line for each function that fits. */
const LIST_ENTRIES = `#include <cstdio>
int main() {
  std::string text;
  for (int c; (c = std::getchar()) != EOF;) text += char(c);
  size_t end = text.find('\\n');
  for (auto& it : entry::find(text.substr(end), text.substr(0, end)))
    std::printf("%s\\t%s\\n", it.path.c_str(), it.callee.c_str());
}`;

/** @param {Outcome} outcome */
const refusing = (outcome) => ({ start: async () => ({ outcome }) });

/** Writes the solution and the driver into `cwd`.
 * @param {import("./runners.mjs").Submission} submission @param {string} cwd */
export function cppProject(submission, cwd) {
  const compiler = findTool("cpp");
  const { code, parameters, entry = "" } = submission;
  mkdirSync(join(cwd, "bits"));
  for (const [name, text] of Object.entries({
    "solution.cpp": code,
    "entry.cpp": checker.filled(checker.cppEntry, checker.argumentSlot(parameters)) + LIST_ENTRIES,
    "driver.cpp": checker.cppDriver,
    "bits/stdc++.h": checker.ALL_HEADERS,
  }))
    writeFileSync(join(cwd, name), text);

  const env = { ...process.env, LC_ALL: "C.UTF-8", LANGUAGE: "en" };
  /** What the compiler says, if it fails.
   * @param {string[]} args @returns {Promise<string | undefined>} */
  const compile = (...args) =>
    new Promise((resolve) =>
      execFile(compiler, [...checker.FLAGS, ...args], { cwd, env }, (error, _, said) =>
        resolve(error ? said || error.message : undefined),
      ),
    );

  /** Writes call.cpp, and gives the paths of the functions that could be the solution. */
  async function findEntries() {
    const trouble = await compile("-std=c++17", "entry.cpp", "-o", "entry.exe");
    if (trouble) throw new Error(`${compiler} cannot compile C++17: ${trouble}`);
    const listed = execFileSync(join(cwd, "entry.exe"), { input: `${entry}\n${code}` });
    const found = Object.fromEntries(
      String(listed)
        .trim()
        .split(/\r?\n/)
        .map((line) => line.split("\t")),
    );
    const call = checker.callSource(parameters).replace("CHALKSTEP_ENTRY", Object.values(found)[0]);
    writeFileSync(join(cwd, "call.cpp"), call);
    return Object.keys(found);
  }
  return { compile, findEntries };
}

/** What `build` makes with the checker's flags, or else the compiler's first error.
 * @template {object} Built @param {(...flags: string[]) => Promise<Built | string>} build
 * @returns {Promise<{ built: Built } | { outcome: Outcome }>} */
export async function withSecondTry(build) {
  const first = await build();
  if (typeof first !== "string") return { built: first };
  const [, flag = ""] = checker.SECOND_TRIES.find(([sign]) => first.includes(sign)) ?? [];
  const second = await build(flag);
  return typeof second === "string" ? { outcome: firstError(first) } : { built: second };
}

/** @type {import("./runners.mjs").MakeRunner} */
export async function cppRunner(submission, cwd, inspects = true) {
  const { compile, findEntries } = cppProject(submission, cwd);
  const driverMade = compile("-std=c++17", "-c", "driver.cpp");
  const entries = await findEntries();
  if (entries.length > 1) return refusing({ kind: "several-solutions", entries });

  /** @param {string} name @param {string[]} flags */
  const build = async (name, ...flags) =>
    (await compile(...flags, "-c", "call.cpp", "-o", `${name}.o`)) ??
    (await driverMade) ??
    (await compile(...flags, `${name}.o`, "driver.o", "-o", `${name}.exe`));

  /** @param {string[]} flags */
  async function buildBoth(...flags) {
    const [said, lacksSanitizers] = await Promise.all([
      build("plain", checker.STANDARD, ...flags, "-O2"),
      !inspects || build("watched", checker.STANDARD, ...flags, ...SANITIZERS),
    ]);
    return said ?? builtRunner(cwd, submission.parameters, !lacksSanitizers);
  }
  const tried = await withSecondTry(buildBoth);
  return "built" in tried ? tried.built : refusing(tried.outcome);
}

/** @param {string} cwd @param {import("./runners.mjs").Submission["parameters"]} parameters
 * @param {boolean} hasSanitizers @returns {import("./runners.mjs").Runner} */
function builtRunner(cwd, parameters, hasSanitizers) {
  /** @param {string} name @param {boolean} [isMuted] @param {NodeJS.ProcessEnv} [env] */
  const spawn = (name, isMuted, env) =>
    new Child(join(cwd, `${name}.exe`), [ORPHAN_SECONDS, isMuted ? "1" : "0"], { cwd, env });
  /** @type {Child | undefined} */
  let child;
  /** @type {import("../../www/check/runner.js").Instance} */
  const instance = {
    // A load is a new process, so the instance outlives any crash.
    isOver: false,
    close: () => child?.close(),
    ask(request, limitMs) {
      if (request.kind === "call" && child)
        return child.send(checker.tableOf(request.input, parameters), limitMs);
      child?.close();
      child = spawn("plain", "muted" in request && request.muted);
      return child.send(undefined, limitMs);
    },
  };

  /** @param {string} input */
  async function inspect(input) {
    const watched = spawn("watched", true, WATCHED);
    await watched.send(undefined, INSPECT_LIMIT_MS);
    const { outcome } = await watched.send(checker.tableOf(input, parameters), INSPECT_LIMIT_MS);
    if (outcome.kind === "returned") watched.close();
    return faultIn(await watched.ended, outcome);
  }
  return {
    start: async () => ({ outcome: { kind: "ready" }, instance }),
    inspect: hasSanitizers ? inspect : undefined,
  };
}
