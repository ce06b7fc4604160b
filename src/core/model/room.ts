import { cellsIn, type CellTest } from '../base/cells';
import { type Box, type Cell, contains } from '../base/geometry';
import type { Json } from './entity';

/** A built-in role, or one of a generator's own. */
export type RoomRole =
  'start' | 'goal' | 'treasure' | 'deadEnd' | 'inn' | 'smithy' | 'shop' | 'temple' | 'home' | (string & {});

/** The game's own JSON on a room. Declare its fields by augmenting this interface. */
export interface RoomData {
  [key: string]: Json | undefined;
}

/** A rug, as a box relative to the corner of its room's `interior`. */
export interface Rug extends Box {
  /** Which one, such as `'red'`. */
  readonly variant: string;
}

/** A room, hall or building. Its bounds include its walls. */
export interface Room extends Box {
  readonly id: string;
  /** `'room'`, `'hall'`, `'building'`, `'storey'`, or a generator's own. */
  readonly kind: string;
  /** For a room inside a building or a storey: the id of that building or storey. */
  readonly building?: string;
  /** The box inside the walls. */
  readonly interior: Box;
  /** For a room that is not a rectangle: the rows of `interior`, with `.` for each cell of the room and `#` for the others. */
  readonly mask?: readonly string[];
  /** The game's own JSON. A save keeps it. */
  readonly data: RoomData;
  /**
   * What it is for. A building has its type, such as `'inn'`, and a room in it may be a `'kitchen'`; a room of a finite
   * dungeon may be the `'start'`, the `'goal'`, a `'treasure'` room or a `'deadEnd'`.
   */
  readonly role?: RoomRole;
  /** The name of the prefab that it was made from. */
  readonly name?: string;
  /** Its name among the `rooms` of the flow that it was made from. */
  readonly node?: string;
  /** The tags of its prefab, those that its flow gave it, and the name and tags of its room theme. */
  readonly tags?: readonly string[];
  /**
   * The floor pattern from its room theme, such as `'boards'`. This is only for the art: the terrain is still
   * `'floor'`.
   */
  readonly floor?: string;
  readonly rugs?: readonly Rug[];
  /** Where people stand to work, such as behind a counter, relative to the corner of `interior`. */
  readonly posts?: readonly Cell[];
  /** How many rooms are walked through to get here from the start. It is undefined on a streamed level. */
  readonly depth?: number;
  /** The ids of the rooms that can be walked to without crossing another. It is undefined on a streamed level. */
  readonly links?: readonly string[];
  /** Whether it is among its level's `mainPath`. */
  readonly onMainPath?: boolean;
}

/** The fields that define a room's cells. */
export type RoomShape = Pick<Room, 'interior' | 'mask'>;

const IN_ROOM = '.';
const NOT_IN_ROOM = '#';

/** Whether a cell is inside a room. Its walls do not count. */
export function isInRoom({ interior, mask }: RoomShape, x: number, y: number): boolean {
  return contains(interior, x, y) && (!mask || mask[y - interior.y][x - interior.x] === IN_ROOM);
}

/** The cells of a room, row after row. */
export function cellsOfRoom(room: RoomShape): Cell[] {
  return cellsIn(room.interior).filter(({ x, y }) => isInRoom(room, x, y));
}

/** The mask of those cells of a box that pass a test, or nothing if they all do. */
export function maskOf({ x, y, width, height }: Box, isInside: CellTest): string[] | undefined {
  const mask: string[] = [];
  for (let row = y; row < y + height; row++) {
    let text = '';
    for (let column = x; column < x + width; column++) text += isInside(column, row) ? IN_ROOM : NOT_IN_ROOM;
    mask.push(text);
  }
  return mask.some((row) => row.includes(NOT_IN_ROOM)) ? mask : undefined;
}

/** Whether a mask is exactly the size of its box. */
export function fitsMask({ interior, mask }: RoomShape): boolean {
  return !mask || (mask.length === interior.height && mask.every((row) => row.length === interior.width));
}

/**
 * Visits a room as boxes: one for a rectangle, and otherwise one for each run along a row, merged with any identical
 * rows below it.
 */
export function forEachRun(
  { interior, mask }: RoomShape,
  visit: (x: number, y: number, width: number, height: number) => void,
): void {
  if (!mask) return visit(interior.x | 0, interior.y | 0, interior.width | 0, interior.height | 0);
  for (let y = 0, rows = 1; y < mask.length; y += rows) {
    const row = mask[y];
    for (rows = 1; y + rows < mask.length && mask[y + rows] === row;) rows++;
    for (let from = 0, to = 0; from < row.length; from = ++to) {
      while (to < row.length && row[to] === IN_ROOM) to++;
      if (to > from) visit((interior.x + from) | 0, (interior.y + y) | 0, to - from, rows);
    }
  }
}
