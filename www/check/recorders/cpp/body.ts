// Puts a frame, and the hooks of its lines and variables, into the body of one function.

import type MagicString from "magic-string";
import type { Node } from "web-tree-sitter";
import { globalGuards, localGuard } from "./guards.js";
import {
  childOf,
  type Declared,
  declaredBy,
  field,
  hasWord,
  lentNames,
  lineOf,
  mayBeJumpedOver,
  nameOf,
  namesIn,
  oneLine,
  ownCaptures,
  parametersOf,
  quoted,
  resultOf,
  signatureOf,
} from "./syntax.js";

/** The file around a function. */
export interface Source {
  readonly text: MagicString;
  /** Instruments the functions, classes and allocations in anything that is no statement. */
  search(node: Node | undefined, within?: Body): void;
}

const FRAME = "chalkstep_frame";
const RESULT = "chalkstep_result";
/** In a body, these run no code. */
const INERT =
  /^(preproc_|type_definition|alias_decl|using_decl|static_assert|namespace_|attributed_)|_specifier$/;

const HAS_HOOK = /^(declaration|for_range_loop|(expression|if|for|while|switch)_statement)$/;

/** A statement after or inside another on its line is part of that step, so the line counts once. */
function startsLine(node: Node, body: Node): boolean {
  const before = [node.previousNamedSibling];
  for (let outer = node.parent; outer && outer.id !== body.id; outer = outer.parent)
    before.push(outer);
  return !before.some((it) => it && HAS_HOOK.test(it.type) && lineOf(it) === lineOf(node));
}

export class Body {
  readonly #source: Source;
  readonly #function: Node;
  readonly #block: Node;
  readonly #result: string;
  readonly #isDeduced: boolean;
  readonly #lent: Set<string>;
  /** Its variables so far that have no initialiser, and those of the functions around it. */
  readonly #bare: Set<string>;

  constructor(source: Source, node: Node, outer?: Body) {
    this.#source = source;
    this.#function = node;
    this.#block = field(node, "body") as Node;
    this.#result = resultOf(node);
    this.#isDeduced = /\bauto\b/.test(this.#result);
    this.#lent = lentNames(this.#block);
    this.#bare = new Set(outer ? outer.#bare : []);
  }

  instrument({ isEntry, hasThis }: { isEntry: boolean; hasThis: boolean }) {
    const node = this.#function;
    const line = lineOf(signatureOf(node) ?? node);
    const opening = [
      this.#isDeduced ? "" : `using ${RESULT} = ${oneLine(this.#result)};`,
      `chalkstep::Frame ${FRAME}(${quoted(nameOf(node))}, ${line}, ${isEntry});`,
      hasThis ? 'chalkstep::Variable chalkstep_this("this", *this, chalkstep::isReference);' : "",
      this.#guards([...ownCaptures(node), ...parametersOf(node).flatMap(declaredBy)]),
    ];
    this.#put(this.#block.startIndex + 1, ` ${opening.join(" ")}`);
    this.#statement(this.#block);
    this.#put(
      this.#block.endIndex - 1,
      ` ${FRAME}.${this.#isDeduced ? "leave" : `end<${RESULT}>`}(); `,
    );
  }

  #put(at: number, text: string) {
    this.#source.text.appendLeft(at, text);
  }

  #search(node: Node | undefined) {
    this.#source.search(node, this);
  }

  #guards(variables: Declared[]): string {
    for (const { name, isBare } of variables) if (isBare) this.#bare.add(name);
    return variables.map((it) => localGuard(it, this.#lent.has(it.name))).join("");
  }

  /** The expression that says that a line starts. */
  #hook(node: Node, starts = true): string {
    const mentioned = [...new Set(namesIn(node))].filter((name) => this.#bare.has(name));
    const mentions = mentioned.map((name) => `chalkstep::mention(${quoted(name)})`);
    return [...(starts ? [`chalkstep::line(${lineOf(node)})`] : []), ...mentions].join(", ");
  }

  /** The body of a branch or a loop, in braces that hold `opening` first. */
  #branch(node: Node | undefined, opening = "") {
    if (!node) return;
    this.#put(node.startIndex, `{${opening} `);
    this.#statement(node);
    this.#put(node.endIndex, " }");
  }

  #statement(node: Node): void {
    const marked = node.type === "attributed_statement" ? node.lastNamedChild : null;
    if (marked) this.#statement(marked);
    else if (INERT.test(node.type) || node.text === ";") this.#search(node);
    else if (/^(compound|case|labeled)_statement$/.test(node.type)) {
      const label = field(node, "value") ?? field(node, "label");
      for (const child of node.namedChildren) if (child.id !== label?.id) this.#statement(child);
    } else if (node.type === "try_statement") this.#try(node);
    else if (node.type === "do_statement") this.#do(node);
    else this.#line(node);
  }

  #line(node: Node) {
    const hook = this.#hook(node);
    this.#put(node.startIndex, ` ${this.#hook(node, startsLine(node, this.#block))}; `);
    if (node.type === "declaration") this.#declaration(node);
    else if (node.type === "return_statement") this.#return(node);
    else if (/^(if|switch|while)_statement$/.test(node.type)) this.#conditional(node, hook);
    else if (node.type === "for_statement") this.#for(node, hook);
    else if (node.type === "for_range_loop") this.#rangeFor(node, hook);
    else this.#search(node);
  }

  #declaration(node: Node) {
    this.#search(node);
    const variables = declaredBy(node);
    // A jump may pass a declaration without an initialiser, but not a guard.
    const guards = hasWord(node, "static")
      ? globalGuards(variables, nameOf(this.#function))
      : this.#guards(variables.filter(({ isBare }) => !isBare || !mayBeJumpedOver(node)));
    this.#put(node.endIndex, guards);
  }

  #return(node: Node) {
    const [value] = node.namedChildren;
    const result = this.#result;
    // The value is copied on its way, which these do not allow.
    const isUntold =
      /^void$|unique_ptr|stream$/.test(result) || (this.#isDeduced && result !== "auto");
    if (!value) this.#put(node.startIndex, `${FRAME}.leave(); `);
    else if (isUntold) this.#search(value);
    else {
      const give = this.#isDeduced ? `(${FRAME}, ` : `${FRAME}.give<${RESULT}>(`;
      const isBraced = value.type === "initializer_list";
      this.#put(value.startIndex, ` ${give}${isBraced ? "" : "("}`);
      this.#search(value);
      this.#put(value.endIndex, isBraced ? ")" : "))");
    }
  }

  #try(node: Node) {
    this.#statement(field(node, "body") as Node);
    for (const clause of node.namedChildren.filter(({ type }) => type === "catch_clause")) {
      const caught = field(clause, "parameters")?.namedChildren.flatMap(declaredBy) ?? [];
      this.#branch(field(clause, "body"), ` ${this.#hook(clause)};${this.#guards(caught)}`);
    }
  }

  #do(node: Node) {
    this.#branch(field(node, "body"));
    const condition = field(node, "condition") as Node;
    this.#put(condition.startIndex + 1, `${this.#hook(condition)}, `);
    this.#search(condition);
  }

  /** Turns `for (int i = 0;` into `{ int i = 0; GUARD for (;`, and gives what closes that. */
  #hoist(node: Node, start: Node | undefined, rest = ""): string {
    const declaration = start?.type === "init_statement" ? start.namedChildren[0] : start;
    if (declaration?.type !== "declaration") {
      this.#search(start);
      return "";
    }
    const { text } = this.#source;
    const head = text.original.slice(node.startIndex, declaration.startIndex);
    text.update(node.startIndex, declaration.startIndex, `{ ${head.replace(/[^\n]/g, "")}`);
    this.#declaration(declaration);
    this.#put(declaration.endIndex, ` ${oneLine(head)}${rest}`);
    return " }";
  }

  #conditional(node: Node, hook: string) {
    const clause = field(node, "condition") as Node;
    const closing = this.#hoist(node, field(clause, "initializer"));
    const test = field(clause, "value");
    this.#search(test);
    if (node.type === "while_statement") {
      this.#source.text.update(node.startIndex, node.startIndex + "while".length, "for");
      this.#put(clause.startIndex + 1, "; ");
      this.#put(clause.endIndex - 1, `; ${hook}`);
    }
    const declares = test?.type === "declaration" && node.type !== "switch_statement";
    const guards = declares ? this.#guards(declaredBy(test)) : "";
    this.#branch(field(node, "consequence") ?? field(node, "body"), guards);
    this.#branch(field(node, "alternative")?.namedChildren[0], guards);
    this.#put(node.endIndex, closing);
  }

  #for(node: Node, hook: string) {
    const closing = this.#hoist(node, field(node, "initializer"), ";");
    this.#search(field(node, "condition"));
    const step = field(node, "update");
    if (step) this.#put(step.startIndex, `${hook}, `);
    else this.#put((childOf(node, ")") as Node).startIndex, hook);
    this.#search(step);
    this.#branch(field(node, "body"));
    this.#put(node.endIndex, closing);
  }

  /** The body runs in a loop of one turn, which tells a `break` from a return to the head. */
  #rangeFor(node: Node, hook: string) {
    const closing = this.#hoist(node, field(node, "initializer"));
    this.#search(field(node, "right"));
    const body = field(node, "body") as Node;
    const turn = "chalkstep_turn";
    const guards = this.#guards(declaredBy(node));
    this.#put(
      body.startIndex,
      `{ {${guards} bool ${turn} = true; for (; ${turn}; ${turn} = false) `,
    );
    this.#branch(body);
    this.#put(node.endIndex, ` if (${turn}) break; } ${hook}; }${closing}`);
  }
}
