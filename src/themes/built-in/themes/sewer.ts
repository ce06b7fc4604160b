import { defineLook } from '../look';
import { inked } from '../picture';
import { propsOf } from '../props';
import { bubble, liquid } from '../tiles/liquids';
import type { Surface } from '../tiles/surfaces';
import { TOADSTOOL } from '../tiles/trees';

// prettier-ignore
const colours = {
  i: 0x9aa08c, a: 0x868d7c, B: 0x7b8273, A: 0x666d63, F: 0xb0705a, n: 0x8e5444, b: 0x5c3838,
  l: 0xa9b5ac, S: 0x7c8c88, s: 0x586868, d: 0x38444a, x: 0x1f2a2c, X: 0x2a3838,
  u: 0x5c8a2e, W: 0x7fae38, Y: 0xc8e65c, '~': 0x8fa65a, g: 0x56804a, H: 0x62904e, G: 0x3c6244,
};

const SETTS: Surface = {
  base: `
    iaaaaaaAiaaaaaaA aaaaaaaAaaaaaaaA aaaaaaaAaaaaaaaA AAAAAAAAAAAAAAAA
    BBBAiaaaaaaABBBB BBBAaaaaaaaABBBB BBBAaaaaaaaABBBB AAAAAAAAAAAAAAAA`,
  patch: 'BBBBBBBABBBBBBBg BBBBBBBBBBBBBBBA BBBBBBBgBBBBBBBB AgBBBAgggBBBBAAg',
  details: [
    'ssssssss slllllls skSkSkSs skSkSkSs skSkSkSs ssssssss',
    '..~~~~... .~YW~~~~. ~~~~~~W~~ .~~~~~~..',
    'gH..... Gg..gH. ....Gg.',
  ],
};

const OUTFALL = `
  ..lll|
  .lSss|
  lSkkk|
  lskkk|
  lskW1|
  .sdW2|
  ...W1|
  ..1u2|`;

const PIPE = `
  ..kk........kk..
  kkllkkkkkkkkllkk
  llSSllllllllSSll
  SSssSSSSSSSSssSS
  kkddkkkkkkkkddkk
  ..kk........kk..
  ................`;

const VALVE = `
  ..rr|
  .rkk|
  rkkr|
  rkrl|
  rkkr|
  .Rkk|
  ..RR|`;

const SLIME = `
  WYWWWYWWuW
  uW.uWW.uW.
  .W..Wu..u.
  .u..W.....
  ....Y.....
  ....u.....
  ..........`;

const props = propsOf(
  'sewer',
  colours,
  {
    pillar:
      'llllllllSS ssssssssdd .lwlSSSss. .llSSSSss. .llSSSnss. lllllSSSss sksssskddd .llSSSSss. .llnSSSss. .lnnSSSss. .llSSSSss. llllllSSss sksssskddd',
    statue:
      '....rrr| ...r..r| ...r.rl| ....RRs| ..lllll| .lSSSSS| .lSSwww| llSSwrk| SsSSSww| SsSSSSS| Ssnssss| dd.dddd| WW.....|',
    barrel: '..llll| .lWYWW| .lWWWY| .sllWl| .nFFWF| .sSSuS| .nFFFy| .nFFyk| .nFyyy| .sSSSS| .bnnnn| WWbbbb|',
    crate: 'llllll| lddddd| lkSkSk| lkSkSk| lkSkSk| lnSkSk| llllll| skskks| skskks| snssss|',
    stalagmite:
      '...lSs...... ...lSs...... ..llSSs..... ...lSs..kkk. ...lnslllkkl ...lSsSSSkWS ...lSssssdW. ...lSs....W. ..llSSs...Y. .sssssdd.WWW',
    bones: '........FF.. ..SSSS....F. .SllSSSS..F. FkSSSSSSSF.. .sssssss.... ..F...F.....',
  },
  { rubble: '..FFn....... ..nnb..l.... ...__.lSs... Fn..........  nb_...FFFn.. ......nnnb_. .......___..' },
);

/** The built-in theme `sewer`: brick with pipes and outfalls, wet setts, and sludge between kerbs. */
export const sewer = defineLook('sewer', {
  floor: SETTS,
  ground: SETTS,
  on: 'floor',
  paving: 'llllllls lSSSSSSs lSSdSSSs ssssssss',
  edging: 'GGGGGGGG uuWuuuuu GuuuuGuu lllllllS ssssssss',
  wall: {
    face: `
      bbbbbbbbbbbbbbbb
      nnnbnnnbnnnbnnnb
      bbbbbbbbbbbbbbbb
      FbFFnbFFFbnnnbFF
      nbnnnbnnnbnnnbnn
      bbbbbbbbbbbbbbbb
      nngbFnnbnGgbFFnb
      GggGGngGGggGnGgG
      EGGEGGGEEGGEGGGE`,
    bands: 'kFFnbkx',
    joints: '.b..',
    ornaments: [['YW', 'WY'].map((flow) => inked(OUTFALL, flow)), [PIPE], [PIPE], [VALVE], [SLIME]],
    litter: ['XX.....XX XXXXXXXXX XXXXXXXXX XX.....XX', 'XXX.XXX ....... ..XXX..'],
  },
  trees: [[TOADSTOOL, 'YWuG']],
  stoneInks: 'FFnb',
  waterInks: 'YWu',
  water: (atlas) =>
    liquid(atlas, {
      isKerbed: true,
      rim: 'slSdG',
      bank: 'slSbnbGG',
      surface: `
        uuWWW1uuuuuuuuuu uWuuuuWuuuuuuuuu uuuuuuuWW2uuuuuu uuuuuuuuuuuuuuuu
        uuuuuuuuuuuu2WWu WuuuuuuuuuuWuuuW uW1uuuuuuuuuuuuu uuuuuuuuuuuuuuuu`,
      shimmer: 'Wu',
      details: [bubble('Y', 'G'), bubble('Y', 'W'), ['.ttttn.. Gnnnbtt. .GGGGnnG .....GG.']],
    }),
  deck: ['SSSS SdSd SSSS dSdS', 'kkkkkkkk yykkyykk ssssssss'],
  colours,
  props,
  featureTerrains: ['water', 'bridge', 'shallows', 'rubble', 'overgrowth', 'tree', 'rock'],
});
