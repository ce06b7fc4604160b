import { type Box, type Cell, clamp, contains, STEPS } from '../../kit';

/** About how many cells lie between crossroads. */
const SPACING = 64;

/** A map that is too narrow for a loop of road gets a road network only if it is at least this long. */
const LONG_MAP = 200;

/**
 * Divides the land into districts, each with one crossroads or one sea. A district is identified by its column and row.
 */
export class Districts {
  readonly range: Box;
  /** Whether roads join the districts. On a small map, every road leads straight to a site. */
  readonly hasNetwork: boolean;

  constructor(readonly inner: Box) {
    const [width, height] = [inner.width, inner.height].map((cells) => Math.max(1, Math.round(cells / SPACING + 0.4)));
    this.range = { x: 0, y: 0, width, height };
    this.hasNetwork = Math.min(width, height) > 1 || Math.max(inner.width, inner.height) >= LONG_MAP;
  }

  /** The district that holds a cell, or is nearest to it. */
  at(x: number, y: number): Cell {
    const { inner, range } = this;
    return {
      x: clamp(Math.floor(((x - inner.x) * range.width) / inner.width), 0, range.width - 1),
      y: clamp(Math.floor(((y - inner.y) * range.height) / inner.height), 0, range.height - 1),
    };
  }

  boxOf(district: Cell): Box {
    const { inner, range } = this;
    const [width, height] = [inner.width / range.width, inner.height / range.height];
    const [x, y] = [inner.x + Math.ceil(district.x * width), inner.y + Math.ceil(district.y * height)];
    return { x, y, width: Math.floor(width), height: Math.floor(height) };
  }

  neighboursOf(district: Cell): Cell[] {
    const all = STEPS.map(({ x, y }) => ({ x: district.x + x, y: district.y + y }));
    return all.filter(({ x, y }) => contains(this.range, x, y));
  }
}
