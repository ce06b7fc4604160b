import { finish, type Steps } from '../../core/base/steps';
import { drawers } from '../draw-ahead';
import { BLOB_MASKS, blobMask } from '../layouts/autotiles';
import { defineLayout, type Layout } from '../layouts/layout';
import type { Pixels, Sheet } from '../sheet';
import type { Spot } from '../spot';
import { type Colours, PALETTE, SHEER } from './palette';
import { type Picture, TILE } from './picture';
import { fromHalves } from './tiles/shape';

const BLOB_PLACES = Array.from({ length: 256 }, (_, mask) => BLOB_MASKS.indexOf(blobMask(mask)));

export type Draw = () => Picture;

/** Allocates tile indexes on a sheet at once, and draws the tiles only when the sheet is first needed. */
export class Atlas {
  readonly sheet: Sheet;
  private readonly entries: { index: number; draw: Draw }[] = [];
  /** The image so far, and how many of the entries it holds. */
  private pixels?: Uint32Array<ArrayBuffer>;
  private drawn = 0;
  private column = 0;
  private row = 0;
  private rows = 0;

  /**
   * `gap` is how many tiles are left clear after each picture, because a rotated or scaled sprite shows a line of the
   * picture next to it.
   */
  constructor(
    key: string,
    readonly columns = 16,
    private readonly gap = 0,
    /** Inks that it adds to the palette, or gives another colour. */
    private readonly colours?: Colours,
  ) {
    this.sheet = { key, tileSize: TILE, draw: () => this.draw() };
    drawers.set(this.sheet.draw!, this);
  }

  /** Finds room for a picture of so many tiles, and returns the index of its first. */
  add(draw: Draw, columns = 1, rows = 1): number {
    if (this.column + columns + this.gap > this.columns) [this.column, this.row] = [0, this.rows];
    const index = this.row * this.columns + this.column;
    this.column += columns + this.gap;
    this.rows = Math.max(this.rows, this.row + rows + this.gap);
    this.entries.push({ index, draw });
    return index;
  }

  /** Adds the pictures numbered from 0 up to `count`. */
  series(count: number, draw: (at: number) => Picture): number[] {
    return Array.from({ length: count }, (_, at) => this.add(() => draw(at)));
  }

  /** Adds a picture for each way that a cell can join its neighbours. */
  blob(draw: (mask: number) => Picture, maskOf = (spot: Spot): number => spot.mask): Layout {
    const compose = fromHalves(draw);
    const tiles = this.series(BLOB_MASKS.length, (at) => compose(BLOB_MASKS[at]));
    return defineLayout(tiles, (spot) => BLOB_PLACES[maskOf(spot)]);
  }

  /** Draws the pictures that are still to be drawn, pausing after each. */
  *drawAhead(): Steps {
    const width = this.columns * TILE;
    const pixels = (this.pixels ??= new Uint32Array(width * this.rows * TILE));
    const colours = coloursByInk(this.colours);
    while (this.drawn < this.entries.length) {
      const { index, draw } = this.entries[this.drawn++];
      const corner = (Math.floor(index / this.columns) * width + (index % this.columns)) * TILE;
      copy(draw(), colours, pixels.subarray(corner), width);
      yield;
    }
  }

  private draw(): Pixels {
    finish(this.drawAhead());
    return { width: this.columns * TILE, height: this.rows * TILE, data: new Uint8ClampedArray(this.pixels!.buffer) };
  }
}

function copy({ inks, width, height }: Picture, colours: Uint32Array, to: Uint32Array, stride: number): void {
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) to[y * stride + x] = colours[inks[y * width + x]];
}

/** The four bytes of each ink, by its character code. */
function coloursByInk(own?: Colours): Uint32Array {
  const bytes = new DataView(new ArrayBuffer(128 * 4));
  for (const [ink, colour] of Object.entries({ ...PALETTE, ...own })) {
    bytes.setUint32(ink.charCodeAt(0) * 4, (colour << 8) | (SHEER.includes(ink) ? 0x50 : 0xff));
  }
  return new Uint32Array(bytes.buffer);
}
