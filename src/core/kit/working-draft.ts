import { cellsIn, type CellTest } from '../base/cells';
import { DungeonError, quote } from '../base/errors';
import { type Box, type Cell, checkCell, grow, moved, type Size } from '../base/geometry';
import type { Random } from '../base/random';
import { Scratch } from '../base/scratch';
import {
  createEntity,
  type Entity,
  type EntityData,
  type EntityKind,
  isSolidByDefault,
  kindle,
  mount,
  type NewEntity,
} from '../model/entity';
import { FlatGrid } from '../model/grid';
import { copyData } from '../model/record/data';
import { fitsMask, forEachRun, maskOf, type Room } from '../model/room';
import { Code, Palette, type TerrainName } from '../model/terrain';
import type { Draft, NewRoom } from './draft';
import type { Request } from './generator';
import { Mark, MarkBit } from './marks';
import type { CorePart } from './part';
import type { OpenSlot } from './prefab/slots';
import { Setback } from './setback';
import { keepsRingJoined, RING_X, squareFits, staysJoined } from './stays-joined';
import type { Walk } from './terrain/distances';
import { cornersCovering } from './terrain/squares';

export interface DraftSetup extends Size {
  passageWidth: number;
  minWall: Size;
  depth: number;
  random: Random;
  origin?: Cell;
  palette?: Palette;
  scratch?: Scratch;
}

/** A draft with its internal state exposed, for the kit's own tools. Generators and passes see only `Draft`. */
export class WorkingDraft implements Draft {
  readonly x = 0;
  readonly y = 0;
  readonly width: number;
  readonly height: number;
  readonly origin: Cell;
  readonly passageWidth: number;
  readonly minWall: Size;
  readonly depth: number;
  readonly random: Random;
  readonly grid: FlatGrid;
  readonly marks: Uint8Array;
  readonly scratch: Scratch;
  readonly rooms: Room[] = [];
  entities: Entity[] = [];
  readonly joins: Cell[] = [];
  start?: Cell = undefined;
  startRoom?: Room = undefined;
  goalRoom?: Room = undefined;
  filler: TerrainName = 'wall';
  paving: TerrainName = 'floor';
  raggedTunnels = false;
  narrowestGap = 1;
  tidiesDoors = false;
  /** How many entity ids have been handed out. */
  idsUsed = 0;
  hasReserved = false;
  /** The boxes that the player goes through in turn: the start is in the first, and the stairs down in the last. */
  zones: readonly Box[] = [this];
  /** The doors that a pass has built so that nothing leads around them. */
  readonly plannedDoors: Entity[] = [];
  /** The planned doors that must block the way to the stairs. */
  readonly requiredDoors: Entity[] = [];
  /** The planned doors that the solver has already played, in a prefab that has not changed since. */
  readonly playedDoors: Entity[] = [];
  /**
   * The rooms that were dug after the floor was finished. No corridor is assigned to them, so the other rooms keep
   * their links.
   */
  readonly annexes: Room[] = [];
  /** The slots of prefabs. They are filled once the start is known, so that no monster spawns beside it. */
  readonly slots: OpenSlot[] = [];
  /** The walk from the start, once that is placed. */
  walk?: Walk = undefined;
  /** The generator and its settings, if the draft is a whole finite level. */
  request?: Request = undefined;
  /** The parts that the game has. */
  parts: readonly CorePart[] = [];
  /** The built-in theme that suits the request. */
  look = 'castle';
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

  /** A copy of a cell, box or entity, converted from the level's coordinates to the draft's. */
  fromLevel<Placed extends Cell>(placed: Placed): Placed {
    return { ...placed, x: placed.x - this.origin.x, y: placed.y - this.origin.y };
  }

  /** The reverse of `fromLevel`. */
  toLevel<Placed extends Cell>(placed: Placed): Placed {
    return moved(placed, this.origin);
  }

  terrainAt(x: number, y: number): TerrainName {
    return this.grid.palette.terrains[this.grid.codeAt(x, y)].name;
  }

  isWalkable(x: number, y: number): boolean {
    return this.grid.palette.walkable[this.grid.codeAt(x, y)] === 1;
  }

  /** Whether a cell is walkable and has no solid entity or exit on it. */
  readonly isOpen: CellTest = openTestOf(this);

  openAt(x: number, y: number): number {
    const { grid } = this;
    if (!grid.has(x, y)) return 0;
    const cell = y * grid.width + x;
    return grid.palette.walkable[grid.codes[cell]] & ~(this.marks[cell] >> MarkBit.Blocked);
  }

  isReserved(x: number, y: number): boolean {
    return this.isMarked(x, y, Mark.Reserved);
  }

  set(x: number, y: number, terrain: TerrainName): void {
    if (!(Number.isInteger(x) && Number.isInteger(y))) checkCell({ x, y }, 'set');
    const cell = (y * this.width + x) | 0;
    if (this.grid.has(x, y) && !(this.marks[cell] & Mark.Reserved)) this.grid.codes[cell] = this.codeOf(terrain);
  }

  fill(box: Box, terrain: TerrainName): void {
    const { x, y, width, height } = box;
    if (!(Number.isInteger(x) && Number.isInteger(y) && Number.isInteger(width) && Number.isInteger(height))) {
      throw new DungeonError(
        `fill needs { x, y, width, height } in whole cells, but got ${quote([x, y, width, height])}.`,
      );
    }
    this.fillRect(x | 0, y | 0, width | 0, height | 0, terrain);
  }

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

  reserve(box: Box, allowsFeatures = false): void {
    this.hasReserved = true;
    this.mark(box, allowsFeatures ? Mark.Reserved : Mark.Reserved | Mark.Spared);
  }

  keepClear(box: Box): void {
    this.mark(box, Mark.Clear);
  }

  addRoom({ interior, kind = 'room', role, name, node, tags, bounds, mask: given, data }: NewRoom): Room {
    if (!interior)
      throw new DungeonError('addRoom needs { interior: { x, y, width, height } }, the box inside the walls.');
    checkCell(interior, 'addRoom');
    const mask = typeof given === 'function' ? maskOf(interior, given) : given;
    if (mask && !fitsMask({ interior, mask }))
      throw new DungeonError('addRoom needs a "mask" of just the size of its "interior".');
    const room = this.makeRoom(interior, bounds ?? grow(interior, this.minWall.width, this.minWall.height), kind, role);
    if (name !== undefined || tags) Object.assign(room, { name, tags });
    if (node !== undefined) Object.assign(room, { node });
    if (data) Object.assign(room, { data: copyData(data, 'The data of a room') });
    if (mask?.some((row) => row.includes('#'))) Object.assign(room, { mask });
    if (mask) forEachRun(room, (x, y, width, height) => this.markRect(x, y, width, height, Mark.Room));
    else this.mark(interior, Mark.Room);
    this.rooms.push(room);
    return room;
  }

  addDoor(x: number, y: number, axis: 'x' | 'y', variant: string = ''): Entity {
    const span = this.passageWidth;
    if (!(Number.isInteger(x) && Number.isInteger(y))) checkCell({ x, y }, 'addDoor');
    const door = this.put('door', variant, x | 0, y | 0, false, { span, axis });
    if (axis === 'x') this.markRect(door.x, door.y - 1, span, 3, Mark.Clear);
    else this.markRect(door.x - 1, door.y, 3, span, Mark.Clear);
    return door;
  }

  add(spec: NewEntity): Entity {
    checkCell(spec, 'add');
    const { kind, variant, x, y, solid, mounted, data } = createEntity('', spec);
    const entity = this.put(kind, variant, x, y, solid, data);
    return mounted ? mount(entity) : entity;
  }

  put(kind: EntityKind, variant: string, x: number, y: number, solid: boolean, data: EntityData = {}): Entity {
    if (!this.grid.has(x, y)) throw this.outside(x, y, 'add');
    const id = idOf(this.idsUsed++);
    const entity = { id, kind, variant, x: x | 0, y: y | 0, solid, data: kindle(kind, variant, data) };
    this.marks[y * this.width + x] |= solid || kind === 'exit' ? Mark.Taken | Mark.Blocked : Mark.Taken;
    this.entities.push(entity);
    return entity;
  }

  place(spec: NewEntity): Entity | undefined {
    const { x, y } = spec;
    return (spec.mounted ? this.canMount(x, y) : this.canPlace(x, y, blocks(spec))) ? this.add(spec) : undefined;
  }

  /** Whether a cell blocks, and has nothing on it yet. */
  canMount(x: number, y: number): boolean {
    return this.grid.has(x, y) && !this.isWalkable(x, y) && !this.isMarked(x, y, Mark.Taken);
  }

  canPlace(x: number, y: number, blocking: boolean): boolean {
    const unfit = Mark.Taken | Mark.Clear | (blocking ? Mark.Passable : 0);
    if (!this.isWalkable(x, y) || this.isMarked(x, y, unfit)) return false;
    return !blocking || this.canBlock(x | 0, y | 0);
  }

  retry(reason: string): never {
    throw new Setback(reason, { isNarrow: true });
  }

  /** Whether a cell can be blocked without cutting a route, or making something solid beside it unreachable. */
  canBlock(x: number, y: number): boolean {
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

  /** Keeps solids out of the squares in which a wide hero can stand on a cell. */
  keepPassable(cell: Cell): void {
    const side = this.passageWidth;
    for (const corner of cellsIn(cornersCovering(cell, side)))
      if (squareFits(this.isOpen, corner.x, corner.y, side))
        this.markRect(corner.x, corner.y, side, side, Mark.Passable);
  }

  /** Whether a cell has any of the given `Mark` bits. */
  isMarked(x: number, y: number, marks: number): boolean {
    return this.grid.has(x, y) && (this.marks[y * this.width + x] & marks) !== 0;
  }

  /** Sets `Mark` bits on every cell of a box. */
  mark({ x, y, width, height }: Box, bits: number): void {
    this.markRect(x | 0, y | 0, width | 0, height | 0, bits);
  }

  /**
   * Whether at least `least` of the four cells beside one are open. Something solid needs one, or it could not be
   * reached.
   */
  hasOpenSides(x: number, y: number, least: number): boolean {
    for (let bit = 0; bit < 8 && least > 0; bit += 2) least -= this.openAt(x + RING_X[bit], y + RING_X[(bit + 6) & 7]);
    return least <= 0;
  }

  protected makeRoom(interior: Box, bounds: Box, kind: string, role?: string): Room {
    if (!this.grid.has(interior.x, interior.y)) throw this.outside(interior.x, interior.y, 'addRoom');
    const x = Math.max(0, bounds.x) | 0;
    const y = Math.max(0, bounds.y) | 0;
    const width = (Math.min(this.width, bounds.x + bounds.width) - x) | 0;
    const height = (Math.min(this.height, bounds.y + bounds.height) - y) | 0;
    const id = `r${this.rooms.length}`;
    return { id, kind, x, y, width, height, interior, role, depth: 0, onMainPath: false, links: [], data: {} };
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

const FIRST_IDS: string[] = [];

/** Building an id string costs as much as the rest of an entity, so the ids that every small level uses are cached. */
function idOf(number: number): string {
  if (number === FIRST_IDS.length && number < 2048) FIRST_IDS.push(`e${number}`);
  return number < FIRST_IDS.length ? FIRST_IDS[number] : `e${number}`;
}

/** Every draft that a generator or a pass is given is a working one. */
export function working(draft: Draft): WorkingDraft {
  return draft as WorkingDraft;
}

/**
 * This is a separate function because V8 keeps a closure that is assigned straight to a field in its old generation,
 * which would keep the whole draft alive.
 */
function openTestOf(draft: WorkingDraft): CellTest {
  return (x, y) => draft.openAt(x, y) === 1;
}

/** Whether walkers have to go around an entity. */
export function blocks({ kind, solid = isSolidByDefault(kind) }: Pick<NewEntity, 'kind' | 'solid'>): boolean {
  return solid || kind === 'exit';
}
