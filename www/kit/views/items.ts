import type { Item } from "../../lib/index.js";

/** What an item goes by in every view and at every step. */
export const keyOf = (item: Item): string => item.name;
