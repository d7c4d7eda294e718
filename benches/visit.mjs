// Built sites in Chromium, at 1366×768, from a loopback server.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { random } from "../tests/shared/workloads.mjs";
import { launchOptions } from "../tools/browser.mjs";
import { ensureBrowser } from "../tools/setup.mjs";
import { DIST, serveSite } from "../tools/site.mjs";
import * as probes from "./probes.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {<Result>(hash: string, use: (page: Page) => Promise<Result>) => Promise<Result>} Visit */

const SEEKS = 40;
/** A new window keeps both cores busy for a while, and a user's is open before the link is. */
const WINDOW_MS = 2000;

/** A way to visit the site of each build, always with an empty cache.
 * @template Row @param {(...visits: Visit[]) => AsyncIterable<Row>} rows */
export async function* inBrowser(rows, builds = [DIST]) {
  await ensureBrowser();
  const sites = await Promise.all(builds.map((dist) => serveSite(join(dist, "site"))));
  const browser = await chromium.launch(launchOptions());
  /** @param {string} url @returns {Visit} */
  const visitTo = (url) => async (hash, use) => {
    const viewport = { width: 1366, height: 768 };
    const page = await browser.newPage({ viewport, locale: "en-US", serviceWorkers: "block" });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(probes.watchPage);
    await page.waitForTimeout(WINDOW_MS);
    await page.goto(`${url}#/${hash}`);
    return use(page).finally(() => page.close());
  };
  try {
    yield* rows(...sites.map(({ url }) => visitTo(url)));
  } finally {
    await browser.close();
    for (const site of sites) site.close();
  }
}

/** Waits until the run and its marks are measured, and gives its length.
 * @param {Page} page */
export async function settled(page) {
  await page.locator(".marks span").first().waitFor({ state: "attached" });
  return Number(await page.getByTestId("position").getAttribute("data-length"));
}

/** The milliseconds of a seek to the end and to seeded places, and of a step back from each. Every
 * move is timed once, as a user meets it.
 * @param {Page} page */
export async function moveTimes(page) {
  const [below, length] = [random(1), await settled(page)];
  const positions = [length, ...Array.from({ length: SEEKS }, () => 1 + below(length))];
  return page.evaluate(probes.timeMoves, positions);
}
