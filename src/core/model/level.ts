import { Emitter } from '../base/emitter';
import { DungeonError, leftOut, quote } from '../base/errors';
import { around, type Box, type Cell, checkCell, contains } from '../base/geometry';
import { deferFaults } from '../base/faults';
import { toAscii } from './ascii';
import { DEFAULT_SIGHT, Discovery, type Outlook, readView, type View } from './discovery';
import {
  checkData,
  createEntity,
  type Entity,
  type EntityData,
  footprintOf,
  isStairsDown,
  type Json,
  type NewEntity,
} from './entity';
import type { Grid } from './grid';
import type { LevelEvents, LevelWatcher } from './level-events';
import { boundsOf, checkBox } from './limits';
import type { PaintedTile } from './paint';
import type { LevelConfig, LevelParts } from './parts';
import type { SavedLevel, StreamRecord } from './record/schema';
import { isInRoom, type Room, type RoomData } from './room';
import type { SealOptions, Seals } from './seals';
import { Store } from './store';
import type { Terrain, TerrainName } from './terrain';
import { TileEdits } from './tile-edits';

export type { LevelEvents, LevelWatcher };

/** A level as plain data, measured in cells: its terrain, entities and rooms. It knows nothing of Phaser or of art. */
export class Level extends Emitter<LevelEvents> {
  /** Its width in cells, or `Infinity` if it is endless. */
  readonly width: number;
  /** Its height in cells, or `Infinity` if it is endless. */
  readonly height: number;
  readonly seed: string;
  /** Give this to `generate` to make the level again. */
  readonly config: LevelConfig;
  /** The name of the built-in theme that suits this level. */
  readonly look: string;
  /** The cell where the player starts. */
  readonly start: Cell;
  /** The box of all the cells on the map. An endless level reaches 30 million cells each way from the origin. */
  readonly bounds: Box;
  /** The raw cells, for code that reads very many of them. Edit through `setTerrain`. */
  readonly grid: Grid;
  /** The rooms on the way from the start to the stairs down. Empty where there is no such way. */
  readonly mainPath: readonly Room[];
  /** How many cells `reveal` reaches each way by default. */
  readonly sight: number = DEFAULT_SIGHT;
  /** Whether the level is generated in chunks as it is explored. */
  readonly isStreamed: boolean = false;
  /** @internal Change them through `editTiles`. */
  readonly tileEdits: TileEdits;
  /** @internal */
  watcher?: LevelWatcher;
  /** @internal */
  seals?: Seals;
  protected readonly store: Store<Entity>;
  private readonly roomStore: Store<Room>;
  /** @internal */
  readonly discovery: Discovery;
  /** @internal */
  idsUsed: number;
  private readonly saveLevel: LevelParts['saveLevel'];
  private exitList?: readonly Entity[];
  private dataByRoom?: Map<string, RoomData>;

  constructor(parts: LevelParts) {
    super(['terrain', 'add', 'move', 'update', 'remove', 'reveal', 'seal', 'unseal', 'tiles']);
    const { width, height, seed } = parts.config;
    this.width = width;
    this.height = height;
    this.seed = seed;
    this.config = parts.config;
    this.look = parts.look;
    this.saveLevel = parts.saveLevel;
    this.seals = parts.Seals && new parts.Seals(this);
    this.start = parts.start;
    this.bounds = boundsOf(parts.config);
    this.grid = parts.grid;
    this.store = new Store(parts.entities, footprintOf);
    this.roomStore = new Store(parts.rooms, (room) => room);
    this.mainPath = parts.mainPath ?? [];
    this.discovery = parts.discovery ?? new Discovery();
    this.tileEdits = parts.tileEdits ?? new TileEdits();
    this.idsUsed = parts.idsUsed;
  }

  /**
   * All the entities as they are now. Later changes do not alter this array, so you may remove entities while looping
   * over it.
   */
  get entities(): readonly Entity[] {
    return this.store.all;
  }

  /**
   * All the rooms. On a streamed level these are the discovered ones, and `roomsIn` is far cheaper since it does not
   * keep them all in memory.
   */
  get rooms(): readonly Room[] {
    return this.roomStore.all;
  }

  /** @internal The data of the rooms, by their ids. On a streamed level, of those whose data has been asked for. */
  get roomData(): Map<string, RoomData> {
    return (this.dataByRoom ??= new Map(this.roomStore.all.map(({ id, data }) => [id, data])));
  }

  /** @internal Gives rooms the data that they had before, using the same objects and not copies. */
  restoreRoomData(roomData: Map<string, RoomData>): void {
    for (const room of this.roomStore.all) {
      if (!roomData.has(room.id)) roomData.set(room.id, room.data);
      Object.assign(room, { data: roomData.get(room.id) });
    }
    this.dataByRoom = roomData;
  }

  /** How many walkable cells have been discovered. */
  get discovered(): number {
    return this.discovery.walkable;
  }

  /** The discovered share of the walkable cells, from 0 to 1: an estimate in a streamed container, 0 when endless. */
  get progress(): number {
    return this.discovered && this.discovered / this.grid.walkableCells;
  }

  /** How many cells have been generated: all of a finite level, and those of a streamed one that have been read. */
  get cellsMade(): number {
    return this.grid.cellsMade;
  }

  /** The `down` exit, or `undefined` if there is none yet. */
  get stairs(): Entity | undefined {
    return this.exits.find(isStairsDown);
  }

  /** The entities of the kind `'exit'`. The list is cached, so it is cheap to read in every frame. */
  get exits(): readonly Entity[] {
    return (this.exitList ??= this.entities.filter((entity) => entity.kind === 'exit'));
  }

  /** The name of a cell's terrain. A cell off the map is `'wall'`. */
  terrainAt(x: number, y: number): TerrainName {
    return this.traitsAt(x, y).name;
  }

  /** The properties of a cell's terrain, such as `walkable` and `cost`. */
  traitsAt(x: number, y: number): Terrain {
    return this.grid.palette.terrains[this.codeAt(x, y)];
  }

  /** Whether a cell's terrain is walkable. Entities are ignored. */
  isWalkable(x: number, y: number): boolean {
    return this.grid.palette.walkable[this.codeAt(x, y)] === 1;
  }

  /** Whether a cell's terrain blocks sight. Closed doors are ignored. */
  isOpaque(x: number, y: number): boolean {
    return this.grid.palette.opaque[this.codeAt(x, y)] === 1;
  }

  /** The look of this cell, on a floor that mixes several. */
  styleAt(x: number, y: number): string | undefined {
    return this.grid.styleAt(x, y);
  }

  /** The biome of a cell on an overworld. On any other level it is the biome of the whole place, if it has one. */
  biomeAt(x: number, y: number): string | undefined {
    return this.grid.biomes?.at(Math.floor(x), Math.floor(y)) ?? this.config.biome ?? undefined;
  }

  /** The tiles that an artist painted on this cell, from the bottom up. */
  paintAt(x: number, y: number): readonly PaintedTile[] | undefined {
    return this.grid.paintAt(x, y);
  }

  /** The entity with this id, unless it has been removed. */
  entity(id: string): Entity | undefined {
    return this.store.get(id);
  }

  /** The entities on a cell. A wide door is on each cell of its doorway. */
  entitiesAt(x: number, y: number): Entity[] {
    return this.store.within(boxAt(x, y));
  }

  /** The entities on any cell of a box. */
  entitiesIn(box: Box): Entity[] {
    return this.store.within(box);
  }

  /**
   * Like `entitiesIn`. On a streamed level it also gives the doors and exits in the box that are not yet discovered.
   */
  entitiesAhead(box: Box): Entity[] {
    return this.entitiesIn(box);
  }

  /** The room that this cell is in. It is exact for a room of any shape. */
  roomAt(x: number, y: number): Room | undefined {
    return this.roomsIn(boxAt(x, y)).find((room) => isInRoom(room, Math.floor(x), Math.floor(y)));
  }

  /** The rooms whose bounds reach into a box. */
  roomsIn(box: Box): Room[] {
    return this.roomStore.within(box);
  }

  /**
   * @internal The rooms that reach into a box, discovered or not, and possibly others. It is for art that must not
   * change when a room is discovered.
   */
  roomsAhead(box: Box): readonly Room[] {
    return this.roomsIn(box);
  }

  /**
   * Discovers the square that reaches `sight` cells from `from`, or the area that a `View` describes, and returns the
   * newly discovered cells. On a streamed level this is what spawns doors, stairs, monsters and items. The plugin calls
   * it for you.
   */
  reveal(from: Cell, view: View | number = {}): readonly Cell[] {
    return deferFaults(() => {
      const cells = this.discover(from, readView(this, from, view));
      if (cells.length > 0) this.emit('reveal', cells);
      return cells;
    });
  }

  /** Whether `reveal` has reached this cell. */
  isDiscovered(x: number, y: number): boolean {
    return this.discovery.cells.has(Math.floor(x), Math.floor(y));
  }

  /**
   * Calls `visit` for each discovered cell of a box, walls included. It generates no terrain, so the box may be any
   * size.
   */
  forEachDiscovered(box: Box, visit: (x: number, y: number) => void): void {
    checkBox(box, 'forEachDiscovered');
    this.discovery.cells.forEachIn(box, visit);
  }

  /**
   * Returns true if a box is fully generated, and otherwise generates a little more of it. Calling it in each frame for
   * the ground ahead spreads a streamed level's work evenly. The plugin does that for you.
   */
  prepare(box: Box): boolean {
    checkBox(box, 'prepare');
    return true;
  }

  /**
   * Changes the terrain of one cell. If the level is on a stage, the stage retiles the neighbours and updates
   * collision.
   */
  setTerrain(x: number, y: number, name: TerrainName): void {
    this.checkOnMap({ x, y }, 'setTerrain');
    const code = this.grid.palette.codeOf(name);
    const before = this.grid.codeAt(x, y);
    if (code === before) return;
    const { walkable } = this.grid.palette;
    if (this.isDiscovered(x, y)) this.discovery.walkable += walkable[code] - walkable[before];
    this.grid.setCode(x, y, code);
    this.watcher?.noteTerrain({ x, y });
    this.emit('terrain', { x, y });
    if (walkable[code]) for (const entity of this.entitiesAt(x, y)) if (entity.mounted) this.remove(entity);
  }

  /** @internal Stores a game's own edits to a cell's tiles, or with no `tiles` forgets them. */
  editTiles(cell: Cell, tiles?: Json): void {
    this.checkOnMap(cell, 'editTiles');
    this.tileEdits.set(cell, tiles);
    this.watcher?.noteCells(around(cell, 0));
    this.emit('tiles', cell);
  }

  /** Puts a new entity on the level, and returns it with its id and a shallow copy of `data`. */
  add(spec: NewEntity): Entity {
    this.checkOnMap(spec, 'add');
    const made = createEntity(`e${this.idsUsed}`, spec);
    // Games make many entities from one template, and updating one of them must not update the rest.
    const entity = this.admit({ ...made, data: { ...made.data } });
    this.idsUsed++;
    this.emit('add', entity);
    return entity;
  }

  /** @internal Adds an entity that has been on another level, keeping its id and the same object. */
  readmit(entity: Entity): void {
    this.emit('add', this.admit(entity));
  }

  /** Moves an entity to a cell, given as `{x, y}` or as two numbers. */
  move(entity: Entity, to: Cell): void;
  move(entity: Entity, x: number, y: number): void;
  move(entity: Entity, toOrX: Cell | number, y: number = NaN): void {
    const to = typeof toOrX === 'number' ? { x: toOrX, y } : toOrX;
    this.checkHolds(entity, 'move');
    this.checkOnMap(to, 'move');
    const from = { x: entity.x, y: entity.y };
    this.store.change(entity, () => Object.assign(entity, { x: to.x | 0, y: to.y | 0 }));
    this.watcher?.noteEntity(entity);
    this.emit('move', entity, from);
  }

  /**
   * Merges `data` into an entity's data and raises `update`, so that its sprite can change: `update(door, { open: true
   * })`.
   */
  update(entity: Entity, data: EntityData): void {
    this.checkHolds(entity, 'update');
    checkData(entity.kind, data);
    // Assigning would take a key named __proto__ for the prototype.
    const fields = Object.getOwnPropertyDescriptors({ ...data });
    this.store.change(entity, () => Object.defineProperties(entity.data, fields));
    this.watcher?.noteEntity(entity);
    this.emit('update', entity);
  }

  /** Removes an entity permanently. Returns false if it was already gone. */
  remove(entity: Entity): boolean {
    if (!this.holds(entity)) return false;
    this.store.delete(entity);
    if (entity.kind === 'exit') this.exitList = undefined;
    this.watcher?.noteEntity(entity);
    this.emit('remove', entity);
    return true;
  }

  /**
   * Closes a gate over every way out of a room, whether or not it has a door. Returns whether the room is now sealed.
   */
  seal(room: Room, options?: SealOptions): boolean {
    if (!this.seals) throw leftOut('Sealing', 'sealing', 'parts');
    return this.seals.seal(room, options);
  }

  /** Leaves each opening of a room as it was before `seal`. Returns false if the room was not sealed. */
  unseal(room: Room): boolean {
    return !!this.seals?.unseal(room);
  }

  /** Whether a room is sealed. */
  isSealed(room: Room): boolean {
    return !!this.seals?.arenaOf(room);
  }

  /** The level, or a box of it, as text: one character for each cell, and one line for each row. */
  toAscii(box: Box = this.bounds): string {
    return toAscii(this, box);
  }

  /** The level as it is now, as plain JSON for `loadLevel`. It holds the terrain itself, not only the seed. */
  save(): SavedLevel {
    if (!this.saveLevel) throw leftOut('Saving', 'saves', 'parts');
    return this.saveLevel(this);
  }

  /** @internal Whether the stairs down have yet to appear. */
  get awaitsStairs(): boolean {
    return false;
  }

  /** @internal What a streamed level adds to its save, with the chunks that begin in a box. */
  packStream?(box?: Box): StreamRecord;

  protected discover(from: Cell, view: Outlook): readonly Cell[] {
    const cells = this.discovery.look(this, from, view);
    if (cells.length > 0) this.watcher?.noteCells(view.box);
    return cells;
  }

  /** Adds an entity without raising `add`. */
  protected admit(entity: Entity): Entity {
    this.store.add(entity);
    this.watcher?.noteEntity(entity);
    if (entity.kind === 'exit') this.exitList = undefined;
    return entity;
  }

  private codeAt(x: number, y: number): number {
    return this.grid.codeAt(Math.floor(x), Math.floor(y));
  }

  private holds(entity: Entity): boolean {
    return entity !== undefined && this.store.get(entity?.id) === entity;
  }

  private checkHolds(entity: Entity, caller: string): void {
    if (!this.holds(entity)) throw new DungeonError(`${caller}: entity ${quote(entity?.id)} is not on this level.`);
  }

  private checkOnMap(cell: Cell, caller: string): void {
    checkCell(cell, caller);
    if (contains(this.bounds, cell.x, cell.y)) return;
    throw new DungeonError(
      `${caller}: (${cell.x}, ${cell.y}) is off the ${this.width} x ${this.height} map. Give cells, not pixels.`,
    );
  }
}

/** The one cell that holds a position, which may have fractions. */
function boxAt(x: number, y: number): Box {
  return { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 };
}
