// The state of the wasm engine, as the page sees it.

import { signal } from "@preact/signals";
import { onTrap } from "../lib/engine.js";
import { init } from "../lib/index.js";
import { words } from "../words/index.js";
import { notify } from "./notices.js";

export const engineState = signal<"loading" | "ready" | "failed">("loading");

/** Counts restarts. Whatever holds a run makes a new one when this changes. */
export const engineEpoch = signal(0);

export async function loadEngine(): Promise<void> {
  engineState.value = await init().then(
    () => "ready" as const,
    () => "failed" as const,
  );
}

let lastTrap = Number.NEGATIVE_INFINITY;

onTrap(() => {
  const restart = () => engineEpoch.value++;
  // An input that traps at once would otherwise restart the engine for ever.
  const isRepeated = performance.now() - lastTrap < 1000;
  lastTrap = performance.now();
  if (!isRepeated) queueMicrotask(restart);
  const action = isRepeated ? { label: () => words().retry, run: restart } : undefined;
  notify({ text: () => words().trouble.trap, tone: "error", action });
});

void loadEngine();
