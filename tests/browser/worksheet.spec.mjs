import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import * as reference from "../shared/reference.mjs";
import { cutOff, expect, lessonsWith, library, test } from "./fixtures.mjs";

const ORACLES = { ...reference };
/** The inputs on sheets that the first edition printed. */
const PRINTED = JSON.parse(readFileSync(new URL("golden/worksheet.v1.json", import.meta.url)));

const setField = (page) => page.getByRole("textbox", { name: "Set", exact: true });
const topic = (page, name) => page.getByRole("checkbox", { name });

async function openForm(app, lesson, params) {
  await app.open(lesson, params);
  await app.click("Share");
}

/** A saved page, as its reader finds it. */
async function saved(app, page, kind = "Worksheet") {
  return page.evaluate(
    (html) => {
      const paper = new DOMParser().parseFromString(html, "text/html");
      const all = (within, what) => [...within.querySelectorAll(what)].map((it) => it.textContent);
      const exercises = [...paper.querySelectorAll("section")].map((one) => ({
        topic: all(one, "small")[0],
        task: all(one, ".task")[0],
        alt: one.querySelector("img").alt,
        picture: one.querySelector("img").src,
        places: all(one, ".blank, .boxes").length,
        answers: all(one, "b"),
        working: all(one, "ol li"),
        why: all(one, ".why").join(""),
      }));
      return { exercises, head: all(paper, "header")[0], inputs: all(paper, "pre") };
    },
    String(await app.download(`Save: ${kind}`)),
  );
}

for (const { id: lesson, exercise, concepts } of lessonsWith("worksheet")) {
  test(`a ${lesson} sheet asks every topic and answers none, and its key answers all`, async ({
    app,
    page,
  }) => {
    await openForm(app, lesson);
    await setField(page).fill("b7");
    await app.setNumber("Exercises", 24);
    const [sheet, key] = [await saved(app, page), await saved(app, page, "Answer key")];
    expect(sheet.head).toContain("Set: B7 · Exercises: 24 · Topics: all");
    expect(new Set(sheet.exercises.map(({ topic }) => topic)).size).toBe(concepts.length + 1);
    expect(new Set(sheet.exercises.map(({ task, picture }) => task + picture)).size).toBe(24);
    for (const [at, asked] of sheet.exercises.entries()) {
      const { task, answers, why } = key.exercises[at];
      expect(asked).toMatchObject({ task, places: 1, answers: [], working: [], why: "" });
      expect([answers.length, why.length]).not.toContain(0);
      if (asked.topic === "Solve the whole input")
        expect(answers).toEqual([String(ORACLES[lesson](exercise(task, asked.alt)))]);
    }
  });

  test(`a ${lesson} set that the first edition printed is made again`, async ({ app, page }) => {
    await openForm(app, lesson);
    for (const { set, inputs } of PRINTED.filter((printed) => printed.lesson === lesson)) {
      await setField(page).fill(String(set));
      await expect(topic(page, "Solve the whole input")).toHaveCount(0);
      await app.setNumber("Exercises", inputs.length);
      const { exercises } = await saved(app, page);
      expect(exercises.map(({ task, alt }) => exercise(task, alt))).toEqual(inputs);
      const key = await saved(app, page, "Answer key");
      expect(key.exercises.map(({ answers }) => answers)).toEqual(
        inputs.map((input) => [String(ORACLES[lesson](input))]),
      );
    }
  });
}

test("a key's nodes, edges and slots are the ones that its reasons name", async ({ app, page }) => {
  await openForm(app, "terrain");
  for (const name of ["Solve the whole", "BFS queue", "Take or skip", "next ladder"])
    await topic(page, name).uncheck();
  await app.setNumber("Exercises", 24);
  const { exercises, head } = await saved(app, page, "Answer key");
  expect(head).toContain("Topics: Edges across a cut, A find's root, Path compression, Heap");
  const NAMED = {
    "Edges across a cut": (why) => why.match(/inside: (.*?)\. None/)[1].split(", "),
    "A find's root": (why) => [why.match(/stops at (\S+), which/)[1]],
    "Path compression": (why) =>
      why.match(/Compression points (.*) straight/)?.[1].split(", ") ?? ["None"],
    "Heap push and pop": (why) => why.match(/(?<=slot )\d+/g),
  };
  expect(exercises).toHaveLength(24);
  for (const { topic, answers, why } of exercises) {
    const names = answers.map((label) => label.replace(/^(?:Edge|Slot) (\S+), .*/, "$1"));
    expect(names.toSorted(), why).toEqual(NAMED[topic](why).toSorted());
  }
});

test("the teacher's input is asked about with its strategy, and is made again from the sheet", async ({
  app,
  page,
}) => {
  await openForm(app, "terrain", { gen: "noise.4.3", strategy: "prim" });
  await app.choose("Inputs", "own");
  await expect(topic(page, "Path compression")).toHaveCount(0);
  const sheet = await saved(app, page);
  expect(sheet.head).toMatch(/Inputs: those printed at the end, with .*Prim/);
  expect(sheet.exercises.map(({ topic }) => topic)).toEqual(
    expect.arrayContaining(["Solve the whole input", "Heap push and pop"]),
  );
  await openForm(app, "terrain", { input: sheet.inputs[0], strategy: "prim" });
  await app.choose("Inputs", "own");
  expect(await saved(app, page)).toEqual(sheet);
  await app.click("Another set");
  await expect(setField(page)).toHaveValue("B2");
  expect((await saved(app, page)).exercises).not.toEqual(sheet.exercises);
});

test("what a sheet cannot hold is named, and the rest is set", async ({ app, page }) => {
  const cases = [
    { people: "ABCDE", data: ["A~B>0"] },
    { people: "ABCDEFGHIJ", data: ["A~B=0"] },
    { people: "ABCDEF", data: ["A~B>0"] },
  ];
  await openForm(app, "photo", { input: JSON.stringify(cases) });
  await app.choose("Inputs", "cases");
  await topic(page, "Checking conditions").uncheck();
  const { exercises } = await saved(app, page, "Answer key");
  expect(exercises.map(({ working }) => working.length)).toEqual([reference.photo(cases[0])]);
  await expect(app.id("sheet-notes").locator("p")).toHaveText([
    /^Case 2, 10 people.*too large/,
    /^Case 3, 6 people.*120 entries/,
    /has 1 exercise, not 6/,
  ]);

  await openForm(app, "terrain", { gen: "noise.300.1" });
  await app.choose("Inputs", "own");
  await app.click("Print: Worksheet");
  await expect(app.id("sheet-notes").locator("p")).toHaveText([
    /^300×300.*too large/,
    /No exercise/,
  ]);
  await expect(page.locator("dialog iframe")).toHaveCount(0);
});

test("a set that cannot be made is refused, with the reason", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openForm(app, "tiles", { input: library.print("tiles", { board: ["AA"] }) });
  for (const [typed, reason] of [
    ["seven", "as it is printed"],
    ["B1000000", "as it is printed"],
    ["C7", "newer version"],
  ]) {
    await setField(page).fill(typed);
    await expect(app.id("sheet-notes")).toContainText(reason);
    await expect(app.button("Save: Worksheet")).toBeDisabled();
  }
  await setField(page).fill("B7");
  await app.choose("Inputs", "own");
  for (const name of ["Solve the whole input", "The next pair"]) await topic(page, name).uncheck();
  await expect(app.id("sheet-notes")).toHaveText("Tick at least one topic.");
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  expect(await cutOff(page, ".worksheet")).toEqual([]);
});

test("printing hands the sheet to the browser, and six boards fill one A4 page", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.print = () => {
      window.top.printed = document.documentElement.outerHTML;
    };
  });
  await openForm(app, "tiles");
  await app.click("Print: Worksheet");
  const html = await (await page.waitForFunction(() => window.printed)).jsonValue();
  await page.goto("about:blank");
  await page.setContent(`<!doctype html>${html}`);
  await expect(page.locator("section")).toHaveCount(6);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});
