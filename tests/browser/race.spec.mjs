import { expect, LESSONS, library, test } from "./fixtures.mjs";

const workOf = async (app, id) => Number(await app.id(id).getAttribute("data-value"));

for (const { id: lesson, strategies, mistakes } of LESSONS) {
  test(`in a ${lesson} race the better strategy ends first`, async ({ app, page }) => {
    await app.open(lesson);
    const text = await app.text();
    const runs = strategies.map((strategy) => library.trace(lesson, text, { strategy }));
    const works = runs.map((run) => run.explore(1e7).work);
    const [quick, slow] = [Math.min, Math.max].map((pick) => works.indexOf(pick(...works)));
    await app.open(lesson, { strategy: strategies[slow], vs: strategies[quick] });
    await page.getByRole("slider").fill("10");
    await app.isAt(10);
    const names = await page.locator(".status > b").allTextContents();
    await expect(app.id("race-line").locator("b")).toHaveText(names.map((name) => `${name}:`));
    expect(await workOf(app, "vs-work")).toBeLessThanOrEqual(await workOf(app, "work"));

    runs[slow].seekWork((works[quick] + works[slow]) / 2);
    await page.getByRole("slider").fill(String(runs[slow].position));
    await app.has("vs-answer", library.solve(lesson, text));
    await expect(app.id("answer")).toHaveCount(0);
    await app.endsWith(library.solve(lesson, text));
    const [less, more] = [works[quick], works[slow]].map((work) => work.toLocaleString("en-US"));
    await expect(app.id("race-line")).toHaveText(
      new RegExp(`^${names[1]} wins on .*, ${less} against ${more}\\. \\w`),
    );

    await expect(app.id("tally").locator("tbody tr").first().locator("td")).toHaveText(
      works.map((work) => work.toLocaleString("en-US")),
    );
    await expect
      .poll(() => app.id("plot").locator("circle").count())
      .toBeGreaterThan(5 * strategies.length);
  });

  for (const mistake of mistakes) {
    test(`${mistake} is marked wrong, fails on a small input and shows where it parts`, async ({
      app,
      page,
    }) => {
      const input = library.counterexample(lesson, mistake);
      await app.open(lesson, { strategy: mistake });
      await expect(page.locator(".lane")).toContainText("✕ Wrong");
      await app.click("Show a small input where it fails");
      await app.holds(input);
      await app.isAt(library.parting(lesson, input, mistake)[1]);
      await app.click("First step");
      await app.click("Jump to where they part");
      await expect(app.id("mistake")).toContainText("first decide differently");
      await app.isAt(library.parting(lesson, input, mistake)[1]);
      await page.reload();
      await expect(app.id("mistake")).toContainText("first decide differently");
      await app.endsWith(library.solve(lesson, input, { strategy: mistake }));
      await app.has("vs-answer", library.solve(lesson, input));
    });
  }
}

test("a race runs to both ends when the first strategy is the quicker", async ({ app }) => {
  await app.open("tiles", { input: "ABBA\nCC..", strategy: "indexed", vs: "rescan", step: 5 });
  await app.isAt(5);
  await app.press("End");
  await app.has("answer", "BAC");
  await app.has("vs-answer", "BAC");
  await app.press("Home");
  await app.isAt(0);
});

test("counting a table can be cancelled", async ({ app, page }) => {
  await app.open("photo", { gen: "loose.16.1", vs: "prune" });
  const table = page.getByRole("region", { name: "Every strategy on this input" });
  await table.getByRole("button", { name: "Cancel" }).click();
  await expect(table).toContainText("Cancelled.");
});
