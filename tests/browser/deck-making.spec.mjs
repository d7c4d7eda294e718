// Collecting slides, and editing their list.

import AxeBuilder from "@axe-core/playwright";
import { add, BOARD, fileOf, give, listsNotes, noteBox, openList } from "./decks.mjs";
import { appOn, expect, library, test } from "./fixtures.mjs";

test("a moment of any mode becomes a slide, and the link gives it to another browser", async ({
  app,
  page,
  browser,
}) => {
  const moments = [
    ["tiles", { input: BOARD, vs: "heap", step: 5 }, "[data-testid=position]"],
    ["tiles", { mode: "play", input: BOARD, picks: 67 }, ".targets"],
    ["tiles", { mode: "predict", input: BOARD, seed: 1, picks: 66 }, ".targets"],
    ["graph", { places: "100.200.A", step: 4 }, "[data-testid=position]"],
    ["photo", { mode: "learn", chapter: "plain", beat: 1 }, "[data-testid=beat]"],
  ];
  const texts = [];
  const told = (shown) => shown.locator(".narration, .status, [data-testid=beat]");
  for (const [lesson, params, ready] of moments) {
    await app.open(lesson, params);
    await page.locator(ready).waitFor({ state: "attached" });
    await add(app, page, `note ${texts.length + 1}`);
    await expect(app.id("notice")).toContainText(`Added as slide ${texts.length + 1} of`);
    texts.push(await told(page).allTextContents());
  }
  await app.open("tiles", { mode: "check", code: "javascript" });
  await app.writeCode("function solution() { return 'SECRET'; }");
  await app.click("Share");
  await app.button("Add this moment").dblclick();
  await page.getByRole("link", { name: "Open the deck" }).click();
  await expect(app.id("caption")).toHaveCount(6);
  await expect(app.id("caption").first()).toHaveText(
    "Tile pairs · Watch · Rescan (plain) against Heap · step 5",
  );
  await expect(page.locator(".thumbnail img").first()).toBeVisible();
  const saved = String(await app.download("Save as a file"));
  expect(saved).toContain("places=100.200.A");
  expect(saved).not.toContain("SECRET");

  await app.click("Copy link");
  const other = await browser.newPage();
  const student = appOn(other);
  await other.goto(await app.clipboard());
  for (const [at, text] of texts.entries()) {
    await expect(student.id("note")).toHaveText(`note ${at + 1}`);
    await expect(told(other)).toHaveText(text);
    await student.click("Next slide");
  }
  await expect(student.id("solution")).not.toContainText("SECRET");
  await other.close();
});

test("slides are moved, edited, replaced and removed, and all of it is undone", async ({
  app,
  page,
}) => {
  await app.open("tiles", { input: BOARD, step: 1 });
  for (const note of ["a", "b", "c"]) {
    await add(app, page, note);
    await app.press("ArrowRight");
  }
  await openList(app, page);
  const made = String(await app.download("Save as a file"));
  await app.button("Move slide 1 down").focus();
  await app.press("Enter", "Enter");
  await listsNotes(page, ["b", "c", "a"]);
  await page.getByRole("textbox", { name: "Move slide 2 to another number" }).fill("1");
  await app.press("Enter");
  await listsNotes(page, ["c", "b", "a"]);
  await app.button("Remove slide 2").dblclick();
  await noteBox(page, 2).pressSequentially("xy");
  const kind = page.getByRole("combobox", { name: "What the slide does" });
  await kind.first().selectOption("range");
  await app.setNumber("to step", 5);
  await kind.last().selectOption("question");
  await expect(app.id("caption")).toHaveText([/steps 3–5$/, /Predict.*question from step 1$/]);
  expect(String(await app.download("Save as a file"))).toMatch(/mode=predict&.*ask=all\.1&/);

  await app.id("caption").first().click();
  await app.isAt(5);
  await app.press("ArrowRight");
  await app.click("Replace the slide");
  await app.click("All slides");
  await expect(app.id("caption").first()).toHaveText(/steps 6–8$/);
  await app.click("Delete the deck");
  await expect(app.id("caption")).toHaveCount(0);
  for (let changes = 10; changes > 0; changes--) await app.press("Control+z");
  await page.reload();
  await listsNotes(page, ["a", "b", "c"]);
  expect(String(await app.download("Save as a file"))).toBe(made);

  await noteBox(page, 1).fill("n".repeat(2001));
  await expect(app.id("error")).toContainText("2,001 characters");
  await expect(noteBox(page, 1)).toHaveValue("n".repeat(2001));
});

test("two tabs and someone else's deck leave the teacher's slides whole", async ({
  app,
  page,
  context,
  site,
}) => {
  const second = await context.newPage();
  const other = appOn(second, site.url);
  await app.open("tiles", { step: 1 });
  await other.open("graph", { step: 2 });
  await add(app, page, "one");
  await openList(app, page);
  await add(other, second, "two");
  await listsNotes(page, ["one", "two"]);
  await app.click("Remove slide 1");
  await other.press("ArrowRight");
  await add(other, second, "three");
  await listsNotes(page, ["two", "three"]);
  await app.click("Undo");
  await listsNotes(page, ["one", "two", "three"]);

  await app.openFile(fileOf(["#/tiles"], { title: "Sent" }));
  await app.click("All slides");
  const mine = page.locator(".decks a", { hasText: /\(\d\)/ });
  await expect(mine).toHaveText(["Untitled deck (3)"]);
  await noteBox(page, 1).press("End");
  await page.keyboard.type(" and mine");
  await expect(mine).toHaveText(["Untitled deck (3)", "Sent (1)"]);
  await listsNotes(page, ["note 1 and mine"]);
  await mine.first().click();
  await listsNotes(page, ["one", "two", "three"]);
});

test("the list names no step past the end of a slide's run", async ({ app, page }) => {
  const last = (strategy) => library.trace("tiles", BOARD, { strategy }).length;
  const [plain, heap] = [last("rescan"), last("heap")];
  expect(plain).not.toBe(heap);
  const run = `#/tiles?input=${encodeURIComponent(BOARD)}`;
  await give(app, [
    `${run}&step=${plain - 2}`,
    `${run}&strategy=heap&step=9999`,
    `${run}&from=2&to=9999&speed=30`,
    `${run}&strategy=heap&vs=rescan&from=2&to=9999&speed=30`,
  ]);
  await app.click("All slides");
  const captions = app.id("caption");
  await expect(captions.nth(1)).toHaveText(new RegExp(` step ${heap}$`));
  await page.getByRole("combobox", { name: "What the slide does" }).first().selectOption("range");
  await expect(captions.first()).toHaveText(new RegExp(`steps ${plain - 2}–${plain}$`));
  await app.setNumber("to step", plain + 1);
  await expect(page.getByRole("spinbutton", { name: "to step" }).first()).toHaveValue(`${plain}`);
  for (const slide of [2, 3]) {
    await captions.nth(slide).scrollIntoViewIfNeeded();
    await expect(captions.nth(slide)).toHaveText(/steps 2–\d{1,3}$/);
    const [named] = /\d+$/.exec(await captions.nth(slide).innerText());
    await captions.nth(slide).click();
    await expect(app.button("Play it again")).toBeEnabled();
    await expect(app.id("position").locator("input")).toHaveValue(named);
    await app.click("All slides");
  }
});

test("a ready deck follows the language, and an edit makes a copy", async ({ app, page, site }) => {
  await page.goto(`${site.url}#/deck?ready=terrain`);
  const first = page.locator(".slides textarea").first();
  const english = await first.inputValue();
  await app.click("한국어");
  await expect(first).toHaveValue(/[가-힣]/);
  await app.click("발표 시작");
  await expect(app.id("note")).toContainText(/[가-힣]/);
  await app.press("p");
  await app.click("English");
  await expect(app.id("note")).toHaveText(english);
  await app.click("All slides");
  await app.click("Remove slide 1");
  await expect(page).toHaveURL(/#\/deck\?deck=/);
  await expect(first).not.toHaveValue(english);
  await page.locator(".decks").getByRole("link", { name: "Ladders", exact: true }).click();
  await expect(first).toHaveValue(english);
});

for (const [lang, colorScheme, width] of [
  ["en", "light", 1366],
  ["ko", "dark", 360],
]) {
  test(`axe finds nothing in a deck: ${lang}, ${colorScheme}, ${width}`, async ({ app, page }) => {
    async function expectSound(where) {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        where,
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(width);
    }
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 740 });
    await app.open("", { lang });
    await app.openFile(fileOf(["#/tiles?from=1&to=4", "#/nowhere"], { title: "Week 7" }));
    await app.isAt(1);
    await app.press("End");
    await expectSound("slide");
    await app.press("/");
    await page.locator(".adding").waitFor();
    await expectSound("adding");
    await app.press("Escape");
    await app.click(/^(All slides|슬라이드 목록)$/);
    await page.locator(".settings").waitFor();
    await expectSound("list");
  });
}
