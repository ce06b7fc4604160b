import { DungeonError } from '../core/errors';
import type { Entity } from '../core/level/entity';
import { FlatGrid } from '../core/level/grid';
import type { Level } from '../core/level/level';
import type { Room } from '../core/level/room';
import { Code } from '../core/level/terrain';
import { around, type Box, clamp, contains, grow, intersect, type Size } from '../core/space/geometry';
import { Artwork } from './artwork';
import { type Brush, Brushes } from './brushes';
import { eachCell } from './each-cell';
import { DISGUISE_REACH, disguisesNear } from './disguise';
import { lineageOf } from './lineage';
import { Layer } from './rule';
import { type Assets, checkIndex } from './sheet';
import { Cursor, SIGHT } from './spot';
import { type SpriteLook, Sprites } from './sprites';
import type { Theme, ThemeChoice } from './theme';
import { INDEX_BITS, NO_TILE, type TileAnimation } from './tile';
import { type Tileset, Tilesets } from './tilesets';

/** How far around its start a streamed level is searched for terrain that the theme lacks. */
const STREAM_SAMPLE = 64;

/** Turns a level's cells into tiles and its entities into sprites, with no engine. */
export class Painter {
  readonly tileSize: Size;
  /** Every sheet that a tile may come from. */
  readonly tilesets: readonly Tileset[];
  /** By the id of the first frame, which is the one that `paint` gives. */
  readonly animations: ReadonlyMap<number, TileAnimation>;
  /** From the bottom up: ground, walls, decor, overhead. Deeply painted pieces add decor2 and so on after decor. */
  readonly layers: readonly string[];
  /** A change to a cell or a secret door can change the tiles this many cells away. */
  readonly reach: number;
  /** Says which buildings have their roofs on. After its answer changes, paint the room grown by `reach` again. */
  hasRoof: (room: Room) => boolean = () => true;
  private readonly minWall: Size;
  private readonly spread: number;
  private readonly usual: Brushes;
  private readonly looks = new Map<string | undefined, Brushes>();
  private readonly artwork: Artwork;
  private readonly sprites: Sprites;
  private readonly cursor: Cursor;
  private readonly salt: number;
  private readonly buffers: Int32Array[];
  /** The box being painted, and the part of it that is on the map. */
  private box: Box;
  private clip: Box;

  /** Throws a `DungeonError` if the theme cannot draw the level. With no theme, it takes the level's own looks. */
  constructor(
    readonly level: Level,
    theme?: ThemeChoice,
    assets?: Assets,
  ) {
    const { grid } = level;
    const flat = grid instanceof FlatGrid ? grid : undefined;
    const lineage = lineageOf(theme ?? level.look);
    this.artwork = new Artwork(level);
    // The built-in art scales, and an artist's does not.
    this.tileSize = (typeof theme !== 'object' && this.artwork.sheets[0]?.tileSize) || lineage[0].tileSize;
    const tilesets = new Tilesets(this.tileSize, assets);
    const brushesOf = (themes: Theme[]) => new Brushes(themes, grid.palette, tilesets);
    this.usual = brushesOf(lineage);
    for (const name of flat?.styles?.names ?? []) {
      const look = theme === undefined ? name : lineage.map(({ spec }) => spec.looks?.[name]).find(Boolean);
      if (look) this.looks.set(name, brushesOf(lineageOf(look)));
    }
    this.artwork.join(tilesets);
    this.tilesets = tilesets.list;
    this.animations = tilesets.animations;
    this.buffers = Array.from({ length: this.artwork.layerCount }, () => new Int32Array(0));
    this.layers = ['ground', 'walls', 'decor', ...this.buffers.slice(4).map((_, at) => `decor${at + 2}`), 'overhead'];
    this.minWall = lineage[0].minWall;
    this.spread = Math.max(...[this.usual, ...this.looks.values()].map(({ spread }) => spread));
    this.reach = SIGHT + this.spread + (this.minWall.width * this.minWall.height > 1 ? DISGUISE_REACH : 0);
    this.sprites = new Sprites(lineage, lineageOf(level.look), this.tileSize, assets);
    this.cursor = new Cursor(level);
    this.salt = [...level.seed].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);
    this.box = this.clip = level.bounds;
    this.checkTerrain(flat ? level.bounds : intersect(level.bounds, around(level.start, STREAM_SAMPLE)));
  }

  /**
   * The tiles of a box, one array for each of `layers`, row after row. A tile is an id with its flips, or `NO_TILE`.
   * The next call writes over the same arrays, which may be longer than the box needs.
   */
  paint(box: Box): readonly Int32Array[] {
    const { level, buffers, cursor, looks } = this;
    const area = box.width * box.height;
    buffers.forEach((buffer, layer) => {
      buffers[layer] = (buffer.length < area ? new Int32Array(area) : buffer).fill(NO_TILE, 0, area);
    });
    this.box = box;
    this.clip = intersect(box, level.bounds);
    for (const brushes of [this.usual, ...looks.values()]) brushes.followPalette();
    const sources = intersect(grow(box, this.spread), level.bounds);
    const seen = grow(sources, SIGHT);
    const hiddenDoors = disguisesNear(level, seen, this.minWall);
    this.readTerrain(seen, hiddenDoors);
    const sweep = (part: Box, visit: (x: number, y: number) => void) =>
      eachCell(part, (x, y) => {
        cursor.x = x;
        cursor.y = y;
        cursor.at = (y - seen.y) * seen.width + x - seen.x;
        visit(x, y);
      });
    cursor.room = undefined;
    sweep(sources, (x, y) => {
      const code = cursor.codes[cursor.at];
      const brushes = this.brushesAt(x, y).byCode[code];
      if (!brushes) throw this.usual.lack(cursor.terrain(0, 0));
      this.apply(brushes);
      if (level.grid.palette.walkable[code] || !contains(this.clip, x, y)) return;
      if (buffers[Layer.Walls][this.placeOf(x, y)] === NO_TILE) {
        throw new DungeonError(`The theme's "${cursor.terrain(0, 0)}" blocks, so it needs a tile at (${x}, ${y}).`);
      }
    });
    for (const door of hiddenDoors) eachCell(intersect(door, this.clip), (x, y) => this.liftWall(x, y));
    if (this.artwork.sheets.length > 0) {
      eachCell(this.clip, (x, y) => {
        if (!hiddenDoors.some((door) => contains(door, x, y))) this.artwork.copy(x, y, buffers, this.placeOf(x, y));
      });
    }
    for (const room of this.usual.roof.length > 0 ? level.roomsIn(sources) : []) {
      if (room.kind !== 'building' || !this.hasRoof(room)) continue;
      cursor.room = room;
      sweep(intersect(room, sources), () => this.apply(this.usual.roof));
    }
    return [...buffers.slice(0, Layer.Overhead), ...buffers.slice(Layer.Overhead + 1), buffers[Layer.Overhead]];
  }

  /** How an entity looks now, or undefined when it has no sprite, as a secret door has none until it is open. */
  spriteOf(entity: Entity): SpriteLook | undefined {
    return this.sprites.lookOf(entity);
  }

  private brushesAt(x: number, y: number): Brushes {
    return (this.looks.size > 0 && this.looks.get(this.level.styleAt(x, y))) || this.usual;
  }

  private placeOf(x: number, y: number): number {
    return (y - this.box.y) * this.box.width + x - this.box.x;
  }

  private checkTerrain(box: Box): void {
    if (![this.usual, ...this.looks.values()].some(({ byCode }) => byCode.includes(undefined))) return;
    const { grid } = this.level;
    eachCell(box, (x, y) => {
      if (!this.brushesAt(x, y).byCode[grid.codeAt(x, y)]) throw this.usual.lack(this.level.terrainAt(x, y));
    });
  }

  private readTerrain(seen: Box, hiddenDoors: readonly Box[]): void {
    const { cursor } = this;
    const { grid, bounds } = this.level;
    if (cursor.codes.length < seen.width * seen.height) cursor.codes = new Uint8Array(seen.width * seen.height);
    cursor.stride = seen.width;
    const { codes } = cursor;
    const [right, bottom] = [bounds.x + bounds.width - 1, bounds.y + bounds.height - 1];
    let at = 0;
    eachCell(seen, (x, y) => (codes[at++] = grid.codeAt(clamp(x, bounds.x, right), clamp(y, bounds.y, bottom))));
    for (const door of hiddenDoors) {
      eachCell(intersect(door, seen), (x, y) => (codes[(y - seen.y) * seen.width + x - seen.x] = Code.Wall));
    }
  }

  private apply(brushes: readonly Brush[]): void {
    const { cursor } = this;
    for (const brush of brushes) {
      const x = cursor.x + brush.dx;
      const y = cursor.y + brush.dy;
      if (!contains(this.clip, x, y)) continue;
      cursor.joined = brush.joined;
      cursor.salt = this.salt ^ (brush.salt * 0x1f3d5b);
      const tile = brush.pick(cursor);
      if (tile === NO_TILE) continue;
      const { tileset } = brush;
      if (!(tile >= 0) || (tile & INDEX_BITS) >= tileset.count) checkIndex(tileset, tile, brush.owner);
      this.buffers[brush.layer][this.placeOf(x, y)] = tile + tileset.firstId;
    }
  }

  /** A secret door looks like wall but can be walked into, so its tile must not be on the layer that collides. */
  private liftWall(x: number, y: number): void {
    if (!this.level.isWalkable(x, y)) return;
    const [, walls, decor] = this.buffers;
    const place = this.placeOf(x, y);
    decor[place] = walls[place];
    walls[place] = NO_TILE;
  }
}
