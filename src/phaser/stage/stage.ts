import type * as Phaser from 'phaser';
import type { Box, Cell, Entity, Level, LevelEvents, Room } from '../../core';
import { deferFaults } from '../../core/base/faults';
import { footprintOf } from '../../core/model/entity';
import { contains, grow, intersect } from '../../core/base/geometry';
import { Painter } from '../../themes';
import type { StageOptions } from '../options';
import { type Actor, boxOf, feetOf, middleOf, type Point } from '../physics/actor';
import { type EntitySprite, EntitySprites } from './entity-sprites';
import type { Host } from './factories';
import type { Fog } from './fog';
import { Sight } from './sight';
import { assetsOf, ensureHero } from './textures';
import { TileWindow } from './tile-window';
import { animateTiles, createTilemap } from './tilemap';
import { Wander } from './wander';
import { fitsWhole, windowFor } from './window-box';

type LayerName = 'ground' | 'walls' | 'decor' | 'overhead';

/** Cells painted between pauses. */
const BAND = 1024;

/** A level in a scene, in pixels. It is a window on the level: the whole of it, or a part that slides with the view. */
export class Stage {
  /** Its tile coordinates are relative to `window`. */
  readonly map: Phaser.Tilemaps.Tilemap;
  /** `walls` holds every blocking tile. The layers stay the same objects for as long as the stage lasts. */
  readonly layers: Readonly<Record<LayerName, Phaser.Tilemaps.TilemapLayer>>;
  /** Where the player arrives: the centre of the start cell, or else the place that a journey or a save leads to. */
  readonly spawn: Point;
  /** Whether the window slides, as it does on a streamed level or one of more than 512 x 512 cells. */
  readonly slides: boolean;
  /** @internal */
  readonly painter: Painter;
  /** @internal */
  readonly tiles: TileWindow;
  /** @internal */
  readonly cast: EntitySprites;
  /** @internal */
  readonly animateTiles: (time: number) => void;
  /** @internal */
  readonly wander?: Wander;
  /** @internal */
  sight!: Sight;
  /** @internal */
  isOpen = false;
  private readonly cleanUps: (() => void)[] = [];
  private sortedUnder = 0;
  private unroofed?: Room;

  /** @internal */
  constructor(
    readonly scene: Phaser.Scene,
    readonly level: Level,
    readonly options: Readonly<StageOptions>,
    spawnInCells: Point,
    private readonly host: Host,
  ) {
    this.painter = new Painter(level, options.theme, assetsOf(scene.sys));
    this.painter.hasRoof = (room) => options.roofs !== false && room !== this.unroofed;
    this.slides = !fitsWhole(level);
    this.map = createTilemap(scene, this.painter);
    const layers = this.map.layers.map(({ name, tilemapLayer }) => [name, tilemapLayer]);
    this.layers = Object.fromEntries(layers);
    this.tiles = new TileWindow(this.map, this.painter, this.slides);
    this.cast = new EntitySprites(this, host);
    this.animateTiles = animateTiles(this.map, this.painter);
    this.spawn = { x: spawnInCells.x * this.map.tileWidth, y: spawnInCells.y * this.map.tileHeight };
    if (options.wander) this.wander = new Wander(this);
  }

  /** The cells that have tiles and sprites now. */
  get window(): Box {
    return this.tiles.box;
  }

  /** The sprites of the entities in the window. Later changes leave this array alone. */
  get sprites(): readonly EntitySprite[] {
    return this.cast.demandAll();
  }

  /** The fog of war, from the first frame that it is on. */
  get fog(): Fog | undefined {
    return this.sight.fog;
  }

  /** The indexes on the walls layer that block sight, as phaser-raycaster wants them. */
  get opaqueIndexes(): number[] {
    const { window, level } = this;
    const opaque = this.layers.walls.filterTiles(
      ({ x, y, index }: Phaser.Tilemaps.Tile) => index >= 0 && level.isOpaque(window.x + x, window.y + y),
    );
    return [...new Set(opaque.map(({ index }) => index))];
  }

  /** An entity's sprite, if it is in the window and has one. */
  spriteOf(entity: Entity): EntitySprite | undefined {
    return this.cast.demand(entity);
  }

  /** The centre of a cell. */
  toWorld({ x, y }: Cell): Point {
    return { x: (x + 0.5) * this.map.tileWidth, y: (y + 0.5) * this.map.tileHeight };
  }

  /** The cell under a point of the world. */
  toCell({ x, y }: Point): Cell {
    return { x: Math.floor(x / this.map.tileWidth), y: Math.floor(y / this.map.tileHeight) };
  }

  /** The cell that a game object stands on: the one under the middle of its body, if it has one. */
  cellOf(actor: Actor): Cell {
    return this.toCell(middleOf(boxOf(actor, this.painter.tileSize)));
  }

  /** A cell's tile on one layer; by default on the walls, or else the ground. Null if it has none or is outside the window. */
  tileAt(cell: Cell, layer?: LayerName): Phaser.Tilemaps.Tile | null {
    if (!layer) return this.tileAt(cell, 'walls') ?? this.tileAt(cell, 'ground');
    return this.layers[layer].getTileAt(cell.x - this.window.x, cell.y - this.window.y);
  }

  /** @internal */
  toPixels({ x, y, width, height }: Box): Box {
    const { tileWidth, tileHeight } = this.map;
    return { x: x * tileWidth, y: y * tileHeight, width: width * tileWidth, height: height * tileHeight };
  }

  /** @internal The cells that a box of pixels reaches into. */
  toCells(pixels: Box): Box {
    const { x, y } = this.toCell(pixels);
    const width = Math.ceil((pixels.x + pixels.width) / this.map.tileWidth) - x;
    return { x, y, width, height: Math.ceil((pixels.y + pixels.height) / this.map.tileHeight) - y };
  }

  /** @internal Whether all of a box that is on the map has tiles. */
  holds(box: Box): boolean {
    const near = intersect(box, this.level.bounds);
    const held = intersect(near, this.window);
    return held.width * held.height === near.width * near.height;
  }

  /** @internal Sets a depth by where the feet are. It is the sum that grid-engine uses, so its characters fit in. */
  sort(actor: Actor, isFlat = false): void {
    const [top, span] = this.level.bounds.y < 0 ? [-5e10, 1e11] : [0, 1e7];
    const depth =
      this.layers.overhead.depth - 1 + (isFlat ? 1 : Math.max(2, feetOf(actor, this.painter.tileSize) - top)) / span;
    if (actor.depth !== depth) actor.setDepth?.(depth);
  }

  /** @internal Sorts the game's own objects in, and the stage's again if grid-engine has renumbered the layers. */
  sortAll(actors: readonly Actor[]): void {
    if (this.sortedUnder !== this.layers.overhead.depth) this.cast.sortAll();
    this.sortedUnder = this.layers.overhead.depth;
    for (const actor of actors) this.sort(actor);
  }

  /** @internal Makes the tiles and sprites around a view, off the display list, yielding the share that is done. */
  *build(view: Box): Generator<{ progress: number }, void, void> {
    const { level, tiles } = this;
    ensureHero(this.scene.sys, this.painter.tileSize);
    const box = this.slides ? windowFor(this.window, level.bounds, view) : level.bounds;
    tiles.moveTo(box);
    const rows = Math.max(8, Math.ceil(BAND / box.width));
    for (let done = 0; done < box.height; done += rows) {
      yield { progress: done / box.height };
      const band = { x: box.x, y: box.y + done, width: box.width, height: Math.min(rows, box.height - done) };
      // A player who has walked past terrain that the theme lacks must be able to come back to it.
      if (level.isStreamed && level.discovered > 0) this.host.guard(() => tiles.paint(band));
      else tiles.paint(band);
      this.cast.prepare(band, view);
    }
  }

  /** @internal Puts what was built into the scene, and starts following the level. */
  open(view: Box): void {
    for (const layer of Object.values(this.layers)) this.scene.sys.add.existing(layer);
    this.follow('terrain', (cell) => this.repaint({ ...cell, width: 1, height: 1 }));
    this.follow('move', (entity, from) => this.followEntity(entity, from));
    for (const change of ['add', 'update', 'remove'] as const)
      this.follow(change, (entity) => this.followEntity(entity));
    this.sight = new Sight(this);
    this.sortedUnder = this.layers.overhead.depth;
    this.cast.followWindow();
    this.isOpen = true;
    this.cast.approach([view]);
  }

  /** @internal Slides the window, if need be, to hold a view in cells and the player. */
  cover(view: Box, player?: Cell): void {
    const box = this.slides ? windowFor(this.window, this.level.bounds, view, player) : this.window;
    if (box === this.window) return;
    for (const part of this.tiles.moveTo(box)) this.tiles.paint(part);
    this.cast.followWindow();
  }

  /** @internal Lifts the roof of the building that holds a cell, and puts the last one back. */
  liftRoofAt({ x, y }: Cell): void {
    const last = this.unroofed;
    if (this.options.roofs === false || (last && contains(last, x, y))) return;
    this.unroofed = this.level.roomsIn({ x, y, width: 1, height: 1 }).find(({ kind }) => kind === 'building');
    for (const room of [last, this.unroofed]) if (room) this.repaint(room);
  }

  /** @internal Listens to the level for as long as the stage lasts. */
  follow<Name extends keyof LevelEvents>(name: Name, listener: (...args: LevelEvents[Name]) => void): void {
    const whole = (...args: LevelEvents[Name]): void => deferFaults(() => listener(...args));
    this.level.on(name, whole);
    this.onClose(() => this.level.off(name, whole));
  }

  /** @internal */
  onClose(cleanUp: () => void): void {
    this.cleanUps.push(cleanUp);
  }

  /** @internal Takes the stage out of play. Its map must be destroyed too, once no physics step is using it. */
  close(): void {
    this.isOpen = false;
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
    this.cast.destroy();
    // A collider that is partway through these tiles must find nothing more to hit.
    for (const layer of Object.values(this.layers)) layer.setVisible(false).setPosition(-1e12);
  }

  private repaint(changed: Box): void {
    this.tiles.paint(grow(changed, this.painter.reach));
  }

  private followEntity(entity: Entity, from?: Cell): void {
    for (const cell of entity.solid || entity.kind === 'door' ? [entity, from] : []) {
      if (!cell) continue;
      const footprint = { ...footprintOf(entity), x: cell.x, y: cell.y };
      if (entity.variant === 'secret') this.repaint(footprint);
      else this.tiles.updateCollision(grow(footprint, 1));
    }
    this.cast.followEntity(entity, from !== undefined);
  }
}
