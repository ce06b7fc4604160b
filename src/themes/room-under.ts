import type { Level } from '../core/model/level';
import { isInRoom, type Room } from '../core/model/room';

/** The side of the squares whose rooms are fetched together, as a power of two. */
const BLOCK_BITS = 5;
const MOST_BLOCKS = 256;

const blocksByLevel = new WeakMap<Level, Map<number, readonly Room[]>>();

/** The room of a cell, even one that a streamed level has yet to discover. It is asked for each cell that is painted. */
export function roomUnder(level: Level, x: number, y: number): Room | undefined {
  let blocks = blocksByLevel.get(level);
  if (!blocks) blocksByLevel.set(level, (blocks = new Map<number, readonly Room[]>()));
  const [column, row] = [x >> BLOCK_BITS, y >> BLOCK_BITS];
  const key = row * 0x400000 + column;
  let rooms = blocks.get(key);
  if (!rooms) {
    if (blocks.size === MOST_BLOCKS) blocks.clear();
    const side = 1 << BLOCK_BITS;
    blocks.set(key, (rooms = level.roomsAhead({ x: column * side, y: row * side, width: side, height: side })));
  }
  for (const room of rooms) if (isInRoom(room, x, y)) return room;
  return undefined;
}
