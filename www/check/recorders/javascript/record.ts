// Records JavaScript, in the page or in a process. The code runs twice, plainly and then watched:
// hooks would show in an error's message and take up stack, and would slow a call past the limits.

import { readParts } from "../../drivers/scripts.js";
import type { Outcome } from "../../result.js";
import type { Instance, Runner } from "../../runner.js";
import { SECONDS } from "../../session.js";
import { MOST, type Recorder, type Shot } from "../take.js";
import { runtimeSource, type Setup, type Watched } from "./driver.js";
import { instrument } from "./instrument.js";

export interface Studio {
  /** The checker's own runner for the shot. */
  plain: Runner;
  /** Starts `recordingDriver`. `isDeep` asks for more stack than usual, where that can be had. */
  start(setup: Setup, isDeep: boolean): Instance | Promise<Instance>;
  events(): string[];
  signal?: AbortSignal;
}

/** The recorder keeps to `MOST.seconds` itself, unless the call hangs in the library. */
const WATCH_LIMIT_MS = 1000 * (MOST.seconds + 2);

/** `isCalled` is false if something went wrong on the way to the shot's input. */
async function run(instance: Instance, shot: Shot, limitMs: number) {
  const ask = async (...request: Parameters<Instance["ask"]>) =>
    (await instance.ask(...request)).outcome;
  try {
    const { withoutOwnCalls, input } = shot;
    let outcome = await ask({ kind: "load", withoutOwnCalls }, 1000 * SECONDS.judge);
    const isFine = () => outcome.kind === "ready" || outcome.kind === "returned";
    for (const input of shot.earlier ?? [])
      if (isFine()) outcome = await ask({ kind: "call", input }, 1000 * SECONDS.largest);
    const isCalled = isFine();
    if (isCalled) outcome = await ask({ kind: "call", input }, limitMs);
    return { outcome: outcome as Watched, isCalled };
  } finally {
    instance.close();
  }
}

/** What two runs that fail alike have in common, whatever source their messages quote. */
const faultOf = (outcome: Outcome): string | undefined =>
  "message" in outcome ? `${outcome.kind} ${outcome.message?.split(":")[0]}` : undefined;

export const takeJavaScript: Recorder<Studio> = async (shot, studio) => {
  const { outcome: read, parts } = readParts(shot);
  const { instance } = await studio.plain.start(studio.signal);
  if (!instance || !parts) return { events: [], stop: "finished", outcome: read as Outcome };
  const { outcome: plain, isCalled } = await run(instance, shot, shot.runOnMs);
  if (!isCalled) return { events: [], stop: "finished", outcome: plain };

  const made = instrument(shot.withoutOwnCalls ? parts.withoutOwnCalls : parts.whole);
  if ("reason" in made) return made;
  const setup = {
    runtime: runtimeSource(),
    script: made.code + parts.ending(made.begin),
    plan: made.plan,
    most: MOST,
    unwatched: shot.earlier?.length ?? 0,
  };
  const isDeep = plain.kind !== "stack-overflow";
  const watched = await run(await studio.start(setup, isDeep), shot, WATCH_LIMIT_MS);
  const { stop = "finished", isWhole = true, ...outcome } = watched.outcome;
  const events = studio.events();

  if (watched.isCalled) {
    if (stop !== "finished") return { events, stop, outcome: plain };
    if (outcome.kind === "time-out") return { events, stop: "seconds", outcome: plain };
    if (faultOf(plain) && faultOf(plain) === faultOf(outcome))
      return { events, stop, outcome: plain };
    // The page cannot have more stack, so there the hooks may be what runs out of room.
    if (outcome.kind === "stack-overflow") return { events, stop: "bytes", outcome: plain };
    if (isWhole) return { events, stop, outcome };
  }
  return { reason: "changed" };
};
