// From a link to its first picture. A driven browser reports every request with the page's whole
// address, which doubles the time for a long link, so this browser is sent round by redirects.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { launchOptions } from "../tools/browser.mjs";
import { ensureBrowser } from "../tools/setup.mjs";
import { DIST, listen } from "../tools/site.mjs";
import { LARGEST } from "./links.mjs";
import { duration, median, timeRow } from "./measure.mjs";

const TRIES = 7;
const REST_MS = 700;
const BLANK_STAGE = '<div data-testid="stage"><canvas width="1"></canvas></div>';

/** Runs in the page, and leaves with the time once the stage is painted.
 * @param {string} back */
function reportPicture(back) {
  const look = () => {
    const isDrawn = document.querySelector("[data-testid=stage] canvas[width]:not([width='0'])");
    if (isDrawn) setTimeout(() => location.replace(`${back}?ms=${performance.now()}`));
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

/** The milliseconds for each link. Each is opened from another site and under a path of its own, so
 * it has a new process and nothing cached.
 * @param {string[]} links */
export async function timeLinks(
  links,
  dist = DIST,
  page = readFileSync(join(dist, "site/index.html"), "utf8"),
) {
  await ensureBrowser();
  /** @type {number[]} */
  const times = [];
  const files = sirv(join(dist, "site"), { dev: true });
  const site = await listen((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", site.origin);
    const script = (/** @type {string} */ code, rest = "") =>
      response
        .setHeader("content-type", "text/html")
        .end(`<!doctype html><script>${code}</script>${rest}`);
    request.url = pathname.replace(/^\/\d+/, "");
    if (request.url === "/") return script(`(${reportPicture})("${start}")`, page);
    if (pathname !== "/next") return files(request, response);
    if (searchParams.has("ms")) times.push(Number(searchParams.get("ms")));
    if (times.length === links.length) return site.server.emit("done");
    const link = JSON.stringify(`${site.origin}/${times.length}/#/${links[times.length]}`);
    return script(`setTimeout(() => location.replace(${link}), ${REST_MS})`);
  });
  const start = `${site.origin.replace("127.0.0.1", "localhost")}/next`;
  const profile = mkdtempSync(join(tmpdir(), "chalkstep-"));
  const { executablePath = chromium.executablePath(), args } = launchOptions();
  const flags = [
    "--headless",
    "--no-sandbox",
    "--window-size=1366,768",
    `--user-data-dir=${profile}`,
  ];
  const browser = spawn(executablePath, [...args, ...flags, start]);
  // Its pipes close only when all of its processes have let go of the profile.
  const closed = once(browser, "close");
  browser.stderr.resume();
  try {
    await once(site.server, "done", { signal: AbortSignal.timeout(10_000 * links.length) });
  } finally {
    browser.kill();
    site.close();
    await closed;
    rmSync(profile, { recursive: true });
  }
  return times;
}

/** @returns {AsyncIterable<import("./measure.mjs").Row>} */
export async function* openingRows() {
  for (const [lesson, inputs] of Object.entries(LARGEST)) {
    for (const [name, link] of Object.entries(inputs)) {
      const times = await timeLinks(Array(TRIES).fill(link));
      yield timeRow(`link to first picture, ${lesson}, ${name}`, median(times), 400);
    }
  }
  const longest = Object.values(LARGEST.terrain).reduce((a, b) => (a.length > b.length ? a : b));
  const blank = await timeLinks(Array(TRIES).fill(longest), DIST, BLANK_STAGE);
  yield {
    what: "a blank page at the longest of those addresses",
    measured: duration(median(blank)),
  };
}
