// Which variable each name in a program stands for, and whose frame holds it.

import type { AnyNode, Pattern } from "acorn";
import { fullAncestor } from "acorn-walk";
import { isFunction } from "../../drivers/scripts.js";

/** A node, after all that enclose it. */
export type Path = AnyNode[];

/** It is in scope from `start` to `end` of the code. */
export interface Variable {
  name: string;
  start: number;
  end: number;
}

/** A variable by its number, and how many function bodies enclose its scope. */
export interface Binding {
  name: string;
  id: number;
  depth: number;
  isGlobal: boolean;
}

/** Parameters lie outside: they are evaluated before the frame opens. */
export const isBody = (node: AnyNode | undefined, parent?: AnyNode): boolean =>
  isFunction(parent) && parent.body === node;

export const depthOf = (path: Path): number =>
  path.filter((node, at) => isBody(node, path[at - 1])).length;

/** The names and members that a pattern writes to. */
export function targetsIn(node: AnyNode | Pattern | null): AnyNode[] {
  switch (node?.type) {
    case "Identifier":
    case "MemberExpression":
      return [node];
    case "ArrayPattern":
      return node.elements.flatMap(targetsIn);
    case "ObjectPattern":
      return node.properties.flatMap(targetsIn);
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => targetsIn(id));
    case "Property":
      return targetsIn(node.value);
    case "AssignmentPattern":
      return targetsIn(node.left);
    case "RestElement":
      return targetsIn(node.argument);
    case "ParenthesizedExpression":
    case "ChainExpression":
      return targetsIn(node.expression);
    default:
      return [];
  }
}

export const namesIn = (pattern: AnyNode | null): string[] =>
  targetsIn(pattern).flatMap((target) => (target.type === "Identifier" ? [target.name] : []));

const BLOCK = /^(Program|StaticBlock|(Block|Switch|For|ForIn|ForOf)Statement)$/;

function scopeOf(path: Path, isHoisted: boolean): AnyNode {
  const at = path.findLastIndex((node, at) =>
    isHoisted ? at === 0 || isBody(node, path[at - 1]) : BLOCK.test(node.type),
  );
  return path[isBody(path[at], path[at - 1]) ? at - 1 : at] as AnyNode;
}

/** The function that `this` is a variable of. In a field's value, that is the outermost arrow. */
function holderOfThis(path: Path): AnyNode | undefined {
  const at = path.findLastIndex(({ type }) => /^(Function|PropertyDef|StaticBlock)/.test(type));
  return at < 0 ? undefined : path.slice(at).find(isFunction);
}

const isModule = (node?: AnyNode | null): boolean =>
  node?.type === "CallExpression" && namesIn(node.callee)[0] === "require";

export class Scopes {
  readonly variables: Variable[] = [];
  /** A function, class or module has no number, but still hides an outer variable. */
  readonly #declared = new Map<AnyNode, Map<string, number | undefined>>();

  constructor(program: AnyNode) {
    fullAncestor(program, (node, _, path) => this.#read(node as AnyNode, path as Path));
  }

  find(name: string, path: Path): Binding | undefined {
    const at = this.#scopeAt(name, path);
    const [scope, inner] = [path[at], path[at + 1]];
    const id = scope && this.#declared.get(scope)?.get(name);
    if (id === undefined || (isFunction(scope) && inner && !isBody(inner, scope))) return undefined;
    const depth = depthOf(path.slice(0, at + 1)) + Number(isFunction(scope));
    return { name, id, depth, isGlobal: at === 0 };
  }

  /** As `find`, but a write to an undeclared name makes a global. */
  findWritten(name: string, path: Path): Binding | undefined {
    if (this.#scopeAt(name, path) < 0) this.#declare(path[0] as AnyNode, [name]);
    return this.find(name, path);
  }

  namesOf(scope: AnyNode): string[] {
    return [...(this.#declared.get(scope)?.keys() ?? [])];
  }

  #scopeAt(name: string, path: Path): number {
    return path.findLastIndex((node, at) => {
      const isOutside = node.type === "SwitchStatement" && node.discriminant === path[at + 1];
      return !isOutside && this.#declared.get(node)?.has(name);
    });
  }

  #declare(scope: AnyNode, names: string[], isVariable = true): void {
    const declared = this.#declared.get(scope) ?? new Map();
    this.#declared.set(scope, declared);
    const { start, end } = scope;
    for (const name of names)
      if (declared.get(name) === undefined)
        declared.set(name, isVariable ? this.variables.push({ name, start, end }) - 1 : undefined);
  }

  #read(node: AnyNode, path: Path): void {
    if (isFunction(node)) this.#declare(node, node.params.flatMap(namesIn));
    if (/^(Function|Class)(Declaration|Expression)$/.test(node.type) && "id" in node) {
      const scope = node.type.endsWith("Expression") ? node : scopeOf(path, false);
      this.#declare(scope, namesIn(node.id ?? null), false);
    } else if (node.type === "VariableDeclaration")
      for (const { id, init } of node.declarations)
        this.#declare(scopeOf(path, node.kind === "var"), namesIn(id), !isModule(init));
    else if (node.type === "CatchClause") this.#declare(node, namesIn(node.param ?? null));
    else if (node.type === "MethodDefinition") this.#declare(node.value, ["this"]);
    else if (node.type === "ThisExpression") {
      const holder = holderOfThis(path);
      if (holder) this.#declare(holder, ["this"]);
    }
  }
}
