import { type Box, cellKey, overlaps } from './geometry';

const BUCKET_BITS = 4;

/** Finds things by where they are, in time that does not depend on how many there are elsewhere. */
export class BoxIndex<Item> {
  private readonly buckets = new Map<number, Item[]>();

  /** An item's box must not change while it is in the index. */
  constructor(private readonly boxOf: (item: Item) => Box) {}

  add(item: Item): void {
    forEachBucket(this.boxOf(item), (key) => {
      const bucket = this.buckets.get(key);
      if (bucket) bucket.push(item);
      else this.buckets.set(key, [item]);
    });
  }

  delete(item: Item): void {
    forEachBucket(this.boxOf(item), (key) => {
      const rest = this.buckets.get(key)?.filter((other) => other !== item);
      if (rest?.length) this.buckets.set(key, rest);
      else this.buckets.delete(key);
    });
  }

  /** The items that share a cell with `box`. */
  within(box: Box): Item[] {
    const found = new Set<Item>();
    const collect = (bucket?: Item[]): void => {
      if (bucket) for (const item of bucket) if (overlaps(this.boxOf(item), box)) found.add(item);
    };
    const isVast = box.width * box.height > this.buckets.size << (2 * BUCKET_BITS);
    if (isVast) this.buckets.forEach(collect);
    else forEachBucket(box, (key) => collect(this.buckets.get(key)));
    return [...found];
  }
}

function forEachBucket(box: Box, visit: (key: number) => void): void {
  const right = (box.x + box.width - 1) >> BUCKET_BITS;
  const bottom = (box.y + box.height - 1) >> BUCKET_BITS;
  for (let y = box.y >> BUCKET_BITS; y <= bottom; y++) {
    for (let x = box.x >> BUCKET_BITS; x <= right; x++) visit(cellKey(x, y));
  }
}
