import alea from 'seedrandom/lib/alea';

/** A minimum and a maximum, both included. */
export type Range = readonly [min: number, max: number];

/** A seeded random number generator. The same seed gives the same numbers in every JavaScript engine. */
export class Random {
  /** Created on first use, since many generators are only ever forked. */
  private draw?: () => number = undefined;

  constructor(readonly seed: string) {}

  /** The next number from 0 up to, but not including, 1. */
  next(): number {
    return (this.draw ??= alea(this.seed))();
  }

  /**
   * A separate generator for one job, so that using more or fewer random numbers in one job never changes another's.
   */
  fork(job: string): Random {
    return new Random(`${this.seed}/${job}`);
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  /** True with this probability, from 0 to 1. */
  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** Picks one of the items, with equal chances. */
  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.int(0, items.length - 1)];
  }

  /** Picks one of the items, with chances in proportion to their weights. Returns `undefined` if every weight is 0. */
  pickByWeight<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item | undefined {
    let total = 0;
    for (const item of items) total += weightOf(item);
    let roll = this.next() * total;
    for (const item of items) if ((roll -= weightOf(item)) < 0) return item;
    return undefined;
  }

  /** Shuffles in place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      const held = items[last];
      items[last] = items[other];
      items[other] = held;
    }
    return items;
  }

  /** A random 32-bit integer, for use as the salt of `hashAt` or `noiseAt`. */
  salt(): number {
    return (this.next() * 0x100000000) | 0;
  }
}

/** A random seed, for when the caller gave none. */
export function freshSeed(): string {
  // eslint-disable-next-line no-restricted-properties -- the one place where chance enters
  return Math.random().toString(36).slice(2, 10);
}
