import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DIST, serveSite } from "../../tools/site.mjs";
import { appOn, expect, test } from "./fixtures.mjs";

test.use({ serviceWorkers: "allow" });

const isControlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Uses a lazy mode, a worker, the sandbox and an export. */
async function useEverything(app) {
  await app.open("terrain", { input: "1 9\nheight = 1", vs: "prim" });
  await app.endsWith(8);
  await expect(app.id("tally")).toContainText("Prim");
  await app.click("Share");
  expect(String((await app.download("Animation (GIF)")).subarray(0, 6))).toBe("GIF89a");
  await app.open("photo", { mode: "learn" });
  await expect(app.id("beat")).toBeVisible();
  await app.click("Check my code");
  await app.click("Check my solution");
  await app.has("verdict", "wrong-answer");
}

test("the downloaded single file works from disk with no network", async ({
  app,
  page,
  context,
}, info) => {
  await app.open("");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download as one file" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("chalkstep.html");
  const file = info.outputPath("chalkstep.html");
  await download.saveAs(file);
  expect(readFileSync(file).equals(readFileSync(`${DIST}chalkstep.html`))).toBe(true);

  await page.goto("about:blank");
  await context.setOffline(true);
  const url = pathToFileURL(file).href;
  const others = [];
  page.on(
    "request",
    (request) =>
      /^(data|blob):/.test(request.url()) || request.url() === url || others.push(request.url()),
  );
  const single = appOn(page, url);
  await useEverything(single);
  await single.click("Python");
  await expect(page.getByText("The single file does not hold Python")).toBeVisible();
  expect(String(await single.download("Download check.py"))).toContain("class Driver");
  expect(others).toEqual([]);
});

test("after one visit the site works with its server gone", async ({ page, errors: _ }) => {
  const site = await serveSite();
  const app = appOn(page, site.url);
  await app.open("tiles");
  await isControlled(page);
  const manifest = await (
    await page.request.get(await page.locator("link[rel=manifest]").evaluate(({ href }) => href))
  ).json();
  expect(manifest).toMatchObject({
    display: "standalone",
    icons: [{ sizes: "192x192" }, { sizes: "512x512" }],
  });
  site.close();
  await page.reload();
  await expect(app.id("stage")).toBeVisible();
  const engines = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => name.match(/[^/]+\.wasm$/) ?? []),
  );
  expect(engines).toEqual([expect.stringMatching(/^chalkstep_bg-/)]);
  await useEverything(app);
  await page.goto(`${site.url}?from=class#/`);
  await page.getByRole("link", { name: "Download as one file" }).click();
  await expect(app.id("error")).toContainText("needs a connection");
});

test("Python is fetched at its first use, and then works with the server gone", async ({
  page,
  errors: _,
}) => {
  const site = await serveSite();
  const fetched = [];
  site.server.on("request", ({ url }) => url.includes("/python/") && fetched.push(url));
  const app = appOn(page, site.url);
  await app.open("terrain", { mode: "check", code: "python" });
  await isControlled(page);
  expect(fetched).toEqual([]);
  await app.click("Check my solution");
  await app.verdictIs("wrong-answer");
  expect(fetched).toHaveLength(5);
  const licence = await page.request.get(`${site.url}python/LICENSE.txt`);
  expect(await licence.text()).toContain("Mozilla Public License");
  site.close();
  await page.reload();
  await app.checkAgain("def solution(land, height):\n    return 1 // 0");
  await app.verdictIs("exception");
});

/** Gives every script and the wasm a new name, as a new build would, and drops the old files. */
function publishNewVersion(folder) {
  const names = readdirSync(`${folder}/assets`);
  const renamed = (text) => names.reduce((all, name) => all.replaceAll(name, `new-${name}`), text);
  const rewrite = (path, change = (text) => text) =>
    writeFileSync(path, change(renamed(readFileSync(path, "utf8"))));
  for (const name of names) {
    if (name.endsWith(".js")) rewrite(`${folder}/assets/${name}`);
    renameSync(`${folder}/assets/${name}`, `${folder}/assets/new-${name}`);
  }
  const revision = () =>
    createHash("md5")
      .update(readFileSync(`${folder}/index.html`))
      .digest("hex");
  const before = revision();
  rewrite(`${folder}/index.html`);
  rewrite(`${folder}/sw.js`, (text) => text.replace(before, revision()));
}

test("an update keeps the draft and never mixes versions", async ({ page, errors: _ }, info) => {
  const folder = info.outputPath("site");
  cpSync(`${DIST}site`, folder, { recursive: true });
  const site = await serveSite(folder);
  const app = appOn(page, site.url);
  const versions = () =>
    page.evaluate(() => {
      const assets = performance
        .getEntriesByType("resource")
        .filter(({ name }) => /\.(js|wasm)$/.test(name) && !name.endsWith("sw.js"));
      return [...new Set(assets.map(({ name }) => (name.includes("/new-") ? "new" : "old")))];
    });
  await app.open("tiles");
  await isControlled(page);
  publishNewVersion(folder);

  await page.reload();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(app.id("notice")).toContainText("A new version is ready");
  await app.click("Solve");
  await expect(app.id("game")).toBeVisible();
  expect(await versions()).toEqual(["old"]);

  await app.type("ABBA\nC");
  await Promise.all([page.waitForEvent("load"), app.click("Reload")]);
  await app.holds("ABBA\nC");
  expect(await versions()).toEqual(["new"]);
  site.close();
});
