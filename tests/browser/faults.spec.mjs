import { deflateSync } from "node:zlib";
import { expect, hashOf, test } from "./fixtures.mjs";

const TEXT = "ABBA\nCC..";
const packed = (text) => deflateSync(text).toString("base64url");

const STORAGES = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [name, script] of Object.entries(STORAGES)) {
  test(`${name} storage gets a message, and the page works on`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open("tiles");
    await app.type(TEXT);
    await expect(app.id("notice")).toContainText("blocked or full");
    await app.endsWith("BAC");
    await page.reload();
    await app.holds(TEXT);
  });
}

test("damaged storage is ignored", async ({ app, page }) => {
  await app.open("");
  await page.evaluate(() => {
    localStorage.setItem("chalkstep:draft:tiles", "{");
    localStorage.setItem("chalkstep:language", "null");
    localStorage.setItem(
      "chalkstep:progress:tiles",
      '{"version":1,"value":{"best":7,"chapter":"gone"}}',
    );
  });
  await app.open("tiles", { mode: "learn" });
  await expect(page.getByRole("heading", { name: "The problem" })).toBeVisible();
  await app.click("Predict");
  await expect(app.id("narration")).toContainText("Which pair");
});

test("a cut-off link says so, even where its start reads well", async ({ app, page, site }) => {
  for (const query of [
    "v=1&input=ABBA%0A",
    "v=1&input=ABBA%0",
    `v=1&z=${packed(TEXT).slice(0, -6)}`,
    "v=1&gen=solvable.10",
  ]) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#/tiles?${query}`);
    await expect(app.id("error")).toContainText("cut off");
    await app.type(TEXT);
    await app.endsWith("BAC");
  }
});

test("a link that unpacks past the limit is refused", async ({ app }) => {
  await app.open("tiles", { z: packed(".".repeat(80e6)) });
  await expect(app.id("error")).toContainText("longer than the limit");
  await expect(app.id("stage")).toBeVisible();
});

test("unknown names in a link get a message", async ({ app }) => {
  await app.open("sudoku");
  await expect(app.id("error")).toContainText("no lesson called “sudoku”");
  await app.open("tiles", { input: TEXT, strategy: "prim", step: "-3" });
  await expect(app.id("error")).toContainText("“prim”");
  await app.endsWith("BAC");
});

test("a damaged or newer file gets a message, and the text stays", async ({ app }) => {
  await app.open("tiles", { input: TEXT });
  await app.openFile(Buffer.from('{"format": "chalkstep", "version": 1, "les'));
  await expect(app.id("error")).toContainText("damaged or cut off");
  await app.openFile(Buffer.from('{"format": "chalkstep", "version": 2}'));
  await expect(app.id("error")).toContainText("newer Chalkstep");
  await app.holds(TEXT);
});

test("when the wasm fails to load, the text is kept and a retry works", async ({
  app,
  page,
  site,
}) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url + hashOf("tiles", { input: TEXT }));
  await expect(app.id("error")).toContainText("could not be loaded");
  await expect(app.id("input")).toHaveValue(TEXT);
  await app.id("input").fill("KDDK");
  await page.unroute("**/*.wasm");
  await app.click("Try again");
  await app.endsWith("DK");
});

test("a browser that cannot compile the wasm is told so, and not to check its connection", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("invalid opcode"));
  });
  for (const lesson of ["", "tiles"]) {
    await app.open(lesson);
    await expect(app.id("error")).toContainText("This browser cannot run the engine");
  }
});

for (const name of ["rawrun_seekNth", "rawrun_snapshot", "rawrun_peek", "parse"]) {
  test(`after a trap in ${name} the page works, with its text`, async ({ app, page, errors }) => {
    await page.addInitScript((trapped) => {
      const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports");
      Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
        get() {
          const exports = get.call(this);
          const trapping = (...args) => {
            if (!window.isArmed) return exports[trapped](...args);
            window.isArmed = false;
            throw new WebAssembly.RuntimeError("unreachable");
          };
          return { ...exports, [trapped]: trapping };
        },
      });
    }, name);
    await app.open("terrain", { input: "1 9\nheight = 1" });
    await page.waitForLoadState("networkidle");
    await page.evaluate(() => Object.assign(window, { isArmed: true }).length);
    await app.press("ArrowRight");
    await app.type("1 7\nheight = 1");
    await expect(app.id("error").first()).toContainText("restarted");
    await app.holds("1 7\nheight = 1");
    await app.type("1 6\nheight = 1");
    await app.endsWith(5);
    expect(errors.splice(0).filter((error) => !error.includes("restarted"))).toEqual([]);
  });
}
