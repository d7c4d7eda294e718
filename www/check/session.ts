// Calls one solution, and judges each call against the answer that Rust expects.

import type { Outcome } from "./result.js";
import type { Instance, Ready, Reply, Request, Runner } from "./runner.js";
import type { Answer, Checker, Trial } from "./suite.js";

/** The judge's limit is 10 s on a computer of unknown speed, so we warn earlier and stop later. */
export const SECONDS = { slow: 5, judge: 10, largest: 15 };

/** A call, and whether it gave the expected answer. */
export interface Attempt extends Reply {
  outcome: Outcome;
  isRight: boolean;
}

/** How a trial is run in newly loaded code. */
export interface Conditions {
  /** Inputs to call it with first. */
  earlier?: string[];
  withoutOwnCalls?: boolean;
  muted?: boolean;
  limitMs?: number;
}

/** The value that came back, if it has the type of `expected`. */
export function answerIn(outcome: Outcome, expected: Answer): Answer | undefined {
  if (outcome.kind !== "returned" || outcome.type !== typeof expected) return undefined;
  return typeof expected === "number" ? Number(outcome.text) : outcome.text;
}

function judged(reply: Reply, expected: Answer): Attempt {
  const outcome = reply.outcome as Outcome;
  return { ...reply, outcome, isRight: answerIn(outcome, expected) === expected };
}

export class Session {
  /** The line where the file tests itself, if it loads without those tests too. */
  ownCall: number | undefined;
  /** Set when the file's own tests keep it from loading. */
  skipsOwnCalls = false;
  #instance: Instance | undefined;

  constructor(
    readonly runner: Runner,
    readonly checker: Checker,
    readonly signal?: AbortSignal,
  ) {}

  /** Reads the code, and runs none of it. */
  async open(): Promise<Outcome | Ready> {
    this.close();
    const { outcome, instance } = await this.runner.start(this.signal);
    this.#instance = instance;
    return outcome;
  }

  limitFor({ tier }: Trial): number {
    const largest = SECONDS.largest * (this.runner.slowness ?? 1);
    return 1000 * (tier === "largest" ? largest : this.checker.judge.smallSeconds);
  }

  async load({ withoutOwnCalls, muted }: Conditions = {}): Promise<Reply> {
    if (!this.#instance || this.#instance.isOver) await this.open();
    withoutOwnCalls ||= this.skipsOwnCalls;
    return this.#ask({ kind: "load", withoutOwnCalls, muted }, 1000 * SECONDS.judge);
  }

  /** The trial, after all the calls since the last load. */
  async next(trial: Trial, limitMs = this.limitFor(trial)): Promise<Attempt> {
    return judged(await this.#ask({ kind: "call", input: trial.input }, limitMs), trial.expected);
  }

  /** The trial in newly loaded code. What goes wrong on the way to it counts as its outcome. */
  async afresh(trial: Trial, conditions: Conditions = {}): Promise<Attempt> {
    const loaded = await this.load(conditions);
    if (loaded.outcome.kind !== "ready") return judged(loaded, trial.expected);
    for (const input of conditions.earlier ?? []) {
      const before = await this.next({ ...trial, input, tier: "largest" });
      if (before.outcome.kind !== "returned") return before;
    }
    return this.next(trial, conditions.limitMs);
  }

  close(): void {
    this.#instance?.close();
    this.#instance = undefined;
  }

  #ask(request: Request, limitMs: number): Promise<Reply> {
    this.signal?.throwIfAborted();
    return (this.#instance as Instance).ask(request, limitMs);
  }
}
