// What the command needs to record C++: the source's instrumenting, and the runtime that it calls.

export { instrumentCpp } from "./instrument.js";
export { fromPreprocessed, withIncludesHidden } from "./macros.js";

const files = import.meta.glob<string>("./runtime/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Each file's name and text. */
export const CPP_RUNTIME = Object.entries(files).map(
  ([path, text]) => [path.slice("./runtime/".length), text] as const,
);

/** It is large, so it is a file of its own that only a recording loads. */
export async function cppGrammar(): Promise<Uint8Array> {
  const { default: address } = await import("tree-sitter-cpp/tree-sitter-cpp.wasm?url");
  const bytes = atob(address.slice(address.indexOf(",") + 1));
  const grammar = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) grammar[at] = bytes.charCodeAt(at);
  return grammar;
}
