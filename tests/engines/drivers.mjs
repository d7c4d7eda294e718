// Firefox and WebKit behind one small interface. `run` and `click` take a function to run in the
// page; for `click` it returns the element, which then gets a real click.
import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { findFirefox, findWebKit } from "../../tools/browser.mjs";
import { listen } from "../../tools/site.mjs";

const SIZE = { width: 1366, height: 768 };

async function firefox(executablePath, context) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: SIZE,
  });
  context.onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: async (find, ...args) => (await page.evaluateHandle(find, ...args)).click(),
    press: (key) => page.keyboard.press(key),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up();
    },
  };
}

/** WebDriver's codes for keys. */
const KEYS = { PageDown: "\uE00F", End: "\uE010", ArrowLeft: "\uE012", ArrowRight: "\uE014" };

async function webkit(driver, context) {
  const { origin, close } = await listen(() => {});
  close();
  const screen = ["--auto-servernum", `--server-args=-screen 0 ${SIZE.width}x1000x24`];
  // A group of its own, so that the screen and the browser end with it.
  const server = spawn("xvfb-run", [...screen, driver, `--port=${new URL(origin).port}`], {
    detached: true,
    stdio: "ignore",
  });
  const ended = once(server, "exit");
  context.onTestFinished(async () => {
    process.kill(-server.pid);
    await ended;
  });
  async function post(path, body = {}) {
    const response = await fetch(origin + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => fetch(`${origin}/status`), { timeout: 60_000 });
  const { sessionId } = await post("/session", { capabilities: {} });
  const command = (path, body) => post(`/session/${sessionId}/${path}`, body);
  await command("window/rect", { width: SIZE.width, height: SIZE.height + 100 });
  const run = (script, ...args) =>
    command("execute/sync", { script: `return (${script})(...arguments)`, args });
  return {
    goto: (url) => command("url", { url }),
    run,
    click: async (find, ...args) =>
      command(`element/${Object.values(await run(find, ...args))[0]}/click`),
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] }));
      return command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    drag(from, to) {
      const actions = [
        { type: "pointerMove", ...from },
        { type: "pointerDown", button: 0 },
        { type: "pointerMove", ...to, duration: 100 },
        { type: "pointerUp", button: 0 },
      ];
      return command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };
}

export const ENGINES = {
  Firefox: { find: findFirefox, start: firefox },
  WebKit: { find: findWebKit, start: webkit },
};
