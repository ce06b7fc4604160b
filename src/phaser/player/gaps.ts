import type { Box } from '../../core';
import { clamp } from '../../core/space/geometry';
import type { Point } from '../physics/actor';
import type { Stage } from '../stage/stage';

/** The most that a body may be off a gap's line and still be eased in, as a share of a tile. */
const FORGIVEN = 0.5;

/** The strip that a box would sweep by moving along one axis. Its sides are drawn in by `inset`. */
export function stripAhead(box: Box, axis: 'x' | 'y', distance: number, inset = 0): Box {
  const [length, other, breadth] =
    axis === 'x' ? (['width', 'y', 'height'] as const) : (['height', 'x', 'width'] as const);
  const start = box[axis] + (distance < 0 ? distance : box[length]);
  return {
    ...box,
    [axis]: start,
    [length]: Math.abs(distance),
    [other]: box[other] + inset,
    [breadth]: box[breadth] - 2 * inset,
  };
}

/** How far to move a body sideways so that a straight `move` clears the corner that it would catch on. */
export function easeIntoGap(stage: Stage, box: Box, move: Point): Point | undefined {
  if ((move.x === 0) === (move.y === 0)) return undefined;
  const [axis, side, breadth] = move.x ? (['x', 'y', 'height'] as const) : (['y', 'x', 'width'] as const);
  const isClear = (shift: number): boolean => {
    const ahead = stripAhead({ ...box, [side]: box[side] + shift }, axis, move[axis] + Math.sign(move[axis]), 1e-9);
    const { x, y, width, height } = stage.toCells(ahead);
    for (let at = 0; at < width * height; at++) {
      if (stage.tiles.blocks(x + (at % width), y + Math.floor(at / width))) return false;
    }
    return true;
  };
  if (isClear(0)) return undefined;
  const tile = stage.painter.tileSize[breadth];
  const [near, far] = [box[side], box[side] + box[breadth]];
  const shift = [Math.ceil(near / tile) * tile - near, Math.floor(far / tile) * tile - far]
    .sort((a, b) => Math.abs(a) - Math.abs(b))
    .find((each) => Math.abs(each) <= tile * FORGIVEN && isClear(each));
  const pace = Math.max(1, Math.abs(move[axis]));
  return shift ? { x: 0, y: 0, [side]: clamp(shift, -pace, pace) } : undefined;
}
