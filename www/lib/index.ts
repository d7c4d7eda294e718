import { load } from "./engine.js";
import wasmUrl from "./generated/chalkstep_bg.wasm?url";

export * from "./api.js";
export { decode } from "./decode.js";
export { memoryBytes } from "./engine.js";
export type { Game, Run } from "./run.js";
export type * from "./types.js";

let loading: Promise<void> | undefined;

/** Loads the engine. Safe to call again, and tries again after a failure. */
export function init(): Promise<void> {
  loading ??= load(wasmUrl).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
