// Timing, and the shape of a row of the table.

/**
 * @typedef {typeof import("../www/lib/index.js")} Library
 * @typedef {{ what: string, measured: string, target?: string, met?: boolean }} Row
 */

let copies = 0;

/** A new copy of the shipped library, with a wasm memory of its own.
 * @returns {Promise<Library>} */
export async function freshLibrary() {
  copies += 1;
  const library = await import(new URL(`../dist/lib/index.js?${copies}`, import.meta.url).href);
  await library.init();
  return library;
}

/** The milliseconds that one call takes.
 * @param {() => unknown} action */
export function once(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/**
 * The median milliseconds a call of each action. They take turns, so that a busy spell slows all
 * alike, and a turn is many calls long, so that it pays for its own garbage.
 * @param {(() => unknown)[]} actions
 */
export function race(...actions) {
  const turn = (/** @type {() => unknown} */ action) => {
    const start = performance.now();
    let calls = 0;
    for (; performance.now() - start < 60; calls++) action();
    return (performance.now() - start) / calls;
  };
  for (const action of [...actions, ...actions]) turn(action);
  const rounds = Array.from({ length: 9 }, () => actions.map(turn));
  return actions.map(
    (_, at) => rounds.map((round) => round[at] ?? 0).sort((a, b) => a - b)[4] ?? 0,
  );
}

/** Three significant digits.
 * @param {number} value */
export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} ms */
export const duration = (ms) => (ms < 0.1 ? `${figure(ms * 1000)} µs` : `${figure(ms)} ms`);

/** A row for a time, with or without a limit.
 * @param {string} what @param {number} ms @param {number} [limit] @returns {Row} */
export function timeRow(what, ms, limit) {
  const row = { what, measured: duration(ms) };
  return limit ? { ...row, target: `at most ${duration(limit)}`, met: ms <= limit } : row;
}

/** A row for the size of a library's wasm memory.
 * @param {string} what @param {Library} library @param {number} limit in MiB @returns {Row} */
export function memoryRow(what, library, limit) {
  const size = library.memoryBytes() / 2 ** 20;
  return {
    what,
    measured: `${figure(size)} MiB`,
    target: `at most ${limit} MiB`,
    met: size <= limit,
  };
}
