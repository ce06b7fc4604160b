import type { Level } from '../core/level/level';
import type { Room } from '../core/level/room';
import { hashAt } from '../core/random/noise';
import { contains } from '../core/space/geometry';

/** How many cells a layout may look each way. */
export const SIGHT = 3;

/** The bits of a neighbour mask, clockwise from north. */
export const enum Side {
  N = 1,
  NE = 2,
  E = 4,
  SE = 8,
  S = 16,
  SW = 32,
  W = 64,
  NW = 128,
}

/**
 * The cell that a layout is choosing a tile for. It may look up to 3 cells each way. Past the edge of the map it sees
 * the nearest cell on the map, and a secret door looks like wall.
 */
export interface Spot {
  readonly level: Level;
  readonly x: number;
  readonly y: number;
  /** From 0 up to 1, fixed by the level's seed and the position. */
  readonly random: number;
  /** The neighbours that join this cell: north 1, north-east 2, east 4, and so on clockwise. */
  readonly mask: number;
  /** The building, when a roof is being drawn. */
  readonly room: Room | undefined;
  /** The name of a nearby cell's terrain. */
  terrain(dx: number, dy: number): string;
  /** Whether a nearby cell has the same terrain, or one in the rule's `joins`. For a roof, whether it is under it. */
  joins(dx: number, dy: number): boolean;
}

/** The one Spot that a painter moves over a copy of the terrain, so that painting allocates nothing. */
export class Cursor implements Spot {
  x = 0;
  y = 0;
  room: Room | undefined = undefined;
  codes = new Uint8Array(0);
  stride = 0;
  /** The place of this cell in `codes`. */
  at = 0;
  salt = 0;
  /** 1 for each terrain code that joins. */
  joined: Uint8Array = this.codes;

  constructor(readonly level: Level) {}

  get random(): number {
    return hashAt(this.salt, this.x, this.y);
  }

  get mask(): number {
    return (
      +this.joins(0, -1) |
      (+this.joins(1, -1) << 1) |
      (+this.joins(1, 0) << 2) |
      (+this.joins(1, 1) << 3) |
      (+this.joins(0, 1) << 4) |
      (+this.joins(-1, 1) << 5) |
      (+this.joins(-1, 0) << 6) |
      (+this.joins(-1, -1) << 7)
    );
  }

  terrain(dx: number, dy: number): string {
    return this.level.grid.palette.terrains[this.codes[this.at + dy * this.stride + dx]].name;
  }

  joins(dx: number, dy: number): boolean {
    if (this.room) return contains(this.room, this.x + dx, this.y + dy);
    return this.joined[this.codes[this.at + dy * this.stride + dx]] === 1;
  }
}
