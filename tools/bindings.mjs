// Lets the whole engine's bindings serve an engine that holds one lesson.

/** Other imports are named by what they do. Casts are numbered anew in each build. */
const CAST = /__wbindgen_generic_[0-9a-f]{16}/g;

/** Each cast's name, and the comment in the bindings that says what it converts.
 * @param {string} bindings @returns {[string, string][]} */
const castsIn = (bindings) =>
  [...bindings.matchAll(new RegExp(`(${CAST.source}): .*\\n(.*)`, "g"))].map(
    ([, name = "", comment = ""]) => [name, comment],
  );

/** The lesson's wasm with its casts numbered as in `whole`. Throws unless the lesson's own bindings
 * are then those of the whole engine, with lines left out.
 * @param {Buffer} wasm @param {string} own @param {string} whole */
export function fitted(wasm, own, whole) {
  const wholeNames = new Map(castsIn(whole).map(([name, comment]) => [comment, name]));
  const names = new Map(castsIn(own).map(([name, comment]) => [name, wholeNames.get(comment)]));
  const renamed = (/** @type {string} */ text) =>
    text.replace(CAST, (name) => names.get(name) ?? name);

  const lines = whole.split("\n");
  let next = 0;
  for (const line of renamed(own).split("\n")) {
    next = lines.indexOf(line, next) + 1;
    if (next === 0) throw new Error(`The whole engine's bindings lack \`${line.trim()}\`.`);
  }
  // The names are all of one length, so nothing in the file moves.
  return Buffer.from(renamed(wasm.toString("latin1")), "latin1");
}
