import { type Box, grow, overlaps } from '../../base/geometry';
import { CAPACITY } from '../../base/recent';
import { CHUNK_SIDE } from '../../kit/stream/chunking';
import type { Level } from '../../model/level';
import { copyData } from '../../model/record/data';
import { isInRoom, type Room } from '../../model/room';
import type { Chunk } from './chunk';
import type { StreamedLevel } from './streamed-level';

/**
 * The rooms of a streamed level that have any discovered cell. They can be worked out from the chunks and the
 * discovered cells, so none is kept permanently until a game asks for the whole list.
 */
export class FoundRooms {
  /** By id, so that a room is one object whichever of its chunks it is read from. */
  private readonly known = new Map<string, Room>();
  private keepsAll = false;
  private list?: readonly Room[];

  constructor(private readonly level: StreamedLevel) {}

  /** In reading order, which unlike the order of discovery is the same after a save. */
  get all(): readonly Room[] {
    if (!this.keepsAll) {
      this.keepsAll = true;
      this.within(this.level.bounds);
    }
    return (this.list ??= [...this.known.values()].sort((a, b) => a.y - b.y || a.x - b.x));
  }

  within(box: Box): Room[] {
    const { grid } = this.level;
    // A room may have been seen only from the next chunk.
    const near = grid.visitedIn(grow(box, CHUNK_SIDE)).flatMap((at) => grid.chunkAt(at).rooms);
    return [...new Set(near.flatMap((room) => (overlaps(room, box) && this.find(room)) || []))];
  }

  /** Follows a discovery in these chunks. */
  update(chunks: readonly Chunk[]): void {
    if (this.keepsAll) for (const { rooms } of chunks) for (const room of rooms) this.find(room);
  }

  private find(room: Room): Room | undefined {
    const { known, level } = this;
    let isNew = false;
    if (!known.has(room.id)) level.forEachDiscovered(room.interior, (x, y) => (isNew ||= isInRoom(room, x, y)));
    if (isNew) {
      if (!this.keepsAll && known.size === CAPACITY) known.delete(known.keys().next().value as string);
      known.set(room.id, withLastingData(room, level));
      this.list = undefined;
    }
    return known.get(room.id);
  }
}

/** A room's data must outlive its chunk, but is not stored until the game reads it. */
function withLastingData(room: Room, level: Level): Room {
  return {
    ...room,
    get data() {
      const { roomData } = level;
      if (!roomData.has(room.id)) roomData.set(room.id, copyData(room.data, 'The data of a room'));
      return roomData.get(room.id)!;
    },
  };
}
