import type { CellTest } from '../base/cells';
import type { Box, Cell, Size } from '../base/geometry';
import type { Random } from '../base/random';
import type { Scratch } from '../base/scratch';
import type { Entity, EntityData, EntityKind, NewEntity } from '../model/entity';
import type { Room, RoomData } from '../model/room';
import type { TerrainName } from '../model/terrain';

/** A room to be added, given by the box inside its walls. */
export interface NewRoom {
  interior: Box;
  /** For a room that is not a rectangle: which cells of `interior` are in it, as a test or as rows of `.` and `#`. */
  mask?: CellTest | readonly string[];
  kind?: string;
  role?: string;
  name?: string;
  node?: string;
  tags?: readonly string[];
  data?: RoomData;
  /** The box with the walls. By default they are `minWall` thick. */
  bounds?: Box;
}

/** A piece of level in the making, and a box of its own size. Its cells count from its top left corner, and start as wall. */
export interface Draft extends Box {
  readonly passageWidth: number;
  readonly minWall: Size;
  /** Which floor of its dungeon this is. */
  readonly depth: number;
  /** Where its top left corner lies in the level, when it is a chunk or a region of a mixed floor. */
  readonly origin: Cell;
  /** The only source of chance. Fork it for each step. */
  readonly random: Random;
  /** Lends arrays to work in. They are taken back when the `carve`, `furnish` or `run` that took them ends. */
  readonly scratch: Scratch;
  readonly rooms: readonly Room[];
  readonly entities: readonly Entity[];
  /** Open cells that the level must reach. What a generator misses is dug for it. */
  readonly joins: Cell[];
  /** False while no cell is reserved, which spares a search for them. */
  readonly hasReserved: boolean;
  /** Where the player arrives. Leave it unset to have a roomy cell picked. */
  start?: Cell;
  /** The room that the start must be in. By default it may be anywhere. */
  startRoom?: Room;
  /** The room that the stairs down must be in. */
  goalRoom?: Room;
  /** What the edge is sealed with, and tiny pockets filled. */
  filler: TerrainName;
  /** What tunnels are paved with. */
  paving: TerrainName;
  /** Whether tunnels have ragged walls, as in a cave. */
  raggedTunnels: boolean;
  /** How wide a gap is dug where two open cells meet only at a corner. */
  narrowestGap: number;
  /** Whether each doorway into a room gets a door if it has none, and a short corridor loses the second of two. */
  tidiesDoors: boolean;

  /** Outside the draft is `'wall'`. */
  terrainAt(x: number, y: number): TerrainName;
  /** By terrain alone. */
  isWalkable(x: number, y: number): boolean;
  /** 1 for a cell that is walkable and has no solid entity or exit on it, and else 0. */
  openAt(x: number, y: number): number;
  /** Whether a cell belongs to something else, such as an included piece or a locked gate. Carving passes over it. */
  isReserved(x: number, y: number): boolean;

  /** Sets one cell, unless it is reserved or outside. */
  set(x: number, y: number, terrain: TerrainName): void;
  /** Sets every cell of a box that is neither reserved nor outside. */
  fill(box: Box, terrain: TerrainName): void;
  /** `fill` for hot loops: it needs no box, and trusts that the numbers are whole. */
  fillRect(x: number, y: number, width: number, height: number, terrain: TerrainName): void;
  /** Makes the terrain of a box final: later carving and digging go around it. So do features, unless they are allowed. */
  reserve(box: Box, allowsFeatures?: boolean): void;
  /** Keeps every placed entity out of a box. */
  keepClear(box: Box): void;

  /** Records a room. It carves nothing. */
  addRoom(room: NewRoom): Room;
  /**
   * Hangs a door in a carved doorway that is `passageWidth` wide, given by its first cell and the way it spans. If the
   * finished terrain has no such doorway there, a plain door is left out.
   */
  addDoor(x: number, y: number, axis: 'x' | 'y', variant?: string): Entity;
  /** Adds an entity if its cell is free and it would block no way there, or a `mounted` one if its cell blocks. Use it once the terrain is final. */
  place(entity: NewEntity): Entity | undefined;
  /** Whether `place` would accept an entity on this cell. */
  canPlace(x: number, y: number, isSolid: boolean): boolean;
  /** Adds an entity just where it is told to. The level fails its checks if that breaks a promise. */
  add(entity: NewEntity): Entity;
  /** `add` for hot loops: it needs no object, and trusts the types of its arguments. */
  put(kind: EntityKind, variant: string, x: number, y: number, solid: boolean, data?: EntityData): Entity;

  /** Gives this attempt up, so that the level is begun again with other dice. If no attempt succeeds, `reason` is thrown. */
  retry(reason: string): never;
}

/** The draft of one chunk of a streamed level, with a margin that overlaps its neighbours. */
export interface ChunkDraft extends Draft {
  /** The part of the draft that is kept. */
  readonly chunk: Box;
  /** The cells of the level that the draft covers. */
  readonly window: Box;
  /** A copy of a cell, box or entity of the level, with its position counted from the draft's corner. */
  fromLevel<Placed extends Cell>(placed: Placed): Placed;
  /** The reverse of `fromLevel`. */
  toLevel<Placed extends Cell>(placed: Placed): Placed;
}
