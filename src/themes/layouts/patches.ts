import type { Spot } from '../spot';
import { byMask, cornersOf } from './autotiles';
import { type Block, tilesOf } from './block';
import { defineLayout, type Layout, type Tiles } from './layout';

/**
 * A patch's tile for each set of filled corners: 0 to 8 in the 3 x 3 block, then 9 to 12 for the inner corners.
 * Choosing by corners instead of sides draws two areas that barely touch as separate, each with its whole rim. Where
 * two overlap at a corner, the lower one keeps its rim and the upper one's rim runs into it.
 */
const BY_CORNERS = [4, 6, 0, 3, 2, 2, 1, 12, 8, 7, 0, 10, 5, 9, 11, 4];

/**
 * A 3 x 3 (nine-slice) set of tiles: corners, sides and a middle. `inner` is the 2 x 2 block of inner corners that
 * surrounds a hole: the tiles open only to the south-east, south-west, north-east and north-west. Without it, inner
 * corners use the middle tile.
 */
export function patch(block: Block, inner?: Block): Layout {
  const layout = byMask(patchTiles(block, inner), (mask) => BY_CORNERS[cornersOf(mask)]);
  return { ...layout, minWall: { width: 2, height: 2 } };
}

/** The tiles of walls that have a cap and a front face. */
export interface CappedWalls {
  /** The wall seen from above, as the 3 x 3 block of a `patch`. */
  readonly cap: Block;
  /** The cap's inner corners, as in a `patch`. */
  readonly inner?: Block;
  /** The front, which takes the lowest cell of a wall. */
  readonly face: Tiles;
  /** The front where it ends: at its left, at its right, and at both. */
  readonly ends?: readonly [left: Tiles, right: Tiles, both: Tiles];
}

/** Walls with a top and a front face. */
export function cappedWalls({ cap, inner, face, ends = [face, face, face] }: CappedWalls): Layout {
  const caps = patchTiles(cap, inner);
  const choose = (spot: Spot): number => {
    // A corner is capped when there is also room for a face under it.
    const filled = cornersOf(spot.mask);
    const deep = spot.joins(0, 2);
    const corners =
      (filled & 2 ? (filled & 1) | (deep && spot.joins(1, 2) ? 2 : 0) : 0) |
      (filled & 4 ? (filled & 8) | (deep && spot.joins(-1, 2) ? 4 : 0) : 0);
    return corners ? BY_CORNERS[corners] : caps.length + +!spot.joins(-1, 0) + 2 * +!spot.joins(1, 0);
  };
  return defineLayout([...caps, face, ...tilesOf(ends, 3, 3)], choose, { width: 2, height: 3 });
}

function patchTiles(block: Block, inner: Block | undefined): Tiles[] {
  const outer = tilesOf(block, 3, 9);
  return [...outer, ...tilesOf(inner ?? Array<Tiles>(4).fill(outer[4]), 2, 4)];
}
