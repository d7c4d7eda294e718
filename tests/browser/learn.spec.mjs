import { cutOff, expect, lessonsWith, library, test } from "./fixtures.mjs";

const MOST_PRESSES = 120;
const BROKEN = /undefined|NaN|\(s\)|[가-힣]\([가-힣]{1,2}\)| {2}|[⟦¦⟧]/;
const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1366, height: 768 },
  { width: 1920, height: 1080 },
];
/** Links and stored progress hold these. */
const RELEASED_CHAPTERS = {
  tiles: "problem try plain right waste bounded heap indexed limits stuck restart",
  terrain: "problem try regions edges right union-find waste prim limits ties touched",
  photo: "problem try plain right waste prune memo limits gap recall",
};

const chapterIds = (page) =>
  page.locator(".contents option").evaluateAll((all) => all.map(({ value }) => value));
const isFinished = (page, lesson) =>
  page.evaluate(
    (own) =>
      Object.entries(localStorage).some(
        ([key, value]) => key.endsWith(own) && /finished/.test(value),
      ),
    lesson,
  );
const frame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

for (const { id: lesson } of lessonsWith("learn")) {
  for (const lang of ["en", "ko"]) {
    test(`a clicker gives the whole ${lesson} lesson in ${lang}, and no projector cuts it off`, async ({
      app,
      page,
    }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      // A window that is full screen cannot be resized.
      await page.addInitScript(() => delete Element.prototype.requestFullscreen);
      await app.open(lesson, { mode: "learn", lang });
      await app.id("beat").waitFor();
      const chapters = await chapterIds(page);
      expect(chapters).toEqual(expect.arrayContaining(RELEASED_CHAPTERS[lesson].split(" ")));
      await app.press("p");
      await expect(page.locator("nav, select, textarea").filter({ visible: true })).toHaveCount(0);

      const [chapter, titles, slides] = [page.locator(".chapter"), new Set(), []];
      while (slides.length <= MOST_PRESSES) {
        await app.id("beat").waitFor();
        await page.locator(".lane").first().waitFor();
        await expect(page.locator(".busy")).toHaveCount(0);
        const slide = await chapter.textContent();
        if (slide === slides.at(-1)) break;
        expect(slide).not.toMatch(BROKEN);
        slides.push(slide);
        titles.add(await chapter.locator("h2").textContent());
        for (const size of PROJECTORS) {
          await page.setViewportSize(size);
          await frame(page);
          expect(await cutOff(page), `${slide} at ${size.width}`).toEqual([]);
        }
        await app.press("PageDown");
      }
      expect(slides.length).toBeLessThanOrEqual(MOST_PRESSES);
      expect(titles.size).toBe(chapters.length);
      expect(
        slides.filter((slide) => slide.includes("✓")),
        "answers revealed",
      ).toHaveLength(2);
      expect(await isFinished(page, lesson)).toBe(true);

      for (const slide of slides.slice(-7, -1).toReversed()) {
        await app.press("PageUp");
        await expect(chapter).toHaveText(slide);
      }
    });
  }

  test(`Next reads the ${lesson} lesson to its end, and each question has one right option`, async ({
    app,
    page,
  }) => {
    await app.open(lesson, { mode: "learn" });
    const onward = page.locator(".contents .primary");
    let questions = 0;
    for (let label = ""; !label.startsWith("Finish"); await onward.click()) {
      await app.id("beat").waitFor();
      const replies = [];
      for (const option of await page.locator(".chapter fieldset button").all()) {
        await option.click();
        replies.push((await app.id("reply").textContent())[0]);
      }
      if (replies.length > 0) {
        await page.locator(".chapter fieldset button").nth(replies.indexOf("✓")).click();
        expect(replies.sort(), `question ${++questions}`).toEqual(["✓", "✕", "✕"]);
      }
      label = await onward.textContent();
    }
    expect(questions).toBe(2);
    await expect(app.id("score")).toBeAttached();
    await app.open("");
    await expect(page.getByRole("link", { name: /Finished/ })).toHaveCount(1);
  });
}

test("a beat plays up to its moment, and a reload or a later visit finds it again", async ({
  app,
  page,
}) => {
  await app.open("terrain", { mode: "learn", chapter: "regions" });
  await app.isAt(28);
  await app.press("PageDown");
  await expect(app.button("Pause")).toBeVisible();
  await expect(app.button("Play")).toBeVisible();
  await app.isAt(31);
  await expect(app.id("strip")).toContainText("1,7 · layer 1");
  await page.reload();
  await app.isAt(31);
  await expect(app.id("beat")).toContainText("layer 1");
  await app.open("terrain", { mode: "learn" });
  await expect(page.getByRole("heading", { name: /Breadth-first/ })).toBeVisible();
});

test("no press is lost while a chapter's figures are being counted", async ({ app, page }) => {
  await app.open("terrain", { mode: "learn", chapter: "prim" });
  await app.id("beat").waitFor();
  await app.press(...Array(5).fill("PageDown"));
  await expect(page.locator(".contents select")).toHaveValue("ties");
  await expect(app.id("reply")).toContainText("✓");
});

test("a word lights its thing, and the supposed picture gives way to the run", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("terrain", { mode: "learn", chapter: "right", beat: 1 });
  await expect(page.locator(".pointer.lit")).toHaveText("R4–R5");
  const picture = app.id("stage").getByRole("img");
  await expect(picture).toHaveAccessibleName(/R4–R5: 9 \(accepted\)/);
  const resting = await app.pixels();
  await page.locator(".pointer", { hasText: "R1–R4" }).hover();
  await expect.poll(app.pixels).not.toBe(resting);
  await expect(app.id("strip").locator(".lit")).toContainText("R1–R4: 7");
  await app.press("ArrowLeft");
  await expect(picture).toHaveAccessibleName(/R4–R5: 9 \(waiting\)/);
  await expect(page.locator(".pointer.lit")).toHaveCount(0);
});

test("Learn shows the code on request", async ({ app, page }) => {
  await app.open("terrain", { mode: "learn", chapter: "compression", beat: 1 });
  await app.click("Code");
  await expect(page.locator(".code [aria-current]")).toContainText("straight at its root");
  await app.choose("Language of the code", "py");
  await expect(page.locator(".code [aria-current]")).toContainText("compress(");
});

test("a race's figures are the run's", async ({ app }) => {
  await app.open("tiles");
  const text = await app.text();
  const work = (strategy) =>
    library.trace("tiles", text, { strategy }).explore(1e6).work.toLocaleString("en-US");
  await app.open("tiles", { mode: "learn", chapter: "bounded", beat: 1 });
  await expect(app.id("beat")).toContainText(`from ${work("rescan")} to ${work("bounded")}`);
  await expect(app.id("race-line")).toContainText(`${work("bounded")} against ${work("rescan")}`);
});

test("a closing question's sentence and code wait for the answer", async ({ app, page }) => {
  await app.open("tiles", { mode: "learn", chapter: "limits" });
  await app.click("Code");
  await app.choose("Chapter", "restart");
  await expect(app.id("narration")).toContainText("once you have answered");
  await expect(page.locator(".lane")).not.toContainText(/restart|alphabet/);
  await expect(page.locator(".code")).toHaveCount(0);
  await app.click("It lets paths turn twice");
  await expect(app.id("narration")).toContainText("carries on through the alphabet");
  const position = await app.position();
  await app.click("Open this moment in Watch");
  await expect(app.id("mistake")).toBeVisible();
  await app.isAt(position);
});
