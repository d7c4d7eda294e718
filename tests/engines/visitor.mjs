// What a user does, through one of the drivers.
import { expect } from "vitest";

const PATIENCE = { timeout: 120_000 };
const RECLICK = { ...PATIENCE, interval: 1000 };

function findControl(name) {
  const controls = [...document.querySelectorAll("button, a")];
  return controls.find((it) => (it.getAttribute("aria-label") ?? it.textContent).trim() === name);
}

function noteErrorsAndFiles() {
  const notes = { errors: [], files: [] };
  Object.assign(window, { notes });
  addEventListener("error", ({ message }) => notes.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => notes.errors.push(String(reason)));
  // Each engine saves a download in its own way, so the file is read just before that.
  HTMLAnchorElement.prototype.click = async function () {
    const reader = new FileReader();
    reader.onload = () => notes.files.push(reader.result.split(",")[1]);
    reader.readAsDataURL(await (await fetch(this.href)).blob());
  };
}

function paste(code) {
  const editor = document.querySelector("[data-testid=solution]");
  const send = (event) => editor.dispatchEvent(event);
  send(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true }));
  const pasted = new Event("paste", { bubbles: true, cancelable: true });
  send(Object.assign(pasted, { clipboardData: { getData: () => code } }));
}

function drop(text) {
  const dropped = new Event("drop", { cancelable: true });
  const dataTransfer = { types: ["Files"], files: [new File([text], "dropped.txt")] };
  dispatchEvent(Object.assign(dropped, { dataTransfer }));
  return dropped.defaultPrevented;
}

function isKept(code) {
  const keys = Object.keys(sessionStorage).filter((key) => key.startsWith("chalkstep:solution:"));
  return keys.some((key) => JSON.parse(sessionStorage[key]).value === code);
}

function isOutdated() {
  return document.querySelector(".result").textContent.includes("The code has changed");
}

function countColours(selector) {
  return [...document.querySelectorAll(selector)].map((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
}

/** The spot in the window that lies these fractions across and down the stage. */
function spotOnStage(across, down) {
  const canvas = document.querySelector("[data-testid=stage] canvas");
  const { x, y, width, height } = canvas.getBoundingClientRect();
  return { x: Math.round(x + across * width), y: Math.round(y + down * height) };
}

export function visitor(driver) {
  const { run } = driver;
  const soon = (script, ...args) => expect.poll(() => run(script, ...args), PATIENCE);
  const read = (id, name) => {
    const element = document.querySelector(`[data-testid=${id}]`);
    return (
      (name ? element?.getAttribute(`data-${name}`) : (element?.value ?? element?.textContent)) ??
      ""
    );
  };
  return {
    soon,
    press: driver.press,
    async open(url) {
      await driver.goto("about:blank");
      await driver.goto(url);
      await run(noteErrorsAndFiles);
    },
    async click(name) {
      await expect
        .poll(() => driver.click(findControl, name).then(() => true), PATIENCE)
        .toBe(true);
    },
    drag: async (from, to) =>
      driver.drag(await run(spotOnStage, ...from), await run(spotOnStage, ...to)),
    /** Again and again, until the page listens. */
    drop: (text) => soon(drop, text).toBe(true),
    says: (id, text) => soon(read, id).toContain(text),
    has: (id, name, value) => soon(read, id, name).toBe(String(value)),
    draws: (id, count) =>
      soon(countColours, `[data-testid=${id}] canvas`).toSatisfy(
        (colours) => colours.length === count && Math.min(...colours) > 20,
      ),
    async check(code) {
      await soon(() => Boolean(document.querySelector("[data-testid=solution]"))).toBe(true);
      // WebKit now and then loses a made-up selection or a click, so each is held to its effect.
      await expect.poll(() => run(paste, code).then(() => run(isKept, code)), PATIENCE).toBe(true);
      await expect
        .poll(() => this.click("Check my solution").then(() => run(isOutdated)), RECLICK)
        .toBe(false);
    },
    async download(name) {
      await this.click(name);
      await soon(() => window.notes.files.length).toBe(1);
      return Buffer.from(await run(() => window.notes.files.pop()), "base64");
    },
    hadNoErrors: async () => expect(await run(() => window.notes.errors)).toEqual([]),
  };
}
