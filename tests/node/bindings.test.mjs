// One set of bindings serves the whole engine and each lesson's.
import { expect, test } from "vitest";
import { fitted } from "../../tools/bindings.mjs";

const name = (number) => `__wbindgen_generic_${String(number).padStart(16, "0")}`;
const bindings = (...types) =>
  types.map((type, at) => `${name(at + 1)}: function(arg0) {\n// Cast for ${type}.\n},`).join("\n");
const wasm = (...numbers) => Buffer.from(`\0\xff${numbers.map(name).join("\x80")}`, "latin1");

test("a lesson's casts take the whole engine's numbers, and no other byte changes", () => {
  const whole = bindings("F64", "I64", "String", "U64");
  expect(fitted(wasm(1, 2, 3), bindings("F64", "String", "U64"), whole)).toEqual(wasm(1, 3, 4));
});

test("bindings that differ in any other way stop the build", () => {
  expect(() => fitted(wasm(1), bindings("I64"), bindings("F64"))).toThrow("Cast for I64");
  expect(() => fitted(wasm(), "wasm.one();", "wasm.other();")).toThrow("wasm.one();");
});
