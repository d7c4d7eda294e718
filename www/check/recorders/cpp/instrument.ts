// Puts the calls of runtime/hooks.h into a solution. Nothing is added on a line of its own, so the
// compiler's line numbers stay the student's. The tree is walked in the order of the text, so what
// is added at one place stays in order.

import MagicString from "magic-string";
import type { Node, Parser } from "web-tree-sitter";
import type { Unrecorded } from "../take.js";
import { Body, type Source } from "./body.js";
import { globalGuards } from "./guards.js";
import {
  childOf,
  type Declared,
  declaredBy,
  field,
  hasWord,
  lineOf,
  nameOf,
  namesIn,
  oneLine,
  parametersOf,
  pathOf,
  quoted,
  signatureOf,
} from "./syntax.js";

/** What the grammar lacks, and can be left blank for it without changing what the hooks need. */
const UNREADABLE = [
  /\*(?=[\s*]*\[)(?<=\bnew\s[\w\s:<>,*]*)/g,
  /\.\.\.(?<=\bcase\s[^:;]+)\s*('.'|\w+)/g,
  /(?<=->)\*/g,
  /,(?<=\busing [\w:]+,)[\w\s:,]+(?=;)/g,
];
/** The runtime follows one thread, and each scope to its end. */
const UNFOLLOWED = /^(j?thread|async|pthread_create|longjmp)$/;

/** `code` has its macros expanded. Watching starts at the function called `entry`. */
export function instrumentCpp(code: string, entry: string, parser: Parser): string | Unrecorded {
  const blank = (text: string) => text.replace(/./g, " ");
  const tree = parser.parse(UNREADABLE.reduce((text, it) => text.replace(it, blank), code));
  if (!tree) return { reason: "unsupported" };
  try {
    const root = tree.rootNode;
    const names = root.descendantsOfType(["identifier", "type_identifier"]);
    const unfollowed = names.find(({ text }) => UNFOLLOWED.test(text));
    if (unfollowed)
      return { reason: "unsupported", detail: unfollowed.text, line: lineOf(unfollowed) };
    const unread = firstUnread(root);
    if (unread) return { reason: "unsupported", line: lineOf(unread) };
    return new File(code, root, entry).text.toString();
  } finally {
    tree.delete();
  }
}

/** It is never run. */
const isMain = (node: Node) =>
  node.type === "function_definition" && pathOf(node).join() === "main";

function firstUnread(node: Node): Node | undefined {
  if (!node.hasError || isMain(node)) return undefined;
  const faulty = node.isError ? [] : node.children.filter((child) => child.hasError);
  return faulty.length > 0 ? faulty.map(firstUnread).find(Boolean) : node;
}

function isCopyOrDestructor(node: Node): boolean {
  const name = nameOf(node);
  if (name.startsWith("~") || /^operator\s*=$/.test(name)) return true;
  const [first, second] = parametersOf(node);
  const type = field(first, "type");
  return !field(node, "type") && !second && (field(type, "name") ?? type)?.text === name;
}

class File implements Source {
  readonly text: MagicString;
  readonly #entry: string;
  readonly #functions: Set<string>;
  /** The names in members' initialisers. A method among them runs on a half-made object. */
  readonly #early: Set<string>;
  /** Those that are declared in their class and have a `this`, as `Game::play`. */
  readonly #methods = new Set<string>();

  constructor(code: string, root: Node, entry: string) {
    this.text = new MagicString(code);
    this.#entry = quoted(entry);
    this.#functions = new Set(root.descendantsOfType("function_definition").map(nameOf));
    const members = root.descendantsOfType(["field_initializer", "field_declaration"]);
    const values = members.flatMap((it) =>
      it.type === "field_initializer" ? [it] : it.childrenForFieldName("default_value"),
    );
    const afterThis = (it: Node) =>
      Array.from(it.text.matchAll(/this\s*->\s*(\w+)/g), ([, name = ""]) => name);
    this.#early = new Set(values.flatMap((it) => [...namesIn(it), ...afterThis(it)]));
    this.#globals(root, "");
  }

  search(node: Node | undefined, within?: Body) {
    if (!node || /^(sizeof_expression|decltype|requires_)/.test(node.type)) return;
    if (/^(function_definition|lambda_expression)$/.test(node.type)) this.#function(node, within);
    else if (/^(struct|class)_specifier$/.test(node.type)) this.#class(node);
    else if (node.type === "new_expression" && !field(node, "placement")) this.#new(node, within);
    else for (const child of node.namedChildren) this.search(child, within);
  }

  #globals(scope: Node, owner: string) {
    for (const node of scope.namedChildren) {
      const body = node.type === "namespace_definition" && field(node, "body");
      if (body) this.#globals(body, field(node, "name")?.text ?? owner);
      else this.search(node);
      if (node.type !== "declaration") continue;
      const isVariable = ({ name }: Declared) => !signatureOf(node) || !this.#functions.has(name);
      this.text.appendLeft(node.endIndex, globalGuards(declaredBy(node).filter(isVariable), owner));
    }
  }

  #new(node: Node, within?: Body) {
    const length = field(field(node, "declarator"), "length");
    this.text.appendLeft(node.startIndex, ` chalkstep::${length ? "madeArray" : "made"}(`);
    if (length)
      this.text
        .appendLeft(length.startIndex, "chalkstep::counted(")
        .appendLeft(length.endIndex, ")");
    this.search(field(node, "arguments"), within);
    this.text.appendLeft(node.endIndex, ")");
  }

  #class(node: Node) {
    const body = field(node, "body");
    const name = field(node, "name")?.text;
    const isAnonymousMember = !name && !field(node.parent, "declarator");
    if (!body || isAnonymousMember) return;
    const adds = (childOf(node, "base_class_clause")?.namedChildren ?? [])
      .filter(({ type }) => type !== "access_specifier")
      .map(({ text }) => `chalkstep::addBase<${oneLine(text)}>(*this, chalkstep::Rank<1>());`);
    for (const member of body.namedChildren) {
      this.search(member);
      const isStatic = hasWord(member, "static");
      if (signatureOf(member) && !isStatic) this.#methods.add(`${name}::${nameOf(member)}`);
      if (member.type !== "field_declaration" || childOf(member, "bitfield_clause")) continue;
      const fields = declaredBy(member);
      if (isStatic && hasWord(member, "inline"))
        this.text.appendLeft(member.endIndex, globalGuards(fields, name ?? "", "static inline"));
      for (const it of isStatic ? [] : fields)
        adds.push(
          `chalkstep::add(chalkstep::partOf(${it.name}, ${quoted(it.name)}, ${it.isReference}));`,
        );
    }
    // A method leaves an aggregate an aggregate.
    this.text.appendLeft(
      body.endIndex - 1,
      ` public: void chalkstep_fields() const { ${adds.join(" ")} }`,
    );
  }

  #function(node: Node, outer?: Body) {
    const body = field(node, "body");
    // A constant expression can have no hooks; what it changes is the work of its caller's line.
    const isConstant = hasWord(node, "constexpr") || hasWord(node, "consteval");
    if (body?.type !== "compound_statement" || isConstant || isMain(node)) return;
    this.search(childOf(node, "field_initializer_list"));
    const name = nameOf(node);
    const hasThis = this.#hasThis(node);
    const isEntry = node.type !== "lambda_expression" && quoted(name) === this.#entry;
    const isEarly = hasThis && field(node, "type") && this.#early.has(name);
    if (isEarly || isCopyOrDestructor(node))
      this.text.appendLeft(body.startIndex + 1, " chalkstep::Unwatched chalkstep_unwatched;");
    else new Body(this, node, outer).instrument({ isEntry, hasThis });
  }

  #hasThis(node: Node): boolean {
    if (node.type === "lambda_expression" || hasWord(node, "static")) return false;
    const holder = node.parent?.type === "template_declaration" ? node.parent.parent : node.parent;
    return (
      holder?.type === "field_declaration_list" ||
      this.#methods.has(pathOf(node).slice(-2).join("::"))
    );
  }
}
