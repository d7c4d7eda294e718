import { describe, expect, test } from "vitest";
import { append, move, remove, retitle, revert, revise } from "../../www/teach/deck/edits.ts";
import { MOST, readDeck, writeDeck } from "../../www/teach/deck/format.ts";
import { momentOf, rangeOf, recast } from "../../www/teach/deck/moment.ts";

const LESSONS = [{ id: "tiles" }];
const slide = { link: "#/tiles", note: "" };
const file = (fields) =>
  JSON.stringify({ format: "chalkstep-deck", version: 1, slides: [slide], ...fields });
const paramsOf = (link) => momentOf(link, LESSONS)?.params;

function problemIn(text) {
  try {
    return void readDeck(text);
  } catch (error) {
    return error.problem;
  }
}

describe("a file", () => {
  test.each([
    ["notJson", file().slice(0, -3)],
    ["notDeck", "null"],
    ["newer", file({ version: 2 })],
    ["noVersion", file({ version: undefined })],
    ["noSlides", file({ slides: [] })],
    ["noSlides", file({ slides: { 0: slide } })],
    ["badTitle", file({ title: 7 })],
    ["longTitle", file({ title: "t".repeat(MOST.title + 1) })],
    ["manySlides", file({ slides: Array(MOST.slides + 1).fill(slide) })],
    ["longLinks", file({ slides: [slide, { link: "l".repeat(MOST.links) }] })],
    ["hugeFile", " ".repeat(MOST.bytes + 1)],
  ])("is refused as %s", (code, text) => expect(problemIn(text)?.code).toBe(code));

  test.each([
    ["badSlide", "#/tiles"],
    ["badSlide", { link: "#/tiles", note: ["a"] }],
    ["longNote", { link: "#/tiles", note: "n".repeat(MOST.note + 1) }],
  ])("names the slide that is refused as %s", (code, second) =>
    expect(problemIn(file({ slides: [slide, second] }))).toEqual({ code, slide: 2 }),
  );

  test("may leave out the title and notes, and its own ids count for nothing", () => {
    const { title, slides } = readDeck(
      file({
        slides: [
          { id: "a", link: "#/tiles" },
          { ...slide, id: "a", note: "1\r\n2" },
        ],
      }),
    );
    expect([title, ...slides.map(({ note }) => note)]).toEqual(["", "", "1\n2"]);
    expect(new Set(slides.map(({ id }) => id)).size).toBe(2);
  });

  test("keeps only the fragment of an address", () => {
    const text = file({ slides: [{ link: "file:///home/teacher/chalkstep.html#/tiles" }] });
    expect(readDeck(text).slides[0].link).toBe("#/tiles");
  });

  test("at every limit at once is read back whole, and is within the size of a file", () => {
    const full = { link: "l".repeat(MOST.links / MOST.slides), note: "\u0001".repeat(MOST.note) };
    const deck = { title: "가".repeat(MOST.title), slides: Array(MOST.slides).fill(full) };
    const text = writeDeck(deck, 2);
    expect(Buffer.byteLength(text)).toBeLessThan(MOST.bytes);
    expect(readDeck(text)).toMatchObject(deck);
  });
});

describe("a slide's link", () => {
  test.each([
    "#/tiles?step=3",
    " https://school.example/chalkstep/?from=chat#/tiles?step=3\n",
    "file:///C:/chalkstep.html#/tiles/?step=3",
    "#/tiles?step=3&embed=1&report=r&recording=r&moment=1&kept=1&deck=d&slide=9&ready=tiles&set=s",
  ])("%j keeps only its moment", (link) => expect(paramsOf(link)).toEqual({ step: "3" }));

  test.each([
    ...[
      "",
      "#/",
      "#/deck?ready=tiles",
      "#/results",
      "#/constructor",
      "tiles",
      "//a.example#/tiles",
    ],
    ...["https://school.example/", "javascript:void 0//#/tiles", "data:text/html,#/tiles"],
  ])("%j opens nothing", (link) => expect(paramsOf(link)).toBeUndefined());

  test("keeps a released round, and gives an open one the whole pool", () => {
    expect(paramsOf("#/tiles?mode=predict&step=0").ask).toBeUndefined();
    expect(paramsOf("#/tiles?mode=predict").ask).toBe("all");
  });

  test("plays a range that lacks one end, or has them the wrong way round", () => {
    expect(rangeOf({ step: "4", to: "9" })).toEqual({ from: 4, to: 9 });
    expect(rangeOf({ from: "4" })).toEqual({ from: 4, to: Number.POSITIVE_INFINITY });
    expect(rangeOf({ from: "9", to: "4" })).toEqual({ from: 9, to: 9 });
  });

  test("keeps its concept when its question is moved", () =>
    expect(recast({ mode: "predict", ask: "cut.5" }, "question", 8).ask).toBe("cut.8"));
});

describe("undo", () => {
  const of = (id) => ({ id, link: `#/${id}`, note: id });
  const before = { title: "t", slides: [..."abc"].map(of) };
  const ours = {
    retitle: retitle("u"),
    append: append(of("d")),
    remove: remove("b"),
    move: move("a", 2),
    revise: revise("c", { link: "#/x" }),
  };
  const theirs = [(deck) => deck, append(of("e")), remove("a"), revise("c", { note: "new" })];
  test.each(Object.entries(ours))("takes back %s, and no edit of another tab", (_, edit) => {
    const after = edit(before);
    expect(after).not.toEqual(before);
    for (const other of theirs) expect(revert(before, after)(other(after))).toEqual(other(before));
  });
});
