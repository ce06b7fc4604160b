import { STEPS } from '../../../core/base/geometry';
import { NEIGHBOURS } from '../../spot';
import { pattern, Picture, TILE } from '../picture';

/**
 * A roof rises by a step for each cell from its eaves, so it follows any outline, with hips and valleys where the outline
 * turns. A cell's mask has a bit for each neighbour that is no lower. Inks 1 to 4 run from light to dark.
 */

export const SHINGLES = `
  32222222
  31222222
  31222222
  32222222
  32222222
  33222223
  23333332
  22233322
  22223222
  22223122
  22223122
  22223222
  22223222
  22233322
  33322333
  33222223`;

export const THATCH = `
  2322232222322223
  2212222122221222
  2212212122121221
  1222212222122221
  2222222322222322
  2322322322322322
  2332322332323332
  3233333233333233`;

/** The inks of the slopes that face north, east, south and west. */
const LIGHT = ['334', '334', '123', '123'];
const SOUTH = 2;

/** The way that the slope faces at a pixel, how far up the slope that is, and how far from another slope. */
function slopeAt(mask: number, x: number, y: number): [way: number, rise: number, toSeam: number] {
  const rises = STEPS.map(() => 2 * TILE);
  NEIGHBOURS.forEach(([dx, dy], bit) => {
    // A lower corner matters only between two sides that are not.
    if (mask & (1 << bit) || (bit & 1 && !((mask >> (bit - 1)) & (mask >> ((bit + 1) & 7)) & 1))) return;
    const across = dx ? (dx < 0 ? x : TILE - 1 - x) : -1;
    const down = dy ? (dy < 0 ? y : TILE - 1 - y) : -1;
    if (across >= down) rises[2 - dx] = Math.min(rises[2 - dx], across);
    if (down >= across) rises[1 + dy] = Math.min(rises[1 + dy], down);
  });
  const way = rises.indexOf(Math.min(...rises));
  const [rise] = rises.splice(way, 1);
  return [way, rise, Math.min(...rises) - rise];
}

/** One cell of a roof. With `gable` its south slope is that picture's wall instead. */
export function drawRoof(covering: string, mask: number, isEaves: boolean, gable?: Picture): Picture {
  const slopes = LIGHT.map((inks) => pattern(covering, inks));
  const tile = gable ? new Picture().overlay(gable) : new Picture();
  return tile.fill((x, y) => {
    const [way, rise, toSeam] = slopeAt(mask, x, y);
    if (gable && way === SOUTH) return toSeam < 3 && '1kk'[toSeam];
    if (gable && toSeam < 2) return '1';
    if (isEaves && rise < 3) return (way < SOUTH ? 'k43' : 'k31')[rise];
    if (toSeam < 2) return way < SOUTH ? '2' : '1';
    return slopes[way](way & 1 ? y : x, TILE - 1 - rise);
  });
}

/** One cell of a flat roof of flagstones, behind battlements wherever the mask has no neighbour. It has five inks. */
export function drawBattlements(mask: number): Picture {
  const flags = pattern('44444445 43444444 44444444 44444444 44454444 44444344 44444444 55444455');
  return new Picture().fill((x, y) => {
    const [way, rise] = slopeAt(mask, x, y);
    if (rise > 8) return flags(x, y);
    const isMerlon = ((way & 1 ? y : x) + 3) % 8 < 6;
    return (way === SOUTH ? (isMerlon ? 'k3332211k' : 'k332k4444') : isMerlon ? 'k122233k5' : 'k533444k5')[rise];
  });
}

/** Where two slopes meet between cells, the lit one has the ridge. */
export const RIDGE = 'kkkkkkkk 11111112 11111112 33333333';

/** The left end of a roof that has no slope there. */
export const VERGE = 'k124';

export const DORMER = `
  .....kk|
  ...kk11|
  .kk1122|
  k1122kk|
  k22kkff|
  kkkffff|
  .kfbbbb|
  .kfbcWb|
  .kfbWub|
  .kfbbbb|
  .kkkkkk|
  .444444|`;

export const CHIMNEY = `
  ...www......
  ..wwlww.....
  ....ll......
  kkkkkkkkkk..
  kwllllllSk..
  klkkkkkkSk..
  kwllllllSk..
  kSSSSSSssk44
  .kddddddk444
  .kSSdSSsk444
  .kddddddk444
  .kSdSSdsk444
  .kSdSSdsk444
  .kkkkkkkk44.`;
