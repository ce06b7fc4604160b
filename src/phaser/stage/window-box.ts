import type { Level } from '../../core';
import { around, type Box, type Cell, centreOf, clamp, grow, intersect, union } from '../../core/base/geometry';

/** A level with at most this many cells squared is drawn whole. No window has more cells than that either. */
const WIDEST = 512;
/** Cells kept ready beyond the view, for tall sprites and fast bodies. */
const MARGIN = 3;
/** Cells that the view may travel before the window follows. */
const SLACK = 2;

export function fitsWhole({ width, height, isStreamed }: Level): boolean {
  return !isStreamed && width * height <= WIDEST * WIDEST;
}

/** Returns the view or, if it is too large for any window, the largest part of its middle that fits. */
export function clipToLimit(view: Box): Box {
  const { width, height } = grow(view, MARGIN);
  return width * height > WIDEST * WIDEST ? intersect(view, around(centreOf(view), WIDEST / 2 - 2 * MARGIN)) : view;
}

/**
 * The box that a sliding window must cover to hold the view and the player. Returns `current` if that is still good
 * enough.
 */
export function windowFor(current: Box, bounds: Box, view: Box, player: Cell = centreOf(view)): Box {
  let needed = grow(union(view, around(player, 1)), MARGIN);
  if (needed.width * needed.height > WIDEST * WIDEST) {
    needed = around(player, Math.min(Math.max(view.width, view.height) + 2 * MARGIN, WIDEST - 2 * SLACK - 1) >> 1);
  }
  const fit = (side: 'width' | 'height'): number => {
    const isGood = current[side] >= needed[side] + SLACK && current[side] < 2 * needed[side];
    return Math.min(bounds[side], isGood ? current[side] : needed[side] + 2 * SLACK);
  };
  const [width, height] = [fit('width'), fit('height')];
  const shared = union(current, intersect(needed, bounds));
  if (
    shared.width === current.width &&
    shared.height === current.height &&
    width * height >= shared.width * shared.height
  ) {
    return current;
  }
  const x = clamp(needed.x + ((needed.width - width) >> 1), bounds.x, bounds.x + bounds.width - width);
  const y = clamp(needed.y + ((needed.height - height) >> 1), bounds.y, bounds.y + bounds.height - height);
  return { x, y, width, height };
}
