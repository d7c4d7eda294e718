// Inputs chosen to be hard for our own code.
import { random } from "../tests/shared/workloads.mjs";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Every pair spans the board on two long open paths, and any tile can see far.
 * @param {number} size */
export function spanningTiles(size) {
  const row = (/** @type {number} */ at) =>
    (".".repeat(at) + (LETTERS[Math.min(at, size - 1 - at)] ?? "")).padEnd(size, ".");
  return { board: Array.from({ length: size }, (_, at) => row(at)) };
}

/**
 * Rises follow the marks of a ruler, so a round of Borůvka's algorithm merges as few groups as it
 * can, and the most rounds are needed.
 * @param {number} size
 */
export function rulerTerrain(size) {
  const profile = (/** @type {number} */ extra) => {
    let level = 0;
    return Array.from({ length: size }, (_, at) => {
      level += at === 0 ? 0 : 2 * (32 - Math.clz32(at & -at)) + extra;
      return level;
    });
  };
  const across = profile(0);
  return { land: profile(1).map((base) => across.map((level) => 1 + base + level)), height: 1 };
}

/** Each of the judge's 100 conditions holds everywhere, so every one is checked on every line-up. */
export function toothlessPhoto() {
  const cast = "ACFJMNRT";
  const pair = (/** @type {number} */ at) => `${cast[at % 8]}~${cast[(at + 1 + (at % 7)) % 8]}`;
  return { data: Array.from({ length: 100 }, (_, at) => `${pair(at)}<6`) };
}

/** Seeded conditions, mostly loose ones: they cut few branches, yet tell many situations apart.
 * @param {number} size @param {number} seed */
export function randomPhoto(size, seed) {
  const below = random(Math.imul(seed, 0x9e3779b9));
  const [count, grip] = [size / 2 + below(size * 3), 1 + below(size / 3)];
  const data = Array.from({ length: count }, () => {
    const a = below(size);
    const pair = `${LETTERS[a]}~${LETTERS[(a + 1 + below(size - 1)) % size]}`;
    if (below(40) === 0) return `${pair}=${below(size - 1)}`;
    return below(2) ? `${pair}>${below(grip)}` : `${pair}<${size - 2 - below(grip + 2)}`;
  });
  return { people: LETTERS.slice(0, size), data };
}

/** The slowest set on 12 people that hill climbing on the solver's running time found. */
export const HARD_TWELVE = {
  people: LETTERS.slice(0, 12),
  data: `B~G>3 H~J<9 K~A<9 H~L>2 C~E<5 I~F<10 A~E<7 I~C>1 J~E<8 C~D<8 K~L<8 D~I<6 L~E<10 F~K<5
    J~F<8 I~L<7`.split(/\s+/),
};

/** Nodes in rows, each joined to the one before it and the one above it.
 * @param {number} nodes @param {number} width */
export function meshGraph(nodes, width) {
  const below = random(1);
  const edges = Array.from({ length: nodes }, (_, node) =>
    [node % width > 0 ? node - 1 : -1, node - width]
      .filter((other) => other >= 0)
      .map((other) => [other, node, 1 + below(99)]),
  );
  return { edges: edges.flat() };
}
