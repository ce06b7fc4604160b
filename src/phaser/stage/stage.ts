import type * as Phaser from 'phaser';
import type { Box, Cell, Entity, Level, LevelEvents, Room } from '../../core';
import { deferFaults } from '../../core/base/faults';
import { footprintOf } from '../../core/model/entity';
import { around, grow } from '../../core/base/geometry';
import { mayBlock } from '../../core/model/obstacles';
import { Painter } from '../../themes/painter';
import { Layer } from '../../themes/rule';
import type { Light } from './light/light';
import type { StageOptions } from '../options';
import { partOf } from '../outfit';
import { type Actor, boxOf, feetOf, middleOf, type Point } from '../actor';
import { type EntitySprite, EntitySprites } from './entity-sprites';
import type { Host } from './factories';
import type { Fog } from './fog';
import { Sight } from './sight';
import type { StampView } from './stamp-view';
import { assetsOf } from './textures';
import { animateTiles, createTilemap } from './tilemap';
import { Tiles } from './tiles';
import type { Wander } from './wander';
import { fitsWhole, windowFor } from './window-box';

type LayerName = 'ground' | 'walls' | 'decor' | 'overhead';

/** Cells painted between pauses. */
const BAND = 1024;

/**
 * A level shown in a scene, with its tilemap and sprites, measured in pixels. It shows a window on the level: either
 * the whole level, or a part that moves with the camera.
 */
export class Stage {
  /** The Phaser Tilemap. Its tile coordinates are relative to `window`. */
  readonly map: Phaser.Tilemaps.Tilemap;
  /**
   * The tilemap layers. `walls` holds every blocking tile. The layer objects stay the same for as long as the stage
   * lasts.
   */
  readonly layers: Readonly<Record<LayerName, Phaser.Tilemaps.TilemapLayer>>;
  /**
   * The first player's spawn point, in pixels: the centre of the start cell, or else the position that a trip or a save
   * leads to.
   */
  readonly spawn: Point;
  /** Whether the window moves with the camera. It does on a streamed level, or on one of more than 512 x 512 cells. */
  readonly slides: boolean;
  /** The lighting, if the option `light` is on. */
  readonly light?: Light;
  /** @internal */
  readonly painter: Painter;
  /** @internal */
  readonly tiles: Tiles;
  /** @internal */
  readonly entitySprites: EntitySprites;
  /** @internal */
  readonly animateTiles: (time: number) => void;
  /** @internal */
  readonly wander?: Wander;
  /** @internal */
  sight!: Sight;
  /** @internal */
  isOpen = false;
  /** @internal The buildings that players are in. */
  unroofed: readonly Room[] = [];
  private readonly cleanUps: (() => void)[] = [];
  private sortedUnder = 0;
  /** Whether the terrain has changed since the secret rooms were last worked out. */
  private areSecretsStale = false;

  /** @internal */
  constructor(
    readonly scene: Phaser.Scene,
    readonly level: Level,
    readonly options: Readonly<StageOptions>,
    spawnInCells: Point,
    private readonly host: Host,
  ) {
    if (options.fog !== undefined && options.fog !== false)
      partOf(host.outfit, 'fog').checkFog(options.fog, 'stage.fog');
    this.painter = new Painter(level, options.theme, assetsOf(scene.sys), host.outfit.themes, {
      artworkOf: () =>
        new (partOf(host.outfit, 'painted').Artwork)(level, () => partOf(host.outfit, 'stamps').Pictures),
      findHiddenRooms: (...given) => partOf(host.outfit, 'hiddenRooms').findHiddenRooms(...given),
    });
    const { stamps } = this.painter;
    if (stamps) stamps.View ??= partOf(host.outfit, 'stamps').StampView;
    this.painter.hasRoof = (room) => options.roofs !== false && !this.unroofed.includes(room);
    this.slides = !fitsWhole(level);
    this.map = createTilemap(scene, this.painter);
    this.tiles = new Tiles(this.map, this.painter, this.slides, (cell) => this.expose(cell));
    this.layers = Object.fromEntries(this.tiles.layers.map(({ name, object }) => [name, object])) as Stage['layers'];
    this.entitySprites = new EntitySprites(this, host);
    this.animateTiles = animateTiles(this.map, this.painter);
    this.spawn = { x: spawnInCells.x * this.map.tileWidth, y: spawnInCells.y * this.map.tileHeight };
    if (options.light) this.light = new (partOf(host.outfit, 'light').Light)(this, options.light);
    if (options.wander) this.wander = new (partOf(host.outfit, 'wander').Wander)(this);
  }

  /** The box of cells that currently have tiles and sprites. */
  get window(): Box {
    return this.tiles.main.box;
  }

  /** The sprites of the entities in the window. The array is a snapshot, which later changes do not affect. */
  get sprites(): readonly EntitySprite[] {
    return this.entitySprites.demandAll();
  }

  /** The fog of war, while it is on. */
  get fog(): Fog | undefined {
    return this.sight.fog;
  }

  /** The tile indexes on the walls layer that block sight, in the form that phaser-raycaster takes. */
  get opaqueIndexes(): number[] {
    const { window, level } = this;
    // A wall tile on a walkable cell is hiding a secret room.
    const isOpaque = (x: number, y: number): boolean => level.isOpaque(x, y) || level.isWalkable(x, y);
    const indexes = new Set<number>();
    for (const tile of this.tiles.layers[Layer.Walls].rows.flat()) {
      if (tile && tile.index >= 0 && isOpaque(window.x + tile.x, window.y + tile.y)) indexes.add(tile.index);
    }
    return [...indexes];
  }

  /** An entity's sprite, if it is in the window and has one. */
  spriteOf(entity: Entity): EntitySprite | undefined {
    return this.entitySprites.demand(entity);
  }

  /** Converts a cell to the position of its centre, in pixels. */
  toWorld({ x, y }: Cell): Point {
    return { x: (x + 0.5) * this.map.tileWidth, y: (y + 0.5) * this.map.tileHeight };
  }

  /** Converts a position in pixels to the cell that contains it. */
  toCell({ x, y }: Point): Cell {
    return { x: Math.floor(x / this.map.tileWidth), y: Math.floor(y / this.map.tileHeight) };
  }

  /** The cell that a game object stands on: the one under the middle of its body, if it has one. */
  cellOf(actor: Actor): Cell {
    return this.toCell(middleOf(boxOf(actor, this.painter.tileSize)));
  }

  /**
   * A cell's tile on one layer. By default it looks on the walls layer, and then on the ground. Null if there is no
   * tile, such as outside the window.
   */
  tileAt(cell: Cell, layer?: LayerName): Phaser.Tilemaps.Tile | null {
    if (!layer) return this.tileAt(cell, 'walls') ?? this.tileAt(cell, 'ground');
    const { rows, isLive } = this.tiles.layers.find(({ name }) => name === layer) ?? {};
    const tile = isLive && rows?.[cell.y - this.window.y]?.[cell.x - this.window.x];
    return tile && tile.index >= 0 ? tile : null;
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

  /**
   * @internal The depth for an object whose feet are at this y, or for a flat one. It uses grid-engine's formula, so
   * that grid-engine's characters sort correctly too.
   */
  depthAt(feet?: number): number {
    const [top, span] = this.level.bounds.y < 0 ? [-5e10, 1e11] : [0, 1e7];
    return this.layers.overhead.depth - 1 + (feet === undefined ? 1 : Math.max(2, feet - top)) / span;
  }

  /** @internal Sets an actor's depth from the position of its feet. */
  sort(actor: Actor & { footShift?: number }, isFlat = false): void {
    const { footShift: shift } = actor;
    const depth = this.depthAt(
      isFlat && shift === undefined ? undefined : feetOf(actor, this.painter.tileSize) + (shift ?? 0),
    );
    if (actor.depth !== depth) actor.setDepth?.(depth);
  }

  /**
   * @internal Depth-sorts the game's own objects, and the stage's sprites too if grid-engine has changed the layers'
   * depths.
   */
  sortAll(actors: readonly Actor[]): void {
    if (this.sortedUnder !== this.layers.overhead.depth) this.entitySprites.sortAll();
    this.sortedUnder = this.layers.overhead.depth;
    for (const actor of actors) this.sort(actor);
  }

  /** @internal Creates the tiles and sprites around a view, off the display list, yielding its progress. */
  *build(view: Box): Generator<{ progress: number }, void, void> {
    const { level, tiles } = this;
    this.host.outfit.ensureHero?.(this.scene.sys, this.host.outfit.themes, this.painter.tileSize);
    const box = this.slides ? windowFor(this.window, level.bounds, view) : level.bounds;
    this.standAt(this.toCell(this.spawn));
    tiles.moveTo(box);
    const most = Math.max(8, Math.ceil(BAND / box.width));
    // The first bands on a page run many times slower than the rest, so they begin thin.
    for (let done = 0, rows = 1; done < box.height; done += rows, rows = Math.min(most, 2 * rows)) {
      yield { progress: done / box.height };
      const band = { x: box.x, y: box.y + done, width: box.width, height: Math.min(rows, box.height - done) };
      // A player who has passed terrain that the theme cannot draw must still be able to return here, so the error is
      // only reported.
      if (level.isStreamed && level.discovered > 0) this.host.guard(() => tiles.paint(band));
      else tiles.paint(band);
      this.entitySprites.prepare(band, view);
    }
  }

  /** @internal Puts what was built into the scene, and starts following the level. */
  open(view: Box): void {
    for (const layer of Object.values(this.layers)) this.scene.sys.add.existing(layer);
    this.follow('terrain', (cell) => {
      this.areSecretsStale = this.painter.secrets.hasDoors;
      this.repaint(around(cell, 0));
    });
    this.follow('tiles', (cell) => this.tiles.repaint(around(cell, 0)));
    this.follow('move', (entity, from) => this.followEntity(entity, from));
    for (const change of ['add', 'update', 'remove'] as const)
      this.follow(change, (entity) => this.followEntity(entity));
    this.sight = new Sight(this, this.host.outfit);
    this.sortedUnder = this.layers.overhead.depth;
    this.entitySprites.followWindow();
    this.isOpen = true;
    const { stamps } = this.painter;
    if (stamps) new (stamps.View as typeof StampView)(this, stamps, this.host);
    this.entitySprites.approach([view]);
  }

  /** @internal Slides the windows, if need be, to hold these views, in cells. The main one holds `view` and the player. */
  cover(view: Box, views: ReadonlyMap<object, Box>, player?: Cell): void {
    const { tiles, level, window } = this;
    if (!this.slides) return this.entitySprites.approach([...views.values()]);
    const box = windowFor(window, level.bounds, view, player);
    for (const part of box === window ? [] : tiles.moveTo(box)) this.host.guard(() => tiles.paint(part));
    if (tiles.cover(views) || box !== window) this.entitySprites.followWindow();
  }

  /** @internal Reveals a secret room that a player is in. */
  standAt(cell: Cell): void {
    const { x, y } = cell;
    if (this.painter.secrets.hides(x, y) && this.level.isWalkable(x, y)) {
      this.expose(cell);
      this.updateSecrets();
    }
  }

  /** @internal Copies the game's changes to tiles and sprites into the level, and redraws what they affect. */
  catchUp(): void {
    this.entitySprites.readBack();
    this.redraw();
  }

  /** @internal */
  redraw(): void {
    this.tiles.flush();
    if (this.areSecretsStale) this.updateSecrets();
  }

  /** @internal Copies into the level everything that a save or a later visit needs. */
  handBack(): void {
    this.tiles.commit();
    this.entitySprites.saveStates();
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

  /** @internal Takes the stage out of play. It must be destroyed too, once no physics step is using its layers. */
  close(): void {
    this.isOpen = false;
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
    this.tiles.commit();
    this.entitySprites.destroy();
    // A collider that is in the middle of checking these tiles must find nothing more to hit.
    for (const layer of Object.values(this.layers)) layer.setVisible(false).setPosition(-1e12);
  }

  /** @internal */
  repaint(changed: Box): void {
    this.tiles.repaint(grow(changed, this.painter.reach));
  }

  private expose(cell: Cell): void {
    this.painter.secrets.expose(cell);
    this.areSecretsStale = true;
  }

  private updateSecrets(): void {
    this.areSecretsStale = false;
    const changed = this.painter.secrets.update();
    if (!this.isOpen || changed.length === 0) return;
    for (const box of changed) this.repaint(box);
    this.entitySprites.followWindow();
    this.sight.revision++;
  }

  private followEntity(entity: Entity, from?: Cell): void {
    const isSecret = this.painter.secrets.dependsOn(entity);
    if (isSecret) this.updateSecrets();
    for (const cell of mayBlock(entity) ? [entity, from] : []) {
      if (!cell) continue;
      const footprint = { ...footprintOf(entity), x: cell.x, y: cell.y };
      if (isSecret) this.repaint(footprint);
      else this.tiles.updateCollision(grow(footprint, 1));
    }
    this.entitySprites.followEntity(entity, from !== undefined);
  }
}
