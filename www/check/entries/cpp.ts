// Finds the entry of a C++ file by its signature, and writes the code that calls it.

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/cpp";
import callTemplate from "../drivers/call.cpp?raw";
import { filled } from "../drivers/slots.js";
import type { Outcome } from "../result.js";
import type { Submission } from "../runner.js";
import type { Parameter } from "../suite.js";
import { chooseEntry, type Definition } from "./choose.js";

interface Callable extends Definition {
  /** What goes before the arguments of a call. */
  callee: string;
}

const NAME = /[\p{L}_][\p{L}\d_]*/gu;
/** A type with any other word in it is an alias, and the compiler will tell whether it fits. */
const PLAIN = /^(vector|string|int|long|unsigned|short|char|bool|double|float|void|pair|map|set)$/;
const NUMBER = /^(int|long)+$/;
const TYPES = {
  rows: NUMBER,
  cols: NUMBER,
  number: NUMBER,
  lines: /^vector<string>$/,
  matrix: /^vector<vector<int>>$/,
};

function couldBe(type: string, wanted: RegExp, aliases: string[]): boolean {
  const bare = type.replace(/\bconst\b|\bstd::|&/g, "");
  const isAlias = (word: string) => !PLAIN.test(word) && aliases.includes(word);
  return wanted.test(bare.replace(/\s/g, "")) || (bare.match(NAME) ?? []).some(isAlias);
}

function declaratorOf(node: SyntaxNode): SyntaxNode | null {
  const wrapper = node.getChild("ReferenceDeclarator") ?? node.getChild("PointerDeclarator");
  return wrapper ? declaratorOf(wrapper) : node.getChild("FunctionDeclarator");
}

function definitionsIn({ code, parameters }: Submission): Callable[] {
  const source = (node?: SyntaxNode | null) => (node ? code.slice(node.from, node.to) : "");
  const aliases = ["auto", ...(code.match(/^\s*(typedef|using|#define).*/gm) ?? [])].flatMap(
    (line) => line.match(NAME) ?? [],
  );
  const found: Callable[] = [];

  function define(node: SyntaxNode, scopes: string[], isMember: boolean): void {
    const declarator = declaratorOf(node);
    const own = source(declarator?.firstChild);
    // A member that is defined outside its class has been met inside it.
    if (!declarator || own.includes("::")) return;
    const given = declarator.getChild("ParameterList")?.getChildren("ParameterDeclaration") ?? [];
    const names = given.map((it) => source(it).match(NAME)?.at(-1) ?? "");
    const types = given.map((it) => source(it).replace(/(?<=[\s&>])[\p{L}\d_]+$/u, ""));
    const takes = ({ part }: Parameter, at: number) =>
      couldBe(types[at] ?? "", TYPES[part], aliases);
    const answers = !/\b(void|bool|vector)\b/.test(code.slice(node.from, declarator.from));
    const owner = scopes.join("::");
    found.push({
      path: [...scopes, own].join("."),
      name: own,
      // On the heap, because its arrays may be larger than the stack.
      callee: isMember ? `(new ::${owner}())->${own}` : `::${[...scopes, own].join("::")}`,
      fits: answers && given.length === parameters.length && parameters.every(takes),
      parameters: names,
      mentions: new Set(source(node.getChild("CompoundStatement")).match(NAME)),
    });
  }

  function visit(parent: SyntaxNode, scopes: string[], isMember: boolean): void {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      const isClass = /^(Class|Struct)Specifier$/.test(node.name);
      const name = source(node.getChild(isClass ? "TypeIdentifier" : "Identifier"));
      if (node.name === "FunctionDefinition" || declaratorOf(node)) {
        if (isMember || node.name === "FunctionDefinition") define(node, scopes, isMember);
      } else if (isClass || node.name === "NamespaceDefinition") {
        visit(node, name ? [...scopes, name] : scopes, isClass);
      } else visit(node, scopes, isMember);
    }
  }

  // The grammar knows only ASCII names.
  visit(parser.parse(code.replace(/[^\0-\x7f]/g, "_")).topNode, [], false);
  return found;
}

/** What calls the entry. Where none is found it is `solution`, and the compiler has the last word. */
export function findCallee(submission: Submission): string | Outcome {
  const entry = chooseEntry(definitionsIn(submission), submission);
  if (!("kind" in entry)) return entry.callee;
  return entry.kind === "no-solution" && !submission.entry ? "::solution" : entry;
}

/** The file that holds the solution and calls it, with `@CALLEE@` still to fill in. */
export function callSource(parameters: Parameter[]): string {
  const hasMatrix = parameters.some(({ part }) => part === "matrix");
  const local = ({ part }: Parameter) => (part === "lines" || part === "matrix" ? "table" : part);
  return filled(callTemplate, {
    ROW: hasMatrix ? "std::vector<int>" : "std::string",
    ARGUMENTS: parameters.map((it) => `chalkstep_${local(it)}`).join(", "),
  });
}
