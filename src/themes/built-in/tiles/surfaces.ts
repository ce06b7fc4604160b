import { noiseAt } from '../../../core/base/noise';
import { defineLayout, type Layout } from '../../layouts/layout';
import { NO_TILE } from '../../tile';
import type { Atlas } from '../atlas';
import { SHADOW } from '../palette';
import { pattern, Picture, remembered, TILE } from '../picture';
import { sparse } from './choices';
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
    '.H..... HGH..H. .M..HGH .....M.',
    '.aaj.... ajjjM... .MMM..j. ......M.',
    '.M...... M.MM.... ....M.MM .....M..',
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
  ${'aaaaAaaaaaaaaaaa '.repeat(3)} AAAAAAAAAAAAAAAA
  ${'BBBBBBBBBBBBBBBB '.repeat(3)} AAAAAAAAAAAAAAAA`;

export const BOARDS: Surface = { base: PLANKS, patch: PLANKS, details: ['AAA', 'A.A'] };

export const DIRT = `aaaaaaaaaaaiiaaa ${'aaaaaaaaaaaaaaaa '.repeat(4)} aaaaBBaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaa`;

export const COBBLES = `
  LLLLDDJDLLLLLDDJ
  LDDDDDJLDDDDDDDJ
  DDDDDDJDDDDDDDDJ
  DDDDDJJDDDDDDDJJ
  JJDDJJDJJJJDDJJD
  DDDJDLLLLDJDLLLD
  DDDJLDDDDDJLDDDD
  JJJDJJJDDJJJJDJJ`;

/** The bits of `corners` say which lie in the patch: north-west 1, north-east 2, south-west 4 and south-east 8. */
function blend(base: Picture, patch: Picture, corners: number): Picture {
  const tile = new Picture();
  for (let y = 0; y < TILE; y++) {
    const left = (corners & 1 ? 15 - y : 0) + (corners & 4 ? y : 0);
    const right = (corners & 2 ? 15 - y : 0) + (corners & 8 ? y : 0);
    for (let x = 0; x < TILE; x++) {
      const dither = 40 + (((x >> 1) * 5 + y * y * 3) % 8) * 20;
      tile.inks[y * TILE + x] = (left * (15 - x) + right * x > dither ? patch : base).inks[y * TILE + x];
    }
  }
  return tile;
}

/** Draws each way that a patch of one pattern can cover the corners of a tile of another. */
function patches(base: string, patch: string): (corners: number) => Picture {
  const draw: (corners: number) => Picture = remembered((corners) =>
    corners % 15 ? blend(draw(0), draw(15), corners) : new Picture().fill(pattern(corners ? patch : base)),
  );
  return draw;
}

/** The corners of a cell that it shares with a neighbour of some kind. */
function cornersTouching(isOfKind: (dx: number, dy: number) => boolean): number {
  const sides = (+isOfKind(0, -1) * 3) | (+isOfKind(-1, 0) * 5) | (+isOfKind(1, 0) * 10) | (+isOfKind(0, 1) * 12);
  return sides | +isOfKind(-1, -1) | (+isOfKind(1, -1) * 2) | (+isOfKind(-1, 1) * 4) | (+isOfKind(1, 1) * 8);
}

/**
 * A cache of recent corners, as x, y and the answer. Cells are painted row by row, and four cells share each corner.
 */
const recent = new Int32Array(3 * 1024).fill(-1);

/** 1 if a corner of the grid lies in a patch, and otherwise 0. */
function inPatch(x: number, y: number): number {
  const at = 3 * (((y & 1) << 9) | (x & 511));
  if (recent[at] !== x || recent[at + 1] !== y || recent[at + 2] < 0) {
    recent[at] = x;
    recent[at + 1] = y;
    recent[at + 2] = +(noiseAt(2, (x + y) / 5, (x - y) / 5) > 0.58);
  }
  return recent[at + 2];
}

export function surface(atlas: Atlas, { base, patch, details }: Surface): Layout {
  const draw = patches(base, patch);
  const cases = atlas.series(16, draw).map((plain, corners) => {
    const detail = (at: number): Picture => new Picture().overlay(draw(corners)).scatter(details[at], at);
    return corners % 15 ? plain : sparse(plain, 14, atlas.series(details.length, detail));
  });
  return defineLayout(cases, (spot) => {
    const { x, y } = spot;
    const corners = inPatch(x, y) + 2 * inPatch(x + 1, y) + 4 * inPatch(x, y + 1) + 8 * inPatch(x + 1, y + 1);
    // The verge of a road is drawn in the base, so patches keep clear of it.
    return corners && corners & ~cornersTouching((dx, dy) => spot.terrain(dx, dy) === 'road');
  });
}

/** Drawn over a floor, to fray it along the border with another look. */
export function crumbling(atlas: Atlas, floor: Surface, to: Surface): Layout {
  const cases = [NO_TILE, ...atlas.series(16, patches(floor.base, to.base)).slice(1)];
  return defineLayout(cases, ({ level, x, y }) => {
    const own = level.styleAt(x, y);
    const isOther = (dx: number, dy: number): boolean =>
      level.isWalkable(x + dx, y + dy) && level.styleAt(x + dx, y + dy) !== own;
    return own ? cornersTouching(isOther) : 0;
  });
}

export function roads(atlas: Atlas, paving: string, verge: Surface): Layout {
  return atlas.blob((mask) => {
    const depths = depthIn(mask, 13);
    const [pavingAt, vergeAt] = [pattern(paving), pattern(verge.base)];
    return new Picture().fill((x, y) => {
      const inside = depths[y * TILE + x] - rippleAt(x, y);
      return inside < 0 ? vergeAt(x, y) : inside ? pavingAt(x, y) : 'A';
    });
  });
}

/**
 * The light comes from the upper left. The bits of `walls` say where they stand: north 1, west 2, north-west 4 and
 * north-east 8. Rough walls are round, so their shadows taper at both ends.
 */
function drawShadow(walls: number, isRough?: boolean): Picture {
  const [north, west, northWest, northEast] = [1, 2, 4, 8].map((bit) => walls & bit);
  const shadow = new Picture();
  for (let y = 0; north && y < 4; y++) {
    const [left, right] = isRough ? [4 + 2 * y, northEast ? TILE : 12 - 2 * y] : [y, TILE];
    shadow.fill(SHADOW, northWest ? 0 : left, y, northWest ? right : right - left, 1);
  }
  for (let x = 0; !isRough && x < 3; x++) shadow.fill(SHADOW, x, northWest ? 0 : x, 1, west ? TILE : northWest && 4);
  return shadow;
}

export function shadows(atlas: Atlas, isRough?: boolean): Layout {
  const cases = Array.from({ length: 16 }, (_, walls) =>
    walls & (isRough ? 1 : 7) ? atlas.add(() => drawShadow(walls, isRough)) : NO_TILE,
  );
  return defineLayout(cases, (spot) => {
    const isWall = (dx: number, dy: number): number => +(spot.terrain(dx, dy) === 'wall');
    return isWall(0, -1) + 2 * isWall(-1, 0) + 4 * isWall(-1, -1) + 8 * isWall(1, -1);
  });
}
