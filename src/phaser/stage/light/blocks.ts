import { type Box, cellKey, overlaps } from '../../../core/base/geometry';

export const BLOCK_SIDE = 16;
/** Enough for the widest view. With more than this the oldest are dropped, so that an endless walk takes no more memory. */
const MOST_BLOCKS = 2048;

/** A cache of values that are each computed for a square block of cells, on first use. */
export class Blocks<Value> {
  private readonly made = new Map<number, { box: Box; value: Value }>();

  constructor(private readonly make: (box: Box) => Value) {}

  /** Visits each block that reaches into a box. */
  forEachIn({ x, y, width, height }: Box, visit: (value: Value, box: Box) => void): void {
    const { made } = this;
    for (let row = Math.floor(y / BLOCK_SIDE); row * BLOCK_SIDE < y + height; row++) {
      for (let column = Math.floor(x / BLOCK_SIDE); column * BLOCK_SIDE < x + width; column++) {
        let block = made.get(cellKey(column, row));
        if (!block) {
          const box = { x: column * BLOCK_SIDE, y: row * BLOCK_SIDE, width: BLOCK_SIDE, height: BLOCK_SIDE };
          if (made.size === MOST_BLOCKS) made.delete(made.keys().next().value as number);
          made.set(cellKey(column, row), (block = { box, value: this.make(box) }));
        }
        visit(block.value, block.box);
      }
    }
  }

  /** Drops the blocks that reach into a box. */
  forget(changed: Box): void {
    for (const [key, { box }] of this.made) if (overlaps(box, changed)) this.made.delete(key);
  }
}
