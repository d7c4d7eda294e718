/** Seeded chance, by Mulberry32. Printed sets depend on every number that it gives. */
export class Lots {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** A whole number below 2³². */
  seed(): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return (bits ^ (bits >>> 14)) >>> 0;
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.seed() % items.length] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.seed() % left.length, 1));
  }
}
