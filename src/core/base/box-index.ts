import { type Box, cellKey, wholeNumbersOf } from './geometry';

const BUCKET_BITS = 4;

/** An item with a longer side than this would be listed in too many buckets, so it is kept apart. */
const LONGEST_BUCKETED = 256;

/** An item with the edges of its box, the right and bottom ones just past it. */
interface Entry<Item> {
  readonly item: Item;
  /** How many items were added before it. */
  readonly rank: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/**
 * A spatial index: it finds items by position, in a time that does not depend on how many items are elsewhere. The
 * order of the results does not depend on how the items have moved, so it is the same after a save is loaded.
 */
export class BoxIndex<Item> {
  private readonly buckets = new Map<number, Entry<Item>[]>();
  private oversized: Entry<Item>[] = [];
  private added = 0;

  /** An item's box must not change while it is in the index. */
  constructor(private readonly boxOf: (item: Item) => Box) {}

  add(item: Item, rank: number = this.added++): void {
    const [x, y, width, height] = wholeNumbersOf(this.boxOf(item));
    const entry = { item, rank, left: x, top: y, right: x + width, bottom: y + height };
    if (Math.max(width, height) > LONGEST_BUCKETED) return void this.oversized.push(entry);
    forEachBucket(x, y, entry.right, entry.bottom, (key) => {
      const bucket = this.buckets.get(key);
      if (!bucket) return void this.buckets.set(key, [entry]);
      let place = bucket.length;
      for (; place > 0 && bucket[place - 1].rank > rank; place--) bucket[place] = bucket[place - 1];
      bucket[place] = entry;
    });
  }

  /** Removes an item, and returns its rank. Pass that rank to `add` to give the item its old place in the order. */
  delete(item: Item): number | undefined {
    const { x, y, width, height } = this.boxOf(item);
    let rank: number | undefined;
    const isOther = (entry: Entry<Item>): boolean => {
      if (entry.item === item) rank = entry.rank;
      return entry.item !== item;
    };
    this.oversized = this.oversized.filter(isOther);
    forEachBucket(x, y, x + width, y + height, (key) => {
      const rest = this.buckets.get(key)?.filter(isOther);
      if (rest?.length) this.buckets.set(key, rest);
      else this.buckets.delete(key);
    });
    return rank;
  }

  /** The items that share a cell with `box`. */
  within({ x, y, width, height }: Box): Item[] {
    const found: Item[] = [];
    const touches = ({ left, top, right, bottom }: Entry<Item>): boolean =>
      left < x + width && top < y + height && right > x && bottom > y;
    const collect = (key: number): void => {
      const bucket = this.buckets.get(key);
      if (!bucket) return;
      for (const entry of bucket) {
        if (!touches(entry)) continue;
        // An item in several buckets is reported by the one that holds the first cell that it shares with the box.
        const first = cellKey(Math.max(x, entry.left) >> BUCKET_BITS, Math.max(y, entry.top) >> BUCKET_BITS);
        if (key === first) found.push(entry.item);
      }
    };
    const isVast = width * height > this.buckets.size << (2 * BUCKET_BITS);
    if (isVast) for (const key of [...this.buckets.keys()].sort((a, b) => a - b)) collect(key);
    else forEachBucket(x, y, x + width, y + height, collect);
    for (const entry of this.oversized) if (touches(entry)) found.push(entry.item);
    return found;
  }
}

function forEachBucket(left: number, top: number, right: number, bottom: number, visit: (key: number) => void): void {
  for (let y = top >> BUCKET_BITS; y <= (bottom - 1) >> BUCKET_BITS; y++) {
    for (let x = left >> BUCKET_BITS; x <= (right - 1) >> BUCKET_BITS; x++) visit(cellKey(x, y));
  }
}
