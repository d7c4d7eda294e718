// No parser can follow `FOR(i, n) { … }`, so the compiler expands the solution's own macros first.

const HIDDEN = "#pragma chalkstep ";
/** These also matter to a header, or to the code that calls the solution. */
const KEPT_MACRO = /^#\s*(define|undef) (_\w+|NDEBUG|int)( |$)/;

/** What the preprocessor is given, so that it leaves the standard headers out. */
export const withIncludesHidden = (code: string): string =>
  code.replace(/^\ufeff/, "").replace(/^[ \t]*#[ \t]*(?=include\b)/gm, HIDDEN);

/** The code with each line in its old place, from what `-E -dD` made of `file`. */
export function fromPreprocessed(output: string, file: string): string {
  const lines: string[] = [];
  let at: number | undefined;
  for (const text of output.split(/\r?\n/)) {
    const marker = /^# (\d+) "(.*)"/.exec(text);
    if (marker) at = marker[2] === file ? Number(marker[1]) - 1 : undefined;
    if (marker || at === undefined) continue;
    const isSpent = /^#\s*(define|undef) /.test(text) && !KEPT_MACRO.test(text);
    const kept = isSpent ? "" : text.replace(HIDDEN, "#");
    lines[at] = lines[at] ? `${lines[at]} ${kept}` : kept;
    at++;
  }
  return `${Array.from(lines, (line) => line ?? "").join("\n")}\n`;
}
