// A number typed straight onto a cell.

/** Digits typed this soon after each other make one number. */
const TYPING_MS = 1200;

export interface Entry {
  /** What the cell should hold now. */
  level: number;
  digits: string;
  isNegative: boolean;
  /** The times of the first key and of the last. */
  began: number;
  at: number;
}

/**
 * The entry after a key, or nothing if the key is no part of a number. A minus turns the sign of
 * what the cell holds; before any digit it also starts a negative number, however long that takes.
 */
export function typed(
  begun: Entry | undefined,
  level: number,
  key: string,
  at: number,
): Entry | undefined {
  if (!/^[\d-]$/.test(key)) return undefined;
  // Undo may have changed the cell since.
  const goesOn = begun?.level === level && (begun.digits === "" || at - begun.at < TYPING_MS);
  const entry = goesOn ? begun : { digits: "", isNegative: false, began: at };
  if (key === "-") return { ...entry, at, isNegative: !entry.isNegative, level: -level };
  const digits = entry.digits + key;
  return { ...entry, at, digits, level: Number(digits) * (entry.isNegative ? -1 : 1) };
}
