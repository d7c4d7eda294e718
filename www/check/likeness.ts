// Names the known mistakes that a wrong solution answers like, within a time limit.

import type { Listeners } from "./investigate.js";
import type { Finding } from "./result.js";
import { answerIn, type Session } from "./session.js";

/** Once enough are compared, no call begins that would likely end after `soft`. None goes on after
 * `hard`. */
const LIMIT_MS = { soft: 1500, hard: 1900 };
/** Fewer answers than this could agree by chance. */
const FEWEST_COMPARED = 6;

/** `failed` is the index of the first case that the solution got wrong. */
export async function likeness(
  session: Session,
  finding: Finding,
  failed: number,
  { onProgress }: Listeners,
): Promise<Pick<Finding, "behavesLike" | "compared">> {
  if (finding.outcome.kind !== "returned" || finding.leftOver || finding.unsteady) return {};
  const { checker } = session;
  const began = performance.now();
  let compared = 0;
  for (; compared < checker.count; compared++) {
    const elapsed = performance.now() - began;
    const trial = checker.case(compared);
    const isEnough = compared >= FEWEST_COMPARED && elapsed + elapsed / compared > LIMIT_MS.soft;
    // The mistakes themselves are too slow on the largest cases.
    if (isEnough || elapsed > LIMIT_MS.hard || trial.tier === "largest") break;
    onProgress?.({ stage: "comparing", share: elapsed / LIMIT_MS.soft });
    let answer: ReturnType<typeof answerIn> = trial.expected;
    if (compared >= failed) {
      const limitMs = LIMIT_MS.hard - elapsed;
      const { outcome } = await session.afresh(trial, { withoutOwnCalls: true, limitMs });
      // The limit is ours, so running into it takes nothing from the answers so far.
      if (outcome.kind === "time-out") break;
      answer = answerIn(outcome, trial.expected);
    }
    if (answer === undefined || !checker.observe(compared, answer)) return {};
  }
  const behavesLike = checker.mistakes();
  return compared < FEWEST_COMPARED || behavesLike.length === 0 ? {} : { behavesLike, compared };
}
