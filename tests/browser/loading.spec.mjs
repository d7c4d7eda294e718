// A lesson starts on an engine of its own, and the whole engine follows when it is needed.

import { readFileSync } from "node:fs";
import { expect, hashOf, LESSONS, test } from "./fixtures.mjs";

const WHOLE = "**/chalkstep_bg-*.wasm";
const [TILES, PHOTO] = ["ABBA\nCC..", '["N~F=0", "R~T>2"]'];
const read = (path) => readFileSync(new URL(path, import.meta.url));
const terrainResult = read("golden/result.v1.json");
const link = (page, name) => page.getByRole("link", { name }).first();

/** The names of the wasm files that the page has asked for, in order. */
function enginesFetched(page) {
  const names = [];
  page.on("request", (request) =>
    names.push(...(/([^/]+)-[\w-]{8}\.wasm$/.exec(request.url())?.slice(1) ?? [])),
  );
  return names;
}

/** Holds a file back, and gives the function that lets it through. */
async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test("a lesson, home, another lesson and Back fetch two engines", async ({ app, page }) => {
  const fetched = enginesFetched(page);
  await app.open("tiles", { input: TILES });
  await app.endsWith("BAC");
  await link(page, "Chalkstep").click();
  await expect(app.id("preview")).toHaveCount(LESSONS.length);
  await link(page, "Watch: Ladders").click();
  await app.endsWith(48);
  await page.goBack();
  await page.goBack();
  await app.holds(TILES);
  await app.type("KDDK");
  await app.endsWith("DK");
  expect(fetched).toEqual(["tiles", "chalkstep_bg"]);
});

test("the home page fetches the whole engine alone", async ({ app, page }) => {
  const fetched = enginesFetched(page);
  await app.open("");
  await link(page, "Watch: Ladders").click();
  await app.endsWith(48);
  expect(fetched).toEqual(["chalkstep_bg"]);
});

test("the engine is asked for before the script has come", async ({ app, page, site }) => {
  const fetched = enginesFetched(page);
  const release = await holdBack(page, "**/index-*.js");
  await page.goto(`${site.url}#/tiles/?input=KDDK`, { waitUntil: "commit" });
  await expect.poll(() => fetched).toEqual(["tiles"]);
  release();
  await app.endsWith("DK");
  expect(fetched).toEqual(["tiles"]);
});

test("a host that forbids inline scripts loses only that head start", async ({
  app,
  page,
  site,
}) => {
  const fetched = enginesFetched(page);
  await page.route(site.url, async (route) => {
    const response = await route.fetch();
    const policy = { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" };
    await route.fulfill({ response, headers: { ...response.headers(), ...policy } });
  });
  await app.open("tiles", { input: TILES });
  await app.endsWith("BAC");
  await expect(page.locator("link[rel=preload]")).toHaveCount(0);
  expect(fetched).toEqual(["tiles"]);
});

test("a race, its table and the lesson's own files need no second engine", async ({
  app,
  page,
}) => {
  const fetched = enginesFetched(page);
  await app.open("terrain", { input: "1 9\nheight = 1", vs: "prim" });
  await app.endsWith(8);
  await expect(app.id("tally")).toContainText("Prim");
  await app.openFile(Buffer.from("1 7\nheight = 1"));
  await app.endsWith(6);
  await app.openFile(terrainResult);
  await app.verdictIs("wrong-answer");
  expect(fetched).toEqual(["terrain"]);
});

test("an error shows at once, and the other lesson is offered when it is known", async ({
  app,
  page,
}) => {
  const release = await holdBack(page, WHOLE);
  await app.open("tiles", { input: TILES });
  await app.type(PHOTO);
  await expect(app.id("error")).toBeVisible();
  const offer = app.button(/looks like input for “Group photo”/);
  await expect(offer).toHaveCount(0);
  release();
  await expect(offer).toBeVisible();
  await app.endsWith("BAC");
  await offer.click();
  await app.endsWith(3648);
});

test("a lesson's engine that comes late leaves the whole one in place", async ({
  app,
  page,
  site,
}) => {
  const release = await holdBack(page, "**/tiles-*.wasm");
  await page.goto(site.url + hashOf("tiles", { input: TILES }), { waitUntil: "commit" });
  await page.locator(".loading").waitFor();
  await page.evaluate((hash) => location.assign(hash), hashOf("terrain"));
  await app.endsWith(48);
  release();
  await page.waitForLoadState("networkidle");
  await app.type("1 9\nheight = 1");
  await app.endsWith(8);
  await page.evaluate((hash) => location.assign(hash), hashOf("tiles", { input: TILES }));
  await app.endsWith("BAC");
});

/** Runs in the page. Starts the second engine only once a check has drawn a few cases from the
 * first, and counts the cases that it draws from the first after that. */
function startDuringCheck() {
  const { promise: underWay, resolve } = Promise.withResolvers();
  const { instantiate } = WebAssembly;
  let [isFirst, hasSecond] = [true, false];
  window.laterCases = 0;
  WebAssembly.instantiate = async (...args) => {
    if (!isFirst)
      return underWay.then(() => instantiate(...args)).finally(() => (hasSecond = true));
    isFirst = false;
    const instance = await instantiate(...args);
    const { exports } = instance;
    function rawchecker_trial(checker, index) {
      if (index > 2) resolve();
      if (hasSecond) window.laterCases++;
      return exports.rawchecker_trial(checker, index);
    }
    return Object.defineProperty(instance, "exports", { value: { ...exports, rawchecker_trial } });
  };
}

test("a check under way outlasts the whole engine's arrival", async ({ app, page }) => {
  await page.addInitScript(startDuringCheck);
  await app.open("tiles");
  await Promise.all([page.waitForResponse(WHOLE), app.type(PHOTO)]);
  await app.click("Check my code");
  await app.click("JavaScript");
  await app.checkAgain(String(read("../solutions/tiles/right.js")));
  await app.verdictIs("passed");
  expect(await page.evaluate(() => window.laterCases)).toBeGreaterThan(0);
});

test("without the whole engine the open lesson works on, and another is retried", async ({
  app,
  page,
}) => {
  await page.route(WHOLE, (route) => route.abort());
  await app.open("tiles");
  const failed = page.waitForEvent("requestfailed");
  await app.type("ABBA\nC");
  await failed;
  await expect(app.id("error")).toContainText("Line 2");
  await app.openFile(Buffer.from(TILES));
  await app.endsWith("BAC");
  await app.openFile(terrainResult);
  await expect(app.id("error")).toContainText("engine could not be loaded");

  await link(page, "Chalkstep").click();
  await expect(page.locator("main").getByTestId("error")).toContainText("could not be loaded");
  await page.goBack();
  await app.holds(TILES);
  await app.endsWith("BAC");

  await page.evaluate((hash) => location.assign(hash), hashOf("photo", { input: PHOTO }));
  await expect(app.id("input")).toHaveValue(PHOTO);
  await page.unroute(WHOLE);
  await app.click("Try again");
  await app.endsWith(3648);
});

test("a trap restarts both engines", async ({ app, page, errors }) => {
  await page.addInitScript(() => {
    window.restarts = 0;
    const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports");
    Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
      get() {
        const exports = get.call(this);
        function rawrun_snapshot(...args) {
          if (!window.isArmed) return exports.rawrun_snapshot(...args);
          window.isArmed = false;
          throw new WebAssembly.RuntimeError("unreachable");
        }
        return { ...exports, rawrun_snapshot };
      },
    });
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, args) {
        window.restarts++;
        return new Instance(...args);
      },
    });
  });
  await app.open("tiles", { input: TILES });
  await app.type(PHOTO);
  const offer = app.button(/looks like input for “Group photo”/);
  await expect(offer).toBeVisible();
  await page.evaluate(() => Object.assign(window, { isArmed: true }).length);
  await app.click("Last step");
  await expect(page.getByText("was restarted").first()).toBeVisible();
  expect(await page.evaluate(() => window.restarts)).toBe(2);
  await app.endsWith("BAC");
  await offer.click();
  await app.endsWith(3648);
  expect(errors.splice(0).filter((error) => !error.includes("restarted"))).toEqual([]);
});
