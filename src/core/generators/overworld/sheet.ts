import { type Box, type Cell, clamp, hashAt, noiseAt } from '../../kit';
import type { Country } from './country';
import { Cover, SHEET } from './cover';
import { distance } from './measures';
import type { ReliefOptions } from './relief';
import { Wetness } from './rivers';

/** The relief is smooth, so it is sampled only this many cells apart, and interpolated in between. */
const STRIDE = 4;
const POSTS = SHEET / STRIDE + 1;

/**
 * Within this many cells of a road, lakes are filled and mountains are levelled. So a road crosses them by an isthmus
 * or a pass.
 */
export const VALLEY = 9;

/** A biome whose `trees` is at most this has only lone trees. */
const FEW_TREES = 0.1;

/** Each cell's `Cover` and its index in the list of biomes, row by row. */
export interface Sheet {
  readonly codes: Uint8Array;
  readonly biomes: Uint8Array;
}

const [heights, growths, warmths, damps, shores, wilds] = Array.from(
  { length: 6 },
  () => new Float64Array(POSTS * POSTS),
);

/** Fills sheets with natural terrain: ground, water, trees, rocks and mountains. */
export class Wilderness {
  /** For each biome, the terrain that closes the border and fills unreachable areas. */
  readonly barriers: readonly Cover[];
  /** What crags are made of: mountain or, on land with no mountains, boulders. */
  readonly stone: Cover;

  /** `border` is the greatest depth of the map's ragged border. */
  constructor(
    private readonly country: Country,
    private readonly bounds: Box,
    private readonly border: number,
    private readonly shares: Pick<ReliefOptions, 'lakes' | 'mountains'>,
    private readonly salt: number,
  ) {
    this.stone = shares.mountains > 0 ? Cover.Wall : Cover.Rock;
    this.barriers = country.climate.biomes.map(({ trees, shore }) =>
      trees > FEW_TREES || shore ? Cover.Tree : this.stone,
    );
  }

  /** The land is levelled and cleared near the cells in `tamed`, but keeps its water near `ports`. */
  sheetOf(box: Box, tamed: readonly Cell[], ports: readonly Cell[]): Sheet {
    this.survey(box, tamed, ports);
    const { salt, bounds, border } = this;
    const { climate, rivers } = this.country;
    const wetness = rivers.sheetAt({ x: box.x / SHEET, y: box.y / SHEET });
    const codes = new Uint8Array(SHEET * SHEET);
    const biomes = new Uint8Array(SHEET * SHEET);
    for (let i = 0; i < codes.length; i++) {
      const x = box.x + (i & 31);
      const y = box.y + (i >> 5);
      const height = blend(heights, i);
      const luck = hashAt(salt, x, y);
      const ragged = noiseAt(salt + 1, (x + 0.4 * y) / 2.7, (y - 0.4 * x) / 2.7) - 0.5;
      // Deep water is never swamp water.
      const damp = Math.min(blend(damps, i) + 0.08 * ragged, height < -0.1 ? 0.55 : 1);
      const isShore = blend(shores, i) + 0.08 * ragged > 0;
      // The sea never counts as cold, however cold the land beside it is.
      const warmth = Math.max(blend(warmths, i) + 0.06 * ragged, isShore && height < -0.05 ? 0.3 : 0);
      biomes[i] = climate.choose(warmth, damp, isShore);
      // Trees and rocks use a slightly randomised climate, so that a wood thins out gradually across the edge of its
      // biome.
      const stray = 0.08 * (hashAt(salt + 2, x, y) - 0.5);
      const { trees, rocks } = climate.biomes[climate.choose(warmth + stray, damp + stray, isShore)];
      const { pools } = climate.biomes[biomes[i]];
      const inset = Math.min(
        x - bounds.x,
        y - bounds.y,
        bounds.x + bounds.width - 1 - x,
        bounds.y + bounds.height - 1 - y,
      );
      const isBorder = inset <= border && inset <= border * noiseAt(salt, x / 5, y / 5);
      if (height < 0 || wetness[i] === Wetness.Water) codes[i] = Cover.Water;
      else if (height > 1 && wetness[i] === Wetness.Dry) codes[i] = Cover.Wall;
      else if (isBorder) codes[i] = this.barriers[biomes[i]];
      else if (pools * this.shares.lakes > 0 && blend(wilds, i) > 0.15 && this.poolAt(x, y) < 0.55 * pools)
        codes[i] = Cover.Water;
      else if (luck < (height - 0.88) * 0.5 || luck < rocks) codes[i] = Cover.Rock;
      else codes[i] = 1 - luck < treeChance(blend(growths, i), trees) ? Cover.Tree : Cover.Ground;
    }
    return { codes, biomes };
  }

  private poolAt(x: number, y: number): number {
    return noiseAt(this.salt + 3, (0.8 * x + 0.6 * y) / 4.2, (0.8 * y - 0.6 * x) / 3.6) + 0.06;
  }

  private survey(box: Box, tamed: readonly Cell[], ports: readonly Cell[]): void {
    const { salt, country } = this;
    const { relief, climate } = country;
    for (let post = 0; post < POSTS * POSTS; post++) {
      const x = box.x + STRIDE * (post % POSTS);
      const y = box.y + STRIDE * Math.floor(post / POSTS);
      let squared = VALLEY * VALLEY;
      for (const cell of tamed) squared = Math.min(squared, (cell.x - x) * (cell.x - x) + (cell.y - y) * (cell.y - y));
      const wildness = (wilds[post] = squared / (VALLEY * VALLEY));
      const smooth = relief.height(x, y);
      // Crags are rougher than shores.
      const height = smooth + (hashAt(~salt, x, y) - 0.5) * (smooth > 0.5 ? 0.3 : 0.14);
      const level = clamp(height, ports.some((port) => distance(port, { x, y }) < 12) ? -1 : 0.1, 0.85);
      heights[post] = level + (height - level) * Math.min(1, wildness * (1 + 2 * hashAt(salt, x, y)));
      growths[post] = relief.growth(x, y) - 0.3 * Math.max(0, 1 - 4 * wildness);
      warmths[post] = climate.temperature(x, y);
      damps[post] = climate.moisture(x, y);
      shores[post] = country.shoreAt(x, y, smooth);
    }
  }
}

/** Lone trees on the plain, open woods at the forest's edge, and a thicket at its heart. */
function treeChance(soil: number, trees: number): number {
  const growth = soil + 0.8 * (trees - 0.5);
  if (trees <= FEW_TREES || growth < -0.08) return 0.012 + 0.03 * trees * trees;
  return growth < 0 ? 0.08 : 0.22 + 2.2 * growth;
}

/** Interpolates the value at a cell of a sheet from the four samples around it. */
function blend(posts: Float64Array, cell: number): number {
  const post = (cell >> 7) * POSTS + ((cell & 31) >> 2);
  const across = (cell & 3) / STRIDE;
  const above = posts[post] + (posts[post + 1] - posts[post]) * across;
  const below = posts[post + POSTS] + (posts[post + POSTS + 1] - posts[post + POSTS]) * across;
  return above + ((below - above) * ((cell >> 5) & 3)) / STRIDE;
}
