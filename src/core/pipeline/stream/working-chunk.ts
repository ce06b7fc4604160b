import { type Box, type Cell, grow } from '../../base/geometry';
import type { ChunkDraft } from '../../kit/draft';
import type { Streamer } from '../../kit/stream/streamer';
import { type DraftSetup, WorkingDraft } from '../../kit/working-draft';
import type { Entity, EntityData, EntityKind } from '../../model/entity';
import type { Room } from '../../model/room';

/**
 * The draft of one chunk and the margin around it. Rooms and entities get their ids from their position in the level,
 * and may lie outside the draft, so a generator can add whatever is near without clipping it.
 */
export class WorkingChunk extends WorkingDraft implements ChunkDraft {
  readonly chunk: Box;

  /** Whether anything other than the streamer changes the terrain. */
  mayBeAltered = false;
  /** Whether a pass reserved cells before the streamer carved, which then could not carve as it meant to. */
  wasReservedFirst = false;
  /** The cells as the streamer meant them to be, where they may be altered and that is known. */
  streamed?: Uint8Array = undefined;
  /** The chunks in the draft, its own included, in which cells were opened or blocked after the streamer. */
  readonly altered: Box[] = [];

  constructor(
    setup: Omit<DraftSetup, keyof Box>,
    chunk: Box,
    margin: number,
    readonly streamer?: Streamer,
  ) {
    const { x, y, width, height } = grow(chunk, margin);
    super({ ...setup, width, height, origin: { x, y } });
    this.chunk = this.fromLevel(chunk);
  }

  noteCarved(): void {
    if (this.mayBeAltered && !this.wasReservedFirst) this.streamed = this.grid.codes.slice();
  }

  /** The chunk's own part of an array that has a value for each cell of the draft. */
  ownCells(cells: Uint8Array): Uint8Array {
    const { x, y, width, height } = this.chunk;
    const own = new Uint8Array(width * height);
    for (let row = 0, from = y * this.width + x; row < height; row++, from += this.width)
      own.set(cells.subarray(from, from + width), row * width);
    return own;
  }

  protected override makeRoom(interior: Box, { x, y, width, height }: Box, kind: string, role?: string): Room {
    return { id: idAt('r', this.toLevel(interior)), kind, x, y, width, height, interior, role, data: {} };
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
