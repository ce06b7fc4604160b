import { Draft, type DraftSetup, Mark, type NewRoom } from '../generation/draft';
import type { Entity, EntityData, EntityKind } from '../level/entity';
import type { Room } from '../level/room';
import { type Box, type Cell, checkCell, grow } from '../space/geometry';

/**
 * The draft of one chunk and the margin around it. Rooms and entities get their ids from their place in the level, and
 * may lie outside the draft, so a generator can add whatever is near without clipping it.
 */
export class ChunkDraft extends Draft {
  /** The part of the draft that is kept. */
  readonly chunk: Box;

  constructor(setup: Omit<DraftSetup, keyof Box>, chunk: Box, margin: number) {
    const { x, y, width, height } = grow(chunk, margin);
    super({ ...setup, width, height, origin: { x, y } });
    this.chunk = this.fromLevel(chunk);
  }

  override addRoom({ interior, kind = 'room', role, bounds }: NewRoom): Room {
    checkCell(interior, 'addRoom');
    const { x, y, width, height } = bounds ?? grow(interior, this.minWall.width, this.minWall.height);
    const room = { id: idAt('r', this.toLevel(interior)), kind, x, y, width, height, interior, role };
    this.mark(interior, Mark.Room);
    this.rooms.push(room);
    return room;
  }

  override put(kind: EntityKind, variant: string, x: number, y: number, solid: boolean, data: EntityData = {}): Entity {
    const id = idAt('e', { x: x + this.origin.x, y: y + this.origin.y });
    if (!this.grid.has(x, y)) return { id, kind, variant, x, y, solid, data };
    return Object.assign(super.put(kind, variant, x, y, solid, data), { id });
  }
}

/** The id of an entity or a room that comes with the terrain at a cell of the level. */
export function idAt(prefix: 'e' | 'r', { x, y }: Cell): string {
  return `${prefix}${x},${y}`;
}
