import { DungeonError, quote } from '../errors';
import { createEntity, type Entity, footprintOf, isSolidByDefault, type NewEntity } from '../level/entity';
import { FlatGrid } from '../level/grid';
import type { Room } from '../level/room';
import { Code, Palette, type TerrainName } from '../level/terrain';
import type { Random } from '../random/random';
import type { CellTest } from '../space/cells';
import { type Box, type Cell, checkCell, grow, type Size } from '../space/geometry';
import { keepsRingJoined, RING, staysJoined } from '../space/stays-joined';

/** What a draft notes about a cell beside its terrain, one bit each. */
export const enum Mark {
  /** Its terrain is final. */
  Reserved = 1,
  /** Nothing may be placed on it. */
  Clear = 2,
  /** Nothing that blocks may be placed on it. */
  Passable = 4,
  /** An entity stands on it. */
  Taken = 8,
  /** A solid entity or an exit stands on it. */
  Blocked = 16,
  /** It is inside a room. */
  Room = 32,
}

export interface DraftSetup extends Size {
  passageWidth: number;
  minWall: Size;
  depth: number;
  random: Random;
  origin?: Cell;
  palette?: Palette;
}

/** A room to be added, given by the box inside its walls. */
export interface NewRoom {
  interior: Box;
  kind?: string;
  role?: string;
  name?: string;
  tags?: readonly string[];
  /** The box with the walls. By default they are `minWall` thick. */
  bounds?: Box;
}

/** A bounded piece of level in the making. Its cells count from its own top left corner, and start as wall. */
export class Draft implements Box {
  readonly x = 0;
  readonly y = 0;
  readonly width: number;
  readonly height: number;
  /** Where its top left corner lies in the level, when it is only a part of one. */
  readonly origin: Cell;
  readonly passageWidth: number;
  readonly minWall: Size;
  /** Which floor of its dungeon this is. */
  readonly depth: number;
  /** The only source of chance for a generator. Fork it for each step. */
  readonly random: Random;
  readonly grid: FlatGrid;
  readonly marks: Uint8Array;
  readonly rooms: Room[] = [];
  entities: Entity[] = [];
  /** Open cells that the level must reach, such as the way into a given piece. What a generator misses is dug for it. */
  readonly joins: Cell[] = [];
  /** Where the player arrives. Leave it unset to have a roomy cell picked. */
  start?: Cell;
  /** What the shared passes seal the edge and fill tiny pockets with. */
  filler: TerrainName = 'wall';
  /** What the shared passes lay where they dig. */
  paving: TerrainName = 'floor';
  /** Whether the tunnels that the shared passes dig have ragged walls, as in a cave. */
  raggedTunnels = false;
  /** How many entity ids have been handed out. */
  idsUsed = 0;
  /** False while no cell is reserved, which spares a generator the search for them. */
  hasReserved = false;
  private lastTerrain: TerrainName = 'wall';
  private lastCode: number = Code.Wall;

  constructor(setup: DraftSetup) {
    this.width = setup.width;
    this.height = setup.height;
    this.origin = setup.origin ?? { x: 0, y: 0 };
    this.passageWidth = setup.passageWidth;
    this.minWall = setup.minWall;
    this.depth = setup.depth;
    this.random = setup.random;
    this.grid = new FlatGrid(this.width, this.height, setup.palette ?? new Palette());
    this.marks = new Uint8Array(this.width * this.height);
  }

  /** Outside the draft is `'wall'`. */
  terrainAt(x: number, y: number): TerrainName {
    return this.grid.palette.terrains[this.grid.codeAt(x, y)].name;
  }

  /** By terrain alone. Outside the draft is not. */
  isWalkable(x: number, y: number): boolean {
    return this.grid.palette.walkable[this.grid.codeAt(x, y)] === 1;
  }

  /** Whether a cell is walkable and has no solid entity or exit on it. */
  readonly isOpen: CellTest = (x, y) => this.isWalkable(x, y) && !this.isMarked(x, y, Mark.Blocked);

  /** Whether a cell belongs to something else, such as a given piece or a locked gate. Carving passes over it. */
  isReserved(x: number, y: number): boolean {
    return this.isMarked(x, y, Mark.Reserved);
  }

  /** Sets one cell, unless it is reserved or outside. */
  set(x: number, y: number, terrain: TerrainName): void {
    if (!(Number.isInteger(x) && Number.isInteger(y))) checkCell({ x, y }, 'set');
    if (this.grid.has(x, y)) this.fillRows(y * this.width + x, 1, 1, terrain);
  }

  /** Sets every cell of a box that is neither reserved nor outside. */
  fill(box: Box, terrain: TerrainName): void {
    const { x, y, width, height } = box;
    if (!(Number.isInteger(x) && Number.isInteger(y) && Number.isInteger(width) && Number.isInteger(height))) {
      throw new DungeonError(
        `fill needs { x, y, width, height } in whole cells, but got ${quote([x, y, width, height])}.`,
      );
    }
    const left = Math.max(0, x);
    const top = Math.max(0, y);
    const across = Math.min(this.width, x + width) - left;
    this.fillRows(top * this.width + left, across, Math.min(this.height, y + height) - top, terrain);
  }

  /** Makes the terrain of a box final: later carving and digging go around it. */
  reserve(box: Box): void {
    this.hasReserved = true;
    this.mark(box, Mark.Reserved);
  }

  /** Keeps every placed entity out of a box. */
  keepClear(box: Box): void {
    this.mark(box, Mark.Clear);
  }

  /** Records a room. It carves nothing. */
  addRoom({ interior, kind = 'room', role, name, tags, bounds }: NewRoom): Room {
    if (!interior)
      throw new DungeonError('addRoom needs { interior: { x, y, width, height } }, the box inside the walls.');
    this.checkInside(interior, 'addRoom');
    bounds ??= grow(interior, this.minWall.width, this.minWall.height);
    const x = Math.max(0, bounds.x);
    const y = Math.max(0, bounds.y);
    const width = Math.min(this.width, bounds.x + bounds.width) - x;
    const height = Math.min(this.height, bounds.y + bounds.height) - y;
    const room: Room = {
      id: `r${this.rooms.length}`,
      kind,
      x,
      y,
      width,
      height,
      interior,
      role,
      depth: 0,
      onMainPath: false,
      links: [],
    };
    if (name !== undefined || tags) Object.assign(room, { name, tags });
    this.mark(interior, Mark.Room);
    this.rooms.push(room);
    return room;
  }

  /**
   * Hangs a door in a carved doorway that is `passageWidth` wide, given by its first cell and the way it spans. If the
   * finished terrain has no such doorway there, the door is left out.
   */
  addDoor(x: number, y: number, axis: 'x' | 'y', variant: string = ''): Entity {
    const door = this.add({ kind: 'door', variant, x, y, data: { span: this.passageWidth, axis } });
    this.keepClear(axis === 'x' ? grow(footprintOf(door), 0, 1) : grow(footprintOf(door), 1, 0));
    return door;
  }

  /** Adds an entity just where it is told to. The level fails its checks if that spoils a promise; see `place`. */
  add(spec: NewEntity): Entity {
    this.checkInside(spec, 'add');
    const entity = createEntity(`e${this.idsUsed++}`, spec);
    this.marks[spec.y * this.width + spec.x] |= blocks(spec) ? Mark.Taken | Mark.Blocked : Mark.Taken;
    this.entities.push(entity);
    return entity;
  }

  /** Adds an entity if its cell is free and it would block no way there. Use it once the terrain is final. */
  place(spec: NewEntity): Entity | undefined {
    return this.canPlace(spec.x, spec.y, blocks(spec)) ? this.add(spec) : undefined;
  }

  /** Whether `place` would accept this cell. */
  canPlace(x: number, y: number, blocking: boolean): boolean {
    const unfit = Mark.Taken | Mark.Clear | (blocking ? Mark.Passable : 0);
    if (!this.isWalkable(x, y) || this.isMarked(x, y, unfit)) return false;
    if (!blocking) return true;
    let ring = 0;
    for (let bit = 0; bit < RING.length; bit++) {
      const step = RING[bit];
      if (!this.isWalkable(x + step.x, y + step.y)) continue;
      if (!(this.marks[(y + step.y) * this.width + x + step.x] & Mark.Blocked)) ring |= 1 << bit;
      else if (bit % 2 === 0 && this.countOpenSides(x + step.x, y + step.y) < 2) return false;
    }
    return keepsRingJoined(ring) && (this.passageWidth === 1 || staysJoined(this.isOpen, x, y, this.passageWidth));
  }

  /** Whether a cell has any of the given `Mark` bits. */
  isMarked(x: number, y: number, marks: number): boolean {
    return this.grid.has(x, y) && (this.marks[y * this.width + x] & marks) !== 0;
  }

  /** Sets `Mark` bits on every cell of a box. */
  mark(box: Box, bits: number): void {
    const { marks, width } = this;
    const left = Math.max(0, box.x);
    const right = Math.min(width, box.x + box.width);
    const bottom = Math.min(this.height, box.y + box.height);
    for (let y = Math.max(0, box.y); y < bottom; y++) {
      for (let index = y * width + left, end = y * width + right; index < end; index++) marks[index] |= bits;
    }
  }

  private fillRows(first: number, across: number, down: number, terrain: TerrainName): void {
    // Generators set one terrain many times in a row, and looking it up would cost more than setting it.
    if (terrain !== this.lastTerrain) {
      this.lastCode = this.grid.palette.codeOf(terrain);
      this.lastTerrain = terrain;
    }
    const { marks, width, lastCode } = this;
    const { codes } = this.grid;
    for (let row = 0; row < down; row++, first += width) {
      for (let index = first; index < first + across; index++)
        if (!(marks[index] & Mark.Reserved)) codes[index] = lastCode;
    }
  }

  /** Something solid must keep one open side, or it could not be reached. */
  countOpenSides(x: number, y: number): number {
    const { isOpen } = this;
    return Number(isOpen(x, y - 1)) + Number(isOpen(x + 1, y)) + Number(isOpen(x, y + 1)) + Number(isOpen(x - 1, y));
  }

  private checkInside(cell: Cell, caller: string): void {
    checkCell(cell, caller);
    if (this.grid.has(cell.x, cell.y)) return;
    throw new DungeonError(`${caller}: (${cell.x}, ${cell.y}) is outside the ${this.width} x ${this.height} draft.`);
  }
}

/** Whether walkers have to go around an entity. */
export function blocks({ kind, solid = isSolidByDefault(kind) }: Pick<NewEntity, 'kind' | 'solid'>): boolean {
  return solid || kind === 'exit';
}
