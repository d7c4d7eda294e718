import { expect, test } from "./fixtures.mjs";
import { cell, middleOf, openStage, swipe } from "./targets.mjs";

const spotsOf = (app, cells) => Promise.all(cells.map((at) => middleOf(app.button(cell(...at)))));

/** One event for each leg, as in a very fast drag. */
async function dragThrough(page, [first, ...rest]) {
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

const HANDS = {
  mouse: { drag: dragThrough, use: {} },
  touch: {
    drag: swipe,
    use: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  },
};

for (const [hand, { drag, use }] of Object.entries(HANDS)) {
  test.describe(`by ${hand}`, () => {
    test.use(use);

    async function stroke(app, page, ...cells) {
      await app.id("stage").scrollIntoViewIfNeeded();
      await drag(page, await spotsOf(app, cells));
    }
    const holds = (app, ...rows) => expect.poll(app.text).toContain(rows.join("\n"));

    test("a drag builds walls, clears them and erases, and is one undo", async ({ app, page }) => {
      await openStage(app, page, "tiles", "draw", { input: "..A..\n.....\n..A.." });
      await app.click("Wall");
      await stroke(app, page, [1, 1], [1, 5], [3, 5], [1, 5]);
      await holds(app, "**A**", "....*", "..A.*");
      await stroke(app, page, [2, 5], [2, 1], [1, 1]);
      await holds(app, ".*A**", ".....", "..A.*");
      await app.click("Erase");
      await stroke(app, page, [2, 1], [2, 2], [1, 2], [1, 4]);
      await holds(app, "....*", ".....", "....*");
      await app.click("Undo");
      await holds(app, ".*A**", ".....", "..A.*");
      for (const _ of [1, 2]) await app.click("Undo");
      await holds(app, "..A..", ".....", "..A..");
      await expect(app.button("Undo")).toBeDisabled();
    });

    test("a drag raises each cell once, and is one undo", async ({ app, page }) => {
      await openStage(app, page, "terrain", "draw", { input: "1 1 1 1\n1 1 1 1\nheight = 1" });
      await app.setNumber("by", 3);
      await stroke(app, page, [1, 1], [1, 4], [1, 2], [2, 2]);
      await holds(app, "4 4 4 4", "1 4 1 1");
      await app.click("Lower");
      await stroke(app, page, [2, 4], [1, 4]);
      await holds(app, "4 4 4 1", "1 4 1 -2");
      await app.click("Undo");
      await holds(app, "4 4 4 4", "1 4 1 1");
      await app.click("Undo");
      await holds(app, "1 1 1 1", "1 1 1 1");
    });

    test("a large land is painted in place, and panned without a change", async ({ app, page }) => {
      await openStage(app, page, "terrain", "draw", { gen: "hills.100.1" });
      await app.id("stage").locator("canvas").click();
      const [from, beside, to] = await spotsOf(app, [
        [50, 49],
        [50, 51],
        [48, 49],
      ]);
      if (hand === "touch") await swipe(page, [from, to], [beside, { ...beside, y: to.y }]);
      else {
        await page.keyboard.down("Shift");
        await drag(page, [from, to]);
        await page.keyboard.up("Shift");
      }
      const [moved] = await spotsOf(app, [[50, 49]]);
      expect(moved.y).toBeCloseTo(to.y, -1);
      await expect(app.button("Undo")).toBeDisabled();
      await stroke(app, page, [50, 49], [50, 51]);
      await expect(app.button("Undo")).toBeEnabled();
      expect((await spotsOf(app, [[50, 49]]))[0].x).toBeCloseTo(moved.x, -1);
    });
  });
}
