import * as reference from "../shared/reference.mjs";
import { expect, library, test } from "./fixtures.mjs";

const tile = (letter) => new RegExp(`^${letter}: row`);
const ladder = ({ from, to }) =>
  new RegExp(
    `row ${from.row + 1}, column ${from.col + 1} – row ${to.row + 1}, column ${to.col + 1}$`,
  );
const between = (row, col, toRow, toCol) =>
  ladder({ from: { row, col }, to: { row: toRow, col: toCol } });
const outcome = (app, value) => expect(app.id("game")).toHaveAttribute("data-outcome", value);

async function said(app, text) {
  await expect(app.id("narration")).toContainText(text);
}

async function onwards(app, isRight) {
  await said(app, isRight ? "✓ Right." : "✕ Not quite.");
  await app.click(/Next question|See my score/);
}

test("tiles: a round explains its misses and leads back to them", async ({ app, page }) => {
  const board = ["ABBA", "CC..", "****", "DE**", "ED**"];
  expect(reference.tiles({ board })).toBe("IMPOSSIBLE");
  await app.open("tiles", { mode: "predict", strategy: "heap", input: board.join("\n") });
  await expect(page.locator(".data-panel, .code, [data-testid=answer]")).toHaveCount(0);
  await app.click(tile("A"));
  await said(app, "A is blocked by B at row 1, column 2.");
  await onwards(app, false);
  await app.click(tile("C"));
  await said(app, "C is free, but a smaller letter is too.");
  await onwards(app, false);
  await app.click(tile("C"));
  await onwards(app, true);
  await app.click(/^None/);
  await said(app, "Right");
  await onwards(app, true);
  await said(app, "2 of 4 right");
  await app.click("Look again at question 1");
  await said(app, "A is blocked by B");
  await app.click("Watch this moment");
  await said(app, "Round 1");
  await page.goBack();
  await app.has("score", 2);
});

for (const strategy of ["kruskal", "prim", "cells"]) {
  test(`terrain: a round of ${strategy} is answered on the stage`, async ({ app }) => {
    await app.open("terrain", { mode: "predict", strategy, step: 0 });
    const run = library.trace("terrain", await app.text(), { strategy });
    run.explore(1e6);
    const stops = run.planQuiz(10, 1);
    expect(stops.length).toBeGreaterThan(6);
    for (const [at, stop] of stops.entries()) {
      const { pick, edges } = run.ask(stop);
      run.seek(stop.reveal);
      const { kind, edge } = run.snapshot().step;
      const isTaken = ["LadderAccepted", "Climbed", "FreeTaken"].includes(kind);
      const isRight = pick || at % 2 === 0;
      if (pick) await app.click(ladder(edges.find(({ id }) => id === edge.id)));
      else await app.click(isTaken === isRight ? "Take it" : "Skip it");
      await onwards(app, isRight);
    }
    await said(app, `of ${stops.length} right`);
  });
}

test("terrain: a tie is accepted", async ({ app }) => {
  const input = "1 6 1 6\n6 1 6 1\n1 6 1 6\nheight = 1";
  await app.open("terrain", { mode: "predict", input });
  const run = library.trace("terrain", input);
  run.explore(1e6);
  let ties = 0;
  for (const stop of run.planQuiz(10, 1)) {
    const { pick, edges } = run.ask(stop);
    const tie = pick && edges.find(({ id }) => run.grade(stop, id).reason.why === "ties");
    await app.click(tie ? ladder(tie) : ladder(edges[0]));
    if (tie) await said(app, "✓ Right. It ties at 5");
    ties += tie ? 1 : 0;
    await app.click(/Next question|See my score/);
  }
  expect(ties).toBeGreaterThan(0);
});

test("photo: a round accepts any broken condition", async ({ app }) => {
  const data = ["A~B>0", "C~E=1", "B~D<2"];
  await app.open("photo", { mode: "predict", input: `people = ABCDE\n${data.join("\n")}` });
  let ties = 0;
  for (let question = 0; question < 10; question++) {
    await said(app, "Does this line-up pass?");
    const line = (await app.id("stage").getByRole("img").getAttribute("aria-label"))
      .match(/left: ([A-E, ]+)\./)[1]
      .split(", ");
    const broken = data.filter(
      ([a, , b, operator, gap]) =>
        Math.sign(Math.abs(line.indexOf(a) - line.indexOf(b)) - 1 - gap) !==
        "<=>".indexOf(operator) - 1,
    );
    const isRight = question !== 3;
    ties += isRight && broken.length > 1 ? 1 : 0;
    await app.click(
      broken.length > 0 === isRight ? `The arc of ${broken.at(-1) ?? data[0]}` : "It passes",
    );
    await onwards(app, isRight);
  }
  expect(ties).toBeGreaterThan(0);
  await said(app, "9 of 10 right");
  await app.click("New round");
  await app.has("score", 0);
});

test("photo: successor asks for the pivot, for its partner and about conditions", async ({
  app,
}) => {
  await app.open("photo", {
    mode: "predict",
    strategy: "successor",
    input: "people = DBEAC\nA~B<9",
  });
  const asked = new Set();
  for (let question = 0; question < 10; question++) {
    await said(app, "?");
    const [topic] = (await app.id("narration").textContent()).match(/pass|Who is|Who swaps/);
    const line = (await app.id("stage").getByRole("img").getAttribute("aria-label"))
      .match(/left: ([A-E, ]+)\./)[1]
      .split(", ");
    const pivot = line.findLastIndex((person, seat) => person < line[seat + 1]);
    const seat = topic === "Who is" ? pivot : line.findLastIndex((person) => person > line[pivot]);
    const pick = seat < 0 ? "There is no pivot" : `${line[seat]} in seat ${seat + 1}`;
    await app.click(topic === "pass" ? "It passes" : pick);
    await onwards(app, true);
    asked.add(topic);
  }
  expect(asked.size).toBe(3);
  await said(app, "10 of 10 right");
});

test("tiles by hand: a refusal, a slip, undo, a hint and a win", async ({ app }) => {
  await app.open("tiles", { mode: "play", input: "ABBA\nCC.." });
  await app.click(tile("A"));
  await said(app, "A is blocked by B at row 1, column 2.");
  for (const letter of "BCA") await app.click(tile(letter));
  await said(app, "the first order is BAC: you took C while A was free");
  await app.click("Undo");
  await app.click("Undo");
  await app.click("Hint");
  await said(app, "A is the smallest");
  await app.button(tile("C")).first().focus();
  await app.press("a", "c");
  await outcome(app, "won");
});

test("ladders by hand: refusals, the swap that improves, and a win by a tie", async ({ app }) => {
  await app.open("terrain", { mode: "play", input: "1 6 6\n1 6 20\nheight = 1" });
  await app.click(between(0, 0, 1, 0));
  await said(app, "needs no ladder");
  await app.click(between(1, 0, 1, 1));
  await app.click(between(0, 0, 0, 1));
  await said(app, "connected already");
  await app.click(between(1, 1, 1, 2));
  await outcome(app, "won");

  await app.open("terrain", { mode: "play", input: "1 6\n2 6\nheight = 1" });
  await app.click(between(0, 0, 0, 1));
  await said(app, "All joined for 5, but the best is 4. Take away the ladder for 5");
  await app.click(between(0, 0, 0, 1));
  await app.click("Hint");
  await said(app, "costs 4");
  await app.click(between(1, 0, 1, 1));
  await outcome(app, "won");
});

test("the photo by hand: swaps, hints, and seeing that nothing works", async ({ app }) => {
  await app.open("photo", { mode: "play", input: "people = ABCD\nA~B=2\nC~A=1" });
  await app.click("No line-up can work");
  await said(app, "Keep looking");
  await app.click("Hint");
  await said(app, "Try swapping B and D");
  await app.button("A in seat 1").dragTo(app.button("C in seat 3"));
  await expect(app.button("C in seat 1")).toBeVisible();
  await app.click("Undo");
  await app.click("B in seat 2");
  await app.click("D in seat 4");
  await outcome(app, "won");

  await app.open("photo", { mode: "play", input: "M~C<2\nC~M>1" });
  await app.click("No line-up can work");
  await outcome(app, "won");
});

test("with sixteen people, a claim that nothing works is graded exactly", async ({ app }) => {
  const others = "people = ABCDEFGHIJKLMNOP\nM~O=0\nM~P=0\nA~B>1\nC~D>2\nE~F>1";
  await app.open("photo", { mode: "play", input: others });
  await app.click("No line-up can work");
  await said(app, "there is a line-up that meets every condition");

  await app.open("photo", { mode: "play", input: `${others}\nM~N=0` });
  await app.click("Hint");
  await said(app, "Swapping will not help");
  await expect(app.id("game")).not.toHaveAttribute("data-outcome");
  await app.click("No line-up can work");
  await said(app, "✓ The conditions contradict each other");
});

test("a photo opens unsolved, and starts over the same way", async ({ app, page }) => {
  await app.open("photo", { mode: "play", input: "J~M=0" });
  await expect(page.locator(".status")).toHaveText("0 of 1 condition met");
  await expect(app.button("Undo")).toBeDisabled();
  await app.click("M in seat 3");
  await app.click(/ in seat 2$/);
  await outcome(app, "won");
  await page.reload();
  await outcome(app, "won");
  await app.click("Start over");
  await expect(app.button("M in seat 3")).toBeVisible();
});

for (const [lesson, input] of [
  ["tiles", "AB\nBA"],
  ["terrain", "7 7\n7 7\nheight = 1"],
  ["photo", "A~C<7"],
]) {
  test(`${lesson}: an input that leaves nothing to do is no win`, async ({ app }) => {
    await app.open(lesson, { mode: "play", input });
    await expect(app.id("narration")).toHaveText(/^This input leaves nothing to do\./);
    await outcome(app, "given");
  });
}

for (const [lesson, input, ...picks] of [
  ["tiles", "AA", tile("A")],
  ["terrain", "1 6\n1 6\nheight = 1", between(0, 0, 0, 1)],
  ["photo", "people = ABC\nA~C=0", "B in seat 2", "C in seat 3"],
  ["photo", "M~C<2\nC~M>1", "No line-up can work"],
]) {
  test(`${lesson}: a win by ${picks} outlasts stray clicks`, async ({ app, page }) => {
    await app.open(lesson, { mode: "play", input });
    await page.locator(".targets button").first().waitFor();
    const places = await page
      .locator(".targets button")
      .evaluateAll((all) => all.map((target) => target.getBoundingClientRect().toJSON()));
    for (const pick of picks) await app.click(pick);
    await said(app, "✓");
    for (const { x, y, width, height } of places) {
      await page.mouse.click(x + width / 2, y + height / 2);
      await said(app, "✓");
    }
    await app.click("Undo");
    await expect(app.id("narration")).not.toContainText("✓");
  });
}

test("a round and a game survive a reload, and end with their input", async ({ app, page }) => {
  await app.open("tiles", { mode: "predict", input: "ABBA\nCC.." });
  for (const [letter, isRight] of [
    ["B", true],
    ["C", false],
  ]) {
    await app.click(tile(letter));
    await onwards(app, isRight);
  }
  await page.reload();
  await expect(page.locator(".status")).toContainText("Question 3 of 3");
  await app.has("score", 1);
  await app.click("Look again at question 2");
  await said(app, "C is free, but a smaller letter is too.");

  await app.click("Solve");
  await app.click(tile("C"));
  await page.reload();
  await expect(page.locator(".status")).toHaveText("Your order: C");
  await app.type("CC\nDD");
  await expect(page.locator(".status")).toHaveText("Your order: –");
});

for (const gen of [undefined, "hills.60.1"]) {
  test(`on a phone, every ladder on offer is in view on ${gen ?? "the example"}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    await app.open("terrain", { mode: "predict", step: 0, ...(gen && { gen }) });
    const ladders = page.locator(".targets button");
    let offered = 0;
    for (let asked = 0; asked < 7; asked++) {
      await expect(page.locator(".status")).toContainText(`Question ${asked + 1} `);
      await ladders.first().waitFor();
      for (const ladder of await ladders.all()) await expect(ladder).toBeInViewport({ ratio: 0.9 });
      offered += await ladders.count();
      await ladders.first().click();
      await app.click(/Next question|See my score/);
    }
    expect(offered).toBeGreaterThan(10);
  });
}
