// Puts the calls of runtime/hooks.h into a solution. Nothing is added on a line of its own, so the
// compiler's line numbers stay the student's.

import MagicString from "magic-string";
import type { Node } from "web-tree-sitter";
import {
  childOf,
  type Declared,
  declaredBy,
  field,
  hasWord,
  layersOf,
  lentNames,
  lineOf,
  namesIn,
  pathOf,
  quoted,
  resultOf,
  signatureOf,
} from "./syntax.js";

/** The function that is being instrumented. */
interface Within {
  name: string;
  result: string;
  lent: Set<string>;
  /** Its variables so far that have no initialiser, and those of the functions around it. */
  bare: Set<string>;
}

const FRAME = "chalkstep_frame";
const RESULT = "chalkstep_result";
const CLASSES = ["struct_specifier", "class_specifier"];
/** In a body, these run no code. */
const INERT =
  /^(preproc_|type_definition|alias_decl|using_decl|static_assert|namespace_)|_specifier$|^comment$/;

/** `root` is the tree of `code`, and watching starts at the function called `entry`. */
export const instrumentCpp = (code: string, root: Node, entry: string): string =>
  new Instrumenter(code, root, entry).text.toString();

/** The line of the first thing that the parser could not read. */
export function unreadLine(node: Node): number | undefined {
  if (!node.hasError) return undefined;
  const inner = node.isError ? undefined : node.children.find((child) => child.hasError);
  return inner ? unreadLine(inner) : lineOf(node);
}

const isDeduced = (result: string) => /\bauto\b/.test(result);
const oneLine = (text: string) => text.replaceAll("\n", " ");

class Instrumenter {
  readonly text: MagicString;
  readonly #entry: string;
  readonly #functions: Set<string | undefined>;
  /** Those that are declared in their class and have a `this`, as `Game::play`. */
  readonly #methods = new Set<string>();
  #guards = 0;

  constructor(code: string, root: Node, entry: string) {
    this.text = new MagicString(code);
    this.#entry = quoted(entry);
    const functions = root.descendantsOfType("function_definition");
    this.#functions = new Set(functions.map((it) => pathOf(it).at(-1)));
    this.#globals(root, "");
  }

  /** The tree is walked in the order of the text, so what is put at one place stays in order. */
  #put(at: number, text: string) {
    this.text.appendLeft(at, text);
  }

  #globals(scope: Node, owner: string) {
    for (const node of scope.namedChildren) {
      const body = field(node, "body");
      if (node.type === "namespace_definition" && body)
        this.#globals(body, field(node, "name")?.text ?? owner);
      else this.#search(node);
      if (node.type !== "declaration") continue;
      const isPrototype = ({ name }: Declared) => this.#functions.has(name);
      const variables = declaredBy(node).filter((it) => !isPrototype(it) || !signatureOf(node));
      this.#put(node.endIndex, this.#statics(variables, owner));
    }
  }

  #statics(variables: Declared[], owner: string, storage = "static"): string {
    const guard = ({ name }: Declared) =>
      ` ${storage} chalkstep::Global chalkstep_${++this.#guards}{${quoted(name)}, ${quoted(owner)}, ${name}};`;
    return variables.map(guard).join("");
  }

  /** Finds the functions, classes and allocations in anything that is no statement. */
  #search(node: Node | undefined, within?: Within) {
    if (!node || /^(sizeof_expression|decltype|requires_)/.test(node.type)) return;
    if (node.type === "function_definition" || node.type === "lambda_expression")
      this.#function(node, within);
    else if (CLASSES.includes(node.type)) this.#class(node);
    else if (node.type === "new_expression" && !field(node, "placement")) this.#new(node, within);
    else for (const child of node.namedChildren) this.#search(child, within);
  }

  #new(node: Node, within?: Within) {
    const length = field(field(node, "declarator"), "length");
    this.#put(node.startIndex, ` chalkstep::${length ? "madeArray" : "made"}(`);
    if (length) this.#put(length.startIndex, "chalkstep::counted(");
    if (length) this.#put(length.endIndex, ")");
    this.#search(field(node, "arguments"), within);
    this.#put(node.endIndex, ")");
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
      this.#search(member);
      const isStatic = hasWord(member, "static");
      if (signatureOf(member) && !isStatic) this.#methods.add(`${name}::${pathOf(member).at(-1)}`);
      if (member.type !== "field_declaration" || childOf(member, "bitfield_clause")) continue;
      const fields = declaredBy(member);
      if (isStatic && hasWord(member, "inline"))
        this.#put(member.endIndex, this.#statics(fields, name ?? "", "static inline"));
      for (const it of isStatic ? [] : fields)
        adds.push(
          `chalkstep::add(chalkstep::partOf(${it.name}, ${quoted(it.name)}, ${it.isReference}));`,
        );
    }
    // A method leaves an aggregate an aggregate.
    this.#put(body.endIndex - 1, ` public: void chalkstep_fields() const { ${adds.join(" ")} }`);
  }

  #function(node: Node, outer?: Within) {
    const body = field(node, "body");
    // A constant expression can have no hooks; what it changes is the work of its caller's line.
    if (
      body?.type !== "compound_statement" ||
      hasWord(node, "constexpr") ||
      hasWord(node, "consteval")
    )
      return;
    const name = node.type === "lambda_expression" ? lambdaName(node) : (pathOf(node).at(-1) ?? "");
    const parameters = field(signatureOf(node), "parameters")?.namedChildren ?? [];
    if (isCopyOrDestructor(node, name, parameters))
      return this.#put(body.startIndex + 1, " chalkstep::Unwatched chalkstep_unwatched;");

    const result = resultOf(node);
    const within = { name, result, lent: lentNames(body), bare: new Set(outer?.bare) };
    const isEntry = quoted(name) === this.#entry && node.type !== "lambda_expression";
    const line = lineOf(signatureOf(node) ?? node);
    const variables = [...ownCaptures(node), ...parameters.flatMap(declaredBy)];
    const opening = [
      isDeduced(result) ? "" : `using ${RESULT} = ${oneLine(result)};`,
      `chalkstep::Frame ${FRAME}(${quoted(name)}, ${line}, ${isEntry});`,
      this.#hasThis(node)
        ? 'chalkstep::Variable chalkstep_this("this", *this, chalkstep::isReference);'
        : "",
      this.#variables(variables, within),
    ];
    this.#put(body.startIndex + 1, ` ${opening.join(" ")}`);
    for (const statement of body.namedChildren) this.#statement(statement, within);
    const mayEnd = isDeduced(result) || name === "main";
    this.#put(body.endIndex - 1, ` ${FRAME}.${mayEnd ? "leave" : `end<${RESULT}>`}(); `);
  }

  #hasThis(node: Node): boolean {
    if (node.type === "lambda_expression" || hasWord(node, "static")) return false;
    const holder = node.parent?.type === "template_declaration" ? node.parent.parent : node.parent;
    return (
      holder?.type === "field_declaration_list" ||
      this.#methods.has(pathOf(node).slice(-2).join("::"))
    );
  }

  #variables(variables: Declared[], within: Within): string {
    const guard = ({ name, isReference, isBare, rank }: Declared) => {
      if (isBare) within.bare.add(name);
      const traits = Object.entries({ isReference, isBare, isLent: within.lent.has(name) })
        .filter(([, holds]) => holds)
        .map(([trait]) => `chalkstep::${trait}`);
      const value = rank ? arrayArguments(name, rank) : name;
      return ` chalkstep::Variable chalkstep_${++this.#guards}(${quoted(name)}, ${value}, ${traits.join(" | ") || 0});`;
    };
    return variables.map(guard).join("");
  }

  /** The expression that says that a line starts. */
  #hook(node: Node, { bare }: Within): string {
    const mentioned = [...new Set(namesIn(node))].filter((name) => bare.has(name));
    const mentions = mentioned.map((name) => `, chalkstep::mention(${quoted(name)})`);
    return `chalkstep::line(${lineOf(node)})${mentions.join("")}`;
  }

  /** The body of a branch or a loop, in braces that hold `opening` first. */
  #branch(node: Node | undefined, within: Within, opening = "") {
    if (!node) return;
    this.#put(node.startIndex, `{${opening} `);
    this.#statement(node, within);
    this.#put(node.endIndex, " }");
  }

  #statement(node: Node, within: Within) {
    if (INERT.test(node.type) || node.text === ";") return this.#search(node, within);
    const inner = node.namedChildren;
    switch (node.type) {
      case "compound_statement":
        for (const child of inner) this.#statement(child, within);
        return;
      case "case_statement":
      case "labeled_statement":
      case "attributed_statement": {
        const label = field(node, "value") ?? field(node, "label");
        const isAttribute = node.type === "attributed_statement";
        for (const child of isAttribute ? [] : inner)
          if (child.id !== label?.id) this.#statement(child, within);
        return;
      }
      case "try_statement":
        return this.#try(node, within);
      case "do_statement": {
        this.#branch(field(node, "body"), within);
        const condition = field(node, "condition") as Node;
        this.#put(condition.startIndex + 1, `${this.#hook(condition, within)}, `);
        return this.#search(condition, within);
      }
    }
    const hook = this.#hook(node, within);
    this.#put(node.startIndex, ` ${hook}; `);
    switch (node.type) {
      case "declaration":
        return this.#declaration(node, within);
      case "return_statement":
        return this.#return(node, within);
      case "if_statement":
      case "switch_statement":
      case "while_statement":
        return this.#conditional(node, within, hook);
      case "for_statement":
        return this.#for(node, within, hook);
      case "for_range_loop":
        return this.#rangeFor(node, within, hook);
      default:
        return this.#search(node, within);
    }
  }

  #declaration(node: Node, within: Within) {
    this.#search(node, within);
    const variables = declaredBy(node);
    // A jump may pass a declaration without an initialiser, but not a guard.
    const guarded = variables.filter(({ isBare }) => !isBare || !mayBeJumpedOver(node));
    const isStatic = hasWord(node, "static");
    this.#put(
      node.endIndex,
      isStatic ? this.#statics(variables, within.name) : this.#variables(guarded, within),
    );
  }

  #return(node: Node, within: Within) {
    const [value] = node.namedChildren;
    const { result } = within;
    if (!value) return this.#put(node.startIndex, `${FRAME}.leave(); `);
    const isUncopyable = /unique_ptr|stream$/.test(result);
    if (result === "void" || isUncopyable || (isDeduced(result) && result !== "auto"))
      return this.#search(value, within);
    const give = result === "auto" ? `(${FRAME}, ` : `${FRAME}.give<${RESULT}>(`;
    const isBraced = value.type === "initializer_list";
    this.#put(value.startIndex, ` ${give}${isBraced ? "" : "("}`);
    this.#search(value, within);
    this.#put(value.endIndex, isBraced ? ")" : "))");
  }

  #try(node: Node, within: Within) {
    this.#statement(field(node, "body") as Node, within);
    for (const clause of node.namedChildren.filter(({ type }) => type === "catch_clause")) {
      const caught = field(clause, "parameters")?.namedChildren.flatMap(declaredBy) ?? [];
      const opening = ` chalkstep::line(${lineOf(clause)});${this.#variables(caught, within)}`;
      this.#branch(field(clause, "body"), within, opening);
    }
  }

  /** Turns `for (int i = 0;` into `{ int i = 0; GUARD for (;`, and gives what closes that. */
  #hoist(node: Node, start: Node | undefined, within: Within, rest = ""): string {
    const declaration = start?.type === "init_statement" ? start.namedChildren[0] : start;
    if (declaration?.type !== "declaration") {
      this.#search(start, within);
      return "";
    }
    const head = this.text.original.slice(node.startIndex, declaration.startIndex);
    const lineEnds = head.replace(/[^\n]/g, "");
    this.text.update(node.startIndex, declaration.startIndex, `{ ${lineEnds}`);
    this.#declaration(declaration, within);
    this.#put(declaration.endIndex, ` ${oneLine(head)}${rest}`);
    return " }";
  }

  #conditional(node: Node, within: Within, hook: string) {
    const clause = field(node, "condition") as Node;
    const closing = this.#hoist(node, field(clause, "initializer"), within);
    const test = field(clause, "value");
    this.#search(test, within);
    if (node.type === "while_statement") {
      this.text.update(node.startIndex, node.startIndex + "while".length, "for");
      this.#put(clause.startIndex + 1, "; ");
      this.#put(clause.endIndex - 1, `; ${hook}`);
    }
    const body = field(node, "consequence") ?? field(node, "body");
    const declared = () =>
      test?.type === "declaration" ? this.#variables(declaredBy(test), within) : "";
    this.#branch(body, within, node.type === "switch_statement" ? "" : declared());
    this.#branch(field(node, "alternative")?.namedChildren[0], within, declared());
    this.#put(node.endIndex, closing);
  }

  #for(node: Node, within: Within, hook: string) {
    const closing = this.#hoist(node, field(node, "initializer"), within, ";");
    this.#search(field(node, "condition"), within);
    const step = field(node, "update");
    if (step) this.#put(step.startIndex, `${hook}, `);
    else this.#put((childOf(node, ")") as Node).startIndex, hook);
    this.#search(step, within);
    this.#branch(field(node, "body"), within);
    this.#put(node.endIndex, closing);
  }

  /** The body runs in a loop of one turn, which tells a `break` from a return to the head. */
  #rangeFor(node: Node, within: Within, hook: string) {
    const closing = this.#hoist(node, field(node, "initializer"), within);
    this.#search(field(node, "right"), within);
    const body = field(node, "body") as Node;
    const unfinished = `chalkstep_${++this.#guards}`;
    const variables = this.#variables(declaredBy(node), within);
    this.#put(
      body.startIndex,
      `{ {${variables} bool ${unfinished} = true; for (; ${unfinished}; ${unfinished} = false) `,
    );
    this.#branch(body, within);
    this.#put(node.endIndex, ` if (${unfinished}) break; } ${hook}; }${closing}`);
  }
}

/** What a guard takes for a local array, whose lengths need not be constants. */
function arrayArguments(name: string, rank: number): string {
  const cell = name + "[0]".repeat(rank);
  let type = `chalkstep::typeOf<std::remove_reference_t<decltype(${cell})>>()`;
  for (let depth = rank - 1; depth >= 0; depth--)
    type = `chalkstep::sized(sizeof ${name}${"[0]".repeat(depth)}, ${type})`;
  return `${name}, ${type}, ${cell}`;
}

function lambdaName({ parent }: Node): string {
  if (parent?.type === "init_declarator") return layersOf(parent).at(-1)?.text ?? "lambda";
  const target = parent?.type === "assignment_expression" ? field(parent, "left") : undefined;
  return target?.type === "identifier" ? target.text : "lambda";
}

/** Captures that may differ from any variable outside: `[count = 0]`, or `[count] mutable`. */
function ownCaptures(node: Node): Declared[] {
  const signature = signatureOf(node);
  const isMutable = signature && hasWord(signature, "mutable");
  return (field(node, "captures")?.namedChildren ?? []).flatMap((capture) => {
    const isCopy = capture.type === "identifier" && capture.previousSibling?.type !== "&";
    const name = isMutable && isCopy ? capture : field(capture, "left");
    return name ? [{ name: name.text, isReference: true, isBare: false, rank: 0 }] : [];
  });
}

function isCopyOrDestructor(node: Node, name: string, parameters: Node[]): boolean {
  if (name.startsWith("~") || /^operator\s*=$/.test(name)) return true;
  const type = field(parameters[0], "type");
  return (
    !field(node, "type") && parameters.length === 1 && (field(type, "name") ?? type)?.text === name
  );
}

function mayBeJumpedOver(declaration: Node): boolean {
  const { parent } = declaration;
  if (parent?.type === "case_statement") return parent.nextNamedSibling !== null;
  const isInSwitch = parent?.parent?.type === "switch_statement";
  const labels = parent?.descendantsOfType("labeled_statement") ?? [];
  const jumps = declaration.tree.rootNode.descendantsOfType("goto_statement");
  const passes = (label: Node) => (jump: Node) =>
    field(jump, "label")?.text === field(label, "label")?.text &&
    jump.startIndex < declaration.startIndex;
  return (
    isInSwitch ||
    labels.some((it) => it.startIndex > declaration.startIndex && jumps.some(passes(it)))
  );
}
