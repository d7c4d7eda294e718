// What is shared is what was seen.
import { decodeFrames } from "modern-gif";
import { appOn, expect, lessonsWith, test } from "./fixtures.mjs";

const RACE = { strategy: "indexed", vs: "rescan" };
const tile = (letter) => new RegExp(`^${letter}: row`);
const stepField = (page) => page.getByRole("textbox", { name: "Go to step" });
const sentences = (page) => page.locator(".narration");

/** Opens Share's link in a browser that has nothing stored. */
async function openElsewhere(app, browser) {
  await app.click("Share");
  const link = await app.id("link").inputValue();
  const page = await (await browser.newContext()).newPage();
  await page.goto(link);
  return [appOn(page), page];
}

for (const race of [RACE, { strategy: RACE.vs, vs: RACE.strategy }]) {
  test(`a range of ${race.strategy} against ${race.vs} counts the player's steps`, async ({
    app,
    page,
  }) => {
    await app.open("tiles", race);
    await stepField(page).fill("20");
    await app.press("Enter");
    await expect(stepField(page)).toHaveValue("20");
    const seen = await sentences(page).allTextContents();
    await app.click("Share");
    await expect(page.getByRole("spinbutton", { name: "From step" })).toHaveValue("20");
    await app.setNumber("to step", 120);
    await expect(app.id("frames")).toContainText("101 frames");
    await app.click("Copy embed code");
    const [, link] = /src="(.*?)"/.exec(await app.clipboard());
    await page.goto("about:blank");
    await page.goto(link.replaceAll("&amp;", "&"));
    await expect(stepField(page)).toHaveValue("20");
    await expect(sentences(page)).toHaveText(seen);
    await expect(app.id("error")).toHaveCount(0);
    await app.press("End");
    await expect(stepField(page)).toHaveValue("120");
  });
}

test("nothing is exported while a refused number is on show", async ({ app, page }) => {
  await app.open("tiles", { step: 4 });
  await page.evaluate(() => navigator.clipboard.writeText("before"));
  await app.click("Share");
  const to = page.getByRole("spinbutton", { name: "to step" });
  await app.setNumber("to step", 99_999);
  await app.click("Copy embed code");
  await expect(to).toBeFocused();
  await expect(to).toHaveValue("99999");
  expect(await app.clipboard()).toBe("before");
  await app.setNumber("to step", 6);
  await app.click("Copy embed code");
  await expect.poll(app.clipboard).toContain("from=4&amp;to=6");
});

test("a GIF from a parting step starts with both runs where they stood", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      if (!this.canvas.isConnected) window.written.push(text);
      fillText.call(this, text, ...rest);
    };
  });
  await app.open("tiles", { mode: "check" });
  await app.click(/^See “.*” fail$/);
  await expect(page.getByText("first decide differently")).toBeVisible();
  const seen = await sentences(page).allTextContents();
  const from = await stepField(page).inputValue();
  await app.click("Share");
  await app.setNumber("to step", from);
  await page.evaluate(() => window.written.splice(0));
  expect(decodeFrames(new Uint8Array(await app.download("Animation (GIF)")).buffer)).toHaveLength(
    1,
  );
  const written = await page.evaluate(() => window.written.join("").replace(/\s/g, ""));
  for (const sentence of seen) expect(written).toContain(sentence.replace(/\s/g, ""));
});

test("a link from Learn opens its chapter, and the step that it was taken to", async ({
  app,
  page,
  browser,
}) => {
  await app.open("tiles", { mode: "learn", chapter: "plain" });
  await app.id("beat").waitFor();
  await app.open("tiles", { mode: "learn" });
  await app.id("beat").waitFor();
  const worked = await app.position();
  await app.press("ArrowRight", "ArrowRight");
  await app.isAt(worked + 2);
  const [other, otherPage] = await openElsewhere(app, browser);
  await expect(otherPage.locator(".contents select")).toHaveValue("plain");
  await other.isAt(worked + 2);
  await page.reload();
  await app.isAt(worked + 2);
  await app.click("Next");
  await app.click("Back");
  await app.isAt(worked);
  await expect(page).not.toHaveURL(/[&?]at=/);
});

for (const params of [
  { mode: "play", input: "J.J\nBBC\n..C" },
  { mode: "learn", chapter: "try" },
]) {
  test(`a link from a game in ${params.mode} opens its moves`, async ({ app, browser }) => {
    await app.open("tiles", params);
    await app.click(tile("J"));
    const [, page] = await openElsewhere(app, browser);
    await expect(page.locator(".status")).toHaveText("Your order: J");
  });
}

for (const { id } of lessonsWith("play")) {
  test(`picks that no one could make in ${id} leave a mode that works`, async ({ app }) => {
    for (const mode of ["play", "predict"]) {
      for (const picks of ["4000000000.7", "x.x", "3.3.3.999", "99999999999999999999", "1..b"]) {
        await app.open(id, { mode, picks, seed: "99999999999", question: 1, step: 0 });
        await expect(app.id("narration")).toContainText(/\w+ \w+ \w+/);
        await expect(app.id("narration")).not.toContainText(/undefined|NaN/);
        await expect(app.id("stage")).toBeVisible();
      }
    }
  });
}

test("Share while drawing says how to get a picture", async ({ app, page }) => {
  await app.open("tiles");
  await app.click("Draw");
  await app.button("Done drawing").waitFor();
  await app.click("Share");
  await expect(page.getByText("Finish drawing to export pictures.")).toBeVisible();
  await app.press("Escape");
  await app.click("Done drawing");
  await app.click("Share");
  await expect(app.button(/PNG/)).toBeVisible();
});

test("the home page opens a saved file, and an input in its own lesson", async ({ app }) => {
  await app.open("photo", { input: "A~C=0", step: 5 });
  await app.click("Share");
  const saved = await app.download("Save as a file");
  await app.open("");
  await app.openFile(saved);
  await app.holds("A~C=0");
  await app.isAt(5);

  await app.open("");
  await app.openFile(Buffer.from("a shopping list, perhaps?"));
  await expect(app.id("error")).toContainText("which problem this file is for");
  await app.openFile(Buffer.from("1 9\nheight = 1"));
  await app.endsWith(8);
});

test("without the clipboard API, Copy keeps every line", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.realClipboard = navigator.clipboard;
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  await app.open("tiles");
  await app.choose("Language of the code", "py");
  await app.click("Copy");
  await expect(app.id("notice")).toHaveText("Copied.");
  await expect(app.button("Copy")).toBeFocused();
  const code = await page.evaluate(() => window.realClipboard.readText());
  expect(code).toMatch(/def solution\(.*\):\n {4}\S/);

  await page.evaluate(() => Object.assign(document, { execCommand: () => false }).title);
  await app.click("Copy");
  const box = page.getByRole("dialog").getByRole("textbox");
  await expect(box).toHaveValue(code);
  expect(await box.evaluate((own) => own.selectionEnd - own.selectionStart)).toBe(code.length);
});
