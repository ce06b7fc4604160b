import { hashAt } from '../../../core/base/noise';
import type { BiomeMap } from '../../../core/model/grid';
import { defineLayout, type Layout } from '../../layouts/layout';
import type { Rule } from '../../rule';
import { NEIGHBOURS, type Spot } from '../../spot';
import { NO_TILE } from '../../tile';
import { Atlas } from '../atlas';
import { type Colours, PALETTE } from '../palette';
import { Picture, remembered } from '../picture';
import { ALL_ROUND, when } from '../tiles/choices';
import { DIRT, GRASS, roads } from '../tiles/surfaces';
import { tagOf } from './recolour';

/** The corners that each neighbour touches: north-west 1, north-east 2, south-west 4 and south-east 8. */
const CORNERS = [3, 2, 10, 8, 12, 4, 5, 1];

/** Ink 2 spreads in from some corners, in speckles that thin out over ink 1. */
const drawSpread = remembered((corners) =>
  new Picture().fill((x, y) => {
    const left = (corners & 1 ? 15 - y : 0) + (corners & 4 ? y : 0);
    const right = (corners & 2 ? 15 - y : 0) + (corners & 8 ? y : 0);
    return left * (15 - x) + right * x > 25 + 175 * hashAt(7, x >> 1, y) ? '2' : '1';
  }),
);

/** For each level, a cache of recent lookups: x, y and the answer plus 1. Each cell is looked up by nine cells. */
const recent = new WeakMap<BiomeMap, Int32Array>();

/** The index of a cell's biome in its level's list of biomes. */
function rankAt(cells: Int32Array, biomes: BiomeMap, x: number, y: number): number {
  const at = 3 * (((y & 63) << 6) | (x & 63));
  if (cells[at] !== x || cells[at + 1] !== y || cells[at + 2] === 0) {
    cells[at] = x;
    cells[at + 1] = y;
    cells[at + 2] = 1 + biomes.names.indexOf(biomes.at(x, y));
  }
  return cells[at + 2] - 1;
}

/** The rules that blend the ground and the water of biomes where they meet. Each spreads over those before it. */
export function edgesOf(colours: readonly Colours[]): { ground: Rule; water: Rule; road: Rule[] } {
  // The first codes of ASCII are free to serve as inks.
  const inkOf = (rank: number): string => String.fromCharCode(1 + rank);
  const ruleFor = (ink: string, isWater: boolean): Rule => {
    const shades = colours.map((each) => each[ink] ?? PALETTE[ink]);
    const inks = Object.fromEntries(shades.map((shade, rank) => [inkOf(rank), shade]));
    const atlas = new Atlas(`dungeon-edges-${ink}-${tagOf(inks)}`, 15, 0, inks);
    const series = (under: string, over: number): number =>
      atlas.series(15, (at) => drawSpread(at + 1).recoloured(under + inkOf(over)))[0];
    // Water is blended from the layer above it, so what is under the speckles is left clear.
    const firsts = shades.map((_, over) =>
      isWater ? [series('\0', over)] : shades.slice(0, over).map((_, under) => series(inkOf(under), over)),
    );
    const tiles = Array.from({ length: 15 * firsts.flat().length }, (_, tile) => tile);
    const choose = (spot: Spot): number => {
      const { level, x, y } = spot;
      const biomes = level.grid.biomes!;
      const cells = recent.get(biomes) ?? recent.set(biomes, new Int32Array(3 * 64 * 64)).get(biomes)!;
      const own = rankAt(cells, biomes, x, y);
      let over = own;
      let corners = 0;
      for (let side = 0; side < 8; side++) {
        const rank = rankAt(cells, biomes, x + NEIGHBOURS[side][0], y + NEIGHBOURS[side][1]);
        // Where three meet, only the last spreads.
        if (rank > over) corners = 0;
        if (rank > own && rank >= over) corners |= CORNERS[side];
        if (rank > over) over = rank;
      }
      if (!corners || shades[own] === shades[over] || (isWater && spot.mask !== ALL_ROUND)) return 0;
      return firsts[over][isWater ? 0 : own] + corners;
    };
    return { tiles: defineLayout([NO_TILE, ...tiles], choose), sheet: atlas.sheet };
  };
  const ground = ruleFor('h', false);
  // A road tile's verge is drawn in one biome's ground, so on a blend the road is drawn on top with a transparent
  // verge.
  const atlas = new Atlas('dungeon-edges-road');
  const isBlended = (spot: Spot): boolean => (ground.tiles as Layout).pick(spot) !== NO_TILE;
  const track = when(isBlended, roads(atlas, DIRT, { ...GRASS, base: '.' }));
  const road: Rule[] = [ground, { tiles: track, sheet: atlas.sheet, layer: 'decor', joins: ['bridge', 'floor'] }];
  return { ground, road, water: { ...ruleFor('W', true), layer: 'decor' } };
}
