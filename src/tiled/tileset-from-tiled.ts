import { DungeonError } from '../core/base/errors';
import type { Layout } from '../themes/layouts/layout';
import type { Sheet } from '../themes/sheet';
import { Allowance } from './allowance';
import { check, parseFile } from './file';
import { wangTilesetSchema } from './schema';
import { wangLayouts } from './wang';

/** A Tiled tileset, ready for `defineTheme`. */
export interface TiledSheet {
  /** With the tileset's tile size, margin, spacing and transparent colour. */
  readonly sheet: Sheet;
  /** The path of its image, from the tileset's folder. */
  readonly image: string;
  /** The names of the colours of each Wang set, by the set's name. */
  readonly wangSets: Readonly<Record<string, readonly string[]>>;
  /**
   * Makes a layout for each terrain from the names of Wang colours: `wang({ wall: 'Stone', floor: 'Sand' })`. It uses
   * the named set, or else the first that has all the colours.
   */
  wang<Name extends string>(colours: Readonly<Record<Name, string>>, set?: string): Record<Name, Layout>;
}

/** Reads a `.tsx` or `.tsj`. `key` is the key that its image is loaded under: by default the tileset's name. */
export function tilesetFromTiled(text: string | object, key?: string): TiledSheet {
  const tileset = check(wangTilesetSchema, parseFile(text, new Allowance(), 'tileset'), 'tileset');
  const { name, image, margin, spacing, transparentcolor: transparentColor } = tileset;
  if (!image) throw new DungeonError(`Tileset "${name}" must be one image, not a collection of images.`);
  const tileSize = { width: tileset.tilewidth, height: tileset.tileheight };
  const size = { width: tileset.imagewidth, height: tileset.imageheight };
  return {
    sheet: { key: key ?? name, margin, spacing, transparentColor, tileSize, size },
    image,
    wangSets: Object.fromEntries(tileset.wangsets.map((set) => [set.name, set.colors.map((colour) => colour.name)])),
    wang: (colours, set) => wangLayouts(tileset, colours, set),
  };
}
