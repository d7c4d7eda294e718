// The rows that time the built site.
import { gzipSync } from "node:zlib";
import { HUGE, LARGEST, VIEWS } from "./links.mjs";
import { duration, figure, freshLibrary, inTurn, limitRow, percentile } from "./measure.mjs";
import * as probes from "./probes.mjs";
import { inBrowser, moveTimes, settled } from "./visit.mjs";

/** @typedef {import("./visit.mjs").Page} Page */
/** @typedef {import("./visit.mjs").Visit} Visit */

const PLAY_MS = 2000;
const SPEEDS = ["2", "30", "1000", "whole"];
/** Frames come at 60 Hz, so this is one lost in a turn of playback. */
const FULL_RATE = 59.4;

const library = await freshLibrary();

/** Each figure is that of the worst run.
 * @param {string} what @param {{ moves: number[] }[]} runs
 * @param {{ most: number, all: number }} limits for 95% of the moves, and for the slowest */
function moveRow(what, runs, { most, all }) {
  const worst = (/** @type {number} */ share) =>
    Math.max(...runs.map(({ moves }) => percentile(moves, share)));
  return {
    what: `seek or step back with drawing, ${what}`,
    measured: `95% within ${duration(worst(95))}; slowest ${duration(worst(100))}`,
    target: most < all ? `95% within ${most} ms; all within ${all}` : `all within ${all} ms`,
    met: worst(95) <= most && worst(100) <= all,
  };
}

/** @param {Page} page */
async function playAtEachSpeed(page) {
  const length = await settled(page);
  return inTurn(SPEEDS, async (speed) => {
    await page.locator(".scrub").fill(String(length >> 1));
    await page.getByRole("combobox", { name: "Speed" }).selectOption(speed);
    return page.evaluate(probes.timePlayback, PLAY_MS);
  });
}

/** @param {Visit} visit */
async function* sizeRows(visit) {
  const sizes = await inTurn(Object.keys(LARGEST), (lesson) =>
    visit(lesson, async (page) => {
      await page.waitForLoadState("networkidle");
      const urls = await page.evaluate(() =>
        performance.getEntriesByType("resource").map(({ name }) => name),
      );
      const bodies = await inTurn([page.url(), ...urls], async (url) =>
        (await fetch(url)).arrayBuffer(),
      );
      return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    }),
  );
  yield limitRow("first load of a lesson, gzipped", Math.max(...sizes) / 1000, 300, "KB");
}

/** @param {Visit} visit */
async function* playerRows(visit) {
  for (const { id, strategies } of library.lessons()) {
    for (const [view, holders = strategies] of Object.entries(VIEWS[id])) {
      const links = holders.flatMap((strategy) =>
        Object.values(LARGEST[id]).map((link) => `${link}&strategy=${strategy}&view=${view}`),
      );
      const runs = await inTurn(links, (link) =>
        visit(link, async (page) => {
          await page.locator(`[data-testid=stage][data-view=${view}]`).waitFor();
          return { moves: await moveTimes(page), turns: await playAtEachSpeed(page) };
        }),
      );
      yield moveRow(`${id} \`${view}\``, runs, { most: 16, all: 50 });
      const turns = runs.flatMap((run) => run.turns);
      const rate = Math.min(...turns.map((turn) => turn.rate));
      const longest = Math.max(...turns.map((turn) => turn.longest));
      yield {
        what: `playback, ${id} \`${view}\``,
        measured: `${figure(rate)} frames a second; ${longest ? `a task of ${duration(longest)}` : "no long task"}`,
        target: "60; no task over 50 ms",
        met: rate >= FULL_RATE && longest === 0,
      };
    }
  }
}

/** @param {Visit} visit */
async function* hugeRows(visit) {
  for (const strategy of ["kruskal", "prim", "cells"]) {
    const results = await inTurn(HUGE, (link) =>
      visit(`${link}&strategy=${strategy}`, async (page) => ({
        moves: await moveTimes(page),
        memory: await page.evaluate(probes.memoryMiB),
      })),
    );
    const name = `terrain 1000×1000 \`${strategy}\``;
    yield moveRow(name, results, { most: 100, all: 100 });
    yield limitRow(
      `wasm memory, ${name}`,
      Math.max(...results.map(({ memory }) => memory)),
      400,
      "MiB",
    );
  }
  const memory = await visit(`${HUGE[0]}&vs=prim`, async (page) => {
    await settled(page);
    await page.keyboard.press("End");
    await page.getByTestId("vs-answer").waitFor();
    return page.evaluate(probes.memoryMiB);
  });
  yield { what: "wasm memory, both raced", measured: `${figure(memory)} MiB` };
}

/** @param {Visit} visit */
async function* leakRows(visit) {
  const [before = [], after = []] = await visit("terrain?gen=hills.30.1&step=500", async (page) => {
    const devtools = await page.context().newCDPSession(page);
    return inTurn([200, 1000], async (times) => {
      await page.evaluate(probes.changeInput, times);
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      return [await page.evaluate(probes.memoryMiB), usedSize / 2 ** 20];
    });
  });
  for (const [at, name] of ["wasm memory", "the JavaScript heap"].entries()) {
    const growth = Number(after[at]) - Number(before[at]);
    yield limitRow(`growth of ${name} over 1,000 changes of input`, growth, 1, "MiB");
  }
}

export const PAGE_SUITES = {
  size: () => inBrowser(sizeRows),
  player: () => inBrowser(playerRows),
  huge: () => inBrowser(hugeRows),
  leak: () => inBrowser(leakRows),
};
