import { type Box, FARTHEST, type Size } from '../space/geometry';

/** The longest side of a finite level, in cells. */
export const LONGEST_SIDE = 4096;

/** Every cell of a level of this size, which may be endless. */
export function boundsOf({ width, height }: Size): Box {
  if (width !== Infinity) return { x: 0, y: 0, width, height };
  return { x: -FARTHEST, y: -FARTHEST, width: 2 * FARTHEST, height: 2 * FARTHEST };
}
