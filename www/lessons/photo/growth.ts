import type { GrowthPlan } from "../../kit/growthPlan.js";

/** Nearly every line-up meets these, so a solution can seldom stop at an early one. */
const LOOSE = ["A~T<6", "C~T<6", "F~T<6"];

export default {
  strategy: "memo",
  listings: import.meta.glob<string>("./listings/memo/*", { query: "?raw", import: "default" }),
  // The judge's cast is always eight, so only the conditions can grow.
  sizes: [3, 6, 12, 25, 50, 100],
  sizeUnit: ["conditions", "조건 수"],
  argumentsAt: (size) => [size, Array.from({ length: size }, (_, at) => LOOSE[at % LOOSE.length])],
} satisfies GrowthPlan;
