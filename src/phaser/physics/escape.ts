import type { CellTest } from '../../core/base/cells';
import { type Box, contains, grow, type Size } from '../../core/base/geometry';
import type { Point } from '../actor';
import { canReach, cellsUnder, type Ground, isEmbedded } from './sweep';

/** How many cells away a way out is looked for. */
const ESCAPE_REACH = 16;
/** Nearly always there is one within this many. */
const CLOSE = 2;
/**
 * A way out that lies ahead of a moving body counts as this many tiles longer, so that the body tends to go back the
 * way that it came.
 */
const AHEAD = 0.75;

/** How a body came to be where it is. */
interface History {
  readonly heading: Point;
  readonly hasJustClosed: CellTest;
  /** Places that it has been, the latest first. */
  readonly past: readonly Box[];
}

/**
 * The nearest free position for a box that is inside an obstacle. If possible, the box gets there only through the
 * cells that it is in and those that have just become blocked, so that it stays on its own side of a wall or a locked
 * door. Failing that, it goes back to one of its earlier positions.
 */
export function findEscape(ground: Ground, box: Box, { heading, hasJustClosed, past }: History): Box | undefined {
  const { tile, blocks } = ground;
  const held = cellsUnder(box, tile);
  const asItWas: Ground = { tile, blocks: (x, y) => blocks(x, y) && !contains(held, x, y) && !hasJustClosed(x, y) };
  const cost = (place: Box): number => {
    const [dx, dy] = [place.x - box.x, place.y - box.y];
    return Math.hypot(dx, dy) + (dx * heading.x + dy * heading.y > 0 ? AHEAD * tile.width : 0);
  };
  let free: Box[] = [];
  for (const reach of [CLOSE, ESCAPE_REACH]) {
    free = placesAround(box, tile, reach)
      .filter((place) => !isEmbedded(ground, place))
      .sort((a, b) => cost(a) - cost(b));
    const onOwnSide = free.find((place) => canReach(asItWas, box, place));
    if (onOwnSide) return onOwnSide;
  }
  const reach = grow(box, ESCAPE_REACH * tile.width, ESCAPE_REACH * tile.height);
  return past.find((place) => contains(reach, place.x, place.y) && !isEmbedded(ground, place)) ?? free[0];
}

/** On each axis a box either stays where it is or has one of its edges on a line of the grid. */
function placesAround(box: Box, tile: Size, reach: number): Box[] {
  const along = (start: number, length: number, size: number): number[] => {
    const lines = Array.from({ length: 2 * reach }, (_, at) => at - reach + 1);
    const [near, far] = [Math.floor(start / size), Math.ceil((start + length) / size) - 1];
    return [...new Set([start, ...lines.flatMap((line) => [(near + line) * size, (far + line) * size - length])])];
  };
  const rows = along(box.y, box.height, tile.height);
  return along(box.x, box.width, tile.width).flatMap((x) => rows.map((y) => ({ ...box, x, y })));
}
