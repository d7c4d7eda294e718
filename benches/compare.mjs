// `node benches/compare.mjs OTHER_DIST [solve] [open] [seek]` times another build against this one.
// The two take turns, so that a busy spell slows both alike.
import { resolve } from "node:path";
import { fail } from "../tools/shell.mjs";
import { DIST } from "../tools/site.mjs";
import { heldInput, LARGEST } from "./links.mjs";
import { duration, figure, freshLibrary, inTurn, median, percentile, race } from "./measure.mjs";
import { timeLinks } from "./opening.mjs";
import { inBrowser, moveTimes } from "./visit.mjs";

/** @typedef {[what: string, other: number, ours: number]} Pair */

const ROUNDS = 4;
const OPENINGS = 3;

const [, , folder = fail("name the dist folder of the other build."), ...names] = process.argv;
const builds = [resolve(folder), DIST];
const libraries = await Promise.all(builds.map((dist) => freshLibrary(dist)));
const lessons = libraries[0]?.lessons() ?? [];

/** @param {string} what @param {(library: import("./measure.mjs").Library) => unknown} action
 * @returns {Pair} */
function raced(what, action) {
  const [other = 0, ours = 0] = race(...libraries.map((library) => () => action(library)));
  return [what, other, ours];
}

/** All the times of each rival, over several rounds. They swap places after each.
 * @template Rival @param {Rival[]} rivals @param {(rival: Rival) => Promise<number[]>} time */
async function alternate(rivals, time) {
  const turns = rivals.map((rival) => ({ rival, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { rival, times } of round % 2 ? turns.toReversed() : turns)
      times.push(...(await time(rival)));
  }
  return turns.map(({ times }) => times);
}

function* solvePairs() {
  for (const { id, strategies } of lessons) {
    const input = heldInput(id);
    yield raced(`solve, ${id}`, ({ solve }) => solve(id, input));
    for (const strategy of strategies) {
      yield raced(`every step, ${id} \`${strategy}\``, ({ trace }) => {
        const run = trace(id, input, { strategy });
        run.seek(run.length);
        run.free();
      });
    }
  }
}

/** @returns {AsyncIterable<Pair>} */
async function* openPairs() {
  for (const { id } of lessons) {
    for (const [name, link] of Object.entries(LARGEST[id])) {
      const [other = [], ours = []] = await alternate(builds, (dist) =>
        timeLinks(Array(OPENINGS).fill(link), dist),
      );
      yield [`link to first picture, ${id}, ${name}`, median(other), median(ours)];
    }
  }
}

/** @param {import("./visit.mjs").Visit[]} visits @returns {AsyncIterable<Pair>} */
async function* seekPairs(...visits) {
  for (const { id, strategies } of lessons) {
    for (const strategy of strategies) {
      const [other = [], ours = []] = await alternate(visits, async (visit) => {
        const time = (/** @type {string} */ link) =>
          visit(`${link}&strategy=${strategy}`, moveTimes);
        return (await inTurn(Object.values(LARGEST[id]), time)).flat();
      });
      const what = `seek, ${id} \`${strategy}\``;
      yield [`${what}, median`, median(other), median(ours)];
      yield [`${what}, 95th percentile`, percentile(other, 95), percentile(ours, 95)];
      yield [`${what}, slowest`, Math.max(...other), Math.max(...ours)];
    }
  }
}

/** @type {Record<string, () => Iterable<Pair> | AsyncIterable<Pair>>} */
const SUITES = { solve: solvePairs, open: openPairs, seek: () => inBrowser(seekPairs, builds) };

console.log("| what | the other build | this one | ratio |\n|---|---|---|---|");
for (const name of names.length > 0 ? names : Object.keys(SUITES)) {
  const suite = SUITES[name] ?? fail(`there is no suite called ${name}.`);
  for await (const [what, other, ours] of suite())
    console.log(`| ${what} | ${duration(other)} | ${duration(ours)} | ${figure(ours / other)} |`);
}
