// The growth measured in the page for each lesson and language. Like a check, it goes on, and keeps
// its result, while the page shows something else.

import { signal } from "@preact/signals";
import type { Growth } from "../growth/growth.js";
import { measureGrowth } from "../growth/measure.js";
import type { Progress } from "../result.js";
import { type Check, runnerFor } from "./checks.js";

export interface TimingState {
  /** The code that all the rest is about. */
  code?: string;
  /** Absent unless it is being measured. */
  progress?: Progress;
  growth?: Growth;
  error?: unknown;
}

export class Timing {
  static readonly #all = new Map<Check, Timing>();

  readonly state = signal<TimingState>({});
  #running?: AbortController;

  private constructor(readonly check: Check) {
    // A check at the same time would spoil the times of both.
    check.progress.subscribe((progress) => progress && this.cancel());
  }

  static beside(check: Check): Timing {
    const timing = Timing.#all.get(check) ?? new Timing(check);
    Timing.#all.set(check, timing);
    return timing;
  }

  async start(code: string): Promise<void> {
    this.cancel();
    const running = new AbortController();
    this.#running = running;
    const show = (news: TimingState) => {
      if (!running.signal.aborted) this.state.value = { code, ...news };
    };
    const { lesson, language, state } = this.check;
    const checked = state.peek();
    show({ progress: { stage: "testing" } });
    try {
      const growth = await measureGrowth({
        lesson,
        language,
        code,
        entry: checked.code === code ? checked.entry : undefined,
        runnerFor: (submission) =>
          runnerFor(language, submission, (progress) => show({ progress })),
        signal: running.signal,
        onShare: (share) => show({ progress: { stage: "testing", share } }),
      });
      show({ growth });
    } catch (error) {
      show({ error });
    }
    running.abort();
  }

  cancel(): void {
    this.#running?.abort();
    if (this.state.peek().progress) this.state.value = {};
  }
}
