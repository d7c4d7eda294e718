import { listen } from "../../tools/site.mjs";
import { appOn, expect, test } from "./fixtures.mjs";

async function host(app, page, { loops }) {
  await app.open("terrain", { gen: "terraces.60.1" });
  await app.click("Share");
  await app.setNumber("From step", 10);
  await app.setNumber("to step", 13);
  await page.getByRole("checkbox", { name: "Play in a loop" }).setChecked(loops);
  await app.click("Copy embed code");
  const html = `<!doctype html><title>Course</title><h1>Notes</h1>${await app.clipboard()}<div style="height:4000px"></div>`;
  const { origin, close } = await listen((_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(html),
  );
  await page.goto(origin);
  const embedded = appOn(page.frameLocator("iframe"));
  await embedded.id("stage").waitFor();
  close();
  return embedded;
}

test("an embed takes no keys or scrolling until focused, and keeps to its range", async ({
  app,
  page,
}) => {
  const embedded = await host(app, page, { loops: false });
  const scrolled = () => page.evaluate(() => scrollY);
  const entries = await page.evaluate(() => history.length);
  await embedded.isAt(10);
  await expect(embedded.id("input")).toHaveCount(0);

  await embedded.id("stage").hover();
  await page.mouse.wheel(0, 60);
  await expect.poll(scrolled).toBe(60);
  await page.mouse.wheel(0, -60);
  await expect.poll(scrolled).toBe(0);
  await app.press("ArrowRight");
  await embedded.isAt(10);
  await expect(embedded.id("stage")).not.toHaveClass(/zoomed/);

  await embedded.id("stage").click();
  await page.mouse.wheel(0, -200);
  await expect(embedded.id("stage")).toHaveClass(/zoomed/);
  await app.press("ArrowRight");
  await embedded.isAt(11);
  await app.press("End", "ArrowRight");
  await embedded.isAt(13);
  await app.press("Home", "ArrowLeft");
  await embedded.isAt(10);
  expect([await scrolled(), await page.evaluate(() => history.length)]).toEqual([0, entries]);
});

test("an embed loops over its range", async ({ app, page }) => {
  const embedded = await host(app, page, { loops: true });
  await embedded.isAt(13);
  await expect.poll(embedded.position, { intervals: [100] }).toBeLessThan(13);
  await embedded.isAt(13);
});
