import { Emitter } from '../emitter';
import { DungeonError, quote } from '../errors';
import { BoxIndex } from '../space/box-index';
import { type Box, type Cell, checkCell, contains, FARTHEST } from '../space/geometry';
import { toAscii } from './ascii';
import { createEntity, type Entity, type EntityData, type NewEntity } from './entity';
import { EntityStore } from './entity-store';
import type { Grid } from './grid';
import type { PaintedTile } from './paint';
import type { Room } from './room';
import type { TerrainName } from './terrain';

/** The changes that a level announces, each after it is made. */
export interface LevelEvents {
  terrain: [cell: Cell];
  add: [entity: Entity];
  move: [entity: Entity, from: Cell];
  update: [entity: Entity];
  remove: [entity: Entity];
}

/** The options that made a level, with every default filled in. */
export interface LevelConfig {
  readonly seed: string;
  readonly width: number;
  readonly height: number;
  readonly [option: string]: unknown;
}

/** What a level is put together from. */
export interface LevelParts {
  config: LevelConfig;
  look: string;
  grid: Grid;
  start: Cell;
  entities: readonly Entity[];
  rooms: readonly Room[];
  /** How many ids have been handed out. No id is used twice, even after its entity is gone. */
  idsUsed: number;
}

/** A place as plain data, in cells: terrain, entities and rooms. It knows nothing of Phaser or of art. */
export class Level extends Emitter<LevelEvents> {
  /** In cells; `Infinity` when endless. */
  readonly width: number;
  /** In cells; `Infinity` when endless. */
  readonly height: number;
  readonly seed: string;
  /** Give this to `generate` to make the level again. */
  readonly config: LevelConfig;
  /** The name of the built-in theme that suits this level. */
  readonly look: string;
  /** Where the player arrives. */
  readonly start: Cell;
  /** Every cell on the map. An endless level reaches 30 million cells each way from the origin. */
  readonly bounds: Box;
  /** The raw cells, for code that reads very many of them. Edit through `setTerrain`. */
  readonly grid: Grid;
  private readonly store: EntityStore;
  private readonly roomList: readonly Room[];
  private roomIndex?: BoxIndex<Room>;
  private idsUsed: number;

  constructor(parts: LevelParts) {
    super(['terrain', 'add', 'move', 'update', 'remove']);
    const { width, height, seed } = parts.config;
    this.width = width;
    this.height = height;
    this.seed = seed;
    this.config = parts.config;
    this.look = parts.look;
    this.start = parts.start;
    this.bounds = width === Infinity ? EVERYWHERE : { x: 0, y: 0, width, height };
    this.grid = parts.grid;
    this.store = new EntityStore(parts.entities);
    this.roomList = parts.rooms;
    this.idsUsed = parts.idsUsed;
  }

  /** The entities as they are now. Later changes leave this array alone, so you may remove while looping. */
  get entities(): readonly Entity[] {
    return this.store.all;
  }

  get rooms(): readonly Room[] {
    return this.roomList;
  }

  /** Off the map is `'wall'`. */
  terrainAt(x: number, y: number): TerrainName {
    return this.grid.palette.terrains[this.codeAt(x, y)].name;
  }

  /** By terrain alone: entities do not count. */
  isWalkable(x: number, y: number): boolean {
    return this.grid.palette.walkable[this.codeAt(x, y)] === 1;
  }

  /** By terrain alone: closed doors do not count. */
  isOpaque(x: number, y: number): boolean {
    return this.grid.palette.opaque[this.codeAt(x, y)] === 1;
  }

  /** The look of this cell, on a floor that mixes several. */
  styleAt(x: number, y: number): string | undefined {
    return this.grid.styleAt(x, y);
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
    return this.store.within({ x, y, width: 1, height: 1 });
  }

  entitiesIn(box: Box): Entity[] {
    return this.store.within(box);
  }

  /** The room whose interior holds this cell. */
  roomAt(x: number, y: number): Room | undefined {
    return this.roomsIn({ x, y, width: 1, height: 1 }).find((room) => contains(room.interior, x, y));
  }

  /** The rooms whose bounds reach into a box. */
  roomsIn(box: Box): Room[] {
    if (!this.roomIndex) {
      this.roomIndex = new BoxIndex((room) => room);
      for (const room of this.rooms) this.roomIndex.add(room);
    }
    return this.roomIndex.within(box);
  }

  /** Changes one cell. A stage follows, retiling its neighbours and updating collision. */
  setTerrain(x: number, y: number, name: TerrainName): void {
    this.checkOnMap({ x, y }, 'setTerrain');
    const code = this.grid.palette.codeOf(name);
    if (code === this.grid.codeAt(x, y)) return;
    this.grid.setCode(x, y, code);
    this.emit('terrain', { x, y });
  }

  /** Puts a new entity on the level, and returns it with its id. */
  add(spec: NewEntity): Entity {
    this.checkOnMap(spec, 'add');
    const entity = createEntity(`e${this.idsUsed}`, spec);
    this.idsUsed++;
    this.store.add(entity);
    this.emit('add', entity);
    return entity;
  }

  /** Moves an entity to a cell, given as `{x, y}` or as two numbers. */
  move(entity: Entity, to: Cell): void;
  move(entity: Entity, x: number, y: number): void;
  move(entity: Entity, toOrX: Cell | number, y: number = NaN): void {
    const to = typeof toOrX === 'number' ? { x: toOrX, y } : toOrX;
    this.checkHolds(entity, 'move');
    this.checkOnMap(to, 'move');
    const from = { x: entity.x, y: entity.y };
    this.store.change(entity, () => Object.assign(entity, { x: to.x, y: to.y }));
    this.emit('move', entity, from);
  }

  /** Merges `data` into an entity's and announces it, so that its sprite can follow: `update(door, { open: true })`. */
  update(entity: Entity, data: EntityData): void {
    this.checkHolds(entity, 'update');
    this.store.change(entity, () => Object.assign(entity.data, data));
    this.emit('update', entity);
  }

  /** Takes an entity off the level for good. Returns false if it was gone already. */
  remove(entity: Entity): boolean {
    if (!this.holds(entity)) return false;
    this.store.delete(entity);
    this.emit('remove', entity);
    return true;
  }

  /** The level, or a box of it, as text: one character a cell, one line a row. */
  toAscii(box: Box = this.bounds): string {
    return toAscii(this, box);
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
    throw new DungeonError(`${caller}: (${cell.x}, ${cell.y}) is off the ${this.width} x ${this.height} map.`);
  }
}

const EVERYWHERE: Box = { x: -FARTHEST, y: -FARTHEST, width: 2 * FARTHEST, height: 2 * FARTHEST };
