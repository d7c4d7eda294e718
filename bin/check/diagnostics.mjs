// Reads what a C++ compiler and its sanitizers say.

/** @typedef {import("../../www/check/result.js").Fault} Fault */
/** @typedef {import("../../www/check/result.js").Outcome} Outcome */

/** The compiler's first error, at the solution's line that led to it.
 * @param {string} said @returns {Outcome} */
export function firstError(said) {
  const error = /(undefined reference.*)|error: (.*)/.exec(said);
  const [before, after] = [said.slice(0, error?.index), said.slice(error?.index)];
  if (/chalkstep-call:\d+:\d+: $/.test(before)) return { kind: "no-solution" };
  // GCC names the line before an error in a header, and Clang after it. An include has no column.
  const linesIn = (text = "") => [...text.matchAll(/solution\.cpp:(\d+):\d/g)].map((it) => it[1]);
  const line = linesIn(before).at(-1) ?? linesIn(after.split(/\n.*error: /)[0])[0];
  const message = (error?.[1] ?? error?.[2] ?? said).slice(0, 1000);
  return { kind: "syntax-error", message, line: line ? Number(line) : undefined };
}

/** What a sanitizer's report says, if it leads to a line of the solution.
 * @param {string} report @param {Outcome | { kind: "ready" }} replied @returns {Fault | undefined} */
export function faultIn(report, replied) {
  const line = Number(/solution\.cpp:(\d+)/.exec(report)?.[1]);
  if (!line) return undefined;
  if (report.includes("Sanitizer: stack-overflow")) return { kind: "stack-overflow", line };
  if ("message" in replied) return { kind: "exception", message: replied.message, line };
  const SIGNS = /** @type {const} */ ([
    ["division", /division by zero|FPE/],
    ["no-return", /without returning a value/],
    ["bad-access", /Assertion '|out of bounds|null pointer|SEGV|overflow|underflow|use-after/],
  ]);
  const hint = SIGNS.find(([, sign]) => sign.test(report))?.[0] ?? "aborted";
  return { kind: "exception", hint, line };
}
