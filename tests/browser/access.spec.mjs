import AxeBuilder from "@axe-core/playwright";
import { cutOff, expect, LESSONS, test } from "./fixtures.mjs";

const MODES = {
  watch: ".panes",
  learn: "[data-testid=beat]",
  predict: ".choices",
  play: ".targets",
  check: "[data-testid=solution]",
};

const modesAmong = (offers) => Object.entries(MODES).filter(([mode]) => offers.includes(mode));

async function expectNoViolation(page, where) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`,
  );
  expect(found, where).toEqual([]);
}

for (const lang of ["en", "ko"]) {
  for (const colorScheme of ["light", "dark"]) {
    for (const { id: lesson, strategies, mistakes, offers } of LESSONS) {
      test(`axe finds nothing in ${lesson}, ${lang}, ${colorScheme}`, async ({ app, page }) => {
        await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
        for (const [mode, ready] of modesAmong(offers)) {
          await app.open(lesson, { mode, lang, step: 170 });
          await page.locator(ready).waitFor({ state: "attached" });
          await expectNoViolation(page, mode);
        }
        const vs = mistakes[0] ?? strategies[0];
        await app.open(lesson, { lang, strategy: strategies.at(-1), vs, step: 60 });
        await app.id("tally").locator("td").first().waitFor();
        await expectNoViolation(page, "race");
        if (offers.includes("edit")) {
          await app.click(/^(Draw|그리기)$/);
          await page.locator(".targets").waitFor({ state: "attached" });
        }
        await app.type("?");
        await app.id("error").waitFor();
        await expectNoViolation(page, "editor");
      });
    }

    test(`axe finds nothing at home, in dialogs or embedded, ${lang}, ${colorScheme}`, async ({
      app,
      page,
    }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await app.open("", { lang });
      await expectNoViolation(page, "home");
      await app.open("tiles", { lang, embed: 1 });
      await expectNoViolation(page, "embed");
      await app.open("tiles", { lang, mode: "check" });
      await page.locator(".bench .primary").click();
      await app.id("counterexample").waitFor();
      await expectNoViolation(page, "counterexample");
      await app.click("C++");
      await page.locator(".cm-line span").first().waitFor();
      await expectNoViolation(page, "test program");
      await app.open("tiles", { lang });
      await app.click(/Share|공유/);
      await app.id("link").waitFor();
      await expectNoViolation(page, "share");
    });
  }
}

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the page is Korean, and switches mid-run without losing its place", async ({
    app,
    page,
  }) => {
    await app.open("tiles", { input: "MM", step: 3 });
    await expect(app.id("narration")).toContainText("M은 지울 수 있어요");
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await app.click("English");
    await expect(app.id("narration")).toContainText("M is free");
    await app.isAt(3);
    await app.open("photo");
    await expect(app.button("Play")).toBeVisible();
  });
});

test("a screen reader gets the stage as text, and the sentence only at rest", async ({ app }) => {
  await app.open("tiles", { input: "ABBA\nCC.." });
  await expect(app.id("stage").getByRole("img")).toHaveAccessibleName(
    "Stage: Row 1: A B B A; Row 2: C C . .",
  );
  await expect(app.id("narration")).toHaveAttribute("aria-live", "polite");
  await app.press("Space");
  await expect(app.id("narration")).toHaveAttribute("aria-live", "off");
});

test("with reduced motion a step is drawn once", async ({ app, page }) => {
  const drawings = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await app.open("photo", { step: 2 });
    return page.evaluate(async () => {
      let count = 0;
      const { clearRect } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.clearRect = function (...area) {
        if (this.canvas.closest("[data-testid=stage]")) count++;
        clearRect.apply(this, area);
      };
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return count;
    });
  };
  expect(await drawings("reduce")).toBe(1);
  expect(await drawings("no-preference")).toBeGreaterThan(1);
});

test("a round is played by keyboard alone", async ({ app }) => {
  await app.open("tiles", { mode: "predict", input: "ABBA" });
  await app.id("narration").waitFor();
  const first = app.button("A: row 1, column 1");
  while (!(await first.evaluate((button) => button === document.activeElement)))
    await app.press("Tab");
  await app.press("ArrowRight", "Enter");
  await expect(app.button("Next question")).toBeFocused();
  await app.press("Space");
  await expect(first).toBeFocused();
  await app.press("Enter");
  await app.has("score", 2);
});

for (const [name, viewport, isPhone] of [
  ["laptop", { width: 1366, height: 768 }, false],
  ["phone", { width: 375, height: 667 }, true],
]) {
  test.describe(`on a ${name}`, () => {
    test.use({ viewport, hasTouch: isPhone });

    for (const lang of ["en", "ko"]) {
      test(`every mode fits the screen in ${lang}`, async ({ app, page }) => {
        for (const { id: lesson, offers } of LESSONS) {
          for (const [mode, ready] of modesAmong(offers)) {
            await app.open(lesson, { mode, lang, step: 170 });
            await page.locator(ready).waitFor({ state: "attached" });
            const [width, height] = await page.evaluate(() => [
              document.documentElement.scrollWidth,
              document.documentElement.scrollHeight,
            ]);
            expect(width, `${lesson} ${mode}`).toBe(viewport.width);
            if (!isPhone) expect(height, `${lesson} ${mode}`).toBe(viewport.height);
          }
        }
      });
    }
  });
}

for (const lang of ["en", "ko"])
  test(`the header holds every lesson in one row, or two on a tablet or phone, in ${lang}`, async ({
    app,
    page,
  }) => {
    await app.open("terrain", { lang });
    for (const width of [360, 414, 621, 768, 900, 901, 1024, 1180, 1181, 1366]) {
      await page.setViewportSize({ width, height: 768 });
      expect(await cutOff(page, "header, header a, header button"), `at ${width}`).toEqual([]);
      const { height } = await page.locator("header").boundingBox();
      expect(height, `at ${width}`).toBeLessThan(width > 900 ? 55 : 95);
    }
  });
