import { defineTerrain, generate, levelFromAscii, Random } from '../../src/core';
import { blob47, defineTheme, edges16, INDEX_BITS, Painter, patch, tinyDungeon } from '../../src/themes';
import { GENERATORS } from '../support/configs';
import { _, assetsOf, draw, rowsOf, SHEET, themeOf } from './support';

const TINY = tinyDungeon('tiny');
const crop = (layers, { x, y, width, height }) =>
  Object.fromEntries(
    Object.entries(layers).map(([name, rows]) => [
      name,
      rows.slice(y, y + height).map((row) => row.slice(x, x + width)),
    ]),
  );

describe.each([
  ['the built-in art', undefined],
  ['Tiny Dungeon', TINY],
])('with %s', (_name, theme) => {
  test.each(GENERATORS)('%s has a wall tile on just its blocking cells, and no bare cell', (generator) => {
    const level = generate({ generator, seed: 1, minWall: theme?.minWall });
    // What lies behind a secret door or a cracked wall is drawn as wall until it is found.
    for (const door of level.entities)
      if (['secret', 'cracked'].includes(door.variant)) level.update(door, { open: true });
    const { ground, walls, decor } = rowsOf(new Painter(level, theme));
    const isWrong = (tile, x, y) =>
      tile >= 0 === level.isWalkable(x, y) || Math.max(tile, ground[y][x], decor[y][x]) < 0;
    expect(walls.flatMap((row, y) => row.filter((tile, x) => isWrong(tile, x, y)))).toEqual([]);
  });

  test('any box is painted as the same part of the whole', () => {
    const random = new Random('boxes');
    for (const config of [{ generator: 'town' }, { generator: 'field' }, { generator: 'rooms', secrets: 2 }]) {
      const level = generate({ ...config, seed: 2, minWall: theme?.minWall });
      const painter = new Painter(level, theme);
      const whole = rowsOf(painter);
      for (let left = 25; left > 0; left--) {
        const box = {
          x: random.int(0, level.width - 9),
          y: random.int(0, level.height - 9),
          width: random.int(1, 9),
          height: 9,
        };
        expect(rowsOf(painter, box)).toEqual(crop(whole, box));
      }
    }
  });

  test('an edit changes no tile beyond the reach', () => {
    const random = new Random('edits');
    const level = generate({ generator: 'rooms', seed: 3, width: 50, height: 40, secrets: 1, minWall: theme?.minWall });
    const door = level.entities.find(({ variant }) => variant === 'secret');
    const painter = new Painter(level, theme);
    for (let left = 20; left > 0; left--) {
      const [x, y] = [
        Math.min(Math.abs(door.x + random.int(-4, 4)), 49),
        Math.min(Math.abs(door.y + random.int(-4, 4)), 39),
      ];
      const before = Object.values(rowsOf(painter));
      const hidden = () => JSON.stringify(painter.secrets.within(level.bounds));
      const hiddenBefore = hidden();
      level.setTerrain(x, y, random.pick(['wall', 'floor', 'water', 'tree']));
      const distances = Object.values(rowsOf(painter)).flatMap((rows, layer) =>
        rows.flatMap((row, v) =>
          row.map((tile, u) => (tile === before[layer][v][u] ? 0 : Math.max(Math.abs(u - x), Math.abs(v - y)))),
        ),
      );
      // A secret room that is broken into, or closed again, changes as a whole.
      if (hidden() === hiddenBefore) expect(Math.max(...distances)).toBeLessThanOrEqual(painter.reach);
    }
  });
});

test('a streamed level paints alike from any window, at negative positions too', () => {
  const painterOf = () => new Painter(generate({ generator: 'field', seed: 4, stream: true }));
  const wide = rowsOf(painterOf(), { x: -1040, y: -40, width: 50, height: 50 });
  const box = { x: -1030, y: -10, width: 20, height: 20 };
  expect(rowsOf(painterOf(), box)).toEqual(crop(wide, { ...box, x: 10, y: 30 }));
});

test('off the map is empty, and looks to a layout like the nearest cell', () => {
  const painter = new Painter(levelFromAscii('#.\n#.'), themeOf({ wall: edges16(0) }));
  expect(rowsOf(painter, { x: -1, y: -1, width: 3, height: 2 }).walls).toEqual([
    [_, _, _],
    [_, 13, _],
  ]);
  expect(rowsOf(painter, { x: 9, y: 9, width: 1, height: 1 }).ground).toEqual([[_]]);
});

test('a rule may join other terrains, and lie on the ground of one', () => {
  const theme = themeOf({ water: { tiles: edges16(0), joins: ['bridge'], on: 'floor' }, bridge: 30 });
  const { ground, walls } = draw('....\n.~=.\n....', theme);
  expect([ground[1], walls[1]]).toEqual([
    [200, 200, 30, 200],
    [_, 2, _, _],
  ]);
});

test('sheets are numbered in one run, with their margins and spacing', () => {
  const theme = themeOf({ wall: { tiles: 5, sheet: { key: 'spaced', margin: 1, spacing: 2 } } }, { sheet: 'tiles' });
  const assets = assetsOf({ tiles: SHEET.size, spaced: { width: 54, height: 36 } });
  const painter = new Painter(levelFromAscii('#.'), theme, assets);
  expect(painter.tilesets).toMatchObject([
    { firstId: 0, count: 256 },
    { firstId: 256, columns: 3, count: 6 },
  ]);
  expect(rowsOf(painter).walls).toEqual([[261, _]]);
});

test('built-in art is scaled to the tiles of a theme that extends it', () => {
  const theme = themeOf({ floor: 1 }, { extends: 'castle', tileSize: 32 });
  const [own, inherited] = new Painter(levelFromAscii('#.'), theme).tilesets;
  const [original] = new Painter(levelFromAscii('#.')).tilesets;
  expect([own.key, inherited.tileWidth, inherited.count]).toEqual(['tiles', 32, original.count]);
  const rowOf = ({ data, width }, y) => [...new Uint32Array(data.buffer, y * width * 4, width)];
  expect(rowOf(inherited.pixels, 41)).toEqual(rowOf(original.pixels, 20).flatMap((pixel) => [pixel, pixel]));
});

test("a terrain of the game's own is drawn, also when an edit first brings it", () => {
  defineTerrain({ name: 'lava', walkable: false });
  const level = levelFromAscii('...');
  const painter = new Painter(level, themeOf({ lava: edges16(0) }));
  level.setTerrain(0, 0, 'lava');
  level.setTerrain(1, 0, 'lava');
  expect(rowsOf(painter).walls).toEqual([[15, 13, _]]);
});

test("each region of a mixed floor takes its own look, or the theme's choice for it", () => {
  const level = generate({ generator: 'mixed', seed: 1, features: [] });
  const sheetsByLook = (theme?) => {
    const painter = new Painter(level, theme);
    const keyOf = (tile) => painter.tilesets.findLast(({ firstId }) => firstId <= (tile & INDEX_BITS)).key;
    const pairs = rowsOf(painter).walls.flatMap((row, y) =>
      row.flatMap((tile, x) => (tile < 0 ? [] : `${level.styleAt(x, y) ?? level.look} ${keyOf(tile)}`)),
    );
    return [...new Set(pairs)].sort();
  };
  expect(sheetsByLook()).toEqual(['castle dungeon-castle', 'cave dungeon-cave']);
  expect(sheetsByLook(TINY).filter((pair) => pair.endsWith('tiny'))).toEqual(['castle tiny', 'cave tiny']);
  expect(sheetsByLook(defineTheme({ extends: TINY, looks: { cave: 'cave' } }))).toContain('cave dungeon-cave');
});

describe('a secret door', () => {
  function withSecretDoor(rows, theme) {
    const level = levelFromAscii(rows.join('\n'));
    const door = level.add({ kind: 'door', variant: 'secret', x: 2, y: 1, data: { axis: 'x', span: 1 } });
    return { level, door, painter: new Painter(level, theme) };
  }

  /** Open at the right, so that there is no secret room. */
  const passage = (depth) => ['......', ...Array(depth).fill('##.##.'), '......'];

  test('is drawn as wall, until it is open', () => {
    const { level, door, painter } = withSecretDoor(passage(1), themeOf({ wall: edges16(0) }));
    expect(rowsOf(painter).walls[1]).toEqual([10, 10, 10, 10, 8, _]);
    expect(painter.spriteOf(door)).toBeUndefined();
    level.update(door, { open: true });
    expect(rowsOf(painter).walls[1]).toEqual([10, 8, _, 2, 8, _]);
  });

  test('hides the whole way through a thick wall, but not a corridor', () => {
    const hidden = (depth) => {
      const { painter } = withSecretDoor(passage(depth), themeOf({ wall: patch(0) }));
      return rowsOf(painter).walls.map((row) => row[2]);
    };
    expect(hidden(2)).toEqual([_, 1, 7, _]);
    expect(hidden(5).filter((tile) => tile >= 0)).toHaveLength(1);
  });
});

test('roofs cover buildings, one by one', () => {
  const level = generate({ generator: 'town', seed: 1 });
  const painter = new Painter(level, themeOf({}, { extends: 'town', roof: patch(0) }));
  const [first, second] = level.rooms.filter(({ kind }) => kind === 'building');
  painter.hasRoof = (room) => room !== second;
  const { overhead } = rowsOf(painter, first);
  expect([overhead[0][0], overhead[0][1], overhead[1][1], overhead.at(-1).at(-1)]).toEqual([0, 1, 4, 8]);
  expect(new Set(rowsOf(painter, second.interior).overhead.flat())).toEqual(new Set([_]));
});

test('a roof follows the shape of its building, and leaves the yard of an L bare', () => {
  const level = generate({ generator: 'town', seed: 1 });
  const building = level.rooms.find(({ kind, interior }) => kind === 'building' && interior.height >= 4);
  const { width, height } = building.interior;
  building.mask = Array.from({ length: height }, (_, y) => (y < 2 ? '##' : '..').padEnd(width, '.'));
  const { overhead } = rowsOf(new Painter(level, themeOf({}, { extends: 'town', roof: patch(0) })), building);
  expect(overhead.slice(0, 4).map((row) => row.slice(0, 4))).toEqual([
    [_, _, 0, 1],
    [_, _, 3, 4],
    [0, 1, 4, 4],
    [3, 4, 4, 4],
  ]);
});

describe('refusals, before anything is painted', () => {
  const make = (terrain, rest?, assets?) => () =>
    new Painter(levelFromAscii('#.~'), themeOf({ wall: 1, water: 2, ...terrain }, rest), assets);

  test.each([
    [make({ water: undefined }), /no tiles for terrain "water"/],
    [make({ wall: blob47(250) }), /"wall" uses tile 256, but sheet "tiles" has 256 tiles/],
    [make({ tree: 999 }), /"tree" uses tile 999/],
    [make({ flor: 1 }), /Unknown terrain "flor". Did you mean "floor"/],
    [make({ wall: { tiles: 1, joins: ['brige'] } }), /Did you mean "bridge"/],
    [make({ wall: { tiles: 1, layer: 'decor' } }), /"wall" must draw its own cell/],
    [make({ floor: { tiles: 1, layer: 'walls' } }), /"floor" must draw nothing on the "walls" layer/],
    [make({ floor: { tiles: 1, layer: 'top' } }), /Unknown layer "top"/],
    [make({ floor: { tile: 1 } }), /"floor".*Did you mean "tiles"/],
    [make({ floor: '48' }), /"floor".*but got "48"/],
    [make({ floor: { tiles: 1, offset: { x: 0.5, y: 0 } } }), /"offset"/],
    [make({ wall: { tiles: 1, on: 'road' } }), /no tiles for terrain "road"/],
    [make({}, { sheet: undefined }), /needs a "sheet"/],
    [make({}, { sheet: { key: 'a', margin: -1 } }), /"margin"/],
    [make({}, {}, assetsOf({})), /texture "tiles" is not loaded/],
    [make({}, { tileSize: 0 }), /"tileSize"/],
    [make({}, { extends: 'casle' }), /Did you mean "castle"/],
    [make({}, { terrains: {} }), /Did you mean "terrain"/],
    [make({ wall: { tiles: 1, sheet: { ...SHEET, key: 'big', tileSize: 32 } } }), /"big" has tiles of 32 x 32/],
    [() => new Painter(levelFromAscii('#'), { terrain: {} }), /come from defineTheme/],
    [
      () => new Painter(generate({ generator: 'field', seed: 1, stream: true }), themeOf({ ground: 1 })),
      /no tiles for terrain/,
    ],
  ])('%#', (attempt, message) => expect(attempt).toThrow(message));

  test("a function's tile is checked as it is picked", () => {
    expect(() => draw('.', themeOf({ floor: () => 256 }))).toThrow(/"floor" uses tile 256/);
    expect(() => draw('.', themeOf({ floor: () => undefined }))).toThrow(/"floor" uses tile undefined/);
    expect(() => draw('#', themeOf({ wall: () => _ }))).toThrow(/"wall" blocks, so it needs a tile at \(0, 0\)/);
  });
});
