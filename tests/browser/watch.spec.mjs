import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, LESSONS, library, test } from "./fixtures.mjs";

const CASES = JSON.parse(
  readFileSync(new URL("../shared/cases/answers.json", import.meta.url), "utf8"),
);

for (const { id: lesson, strategies, mistakes, kinds, views, small, ...fixture } of LESSONS) {
  const { ties = {}, alternatives = [] } = fixture;
  const [own] = library.parse(lesson, small[0]);
  const { input, answer = library.solve(lesson, input) } =
    CASES.find((one) => one.lesson === lesson) ?? own;

  test(`${lesson} plays to its answer`, async ({ app }) => {
    await app.open(lesson, { input: JSON.stringify(input) });
    await app.isAt(0);
    await expect(app.id("answer")).toHaveCount(0);
    await app.choose("Speed", "whole");
    await app.click("Play");
    await app.has("answer", answer);
    await app.isAt(library.trace(lesson, input).length);
    await expect(app.button("Play")).toBeVisible();
  });

  test(`${lesson} looks the same at a step, however it is reached`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.open(lesson, { step: 21 });
    const [sentence, picture] = [await app.id("narration").textContent(), await app.pixels()];
    await app.press("ArrowRight");
    await app.isAt(22);
    expect(await app.pixels()).not.toBe(picture);
    await app.press("ArrowRight", "ArrowLeft", "ArrowLeft");
    await app.isAt(21);
    await expect(app.id("narration")).toHaveText(sentence);
    expect(await app.pixels()).toBe(picture);
  });

  for (const lang of ["en", "ko"]) {
    test(`${lesson} has a sentence and a lit line for every kind of step, and titles its views, in ${lang}`, async ({
      app,
      page,
    }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      const reached = { kinds: new Set(), views: new Set() };
      for (const strategy of [...strategies, ...mistakes]) {
        for (const text of small) {
          await app.open(lesson, { input: text, strategy, lang });
          const run = library.trace(lesson, text, { strategy });
          const titled = Array.from(run, ({ kind }) => {
            reached.kinds.add(kind);
            for (const { id } of run.views()) reached.views.add(id);
            return run
              .views()
              .filter(({ contents }) => contents.kind !== "layer")
              .map(({ id }) => id);
          });
          const steps = await page.evaluate(async (length) => {
            const [seen, drawn] = [[], () => new Promise((resolve) => setTimeout(resolve))];
            const [code, data] = document.querySelectorAll(".pane-tabs button");
            for (let step = 0; step < length; step++) {
              code.click();
              dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
              await drawn();
              const lit = document.querySelectorAll(".code [aria-current]").length;
              data.click();
              await drawn();
              seen.push([
                document.querySelector(".narration").textContent,
                lit,
                [...document.querySelectorAll(".part[data-view]:has(h3:not(:empty))")].map(
                  ({ dataset }) => dataset.view,
                ),
              ]);
            }
            return seen;
          }, run.length);
          await app.has("answer", library.solve(lesson, text, { strategy }));
          const isBroken = ([sentence, lit]) =>
            lit !== 1 ||
            /undefined|NaN|\(s\)|[가-힣]\([가-힣]{1,2}\)/.test(sentence) ||
            /[가-힣]/.test(sentence) !== (lang === "ko");
          expect(steps.filter(isBroken), strategy).toEqual([]);
          expect(
            steps.map(([, , shown]) => shown),
            strategy,
          ).toEqual(titled);
        }
      }
      expect(reached).toEqual({
        kinds: new Set(kinds.map(([kind]) => kind)),
        views: new Set(views),
      });
    });
  }

  test(`${lesson} loads in 300 KB from its own host`, async ({ app, page, site }) => {
    const responses = [];
    page.on("request", (request) =>
      expect(request.url()).toMatch(new RegExp(`^(${site.url}|data:|blob:)`)),
    );
    page.on("response", (response) => responses.push(response));
    await app.open(lesson);
    await page.waitForLoadState("networkidle");
    const engines = responses.map((one) => one.url()).filter((url) => url.endsWith(".wasm"));
    expect(engines, "its own engine alone").toEqual([expect.stringContaining(`/${lesson}-`)]);
    const bodies = await Promise.all(responses.map((one) => one.body()));
    const sizes = bodies.map((body) => gzipSync(body).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(300_000);
  });

  test(`${lesson} opens every example, and each improvement does less work on it`, async ({
    app,
    page,
  }) => {
    await app.open(lesson);
    const ids = await page
      .getByRole("combobox", { name: "Examples…" })
      .locator("option:not([disabled])")
      .evaluateAll((all) => all.map(({ value }) => value));
    expect(ids.length).toBeGreaterThan(7);
    for (const id of ids) {
      await app.choose("Examples…", id);
      await (await app.textBox()).focus();
      await expect(app.id("input")).not.toHaveValue("");
      const text = await app.text();
      const [plain, ...others] = strategies.map((strategy) => {
        const run = library.trace(lesson, text, { strategy });
        const { work, answer } = run.explore(alternatives.includes(strategy) ? 1e9 : 5_000_000);
        run.free();
        return { strategy, work, answer };
      });
      const better = others.filter(({ strategy }) => !alternatives.includes(strategy));
      if (plain.answer === undefined) {
        // Too long to follow, so the best strategy must end on less than the plain one has done.
        const { answer, work } = better.at(-1);
        expect(work, id).toBeLessThan(plain.work);
        await app.click("Show answer");
        await app.has("tuned-answer", answer);
        continue;
      }
      await app.endsWith(plain.answer);
      for (const { strategy, answer } of others)
        expect(answer, `${strategy} on ${id}`).toBe(plain.answer);
      for (const { strategy, work } of better) {
        if (ties[strategy]?.includes(id)) expect(work).toBe(plain.work);
        else expect(work, `${strategy} on ${id}`).toBeLessThan(plain.work);
      }
    }
  });
}

test("the keys step, jump, play and pause", async ({ app, page }) => {
  await app.open("tiles", { input: "ABBA\nCC..", step: 9999 });
  await app.has("answer", "BAC");
  await app.press("Home", "ArrowLeft", "PageDown", "PageDown", "PageUp");
  await app.isAt(1);
  // A step is on show for half a second, which `isAt` can miss between two looks.
  await Promise.all([
    page.waitForFunction(() => document.querySelector('[data-position="3"]')),
    app.press("Space"),
  ]);
  await app.press("Space");
  await expect(app.button("Play")).toBeVisible();
  await app.press("End");
  await app.has("answer", "BAC");
  await app.press("?");
  await expect(app.button("Close")).toBeVisible();
});

test("levels, skipping and a click on a line go to the right steps", async ({ app }) => {
  const input = "ABBA\nCC..";
  const steps = [...library.trace("tiles", input)];
  const next = (from, matches) => steps.findIndex((step, at) => at >= from && matches(step)) + 1;
  await app.open("tiles", { input, step: 2 });
  await app.choose("Step size", "decision");
  await app.press("ArrowRight");
  await app.isAt(next(2, ({ level }) => level !== "detail"));
  await app.press("s");
  const removal = next(0, ({ kind }) => kind === "Removed");
  await app.isAt(removal);
  await app.click("remove the smallest free letter");
  await app.isAt(next(removal, ({ kind }) => kind === "Removed"));
  await app.click("if nothing is free: return IMPOSSIBLE");
  await expect(app.id("notice")).toContainText("does not run again");
});

test("an impossible board says what blocks each pair", async ({ app, page }) => {
  await app.open("tiles", { input: "AB\nBA" });
  await app.click("Show answer");
  await app.has("answer", "IMPOSSIBLE");
  await app.click("Data");
  await expect(
    page.getByText("A is blocked by B at row 1, column 2 and by B at row 2, column 1."),
  ).toBeVisible();
});

test("the gallery scrolls, and a click goes to the step that found the line-up", async ({
  app,
}) => {
  const input = "N~F=0\nR~T>2";
  const run = library.trace("photo", input);
  run.seekNth(["Counted"], 1);
  await app.open("photo", { input, step: 9e6 });
  await app.has("answer", 3648);
  await app.click("Data");
  await app.id("gallery").evaluate((list) => list.scrollTo(0, 0));
  await app.click(run.snapshot().state.line);
  await app.isAt(run.position);
});

test("a full-size land zooms, and scrubs to its answer", async ({ app, page }) => {
  await app.open("terrain", { gen: "noise.300.1", step: 5000 });
  const far = await app.pixels();
  await app.click("Zoom to the action");
  await expect.poll(app.pixels).not.toBe(far);
  await app.click("Show everything");
  await expect.poll(app.pixels).toBe(far);
  await expect(app.id("position")).toHaveAttribute("data-length", /\d/);
  await page.getByRole("slider").fill("400000");
  await app.isAt(400_000);
  await app.endsWith(library.solve("terrain", library.generate("terrain", "noise", 300, 1)));
});

test("a run past the limit says so and offers the tuned answer", async ({ app }) => {
  const { input, answer } = CASES.find(({ solveOnly }) => solveOnly);
  await app.open("photo", { input: JSON.stringify(input) });
  await app.press("End");
  await expect(app.id("too-long")).toContainText("50,000,000", { timeout: 150_000 });
  await app.isAt(50_000_000);
  await app.click("Show answer");
  await app.has("tuned-answer", answer);
});

test("the presenter view is larger, and shows the code only when asked", async ({ app, page }) => {
  await app.open("tiles");
  const type = () =>
    app.id("narration").evaluate((line) => Number.parseFloat(getComputedStyle(line).fontSize));
  const normal = await type();
  await app.press("p");
  await expect.poll(type).toBeGreaterThan(normal * 1.3);
  await expect(page.getByRole("region", { name: "Code" })).toHaveCount(0);
  await app.click("Code");
  await expect(page.getByRole("region", { name: "Code" })).toBeVisible();
  await app.press("PageDown");
  await app.isAt(1);
  await app.click("Leave presenter view");
  await expect(page.getByRole("region", { name: "Code" })).toBeVisible();
});

test("the home page plays a preview of each lesson, and offers the lesson first", async ({
  app,
  page,
}) => {
  await app.open("");
  await expect(app.id("preview")).toHaveCount(LESSONS.length);
  const pictures = () =>
    app
      .id("preview")
      .locator("canvas")
      .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  const before = await pictures();
  await expect
    .poll(async () => (await pictures()).every((picture, at) => picture !== before[at]))
    .toBe(true);
  await page.getByRole("link", { name: "Start the lesson" }).first().click();
  await expect(page.getByRole("heading", { name: "The problem" })).toBeVisible();
});
