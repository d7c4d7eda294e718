import { coded, start } from "./engine.js";
import wasmUrl from "./generated/chalkstep_bg.wasm?url";

export * from "./api.js";
export { decode } from "./decode.js";
export { memoryBytes } from "./engine.js";
export type { Game, Run } from "./run.js";
export type * from "./types.js";

let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  try {
    const response = await fetch(wasmUrl);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    // Not streamed, because a static host may not know the type of a .wasm file.
    await start(await WebAssembly.compile(await response.arrayBuffer()));
  } catch (cause) {
    loading = undefined;
    throw coded("load", "The WebAssembly engine could not be loaded.", cause);
  }
}

/** Loads the engine. Safe to call again, and tries again after a failure. */
export function init(): Promise<void> {
  loading ??= load();
  return loading;
}
