// Turns a listing's text into coloured lines. It is fetched, with the highlighter, on first use.

import { type ParseOptions, parse, type TokenType } from "sugar-high/core";
import * as cpp from "sugar-high/lang/cpp";
import * as java from "sugar-high/lang/java";
import * as js from "sugar-high/lang/javascript";
import * as py from "sugar-high/lang/python";
import type { Kind } from "../../lib/index.js";
import type { ShownLine } from "./Lines.js";

const GRAMMARS = {
  py,
  java: { ...java, keywords: new Set([...java.keywords, "true", "false", "null"]) },
  cpp: { ...cpp, keywords: new Set([...cpp.keywords, "include"]) },
  js: { tokenize: (code) => js.tokenize(code, { jsx: false }) },
} satisfies Record<string, ParseOptions>;

/** The highlighter's `class` also covers numbers and constants. */
const COLOURED: TokenType[] = ["keyword", "string", "class", "comment"];
const MARK = /\s*(?:\/\/|#)@ /;

export function colouredLines(code: string, language: keyof typeof GRAMMARS): ShownLine[] {
  // The panel indents a line itself, so that it can indent less where it is narrow.
  const parsed = parse(code.replace(/^[ \t]+/gm, ""), GRAMMARS[language]).lines;
  return code
    .trimEnd()
    .split("\n")
    .map((text, at) => ({
      text: text.replaceAll("\t", "    "),
      coloured: parsed[at]?.tokens.map(({ type, value }) =>
        COLOURED.includes(type) ? <span class={`token-${type}`}>{value}</span> : value,
      ),
    }));
}

export function readListing(source: string, language: keyof typeof GRAMMARS) {
  const parts = source
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(MARK));
  const code = `${parts.map(([text]) => text).join("\n")}\n`;
  const kindsOf = (at: number) => (parts[at]?.[1]?.split(" ") ?? []) as Kind[];
  const lines = colouredLines(code, language).map((line, at) => ({ ...line, kinds: kindsOf(at) }));
  return { code, lines };
}
