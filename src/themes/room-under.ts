import type { Level } from '../core/model/level';
import { isInRoom, type Room } from '../core/model/room';

/** The side of the squares whose rooms are fetched together, as a power of two. */
const BLOCK_BITS = 4;
const MOST_BLOCKS = 1024;

interface Blocks {
  readonly rooms: Map<number, readonly Room[]>;
  /** Cells are painted in rows, so the next is nearly always in the same block. */
  lastKey: number;
  last: readonly Room[];
}

const blocksByLevel = new WeakMap<Level, Blocks>();

/** The room of a cell, even one that a streamed level has yet to discover. It is asked for each cell that is painted. */
export function roomUnder(level: Level, x: number, y: number): Room | undefined {
  let blocks = blocksByLevel.get(level);
  if (!blocks) blocksByLevel.set(level, (blocks = { rooms: new Map(), lastKey: NaN, last: [] }));
  const column = x >> BLOCK_BITS;
  const row = y >> BLOCK_BITS;
  const key = row * 0x800000 + column;
  if (key !== blocks.lastKey) {
    if (!blocks.rooms.has(key)) {
      if (blocks.rooms.size === MOST_BLOCKS) blocks.rooms.clear();
      const side = 1 << BLOCK_BITS;
      const rooms = level.roomsAhead({ x: column * side, y: row * side, width: side, height: side });
      // A room inside a building comes before the building.
      blocks.rooms.set(key, [
        ...rooms.filter(({ building }) => building),
        ...rooms.filter(({ building }) => !building),
      ]);
    }
    blocks.last = blocks.rooms.get(key)!;
    blocks.lastKey = key;
  }
  for (const room of blocks.last) if (isInRoom(room, x, y)) return room;
  return undefined;
}
