import { defineLook } from '../look';
import { inked } from '../picture';
import { propsOf } from '../props';
import { bubble, liquid } from '../tiles/liquids';
import type { Surface } from '../tiles/surfaces';

// prettier-ignore
const colours = {
  i: 0x8a7470, a: 0x76625f, B: 0x6b5857, A: 0x554446, l: 0xa494a6, S: 0x71637c, s: 0x4f445c, d: 0x2e2638,
  k: 0x1a1220, x: 0x261519, X: 0x3a1c20, _: 0x1a0810, V: 0x6b5857, v: 0x554446, q: 0x3a2a30,
  u: 0x2f9a94, W: 0x62c4a8, Y: 0xe8f0b0, '~': 0x9cc890, g: 0x8a7a3c, H: 0x9a8840, G: 0x62562f, h: 0xc0a040, e: 0xe8c850,
};

/** The ends of basalt columns, under drifts of ash. */
const BASALT: Surface = {
  base: `
    aaaaaaaABBBBBBBA aaaaaaaABBBBBBBA aaaaaaaABBBBBBBA aaaaaaaABBBBBBBA aaaaaaaABBBBBBBA AaaaaaAAABBBBBAA
    iAAaAAiiiAABAAii aaiAiiaaaaiAiiaa aaaAaaaaaaaAaaaa aaaAaaaaaaaAaaaa aaaAaaaaaaaAaaaa aaaAaaaaaaaAaaaa
    aaaAaaaaaaaAaaaa aaAAAaaaaaAAAaaa AAiiiAAaAABBBAAa iiaaaaiABBBBBBBA`,
  patch:
    'BBBBBBBBBBBBaBBB BBBBBBBBBBBBBBBB BBBABBBBBBBBBBBB BBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBB BBBBBBBaBBBBBBAB BBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBB',
  details: [
    'R........ .rR...R.. ..ooRr... .R..yo... R....rrR. ........R',
    'o.... R...r ..... ..o.. ..R..',
    '.AAA. AkkkA AkrkA .iii.',
  ],
};

const LAVA_FALL = `
  .kkk|
  kkRr|
  .kr1|
  .kr2|
  .Ro1|
  .Ro2|
  .ro1|
  Rro2|`;

const VEIN = `
  ..R.......
  ..rR....R.
  ...oR..rR.
  ...Ryoor..
  ..Ro..Ro..
  .Rr....rR.
  .R........`;

const RUBIES = `
  .k....k..
  kFk..kwk.
  krRk.krRk
  .kk.kFrRk
  .....kkk.
  .........`;

const SPIRE = `
  .......1......
  ......12......
  ......123.....
  ......123.....
  .....1123.....
  .....1143.....
  .....1243.....
  .....1123.....
  .....1223.....
  .....1223..1..
  ..1..1243..13.
  ..13.12433123.
  .1131122431233
  .1231224331233
  11231242333233
  12231224333333
  22333222333333`;

const FIRE_PIT = `
  ...1..|
  ..1.1r|
  ...rro|
  l.rooy|
  Slroyw|
  sSkkkk|
  .slSSS|
  ..sSro|
  ...sSS|
  ..sddd|
  .lSSSS|`;

const props = propsOf(
  'volcanic',
  colours,
  {
    pillar:
      '..llllll.. llllllllll SSllllllsd lSSSSsssdd lSSSSsssdd lSSoSsssdd lSSrSsssdd sssroddddd lSSSrossdd lSSSSrssdd lSSSSsssdd lSSSSsssdd ssSSSssddd',
    statue:
      '.w.....| .lw....| ..llSSS| ...SSSS| ...SyoS| ...sSSS| .lSSkwk| lSSSsss| lSsSSro| SS.sSSr| ...sSsd| .llllll| .ssssss|',
    brazier: ['.', 'o'].map((spark) => inked(FIRE_PIT, spark)),
    barrel: '..llll| .lRroo| .lroyy| .llroo| lSSlll| sSSSSS| .sSSSS| .sSsss| ..sddd| .ss...|',
    crate:
      '...yyyyyy... ...ooooon... .yyyyyyyyyy. .oooonoooon. llllllllllll SkSSSSSSSSks SSSSSSSSSSss sssssssssssd .dk......dk.',
    stalagmite:
      '....l....... ...lSl...... ....l..l.... ............ ....rooR.... ...lSrRsd... ...lSrSsd... ..lSSRSssd.. .lSSSSsssdd. lSSsSSssdddd',
    crystal: '.....w...... ....wpP..... ....pPd...w. w...pPd..pPd pP..pPd.pPd. pPd.PPdkPPd. .PPkPddkPdk. ssSssssdssdd',
    mushrooms: '...y....... ..yeh...... ..ehh..y... y.ehG.yeh.. eh.hG.ehG.. hGGGGGGGGG.',
  },
  { rubble: '...lS....... ..lSrs...lS. ..ssddd..sd_ ...___...... or.....lS... Rd_...lSosd. .......___..' },
);

/** The built-in theme `volcanic`: columns of basalt with fire in their seams, ash, and hot springs. */
export const volcanic = defineLook('volcanic', {
  floor: BASALT,
  ground: BASALT,
  on: 'floor',
  paving: 'lSSSSSSd SSSSSSSd SSSSSSsd dddddddd',
  wall: {
    face: `
      dddddddddddddddd
      Ssdkssdkssdksddk
      lSskSSskdddkSSsk
      lSsklSsklSsklSsk
      dddklSsklSsRlSsk
      lSsRlSsklSsrdddk
      lSsrdddRlSsolSsR
      SsRoSsRrSsRoSsRr
      RRroRRroRRryRRro`,
    bands: 'llSSSssddRXx',
    isRough: true,
    ornaments: [['yo', 'oy'].map((flow) => inked(LAVA_FALL, flow)), [VEIN], [VEIN], [RUBIES]],
    litter: ['X........ .XR...X.. ..XRRX... .X...RX.. ......XX.', 'R.... ..... ...X.'],
  },
  trees: [[SPIRE, 'lSdr']],
  stoneInks: 'lSsd',
  waterInks: 'YWu',
  water: (atlas) =>
    liquid(atlas, {
      rim: 'noh1W2',
      bank: 'nohh1W2',
      surface: `uuuu1uuuuuuuuuuu ${'uuuuuuuuuuuuuuuu '.repeat(4)} uuuuuuuuuuuu2uuu ${'uuuuuuuuuuuuuuuu '.repeat(2)}`,
      shimmer: 'YW',
      details: [bubble('w', 'W'), ['.w... ..w.. .w..w w..w. .w..w', 'w.... .w..w ..w.. .w.w. w...w']],
    }),
  deck: ['lSSSSSSd', 'kkkkkkkk llkllkll ssrssrss'],
  colours,
  props,
  featureTerrains: ['lava', 'bridge', 'chasm', 'rubble', 'tree', 'rock'],
});
