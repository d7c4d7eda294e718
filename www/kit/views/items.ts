import type { Contents, Item, View } from "../../lib/index.js";

/** What an item goes by in every view and at every step. */
export const keyOf = ({ key, name }: Item): string => key ?? name;

export type ViewOf<Kind extends Contents["kind"]> = View & {
  contents: Extract<Contents, { kind: Kind }>;
};
