import { graph as reference } from "../shared/reference.mjs";
import { expect, library, test } from "./fixtures.mjs";

const TRIANGLE = "A B 4\nB C 1\nC A 2";

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

const placesOf = (page) => new URLSearchParams(page.url().split("?")[1]).get("places");

/** The triangle with A in the middle of the stage, and that spot in the window. */
async function withMiddleNode(app) {
  await app.open("graph", { input: TRIANGLE, places: "500.500.A", step: 2 });
  const box = await app.id("stage").locator("canvas").boundingBox();
  return { ...box, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("a dragged node stays through steps, a reload and an edit, and can be put back", async ({
  app,
  page,
}) => {
  const { x, y, width, height } = await withMiddleNode(app);
  const before = await app.pixels();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + width / 4, y - height / 4, { steps: 5 });
  await page.mouse.up();
  await page.mouse.move(0, 0);
  await expect.poll(() => placesOf(page)).toMatch(/^7(4[89]|5[0-2])\.2(4[7-9]|5[0-3])\.A$/);
  const [places, moved] = [placesOf(page), await app.pixels()];
  expect(moved).not.toBe(before);

  await app.press("ArrowRight");
  await app.isAt(3);
  await app.press("ArrowLeft");
  await app.isAt(2);
  await page.reload();
  await expect.poll(app.pixels).toBe(moved);
  await app.type(`${TRIANGLE}\nC D 9`);
  await app.endsWith(12);
  expect(placesOf(page)).toBe(places);

  await app.choose("Examples…", "ties");
  await expect.poll(() => placesOf(page)).toBeNull();
  await page.goBack();
  await expect.poll(() => placesOf(page)).toBe(places);
  await app.click("Put the nodes back");
  await expect.poll(() => placesOf(page)).toBeNull();
  await expect(app.button("Put the nodes back")).toHaveCount(0);
});

test("Shift and an arrow move the node pointed at, and do not step", async ({ app, page }) => {
  await withMiddleNode(app);
  await app.id("stage").focus();
  await app.press("ArrowUp", "ArrowUp", "ArrowUp");
  await expect(app.id("stage").locator("[aria-live]")).toHaveText("A");
  await app.press("Shift+ArrowRight");
  await expect.poll(() => placesOf(page)).toMatch(/^5[1-3]\d\.500\.A$/);
  await app.isAt(2);
});

test("an exported picture has the nodes where they were put", async ({ app }) => {
  const pictures = [];
  for (const places of ["500.500.A", "100.900.A"]) {
    await app.open("graph", { input: TRIANGLE, places, step: 2 });
    await app.click("Share");
    pictures.push(await app.download("This picture (PNG)"));
  }
  expect(pictures[0].equals(pictures[1])).toBe(false);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger carries a node and does not scroll the page", async ({ app, page }) => {
    const { x, y, height } = await withMiddleNode(app);
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (const tenths of [1, 2, 3]) await touch("touchMove", { x, y: y - (height * tenths) / 10 });
    await touch("touchEnd");
    await expect.poll(() => placesOf(page)).toMatch(/^500\.(19\d|20\d)\.A$/);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("a bad weight is named with its place, and the text and the last graph stay", async ({
  app,
}) => {
  await app.open("graph", { input: TRIANGLE });
  for (const weight of ["-4", "2.5", ""]) {
    await app.type(`A B 1\nB C ${weight}\nC D 2`);
    await expect(app.id("error")).toContainText(weight || "no weight");
    await expect(app.id("error")).toContainText(/line 2/i);
    await app.holds(`A B 1\nB C ${weight}\nC D 2`);
  }
  await app.type("3 3\n1 2 -1\n2 3 2\n1 3 3");
  await expect(app.id("error")).toContainText("'-1'");
  await expect(app.id("error").getByRole("button")).toHaveCount(1);
  await app.endsWith(3);
});

test("names stay text, and a graph in parts says so", async ({ app, page }) => {
  const edges = [
    ["<img src=x>", "서울", 3],
    ["__proto__", "New York", 4],
  ];
  await app.open("graph", { input: JSON.stringify({ edges }), step: 2 });
  await expect(app.id("narration")).toContainText("<img src=x>–서울");
  await app.endsWith(7);
  await expect(page.locator(".narration")).toContainText("not connected: it has 2 parts");
});

test("a race of the two union-finds shows both forests, and one against Prim both graphs", async ({
  app,
}) => {
  for (const [vs, view] of [
    ["plain-union", "forest"],
    ["prim", "graph"],
  ]) {
    await app.open("graph", { vs, step: 9 });
    await app.shows(view);
    await expect(app.id("vs-stage")).toHaveAttribute("data-view", view);
  }
});

test("10,000 nodes show the part in play, and scrub to their answer", async ({ app, page }) => {
  await app.open("graph", {
    gen: "chain.10000.1",
    strategy: "plain-union",
    view: "forest",
    step: 40_000,
  });
  await app.isAt(40_000);
  await expect(app.id("stage").getByRole("img")).toHaveAttribute("aria-label", /\(4,99\d more\)/);
  await page.getByRole("slider").fill("100");
  await app.isAt(100);
  await app.endsWith(reference(library.generate("graph", "chain", 10_000, 1)));
});

test("Ladders opens its regions as a graph of the same answer, and Back returns", async ({
  app,
  page,
}) => {
  await app.open("terrain", { step: 150 });
  const land = await app.text();
  await app.button("Open as a graph").dblclick();
  await app.shows("graph");
  await expect(app.id("stage").getByRole("img")).toHaveAttribute("aria-label", /R1, R2, /);
  await app.endsWith(library.solve("terrain", land));
  await page.goBack();
  await app.isAt(150);
  await app.holds(land);
});

test("a land that makes no graph says why, and stays", async ({ app }) => {
  for (const [params, why] of [
    [{ input: "7 7\n7 7\nheight = 1" }, "single region"],
    [{ gen: "noise.300.1" }, "limit is 10000"],
  ]) {
    await app.open("terrain", params);
    await app.click("Open as a graph");
    await expect(app.id("notice")).toContainText(why);
    await app.shows("land");
  }
});

test("edges pasted into another lesson are offered this one", async ({ app }) => {
  await app.open("terrain");
  await app.type("from,to,weight\nICN,JFK,400\nJFK,LAX,90");
  await app.click(/Graphs/);
  await app.endsWith(490);
});
