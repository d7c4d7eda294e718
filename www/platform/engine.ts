// The state of the wasm engine, as the page sees it.

import { signal } from "@preact/signals";
import { init } from "../lib/index.js";

export const engineState = signal<"loading" | "ready" | "failed">("loading");

/** Counts restarts. Whatever holds a run makes a new one when this changes. */
export const engineEpoch = signal(0);

export async function loadEngine(): Promise<void> {
  engineState.value = await init().then(
    () => "ready" as const,
    () => "failed" as const,
  );
}

void loadEngine();
