import { generate } from '../../src/core';
import { prefabFromTiled } from '../../src/tiled';
import { countCells } from '../support/configs';
import { brokenPromises } from '../support/promises';
import {
  base64Of,
  csvLayer,
  FLOOR,
  from,
  gidsOf,
  objectLayer,
  ONE_LAYER,
  PACKERS,
  ROOM,
  tileLayer,
  TILESET,
  tmj,
  tmx,
  tsx,
  WALLS,
} from './support';

const PLAIN = prefabFromTiled(tmj());
const asciiOf = (text, options?) => prefabFromTiled(text, options).toAscii().split('\n');
const withTiles = (tiles) => ({ tilesets: [{ firstgid: 1, ...TILESET, tiles }] });
const property = (name, value) => ({ properties: [{ name, value }] });

test('a map gives its shape and its tiles', () => {
  expect(PLAIN.toAscii().split('\n')).toEqual(ROOM);
  expect(PLAIN.paint.map((tiles) => tiles?.map(({ index }) => index).join() ?? ' ').join('')).toBe(
    ' 1111110011000111111',
  );
  expect(PLAIN.paint[1][0].sheet).toMatchObject({ name: 'crypt', image: 'crypt.png', imageWidth: 32, tileWidth: 16 });
});

describe('the same piece comes from', () => {
  const both = (write) => [FLOOR, WALLS].map(write);
  const xmlLayers = (data) =>
    both((layer) => `<layer name="${layer.name}" width="5" height="4">${data(layer.data)}</layer>`).join('');
  const halves = (gids) =>
    [gids.slice(0, 10), gids.slice(10)].map((data, at) => ({ x: -16, y: 2 * at - 2, width: 5, height: 2, data }));
  const packed = Object.keys(PACKERS).flatMap((compression) => [
    [
      `JSON in base64 ${compression}`,
      tmj(both((layer) => ({ ...layer, encoding: 'base64', compression, data: base64Of(layer.data, compression) }))),
    ],
    [
      `XML in base64 ${compression}`,
      tmx(
        xmlLayers(
          (gids) =>
            `<data encoding="base64" compression="${compression}">\n   ${base64Of(gids, compression)}\n  </data>`,
        ),
      ),
    ],
  ]);

  test.each([
    ...packed,
    ['XML with CSV', tmx()],
    [
      'XML with an element for each tile',
      tmx(
        xmlLayers((gids) => `<data>${gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`),
      ),
    ],
    ['XML with a byte-order mark and CRLF', `\uFEFF${tmx().replaceAll('\n', '\r\n')}`],
    ['JSON with a byte-order mark', `\uFEFF${tmj()}\n`],
    ['parsed JSON', JSON.parse(tmj())],
    [
      'an infinite map in JSON',
      tmj(
        both(({ name, data }) => ({ type: 'tilelayer', name, chunks: halves(data) })),
        { infinite: true },
      ),
    ],
    [
      'an infinite map in XML',
      tmx(
        xmlLayers(
          (gids) =>
            `<data encoding="csv">${halves(gids)
              .map(({ x, y, data }) => `<chunk x="${x}" y="${y}" width="5" height="2">${data}</chunk>`)
              .join('\n')}</data>`,
        ),
      ),
    ],
    [
      'nested groups whose offsets cancel',
      tmj([
        FLOOR,
        {
          type: 'group',
          name: 'A',
          offsetx: 32,
          layers: [{ type: 'group', offsety: -16, layers: [{ ...WALLS, offsetx: -32, offsety: 16 }] }],
        },
      ]),
    ],
    [
      'a group called walls',
      tmx(`${csvLayer('Floor', FLOOR.data)}<group name="WALLS">${csvLayer('Stone', WALLS.data)}</group>`),
    ],
    ['a map with a hidden image layer', tmj([{ type: 'imagelayer', image: 'sky.png', visible: false }, FLOOR, WALLS])],
    [
      'an infinite map with an empty layer',
      tmx(
        `${xmlLayers((gids) => `<data encoding="csv">${gids}</data>`)}<layer width="5" height="4"><data encoding="csv"/></layer>`,
      ).replace('<map', '<map infinite="1"'),
    ],
    [
      'a tileset with a Wang set from before Tiled 1.5',
      tmx(
        undefined,
        tsx('<wangsets><wangset><wangtile tileid="0" wangid="0x10101010"/></wangset></wangsets>', 'firstgid="1"'),
      ),
    ],
    [
      'a map with room to spare',
      tmj(both((layer) => ({ ...layer, height: 6, data: [0, 0, 0, 0, 0, ...layer.data, 0, 0, 0, 0, 0] }))),
    ],
  ])('%s', (_form, text) => expect(prefabFromTiled(text)).toEqual(PLAIN));

  test('a tileset in a file of either format', () => {
    const files = { 'a.tsx': tsx(), 'a.tsj': JSON.stringify({ type: 'tileset', ...TILESET }) };
    expect(prefabFromTiled(tmx(undefined, '<tileset firstgid="1" source="./a.tsj"/>'), from(files))).toEqual(PLAIN);
    expect(prefabFromTiled(tmj(undefined, { tilesets: [{ firstgid: 1, source: 'a.tsx' }] }), from(files))).toEqual(
      PLAIN,
    );
  });
});

describe('walls come from', () => {
  test.each([
    [
      'a collides property',
      tmj(
        [ONE_LAYER],
        withTiles([
          { id: 1, ...property('collides', true) },
          { id: 0, ...property('collides', false) },
        ]),
      ),
    ],
    ['a ge_collide property, as text', tmj([ONE_LAYER], withTiles([{ id: 1, ...property('GE_Collide', 'true') }]))],
    [
      'a property in XML',
      tmx(
        csvLayer('Room', ONE_LAYER.data),
        tsx(
          '<tile id="1"><properties><property name="Collides" type="bool" value="true"/></properties></tile>',
          'firstgid="1"',
        ),
      ),
    ],
    ['the type wall', tmj([ONE_LAYER], withTiles([{ id: 1, type: 'Wall' }]))],
    ['the class wall', tmx(csvLayer('Room', ONE_LAYER.data), tsx('<tile id="1" class="wall"/>', 'firstgid="1"'))],
    ['a layer called collision', tmj([ONE_LAYER, { ...WALLS, name: 'COLLISION', visible: false }])],
    ['a layer with a collides property', tmj([FLOOR, { ...WALLS, name: 'Stone', ...property('collides', true) }])],
    ['a walls layer with no floor drawn', tmj([WALLS])],
  ])('%s', (_mark, text) => expect(asciiOf(text)).toEqual(ROOM));

  test('rectangles on a collision layer', () => {
    const rectangles = objectLayer([{ x: 1, y: 0, width: 78, height: 17 }], { name: 'Collisions' });
    expect(asciiOf(tmj([ONE_LAYER, rectangles]))).toEqual(['#####', '.....', '.....', '.....']);
  });

  test('the option, which sets the marks aside', () => {
    expect(asciiOf(tmj(), { walls: 'floor' })).toEqual([' ....', '..##.', '.###.', '.....']);
    expect(asciiOf(tmj([ONE_LAYER]), { walls: [1] })).toEqual(ROOM);
    expect(asciiOf(tmj([ONE_LAYER]), { walls: [] })[1]).toBe('.....');
  });

  test('a class may name any terrain', () => {
    const pond = tileLayer('Pond', gidsOf('~', 4, ['     ', '  ~~ ', '     ', '     ']));
    expect(asciiOf(tmj([FLOOR, WALLS, pond], withTiles([{ id: 3, type: 'water' }])))[1]).toBe('##~~#');
  });
});

describe('painted tiles', () => {
  const topOf = (layers, rest?, options?) =>
    prefabFromTiled(tmj([FLOOR, WALLS, ...layers], rest), options).paint[7].at(-1);
  const spot = (gid, rest?) => tileLayer('Top', gidsOf('*', gid, ['     ', '  *  ', '     ', '     ']), rest);

  test('keep their flips', () => {
    expect(topOf([spot(0x80000003)])).toMatchObject({ index: 2, flipX: true, flipY: false, flipDiagonal: false });
    expect(topOf([spot(0x60000003)])).toMatchObject({ index: 2, flipX: false, flipY: true, flipDiagonal: true });
  });

  test('come from the right one of several tilesets, with its margin, spacing and the path of its image', () => {
    const tilesets = [
      { firstgid: 1, ...TILESET },
      { firstgid: 5, source: '..\\sets\\moss.tsj' },
    ];
    const moss = JSON.stringify({ ...TILESET, name: 'moss', image: '../art/moss.png', margin: 1, spacing: 2 });
    expect(topOf([spot(6)], { tilesets }, from({ '../sets/moss.tsj': moss }))).toMatchObject({
      index: 1,
      sheet: { name: 'moss', image: '../art/moss.png', margin: 1, spacing: 2 },
    });
  });

  test('leave out hidden layers, and mark those above the player', () => {
    expect(topOf([spot(3, { visible: false })]).index).toBe(0);
    expect(topOf([spot(3, { name: 'Above Player' })]).overhead).toBe(true);
  });

  test('include tile objects that are only decoration', () => {
    const turned = { gid: 3, x: 32, y: 16, width: 16, height: 16, rotation: 90 };
    expect(topOf([objectLayer([turned])])).toMatchObject({ index: 2, flipX: true, flipY: false, flipDiagonal: true });
  });

  test('may be left to the theme', () => {
    expect(prefabFromTiled(tmj(), { paint: false })).toMatchObject({ paint: undefined, rotate: true });
  });
});

describe('objects', () => {
  const read = (objects, rest?, options?) => prefabFromTiled(tmj([FLOOR, WALLS, objectLayer(objects)], rest), options);
  const xml = (objects, options?) =>
    prefabFromTiled(tmx(`${csvLayer('Walls', WALLS.data)}<objectgroup offsetx="16">${objects}</objectgroup>`), options);

  test('become entities with their properties', () => {
    const { entities } = xml(`<object name="Ada" class="NPC" x="20" y="20"><point/><properties>
      <property name="variant" value="smith"/><property name="gold" type="int" value="5"/>
      <property name="shy" type="bool" value="false"/><property name="story">two
lines</property><property name="stats" type="class"><properties><property name="hp" type="float" value="1.5"/></properties></property>
      </properties></object>`);
    const data = { name: 'Ada', gold: 5, shy: false, story: 'two\nlines', stats: { hp: 1.5 } };
    expect(entities).toEqual([{ id: 'e0', kind: 'npc', variant: 'smith', x: 2, y: 1, solid: false, data }]);
  });

  test('become doorways and slots, on each cell that they cover', () => {
    const piece = read([
      { type: 'Doorway', x: 32, y: 0, width: 32, height: 16 },
      { type: 'slot', name: 'loot', x: 17, y: 33, width: 14, height: 14 },
    ]);
    expect(piece.toAscii().split('\n')).toEqual([' #++#', '##..#', '#?..#', '#####']);
    expect(piece.slots).toEqual([{ x: 1, y: 2, name: 'loot' }]);
  });

  test('stand on the bottom left of a tile, and inherit its type and properties', () => {
    const tiles = withTiles([
      {
        id: 2,
        class: 'chest',
        properties: [
          { name: 'gold', value: 1 },
          { name: 'trap', value: true },
        ],
      },
    ]);
    const { entities } = read(
      [{ gid: 0x80000003, x: 32, y: 48, width: 16, height: 16, ...property('gold', 9) }],
      tiles,
    );
    expect(entities).toMatchObject([{ kind: 'chest', x: 2, y: 2, data: { gold: 9, trap: true } }]);
  });

  test("follow a tileset's own alignment, and a polygon's points", () => {
    const tilesets = [{ firstgid: 1, ...TILESET, objectalignment: 'center' }];
    expect(read([{ gid: 3, type: 'chest', x: 40, y: 24 }], { tilesets }).entities).toMatchObject([{ x: 2, y: 1 }]);
    expect(
      xml('<object type="trap" x="0" y="0"><polygon points="32,32 46,32 40,46"/></object>').entities,
    ).toMatchObject([{ x: 3, y: 2 }]);
  });

  test('are filled in from their templates, whose tiles have numbers of their own', () => {
    const files = {
      'kit/chest.tx': `<template><tileset firstgid="7" source="../a.tsx"/><object name="Hoard" gid="9" width="16" height="16">
        <properties><property name="gold" type="int" value="1"/><property name="lock" value="red"/></properties></object></template>`,
      'kit/bat.tj': JSON.stringify({ type: 'template', object: { type: 'monster', ...property('variant', 'bat') } }),
      'a.tsx': tsx('<tile id="2" type="chest"/>'),
    };
    const objects = [
      { template: 'kit/chest.tx', x: 32, y: 32, ...property('gold', 9) },
      { template: 'kit/bat.tj', x: 50, y: 40 },
    ];
    expect(read(objects, {}, from(files)).entities).toMatchObject([
      { kind: 'chest', x: 2, y: 1, data: { name: 'Hoard', gold: 9, lock: 'red' } },
      { kind: 'monster', variant: 'bat', x: 3, y: 2 },
    ]);
  });
});

test("the map's properties set the piece's options, unless the call does", () => {
  const properties = Object.entries({ name: 'Crypt', tags: 'dark, small', depth: '2-5', count: '1-', weight: 3 }).map(
    ([name, value]) => ({ name, value }),
  );
  const piece = prefabFromTiled(tmj(undefined, { properties }), { weight: 7, name: undefined });
  expect(piece).toMatchObject({ name: 'Crypt', tags: ['dark', 'small'], depth: [2, 5], count: { 0: 1 }, weight: 7 });
});

test('a floor is built from a piece that was read', () => {
  const doorways = [
    [32, 0],
    [32, 48],
    [0, 32],
    [64, 32],
  ].map(([x, y]) => ({ type: 'doorway', x, y, width: 16, height: 16 }));
  const piece = prefabFromTiled(tmj([FLOOR, WALLS, objectLayer(doorways)]), { name: 'crypt' });
  const level = generate({ generator: 'prefab', prefabs: [piece], seed: 1 });
  expect(brokenPromises(level)).toEqual([]);
  const paintedFloor = countCells(level, (x, y) => level.isWalkable(x, y) && level.paintAt(x, y)?.[0].index === 0);
  expect(paintedFloor).toBe(5 * Math.max(1, level.rooms.filter(({ name }) => name === 'crypt').length));
});
