import { Side } from '../../spot';
import { SHADOW } from '../palette';
import { pattern, Picture, TILE } from '../picture';
import { depthIn, rippleAt } from './shape';

/** Something to walk on: a pattern, and the details that are scattered over it. */
export interface Surface {
  base: string;
  /** The pattern of the broad patches that break it up. */
  patch: string;
  details: string[];
}

export const FLAGSTONES: Surface = {
  base: `
    iiaaaaaBiaaaaaaB
    ${'aaaaaaaBaaaaaaaB '.repeat(6)}
    BBBBBBBBBBBBBBBB
    ${'aaaBaaaaaaaaaaaa '.repeat(7)}
    BBBBBBBBBBBBBBBB`,
  patch: 'a',
  details: [
    'iiiii. iiiiiA iiiiiA .AAAAA',
    'iiii....... iiiiA.iiii. iiiiA.iiiiA .AAAA.iiiiA .......AAAA',
    'A..... .A.... .AAA.. A...A. .....A',
    'i.... A.... ...i. ...A.',
  ],
};

export const EARTH: Surface = {
  base: 'm',
  patch: 'N',
  details: [
    'jj.... MM.... ....j. ....M.',
    '.jjj. jjjjM .MMM.',
    'MM..... ..MMM.. ....M.. .....MM',
    'j..... ...j.. ...... .j...M',
  ],
};

export const GRASS: Surface = {
  base: 'h',
  patch: 'I',
  details: [
    'H.H.... .H..... ....H.H .....H.',
    'e...e .e.e. .H.H.',
    '..H.. H.H.H .HHH.',
    '.w..... wyw.... .w...y. .H...H.',
  ],
};

const PLANKS = `
  ${'jjjjmjjjjjjjjjjj '.repeat(3)} mmmmmmmmmmmmmmmm
  ${'jjjjjjjjjjjjjjjj '.repeat(3)} mmmmmmmmmmmmmmmm`;

export const BOARDS: Surface = { base: PLANKS, patch: PLANKS, details: ['mm..', '..m.m'] };

export const DIRT = 'a';

export const COBBLES = `
  iiiaAiia
  iaaaAaaa
  aaaAAaaA
  AAAiiAAA
  iaAiaaAi
  aaAaaaAa
  aAAaaAAa
  AAaAAAAA`;

/** The bits of `corners` say which lie in a patch: north-west 1, north-east 2, south-west 4 and south-east 8. */
export function drawSurface({ base, patch }: Surface, corners: number): Picture {
  const [baseAt, patchAt] = [pattern(base), pattern(patch)];
  const along = (pair: number, x: number): number => (pair & 1 ? 15 - x : 0) + (pair & 2 ? x : 0);
  return new Picture().fill((x, y) => {
    const share = along(corners, x) * (15 - y) + along(corners >> 2, x) * y;
    return share > 90 + 20 * rippleAt(x, y) ? patchAt(x, y) : baseAt(x, y);
  });
}

export function drawRoad(paving: string, verge: Surface, mask: number): Picture {
  const depths = depthIn(mask, 13);
  const [pavingAt, vergeAt] = [pattern(paving), pattern(verge.base)];
  return new Picture().fill((x, y) => {
    const inside = depths[y * TILE + x] - rippleAt(x, y);
    return inside < 0 ? vergeAt(x, y) : inside ? pavingAt(x, y) : 'A';
  });
}

/** Water lies below its banks, so the far one shows. `surge` is how far the foam has come. */
export function drawWater(mask: number, surge: number): Picture {
  const depths = depthIn(mask, 15);
  return new Picture().fill((x, y) => {
    const at = y * TILE + x;
    const inside = depths[at] - (rippleAt(x, y) >> 1);
    const isFarBank = y > 0 && depths[at - TILE] < depths[at];
    const bands = (isFarBank ? 'bnnb' : 'jb') + (surge ? 'YcYY' : 'cYYY');
    return inside >= 0 && (bands[inside] ?? 'W');
  });
}

export function drawWaves(frame: number): Picture {
  const crest = ['.cc.', '.cc.. c..c.', 'c..cc', '.'][frame];
  return new Picture().fill('W').stamp(crest, { x: 2, y: 3 }).stamp(crest, { x: 9, y: 10 });
}

/** Planks for crossing from left to right, or down the map, with a rail on each side that faces the water. */
export function drawBridge(isAcross: boolean, hasFirstRail: boolean, hasLastRail: boolean): Picture {
  const plankAt = pattern('tttn');
  const railAt = pattern('kkkkkkkk tttttfft nnnnnttn kkkkkbbk');
  return new Picture().fill((x, y) => {
    const [along, aside] = isAcross ? [x, y] : [y, x];
    return (hasFirstRail && aside < 4) || (hasLastRail && aside > 11) ? railAt(along, aside) : plankAt(along, 0);
  });
}

/**
 * The light comes from the upper left. The bits of `walls` say where they stand: north 1, west 2, north-west 4 and
 * north-east 8. Rough walls are round, so their shadows taper at both ends.
 */
export function drawShadow(walls: number, isRough?: boolean): Picture {
  const [north, west, northWest, northEast] = [1, 2, 4, 8].map((bit) => (walls & bit) > 0);
  return new Picture().fill((x, y) => {
    const isCast = isRough
      ? north && y < 3 && (northWest || x > 3 + 2 * y) && (northEast || x < 13 - 2 * y)
      : (north && y < 4 && (northWest || x >= y)) || (x < 3 && (west ? northWest || y >= x : northWest && y < 4));
    return isCast && SHADOW;
  }, 0, 0, TILE, west ? TILE : 4);
}
