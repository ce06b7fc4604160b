import type { BuiltInBiomeName } from '../../../core/model/biome';
import type { Colours } from '../palette';
import { BOULDERS } from '../tiles/rocks';
import { GRASS } from '../tiles/surfaces';
import { OAK, PINE, type TreeKind } from '../tiles/trees';

/** The art of one biome. */
export interface Scenery {
  /** Other colours for the inks of ground (`hIH`), road (`aiBA`), water (`cYW`) and cliff (`jmMN`), wherever they are used. */
  readonly colours: Colours;
  /** What is strewn over its ground. */
  readonly details: readonly string[];
  readonly trees: TreeKind[];
  readonly rocks: readonly string[];
  readonly stoneInks: string;
}

const PALM = `
  ..111...1112..
  .12221.122222.
  122.3222233.22
  12..112222...3
  2..12232223...
  ..122.bb3223..
  ..12..ntb.23..
  ..2...tn...3..
  ......nb......
  .....tn.......
  .....nb.......
  .....tn.......
  .....nb.......
  .....ttn......
  .....nnb......
  .....ttnb.....`;

const CACTUS = `
  .....12.....
  ....1223....
  ....1223....
  ....1323..1.
  .1..1223.123
  123.1223.123
  123.1323.123
  123.12221223
  12221223333.
  .3331323....
  ....1223....
  ....1223....
  ....1323....
  ....1223....
  ....2233....`;

const DEAD_TREE = `
  ...1......2...
  1..1...1..2..2
  .1.12..1.23.2.
  ..112..1223.3.
  ....12.12.33..
  .1...1123.3...
  ..11..12233...
  ....11223.....
  ......123.....
  .....1223.....
  .....1243.....
  .....1223.....
  .....1223.....
  ....122233....
  ...12.23.33...`;

const WILLOW = `
  ....111112....
  ..1111221222..
  .111222222223.
  11222122232233
  12212223222323
  12122322232323
  21223223232333
  21232323233334
  2.232342b34334
  2.23.34bb34.34
  3.23.3nbb.4.34
  3.3..3nbb.4..4
  ..3...nbb....4
  .....nnbb.....
  ....nnbnbb....
  ...nb..n..b...`;

/** The lit leaves of each bough lie under snow. */
const snowy = (tree: string): string => tree.replace(/1(?=[12])|(?<=1)2/g, 'w');

const STACK = `
  ...111112...
  ..11122223..
  ..22223333..
  ...444444...
  ...122233...
  ..11222233..
  ..33333444..
  .1122222333.
  .1222223333.
  333333344444
  122222233334`;

const capped = (rock: string, ink: string): string => rock.replace(/1/g, ink);

export const SCENERIES: Readonly<Record<BuiltInBiomeName, Scenery>> = {
  grassland: {
    colours: {},
    details: GRASS.details,
    trees: [[OAK, 'egGE'], [OAK, 'egGE'], [OAK, 'yonb']], // prettier-ignore
    rocks: BOULDERS,
    stoneInks: 'lSsd',
  },
  forest: {
    colours: { h: 0x6fae55, I: 0x66a452, H: 0x4f8f4c },
    details: [GRASS.details[0], GRASS.details[2], 'n..... ....t. .t.... ...n..', '.H.H. H.H.H .HHH. ..H..'],
    trees: [[PINE, 'gGEE'], [PINE, 'gGEE'], [OAK, 'gGEE']], // prettier-ignore
    rocks: BOULDERS.map((rock) => capped(rock, 'g')),
    stoneInks: 'lSsd',
  },
  desert: {
    colours: { h: 0xecc678, I: 0xe5bb6c, H: 0xcfa05a, a: 0xcb9d70, i: 0xdab083, B: 0xbf9066, A: 0xad7e58, j: 0xd9925c, m: 0xc97f52, M: 0xb06a48, N: 0xbd744c }, // prettier-ignore
    details: ['..HHH.... HH...HH.. ......... ....HHH.. ..HH...HH', '.HHHH.. H....HH', 'H..... ....H. .H....'],
    trees: [[CACTUS, 'egGE'], [CACTUS, 'egGE'], [DEAD_TREE, 'fjnb']], // prettier-ignore
    rocks: [STACK, BOULDERS[1]],
    stoneInks: 'ftnb',
  },
  snow: {
    colours: { h: 0xeef3f8, I: 0xe0e9f4, H: 0xbccbe4, a: 0xd2bb9f, i: 0xdcc9b1, B: 0xc4ad94, A: 0xb9b4b8, t: 0x9aa3c2, n: 0x767ba3, b: 0x4b466b, j: 0xf4f7fb, m: 0xdbe4f1, M: 0xaab6d2, N: 0xc6d2e6 }, // prettier-ignore
    details: ['..HHH.. HH...HH', 'H.... ...H. .H...', '.c. cwc .c.'],
    trees: [[snowy(PINE), 'wlGE'], [snowy(PINE), 'wcGE'], [snowy(DEAD_TREE), 'wVvq']], // prettier-ignore
    rocks: BOULDERS.map((rock) => capped(rock, 'w')),
    stoneInks: 'wSsd',
  },
  swamp: {
    colours: { h: 0x76894c, I: 0x697c48, H: 0x50663f, a: 0xc2a77c, i: 0xceb68c, B: 0xb59a72, A: 0x97835c, W: 0x4b9bb8, Y: 0x64b0b4, c: 0x92c4a4, j: 0x9a8c66, m: 0x8a7c5c, M: 0x6e6250, N: 0x7d7056 }, // prettier-ignore
    details: [GRASS.details[2], '.HHHH. HWWWWH .HHHH.', 'H.H... H.H..H .H...H'],
    trees: [[WILLOW, 'gGEk'], [WILLOW, 'egGE'], [DEAD_TREE, 'Vvqk']], // prettier-ignore
    rocks: BOULDERS.map((rock) => capped(rock, 'G')),
    stoneInks: 'Ssdq',
  },
  coast: {
    colours: { h: 0xf3e3b2, I: 0xecd9a4, H: 0xd6bd8a },
    details: ['H..... ....H. .H....', '.w. wwH', 'HH... ...HH'],
    trees: [[PALM, 'egGE']],
    rocks: BOULDERS,
    stoneInks: 'LDJv',
  },
};

/** The colours of a cave that lies in a biome: those of its earth (`jmNM`) and of its rock (`zVvq`). */
export const CAVE_COLOURS: Readonly<Partial<Record<BuiltInBiomeName, Colours>>> = {
  desert: { j: 0xecc888, m: 0xdcb474, N: 0xd2a86c, M: 0xb98c5c, z: 0xeab488, V: 0xcc8860, v: 0xa0604c, q: 0x6c4044 },
  swamp: { j: 0x98a068, m: 0x84905c, N: 0x788654, M: 0x62704c, z: 0xa4b49c, V: 0x7c9080, v: 0x566c64, q: 0x3a4c4c },
};
