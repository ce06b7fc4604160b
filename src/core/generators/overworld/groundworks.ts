import {
  around,
  type Box,
  type Cell,
  centreOf,
  contains,
  forEachCell,
  grow,
  intersect,
  type Scattered,
  stepped,
} from '../../kit';
import { Cover, type Covers, indexOf } from './cover';
import { distance } from './measures';
import type { Sheet } from './sheet';
import type { Site } from './sites';

/**
 * Draws crags, sites, points of interest and roads over a sheet of wilderness. Anything outside the sheet is clipped.
 */
export class Groundworks {
  constructor(
    private readonly sheet: Sheet,
    private readonly box: Box,
  ) {}

  raiseCrag(middle: Cell, stone: Cover): void {
    this.inDisc(middle, 3.2, this.sheet.codes, (code) => (code === Cover.Water ? code : stone));
  }

  /** Brings water right up to a port, even where there was none. */
  digCove(port: Site, clearing: number): void {
    this.inDisc(stepped(port, port.harbour!, clearing + 3), 3.7, this.sheet.codes, () => Cover.Water);
  }

  /** A port keeps the water at the corners of its clearing. */
  clearSite(site: Site, clearing: number): void {
    this.paint(around(site, clearing), (code, x, y) => {
      const isShore = site.harbour !== undefined && distance(site, { x, y }) > clearing + 0.5;
      return isShore && code === Cover.Water ? code : Cover.Ground;
    });
  }

  setBiomeAround(site: Cell, biome: number): void {
    this.inDisc(site, 3.3, this.sheet.biomes, () => biome);
  }

  /** Clears a plot, and rounds off the glade that this makes in a wood, staying within `inner`. */
  clearPlot(plot: Box, inner: Box): void {
    const middle = centreOf(plot);
    this.paint(intersect(grow(plot, 3), inner), (code, x, y) => {
      const isGlade = code === Cover.Tree && distance(middle, { x, y }) < 0.35 * (plot.width + plot.height);
      return isGlade || contains(plot, x, y) ? Cover.Ground : code;
    });
  }

  /** Draws a prefab's terrain. Its ground cells do not overwrite a trail that is already there. */
  stampPlot(plot: Scattered, covers: Covers): void {
    this.paint(plot, (code, x, y) => {
      const name = plot.terrain[(y - plot.y) * plot.width + x - plot.x];
      return name && name !== 'ground' ? covers.codeOf(name) : code;
    });
  }

  /** Lays a square of road, or of bridge, from a top left cell. */
  pave({ x, y }: Cell, side: number): void {
    this.paint({ x, y, width: side, height: side }, paved);
  }

  private inDisc(middle: Cell, radius: number, cells: Uint8Array, change: (value: number) => number): void {
    const valueFor = (value: number, x: number, y: number): number =>
      distance(middle, { x, y }) < radius ? change(value) : value;
    this.paint(around(middle, Math.ceil(radius)), valueFor, cells);
  }

  private paint(area: Box, valueFor: (value: number, x: number, y: number) => number, cells = this.sheet.codes): void {
    forEachCell(intersect(area, this.box), (x, y) => (cells[indexOf(x, y)] = valueFor(cells[indexOf(x, y)], x, y)));
  }
}

function paved(code: Cover): Cover {
  return code === Cover.Water || code === Cover.Bridge ? Cover.Bridge : Cover.Road;
}
