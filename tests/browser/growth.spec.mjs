// "Why is it slow?", measured in the page or brought from the command.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { listing, replaced } from "../solutions/shapes.mjs";
import { expect, test } from "./fixtures.mjs";

const golden = JSON.parse(readFileSync(new URL("golden/result.v1.json", import.meta.url), "utf8"));
const ASK = "Why is it slow?";
const measured = (app) => app.id("plot").waitFor({ timeout: 150_000 });
/** Wrong at once in the check, and endless on the second input that is timed. */
const STALLS = 'function solution(m, n, board) { while (m === 12); return ""; }';

for (const language of ["javascript", "python"]) {
  test(`a pass in ${language} has its time, and its growth on a click`, async ({ app, page }) => {
    await app.check("tiles", language, listing("tiles", language, "indexed"));
    await app.verdictIs("passed");
    await expect(app.id("largest-time")).toContainText(/took .*s in this browser/);
    await expect(app.id("growth").locator(".busy, svg")).toHaveCount(0);
    await app.click(ASK);
    await app.click("Watch");
    await app.click("Check my code");
    await measured(app);
    await expect(app.id("growth")).toContainText("in this browser, not on the judge");
    await expect(app.id("plot")).toHaveAccessibleName(/Your code: .* at size 6.*\(Indexed\): /);
    await page.getByText("The times as a table").click();
    await expect(app.id("times").getByRole("row").nth(1)).toHaveText(/^6.*s.*s$/);
    expect((await new AxeBuilder({ page }).include(".growth").analyze()).violations).toEqual([]);

    await app.checkAgain(replaced(listing("tiles", language), "IMPOSSIBLE", "NO"));
    await app.verdictIs("wrong-answer");
    await expect(app.id("plot")).toHaveCount(0);
  });
}

test("wrong code is timed until it stalls, in Korean too", async ({ app }) => {
  await app.check("tiles", "javascript", STALLS);
  await app.click(ASK);
  await measured(app);
  await expect(app.id("growth")).toContainText("no answer within 2 seconds at size 12");
  await expect(app.id("growth")).toContainText("wrong at size 6");
  await app.click("한국어");
  await expect(app.id("growth")).toContainText("왜 느릴까요?");
  await expect(app.id("growth")).toContainText("내 코드는 크기가 12일 때 2초 안에");
});

test("Cancel, or a new check, ends the timing and its sandbox", async ({ app, page }) => {
  await page.clock.install();
  await app.check("tiles", "javascript", STALLS);
  await expect(app.button(ASK)).toBeEnabled();
  // With the clock stopped, the stall never times out.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  for (const stop of ["Cancel", "Check my solution"]) {
    await app.click(ASK);
    await expect(app.id("growth").getByRole("progressbar")).toHaveAttribute("value", "0.6");
    await app.click(stop);
    await expect(app.button(ASK)).toBeEnabled();
    await expect(page.locator("iframe, .growth svg")).toHaveCount(0);
  }
});

test("the function that was chosen is the one that is timed", async ({ app }) => {
  const both = ["one", "other"].map((name) => `function ${name}(m, n, board) { return ""; }`);
  await app.check("tiles", "javascript", both.join("\n"));
  await app.verdictIs("several-solutions");
  await expect(app.id("growth")).toHaveCount(0);
  await app.click("Check other");
  await app.click(ASK);
  await measured(app);
  await expect(app.id("growth")).toContainText("wrong at size 6");
});

test("Java shows the command, or what the command measured, and runs nothing", async ({
  app,
  page,
}) => {
  const open = (report) => app.openFile(Buffer.from(JSON.stringify(report)), "result.json");
  await app.open("terrain");
  await open(golden);
  await expect(app.id("growth")).toContainText("chalkstep check terrain Solution.java --open");

  const times = { yours: { ms: [10, 160] }, listing: { ms: [5, 20] } };
  const growth = { strategy: "prim", sizes: [150, 300], ...times };
  await open({ ...golden, result: { verdict: "passed", largestMs: 170 }, growth });
  await expect(app.id("largest-time")).toContainText("170 ms on your computer");
  await page.reload();
  await expect(app.id("growth")).toContainText("about 8 times as long");
  await expect(app.id("growth")).toContainText("on your computer, not on the judge");
  await expect(app.id("plot").locator("circle")).toHaveCount(4);
  await expect(page.locator("iframe, .growth button")).toHaveCount(0);
});
