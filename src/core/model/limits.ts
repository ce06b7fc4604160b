import { DungeonError } from '../base/errors';
import { type Box, FARTHEST, type Size } from '../base/geometry';

/** The longest side of a finite level, in cells. */
export const LONGEST_SIDE = 4096;

/** Throws unless a box is in whole cells, to catch pixels and NaN where `caller` needs cells. */
export function checkBox(box: Box, caller: string): void {
  if ([box?.x, box?.y, box?.width, box?.height].every(Number.isInteger) && box.width >= 0 && box.height >= 0) return;
  throw new DungeonError(`${caller} needs a box {x, y, width, height} in whole cells.`);
}

/** Every cell of a level of this size, which may be endless. */
export function boundsOf({ width, height }: Size): Box {
  if (width !== Infinity) return { x: 0, y: 0, width, height };
  return { x: -FARTHEST, y: -FARTHEST, width: 2 * FARTHEST, height: 2 * FARTHEST };
}
