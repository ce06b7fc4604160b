import { defineLook } from '../look';
import { inked } from '../picture';
import { propsOf } from '../props';
import { liquid } from '../tiles/liquids';
import type { Surface } from '../tiles/surfaces';

// prettier-ignore
const colours = {
  i: 0x8f8aa3, a: 0x7d7893, B: 0x726d89, A: 0x5f5a77, L: 0xe3dcc4, D: 0xb9b09c, J: 0x847b78,
  S: 0x5e6478, s: 0x4a4d63, d: 0x302e46, l: 0x9197a8, x: 0x201a2e, X: 0x2b243b,
  u: 0x23404f, W: 0x34646e, Y: 0x7fd6c0, '~': 0x548487, g: 0x5c7a66, H: 0x6a8870, G: 0x435e56, h: 0x86a07c, e: 0xb0c49a,
};

/** Slabs that are set on their corners. */
const LOZENGES = Array.from({ length: 16 }, (_, y) =>
  Array.from({ length: 16 }, (_, x) => {
    const out = Math.abs(x - 8) + Math.abs(y - 8);
    return out === 8 ? 'A' : out < 8 ? 'a' : 'B';
  }).join(''),
).join(' ');

const SLABS: Surface = {
  base: LOZENGES,
  patch: 'B',
  details: [
    'AAAAAAA AiiiiiA AiiAiiA AiAAAiA AiiAiiA AiiAiiA AAAAAAA',
    'D....... .DD...D. ...DD... ..D..D..',
    'A.... .AA.. .A.A. ....A',
  ],
};

const NICHE = `
  ..llll|
  .lkkkk|
  lkkkLL|
  lkkLkL|
  lkkLLL|
  lkDkDk|
  llllll|`;

const OSSUARY = `
  kkkkkkkkkkkkkk
  kLLLkkDDDkLLLk
  kkLkkDkDkkkLkk
  kLDLkkDJDkLDLk
  kDDLLDkkLLDDJk
  llllllllllllll`;

const PLAQUE = `
  DDDDD|
  DJJJk|
  DJJkk|
  DJJJk|
  DJJJk|
  DDDDD|`;

const COBWEB = `
  lllllllll.....
  l.l..l..l.....
  l..llll.......
  llll.l........
  l..l..l.......
  l.l...........
  ll............
  l.............`;

const DEAD_TREE = `
  ...1......2...
  1..1..1...2..3
  .1.12.1..23.3.
  ..1.2.12.2.3..
  ...122.2233...
  1....2223.....
  .11..1223..33.
  ...1112233....
  .....1223.....
  .....1223.....
  ....11223.....
  .....12233....
  .....1223.....
  .....1423.....
  .....1443.....
  .....1223.....
  ....112233....
  ...12.23.33...`;

const GHOST_FIRE = `
  ..1..|
  ..1.C|
  ...CY|
  ..CYY|
  ..CYw|
  L.CYw|
  LDDDD|
  .JLLL|
  ..LkL|
  ..DLL|
  ...Dk|
  .JJDD|`;

const props = propsOf(
  'crypt',
  colours,
  {
    pillar: 'LLLLL| .JDDD| .sSSS| .sSLL| .sLkL| .sDLL| .sSDk| .sSSS| .sSLL| .sLkL| .sSDk| .sSSS| DDDDD| JJJJJ|',
    statue:
      '.....ll| L...lSS| LL..lkk| LDL.lkY| LDDlSkk| DLDlSSS| .DDlSDL| .JDlSSD| ..JlSsS| ...lSsS| ..lSSsS| .DDDDDD| .JJJJJJ|',
    brazier: ['.', 'C'].map((spark) => inked(GHOST_FIRE, spark)),
    barrel: '...DD| ..LLL| ...Jk| ..DLL| .DLLL| DLLLL| DJCJC| DDDDD| JDDDD| .JDDD| ..JJJ| .JDDD|',
    crate: '..nnn| .nbbb| nbbbL| nbbLL| nbbbL| nbbbL| .nbbb| .nbbb| .nbbb| ..nbb| ..nnn| ..bbb|',
    stalagmite: '..lll| .lSSS| lSSSd| lSSdd| lSSSd| lSSSd| lSSSS| lSdsd| lSSSS| sssss|',
    mushrooms: '....y...... ....o...... y...L....y. o...L....o. L...L....L. L..DLD...L. LD.DDDD.DLD',
  },
  { rubble: '.LL......D. LkLL...DD.. .LD..DD.... ....D...LL. DLLLD...DD_ .___.......' },
);

/** The built-in theme `crypt`: great dark blocks with niches for the dead, slabs, and black water with wisps over it. */
export const crypt = defineLook('crypt', {
  floor: SLABS,
  ground: SLABS,
  on: 'floor',
  paving: 'iiiiiiiA iaaaaaaA iaaaaaaA AAAAAAAA',
  edging: 'ssssssss sDDDDsDs sDssDsDs sDsDDDDs ssssssss',
  wall: {
    face: `
      dddddddddddddddd
      lSSSSSSSSSSSSSld
      lSssssddddssssld
      SsssddkkkkddssSd
      SsssdkkkkkkdssSd
      SsssdkkkkkkdssSd
      SsssdkkkkkkdssSd
      lSSSSSSSSSSSSSld
      dddddddddddddddd`,
    bands: 'kDlSskx',
    joints: '.......d........',
    ornaments: [[NICHE], [NICHE], [OSSUARY], [OSSUARY], [PLAQUE], [COBWEB]],
    litter: ['.XXX. XxXxX XXXXX .XxX.', 'X.....X .XXXXX. X.....X'],
  },
  trees: [[DEAD_TREE, 'DJdk']],
  stoneInks: 'lSsd',
  waterInks: 'YWu',
  water: (atlas) =>
    liquid(atlas, {
      rim: 'AdW',
      bank: 'AssdkW',
      surface: `uu111uuuuuuuuuuu ${'uuuuuuuuuuuuuuuu '.repeat(6)} uuuuuuuuu2222uuu`,
      shimmer: 'Wu',
      details: [['.... .Y.. YwY. .Y.. .... .W..', '.Y.. YwY. .Y.. .... .... WWW.'], ['.LLL.. LkLkL. WDLDW. .WWW..']],
    }),
  deck: ['iaaaaaaA', 'kkkkkkkk DLDkLLkD JJJkDDkJ'],
  colours,
  props,
  featureTerrains: ['water', 'bridge', 'chasm', 'shallows', 'rubble', 'overgrowth', 'tree', 'rock'],
});
