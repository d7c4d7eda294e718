// `chalkstep solve LESSON [FILE] [--height N]`.
import { knownLesson, readCases } from "./given.mjs";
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
  const { source, cases } = await readCases(library, lesson, file, height);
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
