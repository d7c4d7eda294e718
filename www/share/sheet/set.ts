// The name of a set, which is printed on its sheet and makes it again: an edition's letter and a seed.

export const EDITION = "B";
export const MOST_EXERCISES = 24;
/** The most milestones that a key lists for one input. */
export const LONGEST_WORKING = 120;
/** The topic of the exercises that ask for the answer to an input. No concept has this id. */
export const WHOLE = "whole";

export interface SetName {
  /** The first edition has no letter. */
  edition: string;
  seed: number;
}

/** Nothing, if `text` names no set. The edition may be one that this version does not know. */
export function readSet(text: string): SetName | undefined {
  const plain = text.normalize("NFKC").trim().toUpperCase();
  const [, edition = "", seed] = /^([B-Z]?) ?(\d{1,6})$/.exec(plain) ?? [];
  return seed === undefined ? undefined : { edition, seed: Number(seed) };
}

export const nameOf = ({ edition, seed }: SetName): string => edition + seed;

export const nextSet = (set?: SetName): SetName => ({
  edition: EDITION,
  seed: ((set?.seed ?? 0) + 1) % 1_000_000,
});
