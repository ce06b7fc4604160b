import { type Box, grow } from '../../core/base/geometry';
import type { Stage } from '../stage/stage';

/** Whether a box of pixels is at the edge of a sliding stage's windows, or outside them all. */
export function isBeyondWindows(stage: Stage, box: Box): boolean {
  if (!stage.slides) return false;
  const cells = grow(stage.toCells(box), 1);
  return !stage.tiles.main.holds(cells) && !stage.tiles.windows.some((window) => window.holds(cells));
}
