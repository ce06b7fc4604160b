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

/**
 * A level, or a part of one, that is still being generated. It is also a box of its own size. Its cells are counted
 * from its top left corner, and start as wall.
 */
export interface Draft extends Box {
  readonly passageWidth: number;
  readonly minWall: Size;
  /** Which floor of its dungeon this is. */
  readonly depth: number;
  /** Where its top left corner lies in the level, when it is a chunk or a region of a mixed floor. */
  readonly origin: Cell;
  /** The seeded random number generator. Use no other source of random numbers, and fork it for each step. */
  readonly random: Random;
  /** Gives temporary typed arrays. Their memory is reused once the `carve`, `furnish` or `run` that took them ends. */
  readonly scratch: Scratch;
  readonly rooms: readonly Room[];
  readonly entities: readonly Entity[];
  /** Open cells that the level must reach. The pipeline digs a tunnel to any that a generator leaves unconnected. */
  readonly joins: Cell[];
  /** False while no cell is reserved, so that you can skip looking for them. */
  readonly hasReserved: boolean;
  /** Where the player starts. If it is left unset, a cell with space around it is picked. */
  start?: Cell;
  /** The room that the start must be in. By default it may be anywhere. */
  startRoom?: Room;
  /** The room that the stairs down must be in. */
  goalRoom?: Room;
  /** The terrain that closes the map's edge and fills tiny isolated areas. */
  filler: TerrainName;
  /** The terrain of the tunnels that the pipeline digs. */
  paving: TerrainName;
  /** Whether tunnels have ragged walls, as in a cave. */
  raggedTunnels: boolean;
  /** How wide a gap is dug where two open cells meet only at a corner. */
  narrowestGap: number;
  /** Whether each doorway into a room gets a door if it has none, and a short corridor loses the second of two. */
  tidiesDoors: boolean;

  /** The name of a cell's terrain. A cell outside the draft is `'wall'`. */
  terrainAt(x: number, y: number): TerrainName;
  /** Whether a cell's terrain is walkable. Entities are ignored. */
  isWalkable(x: number, y: number): boolean;
  /** 1 for a cell that is walkable and has no solid entity or exit on it, and else 0. */
  openAt(x: number, y: number): number;
  /** Whether a cell belongs to something else, such as an included prefab or a locked door. Carving skips it. */
  isReserved(x: number, y: number): boolean;

  /** Sets one cell, unless it is reserved or outside. */
  set(x: number, y: number, terrain: TerrainName): void;
  /** Sets every cell of a box that is neither reserved nor outside. */
  fill(box: Box, terrain: TerrainName): void;
  /** A faster `fill` for hot loops. It needs no box, and does not check that the numbers are whole. */
  fillRect(x: number, y: number, width: number, height: number, terrain: TerrainName): void;
  /**
   * Makes the terrain of a box final, so that later carving and digging go around it. Features do too, unless
   * `allowsFeatures` is true.
   */
  reserve(box: Box, allowsFeatures?: boolean): void;
  /** Keeps every placed entity out of a box. */
  keepClear(box: Box): void;

  /** Records a room. It carves nothing. */
  addRoom(room: NewRoom): Room;
  /**
   * Adds a door to a carved doorway that is `passageWidth` wide, given by its first cell and the axis that it spans. If
   * the finished terrain has no such doorway there, a plain door is left out.
   */
  addDoor(x: number, y: number, axis: 'x' | 'y', variant?: string): Entity;
  /**
   * Adds an entity if its cell is free and it would block no route there. A `mounted` entity is added if its cell
   * blocks. Use this once the terrain is final.
   */
  place(entity: NewEntity): Entity | undefined;
  /** Whether `place` would accept an entity on this cell. */
  canPlace(x: number, y: number, isSolid: boolean): boolean;
  /**
   * Adds an entity without checking its cell. If that breaks one of the level's guarantees, the level fails
   * verification.
   */
  add(entity: NewEntity): Entity;
  /** A faster `add` for hot loops. It needs no object, and does not check its arguments. */
  put(kind: EntityKind, variant: string, x: number, y: number, solid: boolean, data?: EntityData): Entity;

  /**
   * Abandons this attempt, so that the level is started again with different random numbers. If no attempt succeeds,
   * `reason` is thrown.
   */
  retry(reason: string): never;
}

/** The draft of one chunk of a streamed level, with a margin that overlaps its neighbours. */
export interface ChunkDraft extends Draft {
  /** The part of the draft that is kept. */
  readonly chunk: Box;
  /** The cells of the level that the draft covers. */
  readonly window: Box;
  /** A copy of a cell, box or entity, converted from the level's coordinates to the draft's. */
  fromLevel<Placed extends Cell>(placed: Placed): Placed;
  /** The reverse of `fromLevel`. */
  toLevel<Placed extends Cell>(placed: Placed): Placed;
}
