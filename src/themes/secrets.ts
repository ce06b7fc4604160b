import { type Box, type Cell, cellKey } from '../core/base/geometry';
import { isHiddenDoor } from '../core/model/door';
import type { Entity } from '../core/model/entity';
import type { Level } from '../core/model/level';
import type { findHiddenRooms, HiddenRooms } from './hidden-rooms';

/** The rooms that only secret doors lead into, which look like solid wall. A room may have any shape. */
export class Secrets {
  private doors = new Set<Entity>();
  /** Missing while there is no secret door, so that a game with none need not bundle it. */
  rooms?: HiddenRooms;
  /** Cells that are known to be outside any secret room. */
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
    return !!this.rooms?.keys.has(cellKey(x, y));
  }

  /** An entity that is mounted on a hidden room's wall is hidden too, because it would give the room away. */
  hidesEntity({ x, y, mounted }: Entity): boolean {
    return this.hides(x, y) || (mounted === true && this.hides(x, y + 1));
  }

  /** The hidden cells of a box. */
  within(box: Box): Cell[] {
    return this.rooms?.within(box) ?? [];
  }

  /** Whether a change to this entity calls for an `update`. */
  dependsOn(entity: Entity): boolean {
    return isHiddenDoor(entity) || this.doors.has(entity);
  }

  /** Makes the next `update` reveal the room around a cell, such as when the player has got in by another way. */
  expose(cell: Cell): void {
    this.known.push(cell);
  }

  /** Updates the hidden rooms from the level, and returns boxes that cover every cell that is newly hidden or shown. */
  update(): Box[] {
    const last = this.rooms;
    this.doors = new Set(this.level.entities.filter(isHiddenDoor));
    this.rooms = this.hasDoors ? this.findRooms(this.level, this.doors, this.known) : undefined;
    return [...(last?.beyond(this.rooms) ?? []), ...(this.rooms?.beyond(last) ?? [])];
  }
}
