import { DungeonError, quote } from '../errors';
import {
  createEntity,
  type Entity,
  type EntityData,
  type EntityKind,
  isSolidByDefault,
  type NewEntity,
} from '../level/entity';
import { FlatGrid } from '../level/grid';
import type { Room } from '../level/room';
import { Code, Palette, type TerrainName } from '../level/terrain';
import type { Random } from '../random/random';
import type { CellTest } from '../space/cells';
import { type Box, type Cell, checkCell, grow, type Size } from '../space/geometry';
import { keepsRingJoined, RING_X, staysJoined } from '../space/stays-joined';
import { Scratch } from './scratch';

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

/** How far to shift a cell's marks to have one of them as 0 or 1. */
export const enum MarkBit {
  Blocked = 4,
  Room = 5,
}

export interface DraftSetup extends Size {
  passageWidth: number;
  minWall: Size;
  depth: number;
  random: Random;
  origin?: Cell;
  palette?: Palette;
  scratch?: Scratch;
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
  /** Lends arrays to work in. Those that a generator takes are taken back when its `carve` or `furnish` ends. */
  readonly scratch: Scratch;
  readonly rooms: Room[] = [];
  entities: Entity[] = [];
  /** Open cells that the level must reach, such as the way into a given piece. What a generator misses is dug for it. */
  readonly joins: Cell[] = [];
  /** Where the player arrives. Leave it unset to have a roomy cell picked. */
  start?: Cell = undefined;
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
    this.width = setup.width | 0;
    this.height = setup.height | 0;
    this.origin = setup.origin ?? { x: 0, y: 0 };
    this.passageWidth = setup.passageWidth | 0;
    this.minWall = setup.minWall;
    this.depth = setup.depth;
    this.random = setup.random;
    this.grid = new FlatGrid(this.width, this.height, setup.palette ?? new Palette());
    this.marks = new Uint8Array(this.width * this.height);
    this.scratch = setup.scratch ?? new Scratch();
  }

  /** The cells of the level that the draft covers. */
  get window(): Box {
    return { ...this.origin, width: this.width, height: this.height };
  }

  /** A copy of a cell, box or entity of the level, with its position counted from the draft's corner. */
  fromLevel<Placed extends Cell>(placed: Placed): Placed {
    return { ...placed, x: placed.x - this.origin.x, y: placed.y - this.origin.y };
  }

  /** The reverse of `fromLevel`. */
  toLevel<Placed extends Cell>(placed: Placed): Placed {
    return { ...placed, x: placed.x + this.origin.x, y: placed.y + this.origin.y };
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
  readonly isOpen: CellTest = openTestOf(this);

  /** 1 for a cell that is open, and else 0. */
  openAt(x: number, y: number): number {
    const { grid } = this;
    if (!grid.has(x, y)) return 0;
    const cell = y * grid.width + x;
    return grid.palette.walkable[grid.codes[cell]] & ~(this.marks[cell] >> MarkBit.Blocked);
  }

  /** Whether a cell belongs to something else, such as a given piece or a locked gate. Carving passes over it. */
  isReserved(x: number, y: number): boolean {
    return this.isMarked(x, y, Mark.Reserved);
  }

  /** Sets one cell, unless it is reserved or outside. */
  set(x: number, y: number, terrain: TerrainName): void {
    if (!(Number.isInteger(x) && Number.isInteger(y))) checkCell({ x, y }, 'set');
    const cell = (y * this.width + x) | 0;
    if (this.grid.has(x, y) && !(this.marks[cell] & Mark.Reserved)) this.grid.codes[cell] = this.codeOf(terrain);
  }

  /** Sets every cell of a box that is neither reserved nor outside. */
  fill(box: Box, terrain: TerrainName): void {
    const { x, y, width, height } = box;
    if (!(Number.isInteger(x) && Number.isInteger(y) && Number.isInteger(width) && Number.isInteger(height))) {
      throw new DungeonError(
        `fill needs { x, y, width, height } in whole cells, but got ${quote([x, y, width, height])}.`,
      );
    }
    this.fillRect(x | 0, y | 0, width | 0, height | 0, terrain);
  }

  /** `fill` for hot loops: it needs no box, and trusts that the numbers are whole. */
  fillRect(x: number, y: number, width: number, height: number, terrain: TerrainName): void {
    const { marks, width: stride } = this;
    const { codes } = this.grid;
    const code = this.codeOf(terrain);
    const left = Math.max(0, x);
    const right = Math.min(stride, x + width);
    for (let row = Math.max(0, y), bottom = Math.min(this.height, y + height); row < bottom; row++) {
      for (let cell = row * stride + left, end = row * stride + right; cell < end; cell++)
        if (!(marks[cell] & Mark.Reserved)) codes[cell] = code;
    }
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
    checkCell(interior, 'addRoom');
    if (!this.grid.has(interior.x, interior.y)) throw this.outside(interior.x, interior.y, 'addRoom');
    bounds ??= grow(interior, this.minWall.width, this.minWall.height);
    const x = Math.max(0, bounds.x) | 0;
    const y = Math.max(0, bounds.y) | 0;
    const width = (Math.min(this.width, bounds.x + bounds.width) - x) | 0;
    const height = (Math.min(this.height, bounds.y + bounds.height) - y) | 0;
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
    const span = this.passageWidth;
    if (!(Number.isInteger(x) && Number.isInteger(y))) checkCell({ x, y }, 'addDoor');
    const door = this.put('door', variant, x | 0, y | 0, false, { span, axis });
    if (axis === 'x') this.markRect(door.x, door.y - 1, span, 3, Mark.Clear);
    else this.markRect(door.x - 1, door.y, 3, span, Mark.Clear);
    return door;
  }

  /** Adds an entity just where it is told to. The level fails its checks if that spoils a promise; see `place`. */
  add(spec: NewEntity): Entity {
    checkCell(spec, 'add');
    const { kind, variant, x, y, solid, data } = createEntity('', spec);
    return this.put(kind, variant, x, y, solid, data);
  }

  /** `add` for hot loops: it needs no object, and trusts the types of its arguments. */
  put(kind: EntityKind, variant: string, x: number, y: number, solid: boolean, data: EntityData = {}): Entity {
    if (!this.grid.has(x, y)) throw this.outside(x, y, 'add');
    const entity = { id: `e${this.idsUsed++}`, kind, variant, x: x | 0, y: y | 0, solid, data };
    this.marks[y * this.width + x] |= solid || kind === 'exit' ? Mark.Taken | Mark.Blocked : Mark.Taken;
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
    return !blocking || this.canBlock(x | 0, y | 0);
  }

  /** Whether a cell can be blocked without cutting a way or shutting in something solid beside it. */
  private canBlock(x: number, y: number): boolean {
    const { marks, width } = this;
    const { codes, palette } = this.grid;
    const isInner = x > 0 && y > 0 && x < width - 1 && y < this.height - 1;
    let ring = 0;
    for (let bit = 0; bit < 8; bit++) {
      const nextX = x + RING_X[bit];
      const nextY = y + RING_X[(bit + 6) & 7];
      if (!isInner && !this.grid.has(nextX, nextY)) continue;
      const cell = nextY * width + nextX;
      if (!(marks[cell] & Mark.Blocked)) ring |= palette.walkable[codes[cell]] << bit;
      else if (!(bit & 1) && !this.hasOpenSides(nextX, nextY, 2)) return false;
    }
    return keepsRingJoined(ring) && (this.passageWidth === 1 || staysJoined(this.isOpen, x, y, this.passageWidth));
  }

  /** Whether a cell has any of the given `Mark` bits. */
  isMarked(x: number, y: number, marks: number): boolean {
    return this.grid.has(x, y) && (this.marks[y * this.width + x] & marks) !== 0;
  }

  /** Sets `Mark` bits on every cell of a box. */
  mark({ x, y, width, height }: Box, bits: number): void {
    this.markRect(x | 0, y | 0, width | 0, height | 0, bits);
  }

  /** Whether at least so many of the four cells beside one are open. Something solid needs one, or it could not be reached. */
  hasOpenSides(x: number, y: number, least: number): boolean {
    for (let bit = 0; bit < 8 && least > 0; bit += 2) least -= this.openAt(x + RING_X[bit], y + RING_X[(bit + 6) & 7]);
    return least <= 0;
  }

  private markRect(x: number, y: number, width: number, height: number, bits: number): void {
    const { marks, width: stride } = this;
    const left = Math.max(0, x);
    const right = Math.min(stride, x + width);
    for (let row = Math.max(0, y), bottom = Math.min(this.height, y + height); row < bottom; row++) {
      for (let cell = row * stride + left, end = row * stride + right; cell < end; cell++) marks[cell] |= bits;
    }
  }

  /** Generators set one terrain many times in a row, and looking it up would cost more than setting it. */
  private codeOf(terrain: TerrainName): number {
    if (terrain !== this.lastTerrain) {
      this.lastCode = this.grid.palette.codeOf(terrain);
      this.lastTerrain = terrain;
    }
    return this.lastCode;
  }

  private outside(x: number, y: number, caller: string): DungeonError {
    return new DungeonError(`${caller}: (${x}, ${y}) is outside the ${this.width} x ${this.height} draft.`);
  }
}

/** V8 keeps a function that is assigned straight to a field in its old generation, and the whole draft with it. */
function openTestOf(draft: Draft): CellTest {
  return (x, y) => draft.openAt(x, y) === 1;
}

/** Whether walkers have to go around an entity. */
export function blocks({ kind, solid = isSolidByDefault(kind) }: Pick<NewEntity, 'kind' | 'solid'>): boolean {
  return solid || kind === 'exit';
}
