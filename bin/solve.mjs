// `chalkstep solve LESSON [FILE] [--height N]`.
import { createReadStream } from "node:fs";
import { built, Refusal, tell } from "./report.mjs";

/** @typedef {typeof import("../www/lib/index.js")} Library */

/** @type {Record<string, string>} */
const UNREADABLE = {
  ENOENT: "there is no such file.",
  EISDIR: "this is a folder, not a file.",
  EACCES: "you may not read this file.",
};

export async function loadLibrary() {
  /** @type {Library} */
  const library = await import(built("lib/index.js").href);
  await library.init();
  return library;
}

/** @param {string} name @param {string | undefined} file @param {number | undefined} height */
export async function solveFile(name, file, height) {
  const library = await loadLibrary();
  const known = library.lessons().map(({ id }) => id);
  const lesson = known.find((id) => id === name);
  if (!lesson) {
    throw new Refusal(`There is no lesson '${name}'; choose one of: ${known.join(", ")}.`);
  }

  const path = file === "-" ? undefined : file;
  const source = path ?? "standard input";
  let cases;
  try {
    cases = library.parse(lesson, library.decode(await read(path, library.MAX_TEXT_BYTES)), {
      height,
    });
  } catch (error) {
    const { code = "", message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === "trap") throw error;
    throw new Refusal(`${source}: ${UNREADABLE[code] ?? message}`);
  }

  for (const [index, { input, expected, warnings }] of cases.entries()) {
    const place = cases.length > 1 ? `${source}, case ${index + 1}` : source;
    for (const { message } of warnings) tell(`${place}: warning: ${message}`);
    const answer = String(library.solve(lesson, input));
    if (expected !== undefined && String(expected) !== answer) {
      tell(`${place}: warning: The text expects ${expected}, but the answer is ${answer}.`);
    }
    console.log(answer);
  }
}

/** Stops as soon as the bytes cannot be a text within `limit`, even in UTF-16.
 * @param {string | undefined} path @param {number} limit */
async function read(path, limit) {
  const pieces = [];
  let length = 0;
  for await (const piece of path === undefined ? process.stdin : createReadStream(path)) {
    length += piece.length;
    if (length > 2 * limit + 2) {
      throw new Error(`The text is longer than the limit of ${limit} bytes.`);
    }
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}
