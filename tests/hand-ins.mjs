// Homework's codes and seeds as docs/formats.md gives them, sharing no code with the engine's.
import { gzipSync } from "node:zlib";

/** @typedef {{ serial: number, concepts: string[], questions: number, title?: string }} Homework */

export const CONCEPTS = [
  ...["next-pair", "queue", "take-or-skip", "next-ladder", "cut", "root", "compression", "heap"],
  ...["conditions", "spared", "memo", "pivot"],
];
const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** A gzip file ends with its content's CRC-32 and its length. @param {number[]} bytes */
function crc32(bytes) {
  const packed = gzipSync(Buffer.from(bytes));
  return packed.readUInt32LE(packed.length - 8);
}

/** @param {string} text */
const utf8 = (text) => [...Buffer.from(text)];
/** @param {number} number */
const fourBytes = (number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 255);
/** @param {number} number @returns {number[]} */
const varying = (number) =>
  number < 128 ? [number] : [(number % 128) + 128, ...varying(Math.floor(number / 128))];

/** @param {string} opening @param {number[]} content */
function sealed(opening, content) {
  const bytes = [...content, ...fourBytes(crc32([...utf8(opening), ...content]))];
  const bits =
    content.length.toString(2).padStart(10, "0") +
    bytes.map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return (
    opening + bits.replace(/.{1,5}/g, (five) => DIGITS.charAt(Number(`0b${five.padEnd(5, "0")}`)))
  );
}

/** @param {Homework} homework */
function head({ serial, concepts, questions }) {
  const bits = concepts.reduce((sum, id) => sum + 2 ** CONCEPTS.indexOf(id), 0);
  return [...fourBytes(serial), ...varying(bits), ...varying(questions)];
}

/** @param {Homework} homework */
export const setOf = (homework) =>
  sealed("CHALKSET1", [...head(homework), ...utf8(homework.title ?? "")]);

/** @param {Homework} homework @param {string} name @param {(number | undefined)[]} picks */
export const codeOf = (homework, name, picks) =>
  sealed("CHALK1", [
    ...head(homework),
    ...varying(utf8(name).length),
    ...utf8(name),
    ...picks.flatMap((pick) => varying(pick === undefined ? 0 : pick + 1)),
  ]);

/** @param {Homework} homework @param {string} name @param {number} number @param {number} redraw */
export const seedOf = (homework, name, number, redraw) =>
  crc32([...head(homework), ...utf8(name.replaceAll(" ", "").toLowerCase()), number, redraw]);
