import { expect, library, test } from "./fixtures.mjs";

const TOUR = { people: "ABCDE", data: ["A~B>0", "C~E=1", "B~D<2"] };
const canvasOf = (app) => app.id("stage").locator("canvas");

function positionOf(strategy, kind) {
  const run = library.trace("photo", TOUR, { strategy });
  run.seekNth([kind], 1);
  return run.position;
}

/** A place on the stage's canvas, by shares of its width and height. */
async function spotAt(app, across, down) {
  const { width, height } = await canvasOf(app).boundingBox();
  return { position: { x: width * across, y: height * down } };
}

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

test("the stage goes from the row to the tree, and to the memo on a recall", async ({ app }) => {
  await app.open("photo", { strategy: "memo" });
  await app.shows("row");
  await app.open("photo", { strategy: "memo", step: positionOf("memo", "Recalled") - 1 });
  await app.shows("tree");
  await app.press("ArrowRight");
  await app.shows("memo");
  await expect(canvasOf(app)).toHaveAccessibleName(/The same people wait for the same seats/);
});

test("each strategy ends on a tree of its own", async ({ app }) => {
  const pictures = new Set();
  for (const strategy of ["enumerate", "prune", "memo"]) {
    await app.open("photo", { strategy });
    await app.endsWith(20);
    await app.shows("tree");
    const { work } = library.trace("photo", TOUR, { strategy }).explore(1e6);
    await expect(canvasOf(app)).toHaveAccessibleName(new RegExp(` ${work} of 325 nodes built`));
    pictures.add(await app.pixels());
  }
  expect(pictures.size).toBe(3);
});

test("a click on what was never built goes to its cut, and Enter to a branch", async ({
  app,
  page,
}) => {
  await app.open("photo", { strategy: "prune" });
  await app.endsWith(20);
  await canvasOf(app).click(await spotAt(app, 0.06, 0.8));
  await app.isAt(positionOf("prune", "Cut"));
  await app.id("stage").focus();
  await page.mouse.move(0, 0);
  await app.press("ArrowDown", "Enter");
  await app.isAt(positionOf("prune", "Opened"));
});

test("the tree zooms, pans and fits, and its zoom outlasts a recall", async ({ app, page }) => {
  await app.open("photo", { strategy: "memo", step: positionOf("memo", "Recalled") - 1 });
  const whole = await app.pixels();
  await canvasOf(app).hover(await spotAt(app, 0.5, 0.5));
  await page.mouse.wheel(0, -600);
  await expect(app.id("stage")).toHaveClass(/zoomed/);
  await page.mouse.move(0, 0);
  const zoomed = await app.pixels();
  await canvasOf(app).hover(await spotAt(app, 0.3, 0.5));
  await page.mouse.down();
  await canvasOf(app).hover(await spotAt(app, 0.6, 0.7));
  await page.mouse.up();
  await page.mouse.move(0, 0);
  await expect.poll(app.pixels).not.toBe(zoomed);

  await app.press("ArrowRight");
  await app.shows("memo");
  await app.press("ArrowLeft");
  await app.shows("tree");
  await expect(app.id("stage")).toHaveClass(/zoomed/);
  await app.id("stage").focus();
  await app.press("0");
  await expect.poll(app.pixels).toBe(whole);
});
