// Links, files and storage that released versions wrote. Add to these, and never change one: only
// the sentence that names a moment may be reworded.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.mjs";

const golden = (name) => readFileSync(new URL(`golden/${name}`, import.meta.url));

async function expectMoment(app, page, { input, sentences, length }) {
  await expect(page.locator(".narration")).toHaveText(sentences);
  await expect(app.id("position")).toHaveAttribute("data-length", String(length));
  await expect.poll(async () => (await app.text()).slice(0, input.length)).toBe(input);
  await expect(app.id("error")).toHaveCount(0);
}

for (const { link, ...moment } of JSON.parse(golden("links.v1.json"))) {
  test(`the link ${link.slice(0, 70)} opens its moment`, async ({ app, page, site }) => {
    await page.goto(site.url + link);
    await expectMoment(app, page, moment);
  });
}

test("a version 1 file opens whole, and is saved again the same", async ({ app, page }) => {
  const file = golden("file.v1.json");
  await app.open("photo");
  await app.openFile(file);
  await expectMoment(app, page, {
    input: '// 두 케이스\n["AA"]\n["ABBA", "CC.."]',
    sentences: [
      "Remove B: of the letters known to be free, B, C, it comes first in the alphabet.",
      /^Going/,
    ],
    length: 16,
  });
  await app.click("Share");
  expect(JSON.parse(await app.download("Save as a file"))).toEqual(JSON.parse(file));
});

test("a version 1 history entry opens its game and its round", async ({ app, page }) => {
  for (const [mode, attempt, status] of [
    ["play", { picks: [67] }, "Your order: C"],
    ["predict", { seed: 1, picks: [66, null] }, "Question 3 of 3"],
  ]) {
    await app.open("tiles", { v: 1, mode, input: "ABBA\nCC..", step: 0 });
    await page.evaluate((state) => history.replaceState(state, ""), { version: 1, attempt });
    await page.reload();
    await expect(page.locator(".status")).toContainText(status);
  }
});

test("version 1 storage opens whole", async ({ app, page }) => {
  await app.open("");
  await page.evaluate(
    (entries) => {
      for (const [key, entry] of Object.entries(entries))
        localStorage.setItem(key, JSON.stringify(entry));
    },
    JSON.parse(golden("storage.v1.json")),
  );
  await app.open("tiles");
  await app.holds("KDDK");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.getByRole("combobox", { name: "코드 언어" })).toHaveValue("java");
  await app.click("배우기");
  await expect(page.locator(".contents select")).toHaveValue("heap");
  await app.click("예측하기");
  await expect(app.id("score")).toContainText("10문제 중 7문제");
  await app.click("내 코드 검사");
  await expect(app.button("Python")).toHaveAttribute("aria-pressed", "true");
  await app.click("JavaScript");
  await app.holdsCode("function solution() {}");
});
