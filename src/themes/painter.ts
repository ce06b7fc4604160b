import { DungeonError } from '../core/base/errors';
import { setAside } from '../core/base/faults';
import type { Entity } from '../core/model/entity';
import { FlatGrid } from '../core/model/grid';
import type { Level } from '../core/model/level';
import type { TileAnimation } from '../core/model/paint';
import type { Room } from '../core/model/room';
import { Code } from '../core/model/terrain';
import { forEachCell } from '../core/base/cells';
import {
  around,
  type Box,
  type Cell,
  cellKey,
  grow,
  intersect,
  type Size,
  wholeNumbersOf,
} from '../core/base/geometry';
import type { Artwork } from './artwork';
import { lineageIn } from './biome-lineage';
import { type Brush, Brushes } from './brushes';
import { isPartOf } from './buildings';
import { Canvas } from './canvas';
import { Cursor, type StandIn } from './cursor';
import { DISGUISE_REACH } from './disguise';
import { type EditSheet, editsIn, type PlacedEdit } from './edits';
import type { findHiddenRooms } from './hidden-rooms';
import { lineageOf } from './lineage';
import { LAYER_NAMES } from './rule';
import { Secrets } from './secrets';
import type { Assets } from './sheet';
import { SIGHT } from './spot';
import { type SpriteLook, Sprites } from './sprites';
import type { Stamps } from './stamps/stamps';
import type { BuiltInTheme, Theme, ThemeChoice } from './theme';
import { type Tileset, Tilesets } from './tilesets';

/** How far around its start a streamed level is searched for terrain that the theme lacks. */
const STREAM_SAMPLE = 64;

/** What only some levels need, and a lean game may leave out. */
export interface PainterExtras {
  artworkOf(level: Level): Artwork;
  findHiddenRooms: typeof findHiddenRooms;
}

/** Turns a level's cells into tiles and its entities into sprites, without Phaser. */
export class Painter {
  readonly tileSize: Size;
  /** Every sheet that a tile may come from. */
  readonly tilesets: readonly Tileset[];
  /** The tile animations, keyed by the id of the first frame, which is the id that `paint` returns. */
  readonly animations: ReadonlyMap<number, TileAnimation>;
  /**
   * The layer names from the bottom up: ground, walls, decor, overhead. Prefabs with many painted layers add decor2 and
   * so on after decor.
   */
  readonly layers: readonly string[];
  /** A change to a cell or a secret door can change the tiles this many cells away, and those of a secret room. */
  readonly reach: number;
  /**
   * Decides which buildings have their roofs drawn. When its answer for a room changes, repaint that room's box, grown
   * by `reach`.
   */
  hasRoof: (room: Room) => boolean = () => true;
  /** Whether secret doors and the rooms behind them are drawn as they are, and not as wall. */
  showsSecrets = false;
  /** The stamps, if there are any: images that do not fit the tile grid. `stamps.within(box)` lists them. */
  readonly stamps?: Stamps;
  /** @internal */
  readonly secrets: Secrets;
  /** @internal The sheets that the game's tile edits may name. */
  editSheets: readonly EditSheet[];
  /** @internal The edits in and around the box that was last painted. */
  edits: readonly PlacedEdit[] = [];
  /** @internal */
  readonly artwork?: Artwork;
  /** @internal */
  readonly cursor: Cursor;
  /** @internal */
  readonly canvas: Canvas;
  private readonly minWall: Size;
  private readonly spread: number;
  private readonly usual: Brushes;
  private readonly looks = new Map<string | undefined, Brushes>();
  private readonly sprites: Sprites;
  private readonly faulty = new Set<string>();

  /** `builtIn` are the themes that a name may stand for. */
  constructor(
    readonly level: Level,
    theme: ThemeChoice | undefined,
    assets: Assets | undefined,
    builtIn: readonly BuiltInTheme[],
    extras: PainterExtras,
  ) {
    const { grid } = level;
    const flat = grid instanceof FlatGrid ? grid : undefined;
    const lineage = lineageIn(level, theme, builtIn);
    this.artwork = flat?.paint.size ? extras.artworkOf(level) : undefined;
    // The built-in art can be scaled, but art painted in a map editor cannot.
    this.tileSize = (typeof theme !== 'object' && this.artwork?.tileSize) || lineage[0].tileSize;
    const tilesets = new Tilesets(this.tileSize, assets);
    const brushesOf = (themes: Theme[]): Brushes =>
      new Brushes(themes, grid.palette, tilesets, builtIn[0]?.lend?.(builtIn[0], level));
    this.usual = brushesOf(lineage);
    for (const name of flat?.styles?.names ?? []) {
      const look = theme === undefined ? name : lineage.map(({ spec }) => spec.looks?.[name]).find(Boolean);
      if (look) this.looks.set(name, brushesOf(lineageOf(look, builtIn)));
    }
    for (const name of grid.biomes?.names ?? [])
      this.looks.set(name, brushesOf(lineageIn(level, theme, builtIn, name)));
    this.artwork?.join(tilesets, lineage);
    this.tilesets = this.editSheets = tilesets.list;
    this.animations = tilesets.animations;
    this.canvas = new Canvas(this.artwork?.layerCount ?? LAYER_NAMES.length);
    const moreDecor = this.canvas.layers.slice(LAYER_NAMES.length).map((_, at) => `decor${at + 2}`);
    this.layers = ['ground', 'walls', 'decor', ...moreDecor, 'overhead'];
    this.minWall = lineage[0].minWall;
    this.spread = Math.max(...[this.usual, ...this.looks.values()].map(({ spread }) => spread));
    this.reach = SIGHT + this.spread + (this.minWall.width * this.minWall.height > 1 ? DISGUISE_REACH : 0);
    // The built-in themes all have the same sprites.
    this.sprites = new Sprites(lineage, builtIn.slice(0, 1), this.tileSize, assets);
    this.cursor = new Cursor(level);
    this.stamps = tilesets.stamps?.serve(this);
    this.secrets = new Secrets(level, extras.findHiddenRooms);
    this.checkTerrain(flat ? level.bounds : intersect(level.bounds, around(level.start, STREAM_SAMPLE)));
  }

  /**
   * Returns the tiles of a box: one array for each of `layers`, row by row. Each tile is an id with its flip bits, or
   * `NO_TILE`. The next call overwrites the same arrays, which may be longer than the box needs.
   */
  paint(box: Box): readonly Int32Array[] {
    this.secrets.update();
    return this.draw(box);
  }

  /** @internal `paint`, for a caller that keeps `secrets` up to date itself. */
  draw(box: Box): readonly Int32Array[] {
    const { level, canvas, cursor, usual, artwork } = this;
    canvas.clear(box, level.bounds);
    const sources = intersect(grow(box, this.spread), level.bounds);
    const seen = grow(sources, cursor.sight);
    const disguised = this.disguisedIn(seen);
    const keys = new Set(disguised.map(({ x, y }) => cellKey(x, y)));
    const isDisguised = (x: number, y: number): boolean => keys.has(cellKey(x, y));
    this.edits = editsIn(level, seen, this.editSheets, isDisguised);
    cursor.survey(sources, [...this.groundUnderEdits(), ...disguised.map((cell) => ({ ...cell, code: Code.Wall }))]);
    // The survey may have made chunks that bring new terrains.
    for (const brushes of [usual, ...this.looks.values()]) brushes.followPalette();
    this.paintTerrain(sources);
    if (artwork) {
      forEachCell(canvas.clip, (x, y) => isDisguised(x, y) || artwork.copy(x, y, canvas.layers, canvas.placeOf(x, y)));
    }
    for (const building of usual.roof.length > 0 ? cursor.buildings : []) {
      if (!this.hasRoof(building)) continue;
      cursor.roofed = building;
      forEachCell(intersect(building, sources), (x, y) => {
        if (!isPartOf(building, x, y)) return;
        cursor.moveTo(x, y);
        this.apply(usual.roof);
      });
    }
    const [ground, walls, decor, overhead, ...moreDecor] = canvas.layers;
    const layers = [ground, walls, decor, ...moreDecor, overhead];
    for (const { x, y, layer, id } of this.edits) {
      const [tiles, place] = [layers[this.layers.indexOf(layer)], canvas.placeOf(x, y)];
      if (tiles && place >= 0 && id !== undefined) tiles[place] = id;
    }
    return layers;
  }

  /**
   * How an entity looks now. It is undefined if the entity has no sprite, such as a secret door or anything behind one.
   */
  spriteOf(entity: Entity): SpriteLook | undefined {
    if (!this.showsSecrets && this.secrets.hidesEntity(entity)) return undefined;
    return this.artwork ? this.artwork.spriteOf(entity, this.sprites) : this.sprites.lookOf(entity);
  }

  /** @internal Whether a cell is drawn as wall to keep a secret. */
  isDisguised(cell: Cell): boolean {
    return this.disguisedIn(around(cell, 0)).length > 0;
  }

  /** @internal The terrains that the theme has art for. With a tile's id, only those that draw it on the walls layer. */
  terrainsDrawn(walkable: boolean, id?: number): string[] {
    return [this.usual, ...this.looks.values()].flatMap((brushes) => brushes.terrainsDrawn(walkable, id));
  }

  private disguisedIn(box: Box): Cell[] {
    return (!this.showsSecrets && this.secrets.rooms?.disguisedIn(box, this.minWall)) || [];
  }

  /** A tile that the game has put on the walls layer stands on the terrain that was there, and its neighbours stay as they were. */
  private groundUnderEdits(): StandIn[] {
    const { terrains } = this.level.grid.palette;
    return this.edits.flatMap(({ x, y, layer, edit, id }) => {
      const code = layer === 'walls' && id !== undefined ? terrains.findIndex(({ name }) => name === edit.under) : -1;
      return this.brushesAt(x, y).byCode[code] ? { x, y, code } : [];
    });
  }

  private brushesAt(x: number, y: number): Brushes {
    return (
      (this.looks.size > 0 && this.looks.get(this.level.styleAt(x, y) ?? this.level.grid.biomes?.at(x, y))) ||
      this.usual
    );
  }

  private paintTerrain(box: Box): void {
    const [left, top, width, height] = wholeNumbersOf(box);
    const { canvas, cursor } = this;
    const { walkable } = this.level.grid.palette;
    const usual = this.looks.size === 0 && this.usual.byCode;
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const { code } = cursor.moveTo(x, y);
        const brushes = (usual || this.brushesAt(x, y).byCode)[code];
        if (!brushes) this.fail(cursor.terrain(0, 0), (name) => this.usual.lack(name));
        else if (this.apply(brushes) && walkable[code] === 0 && canvas.lacksWall(x, y)) this.failToBlock(x, y);
      }
    }
  }

  /** Draws the cursor's cell, and says whether that worked. A layout may be a function of the game's. */
  private apply(brushes: readonly Brush[]): boolean {
    try {
      this.canvas.apply(brushes, this.cursor);
      return true;
    } catch (error) {
      this.fail(this.cursor.roofed ? 'roof' : this.cursor.terrain(0, 0), () => error);
      return false;
    }
  }

  private failToBlock(x: number, y: number): void {
    this.fail(
      this.cursor.terrain(0, 0),
      (name) => new DungeonError(`The theme's "${name}" blocks, so it needs a tile at (${x}, ${y}).`),
    );
  }

  /**
   * Throws, unless errors are being deferred. In that case the cell stays blank, and each terrain is reported only
   * once.
   */
  private fail(name: string, errorFor: (name: string) => unknown): void {
    if (this.faulty.has(name)) return;
    setAside(errorFor(name));
    this.faulty.add(name);
  }

  private checkTerrain(box: Box): void {
    if (![this.usual, ...this.looks.values()].some(({ byCode }) => byCode.includes(undefined))) return;
    const { grid } = this.level;
    forEachCell(box, (x, y) => {
      const [code, brushes] = [grid.codeAt(x, y), this.brushesAt(x, y)];
      brushes.followPalette();
      if (!brushes.byCode[code]) throw this.usual.lack(this.level.terrainAt(x, y));
    });
  }
}
