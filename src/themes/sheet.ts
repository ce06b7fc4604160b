import { DungeonError, quote } from '../core/base/errors';
import type { Box, Size } from '../core/base/geometry';

/** An image as rows of red, green, blue and alpha bytes, like `ImageData`. */
export interface Pixels extends Size {
  readonly data: Uint8ClampedArray;
}

/** A tileset or sprite sheet: an image cut into a grid of tiles. */
export interface Sheet {
  /** The key of its texture. */
  readonly key: string;
  /** Pixels around the grid. */
  readonly margin?: number;
  /** Pixels between tiles. */
  readonly spacing?: number;
  /** A colour of the image, as `0xrrggbb`, that is drawn as transparent. */
  readonly transparentColor?: number;
  /** The size of its tiles. The default is the theme's. */
  readonly tileSize?: number | Size;
  /** The image's size in pixels, for use where no game has loaded it, as in `toTiled` on a server. */
  readonly size?: Size;
  /**
   * Draws the image, for a sheet that is generated in code instead of loaded. It is called once, and the result is
   * scaled to fit the theme's tiles.
   */
  readonly draw?: () => Pixels;
}

export type FullSheet = Sheet & { readonly tileSize: Size };

/** What a painter asks about the game's loaded art. */
export interface Assets {
  /**
   * A texture's size in pixels, or undefined if nothing is loaded under this key. Outside a game it may return
   * `stated`, the size that the sheet declares.
   */
  sizeOf(key: string, stated?: Size): Size | undefined;
  hasFrame(key: string, frame: string | number): boolean;
  hasAnimation(key: string): boolean;
}

/** A sheet whose sizes are all known. */
export interface MeasuredSheet extends Size {
  readonly key: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly margin: number;
  readonly spacing: number;
  readonly transparentColor?: number;
  readonly columns: number;
  readonly count: number;
  /** The image of a sheet that is drawn at run time. One key always means the same pixels. */
  readonly pixels?: Pixels;
}

export function toSize(size: number | Size, name: string): Size {
  const { width, height } = typeof size === 'number' ? { width: size, height: size } : { ...size };
  if ([width, height].every((side) => Number.isInteger(side) && side > 0)) return { width, height };
  throw new DungeonError(`"${name}" needs a whole width and height above 0, but got ${quote(size)}.`);
}

/** Measures a sheet for a level whose tiles are `wanted` pixels. */
export function measure(sheet: FullSheet, wanted: Size, assets?: Assets): MeasuredSheet {
  const { key, draw, tileSize: own, margin = 0, spacing = 0, transparentColor } = sheet;
  const pixels = draw && cached(draw, '', draw);
  const size = pixels ?? (assets ? assets.sizeOf(key, sheet.size) : sheet.size);
  if (!size) {
    const cure = assets ? 'Load it in preload()' : 'For an export, give its sheet a "size", or pass it in "images"';
    throw new DungeonError(`The texture ${quote(key)} is not loaded. ${cure}.`);
  }
  const fit = (length: number, tile: number): number =>
    Math.max(0, Math.floor((length - margin + spacing) / (tile + spacing)));
  const columns = fit(size.width, own.width);
  const count = columns * fit(size.height, own.height);
  const { width, height } = size;
  const grid = { key, width, height, tileWidth: own.width, tileHeight: own.height, margin, spacing, columns, count };
  if (!pixels || (own.width === wanted.width && own.height === wanted.height))
    return { ...grid, transparentColor, pixels };
  const scaledKey = `${key}@${wanted.width}x${wanted.height}`;
  const scaled = cached(draw, scaledKey, () => scale(pixels, grid, wanted));
  return measure({ key: scaledKey, tileSize: wanted, transparentColor, draw: () => scaled }, wanted);
}

/** A sheet with a transparent colour is drawn from a copy, which leaves the game's own texture as it was. */
export function textureKeyOf({ key, transparentColor }: MeasuredSheet): string {
  return transparentColor === undefined ? key : `${key} without ${transparentColor.toString(16)}`;
}

/** A copy of an image in which every pixel of one colour is clear. */
export function withoutColor(image: Pixels, color: number): Pixels {
  // Not `slice`, which on a Node Buffer shares the memory.
  const data = new Uint8ClampedArray(image.data);
  for (let at = 0; at < data.length; at += 4)
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === color) data[at + 3] = 0;
  return { width: image.width, height: image.height, data };
}

/** The length in pixels of a sheet with this many tiles along one side, including the margin at both ends. */
export function sheetLength(tiles: number, tileLength: number, { margin = 0, spacing = 0 }: Partial<Sheet>): number {
  return tiles * (tileLength + spacing) - spacing + 2 * margin;
}

/** Where a tile lies on its sheet, in pixels. */
export function tileBox(sheet: MeasuredSheet, index: number): Box {
  const { tileWidth: width, tileHeight: height, margin, spacing, columns } = sheet;
  const x = margin + (index % columns) * (width + spacing);
  return { x, y: margin + Math.floor(index / columns) * (height + spacing), width, height };
}

export function checkIndex(sheet: MeasuredSheet, index: number, owner: string): void {
  if (Number.isInteger(index) && index >= 0 && index < sheet.count) return;
  throw new DungeonError(
    `The theme's ${owner} uses tile ${index}, but sheet "${sheet.key}" has ${sheet.count} tiles of ` +
      `${sheet.tileWidth} x ${sheet.tileHeight} pixels, counted from 0.`,
  );
}

/** Returns a rectangle's own fields, if it lies on the sheet. */
export function checkBox(sheet: MeasuredSheet, { x, y, width, height }: Box, owner: string): Box {
  const box = { x, y, width, height };
  const isWithin =
    x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= sheet.width && y + height <= sheet.height;
  if (isWithin) return box;
  throw new DungeonError(
    `The theme's ${owner} uses ${JSON.stringify(box)}, which does not lie on sheet "${sheet.key}".`,
  );
}

const drawn = new WeakMap<object, Map<string, Pixels>>();

function cached(owner: object, key: string, make: () => Pixels): Pixels {
  const images = drawn.get(owner) ?? new Map<string, Pixels>();
  drawn.set(owner, images);
  if (!images.has(key)) images.set(key, make());
  return images.get(key)!;
}

/** Nearest neighbour, tile by tile, so that no tile takes a pixel from the next. */
function scale(pixels: Pixels, sheet: MeasuredSheet, tile: Size): Pixels {
  const width = sheet.columns * tile.width;
  const height = (sheet.count / sheet.columns) * tile.height;
  const source = (at: number, from: number, to: number): number =>
    sheet.margin + Math.floor(at / to) * sheet.spacing + Math.floor(((at + 0.5) * from) / to);
  const from = new Uint32Array(new Uint8Array(pixels.data).buffer);
  const to = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = source(y, sheet.tileHeight, tile.height) * pixels.width;
    for (let x = 0; x < width; x++) to[y * width + x] = from[row + source(x, sheet.tileWidth, tile.width)];
  }
  return { width, height, data: new Uint8ClampedArray(to.buffer) };
}
