export const DECK_FORMAT = "chalkstep-deck";
export const HAND_IN_FORMAT = "chalkstep-hand-in";

/** Whether `text` begins as JSON of the named format, so that a cut-off file is still known as one. */
export const claimsFormat = (text: string, format: string): boolean =>
  /^\s*\{[\s\S]{0,200}?"format"\s*:\s*"([^"]*)"/.exec(text)?.[1] === format;

/** A deck may be written by hand, with its keys in any order. */
export const isDeck = (text: string): boolean =>
  /^\s*\{/.test(text) && new RegExp(`"format"\\s*:\\s*"${DECK_FORMAT}"`).test(text);

/** Whether `text` is a hand-in's file, or has the code of one somewhere, whole or not. */
export const holdsHandIn = (text: string): boolean =>
  claimsFormat(text, HAND_IN_FORMAT) || /CHALK\d[\dA-Z]{16}/i.test(text);
