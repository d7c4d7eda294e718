// Finds a lesson's plan by its place, since the command has no other way to the lessons' folders.

import type { GrowthPlan } from "../../kit/growthPlan.js";
import type { CheckLanguage } from "../../platform/link.js";
import { languageOf } from "../languages.js";

const PLANS = import.meta.glob<GrowthPlan>("../../lessons/*/growth.ts", {
  eager: true,
  import: "default",
});

export const planOf = (lesson: string): GrowthPlan | undefined =>
  PLANS[`../../lessons/${lesson}/growth.ts`];

export async function listingOf({ listings }: GrowthPlan, language: CheckLanguage) {
  const load = Object.entries(listings).find(([path]) => languageOf(path) === language)?.[1];
  if (!load) throw new Error("The lesson has no listing in this language.");
  return load();
}
