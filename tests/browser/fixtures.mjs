import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import * as library from "../../dist/lib/index.js";
import { serveSite } from "../../tools/site.mjs";
import { withFixtures } from "../lessons/index.mjs";

await library.init();

export { expect, library };
export const LESSONS = await withFixtures(library.lessons());
export const lessonsWith = (offer) => LESSONS.filter(({ offers }) => offers.includes(offer));

export const hashOf = (lesson, params = {}) =>
  `#/${lesson}?${Object.entries(params)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join("&")}`;

/** The page as a user sees it. */
export function appOn(page, url) {
  const id = (name) => page.getByTestId(name);
  const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" });
  const app = {
    id,
    button,
    async open(lesson, params) {
      await page.goto("about:blank");
      await page.goto(url + hashOf(lesson, params));
      await page.locator("main :is(.layout, .cards, .error)").first().waitFor();
    },
    click: (name) => button(name).first().click(),
    choose: (label, value) =>
      page.getByRole("combobox", { name: label, exact: true }).selectOption(value),
    /** The input's text box, unfolded. */
    async textBox() {
      await id("edit-input").waitFor();
      if ((await id("edit-input").getAttribute("aria-expanded")) !== "true")
        await id("edit-input").click();
      return id("input");
    },
    type: async (text) => (await app.textBox()).fill(text),
    text: async () => (await app.textBox()).inputValue(),
    holds: async (text) => expect(await app.textBox()).toHaveValue(text),
    /** The code in the editor, of which only the lines in view are in the page. */
    code: async () => (await id("solution").locator(".cm-line").allTextContents()).join("\n"),
    holdsCode: (code) => expect.poll(app.code).toBe(code),
    async check(lesson, language, code) {
      await app.open(lesson, { mode: "check", code: language });
      await app.checkAgain(code);
    },
    /** By the keys: `fill` selects behind the editor's back, and a redraw undoes that. */
    async writeCode(code) {
      await id("solution").press("ControlOrMeta+a");
      await page.keyboard.insertText(code);
    },
    async checkAgain(code) {
      await app.writeCode(code);
      await app.press("Control+Enter");
    },
    verdictIs: (kind) =>
      expect(id("verdict")).toHaveAttribute("data-value", kind, { timeout: 150_000 }),
    recentInputs: () => page.locator('optgroup[label="My recent inputs"] option'),
    shows: (view) => expect(id("stage")).toHaveAttribute("data-view", view),
    async setNumber(label, value) {
      const field = page.getByRole("spinbutton", { name: label }).first();
      await field.fill(String(value));
      await field.blur();
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    position: async () => Number(await id("position").getAttribute("data-position")),
    isAt: (position) => expect(id("position")).toHaveAttribute("data-position", String(position)),
    has: (name, value) => expect(id(name)).toHaveAttribute("data-value", String(value)),
    /** Goes to the last step, once the input has been read. */
    endsWith: (answer) =>
      expect(async () => {
        await button("Last step").click({ force: true });
        await expect(id("answer")).toHaveAttribute("data-value", String(answer), { timeout: 1500 });
      }).toPass({ timeout: 60_000 }),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    async download(name) {
      const [file] = await Promise.all([
        page.waitForEvent("download", { timeout: 120_000 }),
        app.click(name),
      ]);
      return readFileSync(await file.path());
    },
    openFile: (buffer, name = "case.txt") =>
      page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer }),
    pixels: () =>
      id("stage")
        .locator("canvas")
        .evaluate((canvas) => canvas.toDataURL()),
  };
  return app;
}

/** Those of these elements that leave the window, or hold more than they show. */
export const cutOff = (
  page,
  selector = "html, .chapter, .lane, .status, .stage, .key, .narration, .race-line, .transport, .code-variables",
) =>
  page.locator(selector).evaluateAll((all) =>
    all
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
        const beyond = [-left, -top, right - innerWidth, bottom - innerHeight];
        return Math.max(...beyond, scrollWidth - clientWidth, scrollHeight - clientHeight) > 1;
      })
      .map(({ className, tagName }) => className || tagName),
  );

export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  /** Uncaught errors of the page; a test that expects one takes it out. */
  errors: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? String(error)));
    await use(errors);
    expect(errors).toEqual([]);
  },
  app: ({ page, site, errors: _ }, use) => use(appOn(page, site.url)),
});
