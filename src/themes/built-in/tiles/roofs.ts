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

/** At a pixel: the way that the slope faces, how far up the slope it is, and how far from another slope. */
interface Slope {
  readonly way: number;
  readonly rise: number;
  readonly toSeam: number;
}

const slopesByMask: Slope[][] = [];

/** For each pixel, row after row. */
function slopesOf(mask: number): Slope[] {
  // A lower corner matters only between two sides that are not.
  const isLower = (bit: number): boolean => !(mask & (1 << (bit & 7)));
  return (slopesByMask[mask] ??= slopesBeside(
    NEIGHBOURS.filter((_, bit) => isLower(bit) && !(bit & 1 && (isLower(bit - 1) || isLower(bit + 1)))),
  ));
}

function slopesBeside(lower: readonly (readonly number[])[]): Slope[] {
  const slopes: Slope[] = [];
  const rises = new Uint8Array(4);
  for (let at = 0; at < TILE * TILE; at++) {
    const x = at % TILE;
    const y = (at - x) / TILE;
    rises.fill(2 * TILE);
    for (const { 0: dx, 1: dy } of lower) {
      const across = dx ? (dx < 0 ? x : TILE - 1 - x) : -1;
      const down = dy ? (dy < 0 ? y : TILE - 1 - y) : -1;
      if (across >= down) rises[2 - dx] = Math.min(rises[2 - dx], across);
      if (down >= across) rises[1 + dy] = Math.min(rises[1 + dy], down);
    }
    const rise = Math.min(rises[0], rises[1], rises[2], rises[3]);
    const way = rises.indexOf(rise);
    slopes.push({ way, rise, toSeam: Math.min(rises[(way + 1) & 3], rises[way ^ 2], rises[(way + 3) & 3]) - rise });
  }
  return slopes;
}

const coverings = new Map<string, Picture[]>();

/** One cell of a roof. As part of a gable, its south slope is left clear for the wall. */
export function drawRoof(covering: string, mask: number, isEaves: boolean, isGable = false): Picture {
  if (!coverings.has(covering))
    coverings.set(
      covering,
      LIGHT.map((inks) => new Picture().fill(pattern(covering, inks))),
    );
  const [faces, slopes, tile] = [coverings.get(covering)!, slopesOf(mask), new Picture()];
  for (let at = 0; at < slopes.length; at++) {
    const { way, rise, toSeam } = slopes[at];
    if (isGable && way === SOUTH) tile.inks[at] = '1kk'.charCodeAt(toSeam);
    else if (isEaves && rise < 3) tile.inks[at] = (way < SOUTH ? 'k43' : 'k31').charCodeAt(rise);
    else if (toSeam < 2) tile.inks[at] = (way < SOUTH && !isGable ? '2' : '1').charCodeAt(0);
    else tile.inks[at] = faces[way].inks[(TILE - 1 - rise) * TILE + (way & 1 ? at >> 4 : at % TILE)];
  }
  return tile;
}

/** One cell of a flat roof of flagstones, behind battlements wherever the mask has no neighbour. It has five inks. */
export function drawBattlements(mask: number): Picture {
  const slopes = slopesOf(mask);
  const flags = pattern('44444445 43444444 44444444 44444444 44454444 44444344 44444444 55444455');
  return new Picture().fill((x, y) => {
    const { way, rise } = slopes[y * TILE + x];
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
