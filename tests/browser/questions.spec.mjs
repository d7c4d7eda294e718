// The questions on structures, answered from what the page shows and nothing else.
import AxeBuilder from "@axe-core/playwright";
import { cutOff, expect, test } from "./fixtures.mjs";

const textOf = (app) => app.id("narration").textContent();
const pictureOf = (app) => app.id("stage").getByRole("img").getAttribute("aria-label");
const verdict = (app, isRight) =>
  expect(app.id("narration")).toContainText(isRight ? "✓ Right." : "✕ Not quite.");

async function labels(page) {
  const targets = page.locator(".targets button");
  await targets.first().waitFor();
  return targets.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
}

async function climb(app) {
  const arrows = [...(await pictureOf(app)).matchAll(/(\S+) → ([^\s;]+)/g)];
  const parents = Object.fromEntries(arrows.map((arrow) => arrow.slice(1)));
  const way = [/find\((.*?)\)/.exec(await textOf(app))[1]];
  while (parents[way.at(-1)]) way.push(parents[way.at(-1)]);
  return way;
}

async function tick(app, names) {
  for (const name of names) await app.click(name);
  await app.click(names.length > 0 ? `Answer with the ${names.length} ticked` : "None of them");
}

const ANSWER = {
  async queue(app, page) {
    const steps = (label) => Number(/(\d+) steps? away/.exec(label)[1]);
    // The last of the nearest, which is a tie wherever there is one.
    await app.click((await labels(page)).reduce((a, b) => (steps(b) <= steps(a) ? b : a)));
  },
  root: async (app) => app.click((await climb(app)).at(-1)),
  compression: async (app) => tick(app, (await climb(app)).slice(0, -2)),
  async cut(app, page) {
    const inside = /separates (.*) from/.exec(await textOf(app))[1].split(", ");
    const ends = (label) => label.match(/R\d+/g).filter((end) => inside.includes(end));
    await tick(
      app,
      (await labels(page)).filter((label) => ends(label).length === 1),
    );
  },
  async heap(app, page) {
    const slots = await labels(page);
    const values = slots.map((label) => Number(/holds (\d+)/.exec(label)[1]));
    const isPop = (await textOf(app)).includes("pops");
    let slot = isPop ? 0 : values.length - 1;
    const entry = values[slot];
    const child = () => 2 * slot + (values[2 * slot + 2] <= values[2 * slot + 1] ? 2 : 1);
    if (isPop) while (values[child()] <= entry) slot = child();
    else while (values[(slot - 1) >> 1] >= entry) slot = (slot - 1) >> 1;
    await app.click(slots[slot]);
  },
  async spared(app, page) {
    const standing = /starts with (\w+)/.exec(await textOf(app))[1].length;
    await page.getByLabel("Your answer").fill(String([120, 24, 6, 2][standing]));
    await app.press("Enter");
  },
  async memo(app) {
    const text = await textOf(app);
    const open = (line) => {
      const holds = ([a, , b, operator, gap], row) =>
        ![a, b].every((person) => row.includes(person)) ||
        Math.sign(Math.abs(row.indexOf(a) - row.indexOf(b)) - 1 - gap) ===
          "<=>".indexOf(operator) - 1;
      const fits = (row) => text.match(/.~.[<=>]\d/g).every((condition) => holds(condition, row));
      const waiting = [..."ABCDE"].filter((person) => !line.includes(person));
      return String(
        waiting.map((it) => waiting.map((_, gap) => fits(line + " ".repeat(gap) + it))),
      );
    };
    const [first, second] = /finished (\w+)….* at (\w+)…/.exec(text).slice(1).map(open);
    await app.click(first === second ? "One entry for both" : "An entry each");
  },
};

const CONCEPTS = [
  ["terrain", "kruskal", "queue"],
  ["terrain", "kruskal", "cut"],
  ["terrain", "kruskal", "root"],
  ["terrain", "cells", "compression"],
  ["terrain", "prim", "heap"],
  ["photo", "prune", "spared"],
  ["photo", "memo", "memo"],
];

for (const [lesson, strategy, ask] of CONCEPTS) {
  test(`${ask}: the picture holds all that its answer needs`, async ({ app, page }) => {
    await app.open(lesson, { mode: "predict", strategy, ask, step: 0 });
    for (const number of [1, 2, 3]) {
      await expect(page.locator(".status")).toContainText(`Question ${number} of`);
      if (number === 1) {
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
        expect(await cutOff(page)).toEqual([]);
      }
      await ANSWER[ask](app, page);
      await verdict(app, true);
      await app.click(/Next question|See my score/);
    }
  });
}

test("a wrong set is told what it lacks and has too much, also after a reload", async ({
  app,
  page,
}) => {
  await app.open("terrain", { mode: "predict", ask: "cut.155", step: 0 });
  await expect(app.id("narration")).toContainText("The cut separates R2, R4 from the rest.");
  for (const edge of [/R1–R2/, /R1–R4/, /R1–R4/, /R3–R8/]) await app.click(edge);
  await expect(app.button(/R1–R4/)).toHaveAttribute("aria-pressed", "false");
  await app.click("Answer with the 2 ticked");
  const slips = "You left out R1–R4, R2–R3, R2–R6, R4–R5, R4–R6. You also ticked R3–R8.";
  await expect(app.id("narration")).toContainText(slips);
  await page.reload();
  await expect(app.id("narration")).toContainText(slips);
  await app.click("Watch this moment");
  await app.isAt(158);
  await page.goBack();
  await app.click("More questions");
  await expect(page.locator(".status")).toContainText(/Question 1 of \d+ · Edges across a cut/);
});

/** The concept of each question in a round on the first example, read by a link to each. */
async function conceptsOfRound(app, page, params) {
  const picks = Array(10).fill("x").join(".");
  const concepts = [];
  await app.open("terrain", { mode: "predict", picks, question: 1, step: 0, ...params });
  for (let question = 1; question <= 10; question++) {
    await page.evaluate((question) => {
      location.hash = location.hash.replace(/question=\d+/, `question=${question}`);
    }, question);
    await expect(page.locator(".status")).toContainText(`Question ${question} of 10`);
    concepts.push(await page.locator(".lanes").getAttribute("data-concept"));
  }
  return concepts;
}

test("Predict draws on every concept, and a link with no `ask` on none", async ({ app, page }) => {
  await app.open("terrain", { step: 0 });
  await app.click("Predict");
  await expect(page).toHaveURL(/ask=all/);
  await app.choose("Ask about", "root");
  await expect(page.locator(".status")).toContainText("A find's root");
  expect((await conceptsOfRound(app, page, { ask: "all" })).join(" ")).toBe(
    "queue queue take-or-skip next-ladder cut take-or-skip compression cut next-ladder root",
  );
  expect(await conceptsOfRound(app, page, {})).toEqual(Array(10).fill(null));
});

test("a slot can be picked in the heap's array too", async ({ app, page }) => {
  await app.open("terrain", { mode: "predict", strategy: "prim", ask: "heap.55", step: 0 });
  await page.locator(".targets span").nth(4).click();
  await expect(app.id("narration")).toContainText(/^✓ Right\..* ends in slot 4/);
});

test("a question that the run does not have is said, with a way on", async ({ app, page }) => {
  await app.open("terrain", { mode: "predict", ask: "heap.5", step: 0 });
  await expect(app.id("narration")).toContainText("no such question");
  await app.click("New round");
  await expect(page.locator(".status")).toContainText("Question 1 of 10");
});
