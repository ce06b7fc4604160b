import { type Box, cellKey } from './geometry';

const BUCKET_BITS = 4;

/** An item with the edges of its box, the right and bottom ones just past it. */
interface Entry<Item> {
  readonly item: Item;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Finds things by where they are, in time that does not depend on how many there are elsewhere. */
export class BoxIndex<Item> {
  private readonly buckets = new Map<number, Entry<Item>[]>();

  /** An item's box must not change while it is in the index. */
  constructor(private readonly boxOf: (item: Item) => Box) {}

  add(item: Item): void {
    const box = this.boxOf(item);
    const entry = { item, left: box.x, top: box.y, right: box.x + box.width, bottom: box.y + box.height };
    forEachBucket(box, (key) => {
      const bucket = this.buckets.get(key);
      if (bucket) bucket.push(entry);
      else this.buckets.set(key, [entry]);
    });
  }

  delete(item: Item): void {
    forEachBucket(this.boxOf(item), (key) => {
      const rest = this.buckets.get(key)?.filter((other) => other.item !== item);
      if (rest?.length) this.buckets.set(key, rest);
      else this.buckets.delete(key);
    });
  }

  /** The items that share a cell with `box`. */
  within(box: Box): Item[] {
    const { x, y, width, height } = box;
    const found: Item[] = [];
    const collect = (key: number): void => {
      const bucket = this.buckets.get(key);
      if (!bucket) return;
      for (const { item, left, top, right, bottom } of bucket) {
        if (left >= x + width || top >= y + height || right <= x || bottom <= y) continue;
        // An item in several buckets is reported by the one that holds the first cell that it shares with the box.
        if (key === cellKey(Math.max(x, left) >> BUCKET_BITS, Math.max(y, top) >> BUCKET_BITS)) found.push(item);
      }
    };
    const isVast = width * height > this.buckets.size << (2 * BUCKET_BITS);
    if (isVast) for (const key of this.buckets.keys()) collect(key);
    else forEachBucket(box, collect);
    return found;
  }
}

function forEachBucket(box: Box, visit: (key: number) => void): void {
  const right = (box.x + box.width - 1) >> BUCKET_BITS;
  const bottom = (box.y + box.height - 1) >> BUCKET_BITS;
  for (let y = box.y >> BUCKET_BITS; y <= bottom; y++) {
    for (let x = box.x >> BUCKET_BITS; x <= right; x++) visit(cellKey(x, y));
  }
}
