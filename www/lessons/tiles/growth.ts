import type { GrowthPlan } from "../../kit/growthPlan.js";
import { generate } from "../../lib/api.js";

export default {
  strategy: "indexed",
  listings: import.meta.glob<string>("./listings/indexed/*", { query: "?raw", import: "default" }),
  sizes: [6, 12, 25, 50, 100],
  // Only one pair is ever free, so there are as many rounds and failed searches as can be.
  argumentsAt: (size) => [size, size, generate("tiles", "nested", size, 1).board],
} satisfies GrowthPlan;
