// The state of the wasm engine, as the page sees it. A link to a lesson loads an engine that holds
// that lesson alone. The whole engine follows when another lesson is needed.

import { computed, signal } from "@preact/signals";
import { type Bindings, load, startLesson } from "../lib/engine.js";
import { init } from "../lib/index.js";
import { oneOf } from "./storage.js";
import { visit } from "./visit.js";

/** The engine did not arrive, or this browser cannot compile it. */
const FAILURES = ["load", "unsupported"] as const;
export type Failure = (typeof FAILURES)[number];

/** The engine of one lesson, as a function that loads it. A quick build and the single file have none. */
function loaderOf(lesson: string): (() => Promise<void>) | undefined {
  const [bindings] = Object.values(
    import.meta.glob<Bindings>("../lib/generated/lessons/bindings.js", { eager: true }),
  );
  const url = import.meta.glob<string>("../lib/generated/lessons/*.wasm", {
    eager: true,
    query: "?url",
    import: "default",
  })[`../lib/generated/lessons/${lesson}.wasm`];
  if (!url || !bindings) return undefined;
  return () => load(url, (module) => startLesson(lesson, bindings, module));
}

/**
 * The service worker has the whole engine at hand. Asking it later, as when a click on Reload reads
 * the text box, would keep it busy and so hold up a new version.
 */
function isKeptOffline(): boolean {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    // A sandboxed frame may not ask.
    return false;
  }
}

const openLesson = computed(() => visit.value.lesson);
const firstLesson = openLesson.peek();
const loadFirst = isKeptOffline() ? undefined : loaderOf(firstLesson);
let firstLoading: Promise<void> | undefined;

const hasFirst = signal(false);
export const hasEveryLesson = signal(false);
const failure = signal<Failure | undefined>(undefined);

const holds = (lesson?: string): boolean =>
  hasEveryLesson.value || (hasFirst.value && lesson === firstLesson);

/** Of the engine that the open lesson needs, or the home page. */
export const engineState = computed(() =>
  holds(openLesson.value) ? "ready" : (failure.value ?? "loading"),
);
export const engineFailure = computed(() => oneOf(FAILURES, engineState.value));

/** Counts restarts. Whatever holds a run makes a new one when this changes. */
export const engineEpoch = signal(0);

/** Waits for an engine that holds `lesson`, or else every lesson. Tries again after a failure. */
export async function needEngine(lesson?: string): Promise<void> {
  if (holds(lesson)) return;
  if (lesson === firstLesson && loadFirst) {
    firstLoading ??= loadFirst().finally(() => (firstLoading = undefined));
    await firstLoading;
    hasFirst.value = true;
  } else {
    await init();
    hasEveryLesson.value = true;
  }
}

export async function loadEngine(): Promise<void> {
  const lesson = openLesson.peek();
  await needEngine(lesson).catch(({ cause }) => {
    if (lesson !== openLesson.peek()) return;
    const isUnsupported =
      typeof WebAssembly === "undefined" || cause instanceof WebAssembly.CompileError;
    failure.value = isUnsupported ? "unsupported" : "load";
  });
}

openLesson.subscribe(() => {
  failure.value = undefined;
  void loadEngine();
});
