/** A floor for a room theme. Its inks 1 to 4 run from light to dark, so that any look can recolour it. */
export interface RoomFloor {
  /** Patterns that are picked from evenly. */
  readonly tiles: readonly string[];
  /** Marks of wear, which a few tiles have. */
  readonly wear: readonly string[];
  readonly inks: string;
  /** Whether it keeps these inks in every look. */
  readonly isNatural?: boolean;
  /** The band along its edge, a pixel at a time from the wall inward. */
  readonly border?: string;
}

const rows = (row: string, count: number): string => `${row} `.repeat(count);
const CRACKS = ['4..... .4.... .444.. 4...4. .....4', '1.... 4.... ...1. ...4.'];

const board = (joint: number, ink: string): string =>
  rows(`${ink.repeat(joint)}4${ink.repeat(15 - joint)}`, 3) + rows('3'.repeat(16), 1);
const plain = (ink: string): string => rows(ink.repeat(16), 3) + rows('3'.repeat(16), 1);
const slab = (ink: string): string => `1111${ink.repeat(11)}3 ${rows(`${ink.repeat(15)}3`, 14)} ${'3'.repeat(16)}`;
const chequer = (light: string, dark: string): string =>
  rows(light.repeat(8) + dark.repeat(8), 8) + rows(dark.repeat(8) + light.repeat(8), 8);
const SQUARES = `11222223 ${rows('22222223', 6)} 33333333`;
const BRICKS = `12222223 22222223 22222223 33333333 22231222 22232222 22232222 33333333`;

export const ROOM_FLOORS: Readonly<Record<string, RoomFloor>> = {
  boards: {
    tiles: [
      board(3, '2') + plain('2') + board(11, '2') + plain('2'),
      plain('2') + board(7, '2') + plain('2') + plain('2'),
    ],
    wear: ['111.11', '.33. 3..3 .33.'],
    inks: 'jmMM',
  },
  planks: {
    tiles: [
      rows('1222322232221223', 1) + rows('2223222322232223', 15),
      rows('2223222322232223', 9) + '2223444322232223 ' + rows('2223222322232223', 6),
    ],
    wear: ['4 . . 4', '1 1 1'],
    inks: 'ajmN',
  },
  tiles: { tiles: [chequer('1', '2')], wear: CRACKS, inks: 'iAmM', border: '332' },
  glazed: { tiles: [SQUARES], wear: CRACKS, inks: 'wlSs', border: '4CC3' },
  marble: { tiles: [slab('2')], wear: ['3.... .33.. ...3. ...33', '...1 .11. 1...'], inks: 'wLDJ', border: '33344' },
  chequer: { tiles: [chequer('1', '3')], wear: [], inks: 'LDJV', border: '44441' },
  slabs: { tiles: [slab('2'), SQUARES, slab('2')], wear: CRACKS, inks: 'lSsd' },
  bricks: { tiles: [BRICKS], wear: ['.44. 4444 .44.', '4... ..44'], inks: 'zVvq' },
  obsidian: { tiles: [slab('2')], wear: CRACKS, inks: 'VvqX', border: '4441' },
  cobbles: {
    tiles: [
      '1122322311122223 2222322322222223 2222332332222233 3333333333333333 2311222322311222 2322222322322222 3332223333332223 3333333333333333',
    ],
    wear: CRACKS,
    inks: 'LDJV',
  },
  sand: {
    tiles: ['2'],
    wear: ['1.... ..3.. ....1', '.333. 3...3', '33.. ..33', '3.1. .... 1..3'],
    inks: 'wiaA',
    border: '4443',
  },
  earth: { tiles: ['2'], wear: ['11.... 33.... ....1. ....3.', '.33... 3..33. .....3'], inks: 'mMnb' },
  lawn: {
    tiles: [rows('2'.repeat(16), 8) + rows('3'.repeat(16), 8)],
    wear: ['4.4.... .4..... ....4.4 .....4.', '1...1 .1.1. .4.4.'],
    inks: 'hHgG',
    isNatural: true,
    border: 'LDDJ4',
  },
  flooded: {
    tiles: [
      `${rows('2'.repeat(15) + '3', 7)} ${'3'.repeat(16)} ${rows('2'.repeat(7) + '3' + '2'.repeat(8), 7)} ${'3'.repeat(16)}`,
    ],
    wear: ['.111. 1...1 .111.', '111.... ....111', '11..11'],
    inks: 'c~Wu',
    isNatural: true,
    border: 'DJJ1',
  },
};

/** The inks of each rug: its edge, its braid, its field and the figure on that. */
export const RUG_INKS: Readonly<Record<string, string>> = { red: 'RyrR', blue: 'UluU', green: 'EtGE', purple: 'qyPp' };
