// Puts measured growth into words. It says what the points show, and guesses at no complexity.

import type { Growth, Series } from "../growth/growth.js";
import { FINEST_MS } from "../result.js";
import { shownTime } from "./describe.js";
import type { Sentences } from "./en.js";

/** A shorter time is too near the clock's step to divide by. */
const FIRM_MS = 3 * FINEST_MS;
/** Times that differ by less than this factor may differ by noise alone. */
const CLEAR = 1.5;

const rounded = (factor: number): number => Number(factor.toPrecision(2));

/** At the largest size that both reached. */
function comparison({ sizes, yours, listing }: Growth, at: number, say: Sentences) {
  const [size, own, other] = [sizes[at], yours.ms[at], listing.ms[at]];
  if (size === undefined || own === undefined || other === undefined) return undefined;
  const times = say.growth.times(size, shownTime(own, say), shownTime(other, say));
  if (Math.min(own, other) < FIRM_MS) return times;
  if (own >= CLEAR * other) return `${times} ${say.growth.slower(rounded(own / other))}`;
  return `${times} ${other >= CLEAR * own ? say.growth.quicker : say.growth.close}`;
}

/** Up to that size: over two steps if both times can be read there, as one step is noisier. */
function trend({ sizes, yours, listing }: Growth, at: number, say: Sentences) {
  const isReadable = (yours.ms[at - 2] ?? 0) >= FIRM_MS && (listing.ms[at - 2] ?? 0) >= FINEST_MS;
  const start = at - (isReadable ? 2 : 1);
  const factorOf = ({ ms }: Series, leastMs: number) => {
    const [before = 0, after = 0] = [ms[start], ms[at]];
    return before >= leastMs && after >= CLEAR * before ? after / before : undefined;
  };
  const [from, to] = [sizes[start], sizes[at]];
  // A coarse clock can only overstate the listing's growth, which accuses nobody.
  const [own, other] = [factorOf(yours, FIRM_MS), factorOf(listing, FINEST_MS)];
  if (!from || !to || !own) return undefined;
  const grew = say.growth.grew(from, to, rounded(own), other && rounded(other));
  return other && own >= 2 * other ? `${grew} ${say.growth.steeper}` : grew;
}

function ending({ ms, failure }: Series, sizes: number[], who: string, say: Sentences) {
  const size = sizes[ms.length];
  if (size === undefined) return undefined;
  if (!failure) return say.growth.spent(who, size);
  if (failure.kind === "time-out") return say.growth.late(who, size, failure.seconds);
  const kind = failure.kind === "returned" ? "wrong-answer" : failure.kind;
  return say.growth.failed(who, size, say.kinds[kind]);
}

export function remarksOn(growth: Growth, say: Sentences): string[] {
  const { sizes, yours, listing } = growth;
  const lastShared = Math.min(yours.ms.length, listing.ms.length) - 1;
  return [
    comparison(growth, lastShared, say),
    trend(growth, lastShared, say),
    ending(yours, sizes, say.growth.yours, say),
    ending(listing, sizes, say.growth.listing, say),
    yours.wrongAt && say.growth.wrong(yours.wrongAt),
  ].filter((line) => typeof line === "string");
}
