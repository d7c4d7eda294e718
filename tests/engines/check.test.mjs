// Python and JavaScript in the sandbox of Firefox and WebKit. tests/browser has them in Chromium.
import { expect, test } from "vitest";
import { serveSite } from "../../tools/site.mjs";
import { need } from "../node/need.mjs";
import { ENDLESS, ESCAPES, NOWHERE, witness } from "../solutions/escapes.mjs";
import { listing, replaced } from "../solutions/shapes.mjs";
import { ENGINES } from "./drivers.mjs";
import { visitor } from "./visitor.mjs";

const resultText = () => document.querySelector(".result").textContent;
const isIdle = () => !document.querySelector(".busy");

async function python(user, url) {
  await user.open(`${url}#/terrain?lang=en&mode=check&code=python`);
  const right = listing("terrain", "python");
  await user.check(replaced(right, "rise > height", "rise >= height"));
  await user.has("likeness", "value", "strict-height");
  await user.check(right);
  await user.has("verdict", "value", "passed");
  const deep = "import sys\nsys.setrecursionlimit(10**6)\ndown = lambda n: n and down(n - 1)\n";
  await user.check(`${deep}def solution(land, height):\n    return down(90000) - 1`);
  await user.says("counterexample", "Your answer-1");
}

async function recording(user, url, language) {
  await user.open(`${url}#/terrain?lang=en&mode=check&code=${language}`);
  await user.check(replaced(listing("terrain", language, "kruskal"), "> height", ">= height"));
  await user.has("likeness", "value", "strict-height");
  await user.click("Watch my code");
  await user.has("flaw", "value", "parted");
  await user.click("Last step");
  await user.has("answer", "value", 1);
  await user.draws("stage", 1);
}

async function lines(user, url) {
  await user.open(`${url}#/tiles?lang=en&mode=check&code=javascript`);
  await user.check("function solution() {\n\n\n  return (;\n}");
  await user.soon(resultText).toContain("Line 4: Unexpected token");
  await user.check("function solution(m, n, board) {\n\n  return board[m].length;\n}");
  await user.soon(resultText).toContain("Line 3: TypeError");
}

async function sandbox(user, url, language) {
  for (const [name, code] of Object.entries(ENDLESS[language])) {
    await user.open(`${url}#/tiles?lang=en&mode=check&code=${language}`);
    await user.check(code);
    await user.has("verdict", "value", "time-out");
    if (name === "flood") await user.says("printed", `${"x".repeat(2000)}…`);
    await user.click("Cancel");
    await user.soon(() => document.querySelectorAll("iframe").length).toBe(0);
  }
  const { origin, reached, close } = await witness();
  await user.check(ESCAPES[language](origin));
  await user.says("counterexample", NOWHERE);
  await user.soon(isIdle).toBe(true);
  // The page itself does reach the server, so an empty log is the sandbox's doing.
  await user.soon((address) => fetch(address).then(({ ok }) => ok), `${origin}/control`).toBe(true);
  close();
  expect(reached).toEqual(["/control"]);
}

for (const [name, { find, start }] of Object.entries(ENGINES)) {
  test(`checking in ${name}`, { timeout: 900_000 }, async (context) => {
    need(find(), name, context);
    const site = await serveSite();
    context.onTestFinished(site.close);
    const user = visitor(await start(find(), context));
    for (const [leg, language] of [
      [python],
      [lines],
      [recording, "python"],
      [recording, "javascript"],
      [sandbox, "python"],
      [sandbox, "javascript"],
    ]) {
      await leg(user, site.url, language);
      await user.hadNoErrors();
    }
  });
}
