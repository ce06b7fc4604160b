import type { CellTest } from '../../base/cells';
import type { Size } from '../../base/geometry';

/** Whether a cell lies in a block of this size whose cells all pass a test. */
export function isInBlock(x: number, y: number, { width, height }: Size, passes: CellTest): boolean {
  for (let top = y; top > y - height; top--) {
    for (let left = x; left > x - width; left--) {
      let at = 0;
      while (at < width * height && passes(left + (at % width), top + Math.floor(at / width))) at++;
      if (at === width * height) return true;
    }
  }
  return false;
}
