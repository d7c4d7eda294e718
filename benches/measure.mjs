// Timing, and the shape of a row of the table.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../tools/site.mjs";

/**
 * @typedef {typeof import("../www/lib/index.js")} Library
 * @typedef {{ what: string, measured: string, target?: string, met?: boolean }} Row
 */

let copies = 0;

/** A new copy of the shipped library, with a wasm memory of its own.
 * @returns {Promise<Library>} */
export async function freshLibrary(dist = DIST) {
  copies += 1;
  const library = await import(`${pathToFileURL(join(dist, "lib/index.js"))}?${copies}`);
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
  return actions.map((_, at) => median(rounds.map((round) => round[at] ?? 0)));
}

/** The results of `measure` for each item, one at a time.
 * @template Item, Result @param {Item[]} items @param {(item: Item) => Promise<Result>} measure */
export async function inTurn(items, measure) {
  const results = [];
  for (const item of items) results.push(await measure(item));
  return results;
}

/** @param {number[]} values */
export const median = (values) => Number(values.toSorted((a, b) => a - b)[values.length >> 1]);

/** The least value that `share` in a hundred do not pass.
 * @param {number[]} values @param {number} share */
export const percentile = (values, share) =>
  Number(values.toSorted((a, b) => a - b)[Math.ceil((values.length * share) / 100) - 1]);

/** Three significant digits.
 * @param {number} value */
export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} ms */
export const duration = (ms) => (ms < 0.1 ? `${figure(ms * 1000)} µs` : `${figure(ms)} ms`);

/** @param {string} what @param {number} value @param {number} limit @param {string} unit
 * @returns {Row} */
export const limitRow = (what, value, limit, unit) => ({
  what,
  measured: `${figure(value)} ${unit}`,
  target: `at most ${figure(limit)} ${unit}`,
  met: value <= limit,
});

/** A row for a time, with or without a limit.
 * @param {string} what @param {number} ms @param {number} [limit] @returns {Row} */
export const timeRow = (what, ms, limit) =>
  limit ? limitRow(what, ms, limit, "ms") : { what, measured: duration(ms) };
