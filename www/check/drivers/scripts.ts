// Reads a JavaScript file: its syntax errors, its entry, and the tests that it runs on itself.

import {
  type AnyNode,
  type Function as FunctionNode,
  type Options,
  type Program,
  parse,
} from "acorn";
import { full } from "acorn-walk";
import type { Outcome } from "../result.js";
import type { Ready, Submission } from "../runner.js";
import { callersOf, chooseEntry, type Definition } from "./entry.js";
import type { Scripts } from "./javascript.js";

interface Callable extends Definition {
  /** What goes before the arguments of a call. */
  callee: string;
}

export const isFunction = (node?: AnyNode | null): node is AnyNode & FunctionNode =>
  /Function(Declaration|Expression)$/.test(node?.type ?? "");

const nameOf = (node: AnyNode): string | undefined =>
  node.type === "MemberExpression"
    ? nameOf(node.property)
    : node.type === "Identifier"
      ? node.name
      : undefined;

function namesIn(root: AnyNode): Set<string> {
  const names = new Set<string>();
  full(root, (node) => names.add(nameOf(node as AnyNode) ?? ""));
  return names;
}

/** A statement without the `export` before it. */
const unwrapped = (node: AnyNode): AnyNode =>
  (node.type.startsWith("Export") && "declaration" in node && (node.declaration as AnyNode)) ||
  node;

/** Each function that a top-level statement gives a name to. */
function* functionsIn(node: AnyNode, code: string): Generator<[string, string, FunctionNode]> {
  const source = ({ start, end }: AnyNode) => code.slice(start, end);
  if (node.type === "FunctionDeclaration" && node.id) yield [node.id.name, node.id.name, node];
  if (node.type === "VariableDeclaration")
    for (const { id, init } of node.declarations)
      if (isFunction(init)) yield [source(id), source(id), init];
  if (node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression") {
    const { left, right } = node.expression;
    if (isFunction(right)) yield [source(left), source(left), right];
  }
  if (node.type === "ClassDeclaration" && node.id)
    for (const member of node.body.body) {
      if (member.type !== "MethodDefinition" || member.kind !== "method") continue;
      const path = `${node.id.name}.${source(member.key)}`;
      yield [path, member.static ? path : `new ${path.replace(".", "().")}`, member.value];
    }
}

function definitionsIn(statements: AnyNode[], { code, parameters }: Submission): Callable[] {
  return statements
    .flatMap((node) => [...functionsIn(node, code)])
    .map(([path, callee, { params, body }]) => {
      const name = path.slice(path.lastIndexOf(".") + 1);
      const plain = params.filter(({ type }) => type !== "AssignmentPattern");
      const takes = plain.length <= parameters.length && params.length >= parameters.length;
      const names = params.map((it) => nameOf(it) ?? "");
      const fits = takes || name === "solution";
      return { path, name, callee, fits, parameters: names, mentions: namesIn(body) };
    });
}

function callsAny(statement: AnyNode, names: string[]): boolean {
  let calls = false;
  full(statement, (node) => {
    if (node.type === "CallExpression") calls ||= names.includes(nameOf(node.callee) ?? "");
  });
  return calls;
}

/** The code with a range turned into spaces, so that every line keeps its number. */
const blanked = (code: string, { start, end }: { start: number; end: number }): string =>
  code.slice(0, start) + code.slice(start, end).replace(/./g, " ") + code.slice(end);

/** A module's own words, which cannot stand inside a function. */
function withoutModuleWords(code: string, { body }: Program): string {
  return body
    .filter(({ type }) => /^(Import|Export)/.test(type))
    .map((node) => (unwrapped(node) === node ? node : { ...node, end: unwrapped(node).start }))
    .reduce(blanked, code.replace(/^#!/, "//"));
}

function syntaxError(error: unknown, code: string): Outcome {
  const { message, pos, loc } = error as Error & { pos: number; loc?: { line: number } };
  // The end of the file is where a missing bracket shows, not where it belongs.
  if (pos >= code.trimEnd().length) return { kind: "syntax-error", hint: "unclosed" };
  return { kind: "syntax-error", message: message.replace(/ \(\d+:\d+\)$/, ""), line: loc?.line };
}

export function parseScript(code: string, options?: Partial<Options>): Program {
  const leave = { allowImportExportEverywhere: true, allowReturnOutsideFunction: true };
  return parse(code, { ecmaVersion: "latest", locations: true, ...leave, ...options });
}

/** Scripts before their last line, which gives the entry. `passed` is an expression of `given`, the
 * judge's arguments, that the entry is called with. */
interface Parts extends Scripts {
  ending(passed: string): string;
}

export function readParts(submission: Submission): { outcome: Outcome | Ready; parts?: Parts } {
  const { code } = submission;
  let program: Program;
  try {
    program = parseScript(code);
  } catch (error) {
    return { outcome: syntaxError(error, code) };
  }
  const statements = program.body.map(unwrapped);
  const all = definitionsIn(statements, submission);
  const entry = chooseEntry(all, submission);
  if ("kind" in entry && (entry.kind !== "no-solution" || submission.entry))
    return { outcome: entry };

  const callers = "kind" in entry ? ["solution"] : callersOf(entry, all);
  const actions = statements.filter((node) => functionsIn(node, code).next().done);
  const first = actions.findIndex((node) => callsAny(node, callers));
  // What follows the first test may use its result, so that goes too.
  const ownCalls = first < 0 ? [] : actions.slice(first);
  // A `solution` that is made in some other way is only found by running the code.
  const [guard, callee] =
    "kind" in entry ? [`typeof solution === "function" && `, "solution"] : ["", entry.callee];
  const ending = (passed: string) => `\n;return ${guard}((...given) => ${callee}(...${passed}))`;
  const plain = withoutModuleWords(code, program);
  return {
    outcome: { kind: "ready", ownCall: ownCalls[0]?.loc?.start.line },
    parts: { whole: plain, withoutOwnCalls: ownCalls.reduce(blanked, plain), ending },
  };
}

export function readJavaScript(submission: Submission): {
  outcome: Outcome | Ready;
  scripts?: Scripts;
} {
  const { outcome, parts } = readParts(submission);
  if (!parts) return { outcome };
  const ending = parts.ending("given");
  const scripts = { whole: parts.whole + ending, withoutOwnCalls: parts.withoutOwnCalls + ending };
  return { outcome, scripts };
}
