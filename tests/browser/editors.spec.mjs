import { expect, test } from "./fixtures.mjs";

const cell = (row, column) => new RegExp(`^row ${row}, column ${column}:`);

async function draw(app, lesson, input) {
  await app.open(lesson, { input });
  await app.click("Draw");
}

test("tiles are placed, dragged and erased, with undo and redo", async ({ app }) => {
  await draw(app, "tiles", "AA.\n...");
  await app.click(cell(2, 1));
  await app.click(cell(1, 3));
  await app.holds(/^AAB\nB\.\.\s*$/);
  await app.button(cell(1, 2)).dragTo(app.button(cell(2, 3)));
  await app.holds(/^A\.B\nB\.A\s*$/);
  await app.has("live-answer", "IMPOSSIBLE");
  await app.click("Wall");
  await app.click(cell(2, 2));
  await app.click("Erase");
  await app.click(cell(1, 1));
  await app.holds(/^\.\.B\nB\*\.\s*$/);
  await app.press("Control+z", "Control+z");
  await app.holds(/^A\.B\nB\.A\s*$/);
  await app.click("Redo");
  await app.setNumber("Columns", 2);
  await app.holds(/^\.\.\n\.\*\s*$/);
  await app.type("ZZ");
  await expect(app.button("row 1, column 2: Z")).toBeVisible();
  await app.click("Done drawing");
  await app.endsWith("Z");
});

test("tiles are drawn by keyboard alone", async ({ app }) => {
  await draw(app, "tiles", "AA.\n...");
  await app.button(cell(1, 1)).focus();
  await app.press("Delete", "q", "ArrowDown", "*", "ArrowRight", "ArrowRight", "q");
  await app.holds(/^\.\.\.\n\*\.\.\s*$/);
  await app.press("ArrowUp", "Enter");
  await app.holds(/^\.\.Q\n\*\.Q\s*$/);
});

test("land is raised, lowered and typed, and the slider regroups it", async ({ app, page }) => {
  await draw(app, "terrain", "1 5\n1 9\nheight = 1");
  await app.has("live-answer", 8);
  await app.click(cell(1, 2));
  await app.has("live-answer", 8);
  await app.click("Lower");
  await app.click(cell(2, 2));
  await app.has("live-answer", 7);
  await app.press("2", "0");
  await app.has("live-answer", 19);
  await app.holds(/1 6\n1 20/);
  await page.getByRole("slider").fill("5");
  await expect(app.id("live-answer")).toContainText("1 ladder · 2 regions");
  await app.click("Undo");
  await app.click("Undo");
  await app.has("live-answer", 7);
});

test("conditions are built from two people, and a conflict is pointed out", async ({
  app,
  page,
}) => {
  await draw(app, "photo", "people = ABCD\nA~B=0");
  await app.has("live-answer", 12);
  await app.click("C");
  await app.click("D");
  await app.has("live-answer", 8);
  await app.button("B").dragTo(app.button("A"));
  await app.choose("Comparison for B~A", ">");
  await app.has("live-answer", 0);
  await expect(app.id("narration")).toContainText(/: A~B=0, B~A>0$/);
  await app.click("Remove A~B=0");
  await app.click("Add a person");
  await app.holds(/ABCDE/);
  await app.has("live-answer", 24);
  await page.getByRole("textbox", { name: "People" }).fill("AA");
  await app.press("Enter");
  await expect(app.id("error")).toContainText("2 to 16 different letters");
});

test("a negative height is typed sign first, and undone as one", async ({ app }) => {
  await draw(app, "terrain", "1 5\nheight = 1");
  await app.button(cell(1, 2)).focus();
  await app.press("-", "7");
  await app.has("live-answer", 8);
  await app.press("Control+z");
  await app.has("live-answer", 4);
  await app.press("-", "ArrowLeft", "ArrowRight", "3");
  await app.holds(/^1 3$/m);
});

for (const [lesson, input, role, name, before, after, refused, reason] of [
  ["tiles", "AA.\n...", "spinbutton", "Columns", "3", "5", "5000", /Columns: .*1000/],
  ["terrain", "1 5\nheight = 1", "spinbutton", "Rows", "1", "2", "0", /Rows: .*1/],
  ["photo", "people = ABC\nA~B=0", "textbox", "People", "ABC", "ABCD", "AA", "different letters"],
]) {
  test(`the field ${name} stays in step with ${lesson} through undo and a refusal`, async ({
    app,
    page,
  }) => {
    await draw(app, lesson, input);
    const [field, targets] = [page.getByRole(role, { name }), page.locator(".targets button")];
    await field.selectText();
    const count = await targets.count();
    await app.press(...after, "Enter");
    await expect(targets).not.toHaveCount(count);
    await app.press("Control+z");
    await expect(targets).toHaveCount(count);
    await expect(field).toHaveValue(before);
    await app.press("Control+y");
    await expect(field).toHaveValue(after);
    await field.fill(refused);
    await app.click("Undo");
    await expect(field).toHaveValue(before);
    await field.fill(refused);
    await app.press("Tab");
    await expect(field).toHaveValue(before);
    await expect(app.id(role === "textbox" ? "error" : "notice")).toContainText(reason);
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("each editor works by touch", async ({ app }) => {
    await draw(app, "tiles", "AA\n..");
    for (const column of [1, 2]) await app.button(cell(2, column)).tap();
    await app.has("live-answer", "AB");
    await draw(app, "terrain", "1 5\nheight = 1");
    await app.button(cell(1, 2)).tap();
    await app.has("live-answer", 5);
    await draw(app, "photo", "people = ABC\nA~B<5");
    for (const person of "AC") await app.button(person).tap();
    await app.has("live-answer", 4);
  });

  test("a tap zooms in on a board too fine to touch", async ({ app }) => {
    await app.open("tiles", { gen: "nested.100.1" });
    await app.click("Draw");
    await app.id("stage").locator("canvas").tap();
    await expect(app.button(cell(50, 50))).toBeVisible();
  });
});
