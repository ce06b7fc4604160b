import type { Box } from '../../core';
import { someCell } from '../../core/base/cells';
import type { Stage } from '../stage/stage';

/** Each axis, with the one across it, and a body's size across it and along it. */
export const WAYS = [
  ['x', 'y', 'height', 'width'],
  ['y', 'x', 'width', 'height'],
] as const;

/** The strip that a box would sweep by moving along one axis. Its sides are drawn in by `inset`. */
export function stripAhead(box: Box, axis: 'x' | 'y', distance: number, inset = 0): Box {
  const [, other, breadth, length] = WAYS[axis === 'x' ? 0 : 1];
  const start = box[axis] + (distance < 0 ? distance : box[length]);
  return {
    ...box,
    [axis]: start,
    [length]: Math.abs(distance),
    [other]: box[other] + inset,
    [breadth]: box[breadth] - 2 * inset,
  };
}

/** Whether a box of pixels can move along one axis with a pixel to spare. */
export function canGo(stage: Stage, box: Box, axis: 'x' | 'y', distance: number, inset = 1e-9): boolean {
  const ahead = stage.toCells(stripAhead(box, axis, distance + Math.sign(distance), inset));
  return !someCell(ahead, (x, y) => stage.tiles.blocks(x, y));
}
