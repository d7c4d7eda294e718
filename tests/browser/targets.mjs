// Helpers for the suites that act on a stage's targets.

import { expect } from "./fixtures.mjs";

export const cell = (row, column) => new RegExp(`^row ${row}, column ${column}:`);

/** Opens a lesson in a mode, or in its editor for `draw`. */
export async function openStage(app, page, lesson, mode, params = {}) {
  await app.open(lesson, mode === "draw" ? params : { ...params, mode });
  if (mode === "draw") await app.click(/^(Draw|그리기)$/);
  await page.locator(".targets").waitFor({ state: "attached" });
}

export async function tabTo(page, locator) {
  for (let presses = 0; presses < 80; presses++) {
    if (await locator.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await expect(locator).toBeFocused();
}

/** The names of those of these targets whose centres lie outside the picture or the screen. */
export const outOfSight = (targets) =>
  targets.evaluateAll((all) =>
    all
      .filter((target) => {
        const [own, view] = [target, target.closest(".view")].map((at) =>
          at.getBoundingClientRect(),
        );
        const [x, y] = [own.x + own.width / 2, own.y + own.height / 2];
        const [top, bottom] = [Math.max(view.top, 0), Math.min(view.bottom, innerHeight)];
        return x < view.left || x > view.right || y < top || y > bottom;
      })
      .map((target) => target.getAttribute("aria-label")),
  );

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts fingers down one after another, moves them through their spots together, and lifts them. */
export async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  async function send(type, spots) {
    const touchPoints = spots.map((spot, id) => ({ ...spot, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  const at = (step) => fingers.map((spots) => spots[step]);
  for (let down = 1; down <= fingers.length; down++) await send("touchStart", at(0).slice(0, down));
  for (let step = 1; step < fingers[0].length; step++) await send("touchMove", at(step));
  await send("touchEnd", []);
  await session.detach();
}
