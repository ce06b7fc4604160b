import { DungeonError } from '../core/base/errors';
import { type Box, type Cell, cellKey, contains, grow, STEPS, union } from '../core/base/geometry';
import { checkPieceSize } from '../core/kit/prefab/prefab';
import type { PaintedTile } from '../core/model/paint';
import type { Terrain } from '../core/model/terrain';

export interface DrawnCell extends Cell {
  terrain?: Terrain;
  isDoorway?: boolean;
  hasTile?: boolean;
  readonly paint: PaintedTile[];
}

const DEEPEST_PILE = 32;

/** The cells of a map that have anything on them. */
export class DrawnCells {
  bounds?: Box;
  private readonly cells = new Map<number, DrawnCell>();

  get all(): DrawnCell[] {
    return [...this.cells.values()];
  }

  find(x: number, y: number): DrawnCell | undefined {
    return this.cells.get(cellKey(x, y));
  }

  /** Makes it part of the prefab, if it is not yet. */
  at({ x, y }: Cell): DrawnCell {
    const known = this.bounds && contains(this.bounds, x, y) && this.find(x, y);
    if (known) return known;
    const box = { x, y, width: 1, height: 1 };
    checkPieceSize((this.bounds = union(this.bounds ?? box, box)));
    const cell = { x, y, paint: [] };
    this.cells.set(cellKey(x, y), cell);
    return cell;
  }

  paint(at: Cell, tile: PaintedTile | undefined): void {
    if (tile && this.at(at).paint.push(tile) > DEEPEST_PILE) {
      throw new DungeonError(`Cell (${at.x}, ${at.y}) is painted more than ${DEEPEST_PILE} tiles deep.`);
    }
  }

  /** Where only walls are drawn, the empty cells that they and the doorways enclose are the floor. */
  findInside(bounds: Box): (x: number, y: number) => boolean {
    if (this.all.some((cell) => cell.hasTile && !cell.isDoorway && cell.terrain?.walkable !== false))
      return () => false;
    const outside = new Set<number>();
    const around = grow(bounds, 1);
    const queue: Cell[] = [around];
    for (const { x, y } of queue) {
      if (!contains(around, x, y) || outside.has(cellKey(x, y)) || this.find(x, y)) continue;
      outside.add(cellKey(x, y));
      for (const step of STEPS) queue.push({ x: x + step.x, y: y + step.y });
    }
    return (x, y) => !outside.has(cellKey(x, y));
  }
}
