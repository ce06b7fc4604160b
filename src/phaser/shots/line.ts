import type { CellTest } from '../../core/base/cells';
import type { Box, Cell } from '../../core/base/geometry';
import type { Point } from '../actor';
import { type Axis, cellsUnder, type Ground, ROUNDING } from '../physics/sweep';

/** Where a straight move ends. */
export interface Stop {
  /** How much of the move was made, from 0 to 1. */
  readonly share: number;
  /** The axis along which the last line of the grid was met. */
  readonly axis: Axis;
}

/** Counts off the lines of the grid that an edge crosses along one axis. */
class Crossings {
  readonly way: number;
  /** The share of the move at which the next line is met. */
  next = Infinity;

  /** `cell` is the column or row that the edge is in. */
  constructor(
    public cell: number,
    private readonly edge: number,
    private readonly distance: number,
    private readonly size: number,
  ) {
    this.way = Math.sign(distance) | 0;
    this.aim();
  }

  cross(): void {
    this.cell += this.way;
    this.aim();
  }

  private aim(): void {
    const { cell, way, size, edge, distance } = this;
    if (way !== 0) this.next = Math.max(0, ((way > 0 ? cell + 1 : cell) * size - edge) / distance);
  }
}

/** The cell that a line starts in. From a line of the grid, it is the one that lies ahead. */
export function firstCellOf({ tile }: Pick<Ground, 'tile'>, from: Point, move: Point): Cell {
  return {
    x: Math.floor((from.x + Math.sign(move.x) * ROUNDING) / tile.width),
    y: Math.floor((from.y + Math.sign(move.y) * ROUNDING) / tile.height),
  };
}

/**
 * Tests `ground.blocks` for each cell that a moving point enters, in order, and stops at the first that blocks. A point
 * that passes exactly through a corner is stopped there only if the cells on both sides of it pass the test `pinching`.
 */
export function castPoint(
  ground: Ground,
  from: Point,
  move: Point,
  pinching: CellTest = ground.blocks,
): (Stop & { readonly cell: Cell }) | undefined {
  const { tile, blocks } = ground;
  const start = firstCellOf(ground, from, move);
  const across = new Crossings(start.x, from.x, move.x, tile.width);
  const down = new Crossings(start.y, from.y, move.y, tile.height);
  const slack = ROUNDING / Math.max(Math.abs(move.x), Math.abs(move.y), 1);
  for (let share; (share = Math.min(across.next, down.next)) <= 1 + slack;) {
    const isAcross = across.next <= share + slack;
    const isDown = down.next <= share + slack;
    if (isAcross) across.cross();
    if (isAcross && isDown && pinching(across.cell, down.cell)) {
      if (pinching(across.cell - across.way, down.cell + down.way))
        return { share, axis: 'x', cell: { x: across.cell, y: down.cell } };
      down.cross();
      if (blocks(across.cell, down.cell)) return { share, axis: 'x', cell: { x: across.cell, y: down.cell } };
      continue;
    }
    if (isDown) down.cross();
    if (blocks(across.cell, down.cell))
      return { share, axis: isDown ? 'y' : 'x', cell: { x: across.cell, y: down.cell } };
  }
  return undefined;
}

/** Where a box that moves in a straight line first meets a cell that blocks. It never asks about the cells that it starts on. */
export function castBox({ tile, blocks }: Ground, box: Box, move: Point): Stop | undefined {
  const cells = cellsUnder(box, tile);
  const isRight = move.x > 0;
  const isDown = move.y > 0;
  const right = cells.x + cells.width - 1;
  const bottom = cells.y + cells.height - 1;
  const across = new Crossings(isRight ? right : cells.x, isRight ? box.x + box.width : box.x, move.x, tile.width);
  const down = new Crossings(isDown ? bottom : cells.y, isDown ? box.y + box.height : box.y, move.y, tile.height);
  for (let share; (share = Math.min(across.next, down.next)) < 1;) {
    const { x, y, width, height } = box;
    const now = cellsUnder({ x: x + share * move.x, y: y + share * move.y, width, height }, tile);
    if (across.next <= down.next) {
      across.cross();
      const last = Math.max(down.cell, now.y + now.height - 1);
      for (let row = Math.min(down.cell, now.y); row <= last; row++)
        if (blocks(across.cell, row)) return { share, axis: 'x' };
    } else {
      down.cross();
      const last = Math.max(across.cell, now.x + now.width - 1);
      for (let column = Math.min(across.cell, now.x); column <= last; column++)
        if (blocks(column, down.cell)) return { share, axis: 'y' };
    }
  }
  return undefined;
}
