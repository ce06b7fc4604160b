import type { Size } from '../core/base/geometry';
import type { Entity, Json } from '../core/model/entity';
import { FlatGrid } from '../core/model/grid';
import type { Level } from '../core/model/level';
import { type PaintedTile, paintedTileOf, type PaintSheet } from '../core/model/paint';
import { flipsOf, isPlain, sheetOf, slotsOf } from './pile';
import { Layer, LAYER_NAMES } from './rule';
import { checkIndex } from './sheet';
import type { SpriteLook, Sprites } from './sprites';
import type { Pictures } from './stamps/pictures';
import type { Theme } from './theme';
import { FADE_UNIT, INDEX_BITS, NO_TILE } from './tile';
import type { Tileset, Tilesets } from './tilesets';

/** The tiles that were painted on a level's prefabs, which replace the theme's tiles. */
export class Artwork {
  /** The size of the cells that they were painted on. */
  readonly tileSize?: Size;
  /** Enough for the deepest pile of tiles. Those past the usual four are further decor. */
  layerCount: number = LAYER_NAMES.length;
  /** The highest index used on each sheet. */
  private readonly used = new Map<PaintSheet, number>();
  private readonly tilesets = new Map<PaintSheet, Tileset>();
  private needsPictures: boolean;
  private pictures?: Pictures;

  /** `getPictures` is called only for art that a tile layer cannot show, so that a lean game may do without it. */
  constructor(
    private readonly level: Level,
    private readonly getPictures: () => typeof Pictures,
  ) {
    const { grid, entities } = level;
    this.needsPictures = entities.some((entity) => paintedTileOf(entity) !== undefined);
    if (!(grid instanceof FlatGrid)) return;
    for (const [at, tiles] of grid.paint) {
      let overheads = 0;
      for (const tile of tiles) {
        this.tileSize ??= tile.sheet.cellSize ?? sheetOf(tile.sheet).tileSize;
        if (isPlain(tile)) this.used.set(tile.sheet, Math.max(tile.index, this.used.get(tile.sheet) ?? 0));
        if (tile.opacity !== 0) this.needsPictures ||= !isPlain(tile) || (!!tile.overhead && overheads++ > 0);
      }
      slotsOf(tiles, grid.palette.walkable[grid.codes[at]] === 1).forEach((tile, layer) => {
        if (tile && isPlain(tile)) this.layerCount = Math.max(this.layerCount, layer + 1);
      });
    }
  }

  join(tilesets: Tilesets, lineage: readonly Theme[]): void {
    for (const [sheet, highest] of this.used) {
      const tileset = tilesets.include(sheetOf(sheet));
      checkIndex(tileset, highest, 'painted prefab');
      tilesets.animate(tileset, 'painted prefab', sheet.animations);
      this.tilesets.set(sheet, tileset);
    }
    if (this.needsPictures) this.pictures = new (this.getPictures())(this.level, tilesets, lineage);
  }

  /** Puts a cell's tiles in place of the theme's, by `Layer`. */
  copy(x: number, y: number, layers: readonly Int32Array[], place: number): void {
    const tiles = this.level.paintAt(x, y);
    if (!tiles) return;
    const slots = slotsOf(tiles, this.level.isWalkable(x, y));
    const isBare = slots.every((tile, layer) => !tile || layer === Layer.Overhead);
    layers.forEach((buffer, layer) => {
      const tile = slots[layer];
      // The theme's floor stays under a picture that may not cover it.
      if (layer === Layer.Ground && tile?.place) return;
      if (tile) buffer[place] = this.idOf(tile, x, y);
      else if (!isBare && layer !== Layer.Overhead) buffer[place] = NO_TILE;
    });
  }

  spriteOf(entity: Entity, sprites: Sprites): SpriteLook | undefined {
    return this.pictures ? this.pictures.spriteOf(entity, sprites) : sprites.lookOf(entity);
  }

  /**
   * The properties from the map editor of the tile with this id on a cell's layer. Hidden and large tiles have no
   * layer, so their properties are added to the cell's main tile.
   */
  propertiesAt(x: number, y: number, layer: Layer, id: number): Record<string, Json> {
    const tiles = this.level.paintAt(x, y) ?? [];
    const isWalkable = this.level.isWalkable(x, y);
    const slots = slotsOf(tiles, isWalkable);
    const own = slots[layer];
    if (own && !own.place && (this.idOf(own, x, y) & INDEX_BITS) !== id) return {};
    const isMain = layer === (isWalkable ? Layer.Ground : Layer.Walls);
    const hasLayer = (tile: PaintedTile): boolean => slots.slice(0, this.layerCount).includes(tile);
    const said = tiles.filter((tile) => tile === own || (isMain && !hasLayer(tile)));
    return Object.assign({}, ...said.map(({ properties }) => properties));
  }

  private idOf(tile: PaintedTile, x: number, y: number): number {
    if (this.pictures?.draws(tile, x, y)) return this.pictures.blank;
    return (this.tilesets.get(tile.sheet)!.firstId + tile.index) | flipsOf(tile) | ((tile.fade ?? 0) * FADE_UNIT);
  }
}
