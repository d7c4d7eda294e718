// The checker's JavaScript driver, with the recorder's runtime around it.

import { javascriptDriver } from "../../drivers/javascript.js";
import type { Outcome } from "../../result.js";
import type { Ready } from "../../runner.js";
import type { MOST, Stop } from "../take.js";
import { makeHooks, type Plan } from "./runtime/hooks.js";
import { makeInspector } from "./runtime/inspect.js";
import { watchLibrary } from "./runtime/library.js";
import { makeLog } from "./runtime/log.js";
import { makeObjects } from "./runtime/objects.js";
import { makeStack } from "./runtime/stack.js";

const parts = () => ({
  javascriptDriver,
  makeHooks,
  makeInspector,
  makeLog,
  makeObjects,
  makeStack,
  watchLibrary,
});

export function runtimeSource(): string {
  const members = Object.entries(parts()).map(([name, part]) => `${name}: ${part}`);
  return `"use strict"; ({${members}})`;
}

export interface Setup {
  runtime: string;
  script: string;
  plan: Plan;
  most: typeof MOST;
  /** How many calls come before the watched one. */
  unwatched: number;
}

/** The reply to the watched call. After a limit, its outcome means nothing. */
export type Watched = Outcome & { stop?: Stop; isWhole?: boolean };

/** It is sent as source text, so it may use nothing from outside. */
export function recordingDriver(
  { runtime, script, plan, most, unwatched }: Setup,
  _print: unknown,
  emit: (events: string) => void,
  nodeRequire?: (name: string) => object,
): (request: string) => Watched | Ready {
  // biome-ignore lint/security/noGlobalEval: the runtime comes as source text
  const evaluate = eval;
  const made: ReturnType<typeof parts> = evaluate(runtime);
  const log = made.makeLog(most, emit);
  const inspector = made.makeInspector();
  const objects = made.makeObjects(log, inspector, most.items);
  const stack = made.makeStack(log, objects, inspector);
  const watcher = made.makeHooks(plan, { log, objects, stack, inspector });
  Object.defineProperty(globalThis, plan.global, { value: watcher.hooks });
  made.watchLibrary(watcher.listener);
  const scripts = { whole: script, withoutOwnCalls: script };
  const answer = made.javascriptDriver(scripts, watcher.print, emit, nodeRequire);
  let calls = 0;
  return (request) => {
    if (!request.startsWith("call") || calls++ < unwatched) return answer(request);
    watcher.arm();
    const outcome = answer(request) as Outcome;
    return { ...outcome, ...watcher.finish(outcome.kind === "returned") };
  };
}
