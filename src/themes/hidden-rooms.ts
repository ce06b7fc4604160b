import { beside, cellsIn, forEachCell, someCell } from '../core/base/cells';
import {
  around,
  type Box,
  type Cell,
  cellKey,
  contains,
  grow,
  intersect,
  overlaps,
  type Size,
} from '../core/base/geometry';
import { type Entity, footprintOf } from '../core/model/entity';
import type { Level } from '../core/model/level';
import { disguisesNear } from './disguise';

/** An area behind a secret door with more open cells than this counts as part of the level, and is not hidden. */
const LARGEST_ROOM = 4096;

interface HiddenRoom {
  readonly cells: readonly Cell[];
  readonly box: Box;
}

/** What secret doors hide at one time. */
export class HiddenRooms {
  /** The key of each cell. */
  readonly keys: ReadonlySet<number>;

  constructor(
    private readonly level: Level,
    private readonly rooms: readonly HiddenRoom[],
  ) {
    this.keys = new Set(rooms.flatMap(({ cells }) => cells.map(keyOf)));
  }

  within(box: Box): Cell[] {
    return this.rooms.flatMap((room) =>
      overlaps(room.box, box) ? room.cells.filter(({ x, y }) => contains(box, x, y)) : [],
    );
  }

  /** The cells of a box that are drawn as wall: those of the rooms, and the ways into them. */
  disguisedIn(box: Box, minWall: Size): Cell[] {
    const doorways = disguisesNear(this.level, box, minWall).flatMap((each) => cellsIn(intersect(each, box)));
    return [...doorways, ...this.within(box)];
  }

  /** Boxes that cover every cell that is hidden here, but not in `other`. */
  beyond(other: HiddenRooms | undefined): Box[] {
    return this.rooms.filter(({ cells }) => cells.some((cell) => !other?.keys.has(keyOf(cell)))).map(({ box }) => box);
  }
}

/** The rooms that only these doors lead into. `known` lists cells that are not in any such room. */
export function findHiddenRooms(level: Level, doors: Iterable<Entity>, known: readonly Cell[]): HiddenRooms {
  const doorways = [...doors].flatMap((door) => cellsIn(footprintOf(door)));
  const shut = new Set(doorways.map(keyOf));
  const isOpen = (x: number, y: number): boolean =>
    (level.isWalkable(x, y) || !level.isOpaque(x, y)) && !shut.has(cellKey(x, y));
  const shown = new Set(known.map(keyOf));
  const hidden = new Set<number>();
  const rooms: HiddenRoom[] = [];
  for (const first of doorways.flatMap(beside)) {
    if (!isOpen(first.x, first.y) || shown.has(keyOf(first)) || hidden.has(keyOf(first))) continue;
    const { cells, isEnclosed } = flood(first, isOpen, shown);
    for (const cell of cells) (isEnclosed ? hidden : shown).add(keyOf(cell));
    if (!isEnclosed) continue;
    const isExposed = (x: number, y: number): boolean => isOpen(x, y) && !hidden.has(cellKey(x, y));
    rooms.push(roomOf(level, cells, isExposed));
  }
  return new HiddenRooms(level, rooms);
}

/** A tree or a painted wall that can be seen only from the room would give it away, so it belongs to the room. */
function roomOf(level: Level, inside: readonly Cell[], isExposed: (x: number, y: number) => boolean): HiddenRoom {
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

/**
 * Flood-fills the open cells that are connected to one. It gives up if it meets a cell that is shown, or grows too
 * large for a room.
 */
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
