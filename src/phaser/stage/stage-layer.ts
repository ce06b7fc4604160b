import * as Phaser from 'phaser';
import { cellKey } from '../../core/base/geometry';
import { NO_TILE } from '../../themes';
import { Collision, type CompactTile, createTile, plainLook, type TileHome } from './compact-tile';

/** Null stands for an empty cell whose Tile has not been needed yet. */
export type Rows = (CompactTile | null)[][];

/** Gets its rows from a stage's layer when they are read. An accessor on the object itself would slow down all its fields. */
class LazyLayerData extends Phaser.Tilemaps.LayerData implements TileHome {
  readonly look = plainLook(this);
  readonly changes: TileHome['changes'] = new Map();

  constructor(
    config: Phaser.Types.Tilemaps.LayerDataConfig,
    private readonly owner: StageLayer,
  ) {
    super(config);
  }

  // @ts-expect-error -- Phaser declares it as a plain field
  override get data(): Phaser.Tilemaps.Tile[][] {
    return this.owner.denseRows() as CompactTile[][];
  }

  override set data(rows) {
    // Phaser's constructor sets it before there is an owner.
    if (this.owner) this.owner.rows = rows as Rows;
  }
}

/** One of the stage's layers, with the game's layer-wide settings that must also apply to tiles created later. */
export class StageLayer {
  readonly data: TileHome;
  readonly object: Phaser.Tilemaps.TilemapLayer;
  /** The tiles of the stage's main window. */
  rows: Rows = [];
  /** Whether each tile index collides, where the game has set that for the whole layer. */
  readonly collides = new Map<number, boolean>();
  /** Tiles that have left the window with something on them that a save cannot hold, such as a callback. */
  private readonly kept = new Map<number, CompactTile>();

  /**
   * A layer that is not dense gets its blank Tiles only when the game first reads its data, which most games never do.
   */
  constructor(
    map: Phaser.Tilemaps.Tilemap,
    readonly name: string,
    public isDense: boolean,
  ) {
    const { tileWidth, tileHeight } = map;
    const properties = name === 'overhead' ? [{ name: 'ge_alwaysTop', value: true }] : [];
    const data = new LazyLayerData({ name, tileWidth, tileHeight, properties }, this);
    this.data = data;
    this.object = new Phaser.Tilemaps.TilemapLayer(map.scene, map, map.layers.push(data) - 1, map.tilesets);
  }

  /** The game may have destroyed it. */
  get isLive(): boolean {
    return this.object.scene !== undefined;
  }

  /** Keeps a tile that is leaving the window, if it could not be made again. */
  keep(tile: CompactTile, x: number, y: number): void {
    const hasOwnCollision = this.name !== 'walls' && this.collides.size === 0 && tile.collision & Collision.AllSides;
    if (hasOwnCollision || tile.hasExtras()) this.kept.set(cellKey(x, y), tile);
  }

  takeKept(x: number, y: number): CompactTile | undefined {
    const tile = this.kept.size > 0 ? this.kept.get(cellKey(x, y)) : undefined;
    if (tile) this.kept.delete(cellKey(x, y));
    return tile;
  }

  /** The rows as Phaser's own methods need them, with no holes. */
  denseRows(): Rows {
    if (this.isDense) return this.rows;
    this.isDense = true;
    this.rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) row[x] ??= createTile(this.data, NO_TILE, x, y);
    });
    return this.rows;
  }
}
