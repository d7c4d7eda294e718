// What the page speaks of is where the learner can see it.

import { expect, lessonsWith, test } from "./fixtures.mjs";
import { middleOf, openStage, outOfSight, swipe } from "./targets.mjs";

const PHONES = [
  { width: 390, height: 844 },
  { width: 360, height: 640 },
];
const WHOLE = { ratio: 0.99 };

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

const scrollDown = (page) => page.evaluate(() => scrollTo(0, 1e6));
/** A click that does not scroll to its target first. */
const clickInPlace = (locator) => locator.first().dispatchEvent("click");

async function expectCardInView(app) {
  await expect(app.id("narration")).toBeInViewport(WHOLE);
  await expect(app.id("stage")).toBeInViewport(WHOLE);
}

for (const viewport of PHONES) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("a lesson opens at its top, however far down its link was", async ({ app, page }) => {
      await app.open("");
      for (const name of [/^Watch: /, /Start the lesson/]) {
        await page.getByRole("link", { name }).last().tap();
        await app.id("position").waitFor();
        expect(await page.evaluate(() => scrollY)).toBe(0);
        await page.goBack();
      }
    });

    test("the verdict on a solution comes into view", async ({ app }) => {
      await app.open("tiles", { mode: "check" });
      await expect(app.id("solution")).toHaveText(/solution/);
      await app.click("Check my solution");
      await expect(app.id("verdict")).toBeInViewport(WHOLE);
    });

    for (const { id: lesson } of lessonsWith("play")) {
      test(`a verdict, a hint and a second look come into view in ${lesson}`, async ({
        app,
        page,
      }) => {
        await openStage(app, page, lesson, "predict");
        await app.textBox();
        const again = app.button(/^Look again/);
        for (let asked = 0; asked < 9 && (await again.count()) === 0; asked++) {
          await scrollDown(page);
          await clickInPlace(page.locator(".targets button").last());
          await expectCardInView(app);
          await app.click(/Next question|See my score/);
        }
        await scrollDown(page);
        await again.first().tap();
        await expect(app.id("narration")).toContainText("✕");
        await expectCardInView(app);

        await openStage(app, page, lesson, "play");
        await app.textBox();
        for (const control of [page.locator(".targets button"), app.button("Hint")]) {
          await scrollDown(page);
          await clickInPlace(control);
          await expectCardInView(app);
        }
      });
    }
  });
}

test("typing a new input does not scroll to its game", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 400 });
  await openStage(app, page, "tiles", "play");
  await (await app.textBox()).scrollIntoViewIfNeeded();
  await app.type("ZZ");
  await expect(page.locator(".targets button")).toHaveCount(2);
  await expect(app.id("input")).toBeInViewport();
  await expect(app.id("stage")).not.toBeInViewport(WHOLE);
});

async function wander(app, page) {
  await app.id("stage").focus();
  await app.press("+", "+", "+", ...Array(3).fill("Shift+ArrowDown"), "Shift+ArrowLeft");
  await expect(page.locator(".zoomed")).toHaveCount(1);
}

/** Whether the colour of a right or a wrong mark is on the stage. */
const showsVerdict = (app) =>
  app
    .id("stage")
    .locator("canvas")
    .evaluate((canvas) => {
      const inks = ["--good", "--bad"].map((name) =>
        Number.parseInt(getComputedStyle(canvas).getPropertyValue(name).slice(1), 16),
      );
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      for (let at = 0; at < data.length; at += 4)
        if (inks.includes((data[at] << 16) | (data[at + 1] << 8) | data[at + 2])) return true;
      return false;
    });

for (const viewport of [{ width: 1366, height: 768 }, PHONES[1]]) {
  for (const [lesson, strategy, gen] of [
    ["terrain", "kruskal", "noise.300.1"],
    ["terrain", "prim", "hills.300.1"],
    ["tiles", "heap", "nested.300.1"],
  ]) {
    test(`at ${viewport.width}, each question on ${gen} is in view, wherever the last was left`, async ({
      app,
      page,
    }) => {
      await page.setViewportSize(viewport);
      await openStage(app, page, lesson, "predict", { strategy, gen });
      const targets = page.locator(".targets button");
      for (let asked = 1; asked <= 10; asked++) {
        await expect(page.locator(".status")).toContainText(`Question ${asked} `);
        await targets.first().waitFor({ state: "attached" });
        await expect.poll(() => outOfSight(targets)).toEqual([]);
        await wander(app, page);
        await clickInPlace(targets);
        await expect.poll(() => showsVerdict(app)).toBe(true);
        await wander(app, page);
        await app.click(/Next question|See my score/);
      }
    });
  }
}

test("a zoomed stage keeps its place when its size changes", async ({ app, page }) => {
  await openStage(app, page, "terrain", "play", { gen: "noise.300.1" });
  const canvas = app.id("stage").locator("canvas");
  await canvas.click({ position: { x: 640, y: 440 } });
  const middle = async () =>
    page.evaluate(
      ({ x, y }) => {
        const away = (target) => {
          const own = target.getBoundingClientRect();
          return Math.hypot(own.x + own.width / 2 - x, own.y + own.height / 2 - y);
        };
        const targets = [...document.querySelectorAll(".targets button")];
        return targets.sort((a, b) => away(a) - away(b))[0].dataset.key;
      },
      await middleOf(canvas),
    );
  const [key, rows] = [await middle(), await canvas.getAttribute("height")];
  await page.setViewportSize({ width: 1200, height: 700 });
  await expect(canvas).not.toHaveAttribute("height", rows);
  expect(await middle()).toBe(key);
});

test("a large board says how to zoom, under the picture, and a small one does not", async ({
  app,
  page,
}) => {
  const [cue, canvas] = [page.locator(".cue"), app.id("stage").locator("canvas")];
  await openStage(app, page, "terrain", "play");
  await expect(cue).toHaveCount(0);
  await app.open("terrain", { gen: "hills.300.1", lang: "ko" });
  await expect(cue).toHaveText("그림 위에서 스크롤하면 확대돼요");
  await openStage(app, page, "terrain", "play", { gen: "hills.300.1", lang: "en" });
  await expect(cue).toContainText("click or scroll to zoom in");
  const far = await canvas.boundingBox();
  expect((await cue.boundingBox()).y).toBeGreaterThanOrEqual(far.y + far.height - 0.5);
  await canvas.click();
  await expect(cue).toHaveText("Drag to move around");
  expect(await canvas.boundingBox()).toEqual(far);
});

test.describe("by touch", () => {
  test.use({ viewport: PHONES[1], hasTouch: true, isMobile: true });

  test("the cue fits, and a pinch goes in and out past the size at which cells are buttons", async ({
    app,
    page,
  }) => {
    const cue = page.locator(".cue");
    const overflow = () => cue.evaluate((line) => line.scrollWidth - line.clientWidth);
    await openStage(app, page, "terrain", "play", { gen: "hills.30.1", lang: "ko" });
    expect(await overflow()).toBe(0);
    await openStage(app, page, "terrain", "draw", { gen: "hills.30.1", lang: "en" });
    await app.id("stage").scrollIntoViewIfNeeded();
    await expect(cue).toContainText("tap or pinch");
    expect(await overflow()).toBe(0);
    const { x, y } = await middleOf(app.id("stage").locator("canvas"));
    const pinch = (reaches) =>
      swipe(page, ...[-1, 1].map((side) => reaches.map((reach) => ({ x: x + side * reach, y }))));
    await pinch([25, 60, 110]);
    await expect(cue).toHaveText("Drag with two fingers to move around");
    await pinch([110, 80, 50, 35, 20]);
    await expect(app.id("stage")).not.toHaveClass(/zoomed/);
    await expect(app.button("Undo")).toBeDisabled();
  });
});
