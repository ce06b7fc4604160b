import type { Box } from '../../core';
import { clamp } from '../../core/base/geometry';
import type { Stage } from '../stage/stage';
import type { Point } from './actor';
import { canGo, WAYS } from './sweep';

/** The most that a body may be off a gap's line and still be eased in, as a share of a tile. */
const FORGIVEN = 0.5;

/** The sideways part that a `move` should have instead, to clear the corner of a gap that it would catch on or slide past. */
export function easeIntoGap(stage: Stage, box: Box, move: Point): { side: 'x' | 'y'; shift: number } | undefined {
  for (const [axis, side, breadth] of WAYS) {
    if (move[axis] === 0) continue;
    const isClear = (shift: number): boolean => canGo(stage, { ...box, [side]: box[side] + shift }, axis, move[axis]);
    const slide = move[side];
    if (isClear(slide) || (slide && !canGo(stage, box, side, slide))) continue;
    const tile = stage.painter.tileSize[breadth];
    const [near, far] = [box[side], box[side] + box[breadth]];
    const isAllowed = (shift: number): boolean =>
      slide ? shift / slide >= 0 && shift / slide <= 1 : Math.abs(shift) <= tile * FORGIVEN;
    const shift = [Math.ceil(near / tile) * tile - near, Math.floor(far / tile) * tile - far]
      .sort((a, b) => Math.abs(a) - Math.abs(b))
      .find((each) => isAllowed(each) && isClear(each));
    if (shift === undefined) continue;
    const pace = Math.max(1, Math.abs(slide || move[axis]));
    return { side, shift: clamp(shift, -pace, pace) };
  }
  return undefined;
}
