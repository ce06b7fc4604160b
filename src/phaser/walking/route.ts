import { type CellTest, someCell } from '../../core/base/cells';
import { type Box, type Cell, cellKey, clamp, contains, type Size } from '../../core/base/geometry';
import { isClosedDoor, isOneWay } from '../../core/model/door';
import type { Entity } from '../../core/model/entity';
import type { Footing } from '../../core/model/footing';
import type { Point } from '../actor';
import { cellsUnder, ROUNDING } from '../physics/sweep';

/** A shortcut skips at most this many cells of a path, which keeps smoothing a long path fast. */
const LONGEST_SHORTCUT = 32;

/** A straight stretch of a walk, as positions of the walker's centre. */
export interface Leg {
  readonly from: Point;
  readonly to: Point;
  /** For a shortcut, the highest terrain cost that it may cross. Any other leg is one step of the path. */
  readonly mostCost?: number;
}

/** Smooths paths into straight lines for a box of one size. It is valid until the level next changes. */
export class Router {
  /** What it costs a shortcut to touch each cell. */
  private readonly costs = new Map<number, number>();

  constructor(
    readonly footing: Footing,
    private readonly tile: Size,
    private readonly size: Size,
  ) {}

  /** A shortcut avoids everything that the path went round, and never crosses a door diagonally. */
  smooth(start: Point, path: readonly Cell[]): Leg[] {
    const legs: Leg[] = [];
    for (let at = -1, from = start; at < path.length - 1; from = legs.at(-1)!.to) {
      const first = path[Math.max(at, 0)];
      const last = Math.min(path.length - 1, ++at + LONGEST_SHORTCUT);
      let leg: Leg = { from, to: this.pointOf(path[at]) };
      let mostCost = this.footing.costAt(first.x, first.y);
      for (let next = at; next <= last; next++) {
        mostCost = Math.min(mostCost, this.footing.costAt(path[next].x, path[next].y));
        const longer = { from, to: this.pointOf(path[next]), mostCost };
        if (this.isClear(longer)) [leg, at] = [longer, next];
        else if (next > at + 1) break;
      }
      legs.push(leg);
    }
    return legs;
  }

  isClear({ from, to, mostCost }: Leg): boolean {
    if (mostCost !== undefined) return !this.touches(from, to, (x, y) => this.costOf(x, y) > mostCost);
    return this.footing.fitsAt({ x: Math.floor(to.x / this.tile.width), y: Math.floor(to.y / this.tile.height) });
  }

  /** A shut door that a leg leads into, with one of its cells. */
  doorOn({ from, to, mostCost }: Leg): { door: Entity; cell: Cell } | undefined {
    if (mostCost !== undefined) return undefined;
    const { footing } = this;
    const start = this.cellsAt(from);
    let found: { door: Entity; cell: Cell } | undefined;
    this.touches(from, to, (x, y) => {
      const door = footing.level.entitiesAt(x, y).find(isClosedDoor);
      if (door && !(contains(start, x, y) && footing.isStoppedBy(door))) found = { door, cell: { x, y } };
      return found !== undefined;
    });
    return found;
  }

  /**
   * The centre of a walker that stands on a cell. With an even width that is a cell corner, so the point is moved
   * slightly into the cell.
   */
  private pointOf(cell: Cell): Point {
    const { x, y, width } = this.footing.squareAt(cell);
    const { tile, size } = this;
    const along = (start: number, length: 'width' | 'height'): number =>
      (start + width / 2) * tile[length] + (width % 2 ? 0 : clamp((width * tile[length] - size[length]) / 2, 0, 1));
    return { x: along(x, 'width'), y: along(y, 'height') };
  }

  private costOf(x: number, y: number): number {
    const { footing, costs } = this;
    const isAvoided = (entity: Entity): boolean =>
      footing.isStoppedBy(entity) ||
      footing.shuns(entity) ||
      entity.kind === 'exit' ||
      isClosedDoor(entity) ||
      isOneWay(entity);
    if (!costs.has(cellKey(x, y))) {
      const isOpen = !footing.level.entitiesAhead({ x, y, width: 1, height: 1 }).some(isAvoided);
      costs.set(cellKey(x, y), isOpen ? footing.costOfCell(x, y) : Infinity);
    }
    return costs.get(cellKey(x, y))!;
  }

  private cellsAt({ x, y }: Point, across = 0, down = 0): Box {
    const { width, height } = this.size;
    const box = { x: x - width / 2, y: y - height / 2, width: width + across, height: height + down };
    return cellsUnder(box, this.tile);
  }

  /**
   * Whether any cell that the box sweeps over passes a test. For each row, it works out the stretch of the move during
   * which the box overlaps that row.
   */
  private touches(from: Point, to: Point, test: CellTest): boolean {
    const { tile, size } = this;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const rows = this.cellsAt({ x: from.x, y: Math.min(from.y, to.y) }, 0, Math.abs(dy));
    const xAt = (y: number): number => from.x + dx * clamp((y - from.y) / dy, 0, 1);
    for (let y = rows.y; y < rows.y + rows.height; y++) {
      const [top, bottom] = [y * tile.height - size.height / 2, (y + 1) * tile.height + size.height / 2];
      const [a, b] = Math.abs(dy) <= ROUNDING ? [from.x, to.x] : [xAt(top), xAt(bottom)];
      const { x, width } = this.cellsAt({ x: Math.min(a, b), y: from.y }, Math.abs(a - b));
      if (someCell({ x, y, width, height: 1 }, test)) return true;
    }
    return false;
  }
}
