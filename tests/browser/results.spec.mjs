// Results that were made on the user's computer, on their way into the page.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { expect, test } from "./fixtures.mjs";

const WRONG = 'def solution(m, n, board):\n    print("<b>here</b>")\n    return "A"\n';
const golden = readFileSync(new URL("golden/result.v1.json", import.meta.url));

test("a test program's file and its output both show the two answers", async ({
  app,
  page,
}, info) => {
  const cwd = info.outputPath("study");
  mkdirSync(cwd);
  await app.open("tiles", { mode: "check", code: "python" });
  await app.writeCode(WRONG);
  await page.getByText("Or check it on your own computer").click();
  writeFileSync(`${cwd}/check.py`, await app.download("Download check.py"));
  writeFileSync(`${cwd}/solution.py`, await app.download("Save my code as solution.py"));
  const command = await page.locator(".command code").first().textContent();
  const { stdout } = spawnSync(command, { cwd, shell: true, encoding: "utf8" });
  const both = /Your answer"A"Right answer"ABCD"/;

  await page.getByLabel("What the test program printed").fill(stdout);
  await expect(app.id("counterexample")).toContainText(both);
  await page.getByLabel("What the test program printed").fill("python3: command not found");
  await expect(app.id("warning")).toContainText("did not start");
  await page.getByLabel("What the test program printed").fill("# All 267 cases pass.");
  await app.verdictIs("passed");
  await app.id("solution").press("Space");
  await expect(app.id("verdict")).toHaveCount(0);

  await app.open("tiles", { input: "AA" });
  await app.type(stdout);
  await app.click("Take it to Check my code");
  await expect(app.id("counterexample")).toContainText(both);

  await app.writeCode("# something else");
  await app.open("");
  await app.openFile(readFileSync(`${cwd}/chalkstep-result.json`), "chalkstep-result.json");
  await app.holdsCode(WRONG);
  await expect(app.id("counterexample")).toContainText(both);
  await expect(app.id("printed")).toHaveText("<b>here</b>");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a stored result opens whole, outlasts a reload, and goes with an edit", async ({
  app,
  page,
}) => {
  await app.open("photo");
  await app.openFile(golden, "chalkstep-result.json");
  await app.has("likeness", "strict-height");
  await page.reload();
  await app.holdsCode(JSON.parse(golden).code);
  await app.verdictIs("wrong-answer");
  await app.writeCode("class Solution {}");
  await expect(app.id("verdict")).toHaveCount(0);
  await app.openFile(golden.subarray(0, 200), "chalkstep-result.json");
  await expect(page.getByText("damaged or cut off")).toBeVisible();
  await app.holdsCode("class Solution {}");
  await page.getByLabel("What the test program printed").fill(String(golden));
  await app.verdictIs("wrong-answer");
});

test("the command's --open shows its result, and its server takes nothing in", async ({
  app,
  page,
}, info) => {
  const file = info.outputPath("풀이.py");
  writeFileSync(file, WRONG);
  const command = spawn(process.execPath, [
    "bin/chalkstep.mjs",
    "check",
    "tiles",
    file,
    "--open",
    "--json",
  ]);
  try {
    const [line] = await once(createInterface({ input: command.stdout }), "line");
    const { address, failure } = JSON.parse(line);
    await page.goto(address);
    await app.holdsCode(WRONG);
    await expect(app.id("counterexample")).toContainText(`Right answer"${failure.expected}"`);
    await expect(page.locator("iframe")).toHaveCount(0);
    expect((await page.request.post(address, { data: WRONG })).status()).toBe(405);
    await page.goto("about:blank");
    await page.goto(`${address}0`);
    await expect(page.getByText("no longer served")).toBeVisible();
  } finally {
    command.kill();
  }
  expect(await once(command, "exit")).toEqual([1, null]);
});

test("a result leaves the lesson the input that it had", async ({ app, page }) => {
  const input = "[[1, 9], [9, 1]], 3";
  await app.open("terrain", { input });
  await app.openFile(golden, "chalkstep-result.json");
  await app.verdictIs("wrong-answer");
  await page.getByLabel("What the test program printed").fill(String(golden));
  await app.verdictIs("wrong-answer");
  await app.click("Watch");
  await app.holds(input);
});
