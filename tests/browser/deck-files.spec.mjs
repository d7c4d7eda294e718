// A deck as a file, as a link and in storage.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DIST } from "../../tools/site.mjs";
import { add, fileOf, isOn, listsNotes, openList } from "./decks.mjs";
import { appOn, expect, library, test } from "./fixtures.mjs";

const golden = (name) => readFileSync(new URL(`golden/${name}.v1.json`, import.meta.url));
const GOLDEN = JSON.parse(golden("deck"));

async function expectGolden(app, page) {
  await isOn(app, 1);
  await app.isAt(150);
  await app.shows("forest");
  await expect(app.id("note")).toHaveText("Which root stays?");
  await app.press("PageDown");
  await app.isAt(9);
  expect(await app.id("note").innerText()).toBe(GOLDEN.slides[1].note);
  await app.press("PageDown");
  await expect(page.locator(".contents select")).toHaveValue("problem");
  await app.click("All slides");
  await expect(page).toHaveTitle(`${GOLDEN.title} · Chalkstep`);
  expect(JSON.parse(await app.download("Save as a file"))).toEqual(GOLDEN);
}

test("a deck's file is named by the words of its title", async ({ app, page }) => {
  for (const [title, stem] of [
    ["../7주차: 최소 신장 트리?", "7주차-최소-신장-트리"],
    ["สัปดาห์ที่ 7", "สัปดาห์ที่-7"],
    [`a${"𠮷".repeat(40)}`, `a${"𠮷".repeat(29)}`],
    ["???", "deck"],
  ]) {
    await app.open("");
    await app.openFile(fileOf(["#/tiles"], { title }));
    await app.click("All slides");
    const [file] = await Promise.all([page.waitForEvent("download"), app.click("Save as a file")]);
    expect(file.suggestedFilename()).toBe(`${stem}.chalkstep-deck.json`);
  }
});

test("a hand-written file opens, and no slide leads out of the page", async ({
  app,
  page,
  site,
}) => {
  const links = [
    "https://school.example/x/#/tiles?step=3&embed=1&deck=other&slide=4",
    "javascript:document.title='run'",
    "#/results",
    "#/tiles?mode=check&report=abc",
  ];
  const { format, ...rest } = JSON.parse(fileOf(links));
  const text = JSON.stringify({ ...rest, format }, undefined, 2).replaceAll("\n", "\r\n");
  await app.open("");
  await app.openFile(Buffer.from(`\ufeff${text}`, "utf16le"));
  await app.isAt(3);
  await expect(app.id("error")).toContainText("Slides 2, 3 link to no lesson");
  for (const slide of [2, 3]) {
    await app.press("PageDown");
    await expect(app.id("note")).toHaveText(`note ${slide}`);
    await expect(app.id("error")).toContainText(`Slide ${slide} links to no lesson`);
    expect(page.url()).toContain(`${site.url}#/deck?`);
  }
  await app.press("PageDown");
  await app.id("solution").waitFor();
  await expect(app.id("error")).toHaveCount(0);
});

test("what cannot be opened or kept is said", async ({ app, page, site }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto(site.url + JSON.parse(golden("deck-link")).link.slice(0, -9));
  await expect(app.id("error")).toContainText("link is cut off");
  await app.openFile(fileOf(["#/tiles"], { version: 2 }), "week.json");
  await expect(app.id("error")).toContainText("week.json: This deck was saved by a newer");
  await app.openFile(fileOf(["#/tiles"], { title: "t".repeat(5_000_000) }));
  await expect(app.id("error")).toContainText("up to 4 MiB");
  await app.open("tiles", { deck: "elsewhere", slide: 2, step: 6 });
  await expect(app.id("error")).toContainText("does not have that deck");
  await app.isAt(6);
  await add(app, page, "kept for now");
  await openList(app, page);
  await expect(page.locator("main .warning")).toContainText("Save it as a file");
  await listsNotes(page, ["kept for now"]);
});

test("an input too long for the address is a slide, and goes out as a file", async ({
  app,
  page,
}) => {
  let seed = 1;
  function height() {
    seed = (seed * 48271) % 2147483647;
    return 1 + (seed % 10000);
  }
  const rows = Array.from({ length: 170 }, () => Array.from({ length: 170 }, height).join(" "));
  const text = `${rows.join("\n")}\nheight = 3000`;
  await app.open("terrain");
  await app.openFile(Buffer.from(text));
  await expect(page).toHaveURL(/kept=1/);
  await add(app, page, "large");
  await openList(app, page);
  await app.click("Copy link");
  await expect(app.id("long-link")).toContainText("Send the file instead");
  const file = await app.download("Save as a file");
  await page.evaluate(() => localStorage.clear());
  await app.open("");
  await app.openFile(file);
  await expect(page).toHaveURL(/kept=1/);
  await page.reload();
  await expect(app.id("note")).toHaveText("large");
  await app.endsWith(library.solve("terrain", text));
});

test("a version 1 file opens whole in the single file", async ({ page }) => {
  const single = appOn(page, pathToFileURL(`${DIST}chalkstep.html`).href);
  await single.open("");
  await single.openFile(golden("deck"));
  await expectGolden(single, page);
});

test("a version 1 link opens whole, and Back leaves it", async ({ app, page, site }) => {
  await app.open("");
  await page.goto(site.url + JSON.parse(golden("deck-link")).link);
  await app.isAt(150);
  await page.goBack();
  await page.locator(".home").waitFor();
  await page.goForward();
  await expectGolden(app, page);
});

test("version 1 storage opens whole", async ({ app, page, site }) => {
  await page.addInitScript(
    (entries) => {
      for (const [key, entry] of Object.entries(entries)) localStorage[key] = JSON.stringify(entry);
    },
    JSON.parse(golden("deck-storage")),
  );
  await page.goto(`${site.url}#/deck`);
  await app.id("caption").first().click();
  await expectGolden(app, page);
  await page.goto(`${site.url}#/deck?deck=sent1`);
  await expect(page).toHaveTitle("Sent · Chalkstep");
});
