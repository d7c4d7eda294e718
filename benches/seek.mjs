// The engine's share of a seek: moving a run and taking its snapshot, with no drawing.
import { apartPhoto, nestedTiles, noisyTerrain, random } from "../tests/shared/workloads.mjs";
import { spanningTiles, toothlessPhoto } from "./inputs.mjs";
import { duration, freshLibrary, memoryRow, once, timeRow } from "./measure.mjs";

/** @typedef {import("../www/lib/index.js").Run} Run */

const SEEKS = 200;
/** About the slice that a page explores between two frames. */
const SLICE = 50_000;

/** Explores the whole run in slices.
 * @param {Run} run */
function explore(run) {
  let [whole, slice, settled] = [0, 0, false];
  while (!settled) {
    const ms = once(() => ({ settled } = run.explore(SLICE)));
    [whole, slice] = [whole + ms, Math.max(slice, ms)];
  }
  return { whole, slice };
}

/** The slowest of many seeks to random positions, each from the start and with its snapshot.
 * @param {Run} run */
function slowestSeek(run) {
  const [below, end] = [random(1), run.explore(0).position];
  const seek = (/** @type {number} */ position) => {
    run.seek(0);
    return once(() => {
      run.seek(position);
      run.snapshot();
    });
  };
  // The better of two tries, because one alone may have lost its core to another program.
  const positions = Array.from({ length: SEEKS }, () => below(end + 1));
  const first = positions.map(seek);
  return Math.max(...positions.map((position, at) => Math.min(first[at] ?? 0, seek(position))));
}

/**
 * Rows for each strategy, by its worst over `inputs`.
 * @param {import("../www/lib/index.js").LessonId} lesson @param {string} size
 * @param {import("../www/lib/index.js").Input[]} inputs
 * @param {number} limit @param {number} [memoryLimit]
 */
async function* strategyRows(lesson, size, inputs, limit, memoryLimit) {
  const { strategies = [] } =
    (await freshLibrary()).lessons().find(({ id }) => id === lesson) ?? {};
  for (const strategy of strategies) {
    const library = await freshLibrary();
    const results = inputs.map((input) => {
      const run = library.trace(lesson, input, { strategy });
      const result = { ...explore(run), seek: slowestSeek(run) };
      run.free();
      return result;
    });
    const worst = (/** @type {"whole" | "slice" | "seek"} */ key) =>
      Math.max(...results.map((result) => result[key]));
    const name = `${lesson} ${size}, \`${strategy}\``;
    yield timeRow(`seek and snapshot, ${name}`, worst("seek"), limit);
    const measured = `${duration(worst("whole"))}; longest slice ${duration(worst("slice"))}`;
    yield { what: `explore the whole run, ${name}`, measured };
    if (memoryLimit) yield memoryRow(`wasm memory, ${name}`, library, memoryLimit);
  }
}

/** @returns {AsyncIterable<import("./measure.mjs").Row>} */
export async function* seekRows() {
  const { generate } = await freshLibrary();
  const lands = (/** @type {number} */ size) => [
    noisyTerrain(size),
    ...["hills", "terraces"].map((kind) => generate("terrain", kind, size, 1)),
  ];
  const boards = [nestedTiles(), spanningTiles(100), generate("tiles", "nested", 100, 1)];
  yield* strategyRows("tiles", "100×100", boards, 8);
  yield* strategyRows("terrain", "300×300", lands(300), 8);
  yield* strategyRows("photo", "8 people", [apartPhoto(), toothlessPhoto()], 8);
  yield* strategyRows("terrain", "1000×1000", lands(1000), 60, 400);
}
