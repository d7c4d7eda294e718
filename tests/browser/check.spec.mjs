import { readFileSync } from "node:fs";
import { listen } from "../../tools/site.mjs";
import { expect, lessonsWith, library, test } from "./fixtures.mjs";

const solution = (lesson, name) =>
  readFileSync(new URL(`../solutions/${lesson}/${name}.js`, import.meta.url), "utf8");

async function check(app, lesson, code) {
  await app.open(lesson, { mode: "check" });
  await app.id("solution").fill(code);
  await app.click("Check my solution");
}

const verdict = (app, kind) =>
  expect(app.id("verdict")).toHaveAttribute("data-value", kind, { timeout: 150_000 });

for (const { id: lesson, mistake } of lessonsWith("check")) {
  test(`a right ${lesson} solution passes, with no claim of proof`, async ({ app, page }) => {
    await check(app, lesson, solution(lesson, "right"));
    await verdict(app, "passed");
    await expect(page.locator(".result")).toContainText("not proof");
  });

  test(`a wrong ${lesson} solution gets a counterexample that opens in the player`, async ({
    app,
    page,
  }) => {
    await check(app, lesson, solution(lesson, mistake));
    await expect(app.id("likeness")).toHaveAttribute("data-value", mistake, {
      timeout: 150_000,
    });
    const input = await app.id("counterexample").getAttribute("data-value");
    expect(library.solve(lesson, input, { strategy: mistake })).not.toBe(
      library.solve(lesson, input),
    );
    await app.click("Open it in the player");
    await expect(app.id("notice")).toContainText(
      `your code answers ${library.solve(lesson, input, { strategy: mistake })};`,
    );
    await app.endsWith(library.solve(lesson, input));
    expect(page.url()).not.toContain("solution");
    await page.goBack();
    await verdict(app, "wrong-answer");
  });
}

test("exceptions, overflows and left-over state are told apart", async ({ app, page }) => {
  await check(app, "tiles", "function solution(m, n, board) {\n\n  return board[m].length;\n}");
  await verdict(app, "exception");
  await expect(page.locator(".result")).toContainText("Line 3: TypeError");
  await check(app, "tiles", "function solution() { return solution() + 1; }");
  await verdict(app, "stack-overflow");
  await check(app, "tiles", "function solution() {\n  return (;\n}");
  await verdict(app, "syntax-error");
  await check(app, "photo", solution("photo", "global-counter"));
  await verdict(app, "left-over-state");
});

for (const [name, body] of Object.entries({
  loop: "for (;;);",
  flood: 'for (;;) console.log("x".repeat(9999));',
})) {
  test(`an endless ${name} times out, and the page answers meanwhile`, async ({ app, page }) => {
    const printed = [];
    page.on("console", (message) => printed.push(message.text()));
    await check(app, "tiles", `function solution() { ${body} }`);
    await app.click("한국어");
    await expect(app.button("취소")).toBeVisible();
    await verdict(app, "time-out");
    await app.click("취소");
    await expect(page.locator("iframe")).toHaveCount(0);
    expect(printed.filter((text) => text.startsWith("xx"))).toEqual([]);
  });
}

test("pasted code reaches neither the page, its storage nor the network", async ({ app, page }) => {
  const reached = [];
  const { server, origin, close } = await listen((request, response) => {
    reached.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*" }).end();
  });
  server.on("upgrade", (request, socket) => reached.push(request.url) && socket.destroy());
  await check(
    app,
    "tiles",
    `const works = (action) => { try { action(); return true; } catch { return false; } };
    function solution() {
      works(() => fetch("${origin}/fetch", { mode: "no-cors" }));
      works(() => new WebSocket("${origin.replace("http", "ws")}/socket"));
      works(() => new EventSource("${origin}/events"));
      works(() => import("${origin}/module.js"));
      const tries = {
        request: () => { const request = new XMLHttpRequest(); request.open("GET", "${origin}/request", false); request.send(); },
        script: () => importScripts("${origin}/script.js"),
        page: () => parent.document.title,
        storage: () => localStorage.length,
        database: () => indexedDB.open("x"),
      };
      return "worked: [" + Object.keys(tries).filter((name) => works(tries[name])) + "] as " + self.origin;
    }`,
  );
  await expect(app.id("counterexample")).toContainText("worked: [] as null");
  // The page itself does reach the server, so an empty log is the sandbox's doing.
  await page.evaluate((url) => fetch(url).then(() => {}), `${origin}/control`);
  close();
  expect(reached).toEqual(["/control"]);
});

test("the code survives a reload and does not run without a click", async ({ app, page }) => {
  await check(app, "photo", "function solution() { return 7; }");
  await verdict(app, "wrong-answer");
  await page.reload();
  await expect(app.id("solution")).toHaveValue("function solution() { return 7; }");
  await page.waitForLoadState("networkidle");
  await expect(page.locator("iframe, [data-testid=verdict]")).toHaveCount(0);
});

test("a solution pasted as input is taken to its check, in its language", async ({ app }) => {
  const script = 'function solution(m, n, board) {\n  return "";\n}';
  await app.open("tiles", { input: "KDDK" });
  await app.type(script);
  await app.click("Take it to Check my code");
  await expect(app.id("solution")).toHaveValue(script);
  await app.click("Watch");
  await app.holds("KDDK");
  await app.type("def solution(m, n, board):\n    return ''");
  await app.click("Take it to Check my code");
  await expect(app.button("Python")).toHaveAttribute("aria-pressed", "true");
  await app.open("tiles");
  await app.id("position").waitFor();
  await expect(app.id("error")).toHaveCount(0);
});

test("a test program is downloaded, and its output opens in the player", async ({
  app,
  page,
  site,
}) => {
  await app.open("tiles", { mode: "check" });
  for (const [language, file] of [
    ["Java", "Check.java"],
    ["C++", "check.cpp"],
    ["Python", "check.py"],
  ]) {
    await app.click(language);
    expect(String(await app.download(`Download ${file}`))).toContain(`${site.url}#/tiles`);
  }
  await page.getByRole("textbox").fill('# Case 4 of 265 fails.\n2, 2, ["AB", "BA"], "IMPOSSIBLE"');
  await app.click("Open it in the player");
  await expect(app.id("expected")).toContainText("matches ours");
});
