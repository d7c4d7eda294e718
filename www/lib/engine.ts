import * as wasm from "./generated/chalkstep.js";
import type { ChalkstepError } from "./types.js";

export type Bindings = typeof wasm;

interface Engine {
  bindings: Bindings;
  module: WebAssembly.Module;
}

let whole: Engine | undefined;
/** A smaller engine that a page may start with. It holds one lesson. */
let part: (Engine & { lesson: string }) | undefined;
let traps = 0;
const trapListeners = new Set<() => void>();

/** Starts the engine from a compiled module; a worker gets the page's. */
export async function start(module: WebAssembly.Module): Promise<void> {
  await wasm.default({ module_or_path: module });
  whole = { bindings: wasm, module };
}

/** Starts one lesson's engine, on a copy of the bindings that nothing else uses. */
export async function startLesson(lesson: string, bindings: Bindings, module: WebAssembly.Module) {
  await bindings.default({ module_or_path: module });
  if (!whole) part = { lesson, bindings, module };
}

/** Fetches and compiles an engine, and hands it to `begin`. */
export async function load(url: string, begin = start): Promise<void> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    // Not streamed, because a static host may not know the type of a .wasm file.
    await begin(await WebAssembly.compile(await response.arrayBuffer()));
  } catch (cause) {
    throw coded("load", "The WebAssembly engine could not be loaded.", cause);
  }
}

function engineFor(lesson?: string): Engine {
  const engine = part && part.lesson === lesson ? part : (whole ?? part);
  if (!engine) throw coded("not-ready", "Call `await init()` first.");
  return engine;
}

export const compiledModule = (): WebAssembly.Module => engineFor().module;

/** Calls `listener` after a trap, when every earlier run and game is lost. */
export function onTrap(listener: () => void): void {
  trapListeners.add(listener);
}

/** Changes whenever a trap has replaced the engine's memory. */
export const trapCount = (): number => traps;

export function coded(code: string, message: string, cause?: unknown): ChalkstepError {
  return Object.assign(new Error(message, { cause }), { code });
}

/**
 * Every call into wasm goes through here, so that a trap leaves a working engine behind. A call that
 * names its `lesson` stays with that lesson's engine, so that large runs do not fill two memories.
 */
export function call<Result>(action: (engine: Bindings) => Result, lesson?: string): Result {
  const { bindings } = engineFor(lesson);
  try {
    return action(bindings);
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) {
      if (error instanceof Error && "code" in error) throw error;
      throw coded("bad-argument", "An argument could not be read; see this error's cause.", error);
    }
    traps += 1;
    // An action may use a handle of either engine.
    for (const engine of [whole, part]) engine?.bindings.__wbg_reset_state();
    for (const listener of trapListeners) listener();
    throw coded("trap", "The engine stopped and was restarted; earlier runs are lost.", error);
  }
}

/** The size of the engine's memory, which only ever grows. */
export const memoryBytes = (): number =>
  call((engine) => engine.initSync({ module: compiledModule() }).memory.buffer.byteLength);
