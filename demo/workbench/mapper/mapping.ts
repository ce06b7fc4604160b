import type { Cell, Size } from 'phaser-dungeon/core';
import { valueOf } from '../code';
import type { Library, Picture } from '../files/library';
import type { Work } from '../state/work';
import { guessMapping } from './guess';

/** Where a theme's art comes from. Only `'layouts'` is mapped by hand. */
export type MappingKind = 'layouts' | 'Wang set' | 'Tiny Dungeon' | 'DungeonTileset II' | 'LDtk rules';

/** How one terrain or thing is drawn. */
export interface Part {
  readonly layout: string;
  readonly order?: string;
  /** Another dropped image that has its tiles. */
  readonly sheet?: string;
  /** In tiles, for a layout that has no size of its own. */
  readonly size?: Size;
  /** In pixels, for tiles that are not of the theme's size. */
  readonly tileSize?: Size;
  /** Whether its tiles follow one another, row after row, and so make no rectangle. */
  readonly isRun?: boolean;
  /** The top left tiles of each place. As columns and rows, they still hold when the sheet grows wider. */
  readonly places: Readonly<Record<string, readonly Cell[]>>;
}

/** How a file becomes a theme. */
export interface Mapping {
  readonly kind: MappingKind;
  readonly tileSize?: number;
  readonly margin?: number;
  readonly spacing?: number;
  /** By terrain or thing. */
  readonly parts: Readonly<Record<string, Part>>;
  /** By terrain, the Wang colour or the IntGrid value that stands for it. */
  readonly values?: Readonly<Record<string, string>>;
  /** For DungeonTileset II: the image of its low or high walls. */
  readonly walls?: string;
  /** For LDtk: the optional groups of rules that are on, and the level's biomes. */
  readonly groups?: readonly string[];
  readonly biomes?: readonly string[];
}

/** An image cut into tiles. */
export interface Grid {
  readonly picture: Picture;
  readonly tile: Size;
  readonly margin: number;
  readonly spacing: number;
  readonly transparentColor?: number;
  readonly columns: number;
  readonly rows: number;
}

export const TERRAINS = ['wall', 'floor', 'ground', 'road', 'water', 'bridge', 'tree', 'rock', 'chasm', 'lava'];
export const THINGS = ['door', 'door.open', 'chest', 'chest.open', 'key', 'monster', 'npc', 'prop'];

export function mappingOf(name: string, { files }: Work, library: Library): Mapping {
  return files.find((file) => file.name === name)?.mapping ?? guessMapping(name, library);
}

/** A Tiled tileset has the last word on how its image is cut. */
export function gridOf(name: string, mapping: Mapping, library: Library, ownSize?: Size): Grid {
  const picture = library.picture(name);
  const sheet = library.tilesetOf(name)?.tileset?.sheet;
  const { tileSize = 16, margin = 0, spacing = 0 } = sheet ?? mapping;
  const tile = ownSize ?? (typeof tileSize === 'number' ? { width: tileSize, height: tileSize } : tileSize);
  const fit = (side: keyof Size): number =>
    Math.max(1, Math.floor((picture[side] - margin + spacing) / Math.max(1, tile[side] + spacing)));
  const transparentColor = sheet?.transparentColor;
  return { picture, tile, margin, spacing, transparentColor, columns: fit('width'), rows: fit('height') };
}

/** The grid of a part's own sheet, whose tiles are of the theme's size unless the part says otherwise. */
export function gridOfPart({ sheet, tileSize }: Part, main: string, work: Work, library: Library): Grid {
  const { tile } = gridOf(main, mappingOf(main, work, library), library);
  return gridOf(sheet ?? main, mappingOf(sheet ?? main, work, library), library, {
    ...tile,
    ...(valueOf(tileSize) as Size),
  });
}
