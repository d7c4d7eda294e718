import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { hasListings } from "../lessons/index.mjs";
import { LANGUAGES } from "../node/compilers.mjs";
import { MARK } from "../node/listings/instrument.mjs";
import { expect, LESSONS, library, test } from "./fixtures.mjs";

const MENU = "Language of the code";
const FILES = Object.values(LANGUAGES).map(({ file }) => [file.split(".")[1], file]);
const LAND = LESSONS.find(({ id }) => id === "terrain").small[0];
const litLine = (page) => page.locator(".code:not(.pseudocode) [aria-current]");

function linesOf(lesson, strategy, file) {
  const path = `../../www/lessons/${lesson}/listings/${strategy}/${file}`;
  const lines = readFileSync(new URL(path, import.meta.url), "utf8").split("\n");
  return lines.map((line) => line.split(MARK));
}

const variablesOn = (page) =>
  page
    .getByRole("group", { name: "Variables" })
    .locator("dt")
    .evaluateAll((names) =>
      Object.fromEntries(names.map((name) => [name.textContent, name.nextSibling.textContent])),
    );

for (const { id: lesson, strategies, small } of LESSONS.filter(hasListings)) {
  test(`each listing of ${lesson} lights its line and is copied without marks`, async ({
    app,
    page,
  }) => {
    for (const strategy of strategies) {
      const run = library.trace(lesson, small[0], { strategy });
      run.seek(9);
      const { kind } = run.snapshot().step;
      await app.open(lesson, { input: small[0], strategy, step: 9 });
      for (const [language, file] of FILES) {
        const lines = linesOf(lesson, strategy, file);
        await app.choose(MENU, language);
        await expect(page.locator(".code li")).toHaveText(lines.slice(0, -1).map(([code]) => code));
        const [marked] = lines.find(([, mark]) => mark?.split(" ").includes(kind));
        await expect(litLine(page)).toHaveText(marked);
        await app.click("Copy");
        await expect.poll(app.clipboard).toBe(lines.map(([code]) => code).join("\n"));
      }
    }
  });
}

test("a mistake keeps its pseudocode, and the language comes back after it", async ({
  app,
  page,
}) => {
  await app.open("terrain", { step: 3 });
  await app.choose(MENU, "py");
  await app.open("terrain", { step: 3, strategy: "both-touched" });
  await expect(page.locator(".pseudocode [aria-current]")).toHaveCount(1);
  await expect(page.getByRole("combobox", { name: MENU })).toHaveCount(0);
  await app.open("terrain", { step: 3 });
  await expect(litLine(page)).toHaveText("r, c = queue.popleft()");
});

test("a click runs to a line, and the variables are those of that step", async ({ app, page }) => {
  const run = library.trace("terrain", LAND);
  run.seekNth(["LadderAccepted"], 1);
  const { step, state } = run.snapshot();
  const expected = {
    total: `${step.total}`,
    ladders: "1",
    a: `${step.a}`,
    b: `${step.b}`,
    cost: `${step.edge.cost}`,
    parent: `[${state.forest.map(({ parent }) => parent).join(", ")}]`,
  };
  await app.open("terrain", { input: LAND });
  await app.choose(MENU, "java");
  await app.click("parent[merged] = kept;");
  await app.isAt(run.position);
  await expect.poll(() => variablesOn(page)).toEqual(expected);
  await app.choose(MENU, "pseudocode");
  await expect(page.locator(".pseudocode [aria-current]")).toHaveCount(1);
  expect(await variablesOn(page)).toEqual(expected);
});

test("a step moves only the light, which stays in sight", async ({ app, page }) => {
  await app.open("terrain", { input: LAND, step: 1 });
  await app.choose(MENU, "java");
  await litLine(page).waitFor();
  const seen = await page.locator(".code").evaluate(async (list, length) => {
    const seen = { changes: new Set(), heights: new Set(), hidden: 0, tops: new Set() };
    new MutationObserver((changes) => {
      for (const { attributeName } of changes) seen.changes.add(attributeName);
    }).observe(list, { subtree: true, attributes: true, childList: true, characterData: true });
    for (let step = 1; step < length; step++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const box = list.getBoundingClientRect();
      const lit = list.querySelector("[aria-current]").getBoundingClientRect();
      if (lit.top < box.top - 1 || lit.bottom > box.bottom + 1) seen.hidden++;
      seen.heights.add(box.height);
      seen.tops.add(list.scrollTop);
    }
    const { changes, heights, hidden, tops } = seen;
    return { changes: [...changes], heights: heights.size, hidden, hasScrolled: tops.size > 1 };
  }, library.trace("terrain", LAND).length);
  expect(seen).toEqual({ changes: ["aria-current"], heights: 1, hidden: 0, hasScrolled: true });
});

test("the colours are fetched with the first listing, and a failure is told", async ({
  app,
  page,
}) => {
  let requests = 0;
  await page.route("**/assets/listing-*.js", (route) => {
    requests++;
    return route.abort();
  });
  await app.open("terrain", { step: 3 });
  await page.locator(".pseudocode [aria-current]").waitFor();
  expect(requests).toBe(0);
  await app.choose(MENU, "cpp");
  await expect(page.locator(".code-panel").getByRole("alert")).toBeVisible();
  await expect(page.locator(".pseudocode [aria-current]")).toHaveCount(1);
});

for (const colorScheme of ["light", "dark"]) {
  test(`every colour can be read, on the lit line too, ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await app.open("tiles", { strategy: "bounded", step: 3 });
    await app.choose(MENU, "js");
    const lit = litLine(page).locator("button");
    await lit.waitFor();
    const expectNoViolation = async () => {
      const { violations } = await new AxeBuilder({ page }).include(".code-panel").analyze();
      expect(violations.map(({ nodes }) => nodes[0].failureSummary)).toEqual([]);
    };
    await expectNoViolation();
    // No one line has every colour, so the lit one borrows a token of each.
    const colours = await lit.evaluate((line) => {
      const tokens = [...document.querySelectorAll(".code span")];
      const samples = new Map(tokens.map((token) => [token.className, token.cloneNode()]));
      for (const sample of samples.values()) sample.textContent = "word ";
      line.replaceChildren(...samples.values());
      return [line, ...samples.values()].map((shown) => getComputedStyle(shown).color);
    });
    expect(new Set(colours).size).toBe(5);
    await expectNoViolation();
  });
}
