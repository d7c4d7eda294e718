import * as wasm from "./generated/chalkstep.js";
import type { ChalkstepError } from "./types.js";

let compiled: WebAssembly.Module | undefined;
let traps = 0;
const trapListeners = new Set<() => void>();

/** Starts the engine from a compiled module; a worker gets the page's. */
export async function start(module: WebAssembly.Module): Promise<void> {
  await wasm.default({ module_or_path: module });
  compiled = module;
}

export const compiledModule = (): WebAssembly.Module | undefined => compiled;

/** Calls `listener` after a trap, when every earlier run and game is lost. */
export function onTrap(listener: () => void): void {
  trapListeners.add(listener);
}

/** Changes whenever a trap has replaced the engine's memory. */
export const trapCount = (): number => traps;

export function coded(code: string, message: string, cause?: unknown): ChalkstepError {
  return Object.assign(new Error(message, { cause }), { code });
}

/** Every call into wasm goes through here, so that a trap leaves a working engine behind. */
export function call<Result>(action: (engine: typeof wasm) => Result): Result {
  if (!compiled) throw coded("not-ready", "Call `await init()` first.");
  try {
    return action(wasm);
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) {
      if (error instanceof Error && "code" in error) throw error;
      throw coded("bad-argument", "An argument could not be read; see this error's cause.", error);
    }
    traps += 1;
    wasm.__wbg_reset_state();
    for (const listener of trapListeners) listener();
    throw coded("trap", "The engine stopped and was restarted; earlier runs are lost.", error);
  }
}

/** The size of the engine's memory, which only ever grows. */
export const memoryBytes = (): number =>
  call(
    (engine) =>
      engine.initSync({ module: compiled as WebAssembly.Module }).memory.buffer.byteLength,
  );
