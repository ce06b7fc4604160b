/** Tiles that take turns, wherever the first of them is drawn. */
export interface TileAnimation {
  readonly frames: readonly number[];
  /** Frames a second. */
  readonly frameRate: number;
}

/** A tileset image that an artist painted a piece with. */
export interface PaintSheet {
  /** The tileset's name, which is also the key of its texture. */
  readonly name: string;
  /** The path of the image, relative to the map that was read. */
  readonly image: string;
  readonly imageWidth: number;
  readonly imageHeight: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly margin: number;
  readonly spacing: number;
  /** The colour, as `0xrrggbb`, that is drawn as nothing. */
  readonly transparentColor?: number;
  /** Those of the tiles that the piece uses. */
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
  /** How much shows through it, in sixteenths from 1 to 15. */
  readonly fade?: number;
}
