import type { Room } from '../level/room';
import { type Box, grow, overlaps } from '../space/geometry';
import type { Chunk } from './chunk';
import { CHUNK_SIDE } from './chunking';
import { CAPACITY } from './recent';
import type { StreamedLevel } from './streamed-level';

/**
 * The rooms of a streamed level of which any inside cell is discovered. They follow from the chunks and the record of
 * discovery, so none need be kept for good until a game asks for the whole list.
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
    if (!known.has(room.id)) level.forEachDiscovered(room.interior, () => (isNew = true));
    if (isNew) {
      if (!this.keepsAll && known.size === CAPACITY) known.delete(known.keys().next().value as string);
      known.set(room.id, room);
      this.list = undefined;
    }
    return known.get(room.id);
  }
}
