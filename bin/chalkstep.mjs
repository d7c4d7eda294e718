#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Refusal, tell } from "./report.mjs";
import { DEFAULT_PORT, serve } from "./serve.mjs";
import { loadLibrary, solveFile } from "./solve.mjs";

/** @param {string[]} lessons */
const help = (lessons) => `Usage:
  chalkstep [--port N]
      Serves the page on this computer and prints its address. The port is ${DEFAULT_PORT}, or
      the next free one; --port 0 lets the system choose.
  chalkstep solve LESSON [FILE] [--height N]
      Prints the answer to each case in FILE, or in standard input, one a line.
      LESSON is one of: ${lessons.join(", ")}.
      --height serves a terrain that names none.
  chalkstep check LESSON FILE [--entry NAME] [--json] [--open [--port N]]
      Runs the .py, .java, .cpp or .js solution in FILE on this computer, with your rights,
      and prints a small input on which it fails.
      --entry names the function to call, where two could be the one.
      --json prints one object. --open serves the page and prints the result's address,
      where the code can be watched line by line.
  chalkstep record LESSON FILE INPUT --out OUT [--entry NAME] [--height N]
      Runs the solution in FILE on the case in the file INPUT, on this computer, with your
      rights, and writes OUT, which the page plays line by line.
  chalkstep --help | --version

Exit status: 0 on success, 2 on bad input or arguments, 1 on any other failure.
For check: 0 on a pass, 1 on a failure found, 2 if the solution cannot be run.
For record: 0 once OUT is written, whatever the solution answers.`;

/** The options that go with each command, and with none. */
const OPTIONS = {
  "": ["port"],
  solve: ["height"],
  check: ["entry", "json", "open", "port"],
  record: ["out", "entry", "height"],
};

/** @param {string} problem */
const misuse = (problem) => new Refusal(`${problem} See chalkstep --help.`);

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        port: { type: "string" },
        height: { type: "string" },
        entry: { type: "string" },
        out: { type: "string" },
        json: { type: "boolean" },
        open: { type: "boolean" },
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
      },
    });
  } catch (error) {
    // Node's first sentence names the option; the rest is advice on quoting.
    throw misuse(`${/** @type {Error} */ (error).message.split(/\.\s/)[0]}.`);
  }
}

/** @param {string} option @param {string | undefined} text @param {number} most */
function wholeNumber(option, text, most) {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw misuse(`--${option} must be a whole number from 0 to ${most}, not '${text}'.`);
}

async function main() {
  const { values, positionals } = readArguments();
  const [command = "", lesson, file, ...rest] = positionals;
  if (values.help) return console.log(help((await loadLibrary()).lessons().map(({ id }) => id)));
  if (values.version) {
    const manifest = readFileSync(new URL("../package.json", import.meta.url), "utf8");
    return console.log(JSON.parse(manifest).version);
  }
  const allowed = Object.entries(OPTIONS).find(([name]) => name === command)?.[1];
  if (!allowed) throw misuse(`There is no command '${command}'.`);
  const stray = Object.keys(values).find((name) => !allowed.includes(name));
  if (stray) throw misuse(`--${stray} does not go with ${command || "serving the page"}.`);
  const port = wholeNumber("port", values.port, 65535);
  if (!command) return serve(port ?? DEFAULT_PORT);
  if (lesson === undefined) throw misuse(`Name a lesson to ${command}.`);
  const height = wholeNumber("height", values.height, 2 ** 32 - 1);
  if (command === "record") {
    const [{ out, entry }, [input, extra]] = [values, rest];
    if (file === undefined || input === undefined)
      throw misuse("Name the solution's file, and then the input's.");
    if (extra !== undefined) throw misuse(`Give two files, not '${extra}' as well.`);
    if (!out) throw misuse("Name the file to write with --out.");
    const { recordFile } = await import("./record/index.mjs");
    return recordFile(lesson, file, input, { out, entry, height });
  }
  if (rest.length > 0) throw misuse(`Give one file, not '${rest[0]}' as well.`);
  if (command === "solve") return solveFile(lesson, file, height);
  if (file === undefined) throw misuse("Name the file of the solution to check.");
  const { checkFile } = await import("./check/index.mjs");
  return checkFile(lesson, file, { ...values, port });
}

try {
  await main();
} catch (error) {
  tell(error instanceof Error ? error.message : String(error));
  process.exitCode = error instanceof Refusal ? 2 : 1;
}
