import { levelFromAscii, Random } from '../../src/core';
import {
  animated,
  BLOB_MASKS,
  blob47,
  cappedWalls,
  corners16,
  edges16,
  Painter,
  patch,
  tall,
  tinyDungeon,
  weighted,
} from '../../src/themes';
import { _, COMPASS, disagreements, draw, pictureOfMask, randomRows, rowsOf, themeOf } from './support';

const grids = (block?) => Array.from({ length: 60 }, (_, seed) => randomRows(new Random(seed), block));
const wallsOf = (rows, layout) => draw(rows.join('\n'), themeOf({ wall: layout })).walls;
const picturesOf = (rows, layout, pictureOf) =>
  wallsOf(rows, layout).map((row) => row.map((tile) => (tile < 0 ? '00000000' : pictureOf(tile))));
const TWO_BY_TWO = { width: 2, height: 2 };

describe('blob47', () => {
  test('neighbouring tiles agree, and all 47 are used', () => {
    const used = new Set();
    for (const rows of grids()) {
      const pictures = picturesOf(rows, blob47(0), (tile) => (used.add(tile), pictureOfMask(BLOB_MASKS[tile])));
      expect(disagreements(pictures)).toEqual([]);
    }
    expect(used.size).toBe(47);
  });

  const tileFor = (mask, order) => {
    const cells = [...'....#....'];
    COMPASS.forEach(([dx, dy], bit) => (mask >> bit) & 1 && (cells[4 + 3 * dy + dx] = '#'));
    return wallsOf(cells.join('').match(/.../g), blob47(0, order))[1][1];
  };

  test('the cr31 template is itself a picture whose tiles agree', () => {
    const pictures = Array.from({ length: 7 }, () => Array(7).fill('00000000'));
    const tiles = BLOB_MASKS.map((mask) => tileFor(mask, 'cr31'));
    tiles.forEach((tile, at) => (pictures[Math.floor(tile / 7)][tile % 7] = pictureOfMask(BLOB_MASKS[at])));
    expect(new Set(tiles).size).toBe(47);
    expect(disagreements(pictures)).toEqual([]);
  });

  test.each([
    ['reading', { 0: 0, 1: 1, 64: 2, 193: 4, 4: 5, 16: 13, 255: 46 }],
    ['godot', { 16: 0, 213: 4, 28: 8, 112: 11, 85: 14, 255: 33, 0: 36, 193: 47 }],
    ['gamemaker', { 255: 0, 127: 1, 247: 4, 31: 16, 71: 29, 17: 32, 28: 34, 0: 46 }],
  ])('the %s order has its landmarks in place', (order, landmarks) => {
    expect(new Set(BLOB_MASKS.map((mask) => tileFor(mask, order))).size).toBe(47);
    for (const [mask, tile] of Object.entries(landmarks)) expect(tileFor(+mask, order)).toBe(tile);
  });

  test('a block may lie anywhere on a wider sheet', () => {
    expect(wallsOf(['#'], blob47({ first: 18, columns: 16 }, 'godot'))).toEqual([[18 + 2 * 16 + 9]]);
  });
});

describe('16-tile sets', () => {
  const edges = (bits) => [0, 1, 2, 3].map((bit) => `${(bits >> bit) & 1}-`).join('');
  const corners = (bits) => [0, 1, 2, 3].map((bit) => `-${(bits >> bit) & 1}`).join('');
  const agree = (rows, layout, pictureOf) =>
    disagreements(wallsOf(rows, layout).map((row) => row.map((tile) => pictureOf(Math.max(tile, 0)))));

  test('neighbouring tiles agree', () => {
    for (const rows of grids()) expect(agree(rows, edges16(0), edges)).toEqual([]);
    for (const rows of grids(TWO_BY_TWO)) expect(agree(rows, corners16(0), corners)).toEqual([]);
  });

  test('a cell that fills no corner takes the full tile, so that it can be seen', () => {
    expect(wallsOf(['...', '.#.', '...'], corners16(0))[1][1]).toBe(15);
  });

  test.each([
    [edges16, edges],
    [corners16, corners],
  ])('the cr31 template is itself a picture whose tiles agree', (layout, pictureOf) => {
    const cases = [];
    for (const rows of grids()) {
      const ascending = wallsOf(rows, layout(0)).flat();
      wallsOf(rows, layout(0, 'cr31'))
        .flat()
        .forEach((tile, at) => tile >= 0 && (cases[tile] = ascending[at]));
    }
    // The empty tile of a corner set is never drawn.
    if (layout === corners16) cases[12] = 0;
    expect(new Set(cases).size).toBe(16);
    expect(disagreements([0, 4, 8, 12].map((at) => cases.slice(at, at + 4).map(pictureOf)))).toEqual([]);
  });
});

describe('patches', () => {
  // The filled corners of the 3 x 3 and of the four inner corners.
  const FILLED = ['SE', 'SE SW', 'SW', 'NE SE', 'NE SE SW NW', 'SW NW', 'NE', 'NE NW', 'NW'].concat([
    'NE SW NW',
    'NE SE NW',
    'SE SW NW',
    'NE SE SW',
  ]);
  const VERTICES = { NE: [1, 0], SE: [1, 1], SW: [0, 1], NW: [0, 0] };

  /** Each corner is filled just when a block fits around it, but where two walls overlap by one corner. */
  function checkRims(rows, layout, height) {
    const isWall = (x, y) => rows[Math.min(Math.max(y, 0), 13)][Math.min(Math.max(x, 0), 13)] === '#';
    const fits = (x, y) => [0, 1, 2].slice(0, height).every((dy) => isWall(x - 1, y - 1 + dy) && isWall(x, y - 1 + dy));
    const walls = wallsOf(rows, layout);
    walls.forEach((row, y) =>
      row.forEach((tile, x) => {
        if (tile < 0) return;
        const wanted = Object.keys(VERTICES).filter((name) => fits(x + VERTICES[name][0], y + VERTICES[name][1]));
        const overlapping = { 'NE SW': 'SW', 'SE NW': 'SE' }[wanted.join(' ')];
        expect(FILLED[tile] ?? '').toBe(overlapping ?? wanted.join(' '));
        if (tile >= FILLED.length) expect(FILLED[walls[y - 1][x]]).toMatch(/^(NE|NW|NE NW)$/);
      }),
    );
  }

  test('a patch has a whole rim on any walls of 2 x 2', () => {
    for (const rows of grids(TWO_BY_TWO)) checkRims(rows, patch(0, 9), 2);
  });

  test('capped walls of 2 x 3 have a whole rim, and a cap over every face', () => {
    const layout = cappedWalls({ cap: 0, inner: 9, face: 20 });
    for (const rows of grids({ width: 2, height: 3 })) checkRims(rows, layout, 3);
  });

  test('a face has ends where the wall ends, and a wall too thin for a cap is all face', () => {
    const layout = cappedWalls({ cap: 0, face: 20, ends: [21, 22, 23] });
    expect(wallsOf(['.......', '.###...', '.###.#.', '.###...', '.......'], layout).slice(1, 4)).toEqual([
      [_, 0, 1, 2, _, _, _],
      [_, 6, 7, 8, _, 23, _],
      [_, 21, 20, 22, _, _, _],
    ]);
  });

  test('a theme asks for the walls that its layout needs', () => {
    expect(themeOf({ wall: cappedWalls({ cap: 0, face: 20 }) }).minWall).toEqual({ width: 2, height: 3 });
    expect(
      themeOf({
        wall: weighted([
          [patch(0), 1],
          [patch(9), 1],
        ]),
      }).minWall,
    ).toEqual(TWO_BY_TWO);
    expect(themeOf({ wall: blob47(0), water: patch(50) }).minWall).toEqual({ width: 1, height: 1 });
    expect(themeOf({}, { extends: themeOf({ wall: corners16(0) }) }).minWall).toEqual(TWO_BY_TWO);
  });
});

test('a slip in a declaration is named', () => {
  expect(() => animated(3)).toThrow(/a list of frames/);
  expect(() => tinyDungeon()).toThrow(/needs a "sheet"/);
});

test('one name may stand for the list of joins', () => {
  const { walls } = draw('...\n#~.\n...', themeOf({ wall: 20, water: { tiles: edges16(0), joins: 'wall' } }));
  expect(walls[1][1]).toBe(8);
});

describe('variants', () => {
  const field = Array(60).fill('.'.repeat(60)).join('\n');

  test('come in proportion to their weights', () => {
    const tiles = draw(field, themeOf({ floor: weighted({ 1: 3, 2: 1, 3: 0 }) })).ground.flat();
    expect(new Set(tiles)).toEqual(new Set([1, 2]));
    expect(tiles.filter((tile) => tile === 1).length / tiles.length).toBeCloseTo(0.75, 1);
  });

  test('stay put when a neighbour is edited', () => {
    const level = levelFromAscii(field);
    const painter = new Painter(level, themeOf({ floor: [1, 2, 3], wall: 9 }));
    const before = rowsOf(painter).ground;
    level.setTerrain(5, 5, 'wall');
    before[5][5] = _;
    expect(rowsOf(painter).ground).toEqual(before);
  });

  test('within variants are all reached', () => {
    const tiles = draw(
      field,
      themeOf({
        floor: weighted([
          [[1, 2], 1],
          [[3, 4], 1],
        ]),
      }),
    ).ground.flat();
    expect(new Set(tiles)).toEqual(new Set([1, 2, 3, 4]));
  });
});

test('animating whole layouts animates each of their tiles', () => {
  const theme = themeOf({ water: animated([edges16(0), edges16(16), edges16(32)], 2) });
  const painter = new Painter(levelFromAscii('...\n.~.\n...'), theme);
  expect(painter.animations.size).toBe(16);
  expect(painter.animations.get(5)).toEqual({ frames: [5, 21, 37], frameRate: 2 });
});

test.each([
  [() => blob47(0, 'godto'), /Did you mean "godot"/],
  [() => blob47([1, 2, 3]), /a list of 47 tiles/],
  [() => patch({ first: 0, columns: 2 }), /3 columns or more/],
  [() => patch(1.5), /but got 1.5/],
  [() => weighted({ 1: -1 }), /weights/],
  [() => weighted({}), /weights/],
  [() => animated([edges16(0), 3]), /same number of tiles/],
  [() => tall([[1, 2], [3]]), /equal length/],
])('a faulty layout is refused: %#', (make, message) => expect(make).toThrow(message));
