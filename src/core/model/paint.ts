import type { Box, Size } from '../base/geometry';
import type { Entity, Json } from './entity';

/** An animated tile. */
export interface TileAnimation {
  /** The tile that the animation replaces: by default its first frame. */
  readonly tile?: number;
  readonly frames: readonly number[];
  /** Frames per second. */
  readonly frameRate: number;
}

/** A tileset image that an artist painted a prefab with. */
export interface PaintSheet {
  /** The key of its texture: the tileset's name, or the path of an image that is in no tileset's grid. */
  readonly name: string;
  /** The path of the image, relative to the map that was read. */
  readonly image: string;
  /** The image's size in pixels, or 0 if the map does not say. */
  readonly imageWidth: number;
  readonly imageHeight: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The size of the map's cells, where that is not the size of these tiles. */
  readonly cellSize?: Size;
  readonly margin: number;
  readonly spacing: number;
  /** The colour, as `0xrrggbb`, that is drawn as transparent. */
  readonly transparentColor?: number;
  /** For a sheet that has no image: the colour, as `0xrrggbb`, of its one tile. */
  readonly color?: number;
  /** The animations of the tiles that the prefab uses. */
  readonly animations?: readonly TileAnimation[];
}

/** One tile as an artist painted it. The flips are Tiled's. */
export interface PaintedTile {
  readonly sheet: PaintSheet;
  readonly index: number;
  readonly flipX: boolean;
  readonly flipY: boolean;
  readonly flipDiagonal: boolean;
  /** Whether it is drawn above the player. */
  readonly overhead?: boolean;
  /** How transparent it is, in sixteenths from 1 to 15. */
  readonly fade?: number;
  /**
   * Its opacity from 0 to 1, in place of `fade`. A tile with opacity 0 exists only for its properties, and needs no
   * image.
   */
  readonly opacity?: number;
  /** A colour, as `0xrrggbb`, that it is multiplied by. */
  readonly tint?: number;
  /** The pixels of the image that it shows, in place of the tile at `index`. */
  readonly crop?: Box;
  /**
   * Where it is drawn if it does not just fill its cell, in pixels from the cell's top left corner. It is flipped, then
   * fitted to the box, then turned clockwise by `angle` degrees about the box's bottom left corner.
   */
  readonly place?: Box & { readonly angle?: number };
  /**
   * For an entity's tile that is repeated to fill its place, and not stretched: the widths of its top, right, bottom and left borders,
   * which are drawn only at the edges, as in a nine-slice.
   */
  readonly borders?: readonly number[];
  /** Whether it is sorted by depth with the actors, as a tree is. */
  readonly stands?: boolean;
  /** The frames of its animation, if each is a separate image. */
  readonly frames?: readonly Pick<PaintedTile, 'sheet' | 'crop'>[];
  readonly frameRate?: number;
  /** Where tiles of different cells overlap, the one of the higher order is on top. */
  readonly order?: number;
  /** The class that the artist has given it. */
  readonly class?: string;
  /** Its custom properties from the editor. On a stage these are its Tile's `properties`. */
  readonly properties?: Readonly<Record<string, Json>>;
}

/**
 * The tile that an artist drew an entity with: null if it is meant to be invisible, and undefined if the theme draws
 * it.
 */
export function paintedTileOf({ data }: Pick<Entity, 'data'>): PaintedTile | null | undefined {
  const tile = data.paintedTile as PaintedTile | null | undefined;
  return tile === null || tile?.sheet ? tile : undefined;
}
