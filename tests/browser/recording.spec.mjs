// Watch my code, from a verdict or a file to the line that goes wrong.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import AxeBuilder from "@axe-core/playwright";
import { listing, replaced } from "../solutions/shapes.mjs";
import { appOn, cutOff, expect, test } from "./fixtures.mjs";

const golden = readFileSync(new URL("golden/recording.v1.json", import.meta.url));
/** Its step numbers are stored data. */
const GOLDEN = { flaw: 467, length: 835, answer: 10, right: 8 };
const solution = (path) => readFileSync(new URL(`../solutions/${path}`, import.meta.url), "utf8");
const variable = (page, name) => page.locator(`[data-testid=variable][data-name="${name}"]`);
const currentLine = (page) => page.locator(".code [aria-current]");

async function watch(app, label = "Watch my code") {
  await app.click(label);
  await app.id("outcome").waitFor({ timeout: 150_000 });
}

async function openGolden(app, text = golden) {
  await app.open("");
  await app.openFile(Buffer.from(text), "recording.json");
}

const PLANTED = {
  terrain: {
    language: "python",
    code: replaced(listing("terrain", "python", "kruskal"), "> height", ">= height"),
    line: "region[r][c] = regions - 1",
    en: /region puts row 4, column 4 and row 4, column 3 in different regions/,
    ko: /region에서 4행 4열과 4행 3열의 번호가 달라요/,
  },
  tiles: {
    language: "javascript",
    code: solution("tiles/no-restart.js"),
    line: "order += letter",
    en: /order adds C after B, but the smallest letter that can go then is A\./,
    ko: /order에 B 다음으로 C를 넣었어요.*A예요/,
  },
  photo: {
    language: "javascript",
    code: replaced(listing("photo", "javascript"), "between > gap", "between >= gap"),
    line: "count++",
    en: /line stands for ACFJMNRT, which is counted although it breaks A~C>0: 0 people/,
    ko: /ACFJMNRT 배치를 셌지만 A~C>0 조건에 어긋나요/,
  },
};

for (const [lesson, { language, code, line, en, ko }] of Object.entries(PLANTED))
  test(`a planted bug in ${lesson} is traced to its line`, async ({ app, page }) => {
    await app.check(lesson, language, code);
    await app.verdictIs("wrong-answer");
    await expect(page.locator(".busy")).toHaveCount(0, { timeout: 60_000 });
    await watch(app);
    await expect(currentLine(page)).toContainText(line);
    await expect(app.id("flaw")).toContainText(en);
    const marked = await app.pixels();
    await app.press("Home");
    await expect.poll(app.pixels).not.toBe(marked);
    await app.click(/^Goes wrong at line/);
    await expect(currentLine(page)).toContainText(line);
    expect(decodeURIComponent(page.url())).not.toMatch(/solution|return/);
    expect(await cutOff(page)).toEqual([]);
    await app.click("한국어");
    await expect(app.id("flaw")).toContainText(ko);
  });

const SMALL = `function twice(x) {
  const y = x * 2;
  return y;
}
function solution(land, height) {
  const seen = land.map((row) => row.map(() => false));
  let total = 0;
  for (let c = 0; c < 3; c++) {
    seen[0][c] = true;
    total += twice(land[0][c]);
    console.log("<b>" + total);
  }
  return total;
}`;

test("steps by line, over, out and to a line, and back to what wrote a value", async ({
  app,
  page,
}) => {
  await app.open("terrain", { mode: "check", code: "javascript", input: "1 2 3\nheight = 1" });
  await app.writeCode(SMALL);
  await watch(app);
  await expect(app.id("outcome")).toContainText("answers 12; the right answer is 0");
  await expect(app.id("outcome")).toContainText("The judge would not send this input");
  await expect(app.id("no-flaw")).toBeVisible();
  await expect(page.locator('[data-testid=line-count][data-line="9"]')).toHaveText("3×");
  await expect(page.getByText("than line 6: 5 times")).toBeVisible();

  await app.click(/total \+= twice/);
  const calling = await app.position();
  await app.press("ArrowRight", "ArrowRight");
  await expect(app.id("call-stack")).toHaveText("twice:2solution:10");
  await expect(app.id("narration")).toHaveText("Line 2 runs. Changed: y = 2.");
  await app.click(/^Step out/);
  await expect(variable(page, "total")).toHaveAttribute("data-value", "2");
  await expect(variable(page, "total")).toHaveAttribute("data-changed");
  await app.press("b");
  await app.isAt(calling);
  await app.press("n", "n");
  await expect(app.id("printed")).toHaveText("<b>2");

  await app.endsWith(12);
  await variable(page, "total").click();
  await expect(currentLine(page)).toContainText("total += twice");
  await expect(variable(page, "c")).toHaveAttribute("data-value", "2");
  await app.id("stage").locator("canvas").click();
  await expect(currentLine(page)).toContainText("seen[0][c] = true");
  await expect(variable(page, "c")).toHaveAttribute("data-value", "1");

  await expect(variable(page, "seen")).toHaveAttribute("data-shape", "visited");
  await app.choose("Draw seen as", "plain");
  await page.reload();
  await expect(variable(page, "seen")).toHaveAttribute("data-shape", "plain");
});

test("a lesson's opening input gives way to one that the judge would send", async ({ app }) => {
  await app.open("terrain", { mode: "check", code: "javascript" });
  await app.writeCode("const solution = (land, height) => land.length * land[0].length;");
  await watch(app);
  await expect(app.id("outcome")).toContainText("answers 16; the right answer is 15");
  await app.click("← Back to my code");
  await app.click(/^Input: /);
  await app.type("1 2 3\nheight = 0");
  await watch(app);
  await expect(app.id("outcome")).toContainText("answers 3; the right answer is 2");
});

test("an exception and an endless loop are watched up to there", async ({ app, page }) => {
  await app.open("tiles", { mode: "check", code: "javascript" });
  await app.writeCode("function solution(m, n, board) {\n  const r = m;\n  return board[r][0];\n}");
  await watch(app);
  await app.press("End");
  await expect(app.id("narration")).toContainText(/Line 3.*TypeError/);
  await page.goBack();
  await app.writeCode("function solution(m, n, board) {\n  let i = 0;\n  while (m) i++;\n}");
  await watch(app);
  await app.has("outcome", "time-out");
  await expect(app.id("outcome")).toContainText(/Only its first [\d,]+ steps/);
  await expect(app.id("flaw")).toHaveCount(0);
});

test("code that cannot be recorded says why, and keeps its verdict", async ({ app }) => {
  await app.check("tiles", "javascript", 'function solution(m, n, b) {\n  with (b) return "";\n}');
  await app.verdictIs("wrong-answer");
  await app.click("Watch my code");
  await expect(app.id("unrecorded")).toContainText("line 2");
  await app.verdictIs("wrong-answer");
});

test("a stored recording opens whole, runs nothing, and outlasts leaving", async ({
  app,
  page,
  site,
  browser,
}) => {
  await openGolden(app);
  await app.has("flaw", "parted");
  await app.isAt(GOLDEN.flaw);
  await app.endsWith(GOLDEN.answer);
  await app.isAt(GOLDEN.length);
  await expect(app.id("small-view")).toHaveAttribute("data-view", "forest");
  await expect(variable(page, "this.height")).toHaveAttribute("data-value", "2");
  await expect(page.locator("iframe")).toHaveCount(0);
  expect(await app.download("Save the recording")).toEqual(golden);
  await app.press("ArrowLeft");
  await expect(page).toHaveURL(new RegExp(`moment=${GOLDEN.length - 1}`));
  const address = page.url();

  await app.click("Watch our solution on this input");
  await app.endsWith(GOLDEN.right);
  await page.goBack();
  await app.isAt(GOLDEN.length - 1);
  await page.reload();
  await app.isAt(GOLDEN.length - 1);
  await app.click("Watch");
  await app.isAt(0);

  const second = await page.context().newPage();
  await second.goto(address);
  await appOn(second, site.url).isAt(GOLDEN.length - 1);
  const stranger = await browser.newPage();
  await stranger.goto(address);
  await expect(stranger.getByTestId("error")).toContainText("does not have that recording");
  await stranger.close();
});

test("a recording that an editor saved again plays the same", async ({ app }) => {
  const pretty = JSON.stringify(JSON.parse(golden), undefined, 2).replaceAll("\n", "\r\n");
  for (const encoding of ["utf8", "utf16le"]) {
    await openGolden(app, Buffer.from(`\ufeff${pretty}`, encoding));
    await app.isAt(GOLDEN.flaw);
  }
});

test("leaving while it records takes the user nowhere", async ({ app, page }) => {
  await app.open("tiles", { mode: "check", code: "javascript" });
  await app.writeCode("function solution(m, n, board) {\n  for (;;) m++;\n}");
  await app.button("Watch my code").dblclick();
  await expect(page.locator("iframe")).toHaveCount(1);
  await app.click("Watch");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect(page).not.toHaveURL(/recording=/);
});

test("a damaged recording is refused with its cause, and text stays text", async ({
  app,
  page,
}) => {
  const text = String(golden);
  for (const [damaged, cause] of [
    [text.slice(0, 9000), "cut off before its end"],
    [text.replace('"version":1', '"version":2'), "newer Chalkstep"],
    [text.replace('"events":[', '"events":[["return"],'), "damaged at its event 1"],
    [text.replace('"language":"java"', '"language":"x"'), "recording is damaged"],
  ]) {
    await openGolden(app, damaged);
    await expect(page.getByText(cause)).toBeVisible();
  }
  await openGolden(app, text.replaceAll("total", "<img src=x>"));
  await expect(variable(page, "<img src=x>")).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);
});

test("the player fits a phone, and passes axe", async ({ app, page }) => {
  await openGolden(app);
  await app.id("flaw").waitFor();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  for (const part of [app.id("stage"), currentLine(page), app.button("Play")])
    await expect(part).toBeInViewport();
  const isOnTop = (card) => {
    const { left, top, height } = card.getBoundingClientRect();
    const shown = (share) => document.elementFromPoint(left + 60, top + share * height);
    return [0.1, 0.5, 0.8].every((share) => card.contains(shown(share)));
  };
  expect(await page.locator(".transport").evaluate(isOnTop)).toBe(true);
});

test("a result's file brings its recording, or why it has none", async ({ app, page }) => {
  const result = JSON.parse(readFileSync(new URL("golden/result.v1.json", import.meta.url)));
  await openGolden(app, JSON.stringify({ ...result, unrecorded: { reason: "no-tool" } }));
  await expect(app.id("unrecorded")).toContainText("lacks a tool");
  await app.verdictIs("wrong-answer");
  await openGolden(app, JSON.stringify({ ...result, recording: JSON.parse(golden) }));
  await app.button("Watch my code").waitFor();
  await page.reload();
  await watch(app);
  await app.isAt(GOLDEN.flaw);
});

test("the command's --open brings the recording of a C++ solution", async ({ app, page }, info) => {
  const cwd = info.outputPath("study");
  mkdirSync(cwd);
  writeFileSync(
    `${cwd}/a.cpp`,
    replaced(listing("terrain", "cpp", "kruskal"), "> height", ">= height"),
  );
  const args = [
    `${process.cwd()}/bin/chalkstep.mjs`,
    "check",
    "terrain",
    "a.cpp",
    "--open",
    "--json",
  ];
  const command = spawn(process.execPath, args, { cwd });
  try {
    const [line] = await once(createInterface({ input: command.stdout }), "line");
    await page.goto(JSON.parse(line).address);
    await watch(app);
    await expect(currentLine(page)).toContainText("region[r][c] = regions++");
  } finally {
    command.kill();
  }
});
