// `chalkstep solve LESSON [FILE] [--height N]`.
import { knownLesson, readBytes, unreadable } from "./given.mjs";
import { built, tell } from "./report.mjs";

/** @typedef {typeof import("../www/lib/index.js")} Library */

export async function loadLibrary() {
  /** @type {Library} */
  const library = await import(built("lib/index.js").href);
  await library.init();
  return library;
}

/** @param {string} name @param {string | undefined} file @param {number | undefined} height */
export async function solveFile(name, file, height) {
  const library = await loadLibrary();
  const lesson = knownLesson(library.lessons(), name);
  const path = file === "-" ? undefined : file;
  const source = path ?? "standard input";
  let cases;
  try {
    const limit = library.MAX_TEXT_BYTES;
    // Twice the limit, for a file in UTF-16.
    const bytes = await readBytes(path, 2 * limit + 2);
    if (!bytes) throw new Error(`The text is longer than the limit of ${limit} bytes.`);
    cases = library.parse(lesson, library.decode(bytes), { height });
  } catch (error) {
    throw unreadable(source, error);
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
