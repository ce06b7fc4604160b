import { noiseAt } from '../../../core/base/noise';
import { defineLayout, type Layout } from '../../layouts/layout';
import type { Rule } from '../../rule';
import { NEIGHBOURS, type Spot } from '../../spot';
import { NO_TILE } from '../../tile';
import { Atlas } from '../atlas';
import { pattern, Picture, TILE } from '../picture';
import { ALL_ROUND, when } from '../tiles/choices';
import { depthIn } from '../tiles/shape';
import type { Dressing } from './dressing';

const CASTLE_EDGING = 'NNNNNNNM AAAAAAAM AAAAAAAM AAAAAAAM BBBBBBAM MMMMMMMM';

/** Cracks, chips and stains. They are translucent, so they suit any floor. */
const WEAR = [
  '_......... ._........ ..__...... ....___... ...._..__. ..._....._',
  '....._.. ...._... .___.... _..._... ...._... .....__.',
  '.___..... _____.... .____..__ ..__...__',
  '__...... _...._.. ........ ..__...._ ..._.....',
  '..._.... ..._..._ ____.__. ...._... ..._.... .._.....',
];

/** The mask of the neighbours that are wall. */
function wallsAround(spot: Spot): number {
  let mask = 0;
  if (spot.mask === ALL_ROUND) return mask;
  for (let bit = 0; bit < 8; bit++)
    if (spot.terrain(NEIGHBOURS[bit][0], NEIGHBOURS[bit][1]) === 'wall') mask |= 1 << bit;
  return mask;
}

function edging(atlas: Atlas, stones: string, base: string): Layout {
  const [stoneAt, baseAt] = [pattern(stones), pattern(base)];
  const breadth = stones.trim().split(/\s+/).length;
  const draw = (mask: number): Picture => {
    const depths = depthIn(mask, 0);
    return new Picture().fill((x, y) => {
      const at = y * TILE + x;
      const runsAcross = depths[y ? at - TILE : at + TILE] !== depths[at];
      return depths[at] < breadth ? stoneAt(runsAcross ? x : y, depths[at]) : baseAt(x, y);
    });
  };
  return atlas.blob(draw, (spot) => ALL_ROUND - wallsAround(spot));
}

/** A border of stones along built walls, and wear that comes in patches. */
export const floorArt: Dressing = ({ name, look }) => {
  const stones = name === 'castle' ? CASTLE_EDGING : look.edging;
  if (look.on !== 'floor') return {};
  const atlas = new Atlas(`dungeon-${name}-wear`, 16, 0, look.colours);
  const { sheet } = atlas;
  const marks = atlas.series(WEAR.length, (at) => new Picture().scatter(WEAR[at], at));
  // The decor layer beside a wall holds its shadow.
  const isWorn = (spot: Spot): boolean =>
    spot.random < 0.3 && noiseAt(5, spot.x / 4, spot.y / 4) > 0.5 + spot.random && wallsAround(spot) === 0;
  const choose = (spot: Spot): number => (isWorn(spot) ? 1 + (Math.floor(spot.random * 997) % marks.length) : 0);
  const rules: Rule[] = [{ tiles: defineLayout([NO_TILE, ...marks], choose), sheet, layer: 'decor' }];
  if (stones)
    rules.push({ tiles: when((spot) => wallsAround(spot) > 0, edging(atlas, stones, look.floor.base)), sheet });
  return { terrain: { floor: rules } };
};
