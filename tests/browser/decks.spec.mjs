// Making, sharing and giving a deck.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { DIST } from "../../tools/site.mjs";
import { appOn, cutOff, expect, library, test } from "./fixtures.mjs";

const golden = (name) => readFileSync(new URL(`golden/${name}.v1.json`, import.meta.url));
const GOLDEN = JSON.parse(golden("deck"));
const BOARD = "ABBA\nCC..";

const fileOf = (links, more) => {
  const slides = links.map((link, at) => ({ link, note: `note ${at + 1}` }));
  return Buffer.from(JSON.stringify({ format: "chalkstep-deck", version: 1, slides, ...more }));
};
const isOn = (app, slide) => expect(app.id("slide")).toHaveText(new RegExp(`^${slide} / `));
const noteBox = (page, slide) => page.getByRole("textbox", { name: `Note of slide ${slide}` });
const listsNotes = (page, notes) =>
  expect
    .poll(() =>
      page.locator(".slides textarea").evaluateAll((all) => all.map(({ value }) => value)),
    )
    .toEqual(notes);

async function give(app, links) {
  await app.open("");
  await app.openFile(fileOf(links));
  await isOn(app, 1);
}

async function add(app, page, note) {
  await app.press("/");
  await expect(page.getByRole("textbox", { name: "Note" })).toBeFocused();
  await page.keyboard.insertText(note);
  await app.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function openList(app, page) {
  await app.press("/");
  await page.getByRole("link", { name: "Open the deck" }).click();
  await app.id("caption").first().waitFor();
}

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
