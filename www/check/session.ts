// Calls one pasted solution, and judges each call against the answer that Rust expects.

import type { Job, Outcome } from "./harness.js";
import type { Symptom } from "./result.js";
import type { Instance, Runner } from "./sandbox.js";
import type { Answer, Trial } from "./suite.js";

/** A plain right solution needs well under a tenth of these on a laptop. */
const LIMIT_MS = { small: 3000, largest: 15_000 };

export const limitFor = ({ tier }: Trial) =>
  tier === "largest" ? LIMIT_MS.largest : LIMIT_MS.small;

/** The value that came back, if it has the type of `expected`. */
export function answerIn(outcome: Outcome, expected: Answer): Answer | undefined {
  if (outcome.kind !== "returned" || outcome.got.type !== typeof expected) return undefined;
  return typeof expected === "number" ? Number(outcome.got.text) : outcome.got.text;
}

function symptomOf(outcome: Outcome, expected: Answer): Symptom | undefined {
  switch (outcome.kind) {
    case "returned": {
      const answer = answerIn(outcome, expected);
      if (answer === expected) return undefined;
      return { kind: "wrong-answer", got: outcome.got, wrongType: answer === undefined };
    }
    case "time-out":
      return outcome;
    // Code that has loaded once gets to these two only by damaging its global scope.
    case "no-solution":
      return { kind: "exception", error: { name: "ReferenceError", message: "solution" } };
    case "syntax-error":
      return { kind: "exception", error: outcome.error };
    default:
      return { kind: outcome.kind, error: outcome.error };
  }
}

export class Session {
  readonly #start: () => Promise<Instance>;
  readonly #signal: AbortSignal | undefined;
  #instance: Instance | undefined;

  constructor(runner: Runner, code: string, signal?: AbortSignal) {
    this.#start = () => runner(code, signal);
    this.#signal = signal;
  }

  async run(job: Job, limitMs = LIMIT_MS.small): Promise<Outcome> {
    this.#signal?.throwIfAborted();
    this.#instance ??= await this.#start();
    const outcome = await this.#instance.run(job, limitMs);
    if (outcome.kind === "time-out") this.close();
    return outcome;
  }

  /** How the trial goes wrong after all the calls so far, if it does. */
  async next(trial: Trial): Promise<Symptom | undefined> {
    const outcome = await this.run({ inputs: [trial.input], fresh: false }, limitFor(trial));
    return symptomOf(outcome, trial.expected);
  }

  /** How the trial goes wrong in freshly evaluated code, after only the `earlier` calls. */
  async afresh(trial: Trial, earlier: string[] = []): Promise<Symptom | undefined> {
    const job = { inputs: [...earlier, trial.input], fresh: true };
    const limitMs = earlier.length > 1 ? 4 * LIMIT_MS.largest : limitFor(trial);
    return symptomOf(await this.run(job, limitMs), trial.expected);
  }

  /** Ends the instance. A later call starts a new one, which has no trace of this one. */
  close(): void {
    this.#instance?.close();
    this.#instance = undefined;
  }
}
