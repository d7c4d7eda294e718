// The state of the wasm engine, as the page sees it.

import { computed, signal } from "@preact/signals";
import { init } from "../lib/index.js";
import { oneOf } from "./storage.js";

/** The engine did not arrive, or this browser cannot compile it. */
const FAILURES = ["load", "unsupported"] as const;
export type Failure = (typeof FAILURES)[number];

export const engineState = signal<"loading" | "ready" | Failure>("loading");
export const engineFailure = computed(() => oneOf(FAILURES, engineState.value));

/** Counts restarts. Whatever holds a run makes a new one when this changes. */
export const engineEpoch = signal(0);

export async function loadEngine(): Promise<void> {
  engineState.value = await init().then(
    () => "ready" as const,
    ({ cause }) =>
      typeof WebAssembly === "undefined" || cause instanceof WebAssembly.CompileError
        ? "unsupported"
        : "load",
  );
}

void loadEngine();
