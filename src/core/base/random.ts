import alea from 'seedrandom/lib/alea';

/** A least and a most, both included. */
export type Range = readonly [min: number, max: number];

/** A seeded stream of random draws. The same seed gives the same draws on every engine. */
export class Random {
  /** Made at the first draw, since many streams are only ever forked. */
  private draw?: () => number = undefined;

  constructor(readonly seed: string) {}

  /** The next number from 0 up to, but not including, 1. */
  next(): number {
    return (this.draw ??= alea(this.seed))();
  }

  /** A stream of its own for one job, so that more or fewer draws in one job never shift another's. */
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

  /** One of the items, each as likely as another. */
  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.int(0, items.length - 1)];
  }

  /** One of the items, each as likely as its weight. Nothing is picked when every weight is 0. */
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

  /** A number to give to `hashAt` or `noiseAt`. */
  salt(): number {
    return (this.next() * 0x100000000) | 0;
  }
}

/** A seed for a caller who gave none. */
export function freshSeed(): string {
  // eslint-disable-next-line no-restricted-properties -- the one place where chance enters
  return Math.random().toString(36).slice(2, 10);
}
