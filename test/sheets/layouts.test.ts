import { generate, levelFromAscii } from '../../src/core';
import { Random } from '../../src/core/base/random';
import * as Themes from '../../src/themes';
import { toPixels } from '../../src/tiled';
import { _, randomRows, rowsOf, SHEET, themeOf } from '../themes/support';
import { themes } from './glade';

const { animated, defineStamps, dualGrid, Painter, previewOf, rpgMaker, stamped, tall, weighted } = Themes;

function stampsOf(ascii, theme) {
  const level = levelFromAscii(ascii);
  return new Painter(level, theme).stamps.within(level.bounds);
}

const listed = (ascii, theme) => stampsOf(ascii, theme).map(({ x, y, look }) => [look.index, x, y]);

describe('a dual grid', () => {
  test('draws one cell as four corners, half a tile off', () => {
    expect(listed('...\n.~.\n...', themeOf({ water: dualGrid(0, 'ascending') })).sort()).toEqual([
      [1, 8, 24],
      [2, 8, 8],
      [4, 24, 8],
      [8, 24, 24],
    ]);
    const usual = listed('...\n.~.\n...', themeOf({ water: dualGrid() }));
    expect(usual.map(([index]) => index).sort((a, b) => a - b)).toEqual([0, 8, 13, 15]);
  });

  test('shows at each corner just the cells around it, with the lower terrain running on under the higher', () => {
    const theme = themeOf({ floor: dualGrid(0, 'ascending'), wall: dualGrid(16, 'ascending') });
    for (let seed = 0; seed < 10; seed++) {
      const rows = randomRows(new Random(`${seed}`), undefined, 8);
      const near = (at) => Math.max(0, Math.min(7, at));
      const expected = { floor: [], wall: [] };
      for (let at = 0; at < 81; at++) {
        const [x, y] = [at % 9, Math.floor(at / 9)];
        const cells = [
          [x, y - 1],
          [x, y],
          [x - 1, y],
          [x - 1, y - 1],
        ];
        const walls = cells.reduce((sum, [u, v], bit) => sum + (+(rows[near(v)][near(u)] === '#') << bit), 0);
        if (walls < 15) expected.floor.push([15, 16 * x - 8, 16 * y - 8]);
        if (walls > 0) expected.wall.push([16 + walls, 16 * x - 8, 16 * y - 8]);
      }
      const drawn = listed(rows.join('\n'), theme);
      expect(drawn.slice(0, expected.floor.length).sort()).toEqual(expected.floor.sort());
      expect(drawn.slice(expected.floor.length).sort()).toEqual(expected.wall.sort());
    }
  });

  test('runs under a bridge that it joins', () => {
    const drawn = listed('~=~', themeOf({ water: { tiles: dualGrid(0, 'ascending'), joins: ['bridge'] }, bridge: 99 }));
    expect(drawn.map(([index]) => index)).toEqual([...Array(8).fill(15), 99]);
  });

  test('may be animated, and leaves each cell an unseen tile for physics', () => {
    const theme = themeOf({ floor: dualGrid(), wall: dualGrid(), water: animated([dualGrid(16), dualGrid(32)], 3) });
    const { look } = stampsOf('~', theme)[0];
    expect([look.frames.map(({ index }) => index), look.frameRate]).toEqual([[22, 38], 3]);
    const painter = new Painter(levelFromAscii('.~#'), theme);
    const { blank } = painter.stamps;
    expect(rowsOf(painter)).toMatchObject({ ground: [[blank, _, _]], walls: [[_, blank + 1, blank]] });
  });
});

describe('an autotile of RPG Maker', () => {
  /** The quarters of one cell, as column and row on the sheet, for each frame. */
  const quarters = (ascii, layout, x = 1, y = 1, frame = 0) =>
    stampsOf(ascii, themeOf({ wall: layout }))
      .filter(({ cell }) => cell.x === x && cell.y === y)
      .map(({ look }) => `${look.frames[frame].box.x / 8},${look.frames[frame].box.y / 8}`)
      .join(' ');
  const FULL = '###\n###\n###';

  test.each([
    [FULL, '2,4 1,4 2,3 1,3'],
    ['...\n.#.\n...', '0,2 3,2 0,5 3,5'],
    ['.#.\n###\n.#.', '2,0 3,0 2,1 3,1'],
    ['...\n###\n...', '2,2 1,2 2,5 1,5'],
    ['.#.\n.#.\n.#.', '0,4 3,4 0,3 3,3'],
    ['...\n.##\n.#.', '0,2 1,2 0,3 3,1'],
  ])('takes its quarters as the editor does: %j', (ascii, expected) => {
    expect(quarters(ascii, rpgMaker('A2'))).toBe(expected);
  });

  test.each([
    ['A1', 0, ['2,4', '6,4', '10,4', '6,4']],
    ['A1', 1, ['2,10', '6,10', '10,10', '6,10']],
    ['A1', 3, ['14,10']],
    ['A1', 6, ['18,10', '22,10', '26,10', '22,10']],
    ['A1', 9, ['14,12', '14,14', '14,16']],
    ['A2', 19, ['14,16']],
    ['A3', 25, ['6,14']],
    ['A4', 8, ['2,8']],
    ['A4', 33, ['6,24']],
    ['A4', 47, ['30,28']],
  ])('lies where the editor has it: %s kind %i', (sheet, kind, frames) => {
    const layout = rpgMaker(sheet, kind);
    expect(stampsOf('#', themeOf({ wall: layout }))[0].look.frames).toHaveLength(frames.length);
    expect(frames.map((_, frame) => quarters(FULL, layout, 1, 1, frame).split(' ')[0])).toEqual(frames);
  });

  test("puts a wall's face under its top, and asks for walls thick enough", () => {
    const ascii = '...\n.#.\n.#.\n.#.\n...';
    const column = (face) => [1, 2, 3].map((y) => quarters(ascii, rpgMaker('A4', 0, { face }), 1, y));
    expect(column(undefined)).toEqual(['0,2 3,2 0,3 3,3', '0,4 3,4 0,5 3,5', '0,6 3,6 0,9 3,9']);
    expect(column(2)).toEqual(['0,2 3,2 0,5 3,5', '0,6 3,6 0,7 3,7', '0,8 3,8 0,9 3,9']);
    expect([0, 1, 2].map((face) => themeOf({ wall: rpgMaker('A4', 0, { face }) }).minWall.height)).toEqual([1, 2, 3]);
  });
});

describe('tall things', () => {
  test('stand on the middle of their bottom row, and neighbours lose no tile', () => {
    const tree = tall(
      [
        [1, 2, 3],
        [4, 5, 6],
      ],
      { on: 'floor' },
    );
    const drawn = stampsOf('....\n.TT.\n.T..', themeOf({ tree }));
    expect(drawn.map(({ look }) => look.index).join('')).toBe('123456'.repeat(3));
    expect(drawn.slice(0, 6).map(({ x, y }) => `${x},${y}`)).toEqual(['0,0', '16,0', '32,0', '0,16', '16,16', '32,16']);
    expect(new Set(drawn.map(({ look, foot }) => `${look.layer} ${foot}`))).toEqual(
      new Set(['sorted 32', 'sorted 48']),
    );
  });

  test('keep the tops of their variants', () => {
    const drawn = listed(`${'.'.repeat(40)}\n${'T'.repeat(40)}`, themeOf({ tree: tall([[[1, 2]], [[11, 12]]]) }));
    const [tops, feet] = [0, 16].map((row) => drawn.filter(([, , y]) => y === row).map(([index]) => index));
    expect(new Set(tops).size).toBe(2);
    expect(feet).toEqual(tops.map((tile) => tile + 10));
  });

  test('may come from a sheet of larger tiles, also as variants', () => {
    const sheet = { ...SHEET, key: 'large', tileSize: { width: 32, height: 48 } };
    const tiles = weighted([
      [stamped(3, { y: 2 }), 1],
      [stamped(4), 0],
    ]);
    expect(stampsOf('..\n.T', themeOf({ tree: { tiles, sheet } }))).toMatchObject([
      { x: 8, y: -14, foot: 32, look: { index: 3, width: 32, height: 48, layer: 'sorted' } },
    ]);
  });
});

test('stamps see as far as they ask, and past the edge they see the nearest cell', () => {
  const seen = [];
  const layout = defineStamps({
    sight: 9,
    draw: (spot) => seen.push([-9, 9].map((dx) => spot.terrain(dx, dx)).join()),
  });
  stampsOf('#.~', themeOf({ floor: layout, wall: 0, water: 0 }));
  expect(seen).toEqual(['wall,water']);
});

test.each(['dual', 'quarters', 'trees'])(
  'a part of an endless level is drawn as it is in a larger part: %s',
  (name) => {
    const level = generate({ generator: name === 'trees' ? 'field' : 'cave', seed: 2, stream: true, features: [] });
    const [whole, part] = [
      { x: -14, y: -14, width: 28, height: 28 },
      { x: -4, y: -4, width: 8, height: 8 },
    ].map((box) => toPixels(level, themes()[name], { box, sprites: false }));
    const rowOf = ({ data, width }, x, y) => data.subarray(4 * (y * width + x), 4 * (y * width + x + 128)).join();
    for (let y = 0; y < 128; y++) expect(rowOf(part, 0, y)).toBe(rowOf(whole, 160, y + 160));
  },
);

test("a preview gives a stamp's index, and not that of the unseen tile", () => {
  const { labels } = previewOf(themeOf({ wall: stamped(7) }));
  expect(new Set(labels.filter(({ kind }) => kind === 'index').map(({ text }) => text))).toEqual(new Set(['200', '7']));
});

test.each([
  [() => dualGrid(0, 'godot'), /"order"/],
  [() => dualGrid(250), /uses tile 2\d\d/],
  [() => rpgMaker('A5'), /"sheet"/],
  [() => rpgMaker('A1', 16), /"A1 kind"/],
  [() => rpgMaker('A2', 0, { face: 1 }), /"rpgMaker.face"/],
  [() => ({ tiles: rpgMaker('A4', 47), sheet: { ...SHEET, key: 'small', tileSize: 48 } }), /too small for A4 kind 47/],
  [() => ({ tiles: rpgMaker('A2'), sheet: { ...SHEET, key: 'spaced', spacing: 1 } }), /no "margin" or "spacing"/],
  [() => stamped(0, { opacity: 2 }), /"stamped.opacity"/],
  [() => ({ tiles: 0, sheet: { ...SHEET, key: 'large', tileSize: 32 } }), /stamped\(\)/],
  [() => defineStamps({ draw() {}, sheets: [{ key: 'lost' }] }), /"lost" is not loaded/],
  [() => defineStamps({ draw: (_, pen) => pen.put({ layer: 'sky' }) }), /"stamp.layer"/],
  [
    () => defineStamps({ draw: (_, pen) => pen.put({ box: { x: 250, y: 0, width: 9, height: 9 } }) }),
    /does not lie on/,
  ],
])('faulty art is refused by name: %#', (make, message) => {
  expect(() => stampsOf('#', themeOf({ wall: make() }))).toThrow(message);
});
