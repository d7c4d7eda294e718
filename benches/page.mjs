// The built site in Chromium, at 1366×768, from a loopback server.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { random } from "../tests/shared/workloads.mjs";
import { launchOptions } from "../tools/browser.mjs";
import { ensureBrowser } from "../tools/setup.mjs";
import { serveSite } from "../tools/site.mjs";
import { HUGE, LARGEST } from "./links.mjs";
import { duration, figure, freshLibrary, limitRow, timeRow } from "./measure.mjs";
import * as probes from "./probes.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {<Result>(hash: string, use: (page: Page) => Promise<Result>) => Promise<Result>} Visit */

const SEEKS = 40;
const PLAY_MS = 2000;
const SPEEDS = ["2", "30", "1000", "whole"];
/** Frames come at 60 Hz, so this is one lost in a turn of playback. */
const FULL_RATE = 59.4;

const library = await freshLibrary();

/** The results of `measure` for each item, one at a time.
 * @template Item, Result @param {Item[]} items @param {(item: Item) => Promise<Result>} measure */
async function inTurn(items, measure) {
  const results = [];
  for (const item of items) results.push(await measure(item));
  return results;
}

/** Waits until the run and its marks are measured, and gives its length.
 * @param {Page} page */
async function settled(page) {
  await page.locator(".marks span").first().waitFor({ state: "attached" });
  return Number(await page.getByTestId("position").getAttribute("data-length"));
}

/** The slowest move, each the best of three tries, because any one may lose its core.
 * @param {Page} page */
async function slowestMove(page) {
  const [below, length] = [random(1), await settled(page)];
  const positions = [length, ...Array.from({ length: SEEKS }, () => 1 + below(length))];
  const tries = await inTurn([1, 2, 3], () => page.evaluate(probes.timeMoves, positions));
  const best = (/** @type {number} */ at) => Math.min(...tries.map((times) => Number(times[at])));
  return Math.max(...Array.from({ length: 2 * positions.length }, (_, at) => best(at)));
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
  yield limitRow("first load of a lesson, gzipped", Math.max(...sizes) / 1000, 250, "KB");
}

/** @param {Visit} visit */
async function* playerRows(visit) {
  for (const { id, strategies } of library.lessons()) {
    const played = [];
    for (const strategy of strategies) {
      const results = await inTurn(Object.values(LARGEST[id]), (link) =>
        visit(`${link}&strategy=${strategy}`, async (page) => ({
          move: await slowestMove(page),
          turns: await playAtEachSpeed(page),
        })),
      );
      played.push(...results.flatMap(({ turns }) => turns));
      const slowest = Math.max(...results.map(({ move }) => move));
      yield timeRow(`seek or step back with drawing, ${id} \`${strategy}\``, slowest, 16);
    }
    const rate = Math.min(...played.map((turn) => turn.rate));
    const longest = Math.max(...played.map((turn) => turn.longest));
    yield {
      what: `playback, ${id}, slowest strategy and speed`,
      measured: `${figure(rate)} frames a second; ${longest ? `a task of ${duration(longest)}` : "no long task"}`,
      target: "60; no task over 50 ms",
      met: rate >= FULL_RATE && longest === 0,
    };
  }
}

/** @param {Visit} visit */
async function* hugeRows(visit) {
  for (const strategy of ["kruskal", "prim"]) {
    const results = await inTurn(HUGE, (link) =>
      visit(`${link}&strategy=${strategy}`, async (page) => ({
        move: await slowestMove(page),
        memory: await page.evaluate(probes.memoryMiB),
      })),
    );
    const name = `terrain 1000×1000 \`${strategy}\``;
    const worst = (/** @type {"move" | "memory"} */ key) =>
      Math.max(...results.map((result) => result[key]));
    yield timeRow(`seek or step back with drawing, ${name}`, worst("move"), 100);
    yield limitRow(`wasm memory, ${name}`, worst("memory"), 400, "MiB");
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

/** @param {Visit} visit */
async function* checkRows(visit) {
  for (const { id, mistakes } of library.lessons()) {
    const name = { tiles: mistakes[0], terrain: mistakes[1], photo: mistakes[0] }[id];
    const code = readFileSync(new URL(`../tests/solutions/${id}/${name}.js`, import.meta.url));
    const ms = await visit(`${id}?mode=check`, async (page) => {
      await page.getByTestId("solution").fill(String(code));
      const start = performance.now();
      await page.getByRole("button", { name: "Check my solution" }).click();
      await page.waitForFunction(() => document.querySelector("[data-testid=counterexample]"));
      return performance.now() - start;
    });
    yield timeRow(`click to counterexample, ${id} \`${name}\``, ms, 2000);
  }
}

/** Rows that need the site and a browser. Every visit has an empty cache.
 * @param {(visit: Visit) => AsyncIterable<import("./measure.mjs").Row>} rows */
const inBrowser = (rows) =>
  async function* () {
    await ensureBrowser();
    const [site, browser] = [await serveSite(), await chromium.launch(launchOptions())];
    try {
      yield* rows(async (hash, use) => {
        const viewport = { width: 1366, height: 768 };
        const page = await browser.newPage({ viewport, locale: "en-US", serviceWorkers: "block" });
        page.setDefaultTimeout(120_000);
        await page.addInitScript(probes.watchPage);

        await page.goto(`${site.url}#/${hash}`);
        return use(page).finally(() => page.close());
      });
    } finally {
      await browser.close();
      site.close();
    }
  };

export const PAGE_SUITES = {
  size: inBrowser(sizeRows),
  player: inBrowser(playerRows),
  huge: inBrowser(hugeRows),
  leak: inBrowser(leakRows),
  check: inBrowser(checkRows),
};
