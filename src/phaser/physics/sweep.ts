import { type CellTest, someCell } from '../../core/base/cells';
import type { Box, Cell, Size } from '../../core/base/geometry';

/** The grid that a box moves through: its tile size in pixels, and which cells block. */
export interface Ground {
  readonly tile: Size;
  readonly blocks: CellTest;
}

/** The end of a move. `hit` is 1 or -1 on each axis along which it was stopped, and otherwise 0. */
export interface Outcome {
  readonly box: Box;
  readonly hit: Cell;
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
  // The two axes are written out, since reading fields by a variable name is slow, and this runs for every body at
  // every step.
  const isAcross = axis === 'x';
  const start = isAcross ? box.x : box.y;
  const length = isAcross ? box.width : box.height;
  const size = isAcross ? tile.width : tile.height;
  const firstLane = isAcross ? firstCell(box.y, tile.height) : firstCell(box.x, tile.width);
  const endLane = isAcross ? endCell(box.y, box.height, tile.height) : endCell(box.x, box.width, tile.width);
  const way = distance > 0 ? 1 : -1;
  for (let line = way > 0 ? endCell(start, length, size) : firstCell(start, size) - 1; ; line += way) {
    const flush = way > 0 ? line * size - length : (line + 1) * size;
    if ((start + distance - flush) * way <= 0) return placed(box, axis, start + distance);
    for (let lane = firstLane; lane < endLane; lane++) {
      if (isAcross ? blocks(line, lane) : blocks(lane, line)) return placed(box, axis, flush);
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
  const x = firstCell(box.x, tile.width);
  const y = firstCell(box.y, tile.height);
  return {
    x,
    y,
    width: endCell(box.x, box.width, tile.width) - x,
    height: endCell(box.y, box.height, tile.height) - y,
  };
}

/** Whether a box of pixels reaches into no cells but these. */
export function staysOn(cells: Box, box: Box, tile: Size): boolean {
  return (
    firstCell(box.x, tile.width) >= cells.x &&
    firstCell(box.y, tile.height) >= cells.y &&
    endCell(box.x, box.width, tile.width) <= cells.x + cells.width &&
    endCell(box.y, box.height, tile.height) <= cells.y + cells.height
  );
}

export function isEmbedded({ tile, blocks }: Ground, box: Box): boolean {
  return someCell(cellsUnder(box, tile), blocks);
}

export function placed({ x, y, width, height }: Box, axis: Axis, at: number): Box {
  return axis === 'x' ? { x: at, y, width, height } : { x, y: at, width, height };
}

/** The first cell that a stretch of pixels reaches into. */
function firstCell(start: number, tile: number): number {
  return Math.floor((start + ROUNDING) / tile) | 0;
}

/** The cell just past the last that a stretch of pixels reaches into. */
function endCell(start: number, length: number, tile: number): number {
  return Math.max(firstCell(start, tile) + 1, Math.ceil((start + length - ROUNDING) / tile) | 0);
}
