// Times over growing inputs. It is written as a schema, because they also come back from a file.

import * as v from "valibot";
import { count, milliseconds, outcome } from "../result.js";

const MOST_SIZES = 12;
const size = v.pipe(count, v.minValue(1), v.maxValue(10_000));

const series = v.object({
  /** The best time at each of the first sizes. */
  ms: v.pipe(v.array(milliseconds), v.maxLength(MOST_SIZES)),
  /** The first size at which the answer was wrong. */
  wrongAt: v.optional(size),
  /** What came of the next size. Where sizes are left and this is absent, the budget was spent. */
  failure: v.optional(outcome),
});

export const growthSchema = v.pipe(
  v.object({
    /** Whose listing was timed. */
    strategy: v.string(),
    sizes: v.pipe(v.array(size), v.minLength(2), v.maxLength(MOST_SIZES)),
    yours: series,
    listing: series,
  }),
  v.check(({ sizes }) => sizes.every((size, at) => size > (sizes[at - 1] ?? 0))),
  v.check(({ sizes, yours, listing }) =>
    [yours, listing].every(({ ms, failure }) => ms.length + (failure ? 1 : 0) <= sizes.length),
  ),
);

export type Series = v.InferOutput<typeof series>;
export type Growth = v.InferOutput<typeof growthSchema>;
