// The lesson and the file that a command is given.
import { createReadStream } from "node:fs";
import { Refusal } from "./report.mjs";

/** @typedef {typeof import("../www/lib/index.js")} Library */

/** @type {Record<string, string>} */
const UNREADABLE = {
  ENOENT: "there is no such file.",
  EISDIR: "this is a folder, not a file.",
  EACCES: "you may not read this file.",
};

/** @template {string} Id @param {{ id: Id }[]} lessons @param {string} name */
export function knownLesson(lessons, name) {
  const known = lessons.map(({ id }) => id);
  const lesson = known.find((id) => id === name);
  if (lesson) return lesson;
  throw new Refusal(`There is no lesson '${name}'; choose one of: ${known.join(", ")}.`);
}

/** Gives nothing, and reads no further, once there are more than `most`.
 * @param {string | undefined} path @param {number} most */
export async function readBytes(path, most) {
  const pieces = [];
  let length = 0;
  for await (const piece of path === undefined ? process.stdin : createReadStream(path)) {
    length += piece.length;
    if (length > most) return undefined;
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

/** The error to throw when `source` could not be read.
 * @param {string} source @param {unknown} error */
export function unreadable(source, error) {
  const { code = "", message } = /** @type {NodeJS.ErrnoException} */ (error);
  return code === "trap" ? error : new Refusal(`${source}: ${UNREADABLE[code] ?? message}`);
}

/** The cases in a file, or in standard input for `-` or no name.
 * @param {Pick<Library, "MAX_TEXT_BYTES" | "decode" | "parse">} library
 * @param {Parameters<Library["parse"]>[0]} lesson @param {string} [file] @param {number} [height] */
export async function readCases({ MAX_TEXT_BYTES: limit, decode, parse }, lesson, file, height) {
  const path = file === "-" ? undefined : file;
  const source = path ?? "standard input";
  try {
    // Twice the limit, for a file in UTF-16.
    const bytes = await readBytes(path, 2 * limit + 2);
    if (!bytes) throw new Error(`The text is longer than the limit of ${limit} bytes.`);
    return { source, cases: parse(lesson, decode(bytes), { height }) };
  } catch (error) {
    throw unreadable(source, error);
  }
}
