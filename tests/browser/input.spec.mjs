import { noisyTerrain } from "../shared/workloads.mjs";
import { expect, library, test } from "./fixtures.mjs";

test("a paste runs, and its expected answer is shown against ours", async ({ app }) => {
  await app.open("tiles");
  await app.type('3\t3\t["DBA", "C*A", "CDB"]\t"ABCD"\n2\t2\t["AB", "BA"]\t"AB"');
  await expect(app.id("expected")).toContainText("matches ours");
  await expect(app.id("reading")).toContainText("3×3 board");
  await app.choose("Cases in this text", "1");
  await expect(app.id("expected")).toHaveText(
    "✕ The text expects AB, but the answer is IMPOSSIBLE.",
  );
  await app.endsWith("IMPOSSIBLE");
});

test("a wrong stated size warns and is solved", async ({ app }) => {
  await app.open("tiles", { input: '5, 4, ["ABBA", "CC.."]' });
  await expect(app.id("warning")).toContainText("given as 5");
  await app.endsWith("BAC");
});

test("an error marks its place, and the text and the last good run stay", async ({ app, page }) => {
  await app.open("tiles", { input: "ABBA\nCC..", step: 7 });
  const text = "ABBA\nC.<b>";
  await app.type(text);
  await expect(app.id("error")).toBeVisible();
  await app.type("ABBA\n..C.");
  await expect(app.id("error")).toContainText("Tile C at row 2, column 3 has no twin");
  await app.click("Line 2, column 3");
  expect(
    await app.id("input").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
  ).toBe("C");
  await app.isAt(7);
  await app.click("한국어");
  await expect(app.id("error")).toContainText("2행 3열의 타일 C는 짝이 없어요");
  await page.reload();
  await app.holds("ABBA\n..C.");
  await expect(app.id("error")).toBeVisible();
  await app.isAt(7);
});

test("markup in an input stays text", async ({ app, page }) => {
  await app.open("photo", { input: '["<img src=x id=injected>"]', strategy: "<i id=injected>" });
  await expect(page.locator("#input-report")).toContainText("<img src=x");
  await expect(page.locator("#injected")).toHaveCount(0);
});

test("a paste for another lesson is noticed and carried there", async ({ app }) => {
  await app.open("tiles");
  await app.type('["N~F=0", "R~T>2"]');
  await app.click(/looks like input for “Group photo”/);
  await app.endsWith(3648);
});

test("a sheet with no height asks for one, and borrows none", async ({ app, page }) => {
  await app.open("terrain");
  await app.openFile(Buffer.from("\ufeff1\t9\r\n1\t9\r\n", "utf16le"));
  await app.click("Type the height");
  await app.holds("1\t9\n1\t9\nheight = ");
  await expect(app.id("input")).toBeFocused();
  await page.keyboard.type("2");
  await expect(app.id("error")).toBeHidden();
  await app.endsWith(8);
});

test("a dropped CP949 file is read", async ({ app, page }) => {
  await app.open("tiles");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(
      new File(["// ", new Uint8Array([0xbf, 0xb9, 0xc1, 0xa6]), "\nKDDK"], "case.txt"),
    );
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await app.holds("// 예제\nKDDK");
  await app.endsWith("DK");
});

test("Back, Forward and reload keep the input and the step", async ({ app, page }) => {
  await app.open("tiles", { input: "ABBA\nCC.." });
  await app.press("ArrowRight", "ArrowRight");
  await app.choose("Examples…", "one-column");
  await app.press("ArrowRight");
  await app.choose("Strategy", "heap");
  await page.goBack();
  await app.isAt(1);
  await page.goBack();
  await app.holds("ABBA\nCC..");
  await app.isAt(2);
  await page.goForward();
  await page.reload();
  await app.holds("M\nK\nD\nD\nK\nM");
  await app.isAt(1);
});

test("a draft survives a reload made at once, and a later visit", async ({ app, page }) => {
  await app.open("photo");
  await app.type("A~C=");
  await page.reload();
  await app.holds("A~C=");
  await app.open("photo");
  await app.holds("A~C=");
});

test("a copied link restores input, strategy, race and step", async ({ app, page }) => {
  const land = noisyTerrain(25, 900);
  await app.open("terrain", {
    input: JSON.stringify(land),
    strategy: "prim",
    vs: "kruskal",
    step: 40,
  });
  await app.press("ArrowRight", "ArrowRight");
  const sentences = () => page.locator(".narration").allTextContents();
  const before = await sentences();
  await app.click("Share");
  await app.click("Copy link");
  const link = await app.clipboard();
  expect(link).toContain("&z=");
  await page.goto("about:blank");
  await page.goto(link);
  await expect.poll(sentences).toEqual(before);
  await app.holds(JSON.stringify(land));
});

test("a generated full-size input is a short link", async ({ app }) => {
  await app.open("terrain");
  await app.click("Generate");
  await app.choose("Kind", "terraces");
  await app.setNumber("Size", 300);
  await app.click("Another");
  await app.click("Share");
  await expect(app.id("link")).toHaveValue(
    /#\/terrain\?v=1&strategy=kruskal&gen=terraces\.300\.1&step=0$/,
  );
});

test("an input too long for a link survives a reload, and travels as a file", async ({
  app,
  page,
}) => {
  const land = noisyTerrain(300);
  await app.open("terrain");
  await app.openFile(Buffer.from(JSON.stringify(land)));
  await expect(app.id("reading")).toContainText("300×300");
  await app.press("ArrowRight", "ArrowRight");
  await app.isAt(2);
  await page.waitForURL(/step=2$/);
  await page.reload();
  await app.isAt(2);
  const address = page.url();
  await app.click("Share");
  await expect(app.id("long-link")).toContainText("too long");
  const file = await app.download("Save as a file");

  await app.open("tiles");
  await app.openFile(file);
  await app.isAt(2);
  await app.endsWith(library.solve("terrain", land));
  await page.goto("about:blank");
  await page.goto(address);
  await expect(app.id("error")).toContainText("too long for the address");
});

test("the input is copied as a literal that reads back", async ({ app, page }) => {
  await app.open("terrain", { input: "1 5\n2 9\nheight = 1" });
  await app.click("Share");
  await page.getByText("More", { exact: true }).click();
  for (const language of ["Java", "C++", "Python", "JavaScript"]) {
    await app.click(language);
    expect(library.parse("terrain", await app.clipboard())[0].input).toEqual({
      land: [
        [1, 5],
        [2, 9],
      ],
      height: 1,
    });
  }
});
