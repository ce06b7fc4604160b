import { type CellTest, someCell } from '../../core/base/cells';
import type { Box, Size } from '../../core/base/geometry';

/** What a box of pixels moves among. */
export interface Ground {
  readonly tile: Size;
  readonly blocks: CellTest;
}

export type Axis = 'x' | 'y';

/** For each axis: the other one, and the names of a box's size along it and across it. */
export const AXES = {
  x: { side: 'y', length: 'width', breadth: 'height' },
  y: { side: 'x', length: 'height', breadth: 'width' },
} as const;

/** A distance in pixels this small is a rounding error. */
export const ROUNDING = 1e-5;

/** The box moved along one axis, as far as it can go. It stops flush with the first cell that blocks. */
export function slide({ tile, blocks }: Ground, box: Box, axis: Axis, distance: number): Box {
  if (distance === 0) return box;
  const { side, length, breadth } = AXES[axis];
  const [firstLane, lanes] = span(box[side], box[breadth], tile[breadth]);
  const [firstLine, lines] = span(box[axis], box[length], tile[length]);
  const way = Math.sign(distance);
  for (let line = way > 0 ? firstLine + lines : firstLine - 1; ; line += way) {
    const flush = way > 0 ? line * tile[length] - box[length] : (line + 1) * tile[length];
    if ((box[axis] + distance - flush) * way <= 0) return placed(box, axis, box[axis] + distance);
    for (let lane = firstLane; lane < firstLane + lanes; lane++) {
      if (axis === 'x' ? blocks(line, lane) : blocks(lane, line)) return placed(box, axis, flush);
    }
  }
}

export function canSlide(ground: Ground, box: Box, axis: Axis, distance: number): boolean {
  return Math.abs(slide(ground, box, axis, distance)[axis] - box[axis] - distance) <= ROUNDING;
}

/** Whether a box can get to another place by one move across and one down, in either order. */
export function canReach(ground: Ground, from: Box, to: Box): boolean {
  return (['x', 'y'] as const).some((axis) => {
    const { side } = AXES[axis];
    return (
      canSlide(ground, from, axis, to[axis] - from[axis]) &&
      canSlide(ground, placed(from, axis, to[axis]), side, to[side] - from[side])
    );
  });
}

/** The cells that a box of pixels reaches into by more than a rounding error. */
export function cellsUnder(box: Box, tile: Size): Box {
  const [x, width] = span(box.x, box.width, tile.width);
  const [y, height] = span(box.y, box.height, tile.height);
  return { x, y, width, height };
}

export function isEmbedded({ tile, blocks }: Ground, box: Box): boolean {
  return someCell(cellsUnder(box, tile), blocks);
}

export function placed({ x, y, width, height }: Box, axis: Axis, at: number): Box {
  return axis === 'x' ? { x: at, y, width, height } : { x, y: at, width, height };
}

/** The first cell that a stretch of pixels reaches into, and how many it does. */
function span(start: number, length: number, tile: number): [first: number, count: number] {
  const first = Math.floor((start + ROUNDING) / tile);
  return [first, Math.max(1, Math.ceil((start + length - ROUNDING) / tile) - first)];
}
