import { type Box, wholeNumbersOf } from '../core/base/geometry';
import type { Demand } from './rule';

/** The value of a cell that is off the map. */
export const OUTSIDE = -1;

/**
 * The IntGrid values of a box, as one bit for each cell, so that a pattern is tried on 32 cells at once. Each row ends
 * with a spare word, and one more comes first, so that a word may be read shifted either way.
 */
export class ValueBits {
  readonly left: number;
  readonly top: number;
  /** Words in a row. */
  readonly stride: number;
  private readonly length: number;
  private readonly byValue = new Map<number, Int32Array>();
  private readonly byDemand = new Map<string, Int32Array>();

  /** `values` run row after row. */
  constructor(box: Box, values: ArrayLike<number>) {
    const [left, top, width, height] = wholeNumbersOf(box);
    this.left = left;
    this.top = top;
    this.stride = ((width + 31) >> 5) + 1;
    this.length = this.stride * height + 1;
    let last = OUTSIDE;
    let bits = this.having(last);
    for (let row = 0, at = 0; row < height; row++) {
      const first = 1 + row * this.stride;
      for (let column = 0; column < width; column++, at++) {
        if (values[at] !== last) bits = this.having((last = values[at]));
        bits[first + (column >> 5)] |= 1 << column;
      }
    }
  }

  /** The bits of the cells that are both in `box` and on the map. */
  within(box: Box): Int32Array {
    const [x, y, width, height] = wholeNumbersOf(box);
    const [from, to] = [x - this.left, x - this.left + width];
    const outside = this.having(OUTSIDE);
    const bits = new Int32Array(this.length);
    for (let word = from >> 5; 32 * word < to; word++) {
      const mask = (-1 << Math.max(0, from - 32 * word)) & (-1 >>> Math.max(0, 32 * word + 32 - to));
      for (let row = y - this.top; row < y - this.top + height; row++) {
        const at = 1 + row * this.stride + word;
        bits[at] = mask & ~outside[at];
      }
    }
    return bits;
  }

  meeting({ key, values, isWanted, isMetOutside }: Demand): Int32Array {
    const known = this.byDemand.get(key);
    if (known) return known;
    const bits = new Int32Array(this.length);
    for (const [value, cells] of this.byValue) {
      if (value === OUTSIDE ? !isMetOutside : values.includes(value) !== isWanted) continue;
      for (let at = 0; at < bits.length; at++) bits[at] |= cells[at];
    }
    this.byDemand.set(key, bits);
    return bits;
  }

  private having(value: number): Int32Array {
    if (!this.byValue.has(value)) this.byValue.set(value, new Int32Array(this.length));
    return this.byValue.get(value)!;
  }
}
