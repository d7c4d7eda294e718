// What the tests of decks share.

import { expect } from "./fixtures.mjs";

export const BOARD = "ABBA\nCC..";

export const fileOf = (links, more) => {
  const slides = links.map((link, at) => ({ link, note: `note ${at + 1}` }));
  return Buffer.from(JSON.stringify({ format: "chalkstep-deck", version: 1, slides, ...more }));
};
export const isOn = (app, slide) => expect(app.id("slide")).toHaveText(new RegExp(`^${slide} / `));
export const noteBox = (page, slide) =>
  page.getByRole("textbox", { name: `Note of slide ${slide}` });
export const listsNotes = (page, notes) =>
  expect
    .poll(() =>
      page.locator(".slides textarea").evaluateAll((all) => all.map(({ value }) => value)),
    )
    .toEqual(notes);

export async function give(app, links) {
  await app.open("");
  await app.openFile(fileOf(links));
  await isOn(app, 1);
}

export async function add(app, page, note) {
  await app.press("/");
  await expect(page.getByRole("textbox", { name: "Note" })).toBeFocused();
  await page.keyboard.insertText(note);
  await app.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

export async function openList(app, page) {
  await app.press("/");
  await page.getByRole("link", { name: "Open the deck" }).click();
  await app.id("caption").first().waitFor();
}
