// The three ways in, and the teacher's hub.
import AxeBuilder from "@axe-core/playwright";
import { expect, lessonsWith, test } from "./fixtures.mjs";

const PROBLEMS = [
  ["tiles", "Tile pairs", 1836],
  ["terrain", "Ladders", 62050],
  ["photo", "Group photo", 1835],
];
const WAYS = {
  en: ["Learn", "Check my code", "Teach"],
  ko: ["배우기", "내 코드 검사", "가르치기"],
};

const part = (page, name) => page.getByRole("region", { name, exact: true });
const link = (within, name) => within.getByRole("link", { name });
const overflow = (page) =>
  page
    .locator("html, main .card, main .button")
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).length);

async function expectNoViolation(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

for (const viewport of [
  { width: 1366, height: 600 },
  { width: 360, height: 740 },
]) {
  test(`the three ways are seen whole at ${viewport.width}×${viewport.height}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const [lang, ways] of Object.entries(WAYS)) {
      await app.open("", { lang });
      await expect(page.getByRole("main").getByRole("region")).toHaveCount(3);
      for (const way of ways) await expect(part(page, way)).toBeInViewport({ ratio: 1 });
      expect(await overflow(page)).toBe(0);
      await app.open("teach", { lang });
      expect(await overflow(page)).toBe(0);
    }
  });
}

test("each way leads to each problem, and Back leads home", async ({ app, page }) => {
  await app.open("");
  for (const [id, name, number] of PROBLEMS) {
    const deck = link(part(page, "Teach"), `${name} 45-minute deck`);
    await expect(deck).toHaveAttribute("href", `#/deck?ready=${id}`);
    for (const [way, caption, shown] of [
      ["Learn", "Start the lesson", "beat"],
      ["Check my code", `Problem ${number}`, "solution"],
    ]) {
      await link(part(page, way), `${name} ${caption}`).press("Enter");
      await expect(app.id(shown)).toBeVisible();
      await expect(page).toHaveTitle(`${name} · Chalkstep`);
      await page.goBack();
    }
  }
});

test("a lesson that was left halfway is offered to continue, where it was", async ({
  app,
  page,
}) => {
  await app.open("terrain", { mode: "learn", chapter: "compression" });
  await app.id("beat").waitFor();
  await link(page, "Chalkstep home").click();
  await expect(part(page, "Learn").getByRole("link")).toHaveText([
    "Tile pairs Start the lesson",
    "Ladders Continue",
    "Group photo Start the lesson",
  ]);
  await expectNoViolation(page);
  await link(page, "Continue").click();
  await expect(page.getByRole("heading", { name: "Path compression" })).toBeVisible();
});

test("all of a preview's card opens its run", async ({ app, page }) => {
  await app.open("");
  await page.getByRole("heading", { name: "Ladders" }).click({ force: true });
  await app.endsWith(48);
});

test("the hub leads to the ready decks and to the teacher's pages", async ({ app, page }) => {
  await app.open("");
  await link(page, "Homework and more").click();
  for (const [id, name] of PROBLEMS) {
    const deck = link(part(page, "Give a ready deck"), name);
    await expect(deck).toHaveAttribute("href", `#/deck?ready=${id}`);
  }
  const pages = { deck: "Make your own deck", homework: "Set homework", results: "See results" };
  for (const [id, task] of Object.entries(pages))
    await expect(link(part(page, task))).toHaveAttribute("href", `#/${id}`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download as one file").click(),
  ]);
  expect(download.suggestedFilename()).toBe("chalkstep.html");
});

test("the hub takes a dropped file", async ({ app, page }) => {
  await app.open("teach");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1 9\nheight = 1"], "land.txt"));
    return transfer;
  });
  // The page starts to listen just after it is drawn.
  await expect(async () => {
    await page.locator("body").dispatchEvent("drop", { dataTransfer });
    await expect(page).toHaveTitle(/Ladders/, { timeout: 2000 });
  }).toPass();
  await app.endsWith(8);
});

test.describe("with no service worker to fetch ahead", () => {
  test.use({ serviceWorkers: "block" });

  test("the hub fetches worksheets when asked, and makes one of any lesson", async ({
    app,
    page,
  }) => {
    const fetched = [];
    page.on("request", (request) => /Worksheet/.test(request.url()) && fetched.push(request));
    // This visit starts on an engine that holds another lesson alone.
    await app.open("tiles");
    await link(page, "Chalkstep home").click();
    await link(page, "Homework and more").click();
    await app.button("Make a worksheet").waitFor();
    expect(fetched).toHaveLength(0);
    await app.click("Make a worksheet");
    const menu = page.getByRole("combobox", { name: "Lesson", exact: true });
    await expect(menu.getByRole("option")).toHaveCount(lessonsWith("worksheet").length);
    expect(fetched).not.toHaveLength(0);
    await menu.selectOption("photo");
    expect(String(await app.download("Save: Worksheet"))).toContain("Group photo");
    await app.press("Escape");
    await expect(app.button("Make a worksheet")).toBeFocused();
  });

  test("a worksheet says that the engine is missing, and tries again", async ({ app, page }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await app.open("teach");
    await app.click("Make a worksheet");
    await expect(app.id("error")).toContainText("The engine could not be loaded");
    await page.unroute("**/*.wasm");
    await app.click("Try again");
    await expect(app.button("Save: Worksheet")).toBeVisible();
  });
});

for (const [lang, colorScheme] of [
  ["en", "light"],
  ["ko", "dark"],
]) {
  test(`axe finds nothing in the hub, ${lang}, ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open("teach", { lang });
    await expectNoViolation(page);
    await page.locator(".cards button").click();
    await page.getByRole("dialog").getByRole("combobox").first().waitFor();
    await expectNoViolation(page);
  });
}
