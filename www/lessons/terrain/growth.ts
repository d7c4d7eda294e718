import type { GrowthPlan } from "../../kit/growthPlan.js";
import { generate } from "../../lib/api.js";

export default {
  strategy: "prim",
  listings: import.meta.glob<string>("./listings/prim/*", { query: "?raw", import: "default" }),
  sizes: [5, 10, 20, 40, 75, 150, 300],
  argumentsAt(size) {
    // Most cells are regions of their own, so the ladders grow in number with the cells.
    const { land, height } = generate("terrain", "noise", size, 1);
    return [land, height];
  },
} satisfies GrowthPlan;
