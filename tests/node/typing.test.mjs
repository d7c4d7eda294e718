import { expect, test } from "vitest";
import { typed } from "../../www/lessons/terrain/editor/typing.ts";

/** The level after some keys, where a space is a long pause. */
function after(level, keys) {
  let [entry, time] = [undefined, 0];
  for (const key of keys) {
    time += key === " " ? 60_000 : 100;
    if (key !== " ") entry = typed(entry, entry?.level ?? level, key, time);
  }
  return entry?.level;
}

test.for([
  [5, "-7", -7],
  [-5, "-7", -7],
  [0, "-75", -75],
  [5, "- 7", -7],
  [5, "-07", -7],
  [5, "--7", 7],
  [5, "-", -5],
  [-5, "-", 5],
  [5, "7-", -7],
  [-5, "20", 20],
  [5, "-2 3", 3],
  [5, "2x", undefined],
])("on a cell of %i, typing '%s' gives %s", ([level, keys, expected]) => {
  expect(after(level, keys)).toBe(expected);
});

test("a number starts afresh once its cell has been changed in another way", () => {
  expect(typed(typed(undefined, 5, "2", 0), 5, "3", 1).level).toBe(3);
});
