import { defineLook } from '../look';
import { propsOf } from '../props';
import { liquid } from '../tiles/liquids';
import type { Surface } from '../tiles/surfaces';

// prettier-ignore
const colours = {
  w: 0xffffff, i: 0xeaf4fb, a: 0xd8e8f6, B: 0xb4dcee, A: 0x9cc0e0, c: 0xc4f2f6, Y: 0x84cdee, W: 0x569fdc,
  u: 0x2c5ea8, U: 0x27458a, k: 0x1f2a58, x: 0x1e2544, X: 0x2a345c, _: 0x2848a0, '~': 0xa2dcf2,
  V: 0x84cdee, v: 0x569fdc, q: 0x2c5ea8, g: 0xb8d8dc, H: 0xd0e8e8, G: 0x80aeba, h: 0xeaf4fb, e: 0xffffff,
};

/** Snow, with sheets of bare ice. */
const SNOW: Surface = {
  base: `aaiiiaaaaaaaaaaa ${'aaaaaaaaaaaaaaaa '.repeat(8)} aaaaaaaaaaiiiiaa ${'aaaaaaaaaaaaaaaa '.repeat(6)}`,
  patch: `
    BBBBBBBBBBBBBBBB BBBBBcBBBBBBBBBB BBBBcBBBBBBBBBBB BBBcBBcBBBBBBBBB BBcBBcBBBBBBBBBB ${'BBBBBBBBBBBBBBBB '.repeat(6)}
    BBBBBBBBBBBBBcBB BBBBBBBBBBBBcBBB ${'BBBBBBBBBBBBBBBB '.repeat(3)}`,
  details: [
    '..wwww... .wiiiiww. wiiiiiiiA .AAAAAAA.',
    '..w.. ..w.. ww.ww ..w.. ..w..',
    'AA..... AA..... ...AA.. ...AA.. ......A',
  ],
};

const ICICLES = `
  wwwwwwwwwwww
  wckwwckwckwc
  wck.wckwk.wk
  wk..wck...k.
  k...wk......
  ....wk......
  ....k.......
  ............`;

const FROZEN_SKULL = `
  ..UUU|
  .Uccc|
  UccUc|
  Ucccc|
  .UUcU|
  ..UUU|`;

const GLINTS = ['...w... ..www.. ...w... ....... .......', '...w... ...w... www.www ...w... ...w...'];

const SNOWY_PINE = `
  ......ww......
  .....wwii.....
  .....wiiA.....
  ....ww2iiA....
  ....122233....
  ...wwwiiiAA...
  ..wwiiw2iiAA..
  ..12w2223A33..
  ...12222333...
  ...wwwiiiAA...
  ..ww2wii2iAA..
  ..1222223333..
  ..wwwwiiiiAA..
  .wwwiiiiiiiAA.
  ww1wi22ii33AAA
  .122222233333.
  ......bb......
  .....wiiA.....`;

const props = propsOf(
  'ice',
  colours,
  {
    pillar:
      'wwwwwwwwii wiwwiwiiAi .cwcYYWuW. .cwcYWWu.. ..wcYYWu.. ..cwYYW... ...wcYW... ...wcYW... ..cwcYWu.. ..wccYWu.. .cwcYYWWu. wwwwwwiiiA wiiiiiiAAA',
    statue:
      '.wwwwwwwwwc. wcccccccccYW wcYYUUUYYYYW wwYUcUcUYYYW wcYYUUUYYUYW wcYUUUUUYUYW wcUYUUUYUUYW wcUYUUUYYYcW wcYYUYUYYcYW wcYYUYUYcYYW wcYUUYUUYYYW cWWWWWWWWWWu wwiiwwiiiAAA',
    barrel: '..wwww| .wwiii| wwiiii| wntwtt| cnttct| .sSSSS| .nttnt| .nttnt| .sSSSS| wwbnnw|',
    crate:
      '.wwwwwwwwww. wccccccccccY wcccccccccYW cYYYYYYYYYWW cYYwYYYYYYWW cYwYYwYYYYWW cYYYwYYYYYWW cYYYYYYYYWWu cYYYYYYYWWWu .WWWWWWWuuu.',
    stalagmite:
      '.....w...... .....wY..... ....wcY..... ....wcY...w. .w..wcYW..wY .wY.wcYW.wcY .wYwccYW.wcW wcYwcYYWwcYW wcWwcYWWwcYW wwwiiwwiiiAA',
    mushrooms: '...w...... .w.c.w.... ..ccc...w. wccYccw.cY ..cYc..wcW .w.Y.w.cYW ...W....W.',
  },
  { rubble: '...wc....... ..wcYW...wY. ..YWWu...Wu_ ...___...... wY.....wc... Wu_...wYYW.. .......___..' },
);

/** The built-in theme `ice`: a glacier under snow, sheets of ice, and dark water with floes. */
export const ice = defineLook('ice', {
  floor: SNOW,
  ground: SNOW,
  on: 'floor',
  paving: 'cBBBBBBA BBcBBBBA BcBBBBBA AAAAAAAA',
  wall: {
    face: `
      iAiiiAAiiAiiiiAi
      AuiiAuuAiuAiiAuA
      WYAiuYWuAWYAiuWW
      cYWAYcYWuWcYAWYW
      cYWuYcYWuYcYuWYW
      YcWuYYcWuYcYuWcW
      YYWuWYcWuWYYuWYW
      WYWuWYYWuWYWuWWu
      uWuuuWWuuuWuuuWu`,
    bands: 'wwwiiaAAYWuXx',
    isRough: true,
    ornaments: [[ICICLES], [ICICLES], [FROZEN_SKULL], GLINTS],
    litter: ['..X.. X.X.X .XXX. X.X.X ..X..', '....X ...X. X.X.. .X... X....'],
  },
  trees: [[SNOWY_PINE, 'CEk']],
  stoneInks: 'wcYW',
  waterInks: 'wWu',
  water: (atlas) =>
    liquid(atlas, {
      rim: 'wicW',
      bank: 'wicYYWU',
      surface: `uu1111uuuuuuuuuu ${'uuuuuuuuuuuuuuuu '.repeat(8)} uuuuuuuuu22222uu ${'uuuuuuuuuuuuuuuu '.repeat(6)}`,
      shimmer: 'Wu',
      details: [
        ['..wwwww... .wwiiiiww. wwiiiiiiiw YwwiiiiwwY UYYwwwwYYU .UUYYYYUU.'],
        ['.www..... wiiww.... YwwwY.ww. UYYYU.YY. .UUU..UU.'],
      ],
    }),
  deck: ['tttM tttM twtM iiiA tiiM tttM tttM tttM', 'kkkkkkkk wwwwiwww bAbbbbAb'],
  colours,
  props,
  featureTerrains: ['water', 'bridge', 'chasm', 'shallows', 'rubble', 'tree', 'rock'],
});
