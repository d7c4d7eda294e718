// Checking JavaScript and Python in the page.

import { readFileSync } from "node:fs";
import { ENDLESS, ESCAPES, NOWHERE, witness } from "../solutions/escapes.mjs";
import { listing, replaced } from "../solutions/shapes.mjs";
import { expect, lessonsWith, library, test } from "./fixtures.mjs";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const solution = (lesson, name) => read(`solutions/${lesson}/${name}.js`);
const shared = (name) => read(`shared/cases/solutions/${name}`);
const result = (page) => page.locator(".result");

for (const { id: lesson, mistake } of lessonsWith("check")) {
  test(`a right ${lesson} solution passes, with no claim of proof`, async ({ app, page }) => {
    await app.check(lesson, "javascript", solution(lesson, "right"));
    await app.verdictIs("passed");
    await expect(result(page)).toContainText("not proof");
    await expect(page.locator(".bench")).toContainText(
      lesson === "terrain" ? "all four languages" : "only C++ and Java",
    );
  });

  test(`a wrong ${lesson} solution gets a counterexample that opens in the player`, async ({
    app,
    page,
  }) => {
    await app.check(lesson, "javascript", solution(lesson, mistake));
    await app.has("likeness", mistake);
    const input = await app.id("counterexample").getAttribute("data-value");
    const wrong = library.solve(lesson, input, { strategy: mistake });
    expect(wrong).not.toBe(library.solve(lesson, input));
    await app.click("Open it in the player");
    await expect(app.id("notice")).toContainText(`your code answers ${JSON.stringify(wrong)};`);
    await app.endsWith(library.solve(lesson, input));
    expect(page.url()).not.toContain("solution");
    await page.goBack();
    await app.verdictIs("wrong-answer");
  });
}

test("each kind of failure is told apart, and its line is marked", async ({ app, page }) => {
  await app.check(
    "tiles",
    "javascript",
    "function solution(m, n, board) {\n\n  return board[m].length;\n}",
  );
  await app.verdictIs("exception");
  await expect(result(page)).toContainText("Line 3: TypeError");
  await expect(page.locator(".failing")).toHaveText("return board[m].length;");
  await app.checkAgain("function solution() { return solution() + 1; }");
  await app.verdictIs("stack-overflow");
  await app.checkAgain("function solution() {\n  return (;\n}");
  await app.verdictIs("syntax-error");
  await expect(page.locator(".failing")).toHaveText("return (;");
  await app.checkAgain("function solution() {\n  if (1) {\n}");
  await expect(result(page)).toContainText("before a bracket or brace is closed");
  await expect(page.locator(".failing")).toHaveCount(0);
  await app.check("photo", "javascript", solution("photo", "global-counter"));
  await app.verdictIs("left-over-state");
});

test("Python gets the whole service, one check after another", async ({ app, page }) => {
  const right = listing("terrain", "python");
  const wrong = replaced(right, "rise > height", "rise >= height");
  await app.check("terrain", "python", wrong.replace("return total", 'print("합", total); $&'));
  await app.has("likeness", "strict-height");
  const input = await app.id("counterexample").getAttribute("data-value");
  expect(JSON.parse(`[${input}]`)[0]).toHaveLength(4);
  const got = library.solve("terrain", input, { strategy: "strict-height" });
  await expect(app.id("printed")).toHaveText(`합 ${got}`);

  await app.checkAgain(shared("main-guard.py"));
  await app.verdictIs("exception");
  await expect(page.locator(".failing")).toHaveText("return len(STEPS)");
  await app.checkAgain(shared("reads-input.py"));
  await expect(result(page)).toContainText("Line 5 reads standard input");
  await app.checkAgain("import numpy\ndef solution(land, height): pass");
  await expect(result(page)).toContainText("nothing is known about the solution");
  // What one solution does to the interpreter does not reach the next.
  await app.checkAgain(
    'import sys, builtins\nsys.setrecursionlimit(10**6)\nbuiltins.abs = None\ndef solution(a, b): return "0"',
  );
  await expect(app.id("counterexample")).toContainText(/Your answer"0"Right answer0/);
  await app.checkAgain(shared("recursive-find.py"));
  await expect(app.id("verdict")).toHaveText(/May fail on the judge: stack overflow/);
  await expect(page.locator(".busy")).toHaveCount(0);
  await app.checkAgain(right);
  await app.verdictIs("passed");
});

test("the page asks which of two functions to check", async ({ app }) => {
  await app.check(
    "terrain",
    "javascript",
    "const one = (land, height) => -1, two = (land, height) => -2;",
  );
  await app.click("Check two");
  await expect(app.id("counterexample")).toContainText("Your answer-2");
});

test("Python shows its download, and says so when it cannot be fetched", async ({ app, page }) => {
  let held;
  await page.route("**/python/*.wasm", (route) => {
    held = route;
  });
  await app.check("terrain", "python", "def solution(land, height): return -1");
  await expect(page.locator(".busy")).toContainText("Fetching Python");
  await expect(page.locator("progress")).toHaveAttribute("value", /^0\.[1-9]/);
  await held.abort();
  await expect(app.id("error")).toContainText("needs a connection");
  await page.unrouteAll();
  await app.click("Check my solution");
  await app.verdictIs("wrong-answer");
});

for (const language of ["javascript", "python"]) {
  for (const [name, code] of Object.entries(ENDLESS[language])) {
    test(`an endless ${name} in ${language} times out, and the page answers meanwhile`, async ({
      app,
      page,
    }) => {
      const logged = [];
      page.on("console", (message) => logged.push(message.text()));
      await app.check("tiles", language, code);
      await app.click("한국어");
      await expect(app.button("취소")).toBeVisible();
      await app.verdictIs("time-out");
      await app.click("취소");
      await expect(page.locator("iframe")).toHaveCount(0);
      expect(logged.filter((text) => text.startsWith("xx"))).toEqual([]);
      await expect(app.id("printed")).toHaveText(name === "flood" ? [/^x{2000}…$/] : []);
    });
  }

  test(`${language} reaches neither the page, its storage nor the network`, async ({
    app,
    page,
  }) => {
    const { origin, reached, close } = await witness();
    await app.check("tiles", language, ESCAPES[language](origin));
    await expect(app.id("counterexample")).toContainText(NOWHERE);
    // The page itself does reach the server, so an empty log is the sandbox's doing.
    await page.evaluate((url) => fetch(url).then(() => {}), `${origin}/control`);
    close();
    expect(reached).toEqual(["/control"]);
  });
}

test("a verdict belongs to the code that earned it", async ({ app, page }) => {
  const right = solution("tiles", "right");
  await app.check("tiles", "javascript", right);
  await app.verdictIs("passed");
  await app.press("End", "Space");
  await expect(app.id("verdict")).toHaveCount(0);
  await expect(result(page)).not.toContainText("No failure found");
  await app.press("Backspace");
  await app.verdictIs("passed");

  await app.checkAgain(ENDLESS.javascript.loop);
  await app.click("Watch");
  await app.id("stage").waitFor();
  await page.goBack();
  await app.verdictIs("time-out");
});

test("each language keeps its own code through a reload, which runs nothing", async ({
  app,
  page,
}) => {
  await app.check("photo", "javascript", "function solution() { return 7; }");
  await app.verdictIs("wrong-answer");
  await app.click("Python");
  await expect(app.id("verdict")).toHaveCount(0);
  await app.writeCode("def solution(n, data): return 8");
  await page.reload();
  await app.holdsCode("def solution(n, data): return 8");
  await page.goBack();
  await app.holdsCode("function solution() { return 7; }");
  await page.waitForLoadState("networkidle");
  await expect(page.locator("iframe, [data-testid=verdict]")).toHaveCount(0);
});

test("the editor colours, numbers and indents, and lets the keyboard out", async ({
  app,
  page,
}) => {
  await app.open("terrain", { mode: "check", code: "python" });
  await app.writeCode("def f(a):");
  const keyword = page.locator(".cm-line span", { hasText: "def" });
  const colourOf = (part) => part.evaluate((it) => getComputedStyle(it).color);
  expect(await colourOf(keyword)).not.toBe(await colourOf(app.id("solution")));
  await app.press("End", "Enter", "x", "Tab");
  await app.holdsCode("def f(a):\n        x");
  await expect(page.locator(".cm-lineNumbers")).toContainText("12");
  await app.press("Escape", "Tab");
  await expect(app.button("Check my solution")).toBeFocused();
});

test("a file dropped on the editor opens in its own language", async ({ app, page }) => {
  await app.open("terrain", { mode: "check" });
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    const cp949 = new Uint8Array([0xc7, 0xae, 0xc0, 0xcc]);
    dropped.items.add(new File(["// ", cp949, "\r\nclass A {}"], "A.java"));
    return dropped;
  });
  await app.id("solution").dispatchEvent("drop", { dataTransfer });
  await expect(app.button("Java")).toHaveAttribute("aria-pressed", "true");
  await app.holdsCode("// 풀이\nclass A {}");
  await app.click("JavaScript");
  await app.holdsCode("function solution(land, height) {\n  \n}\n");
});

test("a solution pasted in the wrong place is taken to its own language", async ({ app }) => {
  const script = 'function solution(m, n, board) {\n  return "";\n}';
  const python = "def solution(m, n, board):\n    return ''";
  await app.open("tiles", { input: "KDDK" });
  await app.type(script);
  await app.click("Take it to Check my code");
  await app.holdsCode(script);
  await app.writeCode(python);
  await app.click("Move it to Python");
  await expect(app.button("Python")).toHaveAttribute("aria-pressed", "true");
  await app.holdsCode(python);
  await app.click("JavaScript");
  await app.holdsCode(script);
  await app.click("Watch");
  await app.holds("KDDK");
  await app.open("tiles");
  await app.id("position").waitFor();
  await expect(app.id("error")).toHaveCount(0);
});
