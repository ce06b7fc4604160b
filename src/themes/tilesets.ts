import { DungeonError } from '../core/base/errors';
import type { Size } from '../core/base/geometry';
import type { TileAnimation } from '../core/model/paint';
import { type Assets, checkIndex, type FullSheet, measure, type MeasuredSheet } from './sheet';
import type { Stamps } from './stamps/stamps';
import { INDEX_BITS } from './tile';

/** A sheet that a level's tiles come from. A tile's id is its index plus `firstId`. */
export interface Tileset extends MeasuredSheet {
  readonly firstId: number;
}

/** Numbers the tiles of several sheets in one run from 0, so that on the first a tile's id is its index. */
export class Tilesets {
  readonly list: Tileset[] = [];
  /** Keyed by the id of the tile that each animation replaces. */
  readonly animations = new Map<number, TileAnimation>();
  readonly bySheet = new Map<FullSheet, Tileset>();
  /** Made by the first rule or painted cell that needs it. */
  stamps?: Stamps;

  constructor(
    readonly tileSize: Size,
    readonly assets?: Assets,
  ) {}

  include(sheet: FullSheet): Tileset {
    if (!this.bySheet.has(sheet)) this.bySheet.set(sheet, this.findOrAdd(sheet));
    return this.bySheet.get(sheet)!;
  }

  private findOrAdd(sheet: FullSheet): Tileset {
    const { width, height } = this.tileSize;
    const measured = measure(sheet, this.tileSize, this.assets);
    const { key, tileWidth, tileHeight } = measured;
    if (tileWidth !== width || tileHeight !== height) {
      throw new DungeonError(
        `Sheet "${key}" has tiles of ${tileWidth} x ${tileHeight} pixels, but the theme's "tileSize" is ${width} x ${height}. Use stamped().`,
      );
    }
    const known = this.list.find(
      (tileset) => tileset.key === key && tileset.tileWidth === width && tileset.tileHeight === height,
    );
    if (!known) return appendTileset(this.list, measured);
    const clash = (['margin', 'spacing', 'transparentColor'] as const).find((name) => known[name] !== measured[name]);
    if (clash) throw new DungeonError(`Sheet "${key}" is given twice, with a different "${clash}".`);
    return known;
  }

  /** Registers animations whose frames are indexes on one of the tilesets. `owner` is used in error messages. */
  animate(tileset: Tileset, owner: string, animations: readonly TileAnimation[] = []): void {
    for (const { frames, frameRate, tile: shown = frames[0] } of animations) {
      const ids = frames.map((tile) => {
        checkIndex(tileset, tile & INDEX_BITS, owner);
        return tileset.firstId + (tile & INDEX_BITS);
      });
      this.animations.set(tileset.firstId + (shown & INDEX_BITS), { frames: ids, frameRate });
    }
  }
}

/** Adds a sheet to a list, numbering its tiles on from those before it. */
export function appendTileset(tilesets: Tileset[], sheet: MeasuredSheet): Tileset {
  const last = tilesets.at(-1);
  const tileset = { ...sheet, firstId: last ? last.firstId + last.count : 0 };
  tilesets.push(tileset);
  return tileset;
}

/** The one of a painter's tilesets that holds a tile. */
export function tilesetOf(tilesets: readonly Tileset[], tile: number): Tileset {
  return tilesets.find(({ firstId, count }) => (tile & INDEX_BITS) < firstId + count)!;
}
