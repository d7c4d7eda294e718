// Puts the hooks of runtime/hooks.ts into a program. It only inserts text, and never a line end.

import type * as Ast from "acorn";
import { type AnyNode, tokTypes } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { isFunction, parseScript } from "../../drivers/scripts.js";
import type { Unrecorded } from "../take.js";
import type { Hooks, Plan } from "./runtime/hooks.js";
import { type Binding, depthOf, isBody, namesIn, type Path, Scopes, targetsIn } from "./scopes.js";

/** These do no work of their own when they start; a `while` has its event at its test. */
const SILENT = /^(BlockStatement|EmptyStatement|FunctionDeclaration|WhileStatement)$/;
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 0;
const isDirective = (node: AnyNode): boolean => "directive" in node;
const isEach = (node?: AnyNode): node is Ast.ForInStatement | Ast.ForOfStatement =>
  node?.type === "ForInStatement" || node?.type === "ForOfStatement";
const unlabelled = (node: AnyNode): AnyNode =>
  node.type === "LabeledStatement" ? unlabelled(node.body) : node;

/** The part of a path that lies in its innermost function. */
const withinFunction = (path: Path): Path => path.slice(path.findLastIndex(isFunction) + 1);
const hasFinally = (node: AnyNode): boolean => node.type === "TryStatement" && !!node.finalizer;

/** A statement after or inside another on its line is part of that step, so the line counts once. */
function startsLine(path: Path): boolean {
  const [node, parent, ...outer] = withinFunction(path).toReversed() as [AnyNode, ...Path];
  const siblings = parent && "body" in parent && Array.isArray(parent.body) ? parent.body : [];
  const before = siblings[siblings.indexOf(node as never) - 1];
  const speaks = (it: AnyNode) =>
    /Statement$|^VariableDeclaration$/.test(it.type) &&
    (!SILENT.test(it.type) || LOOP.test(it.type));
  return ![before, parent, ...outer].some(
    (it) => it && speaks(it) && !isDirective(it) && lineOf(it) === lineOf(node),
  );
}

function nameIn(node?: AnyNode | null): string | undefined {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "PrivateIdentifier") return `#${node.name}`;
  if (node?.type === "MemberExpression" && !node.computed) return nameIn(node.property);
  return node?.type === "Literal" ? `${node.value}` : undefined;
}

/** The name of a function or class: its own, or that of what it is put into. */
function functionName(path: Path): string {
  const [parent, node] = path.slice(-2) as [AnyNode, Ast.Function];
  if (parent.type === "MethodDefinition" && parent.kind === "constructor")
    return functionName(path.slice(0, -3));
  const { id, key, left } = parent as { id?: AnyNode; key?: AnyNode; left?: AnyNode };
  const given = /^(Variable|Assignment|Property|Method)/.test(parent.type) && (id ?? key ?? left);
  return nameIn(node.id ?? (given || null)) ?? "(anonymous)";
}

const isDerivedConstructor = (path: Path): boolean =>
  (path.at(-2) as Ast.MethodDefinition).kind === "constructor" &&
  !!(path.at(-4) as Ast.Class).superClass;

class Instrumenter {
  readonly plan: Plan;
  readonly text: MagicString;
  unsupported: Unrecorded | undefined;
  /** Begins every name that is added, and none of the program's. */
  readonly prefix: string;
  readonly #scopes: Scopes;
  /** Where the `)` stands that a token follows. */
  readonly #parenBefore = new Map<number, number>();
  readonly #sites = new Map<AnyNode, number>();
  /** For each function, the variables of outer ones that it mentions. */
  readonly #captured = new Map<AnyNode, Map<number, Binding>>();
  /** The node at hand. Inner nodes come first, so each insertion goes around those before it. */
  #path: Path = [];

  constructor(code: string) {
    let last: Ast.Token | undefined;
    const onToken = (token: Ast.Token) => {
      if (last?.type === tokTypes.parenR) this.#parenBefore.set(token.start, last.start);
      last = token;
    };
    const program = parseScript(code, { preserveParens: true, onToken });
    this.prefix = "$chalk";
    while (code.includes(this.prefix)) this.prefix += "_";
    this.text = new MagicString(code);
    this.#scopes = new Scopes(program);
    const { variables } = this.#scopes;
    this.plan = { global: `${this.prefix}Hooks`, variables, sites: [], functions: [] };
    fullAncestor(program, (node, _, path) => {
      this.#path = path as Path;
      this.#visit(node as AnyNode);
      if (/(Statement|Declaration)$/.test(node.type)) this.#statement(node as AnyNode);
    });
  }

  hook(name: keyof Hooks, ...given: unknown[]): string {
    return ` ${this.prefix}.${name}(${given})`;
  }

  #frame(depth = depthOf(this.#path)): string {
    return `${this.prefix}${depth}`;
  }

  #around({ start, end }: AnyNode, before: string, after: string): void {
    this.text.prependRight(start, before).appendLeft(end, after);
  }

  /** Sends an expression's value through a hook, which gives it back. */
  #through(node: AnyNode, name: keyof Hooks, ...more: unknown[]): void {
    this.#around(node, ` ${this.prefix}.${name}((`, `),${more})`);
  }

  /** As `#through`, for what follows `return` or `yield`, which may be nothing. */
  #throughArgument(node: AnyNode, argument: AnyNode | null | undefined, name: keyof Hooks): void {
    const keyword = node.type === "ReturnStatement" ? "return" : "yield";
    if (argument) this.#through(argument, name, this.#frame());
    else
      this.text.appendLeft(node.start + keyword.length, this.hook(name, "void 0", this.#frame()));
  }

  #site(node: AnyNode): number {
    if (!this.#sites.has(node))
      this.#sites.set(node, this.plan.sites.push({ line: lineOf(node), at: node.start }) - 1);
    return this.#sites.get(node) as number;
  }

  #line(node: AnyNode, frame = this.#frame()): string {
    return this.hook("line", frame, this.#site(node));
  }

  #bindings(names: string[]): Binding[] {
    return names.flatMap((name) => this.#scopes.findWritten(name, this.#path) ?? []);
  }

  #sets(names: string[]): string[] {
    return this.#bindings(names).map(({ name, id, depth }) =>
      this.hook("set", 0, this.#frame(depth), id, name),
    );
  }

  /** They are read through functions, since one that is not yet initialised throws. */
  #readers(bindings: Iterable<Binding>): string {
    const reader = ({ name, id, depth }: Binding) => `[${this.#frame(depth)},${id},()=>${name}]`;
    return `[${[...bindings].map(reader)}]`;
  }

  #visit(node: AnyNode): void {
    if (isFunction(node)) this.#function(node);
    else if (isEach(node)) this.#each(node);
    else if (node.type === "Program") this.#program(node);
    else if (node.type === "Identifier") this.#mention(node.name);
    else if (node.type === "ThisExpression") this.#mention("this");
    else if (node.type === "VariableDeclaration") this.#declaration(node);
    else if (node.type === "AssignmentExpression") this.#write(node, node.left);
    else if (node.type === "UpdateExpression") this.#write(node, node.argument);
    else if (node.type === "UnaryExpression" && node.operator === "delete")
      this.#members(node, node.argument);
    else if (node.type === "CallExpression" && node.callee.type === "Super")
      this.#setAfter(node, ["this"]);
    else if (node.type === "WhileStatement") this.#around(node.test, `${this.#line(node)},`, "");
    else if (node.type === "DoWhileStatement")
      this.#around(node.test, `${this.#line(node.test)},`, "");
    else if (node.type === "ForStatement") this.#for(node);
    else if (node.type === "ContinueStatement") this.#continue(node);
    else if (node.type === "ReturnStatement") {
      const waits = withinFunction(this.#path).some(hasFinally);
      this.#throughArgument(node, node.argument, waits ? "keep" : "leave");
    } else if (node.type === "YieldExpression" || node.type === "AwaitExpression") {
      const gives = node.type === "YieldExpression" && !node.delegate;
      this.#throughArgument(node, node.argument, gives ? "leave" : "pause");
      this.#through(node, "resume", this.#frame(), this.#site(node));
    } else if (node.type === "CatchClause") {
      const hooks = [this.#line(node), ...this.#sets(namesIn(node.param ?? null))];
      this.text.appendLeft(node.body.start + 1, `${hooks};`);
    } else if (node.type === "TryStatement" && node.finalizer) this.#finally(node, node.finalizer);
    else if (node.type === "ClassBody") this.#class(node);
    else if (node.type === "WithStatement")
      this.unsupported = { reason: "unsupported", detail: "with", line: lineOf(node) };
  }

  #statement(node: AnyNode): void {
    const parent = this.#path.at(-2) as AnyNode;
    const isInHead = LOOP.test(parent.type) && (parent as Ast.ForStatement).body !== node;
    // Nothing may come between a label and its loop.
    if (isInHead || parent.type === "LabeledStatement" || isDirective(node)) return;
    const work = unlabelled(node);
    if (!SILENT.test(work.type) && startsLine(this.#path))
      this.#around(node, `${this.#line(work)};`, "");
    const isBare = parent.type === "IfStatement" || LOOP.test(parent.type);
    if (isBare && node.type !== "BlockStatement") this.#around(node, "{", "}");
  }

  /** Inserts statements where a body starts, but after "use strict". */
  #open(body: Ast.Program | Ast.BlockStatement, start: number, statements: string): void {
    this.text.appendLeft(body.body.findLast(isDirective)?.end ?? start, `;${statements};`);
  }

  #program(node: Ast.Program): void {
    const globals = this.#readers(this.#bindings(this.#scopes.namesOf(node)));
    const names = `${this.prefix}=${this.plan.global},${this.#frame()}=${this.prefix}.root`;
    this.#open(node, 0, `const ${names};${this.hook("globals", globals)}`);
  }

  #function(node: AnyNode & Ast.Function): void {
    const path = this.#path;
    const { body } = node;
    const frame = this.#frame(depthOf(path) + 1);
    const id = this.plan.functions.push({ name: functionName(path), line: lineOf(node) }) - 1;
    const hasThis = this.#scopes.namesOf(node).includes("this") && !isDerivedConstructor(path);
    const captured = this.#captured.get(node)?.values();
    const opening = [
      `const ${frame}=${this.hook("call", id)}`,
      ...this.#sets([...(hasThis ? ["this"] : []), ...node.params.flatMap(namesIn)]),
      captured ? `${this.prefix}.isOn&&${this.hook("borrow", this.#readers(captured))}` : "",
    ].join(";");
    if (body.type === "BlockStatement") {
      this.#open(body, body.start + 1, opening);
      this.text.prependRight(body.end - 1, `;${this.hook("leave", "void 0", frame)}`);
    } else {
      this.#through(body, "leave", frame);
      this.#around(body, `{${opening};${this.#line(body, frame)};return`, "}");
    }
  }

  #mention(name: string): void {
    const path = this.#path;
    const binding = this.#scopes.find(name, path);
    if (!binding || binding.isGlobal || binding.depth === depthOf(path)) return;
    const user = path.findLast((node, at) => isBody(path[at + 1], node)) as AnyNode;
    this.#captured.set(user, (this.#captured.get(user) ?? new Map()).set(binding.id, binding));
  }

  #declaration(node: Ast.VariableDeclaration): void {
    const parent = this.#path.at(-2);
    if ((isEach(parent) && parent.left === node) || node.kind.endsWith("using")) return;
    // An empty pattern runs a hook between two declarators, and declares nothing.
    for (const { id, end } of node.declarations)
      for (const set of this.#sets(namesIn(id))) this.text.appendLeft(end, `,{}=${set}`);
  }

  #write(node: AnyNode, pattern: AnyNode): void {
    this.#members(node, pattern);
    this.#setAfter(node, namesIn(pattern));
  }

  #setAfter(node: AnyNode, names: string[]): void {
    for (const { name, id, depth } of this.#bindings(names))
      this.#through(node, "set", this.#frame(depth), id, name);
  }

  #members(node: AnyNode, pattern: AnyNode): void {
    for (const target of targetsIn(pattern)) {
      if (target.type !== "MemberExpression") continue;
      const { object, property, computed } = target;
      if (object.type === "Super") {
        if (!isEach(node)) this.#around(node, `(${this.hook("touch", "this")},`, ")");
        continue;
      }
      // A hook would cut the chain of `delete a?.b.c` in two.
      const isCut = pattern.type === "ChainExpression" && !target.optional;
      const isPublic = property.type === "Identifier";
      if (computed) this.#through(property, "key");
      if (computed) this.#through(object, "index");
      else this.#through(object, "touch", ...(isPublic ? [JSON.stringify(property.name)] : []));
      if (isCut) this.text.appendLeft(object.end, computed ? "?." : "?");
    }
  }

  #for(node: Ast.ForStatement): void {
    const at = node.update?.start ?? (this.#parenBefore.get(node.body.start) as number);
    this.text.prependRight(at, this.#line(node) + (node.update ? "," : ""));
  }

  #each(node: Ast.ForInStatement | Ast.ForOfStatement): void {
    this.#members(node, node.left);
    const head = this.hook("head", this.#frame(), this.#site(node));
    const hooks = [head, ...this.#sets(namesIn(node.left))];
    this.#around(node.body, `{${hooks};`, `${this.#line(node)}}`);
  }

  /** It skips the end of the body, where the hook for the head of a `for…of` is. */
  #continue(node: Ast.ContinueStatement): void {
    const { label } = node;
    const path = withinFunction(this.#path);
    const at = path.findLastIndex((outer) =>
      label
        ? outer.type === "LabeledStatement" && outer.label.name === label.name
        : LOOP.test(outer.type),
    );
    const loop = unlabelled(path[at] as AnyNode);
    if (isEach(loop) && !path.slice(at).some(hasFinally))
      this.#around(node, `{${this.#line(loop)};`, "}");
  }

  #finally(node: Ast.TryStatement, finalizer: Ast.BlockStatement): void {
    const [frame, site, error] = [this.#frame(), this.#site(node), `${this.prefix}Error`];
    const rethrow = `catch(${error}){${this.hook("failing", frame, site)};throw ${error}}`;
    if (node.handler) this.text.prependRight(node.start, "try{").appendLeft(node.handler.end, "}");
    this.text.appendLeft((node.handler ?? node.block).end, rethrow);
    this.text.prependRight(finalizer.end - 1, `;${this.hook("failed", frame, site)}`);
    if (withinFunction(this.#path).find(hasFinally) === node)
      this.#around(node, "try{", `}finally{${this.hook("leaveIfKept", frame)}}`);
  }

  /** Fields are written with no assignment, and only the class itself can read private ones. */
  #class({ body, start, end }: Ast.ClassBody): void {
    const fields = body.filter((member) => member.type === "PropertyDefinition");
    const readers = fields
      .filter(({ key }) => key.type === "PrivateIdentifier")
      .map(({ key }) => nameIn(key))
      .map((name) => `it=>${name} in it&&["${name}",it.${name}]`);
    const touch = this.hook("touch", "this");
    if (readers.length > 0)
      this.text.appendLeft(start + 1, `static{${this.hook("privates", "this", `[${readers}]`)}}`);
    if (fields.some((it) => !it.static))
      this.text.appendLeft(start + 1, `#${this.prefix}=${touch};`);
    if (fields.some((it) => it.static)) this.text.prependRight(end - 1, `;static{${touch}}`);
  }
}

/** `begin` stands for the entry's arguments, and starts the watching once they are evaluated. */
export function instrument(code: string): { code: string; plan: Plan; begin: string } | Unrecorded {
  const done = new Instrumenter(code);
  const begin = done.hook("begin", "given");
  return done.unsupported ?? { code: done.text.toString(), plan: done.plan, begin };
}
