import { type Entity, footprintOf } from '../core/model/entity';
import type { Level } from '../core/model/level';
import { beside, cellsIn, forEachCell, someCell } from '../core/base/cells';
import { around, type Box, type Cell, cellKey, contains, grow, overlaps } from '../core/base/geometry';
import { isHiddenDoor } from '../core/model/door';

/** Open cells behind a secret door are a part of the level, and not a room, when there are more than this many. */
const LARGEST_ROOM = 4096;

interface HiddenRoom {
  readonly cells: readonly Cell[];
  readonly box: Box;
}

/** The rooms that only secret doors lead into, which look like solid wall. A room may have any shape. */
export class Secrets {
  private doors = new Set<Entity>();
  private rooms: HiddenRoom[] = [];
  private hidden = new Set<number>();
  /** Cells whose side of any secret door is known. */
  private readonly known: Cell[];

  constructor(private readonly level: Level) {
    this.known = [level.start];
    this.update();
  }

  get hasDoors(): boolean {
    return this.doors.size > 0;
  }

  hides(x: number, y: number): boolean {
    return this.hidden.size > 0 && this.hidden.has(cellKey(x, y));
  }

  /** What hangs on the wall of a hidden room would give it away too. */
  hidesEntity({ x, y, mounted }: Entity): boolean {
    return this.hides(x, y) || (mounted === true && this.hides(x, y + 1));
  }

  /** The hidden cells of a box. */
  within(box: Box): Cell[] {
    return this.rooms.flatMap((room) =>
      overlaps(room.box, box) ? room.cells.filter(({ x, y }) => contains(box, x, y)) : [],
    );
  }

  /** Whether a change to this entity calls for an `update`. */
  dependsOn(entity: Entity): boolean {
    return isHiddenDoor(entity) || this.doors.has(entity);
  }

  /** Has the next `update` show the room around a cell, as when the player has got in by another way. */
  expose(cell: Cell): void {
    this.known.push(cell);
  }

  /** Catches up with the level, and returns boxes that hold every cell which is newly hidden or shown. */
  update(): Box[] {
    const [lastRooms, lastHidden] = [this.rooms, this.hidden];
    this.doors = new Set(this.level.entities.filter(isHiddenDoor));
    this.rooms = this.findRooms();
    this.hidden = new Set(this.rooms.flatMap(({ cells }) => cells.map(keyOf)));
    const lacking = (rooms: HiddenRoom[], cells: Set<number>): Box[] =>
      rooms.filter((room) => room.cells.some((cell) => !cells.has(keyOf(cell)))).map(({ box }) => box);
    return [...lacking(lastRooms, this.hidden), ...lacking(this.rooms, lastHidden)];
  }

  private findRooms(): HiddenRoom[] {
    const { level } = this;
    const doorways = [...this.doors].flatMap((door) => cellsIn(footprintOf(door)));
    const shut = new Set(doorways.map(keyOf));
    const isOpen = (x: number, y: number): boolean =>
      (level.isWalkable(x, y) || !level.isOpaque(x, y)) && !shut.has(cellKey(x, y));
    const shown = new Set(this.known.map(keyOf));
    const hidden = new Set<number>();
    const rooms: HiddenRoom[] = [];
    for (const first of doorways.flatMap(beside)) {
      if (!isOpen(first.x, first.y) || shown.has(keyOf(first)) || hidden.has(keyOf(first))) continue;
      const { cells, isEnclosed } = flood(first, isOpen, shown);
      for (const cell of cells) (isEnclosed ? hidden : shown).add(keyOf(cell));
      if (!isEnclosed) continue;
      const isExposed = (x: number, y: number): boolean => isOpen(x, y) && !hidden.has(cellKey(x, y));
      rooms.push(this.roomOf(cells, isExposed));
    }
    return rooms;
  }

  /** A tree or a painted wall that can be seen only from the room would give it away, so it belongs to the room. */
  private roomOf(inside: readonly Cell[], isExposed: (x: number, y: number) => boolean): HiddenRoom {
    const { level } = this;
    const cells = new Map(inside.map((cell) => [keyOf(cell), cell]));
    for (const cell of inside) {
      forEachCell(around(cell, 1), (x, y) => {
        const standsOut = level.terrainAt(x, y) !== 'wall' || level.paintAt(x, y) !== undefined;
        if (!standsOut || level.isWalkable(x, y) || someCell(around({ x, y }, 1), isExposed)) return;
        cells.set(cellKey(x, y), { x, y });
      });
    }
    const [xs, ys] = [inside.map(({ x }) => x), inside.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const box = grow({ x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 }, 1);
    return { cells: [...cells.values()], box };
  }
}

/** The open cells joined to one. It gives up on meeting a cell that is shown, or on growing too large for a room. */
function flood(
  first: Cell,
  isOpen: (x: number, y: number) => boolean,
  shown: ReadonlySet<number>,
): { cells: Cell[]; isEnclosed: boolean } {
  const cells = [first];
  const met = new Set([keyOf(first)]);
  for (const cell of cells) {
    for (const next of beside(cell)) {
      if (met.has(keyOf(next)) || !isOpen(next.x, next.y)) continue;
      if (shown.has(keyOf(next)) || cells.length === LARGEST_ROOM) return { cells, isEnclosed: false };
      met.add(keyOf(next));
      cells.push(next);
    }
  }
  return { cells, isEnclosed: true };
}

function keyOf({ x, y }: Cell): number {
  return cellKey(x, y);
}
