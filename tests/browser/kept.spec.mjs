// Ordinary slips and detours, none of which may lose work.
import { PNG } from "pngjs";
import { appOn, expect, test } from "./fixtures.mjs";

const MINE = "KDDK\nEE..";
const tile = (letter) => new RegExp(`^${letter}: row`);
const cell = (row, column) => new RegExp(`^row ${row}, column ${column}:`);
const status = (page) => page.locator(".status");
const lessonLink = (page, nth) =>
  page.getByRole("navigation", { name: "Lessons" }).getByRole("link").nth(nth);

async function arriveFromHome(app, page) {
  await app.open("");
  await page
    .getByRole("link", { name: /^Watch: / })
    .first()
    .click();
  await app.id("position").waitFor();
}

async function writeDraft(app, page) {
  await arriveFromHome(app, page);
  await app.type(MINE);
  await app.endsWith("DEK");
}

async function expectDraft(app, page, text) {
  await arriveFromHome(app, page);
  await app.holds(text);
}

test("Back from a drawing shows the draft that it began with", async ({ app, page }) => {
  await writeDraft(app, page);
  await arriveFromHome(app, page);
  await app.click("Draw");
  await app.click("Wall");
  await app.click(cell(2, 3));
  await app.holds(/EE\*\./);
  await page.goBack();
  await app.holds(MINE);
  await page.goForward();
  await app.holds(/EE\*\./);
});

test("a drawing on an example leaves the draft in the list, and undone, in front", async ({
  app,
  page,
}) => {
  await writeDraft(app, page);
  await app.choose("Examples…", "frees");
  await app.click("Draw");
  await app.click("Wall");
  await app.click(cell(2, 3));
  await expect(app.recentInputs()).toHaveText(["My last draft", "KDDK EE.. (9 characters)"]);
  await app.click("Undo");
  await expectDraft(app, page, MINE);
});

test("typing over a selected input leaves it in the list", async ({ app, page }) => {
  await writeDraft(app, page);
  await app.id("input").focus();
  await app.press("Control+a", "x", "Tab");
  await app.choose("Examples…", "draft-2");
  await app.holds(MINE);
});

test("a picture, an empty file and a bad file leave the draft alone", async ({ app, page }) => {
  await writeDraft(app, page);
  await app.openFile(PNG.sync.write(new PNG({ width: 9, height: 9 })));
  await expect(app.id("error")).toContainText("not a text file");
  await app.openFile(Buffer.from("\n"));
  await expect(app.id("error")).toContainText("The file is empty");
  await app.holds(MINE);
  await app.openFile(Buffer.from("AB\nC"));
  await app.holds("AB\nC");
  await expectDraft(app, page, MINE);
});

test("two tabs on Check my code keep a solution each", async ({ app, page, context, site }) => {
  const [first, second] = ["function solution() { return 1; }", "const solution = () => 'A';"];
  const otherPage = await context.newPage();
  const other = appOn(otherPage, site.url);
  for (const tab of [app, other]) await tab.open("tiles", { mode: "check" });
  await expect(other.id("solution")).toHaveText(/function solution/);
  await app.writeCode(first);
  await other.id("solution").press("Space");
  await otherPage.reload();
  await other.holdsCode(first);

  await other.writeCode(second);
  await page.reload();
  await app.holdsCode(first);
  await page.close();
  await other.choose("My other solutions…", { label: `1 line, ${first.length} characters` });
  await other.holdsCode(first);
  await other.choose("My other solutions…", { label: `1 line, ${second.length} characters` });
  await other.holdsCode(second);
});

test("a long cut from a solution is kept, and its verdict is marked as old", async ({
  app,
  page,
}) => {
  const short = `function solution() { return "${"A".repeat(300)}"; }`;
  const whole = `${short} // ${"x".repeat(90)}`;
  const outdated = page.getByText("The code has changed since it was checked");
  await app.open("tiles", { mode: "check" });
  await app.writeCode(whole);
  await app.click("Check my solution");
  await app.has("verdict", "wrong-answer");
  await expect(outdated).toHaveCount(0);
  await app.writeCode(short);
  await expect(outdated).toBeVisible();
  await app.choose("My other solutions…", "0");
  await app.holdsCode(whole);
  await expect(outdated).toHaveCount(0);
});

const WAYS_OUT = {
  "a reload": (page) => page.reload(),
  "the home page": async (page) => {
    await page.getByRole("link", { name: "Chalkstep home" }).click();
    await page.locator(".cards").waitFor();
    await page.goBack();
  },
  "another site": async (page) => {
    await page.goto("about:blank");
    await page.goBack();
  },
  "Back and Forward": async (page) => {
    await page.goBack();
    await page.goForward();
  },
};

for (const [name, leaveAndReturn] of Object.entries(WAYS_OUT)) {
  test(`${name} during play keeps the step and the speed`, async ({ app, page }) => {
    await arriveFromHome(app, page);
    await app.choose("Speed", "5");
    await app.click("Play");
    await expect.poll(app.position).toBeGreaterThan(3);
    await leaveAndReturn(page);
    await expect(app.button("Play")).toBeVisible();
    await expect.poll(app.position).toBeGreaterThan(3);
    await expect(page.getByRole("combobox", { name: "Speed" })).toHaveValue("5");
  });
}

test("the step size outlasts a reload before any step", async ({ app, page }) => {
  await arriveFromHome(app, page);
  await app.choose("Step size", "phase");
  await page.reload();
  await expect(page.getByRole("combobox", { name: "Step size" })).toHaveValue("phase");
});

test("a game outlasts Watch and Start over, and a round another lesson", async ({ app, page }) => {
  await arriveFromHome(app, page);
  await app.choose("Examples…", "frees");
  await app.click("Solve");
  await app.click(tile("C"));
  await app.click("Watch");
  await app.click("Solve");
  await expect(status(page)).toHaveText("Your order: C");
  await app.click("Start over");
  await expect(status(page)).toHaveText("Your order: –");
  await page.goBack();
  await expect(status(page)).toHaveText("Your order: C");

  await app.click("Predict");
  await app.click(tile("B"));
  await app.click("Next question");
  await lessonLink(page, 1).click();
  await expect(status(page)).toContainText("Question 1 of");
  await lessonLink(page, 0).click();
  await expect(status(page)).toContainText("Question 2 of 3");
  await app.has("score", 1);
});

test("a double click neither answers the next question nor wipes the round", async ({
  app,
  page,
}) => {
  await app.open("photo", { mode: "predict" });
  const marks = page.locator(".marksheet :is(.good, .bad)");
  await status(page).waitFor();
  const count = await page.locator(".marksheet li").count();
  for (let answered = 1; answered <= count; answered++) {
    await page.locator(".choices button").first().dblclick();
    await expect(app.id("narration")).toContainText(/Right\.|Not quite\./);
    await app.button(/Next question|See my score/).dblclick();
    await expect(marks).toHaveCount(answered);
  }
  await expect(app.id("narration")).toContainText(`of ${count} right`);
  await app.click("New round");
  await expect(marks).toHaveCount(0);
  await page.goBack();
  await expect(marks).toHaveCount(count);
});

test("Learn keeps its place through Watch and another lesson", async ({ app, page }) => {
  await app.open("tiles", { mode: "learn", chapter: "plain", beat: 2 });
  await app.click("Open this moment in Watch");
  await lessonLink(page, 1).click();
  await expect(page).toHaveURL(/terrain.*step=/);
  await lessonLink(page, 0).click();
  await expect(page).toHaveURL(/tiles/);
  await app.click("Learn");
  await expect(page).toHaveURL(/chapter=plain&beat=2/);
  await app.click("Share");
  await expect(app.id("link")).toHaveValue(/beat=2&step=\d+$/);
});

test("a chapter keeps the learner's step size and speed, and the next has its own", async ({
  app,
  page,
}) => {
  const pace = () =>
    Promise.all(
      ["Step size", "Speed"].map((name) => page.getByRole("combobox", { name }).inputValue()),
    );
  await app.open("tiles", { mode: "learn", chapter: "plain" });
  const own = await pace();
  await app.choose("Step size", "phase");
  await app.choose("Speed", "30");
  // A beat that plays sets the speed, and leaves the step size.
  await app.click("Next");
  await expect.poll(pace).toEqual(["phase", "2"]);
  await app.choose("Speed", "30");
  await page.reload();
  await expect.poll(pace).toEqual(["phase", "30"]);
  await app.choose("Chapter", { index: 0 });
  await expect(page).not.toHaveURL(/atlevel|atspeed|chapter=plain/);
  await page.goBack();
  await expect.poll(pace).toEqual(["phase", "30"]);
  await app.open("tiles", { mode: "learn", chapter: "plain" });
  expect(await pace()).toEqual(own);
  expect(own).not.toEqual(["phase", "30"]);
});

test("a test program's output outlasts another mode and a reload", async ({ app, page }) => {
  const output = page.getByRole("textbox", { name: "What the test program printed" });
  await app.open("tiles", { mode: "check" });
  await app.click("Java");
  await output.fill('2, 2, ["AB", "AB"]');
  await app.click("Watch");
  await app.id("position").waitFor();
  await page.goBack();
  await page.reload();
  await expect(output).toHaveValue('2, 2, ["AB", "AB"]');
});

test("an input that has been run stays when one much like it is pasted", async ({ app, page }) => {
  await writeDraft(app, page);
  await app.type("KDDK\nFF..");
  await app.endsWith("DFK");
  await expect(app.recentInputs()).toHaveCount(2);
  await page.goBack();
  await app.holds(MINE);
  await app.click("Draw");
  await expect(app.button("Undo")).toBeDisabled();
});

test("editing the second case of a text stays on it", async ({ app, page }) => {
  await app.open("tiles", { input: '["AA"]\n["BB"]', case: 2 });
  await app.type('["AA"]\n["BB');
  await app.id("error").waitFor();
  await app.type('["AA"]\n["CC"]');
  await app.endsWith("C");
  await expect(page.getByRole("combobox", { name: "Cases in this text" })).toHaveValue("1");
});

test("Back straight after typing shows what its address says", async ({ app, page }) => {
  await arriveFromHome(app, page);
  const before = await app.text();
  await app.id("input").evaluate((box, value) => {
    box.value = value;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    history.go(-2);
  }, MINE);
  await page.locator(".cards").waitFor();
  await page.waitForFunction((since) => Date.now() > since + 800, Date.now());
  expect(new URL(page.url()).hash).toMatch(/^#\/\??$/);
  await page.goForward();
  await app.holds(before);
  await page.goForward();
  await app.holds(MINE);
});

test("a full history is told, and the address stays true", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ["pushState", "replaceState"]) {
      const write = History.prototype[name];
      History.prototype[name] = function (state, ...rest) {
        if (JSON.stringify(state).length > 1000) throw new DOMException("", "QuotaExceededError");
        write.call(this, state, ...rest);
      };
    }
  });
  await app.open("tiles", { input: MINE });
  const long = `["ZZ"]${" ".repeat(260_000)}`;
  await app.openFile(Buffer.from(long));
  await expect(app.id("notice")).toContainText("history is full");
  expect(page.url()).toContain("kept=1");
  await page.reload();
  await app.endsWith("Z");
});

test("stored values of the wrong shape fall back to the defaults", async ({ app, page }) => {
  const keys = ["language", "theme", "code-language", "check-language", "attempts"];
  for (const kind of ["draft", "solution", "progress", "earlier:draft", "earlier:solution"])
    keys.push(`${kind}:tiles`);
  for (const value of ["constructor", 7, [null, {}], { chapter: [], best: "ab" }]) {
    await app.open("");
    await page.evaluate(
      ([names, entry]) => {
        for (const area of [localStorage, sessionStorage])
          for (const name of names) area.setItem(`chalkstep:${name}`, entry);
      },
      [keys, JSON.stringify({ version: 1, value })],
    );
    await app.open("tiles", { input: "AA" });
    await expect(page.getByRole("combobox", { name: "Language of the code" })).toHaveValue(
      "pseudocode",
    );
    await app.click("Learn");
    await expect(page.getByRole("heading", { name: "The problem" })).toBeVisible();
    await app.click("Predict");
    await expect(app.id("score")).toHaveText("");
    await app.click("Check my code");
    await expect(app.button("JavaScript")).toHaveAttribute("aria-pressed", "true");
  }
});

test("Generate makes an input at once, and its fields go with that input", async ({
  app,
  page,
}) => {
  const size = page.getByRole("spinbutton", { name: /^Size/ });
  await app.open("tiles", { input: MINE });
  await app.click("Generate");
  await expect(size).toHaveValue("8");
  await expect(app.id("reading")).toContainText("8×8");
  await app.setNumber(/^Size/, 5);
  await expect(app.id("reading")).toContainText("5×5");
  await app.choose("Examples…", "frees");
  await expect(size).toHaveCount(0);
  await app.click("Generate");
  await expect(size).toHaveValue("5");
  await expect(app.id("reading")).toContainText("5×5");
});
