import { beside } from '../base/cells';
import { DungeonError, quote } from '../base/errors';
import { type Box, type Cell, cellKey, contains, grow, isSameBox, stepped, union } from '../base/geometry';
import { barsWay, isHiddenDoor, isSealGate } from './door';
import { type Direction, DIRECTIONS, type Entity, type EntityKind, footprintOf, isDoor } from './entity';
import type { Level } from './level';
import { revisionOf } from './revision';
import { cellsOfRoom, isInRoom, type Room } from './room';

/** A way out of a room, as the cells just outside it. */
export interface Doorway extends Box {
  /** The direction that leads out of the room. */
  readonly side: Direction;
  /** The door in it, if any, which may be a secret one. */
  readonly door?: Entity;
  /** False where only a flying object can pass, as when a lake has replaced the wall. */
  readonly walkable: boolean;
}

/** One cell of a doorway. */
export interface Opening extends Cell {
  readonly side: Direction;
}

/** A secret door lies at most this far into the thickest wall. */
const THICKEST_WALL = 3;

/** The area that a seal encloses: a room's own cells and its nooks. It is valid until the terrain next changes. */
export class Arena {
  /** A box that contains every cell and every opening. */
  readonly bounds: Box;
  /** Every cell beside it that could be walked or flown onto, ignoring doors. */
  readonly openings: readonly Opening[];
  private readonly nooks = new Map<number, Cell>();
  private divided?: { revision: number; pieces: ReadonlyMap<number, number> };

  constructor(
    private readonly level: Level,
    readonly room: Room,
  ) {
    this.bounds = grow(room.interior, THICKEST_WALL + 1);
    for (const opening of this.findOpenings()) {
      for (const cell of this.nookFrom(opening)) this.nooks.set(cellKey(cell.x, cell.y), cell);
    }
    this.openings = this.findOpenings();
  }

  holds(x: number, y: number): boolean {
    return isInRoom(this.room, x, y) || this.nooks.has(cellKey(x, y));
  }

  isOpening({ x, y }: Cell): boolean {
    return this.openings.some((opening) => opening.x === x && opening.y === y);
  }

  /**
   * Makes a test for which cells can be reached from `cells`, or from the openings if none of those is in the room. The
   * inside of a cage cannot be reached from outside, nor can a part of the room behind a wall.
   */
  reachFrom(cells: readonly Cell[]): (cell: Cell) => boolean {
    const pieces = this.pieces();
    const piecesAt = (cell: Cell): number[] =>
      (this.isOpening(cell) ? beside(cell) : [cell]).flatMap(({ x, y }) => pieces.get(cellKey(x, y)) ?? []);
    const own = cells.flatMap(piecesAt);
    const reached = own.length > 0 ? own : this.openings.flatMap(piecesAt);
    return (cell) => {
      const there = piecesAt(cell);
      return reached.length === 0 || there.length === 0 || there.some((piece) => reached.includes(piece));
    };
  }

  /** For each cell, a number that identifies its connected area. */
  private pieces(): ReadonlyMap<number, number> {
    const revision = revisionOf(this.level);
    if (this.divided?.revision === revision) return this.divided.pieces;
    const bars = this.level
      .entitiesIn(this.room.interior)
      .filter((entity) => isDoor(entity) && this.holds(entity.x, entity.y) && barsWay(entity))
      .map(footprintOf);
    const pieces = new Map<number, number>();
    for (const first of [...cellsOfRoom(this.room), ...this.nooks.values()]) {
      const waiting = [first];
      for (const { x, y } of waiting) {
        if (pieces.has(cellKey(x, y)) || !this.holds(x, y) || !this.isPassable(x, y)) continue;
        if (bars.some((box) => contains(box, x, y))) continue;
        pieces.set(cellKey(x, y), cellKey(first.x, first.y));
        waiting.push(...beside({ x, y }));
      }
    }
    this.divided = { revision, pieces };
    return pieces;
  }

  private findOpenings(): Opening[] {
    const found = new Map<number, Opening>();
    for (const cell of [...cellsOfRoom(this.room), ...this.nooks.values()]) {
      DIRECTIONS.forEach((side, way) => {
        const { x, y } = stepped(cell, way, 1);
        if (!this.holds(x, y) && this.isPassable(x, y)) found.set(cellKey(x, y), { x, y, side });
      });
    }
    return [...found.values()].sort((a, b) => a.y - b.y || a.x - b.x);
  }

  /**
   * The cells behind an opening that needs no gate. That is a pool which the room surrounds, or the passage to a secret
   * door, which a gate would give away.
   */
  private nookFrom(first: Cell): Cell[] {
    const { level, room } = this;
    const reach = grow(room.interior, THICKEST_WALL);
    const cells: Cell[] = [];
    const met = new Set<number>();
    const waiting = [first];
    let hasSecret = false;
    for (const { x, y } of waiting) {
      if (met.has(cellKey(x, y)) || this.holds(x, y) || !this.isPassable(x, y)) continue;
      met.add(cellKey(x, y));
      const door = doorAt(level, { x, y });
      if (door && isHiddenDoor(door)) hasSecret = true;
      else if (door || !contains(reach, x, y) || level.roomAt(x, y)) return [];
      else {
        cells.push({ x, y });
        waiting.push(...beside({ x, y }));
      }
    }
    return hasSecret || cells.every(({ x, y }) => contains(room.interior, x, y)) ? cells : [];
  }

  private isPassable(x: number, y: number): boolean {
    const { walkable, flyable } = this.level.traitsAt(x, y);
    return walkable || flyable;
  }
}

/** The door on a cell, even one that a streamed level has still to discover. */
export function doorAt(level: Level, { x, y }: Cell): Entity | undefined {
  return level.entitiesAhead({ x, y, width: 1, height: 1 }).find(isDoor);
}

/** Throws unless the room belongs to this level, to catch a room of the previous floor. */
export function checkRoom(level: Level, room: Room, caller: string): void {
  const isSame = (other: Room): boolean => other.id === room.id && isSameBox(other, room);
  if (room?.interior && level.roomsIn(room).some(isSame)) return;
  throw new DungeonError(`${caller} needs a room of this level, but got ${quote(room?.id ?? room)}.`);
}

/** Every way out of a room, in reading order: doors, arches and gaps in the wall alike. */
export function doorwaysOf(level: Level, room: Room): Doorway[] {
  checkRoom(level, room, 'doorwaysOf');
  const doorways: Doorway[] = [];
  for (const { x, y, side } of new Arena(level, room).openings) {
    const found = doorAt(level, { x, y });
    const door = found && !isSealGate(found) ? found : undefined;
    const walkable = level.isWalkable(x, y);
    const last = side === 'north' || side === 'south' ? { x: x - 1, y } : { x, y: y - 1 };
    const at = doorways.findIndex(
      (each) =>
        each.side === side && each.door === door && each.walkable === walkable && contains(each, last.x, last.y),
    );
    const cell = { x, y, width: 1, height: 1 };
    if (at < 0) doorways.push({ ...cell, side, door, walkable });
    else doorways[at] = { ...doorways[at], ...union(doorways[at], cell) };
  }
  return doorways;
}

/** The entities inside a room, or only those of one kind. */
export function entitiesInRoom(level: Level, room: Room, kind?: EntityKind): Entity[] {
  checkRoom(level, room, 'entitiesInRoom');
  return level
    .entitiesIn(room.interior)
    .filter((entity) => (kind === undefined || entity.kind === kind) && isInRoom(room, entity.x, entity.y));
}

/** The cells of a room that can be walked on and have no entity, row after row. */
export function freeCellsOf(level: Level, room: Room): Cell[] {
  checkRoom(level, room, 'freeCellsOf');
  return cellsOfRoom(room).filter(
    ({ x, y }) => level.isWalkable(x, y) && level.entitiesAhead({ x, y, width: 1, height: 1 }).length === 0,
  );
}
