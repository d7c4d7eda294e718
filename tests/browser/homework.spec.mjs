import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { CONCEPTS, codeOf, setOf } from "../hand-ins.mjs";
import { questionsOf, student } from "./classroom.mjs";
import { appOn, expect, library, test } from "./fixtures.mjs";

const WEEK = { serial: 7, concepts: ["next-pair", "cut", "spared"], questions: 6, title: "7주차" };
const OTHER = { ...WEEK, serial: 2 ** 31 };
const TYPED = { serial: 9, concepts: ["spared"], questions: 3, title: "Pruning" };

const golden = (name) => readFileSync(new URL(`golden/${name}`, import.meta.url));
const linkOf = (homework, page = "homework") => `#/${page}?v=1&set=${setOf(homework)}`;
const fileOf = ({ name, code }, homework = WEEK) =>
  JSON.stringify({ format: "chalkstep-hand-in", version: 1, name, code, set: setOf(homework) });
const count = (marks) => [...marks].filter((mark) => mark === "o").length;
const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
const rows = (page, part = "tbody") =>
  page
    .locator(`[data-testid=scores] ${part} tr`)
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));

async function enter(page, name) {
  await page.getByLabel(/Your name or number|이름 또는 학번/).fill(name);
  await page.keyboard.press("Enter");
}

async function paste(app, text) {
  await app.id("codes").fill(text);
  await app.id("codes").press("Control+Enter");
}

async function type(page, number) {
  await page.getByRole("spinbutton").fill(String(number));
  await page.keyboard.press("Enter");
}

const drop = (page, files) =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, Object.entries(files));

/** Gives some answer, in whichever way the question takes one. */
async function answerAnyhow(page) {
  const [field, answers] = [
    page.getByRole("spinbutton"),
    page.locator(".choices button, .targets button"),
  ];
  await answers.first().waitFor({ state: "attached" });
  const choice = page.locator(".choices button").first();
  if (await field.isVisible()) await type(page, 6);
  else if (await choice.isVisible()) await choice.click();
  else await answers.first().press("Enter");
  await page.locator(".practice[data-tone]").waitFor();
}

test("a teacher sets homework on every concept, and a student's code is graded as they saw it", async ({
  app,
  page,
  site,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url() + (request.postData() ?? "")));
  await page.goto(`${site.url}#/homework`);
  await app.click("Make the link");
  await expect(app.id("error")).toContainText("Tick at least one");
  for (const lesson of [0, 1, 2]) await page.locator("legend input").nth(lesson).check();
  const offered = library.lessons().flatMap(({ concepts }) => concepts).length;
  await page.getByLabel("Title").fill("<b>7주차</b>");
  await page.getByLabel("Questions").fill("5");
  await app.click("Make the link");
  await expect(app.id("error")).toContainText(`${offered} concepts need at least`);
  await page.getByLabel("Questions").fill(String(offered));
  await app.button("Make the link").dblclick();
  await app.click("Copy link");
  await expect.poll(app.clipboard).toBe(await app.id("homework-link").inputValue());
  await page.getByRole("link", { name: "Try it" }).click();
  await expect(page.locator("h1")).toHaveText("<b>7주차</b>");

  await enter(page, "Learner");
  const told = [];
  for (let at = 1; at <= offered; at++) {
    await expect(page.locator(".status")).toContainText(`Question ${at} of ${offered}`);
    await expect(page.locator("main :focus")).toHaveCount(1);
    await expect(app.id("rules")).toContainText(/^(Tile pairs|Ladders|Group photo) · \w.{60}/);
    await answerAnyhow(page);
    told.push(await app.id("narration").textContent());
    await app.click(at < offered ? "Next question" : "Hand in");
  }
  const right = told.filter((sentence) => sentence.startsWith("✓")).length;
  await app.has("score", right);
  const file = await app.download("Save as a file");
  expect(Object.keys(JSON.parse(file))).toEqual(["format", "version", "name", "code", "set"]);
  await app.click("Copy code");
  await expect.poll(app.clipboard).toBe(JSON.parse(file).code);

  await page.goBack();
  await page.getByRole("link", { name: "Results" }).click();
  await app.openFile(file, "mine.json");
  await expect(page.locator("tbody td").first()).toHaveText(`${right}/${offered}`);

  await app.click("Learner");
  const links = page.getByRole("dialog").getByRole("link");
  await expect(links).toHaveCount(offered);
  const moments = await links.evaluateAll((all) => all.map(({ href }) => href));
  expect([page.url(), ...moments, ...requests].join()).not.toMatch(/Learner|CHALK1/);
  for (const [at, moment] of moments.entries()) {
    await page.goto(moment);
    await expect(app.id("narration")).toHaveText(told[at]);
  }
});

test("the same choices twice are two homeworks, and both are remembered", async ({
  app,
  page,
  site,
}) => {
  await page.goto(`${site.url}#/homework`);
  const links = new Set();
  for (const _ of [1, 2]) {
    await page.getByLabel("Path compression").check();
    await app.click("Make the link");
    links.add(await app.id("homework-link").inputValue());
    await app.click("Set another");
  }
  expect(links.size).toBe(2);
  await page.reload();
  await expect(page.getByRole("link", { name: "Try it" })).toHaveCount(2);
  await app.click("Remove");
  await app.click("Erase");
  await expect(page.getByRole("link", { name: "Try it" })).toHaveCount(1);
});

test("a link that is cut off, damaged or newer says so", async ({ app, page, site }) => {
  const link = linkOf(WEEK);
  const damaged = [
    link.slice(0, -1),
    link.slice(0, 25),
    "#/homework?v=1",
    link.replace(/.$/, "ZZ"),
  ];
  const newer = [link.replace("v=1", "v=2"), link.replace("SET1", "SET2")];
  for (const hash of [...damaged, ...newer]) {
    await page.goto(`${site.url}${link}).`);
    await expect(page.locator("h1")).toHaveText(WEEK.title);
    await page.goto(site.url + hash);
    await expect(app.id("error")).toContainText(newer.includes(hash) ? "newer" : "cut off");
  }
});

test("half-done work outlasts a reload, a second tab and another student", async ({
  app,
  page,
  site,
  context,
}) => {
  const name = "학생 É7";
  const [questions, url] = [questionsOf(TYPED, name), site.url + linkOf(TYPED)];
  await page.goto(url);
  await enter(page, "x".repeat(41));
  await expect(app.id("error")).toContainText("up to 40 characters");
  await enter(page, name);
  await type(page, questions[0].right);
  await expect(app.id("narration")).toContainText("✓ Right.");
  await page.reload();
  await expect(app.id("narration")).toContainText("✓ Right.");
  await app.click("Next question");

  const second = await context.newPage();
  await second.goto(url);
  await expect(second.locator("main")).toContainText("begun in this browser");
  await expect(second.locator("main")).not.toContainText("학생");
  await enter(second, " 학 생é７ ".normalize("NFD"));
  await type(second, questions[1].wrong);
  await expect(app.id("narration")).toContainText("✕ Not quite.");
  await second.close();

  await app.click("Hand in early");
  await expect(app.id("hand-in-code")).toHaveText(student(TYPED, name, "ox").code);
  await app.click("Switch student");
  await enter(page, "학생 8");
  await expect(page.locator(".status")).toContainText("Question 1 of 3");
  await type(page, 1);
  const erased = codeOf(TYPED, "학생 8", [1]);
  await expect.poll(() => stored(page)).toContain(erased);
  await app.click("Erase my work");
  await app.click("Erase");
  await enter(page, name);
  expect(await stored(page)).not.toContain(erased);
  await type(page, questions[2].right);
  await app.click("Hand in");
  await expect(app.id("hand-in-code")).toHaveText(student(TYPED, name, "oxo").code);
});

test("a class of 300 is graded to its known scores, and the rest are named", async ({
  app,
  page,
  site,
}) => {
  // Everyone misses question 2, and the others by the bits of their number.
  const marksOf = (number) => [0, 9, 1, 2, 3, 4].map((bit) => "xo"[(number >> bit) & 1]).join("");
  const students = Array.from({ length: 300 }, (_, at) =>
    student(WEEK, `학생 ${at + 1}`, marksOf(at)),
  );
  const [first, second, third] = students;
  const lines = [
    ...students.map(({ code }, at) => (at % 2 ? `"${code}",` : `[학생] 제출합니다 ${code}요`)),
    `[학생 301] ${student(WEEK, "학생 301", "oooooo").code.slice(0, -3)}`,
    first.code.replace(/.{20}/g, "$&\n> "),
  ];
  await page.goto(site.url + linkOf(WEEK, "results"));
  await paste(app, lines.join("\n"));
  await app.has("students", 300);
  await drop(page, {
    "again.json": fileOf(student(WEEK, "학생2", "oooooo")),
    "early.json": fileOf(student(WEEK, third.name, third.marks.slice(0, 2))),
    "other.json": fileOf(student(OTHER, "학생 302", "o"), OTHER),
    "cut.json": fileOf(second).slice(0, 50),
    "renamed.json": fileOf({ ...second, name: "학생 303" }),
    "later.json": fileOf(second).replace('"version":1', '"version":2'),
    "notes.txt": "nothing here",
  });
  const named = [
    /^Paste 1, line 301: damaged.*\[학생 301\]/,
    /^again.json: 학생2 again, with other answers.*first counts: Paste 1, line 2\./,
    /^early.json: 학생 3 handed in early.*Paste 1, line 3\./,
    /^other.json: 학생 302 answered another homework/,
    /^cut.json: damaged/,
    /^renamed.json: damaged/,
    /^later.json: made by a newer/,
    /^notes.txt: no hand-in/,
    /^Paste 1, line 302: 학생 1 again, the same as Paste 1, line 1\./,
  ];
  await expect(app.id("uncounted").locator("li")).toHaveText(named);

  const byConcept = (marks) => [0, 1, 2].map((at) => count(marks[at] + marks[at + 3]));
  const table = students.map(({ name, marks }) => [
    name,
    `${count(marks)}/6`,
    ...byConcept(marks).map((right) => `${right}/2`),
  ]);
  await expect.poll(() => rows(page)).toEqual(table);
  const share = (part, of) =>
    `${Math.round(students.reduce((sum, { marks }) => sum + part(marks), 0) / (3 * of))}%`;
  const totals = [
    share(count, 6),
    ...[0, 1, 2].map((at) => share((marks) => byConcept(marks)[at], 2)),
  ];
  expect(await rows(page, "tfoot")).toEqual([["Whole class", ...totals]]);

  const misses = (at) => students.filter(({ marks }) => marks[at] === "x").length;
  const rights = (at) => students.filter(({ marks }) => marks[at] === "o").length;
  const worst = [0, 1, 2, 3, 4, 5].sort((a, b) => rights(a) - rights(b)).slice(0, 5);
  await expect(app.id("missed").locator("li")).toHaveText(
    worst.map((at) => new RegExp(`^Question ${at + 1} .*${misses(at)} of 300 wrong`)),
  );
  await page.getByLabel("Whose answer to question 2").selectOption({ label: third.name });
  await app.id("missed").getByRole("link").first().click();
  await expect(app.id("narration")).toContainText("✕ Not quite.");
  const { recipe, position } = third.questions[1];
  expect(page.url()).toContain(`gen=${recipe}`);
  expect(page.url()).toContain(`ask=cut.${position}`);
  await page.goBack();
  await app.has("students", 300);
  await page.reload();
  await expect.poll(() => rows(page)).toEqual(table);

  await app.click("Count this one instead");
  await expect(
    page
      .getByRole("row", { name: /^학생2 / })
      .locator("td")
      .first(),
  ).toHaveText("6/6");
  await app.click("Dismiss these");
  await expect(app.id("uncounted")).toHaveCount(0);
  await app.has("students", 300);
  await app.click("Clear all names");
  await app.click("Erase");
  await expect(page.locator("main")).not.toContainText("학생");
  expect(await stored(page)).not.toMatch(/학생|CHALK1/);
});

test("files dropped on the home page need no link, and two homeworks are not guessed between", async ({
  app,
  page,
  site,
  browser,
}) => {
  const [one, two] = [student(WEEK, "1", "ooxxoo"), student(WEEK, "2", "ox")];
  await page.goto(site.url);
  await page.locator("input[type=file]").waitFor({ state: "attached" });
  await expect(async () => {
    await drop(page, { "0.json": "", "1.json": fileOf(one), "2.json": fileOf(two) });
    await expect(page).toHaveURL(/#\/results/, { timeout: 10_000 });
  }).toPass();
  await expect(page.locator("h1")).toHaveText("Results: 7주차");
  await expect(page.locator("tbody th")).toHaveText(["1", "2 4 unanswered"]);
  await expect(app.id("uncounted")).toContainText("0.json");

  const fresh = await browser.newPage({ locale: "en-US", serviceWorkers: "block" });
  const other = appOn(fresh, site.url);
  await other.open("tiles");
  await other.textBox();
  const sheet = `\uFEFF이름,코드\r\n1,${one.code}\r\n3,${student(OTHER, "3", "o").code}\r\n`;
  await other.openFile(Buffer.from(sheet, "utf16le"), "form.csv");
  await expect(fresh.locator("h2")).toHaveText(/answer 2 homeworks/);
  await fresh.getByRole("link", { name: "Homework 0000" }).click();
  await expect(fresh.locator("tbody td").first()).toHaveText("4/6");
  await expect(other.id("uncounted")).toHaveText(/^form.csv, line 3: 3 answered another/);
  await paste(other, site.url + linkOf(WEEK));
  await expect(fresh.locator("h1")).toHaveText("Results: 7주차");
  await fresh.close();
});

test("text with no code, or past a limit, is refused and stays in the box", async ({
  app,
  page,
  site,
}) => {
  await page.goto(`${site.url}#/results`);
  const many = `${codeOf(WEEK, "1", [])} `.repeat(2001);
  for (const [text, refusal] of [
    ["CS101", "no code"],
    [many, "up to 2,000"],
  ]) {
    await paste(app, text);
    await expect(app.id("error")).toContainText(refusal);
    await expect(app.id("codes")).toHaveValue(text);
  }
  await drop(page, { "big.txt": "a".repeat(2 * 2 ** 20 + 1) });
  await expect(app.id("uncounted")).toHaveText(/^big.txt: past the limit/);
});

test("the CSV keeps Korean, and has no cell that a spreadsheet would change", async ({
  app,
  page,
  site,
}) => {
  const guarded = [
    "=1+1",
    "+1",
    "-2",
    "@A1",
    "007",
    "3-5",
    "1e5",
    "3월 5일",
    "Mar 5",
    "TRUE",
    "202612310001",
  ];
  const plain = ["학생 7", "20260001", "10203 학생", 'a,"b"', "May"];
  const codes = [...guarded, ...plain].map((name) => student(WEEK, name, "oxoo").code);
  await page.goto(site.url + linkOf(WEEK, "results"));
  await paste(app, codes.join(" "));
  const bytes = await app.download("Save as CSV");
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const [head, ...lines] = String(bytes.subarray(3)).split("\r\n");
  expect(head).toBe(
    '"Name","Right","Answered","Questions","The next pair (of 2)","Edges across a cut (of 2)","What pruning spares (of 2)","Q1","Q2","Q3","Q4","Q5","Q6"',
  );
  const cells = [...guarded.map((name) => `'${name}`), ...plain];
  const expected = cells.map((cell) => `"${cell.replaceAll('"', '""')}",3,4,6,2,0,1,1,0,1,1,,`);
  expect(lines.sort()).toEqual(["", ...expected].sort());
});

test("the released link, file and storage open whole", async ({ app, page, site }) => {
  const { link, ...areas } = JSON.parse(golden("homework-storage.v1.json"));
  await page.addInitScript((areas) => {
    for (const [area, entries] of Object.entries(areas))
      for (const [key, value] of Object.entries(entries))
        window[area].setItem(key, JSON.stringify(value));
  }, areas);
  await page.goto(site.url + link);
  await app.has("score", 5);
  expect(String(await app.download("Save as a file"))).toBe(String(golden("hand-in.v1.json")));
  await page.goto(`${site.url}#/results`);
  await page.getByRole("link", { name: "7주차 Week 7" }).click();
  await expect(app.id("uncounted")).toContainText("cut.json");
  await app.openFile(golden("hand-in.v1.json"));
  await expect(page.locator("tbody td:first-of-type")).toHaveText(["5/24", "4/24"]);
});

for (const [lang, colorScheme, width] of [
  ["en", "light", 1366],
  ["ko", "dark", 360],
]) {
  test(`axe finds nothing in homework, ${lang}, ${colorScheme}, ${width} wide`, async ({
    app,
    page,
    site,
  }) => {
    async function inspect(screen, ready) {
      await ready.first().waitFor();
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        screen,
      ).toEqual([]);
      expect(
        await page.evaluate(() => document.documentElement.scrollWidth),
        screen,
      ).toBeLessThanOrEqual(width);
    }
    await page.setViewportSize({ width, height: 740 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto(`${site.url}#/homework?lang=${lang}`);
    await page.locator("fieldset > .field input").nth(4).check();
    await inspect("setting", page.locator("form"));
    await page.locator("[type=submit]").click();
    await inspect("link", app.id("homework-link"));

    const all = { serial: 99_999_999, concepts: CONCEPTS, questions: 12, title: "7주차" };
    await page.goto(site.url + linkOf(all));
    await inspect("name", page.locator("form"));
    await enter(page, "학생 7");
    await inspect("question", page.locator(".choices button"));
    await answerAnyhow(page);
    await inspect("answer", page.locator(".practice[data-tone]"));
    await app.click(/Hand in early|여기까지만/);
    await inspect("code", app.id("hand-in-code"));

    await page.goto(`${site.url}#/results`);
    const marks = ["ooxoxooxxooo", "oooooxoxoooo", "xoxooxo", "oxxoooooxoox"];
    const codes = marks.map((it, at) => student(all, `학생 ${at + 1}`, it).code);
    const again = student(all, "학생 1", "x").code;
    await paste(
      app,
      [linkOf(all), ...codes, again, codes[0].slice(0, 30), codeOf(OTHER, "9", [])].join("\n"),
    );
    await inspect("choice", app.id("uncounted"));
    await page.getByRole("link", { name: "7주차" }).click();
    await inspect("results", app.id("missed"));
    await app.click("학생 3");
    await inspect("student", page.getByRole("dialog"));
    await app.click(/Remove this student|이 학생 지우기/);
    await app.click(/^(Erase|지우기)$/);
    await app.has("students", 3);
  });
}
