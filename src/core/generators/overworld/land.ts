import {
  around,
  type Box,
  type Cell,
  centreOf,
  clamp,
  contains,
  grow,
  hashAt,
  intersect,
  noiseAt,
  overlaps,
  type Random,
  type Steps,
} from '../../kit';
import { Cover } from './cover';
import { Relief, type ReliefOptions } from './relief';
import { Roads } from './roads';
import { placeSites } from './sites';

export interface LandOptions extends ReliefOptions {
  sites: readonly string[];
  siteDistance: number;
  passageWidth: number;
}

/** Land is made in square sheets of this many cells a side. */
export const SHEET = 32;

/** The relief is smooth, so it is worked out only this many cells apart and blended between. */
const STRIDE = 4;
const POSTS = SHEET / STRIDE + 1;

/** How far from a road lakes are filled and mountains levelled, which turns its crossings into necks and passes. */
const VALLEY = 12;

/** The terrain of an overworld before what cannot be reached is overgrown. It depends on position alone. */
export class Land {
  /** The start, and then the sites. */
  private readonly places: Cell[] = [];
  /** Where roads and sites may lie. */
  private readonly inner: Box;
  private readonly relief: Relief;
  private readonly roads: Roads;
  private readonly roadWidth: number;
  /** How far the open ground around the start and each site reaches. */
  private readonly clearing: number;
  /** How deep the ragged border of the map is at most. */
  private readonly border: number;
  private readonly salt: number;

  static *of(options: LandOptions, bounds: Box, hasNetwork: boolean, random: Random): Steps<Land> {
    const land = new Land(options, bounds, hasNetwork, random);
    yield;
    const room = { inner: land.inner, reach: options.siteDistance, gap: land.clearing + 1 };
    land.places.push(...(yield* placeSites(options.sites.length, room, land.relief, land.roads, random)));
    return land;
  }

  private constructor(
    options: LandOptions,
    private readonly bounds: Box,
    hasNetwork: boolean,
    random: Random,
  ) {
    this.roadWidth = this.clearing = Math.max(2, options.passageWidth);
    this.border = Math.min(7, Math.min(bounds.width, bounds.height) / 10);
    this.salt = random.salt();
    this.inner = grow(bounds, -Math.max(this.clearing + 1, Math.ceil(this.border) + 2));
    this.relief = new Relief(options, intersect(bounds, around(centreOf(bounds), 12 * options.scale)), random);
    this.roads = new Roads(this.relief, this.inner, hasNetwork, random.fork('roads'));
  }

  get start(): Cell {
    return this.places[0];
  }

  get sites(): readonly Cell[] {
    return this.places.slice(1);
  }

  /** Makes a cell a site with a road to it, unless it is one. It must come before any sheet is made. */
  *addSite(cell: Cell): Steps {
    if (this.sites.some(({ x, y }) => x === cell.x && y === cell.y) || !contains(this.inner, cell.x, cell.y)) return;
    this.places.push(cell);
    yield* this.roads.addSpur(cell);
  }

  /** The terrain codes of one sheet, row by row, and the top left cells of the squares of road that start in it. */
  sheetAt(at: Cell): { codes: Uint8Array; road: Cell[] } {
    const box = { x: at.x * SHEET, y: at.y * SHEET, width: SHEET, height: SHEET };
    const road = this.roads.cellsIn(grow(box, VALLEY + 1));
    const codes = this.cover(
      box,
      road.filter(({ x, y }) => (x ^ y) & 1),
    );
    const paint = (area: Box, codeFor: (code: number, x: number, y: number) => number): void => {
      const { x: left, y: top, width, height } = intersect(area, box);
      for (let y = top; y < top + height; y++) {
        for (let x = left, i = (y - box.y) * SHEET + left - box.x; x < left + width; x++, i++)
          codes[i] = codeFor(codes[i], x, y);
      }
    };
    const pave = (code: number): number => (code === Cover.Water || code === Cover.Bridge ? Cover.Bridge : Cover.Road);
    const sites = this.places.filter((site) => overlaps(around(site, this.clearing), box));
    for (const site of sites) paint(around(site, this.clearing), () => Cover.Ground);
    for (const { x, y } of road) paint({ x, y, width: this.roadWidth, height: this.roadWidth }, pave);
    for (const site of sites) if (site !== this.start) paint(around(site, 1), pave);
    return { codes, road: road.filter(({ x, y }) => contains(box, x, y)) };
  }

  /** Grass, woods, water and mountains. Every other cell of road is enough to tell how near it is. */
  private cover(box: Box, road: readonly Cell[]): Uint8Array {
    const { relief, salt, bounds, border } = this;
    const [heights, growths, rivers] = [0, 1, 2].map(() => new Float64Array(POSTS * POSTS));
    for (let post = 0; post < POSTS * POSTS; post++) {
      const x = box.x + STRIDE * (post % POSTS);
      const y = box.y + STRIDE * Math.floor(post / POSTS);
      let squared = VALLEY * VALLEY;
      for (const cell of road) squared = Math.min(squared, (cell.x - x) * (cell.x - x) + (cell.y - y) * (cell.y - y));
      const wildness = squared / (VALLEY * VALLEY);
      const smooth = relief.height(x, y);
      // Crags are rougher than shores.
      const height = smooth + (hashAt(~salt, x, y) - 0.5) * (smooth > 0.5 ? 0.3 : 0.07);
      const tamed = clamp(height, 0.1, 0.9);
      heights[post] = tamed + (height - tamed) * Math.min(1, wildness * (1 + 3 * hashAt(salt, x, y)));
      growths[post] = relief.growth(x, y) - 0.2 * Math.max(0, 1 - 6 * wildness);
      rivers[post] = relief.toRiver(x, y);
    }
    const codes = new Uint8Array(SHEET * SHEET);
    for (let i = 0; i < codes.length; i++) {
      const x = box.x + (i % SHEET);
      const y = box.y + Math.floor(i / SHEET);
      const height = blend(heights, i);
      const luck = hashAt(salt, x, y);
      const inset = Math.min(
        x - bounds.x,
        y - bounds.y,
        bounds.x + bounds.width - 1 - x,
        bounds.y + bounds.height - 1 - y,
      );
      if (height < 0 || Math.abs(blend(rivers, i)) < relief.riverReach(height)) codes[i] = Cover.Water;
      else if (height > 1) codes[i] = Cover.Wall;
      else if (inset <= border && inset <= border * noiseAt(salt, x / 5, y / 5)) codes[i] = Cover.Tree;
      else if (luck < (height - 0.88) * 0.8 || luck < 0.002) codes[i] = Cover.Rock;
      else codes[i] = 1 - luck < treeChance(blend(growths, i)) ? Cover.Tree : Cover.Ground;
    }
    return codes;
  }
}

/** Lone trees on the plain, open woods at the forest's edge, and a thicket at its heart. */
function treeChance(growth: number): number {
  return growth < -0.06 ? 0.014 : growth < 0 ? 0.07 : 0.3 + 4 * growth;
}

/** The value at a cell of a sheet, from the four posts around it. */
function blend(posts: Float64Array, cell: number): number {
  const x = cell % SHEET;
  const y = (cell - x) / SHEET;
  const post = Math.floor(y / STRIDE) * POSTS + Math.floor(x / STRIDE);
  const across = (x % STRIDE) / STRIDE;
  const above = posts[post] + (posts[post + 1] - posts[post]) * across;
  const below = posts[post + POSTS] + (posts[post + POSTS + 1] - posts[post + POSTS]) * across;
  return above + ((below - above) * (y % STRIDE)) / STRIDE;
}
