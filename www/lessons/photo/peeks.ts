// What the pictures ask of the run, and the names that they share.

import type { Scene } from "../../kit/scene.js";
import type { Ban, PhotoPeek, Prefix } from "../../lib/generated/chalkstep.js";

export type { Ban, Prefix };

/** The library's own type for `peek` stays the gallery's, as it was released. */
export const peekOf = ({ peek }: Scene<"photo">) => peek as unknown as PhotoPeek;

export const prefixOf = (scene: Scene<"photo">, prefix: string): Prefix | undefined =>
  peekOf(scene)({ prefix });

export const pathKey = (line: string): string => `path:${line}`;
export const lineOfKey = (key: string): string | undefined => /^path:(.+)/.exec(key)?.[1];
