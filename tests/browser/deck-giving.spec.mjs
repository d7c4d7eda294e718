// Giving a deck to a class.

import { add, BOARD, fileOf, give, isOn } from "./decks.mjs";
import { cutOff, expect, test } from "./fixtures.mjs";

test("a clicker gives a deck across lessons in full screen, one thing to a press", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await give(app, [
    "#/tiles?step=4",
    "#/terrain?from=20&to=30",
    "#/photo?mode=learn&chapter=problem",
    `#/tiles?mode=predict&step=0&input=${encodeURIComponent(BOARD)}`,
    "#/graph?step=7",
  ]);
  await app.click("All slides");
  await app.click("Give the deck");
  await app.isAt(4);
  await app.press("ArrowRight");
  await app.isAt(5);
  await app.press("PageUp", "PageDown");
  await app.isAt(20);
  await app.press("PageDown");
  await app.isAt(30);
  await isOn(app, 2);

  await app.press("PageDown");
  const part = page.locator(".chapter .remark");
  for (const [key, shown] of [
    ["PageDown", "1/2"],
    ["PageUp", "2/2"],
    ["PageDown", "1/2"],
    ["PageDown", "2/2"],
  ]) {
    await expect(part).toHaveText(shown);
    await isOn(app, 3);
    await app.press(key);
  }
  await app.click(/^B: row/);
  await app.press("PageDown");
  await expect(page.locator(".status")).toContainText("Question 2 of");
  await isOn(app, 4);
  await app.press("PageDown");
  await app.isAt(7);
  await app.press("PageDown");
  await expect(app.id("notice")).toHaveText("That was the last slide.");
  await app.isAt(7);
  expect(await page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
});

test("a slide asks its one question, and the clicker then goes on", async ({ app, page }) => {
  await give(app, [`#/tiles?mode=predict&ask=all.0&input=${encodeURIComponent(BOARD)}`, "#/graph"]);
  await app.click(/^B: row/);
  await expect(app.id("narration")).toContainText("Right");
  await app.click("Back to the slide");
  await expect(page.locator(".practice")).not.toContainText("Right");
  await app.click(/^A: row/);
  await expect(app.id("narration")).toContainText("Not quite");
  await app.press("PageDown");
  await isOn(app, 2);
});

test("the clicker shows a question's answer first, and a reload keeps the large layout", async ({
  app,
  page,
}) => {
  await give(app, ["#/terrain?mode=predict&ask=next-ladder.151", "#/graph"]);
  await app.press("p");
  await expect(page.locator("html")).toHaveClass(/presenting/);
  await page.reload();
  await expect(app.id("narration")).toContainText("Which of the ladders");
  await expect(page.locator("html")).toHaveClass(/presenting/);
  await app.press("PageDown");
  await expect(app.id("narration")).toContainText(/^The ladder for 6 joins/);
  await expect(page.locator(".status")).toContainText("Which of the ladders");
  await isOn(app, 1);
  await app.press("PageDown");
  await isOn(app, 2);
});

test("a question added from a round comes without the teacher's answers", async ({ app, page }) => {
  await app.open("terrain", { mode: "predict", ask: "all", picks: "x.x.x.x", step: 0 });
  await expect(app.id("narration")).toContainText("The cut separates");
  await add(app, page, "note");
  await page.goto(page.url().replace(/#.*/, "#/deck"));
  const { slides } = JSON.parse(await app.download("Save as a file"));
  expect(slides[0].link).toMatch(/ask=cut\.158&/);
  expect(slides[0].link).not.toContain("picks");
});

test("a range plays to its end and stays live, in a race too", async ({ app }) => {
  await give(app, [
    "#/tiles?from=3&to=12&speed=30",
    "#/tiles?strategy=heap&vs=rescan&from=200&to=210&speed=30",
  ]);
  await app.isAt(12);
  await app.press("Home", "Space");
  await app.button("Play").waitFor();
  await app.isAt(12);
  await app.press("ArrowRight");
  await app.isAt(13);
  await app.press("PageDown");
  await expect(app.id("position").locator("input")).toHaveValue("210");
  await expect(app.button("Play it again")).toBeEnabled();
});

test("reload, Back and wandering stay in the deck, which leaves the draft alone", async ({
  app,
  page,
}) => {
  await app.open("tiles");
  await app.type("KDDK");
  await app.endsWith("DK");
  await give(app, ["#/tiles", "#/terrain?step=9"]);
  const back = app.button("Back to the slide");
  await app.isAt(0);
  expect(await app.text()).not.toBe("KDDK");
  await expect(back).toBeDisabled();
  await app.click("Next slide");
  await app.isAt(9);
  await page.reload();
  await isOn(app, 2);
  await page.goBack();
  await isOn(app, 1);
  await page.goForward();
  await app.isAt(9);

  await app.choose("Strategy", "prim");
  await back.click();
  await app.isAt(9);
  await page.getByRole("link", { name: "Graphs" }).click();
  await expect(page).toHaveTitle("Graphs · Chalkstep");
  await back.click();
  await app.isAt(9);
  await app.click("Share");
  await expect(app.id("link")).not.toHaveValue(/deck=|slide=/);
  await app.press("Escape");
  await app.click("Leave the deck");
  await expect(app.id("note")).toHaveCount(0);
  await app.press("PageDown");
  await app.isAt(10);
  await app.open("tiles");
  await app.holds("KDDK");
});

test("a slide that is left before its lesson has come is still there after Back", async ({
  app,
  page,
}) => {
  await app.open("tiles");
  await app.openFile(fileOf(["#/tiles?step=1", "#/terrain?step=2", "#/tiles?step=3"]));
  await isOn(app, 1);
  await app.isAt(1);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/watch-*.js", (route) => released.then(() => route.continue()));
  await app.press("PageDown");
  await page.locator(".loading").waitFor();
  await app.press("PageDown");
  await app.isAt(3);
  release();
  await page.goBack();
  await app.isAt(2);
  await isOn(app, 2);
});

test("no projector cuts off a slide with a note of three lines", async ({ app, page }) => {
  // A window that is full screen cannot be resized.
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  const note = Array(3)
    .fill("Which root stays, and what does the next find have to climb?")
    .join("\n");
  const links = [
    "terrain?step=150",
    "tiles?vs=heap",
    "terrain?mode=learn&chapter=prim",
    "photo?mode=play",
  ];
  await app.open("");
  await app.openFile(fileOf([], { slides: links.map((link) => ({ link: `#/${link}`, note })) }));
  await app.click("Presenter view");
  for (const [at] of links.entries()) {
    await isOn(app, at + 1);
    await page.locator(".lane").first().waitFor();
    for (const width of [1366, 1024]) {
      await page.setViewportSize({ width, height: 768 });
      await expect.poll(() => cutOff(page)).toEqual([]);
      expect(await cutOff(page, ".deck-bar, [data-testid=note]")).toEqual([]);
    }
    await app.button("Next slide").click({ force: true });
  }
});
