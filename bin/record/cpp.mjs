// Records C++ with no debugger: the solution is built with hooks in it, on the checker's own driver.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Language, Parser } from "web-tree-sitter";
import { checker } from "../check/checker.mjs";
import { Child } from "../check/child.mjs";
import { cppProject, withSecondTry } from "../check/cpp.mjs";
import { firstError } from "../check/diagnostics.mjs";
import { readEvents } from "./events.mjs";

/** @typedef {import("../../www/check/recorders/take.js").Shot} Shot */
/** @typedef {import("../../www/check/recorders/take.js").Take} Take */
/** @typedef {import("../../www/check/recorders/take.js").Unrecorded} Unrecorded */
/** @typedef {ReturnType<typeof cppProject>["compile"]} Compile */

const { MOST } = checker;
/** Eight times the usual, since the hooks make each frame larger. */
const STACK_BYTES = (process.platform === "win32" ? 16 : 64) * 2 ** 20;
/** @type {Partial<Record<NodeJS.Platform, string[]>>} */
const STACK_FLAGS = {
  win32: [`-Wl,--stack,${STACK_BYTES}`],
  darwin: [`-Wl,-stack_size,0x${STACK_BYTES.toString(16)}`],
};

/** @type {Promise<Parser> | undefined} */
let parser;
async function loadParser() {
  await Parser.init();
  return new Parser().setLanguage(await Language.load(await checker.cppGrammar()));
}

/** @param {Take["outcome"]} outcome @returns {Take} */
const unstarted = (outcome) => ({ events: [], stop: "finished", outcome });

/** @type {import("../../www/check/recorders/take.js").Recorder<string>} */
export async function record(shot, folder) {
  const { compile, findEntries } = cppProject(shot, folder);
  mkdirSync(join(folder, "hooked"));
  for (const [name, text] of checker.CPP_RUNTIME) writeFileSync(join(folder, name), text);
  writeFileSync(join(folder, "macros.cpp"), checker.withIncludesHidden(shot.code));
  const runtimeMade = compile("-std=gnu++17", "-O1", ...settings(shot), "-c", "recorder.cpp");
  try {
    const entries = await findEntries();
    if (entries.length > 1) return unstarted({ kind: "several-solutions", entries });
    const entry = entries[0]?.split("::").at(-1) ?? "";

    /** @param {string[]} flags @returns {Promise<Unrecorded | undefined>} */
    async function build(...flags) {
      const unread = await instrument(compile, folder, entry, flags);
      if (unread) return unread;
      const link = ["hooked.o", "recorder.o", ...(STACK_FLAGS[process.platform] ?? [])];
      const said =
        (await compile(
          ...flags,
          "-O1",
          "-include",
          "hooks.h",
          "-c",
          "hooked/call.cpp",
          "-o",
          "hooked.o",
        )) ??
        (await runtimeMade) ??
        (await compile(...link, "-o", "hooked.exe"));
      return said === undefined ? undefined : unsupported(said);
    }
    const refused = await build(checker.STANDARD);
    if (!refused) return await run(shot, folder);

    // Only the plain build can tell whose fault that is, and which flag the checker would add.
    const plain = await withSecondTry(
      async (...flags) =>
        (await compile(checker.STANDARD, ...flags, "-O2", "-c", "call.cpp")) ??
        (await compile("-std=c++17", "call.o", "driver.cpp", "-o", "plain.exe")) ??
        flags,
    );
    if ("outcome" in plain) return unstarted(plain.outcome);
    if (plain.built.length === 0) return refused;
    return (await build(checker.STANDARD, ...plain.built)) ?? (await run(shot, folder));
  } finally {
    await runtimeMade;
  }
}

/** @param {Shot} shot */
const settings = ({ earlier = [], runOnMs }) =>
  Object.entries({
    MOST_LINES: MOST.lines.cpp,
    MOST_BYTES: MOST.bytes,
    MOST_SECONDS: MOST.seconds,
    MOST_TEXT: MOST.text,
    MOST_ITEMS: MOST.items,
    MOST_PRINTED: MOST.printed,
    STACK_BYTES,
    EARLIER_CALLS: earlier.length,
    RUN_ON_SECONDS: Math.max(1, Math.ceil(runOnMs / 1000)),
  }).map(([name, value]) => `-D${name}=${value}`);

/** @param {string} said @returns {Unrecorded} */
function unsupported(said) {
  const error = firstError(said);
  const { message, line } = error.kind === "syntax-error" ? error : {};
  return { reason: "unsupported", detail: message, line };
}

/** Writes the solution with its hooks, and the code that calls it, into hooked/.
 * @param {Compile} compile @param {string} folder @param {string} entry @param {string[]} flags
 * @returns {Promise<Unrecorded | undefined>} */
async function instrument(compile, folder, entry, flags) {
  const said = await compile(...flags, "-O2", "-E", "-dD", "macros.cpp", "-o", "expanded.ii");
  if (said) return unsupported(said);
  const expanded = readFileSync(join(folder, "expanded.ii"), "utf8");
  const code = checker.fromPreprocessed(expanded, "macros.cpp");
  parser ??= loadParser();
  const hooked = checker.instrumentCpp(code, entry, await parser);
  if (typeof hooked !== "string") return hooked;
  writeFileSync(join(folder, "hooked", "solution.cpp"), hooked);
  copyFileSync(join(folder, "call.cpp"), join(folder, "hooked", "call.cpp"));
  return undefined;
}

/** @param {Shot} shot @param {string} cwd @returns {Promise<Take | Unrecorded>} */
async function run({ input, earlier = [], parameters, runOnMs }, cwd) {
  const seconds = MOST.seconds + Math.ceil(runOnMs / 1000);
  const child = new Child(join(cwd, "hooked.exe"), [String(seconds), "0"], { cwd });
  // The driver's own clock comes first, since it saves the last events.
  const limitMs = (seconds + 2) * 1000;
  let { outcome } = await child.send(undefined, limitMs);
  for (const it of [...earlier, input]) {
    if (outcome.kind !== "ready" && outcome.kind !== "returned") break;
    ({ outcome } = await child.send(checker.tableOf(it, parameters), limitMs));
  }
  child.close();
  await child.ended;

  const events = readEvents(cwd);
  if (outcome.kind === "ready" || (outcome.kind === "returned" && !events[0]))
    return { reason: "unsupported" };
  const noted = existsSync(join(cwd, "stop")) && readFileSync(join(cwd, "stop"), "utf8");
  const isLate = outcome.kind === "time-out";
  const stop = /** @type {Take["stop"]} */ (noted || (isLate ? "seconds" : "finished"));
  return {
    events,
    stop,
    outcome: isLate ? { kind: "time-out", seconds: runOnMs / 1000 } : outcome,
  };
}
