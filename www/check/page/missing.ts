import { coded } from "../../lib/engine.js";

/** For a part of the page that could not be fetched. */
export const missing = (cause: unknown): Promise<never> =>
  Promise.reject(coded("part", "A part is missing.", cause));
