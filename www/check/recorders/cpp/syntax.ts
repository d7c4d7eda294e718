// Reads names and declarations from tree-sitter's C++ tree.

import type { Node } from "web-tree-sitter";

export interface Declared {
  /** As the source spells it. */
  name: string;
  /** Where the name stands in the text. */
  at: number;
  isReference: boolean;
  /** It has no initialiser. */
  isBare: boolean;
  /** How many pairs of square brackets follow the name. */
  rank: number;
}

const NAMES = ["identifier", "field_identifier", "qualified_identifier"];

export const oneLine = (text: string): string => text.replaceAll("\n", " ");
export const lineOf = (node: Node): number => node.startPosition.row + 1;
export const field = (node: Node | null | undefined, name: string): Node | undefined =>
  node?.childForFieldName(name) ?? undefined;
export const childOf = (node: Node | undefined, type: string): Node | undefined =>
  node?.children.find((child) => child.type === type);

/** Whether a word such as `static` or `constexpr` stands before the declarator. */
export const hasWord = (node: Node, word: string): boolean =>
  node.children.some(({ type, text }) => /specifier$|qualifier$/.test(type) && text === word);

/** A name as a string literal of UTF-8 bytes. GCC's preprocessor spells Korean as `\U0000d55c`. */
export function quoted(name: string): string {
  const plain = name.replace(/\\U(\w{8})|\\u(\w{4})/g, (_, long, short) =>
    String.fromCodePoint(Number.parseInt(long ?? short, 16)),
  );
  return JSON.stringify(plain);
}

/** A declarator and those inside it, down to the name. */
export function layersOf(declarator: Node | undefined): Node[] {
  if (!declarator) return [];
  const isUnlabelled = /^(reference|parenthesized|attributed)_declarator$/.test(declarator.type);
  const inner = isUnlabelled ? declarator.namedChildren[0] : field(declarator, "declarator");
  return [declarator, ...layersOf(inner)];
}

export const signatureOf = (node: Node): Node | undefined =>
  layersOf(field(node, "declarator")).findLast(({ type }) => type.endsWith("function_declarator"));

/** The scopes and the plain name of a function, as in `["Game", "play"]`. */
export function pathOf(node: Node): string[] {
  const path: string[] = [];
  let name = layersOf(field(node, "declarator")).find(({ type }) => !type.endsWith("declarator"));
  for (; name && field(name, "name"); name = field(name, "name")) {
    const scope = field(name, "scope");
    if (scope) path.push((field(scope, "name") ?? scope).text);
  }
  const text = name?.text ?? "";
  return [...path, name?.type === "operator_cast" ? text.replace(/\s*\(.*/s, "") : text];
}

/** A lambda is called after the variable that it is put in. */
export function nameOf(node: Node): string {
  if (node.type !== "lambda_expression") return pathOf(node).at(-1) ?? "";
  const { parent } = node;
  const holder =
    parent?.type === "init_declarator" ? layersOf(parent).at(-1) : field(parent, "left");
  return holder?.type === "identifier" ? holder.text : "lambda";
}

export const parametersOf = (node: Node): Node[] =>
  field(signatureOf(node), "parameters")?.namedChildren ?? [];

/** Only a compiler can tell `vector<int> parent(n)` from a function's declaration for certain. */
function hasArguments(declarator: Node): boolean {
  const list = field(declarator, "parameters")?.namedChildren ?? [];
  const isParameter = (it: Node) => {
    const inner = field(it, "declarator")?.type ?? "";
    const isBuiltIn = /^(primitive|sized)_type/.test(field(it, "type")?.type ?? "");
    return inner === "identifier" || (isBuiltIn && inner !== "abstract_function_declarator");
  };
  return list.length > 0 && !list.some(isParameter);
}

/** The variables of a declaration, a parameter, a field or the head of a range-for. */
export function declaredBy(node: Node): Declared[] {
  if (hasWord(node, "extern")) return [];
  return node.childrenForFieldName("declarator").flatMap((declarator) => {
    const layers = layersOf(declarator);
    const [name, ...around] = layers.toReversed();
    const has = (type: string) => layers.some((layer) => layer.type === type);
    const isCall = around[0]?.type === "function_declarator";
    if (!name || (isCall && (node.type !== "declaration" || !hasArguments(around[0] as Node))))
      return [];
    const isReference = has("reference_declarator");
    const isBare =
      node.type === "declaration" && !has("init_declarator") && !isCall && !field(node, "value");
    const arrays = around.findIndex(({ type }) => type !== "array_declarator");
    const rank = node.type === "declaration" ? (arrays < 0 ? around.length : arrays) : 0;
    return (name.type === "structured_binding_declarator" ? name.namedChildren : [name])
      .filter(({ type }) => NAMES.includes(type))
      .map(({ text, startIndex: at }) => ({ name: text, at, isReference, isBare, rank }));
  });
}

/** The type that a function or a lambda returns, as it is written; `auto` if it is deduced. */
export function resultOf(node: Node): string {
  const trailing = childOf(signatureOf(node), "trailing_return_type");
  if (trailing) return trailing.text.slice("->".length).trim();
  if (node.type === "lambda_expression") return "auto";
  const cast = layersOf(field(node, "declarator")).find(({ type }) => type === "operator_cast");
  const type = field(cast ?? node, "type");
  if (!type) return nameOf(node).startsWith("operator") ? "decltype(auto)" : "void";
  const start = field(cast ?? node, "declarator")?.startIndex ?? 0;
  const signs = node.text.slice(start - node.startIndex).match(/^([*&\s]|const\b)*/)?.[0];
  return `${hasWord(cast ?? node, "const") ? "const " : ""}${type.text}${signs}`.trim();
}

/** The names that a statement uses itself, and not in a statement within it. */
export const namesIn = (node: Node): string[] =>
  node.type === "identifier"
    ? [node.text]
    : node.namedChildren.flatMap((child) =>
        /(?<!init)_statement$|^else_clause$/.test(child.type) ? [] : namesIn(child),
      );

/** The names in a body that another function could get to write to. */
export function lentNames(body: Node): Set<string> {
  const lends = ({ type, text }: Node) =>
    type === "lambda_expression" || /^(&|(std::)?ref\()/.test(text);
  return new Set(
    body
      .descendantsOfType(["lambda_expression", "pointer_expression", "call_expression"])
      .filter(lends)
      .flatMap((it) => it.descendantsOfType("identifier").map(({ text }) => text)),
  );
}

/** Captures that may differ from any variable outside: `[count = 0]`, or `[count] mutable`. */
export function ownCaptures(node: Node): Declared[] {
  const signature = signatureOf(node);
  const isMutable = signature && hasWord(signature, "mutable");
  return (field(node, "captures")?.namedChildren ?? []).flatMap((capture) => {
    const isCopy = capture.type === "identifier" && capture.previousSibling?.type !== "&";
    const name = isMutable && isCopy ? capture : field(capture, "left");
    return name
      ? [{ name: name.text, at: name.startIndex, isReference: true, isBare: false, rank: 0 }]
      : [];
  });
}

/** Whether a `switch` or a `goto` can enter a declaration's scope past it. */
export function mayBeJumpedOver({ parent, tree, startIndex }: Node): boolean {
  if (parent?.type === "case_statement") return parent.nextNamedSibling !== null;
  const labelOf = (it: Node) => field(it, "label")?.text;
  const jumps = tree.rootNode.descendantsOfType("goto_statement");
  const targets = jumps.filter((it) => it.startIndex < startIndex).map(labelOf);
  const labels = parent?.descendantsOfType("labeled_statement") ?? [];
  const isTarget = (it: Node) => it.startIndex > startIndex && targets.includes(labelOf(it));
  return parent?.parent?.type === "switch_statement" || labels.some(isTarget);
}
