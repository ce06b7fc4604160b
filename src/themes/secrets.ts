import { type Box, type Cell, cellKey, contains, overlaps } from '../core/base/geometry';
import { isHiddenDoor } from '../core/model/door';
import type { Entity } from '../core/model/entity';
import type { Level } from '../core/model/level';
import { type findHiddenRooms, type HiddenRoom, keyOf } from './hidden-rooms';

/** The rooms that only secret doors lead into, which look like solid wall. A room may have any shape. */
export class Secrets {
  private doors = new Set<Entity>();
  private rooms: HiddenRoom[] = [];
  private hidden = new Set<number>();
  /** Cells whose side of any secret door is known. */
  private readonly known: Cell[];

  constructor(
    private readonly level: Level,
    private readonly findRooms: typeof findHiddenRooms,
  ) {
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
    this.rooms = this.hasDoors ? this.findRooms(this.level, this.doors, this.known) : [];
    this.hidden = new Set(this.rooms.flatMap(({ cells }) => cells.map(keyOf)));
    const lacking = (rooms: HiddenRoom[], cells: Set<number>): Box[] =>
      rooms.filter((room) => room.cells.some((cell) => !cells.has(keyOf(cell)))).map(({ box }) => box);
    return [...lacking(lastRooms, this.hidden), ...lacking(this.rooms, lastHidden)];
  }
}
