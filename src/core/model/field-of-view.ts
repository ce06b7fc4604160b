import { type CellVisit, forEachCell } from '../base/cells';
import { DungeonError, quote } from '../base/errors';
import { around, type Cell, checkCell, contains, STEPS } from '../base/geometry';
import { blocksSight } from './door';
import { footprintOf } from './entity';
import type { Level } from './level';

/** Looking at a streamed level generates its terrain, so there the radius has a limit. */
const FARTHEST_STREAMED_SIGHT = 512;

/**
 * The cells that are visible from `from`, each listed once: `from` itself, and those whose centres are at most `radius`
 * cells from its centre. Opaque terrain and closed doors are visible, and hide what is behind them. Sight is symmetric:
 * if open cell A can see open cell B, then B can see A.
 */
export function fieldOfView(level: Level, from: Cell, radius: number): Cell[] {
  const seen: Cell[] = [];
  visitFieldOfView(level, from, radius, (x, y) => seen.push({ x, y }));
  return seen;
}

/**
 * Like `fieldOfView`, for use in every frame. It calls `visit` once for each visible cell, and allocates no objects for
 * them.
 */
export function visitFieldOfView(level: Level, from: Cell, radius: number, visit: CellVisit): void {
  checkCell(from, 'fieldOfView');
  const { bounds } = level;
  const farthest = level.isStreamed ? FARTHEST_STREAMED_SIGHT : Infinity;
  if (!(typeof radius === 'number' && radius >= 0 && radius <= farthest)) {
    throw new DungeonError(`fieldOfView needs a radius from 0 to ${farthest} cells, but got ${quote(radius)}.`);
  }
  if (!contains(bounds, from.x, from.y)) return;
  const caster = new Shadowcaster(level, from, Math.min(radius, bounds.width + bounds.height), visit);
  visit(from.x, from.y);
  for (const ahead of STEPS) caster.scan(ahead.x, ahead.y, 1, -1, 1, 1, 1);
}

/**
 * Symmetric shadowcasting: a blocking cell is visible if any light falls on it, and an open one only if its centre is
 * lit.
 */
class Shadowcaster {
  private readonly reach: number;
  /** The cells of closed doors, by `keyOf`. */
  private readonly doors = new Set<number>();
  /** A bit for each column and row, modulo 32, that has a closed door. Most cells then need no lookup in `doors`. */
  private doorColumns = 0;
  private doorRows = 0;

  constructor(
    private readonly level: Level,
    private readonly eye: Cell,
    private readonly radius: number,
    private readonly visit: CellVisit,
  ) {
    this.reach = Math.floor(radius);
    for (const entity of level.entitiesAhead(around(eye, this.reach))) {
      if (blocksSight(entity)) forEachCell(footprintOf(entity), (x, y) => this.shut(x, y));
    }
  }

  /**
   * Follows a beam outward, row by row, within the quarter that lies ahead. Its edges are the slopes `left / leftRun`
   * and `right / rightRun`, kept as fractions because rounding would spoil the symmetry.
   */
  scan(
    aheadX: number,
    aheadY: number,
    row: number,
    left: number,
    leftRun: number,
    right: number,
    rightRun: number,
  ): void {
    const { doors, doorColumns, doorRows, visit, eye } = this;
    const { grid, bounds } = this.level;
    const { opaque } = grid.palette;
    for (; row <= this.reach; row++) {
      const room = this.radius * this.radius - row * row;
      const last = Math.ceil((row * right) / rightRun - 0.5) | 0;
      let isLit = false;
      for (let column = Math.floor((row * left) / leftRun + 0.5) | 0, first = column; column <= last; column++) {
        const x = (eye.x + row * aheadX - column * aheadY) | 0;
        const y = (eye.y + row * aheadY + column * aheadX) | 0;
        const blocks =
          opaque[grid.codeAt(x, y)] === 1 ||
          (((doorColumns >> x) & (doorRows >> y) & 1) === 1 && doors.has(this.keyOf(x, y)));
        const isSeen = blocks
          ? contains(bounds, x, y)
          : column * leftRun >= row * left && column * rightRun <= row * right;
        // Two quarters share each diagonal and agree about it, so each reports only the one on its right.
        if (isSeen && column !== -row && column * column <= room) visit(x, y);
        if (blocks && isLit) this.scan(aheadX, aheadY, row + 1, left, leftRun, 2 * column - 1, 2 * row);
        else if (!blocks && !isLit && column > first) {
          left = 2 * column - 1;
          leftRun = 2 * row;
        }
        isLit = !blocks;
      }
      if (!isLit) return;
    }
  }

  private shut(x: number, y: number): void {
    this.doors.add(this.keyOf(x, y));
    this.doorColumns |= 1 << x;
    this.doorRows |= 1 << y;
  }

  /**
   * A small number for a cell, since a Set finds those fastest. The rows are spaced so that a door that sticks out of
   * range cannot share a key with another cell.
   */
  private keyOf(x: number, y: number): number {
    return (y - this.eye.y) * (2 * this.reach + 8) + x - this.eye.x;
  }
}
