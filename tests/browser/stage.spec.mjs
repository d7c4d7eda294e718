import { PNG } from "pngjs";
import { cutOff, expect, test } from "./fixtures.mjs";

/** Each view, at a step of the first example that changes it. */
const MOMENTS = [
  ["tiles", "board", "rescan", 23],
  ["tiles", "heap", "heap", 51],
  ["tiles", "waits", "indexed", 30],
  ["terrain", "land", "kruskal", 39],
  ["terrain", "graph", "kruskal", 159],
  ["terrain", "forest", "kruskal", 167],
  ["terrain", "heap", "prim", 36],
  ["photo", "row", "prune", 7],
  ["photo", "tree", "prune", 41],
  ["photo", "memo", "memo", 85],
];
const PUZZLES = { tiles: "board", terrain: "land", photo: "row" };

/** The different pictures on the stage in the frames after a key is pressed. */
const picturesAfter = (page, key) =>
  page.evaluate(async (pressed) => {
    // Frames of a fixed length, however slow the machine.
    const { now } = Performance.prototype;
    let time = performance.now();
    Performance.prototype.now = () => time;
    const seen = [];
    dispatchEvent(new KeyboardEvent("keydown", { key: pressed }));
    for (let frame = 0; frame < 14; frame++, time += 40 * frame) {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      seen.push(document.querySelector("[data-testid=stage] canvas").toDataURL());
    }
    Performance.prototype.now = now;
    return [...new Set(seen)];
  }, key);

for (const [lesson, view, strategy, step] of MOMENTS) {
  const params = { strategy, view, step };

  test(`${lesson} ${view} takes the stage, has a legend and a text form, and moves both ways`, async ({
    app,
    page,
  }) => {
    await app.open(lesson, params);
    await app.shows(view);
    await expect(app.id("legend")).not.toBeEmpty();
    await expect(app.id("stage").getByRole("img")).toHaveAccessibleName(/^Stage: .{12}/);
    const puzzle = page.locator(`canvas:is([data-view=${PUZZLES[lesson]}] *)`);
    await expect(puzzle).toBeVisible();
    await expect(app.id("position")).toHaveAttribute("data-length", /\d/);
    const settled = await app.pixels();
    const [back, forth] = [
      await picturesAfter(page, "ArrowLeft"),
      await picturesAfter(page, "ArrowRight"),
    ];
    expect(Math.min(back.length, forth.length)).toBeGreaterThan(2);
    expect(back.at(-1)).not.toBe(settled);
    expect(forth.at(-1)).toBe(settled);
  });

  test(`${lesson} ${view} works in a race and in an embed`, async ({ app }) => {
    await app.open(lesson, { ...params, vs: strategy });
    await app.shows(view);
    await expect(app.id("vs-stage")).toHaveAttribute("data-view", view);
    await app.open(lesson, { ...params, embed: 1 });
    await app.shows(view);
    await expect(app.id("legend")).not.toBeEmpty();
  });

  test(`on a phone, ${lesson} ${view} shares one screen with the sentence, the transport and a pane`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    for (const lang of ["en", "ko"]) {
      await app.open(lesson, { ...params, lang });
      for (const tab of await page.locator(".pane-tabs button").all()) {
        await tab.click();
        expect(await cutOff(page, ".lane, .narration, .transport, .panes")).toEqual([]);
      }
      const boxes = await page
        .locator("[data-testid=stage], .narration, .transport, .panes")
        .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
      expect(boxes.filter(({ top }, at) => top < (boxes[at - 1]?.bottom ?? 0) - 1)).toEqual([]);
    }
  });
}

test("on a phone, a race fits one screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.open("terrain", { vs: "prim", step: 139 });
  expect(await cutOff(page, ".race-line, .lane, .transport")).toEqual([]);
});

test("the stage follows the run until a view is chosen, and the link keeps the choice", async ({
  app,
  page,
}) => {
  await app.open("terrain", { step: 107 });
  await app.shows("land");
  await app.press("ArrowRight");
  await app.shows("graph");
  await page.getByRole("slider").fill("166");
  await app.shows("forest");
  await page.locator(".small-view").getByRole("button", { name: "Land" }).click();
  await app.press("ArrowRight");
  await app.isAt(167);
  await page.reload();
  await app.isAt(167);
  await app.shows("land");
  await page.getByRole("checkbox", { name: "Auto" }).check();
  await app.shows("forest");
});

test("a view that the strategy lacks gives way, and an unknown one is named", async ({ app }) => {
  await app.open("terrain", { view: "heap" });
  await app.shows("land");
  await app.open("terrain", { view: "pie" });
  await expect(app.id("error")).toContainText("“pie”");
});

test("pointing in one view, by pointer or by keyboard, lights the others", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("terrain", { view: "land", step: 163 });
  const others = () =>
    app
      .id("small-view")
      .locator("canvas")
      .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  await expect(app.id("small-view")).toHaveCount(2);
  const resting = await others();
  const changes = async () => (await others()).map((picture, at) => picture !== resting[at]);
  await app.id("stage").hover({ position: { x: 150, y: 70 } });
  await expect.poll(changes).toEqual([true, true]);
  await page.mouse.move(0, 0);
  await expect.poll(changes).toEqual([false, false]);

  const land = await app.pixels();
  await app.id("small-view").first().focus();
  await app.press("ArrowUp");
  await expect(app.id("small-view").first().locator(".spoken")).toHaveText("R8");
  await expect.poll(changes).toEqual([true, true]);
  await expect.poll(app.pixels).not.toBe(land);
});

test("from afar, pointing at the land lights that region alone, and its node", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const row = [...Array(30).fill(1), ...Array(30).fill(9)].join(" ");
  const input = `${Array(60).fill(row).join("\n")}\nheight = 1`;
  await app.open("terrain", { view: "land", input });
  await app.press("End");
  await expect(app.id("answer")).toHaveAttribute("data-value", "8");
  const canvas = app.id("stage").locator("canvas");
  const { width, height } = await canvas.boundingBox();
  const [x, y] = [width / 2, height / 2];
  const colours = () =>
    canvas.evaluate(
      (own, [x, y]) =>
        [-90, 90].map((aside) =>
          own
            .getContext("2d")
            .getImageData(x + aside, y + 90, 1, 1)
            .data.join(),
        ),
      [x, y],
    );
  const graph = () =>
    app
      .id("small-view")
      .first()
      .locator("canvas")
      .evaluate((own) => own.toDataURL());
  const [resting, restingGraph] = [await colours(), await graph()];
  const veiled = async () => (await colours()).map((colour, at) => colour !== resting[at]);
  await canvas.hover({ position: { x: x - 90, y } });
  await expect.poll(veiled).toEqual([false, true]);
  expect(await graph()).not.toBe(restingGraph);
  await canvas.hover({ position: { x: x + 90, y } });
  await expect.poll(veiled).toEqual([true, false]);
  await canvas.hover({ position: { x: 2, y } });
  await expect.poll(veiled).toEqual([false, false]);
});

test("a held key writes the address once it is let go", async ({ app, page }) => {
  await app.open("terrain", { step: 5 });
  await app.isAt(5);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const step = () =>
    page.evaluate(() => new URLSearchParams(location.hash.split("?")[1]).get("step"));
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("ArrowRight");
  expect(await step()).toBe("5");
  await page.keyboard.up("ArrowRight");
  expect(await step()).toBe("8");
});

test("an export shows the view that is on the stage", async ({ app }) => {
  const slides = new Set();
  for (const view of ["land", "graph", "forest"]) {
    await app.open("terrain", { view, step: 167 });
    await app.click("Share");
    slides.add(PNG.sync.read(await app.download("This picture (PNG)")).data.toString("base64"));
  }
  expect(slides.size).toBe(3);
});

test("a step can be typed, and no control moves as the numbers grow", async ({ app, page }) => {
  await app.open("terrain", { gen: "noise.300.1", view: "land" });
  await expect(app.id("position")).toHaveAttribute("data-length", /\d/);
  const places = () =>
    page
      .locator(".transport :is(button, select, input), .views button, .pane-tabs button")
      .evaluateAll((all) => all.map((control) => JSON.stringify(control.getBoundingClientRect())));
  const [first, field] = [await places(), page.getByRole("textbox", { name: "Go to step" })];
  for (const [typed, step] of Object.entries({ 9: 9, "12,345": 12_345, 800000: 800_000 })) {
    await field.fill(typed);
    await field.press("Enter");
    await app.isAt(step);
    expect(await places(), typed).toEqual(first);
  }
});
