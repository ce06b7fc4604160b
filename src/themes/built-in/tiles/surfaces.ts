import { Side } from '../../spot';
import { SHADOW } from '../palette';
import { pattern, Picture, TILE } from '../picture';
import { depthIn, rippleAt } from './shape';

/** Something to walk on: a pattern, and the details that are scattered over it. */
export interface Surface {
  base: string;
  details: string[];
}

export const FLAGSTONES: Surface = {
  base: `
    aaaaaaaaaaaaaaaA
    ${'aaaaaaaaaaaaaaaa '.repeat(12)}
    aaaaaaaaaaaaaaaA
    aaaaaaaaaaaaaaaA
    AaaaaaaaaaaaaAAA`,
  details: [
    'iiiii. iiiiiA iiiiiA .AAAAA',
    'iiii....... iiiiA.iiii. iiiiA.iiiiA .AAAA.iiiiA .......AAAA',
    'A..... .A.... .AAA.. A...A. .....A',
    'i.... A.... ...i. ...A.',
  ],
};

export const EARTH: Surface = {
  base: 'm',
  details: [
    'jj.... MM.... ....j. ....M.',
    '.jjj. jjjjM .MMM.',
    'MM..... ..MMM.. ....M.. .....MM',
    'j..... ...j.. ...... .j...M',
  ],
};

export const GRASS: Surface = {
  base: 'h',
  details: [
    'H.H.... .H..... ....H.H .....H.',
    'e...e .e.e. .H.H.',
    '..H.. H.H.H .HHH.',
    '.w..... wyw.... .w...y. .H...H.',
  ],
};

export const BOARDS: Surface = {
  base: `
    ${'jjjjMjjjjjjjjjjj '.repeat(3)} mmmmmmmmmmmmmmmm
    ${'jjjjjjjjjjjjMjjj '.repeat(3)} mmmmmmmmmmmmmmmm`,
  details: ['mm..', '..m.m'],
};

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

/** Variant 0 is the bare pattern. */
export function drawSurface({ base, details }: Surface, variant: number): Picture {
  const tile = new Picture().fill(pattern(base));
  return variant ? tile.stamp(details[variant - 1], { x: 1 + ((variant * 3) % 5), y: 2 + ((variant * 5) % 8) }) : tile;
}

export function drawRoad(paving: string, verge: Surface, mask: number): Picture {
  const depth = depthIn(mask, 9);
  const pavingAt = pattern(paving);
  return drawSurface(verge, 0).fill((x, y) => {
    const inside = depth(x, y) - rippleAt(x, y) * 1.3;
    return inside > 0.5 && (inside < 1.5 ? 'A' : pavingAt(x, y));
  });
}

/** Water lies below its banks, so the far one shows. `surge` is how far the foam has come. */
export function drawWater(mask: number, surge: number): Picture {
  const depth = depthIn(mask, 11);
  return new Picture().fill((x, y) => {
    const inside = depth(x, y) - rippleAt(x, y);
    if (inside < 1) return inside >= 0 && 'b';
    const belowBank = Math.min(inside, depth(x, y - 2) - rippleAt(x, y) + (y < 2 && mask & Side.N ? TILE : 0));
    return belowBank < 1 ? 'n' : belowBank < 2 + surge ? 'c' : 'W';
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

/** The light comes from the upper left. `mask` tells which of those neighbours are walls. */
export function drawShadow(mask: number): Picture {
  const north = mask & 1;
  const west = mask & 2;
  const corner = mask & 4;
  return new Picture().fill((x, y) => {
    const isCast =
      (north && y < 4 && (corner || x >= y)) || (west && x < 3 && (corner || y >= x)) || (corner && x < 3 && y < 4);
    return !!isCast && SHADOW;
  });
}
