// The tuned `solve` through the public library, conversion included, with its answers checked.
import assert from "node:assert/strict";
import * as reference from "../tests/shared/reference.mjs";
import { apartPhoto, nestedTiles, noisyTerrain } from "../tests/shared/workloads.mjs";
import { HARD_TWELVE, randomPhoto, rulerTerrain, spanningTiles } from "./inputs.mjs";
import { duration, figure, freshLibrary, limitRow, once, race, timeRow } from "./measure.mjs";
import { typedTerrain } from "./terrain-typed.mjs";

/**
 * @typedef {import("./measure.mjs").Library} Library
 * @typedef {import("./measure.mjs").Row} Row
 * @typedef {{ people: string, data: string[] }} Cast
 */

const RANDOM_CASTS = 100;

/** @param {string} what @param {() => unknown} ours @param {() => unknown} baseline
 * @param {number} least @returns {Row} */
function againstBaseline(what, ours, baseline, least) {
  assert.equal(ours(), baseline(), what);
  const [fast = 0, slow = 0] = race(ours, baseline);
  return {
    what,
    measured: `${figure(slow / fast)}× (${duration(fast)} against ${duration(slow)})`,
    target: `${figure(least)}× the baseline`,
    met: slow / fast >= least,
  };
}

/** @param {Library} library */
function* judgeRows({ solve }) {
  const [board, land, cast] = [nestedTiles(), noisyTerrain(), apartPhoto()];
  yield againstBaseline(
    "solve, tiles 100×100 nested",
    () => solve("tiles", board),
    () => reference.tiles(board),
    1000,
  );
  yield againstBaseline(
    "solve, terrain 300×300 noise",
    () => solve("terrain", land),
    () => reference.terrain(land),
    100,
  );
  yield againstBaseline(
    "solve, photo, 8 people apart",
    () => solve("photo", cast),
    () => reference.photo(cast),
    100,
  );
}

/** @param {Library} library @returns {Iterable<Row>} */
function* gridRows({ solve }) {
  const lands = [noisyTerrain(300), noisyTerrain(1000), rulerTerrain(1000)];
  for (const land of lands) {
    const answer = reference.terrain(land);
    assert.deepEqual([solve("terrain", land), typedTerrain(land)], [answer, answer]);
  }
  const [small = 0, large = 0, ruler = 0, ...typed] = race(
    ...lands.map((land) => () => solve("terrain", land)),
    ...lands.slice(0, 2).map((land) => () => typedTerrain(land)),
  );
  yield {
    what: "solve, terrain 1000×1000 noise",
    measured: `${figure(large / small)}× (${duration(large)} against ${duration(small)})`,
    target: "at most 25× its time at 300×300",
    met: large / small <= 25,
  };
  for (const [at, [side, wasm]] of Object.entries({ 300: small, 1000: large }).entries()) {
    const ms = typed[at] ?? 0;
    const what = `the same solver in typed-array JavaScript, ${side}×${side}`;
    yield { what, measured: `${duration(ms)}, ${figure(ms / wasm)}× the wasm's time` };
  }
  yield timeRow("hard for us: terrain 1000×1000 with the most rounds", ruler);

  // The baseline takes minutes on this board, where every pair is free from the start.
  const board = spanningTiles(1000);
  assert.equal(solve("tiles", board), "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  const [tiles = 0] = race(() => solve("tiles", board));
  yield timeRow("hard for us: tiles 1000×1000 with the longest paths", tiles);
}

/** The slower of two counts. The baseline would take minutes or years, so the check is that the
 * cast in reverse order, which the search walks differently, gives the same count.
 * @param {Library} library @param {Cast} cast */
function countTime({ solve }, cast) {
  const counts = new Set();
  const time = (/** @type {string} */ people) =>
    once(() => counts.add(solve("photo", { ...cast, people })));
  const ms = Math.max(time(cast.people), time([...cast.people].reverse().join("")));
  assert.equal(counts.size, 1);
  return ms;
}

/** @param {Library} library */
function* castRows(library) {
  const casts = Array.from({ length: RANDOM_CASTS }, (_, seed) => randomPhoto(12, seed + 1));
  const slowest = Math.max(...casts.map((cast) => countTime(library, cast)));
  yield timeRow(`solve, photo, 12 people, slowest of ${RANDOM_CASTS} random sets`, slowest, 1000);
  yield timeRow(
    "solve, photo, 12 people, hardest set found",
    countTime(library, HARD_TWELVE),
    1000,
  );
  const chain = apartPhoto("ABCDEFGHIJKLMNOP");
  assert.equal(library.solve("photo", chain), 2_806_878_055_610, "OEIS A002464");
  yield timeRow("solve, photo, the 16-person chain", countTime(library, chain), 1000);
}

/** @returns {AsyncIterable<Row>} */
export async function* solveRows() {
  const library = await freshLibrary();
  yield* judgeRows(library);
  yield* gridRows(library);
  yield* castRows(library);
  const fresh = await freshLibrary();
  const crowd = countTime(fresh, randomPhoto(16, 4));
  yield timeRow("hard for us: photo, 16 people, a count that outgrows the memo", crowd);
  yield limitRow("wasm memory after that count", fresh.memoryBytes() / 2 ** 20, 400, "MiB");
}
