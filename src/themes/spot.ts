import type { Level } from '../core/model/level';
import type { Room } from '../core/model/room';

/** How many cells a layout may look each way. */
export const SIGHT = 3;

/** The steps to the eight neighbours, in the order of a mask's bits. */
// prettier-ignore
export const NEIGHBOURS = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]] as const;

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
  /** A random number from 0 up to 1, which is fixed by the level's seed and the position. */
  readonly random: number;
  /** The neighbours that join this cell: north 1, north-east 2, east 4, and so on clockwise. */
  readonly mask: number;
  /** The building whose bounds hold this cell. */
  readonly room: Room | undefined;
  /** The name of a nearby cell's terrain. */
  terrain(dx: number, dy: number): string;
  /**
   * Whether a nearby cell has the same terrain, or one in the rule's `joins`. For a roof, whether that cell is under
   * the same roof.
   */
  joins(dx: number, dy: number): boolean;
}
