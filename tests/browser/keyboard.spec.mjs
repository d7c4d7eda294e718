import { random } from "../shared/workloads.mjs";
import { expect, lessonsWith, test } from "./fixtures.mjs";
import { cell, openStage, outOfSight, tabTo } from "./targets.mjs";

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const focused = (page) => page.locator(".targets :focus");
const focusedKey = (page) => page.evaluate(() => document.activeElement.dataset.key);

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

for (const [mode, offer] of Object.entries({ play: "play", predict: "predict", draw: "edit" })) {
  for (const { id: lesson } of lessonsWith(offer)) {
    test(`Tab and the arrow keys reach every target of ${lesson}, ${mode}`, async ({
      app,
      page,
    }) => {
      await openStage(app, page, lesson, mode);
      await tabTo(page, page.locator('.targets [tabindex="0"]'));
      const reached = new Set([await focusedKey(page)]);
      for (const key of reached) {
        for (const arrow of ARROWS) {
          await page.evaluate((own) => document.querySelector(`[data-key="${own}"]`).focus(), key);
          await app.press(arrow);
          reached.add(await focusedKey(page));
        }
      }
      await expect(page.locator(".targets button")).toHaveCount(reached.size);
    });
  }
}

/** The row and column of the focused cell, or the halfway place of a border. */
async function placeOfFocus(page) {
  const name = await page.evaluate(() => document.activeElement.getAttribute("aria-label"));
  const [from, to = from] = [...name.matchAll(/row (\d+), column (\d+)/g)];
  return [1, 2].map((part) => (Number(from[part]) + Number(to[part])) / 2);
}

for (const [lesson, mode, gen] of [
  ["terrain", "play", "noise.30.1"],
  ["terrain", "draw", "noise.30.1"],
  ["tiles", "draw", "nested.30.1"],
]) {
  test(`on a large board the keys lead out of the view, to any place: ${lesson}, ${mode}`, async ({
    app,
    page,
  }) => {
    await openStage(app, page, lesson, mode, { gen });
    await expect(page.locator(".targets button")).toHaveCount(0);
    await tabTo(page, app.id("stage"));
    await app.press("Enter");
    const [below, half] = [random(7), mode === "play" ? 0.5 : 0];
    const goals = [
      [1, 1 + half],
      [30 - half, 30],
      [1 + below(29) + half, 1 + below(30)],
    ];
    for (const goal of goals) {
      for (let presses = 0; presses < 120; presses++) {
        const [row, column] = await placeOfFocus(page);
        if (row !== goal[0]) await app.press(row < goal[0] ? "ArrowDown" : "ArrowUp");
        else if (column !== goal[1]) await app.press(column < goal[1] ? "ArrowRight" : "ArrowLeft");
        else break;
      }
      expect(await placeOfFocus(page)).toEqual(goal);
      expect(await outOfSight(focused(page))).toEqual([]);
    }
  });
}

test("a run of Down keeps its column among the borders", async ({ app, page }) => {
  await openStage(app, page, "terrain", "play");
  await app.button(/row 1, column 4 – row 1, column 5$/).focus();
  await app.press(...Array(8).fill("ArrowDown"));
  expect(await placeOfFocus(page)).toEqual([5, 4.5]);
});

test("zooming out by key leaves the focus on the stage, with a way back", async ({ app, page }) => {
  await openStage(app, page, "terrain", "play", { gen: "noise.100.1" });
  await app.id("stage").focus();
  await app.press("ArrowDown");
  const key = await focusedKey(page);
  await app.press("+", "+");
  expect(await focusedKey(page)).toBe(key);
  expect(await outOfSight(focused(page))).toEqual([]);
  await app.press("0");
  await expect(app.id("stage")).toBeFocused();
  await app.press("Enter");
  await expect(focused(page)).toHaveCount(1);
});

for (const [lesson, params] of [
  ["tiles", {}],
  ["tiles", { input: `AB${".".repeat(296)}BA\nCC${".".repeat(298)}` }],
  ["terrain", {}],
  ["terrain", { input: `1 ${"9 ".repeat(150)}${"20 ".repeat(148)}25\nheight = 1` }],
]) {
  test(`Hint and Enter win ${lesson} on ${params.input ? "a large board" : "the example"}`, async ({
    app,
    page,
  }) => {
    await openStage(app, page, lesson, "play", params);
    for (let moves = 0; moves < 30; moves++) {
      if (await app.id("game").getAttribute("data-outcome")) break;
      await tabTo(page, app.button("Hint"));
      await app.press("Enter");
      await expect(focused(page)).toHaveCount(1);
      expect(await outOfSight(focused(page))).toEqual([]);
      await app.press("Enter");
    }
    await expect(app.id("game")).toHaveAttribute("data-outcome", "won");
  });
}

test("a second press of Hint leads back to it", async ({ app, page }) => {
  await openStage(app, page, "terrain", "play", { gen: "noise.100.1" });
  await app.click("Hint");
  const key = await focusedKey(page);
  expect(key).toMatch(/^\d+$/);
  await app.click("Show everything");
  await app.click("Hint");
  await expect(focused(page)).toHaveAttribute("data-key", key);
  expect(await outOfSight(focused(page))).toEqual([]);
});

test("the hint of a finished game does not take the focus in the next", async ({ app, page }) => {
  await openStage(app, page, "tiles", "play", { input: "AA" });
  await app.click("Hint");
  await app.press("Enter");
  await expect(app.id("game")).toHaveAttribute("data-outcome", "won");
  await app.type("AABB");
  await expect(page.locator(".targets button")).toHaveCount(4);
  await expect(app.id("input")).toBeFocused();
});

test("the photo is won by keyboard alone", async ({ app, page }) => {
  await openStage(app, page, "photo", "play", { input: "people = ABCD\nA~B=2\nC~A=1" });
  await tabTo(page, app.button(/ in seat 1$/));
  for (const [seat, person] of [..."ADCB"].entries()) {
    const name = await app.button(new RegExp(`^${person} in seat`)).getAttribute("aria-label");
    const away = Number(name.at(-1)) - 1 - seat;
    if (away > 0) await app.press("Enter", ...Array(away).fill("ArrowRight"), "Enter");
    if (await app.id("game").getAttribute("data-outcome")) break;
    await app.press("ArrowRight");
  }
  await expect(app.id("game")).toHaveAttribute("data-outcome", "won");
});

test("Hint leads to the first of the two people to swap", async ({ app, page }) => {
  await openStage(app, page, "photo", "play");
  await tabTo(page, app.button("Hint"));
  await app.press("Enter");
  const [, first] = /swapping (\w)/.exec(await app.id("narration").textContent());
  await expect(focused(page)).toHaveAccessibleName(new RegExp(`^${first} in seat`));
});

const JAMO = { KeyA: "ㅁ", KeyB: "ㅠ", KeyD: "ㅇ", KeyQ: "ㅂ", KeyU: "ㅕ", KeyZ: "ㅋ" };

for (const [layout, keyAt] of [
  ["a jamo", (code, sign) => JAMO[code] ?? sign],
  ["Process", () => "Process"],
]) {
  test(`keys work under a Korean layout that reports ${layout}`, async ({ app, page }) => {
    const press = (code, sign, held) =>
      page
        .locator(":focus")
        .dispatchEvent("keydown", { key: keyAt(code, sign), code, bubbles: true, ...held });

    await openStage(app, page, "tiles", "play", { input: "ABBA" });
    await app.button(/^A: /).first().focus();
    for (const code of ["KeyB", "KeyA"]) await press(code);
    await expect(app.id("game")).toHaveAttribute("data-outcome", "won");

    await openStage(app, page, "tiles", "draw", { input: "AA.\n..." });
    for (const column of [1, 2]) {
      await app.button(cell(2, column)).focus();
      await press("KeyQ");
    }
    await app.press("ArrowRight");
    await press("Digit8", "*", { shiftKey: true });
    await expect(app.button("row 2, column 3: wall")).toBeVisible();
    await press("KeyZ", "", { ctrlKey: true });
    await app.holds(/^AA\.\nQQ\.\s*$/);

    await openStage(app, page, "terrain", "draw", { input: "1 5\nheight = 1" });
    await app.button(cell(1, 2)).focus();
    await press("Minus", "-");
    await press("Digit7", "7");
    for (const code of ["KeyU", "KeyU", "KeyD"]) await press(code);
    await app.holds(/^1 -6$/m);
  });
}
