import { DungeonError, generate, loadLevel } from '../../src/core';
import { filesOfLdtk, prefabsFromLdtk } from '../../src/ldtk';
import { toPixels, toTiled } from '../../src/tiled';
import { drawn, ENTITIES, entity, field, instance, intGrid, level, project, TILES, tileset } from './projects';
import { RUINS, ruinsImage, SHRINE_LEVEL } from './ruins';

const ROOM = '####### #.....# #.~...# #.....# #######';
const LAYERS = [ENTITIES, TILES, intGrid()];

const things = (...entityInstances: object[]) => instance(ENTITIES, { entityInstances });
const rugs = (gridTiles: object[], more = {}) => instance(TILES, { gridTiles, ...more });
const fileWith = (above: object[], more = {}, defs = {}) => project(LAYERS, [level('Hall', ROOM, above, more)], defs);
const read = (above: object[], options = {}) => prefabsFromLdtk(fileWith(above), options)[0];
const rowsOf = (piece) => piece.toAscii().replaceAll('\n', ' ');

describe('terrain', () => {
  test('each level of each world is a piece of its name', () => {
    const file = {
      ...project(LAYERS, [level('Hall', ROOM)]),
      worlds: [{ identifier: 'Hell', levels: [level('Pit', '#=#')] }],
    };
    const pieces = prefabsFromLdtk(JSON.stringify(file));
    expect(pieces.map((piece) => `${piece.name} ${rowsOf(piece)}`)).toEqual([`Hall ${ROOM}`, 'Pit #^#']);
    expect(prefabsFromLdtk(file, { levels: 'Pit' }).map(({ name }) => name)).toEqual(['Pit']);
  });

  test("with several worlds, a piece's name begins with its world's", () => {
    const worlds = ['Up', 'Down'].map((identifier) => ({ identifier, levels: [level('Level_0', ROOM)] }));
    expect(prefabsFromLdtk({ ...project(LAYERS), worlds }).map(({ name }) => name)).toEqual([
      'Up.Level_0',
      'Down.Level_0',
    ]);
  });

  test('a higher layer wins but for walls, even on another grid', () => {
    const decks = intGrid([], {
      uid: 11,
      identifier: 'Decks',
      gridSize: 32,
      intGridValues: [{ value: 1, identifier: 'bridge' }],
    });
    const file = project([decks, intGrid()], [level('Hall', '#~~~', [drawn('#.', decks)])]);
    expect(rowsOf(prefabsFromLdtk(file)[0])).toBe('#=~~');
  });

  test('the empty cells around a room are outside it, though they are more than its floor', () => {
    const rows = '......... ..#####.. ..#...#.. ..#...#.. ..#####.. .........';
    const [prefab] = prefabsFromLdtk(project(LAYERS, [level('Hut', rows, [things(entity('Doorway', 4, 4))])]));
    expect(prefab.toAscii()).toBe('\n  #####\n  #...#\n  #...#\n  ##+##\n');
    expect(generate({ seed: 1, include: [{ prefab }] }).rooms.filter((room) => room.name === 'Hut')).toHaveLength(1);
  });

  test('a layer of tiles may be the walls', () => {
    const file = project([TILES], [level('Hall', '...', [rugs([{ px: [16, 0], t: 3 }])])]);
    expect(rowsOf(prefabsFromLdtk(file, { terrain: { wall: 'Rugs' } })[0])).toBe('.#.');
    expect(() => prefabsFromLdtk(file)).toThrow('Nothing in the project says what a wall is');
  });
});

describe('painted tiles', () => {
  const tilesAt = (piece, x, y) => piece.paint[y * piece.width + x];

  test('they keep their order, flips, opacity, tags and custom data', () => {
    const grid = drawn(ROOM, intGrid(), { autoLayerTiles: [{ px: [16, 16], t: 1, f: 1 }] });
    const top = rugs([{ px: [16, 16], t: 2, f: 2, a: 0.5 }], { __opacity: 0.6 });
    const tilesets = [
      tileset({ enumTags: [{ enumValueId: 'Soft', tileIds: [2] }], customData: [{ tileId: 2, data: 'red' }] }),
    ];
    const [piece] = prefabsFromLdtk(fileWith([], { layerInstances: [top, grid] }, { tilesets }), { overhead: 'Rugs' });
    expect(tilesAt(piece, 1, 1)).toMatchObject([
      { index: 1, flipX: true, flipY: false, sheet: { name: 'Ruins', image: 'art/ruins.png' } },
      { index: 2, flipX: false, flipY: true, opacity: 0.3, overhead: true, properties: { Soft: true, data: 'red' } },
    ]);
  });

  test("a tile is drawn at its own offset plus its layer's", () => {
    const image = ruinsImage();
    const pixelsOf = (above) => toPixels(read(above).toLevel(), undefined, { images: { Ruins: image } });
    const { data, width } = pixelsOf([rugs([{ px: [35, 16], t: 12 }], { __pxTotalOffsetY: 5 })]);
    const row = (pixels, at) => [...pixels.slice(4 * at, 4 * at + 64)];
    expect(row(data, (21 + 3) * width + 35)).toEqual(row(image.data, (16 + 3) * 128 + 64));
  });

  test('a background image lies under the tiles, and is among the files', () => {
    const __bgPos = { topLeftPx: [0, 0], scale: [2, 2], cropRect: [4, 0, 56, 40] };
    const file = fileWith([], { bgRelPath: 'sky.png', __bgPos });
    const [tile] = prefabsFromLdtk(file)[0].paint.flat().filter(Boolean);
    expect(tile).toMatchObject({
      sheet: { name: 'sky.png' },
      crop: { x: 4, width: 56 },
      place: { width: 112, height: 80 },
    });
    expect(filesOfLdtk(file).images).toContainEqual({ name: 'sky.png', image: 'sky.png' });
  });

  test('a hidden layer is not drawn, and "paint: false" drops them all', () => {
    const tiles = [{ px: [16, 16], t: 2 }];
    expect(read([rugs(tiles, { visible: false })]).paint).toBeUndefined();
    expect(read([rugs(tiles)], { paint: false })).toMatchObject({ paint: undefined, rotate: true });
  });
});

describe('entities', () => {
  test('they stand at their pivot, with their fields', () => {
    const fields = [
      field('variant', 'LocalEnum.Beast', 'Slime'),
      field('life', 'Int', 7),
      field('loot', 'LocalEnum.Item', null),
      field('glow', 'Color', '#FF8000'),
      field('patrol', 'Array<Point>', [{ cx: 5, cy: 1 }]),
    ];
    const monster = entity('Monster', 0, 0, fields, { px: [56, 64], __pivot: [0.5, 1], height: 32, __tags: ['foe'] });
    const piece = read([things(monster, entity('Altar', 1, 1, [field('solid', 'Bool', true)]))]);
    const area = { x: 0, y: -1, width: 1, height: 2 };
    const data = {
      iid: 'Monster-0-0',
      tags: ['foe'],
      area,
      life: 7,
      loot: null,
      glow: 0xff8000,
      patrol: [{ x: 2, y: -2 }],
    };
    expect(piece.entities).toEqual([
      { id: 'e0', kind: 'monster', variant: 'slime', x: 3, y: 3, solid: false, data },
      { id: 'e1', kind: 'Altar', variant: '', x: 1, y: 1, solid: true, data: { iid: 'Altar-1-1' } },
    ]);
    expect([piece.rotate, piece.mirror]).toEqual([false, false]);
  });

  test('one on a wall is mounted, and one that must move aside keeps its points', () => {
    const aim = field('aim', 'Point', { cx: 5, cy: 3 });
    const [torch, , second] = read([
      things(entity('Torch', 2, 0), entity('Coin', 4, 2), entity('Guard', 4, 2, [aim])),
    ]).entities;
    expect(torch.mounted).toBe(true);
    expect([second.x, second.y]).not.toEqual([4, 2]);
    expect([second.x + second.data.aim['x'], second.y + second.data.aim['y']]).toEqual([5, 3]);
  });

  test('a reference becomes the id in each placed copy, and one to another level stays an iid', () => {
    const targets = field('targets', 'Array<EntityRef>', [{ entityIid: 'Lamp-5-1' }, { entityIid: 'far' }]);
    const prefab = read([things(entity('Doorway', 3, 4), entity('Lever', 1, 1, [targets]), entity('Lamp', 5, 1))]);
    const floor = generate({ seed: 2, include: [{ prefab, count: 2 }] });
    const all = floor.entitiesIn(floor.bounds);
    const lists = all.filter(({ kind }) => kind === 'Lever').map(({ data }) => data.targets);
    const lamps = all.filter(({ kind }) => kind === 'Lamp').map(({ id }) => [id, 'far']);
    expect(lists.sort()).toEqual(lamps.sort());
    expect(lamps).toHaveLength(2);
  });

  test("an entity keeps its tile, unless that is one of LDtk's icons", () => {
    const __tile = { tilesetUid: 1, x: 32, y: 48, w: 32, h: 32 };
    const both = things(
      entity('Bush', 1, 1, [], { __tile, defUid: 7, width: 32 }),
      entity('Coin', 4, 1, [], { __tile: { ...__tile, tilesetUid: 2 } }),
    );
    const defs = {
      entities: [{ uid: 7, tileRenderMode: 'FitInside' }],
      tilesets: [tileset(), tileset({ uid: 2, relPath: null })],
    };
    const [bush, coin] = prefabsFromLdtk(fileWith([both], {}, defs))[0].entities;
    expect(bush.data.paintedTile).toMatchObject({
      crop: { x: 32, y: 48, width: 32 },
      place: { x: 0, y: 0, width: 16, height: 16 },
    });
    expect(coin.data.paintedTile).toBeUndefined();
  });

  test('doorways and slots cover their cells', () => {
    const piece = read([
      things(entity('Doorway', 2, 4, [], { width: 32 }), entity('Slot', 4, 1, [field('name', 'String', 'loot')])),
    ]);
    expect(rowsOf(piece)).toBe('####### #...?.# #.~...# #.....# ##++###');
    expect(piece.slots).toEqual([{ x: 4, y: 1, name: 'loot' }]);
  });

  test('a painted level keeps its walls and its wide doors, which narrow to the passages', () => {
    const rows = '######## .......# #......# ###...## #......# ########';
    const tiles = Array.from({ length: 48 }, (_, at) => ({ px: [16 * (at % 8), 16 * (at >> 3)], t: 0 }));
    const above = [things(entity('Door', 3, 3, [], { width: 48 })), rugs(tiles)];
    const [prefab] = prefabsFromLdtk(project(LAYERS, [level('Hall', rows, above)]));
    const floor = generate({ seed: 1, include: [{ prefab }] });
    const [{ x, y }] = floor.entitiesIn(floor.bounds).filter(({ data }) => data.iid === 'Door-3-3');
    expect(floor.toAscii({ x: x - 3, y, width: 8, height: 1 })).toBe('###+####');
  });

  test('a level with inner doors is entered by the gaps in its edge', () => {
    const rows = '####### #..#..# ......# #.....# #######';
    const [prefab] = prefabsFromLdtk(
      project(LAYERS, [level('Hall', rows, [things(entity('Door', 3, 2, [], { height: 32 }))])]),
    );
    expect(prefab.entities[0]).toMatchObject({ kind: 'door', x: 3, y: 2, data: { span: 2, axis: 'y' } });
    const floor = generate({ seed: 1, include: [{ prefab }] });
    expect(floor.entitiesIn(floor.bounds).filter(({ data }) => data.iid === 'Door-3-2')).toHaveLength(1);
  });
});

test("a level's fields are its room's data, and set the options that the call leaves out", () => {
  const fieldInstances = [
    field('tags', 'Array<String>', ['crypt']),
    field('weight', 'Float', 3),
    field('music', 'String', 'dirge'),
  ];
  const [prefab] = prefabsFromLdtk(fileWith([things(entity('Doorway', 3, 4))], { fieldInstances }), { weight: 5 });
  expect(prefab).toMatchObject({ tags: ['crypt'], weight: 5 });
  expect(generate({ seed: 1, include: [{ prefab }] }).rooms.filter(({ data }) => data?.music === 'dirge')).toHaveLength(
    1,
  );
});

test('levels come from separate files, saved in any way', () => {
  const windows = (file: object) => `\uFEFF${JSON.stringify(file, null, '\t').replaceAll('\n', '\r\n')}`;
  const readFile = (path: string) => (path === 'ruins/Shrine.ldtkl' ? windows(SHRINE_LEVEL) : undefined);
  const prefabs = prefabsFromLdtk(windows(RUINS).replace('ruins/Shrine', 'ruins\\\\Shrine'), { readFile });
  expect(generate({ generator: 'prefab', prefabs, seed: 1 }).rooms.length).toBeGreaterThan(3);
  expect(filesOfLdtk(RUINS)).toEqual({
    levels: ['ruins/Shrine.ldtkl'],
    images: [{ name: 'Ruins', image: 'art/ruins.png' }],
    values: ['Terrain.walls', 'Terrain.water', 'Terrain.lava'],
  });
});

test.each([
  ['bytes', () => new Uint8Array(3), 'but got bytes'],
  ['a web page', () => '<!doctype html>', 'must be the text of an LDtk file'],
  ['a file that is cut short', () => JSON.stringify(RUINS).slice(0, 500), 'The project is damaged'],
  ['a level file', () => SHRINE_LEVEL, 'This is one level'],
  ['a missing reader', () => RUINS, 'Prefab "Shrine": The project needs the level file "ruins/Shrine.ldtkl"'],
  ['a wrong field', () => fileWith([], { pxWid: '112' }), '"pxWid" cannot be "112"'],
  [
    'a short IntGrid',
    () => fileWith([], { layerInstances: [drawn(ROOM, intGrid(), { intGridCsv: [1] })] }),
    'has 1 values',
  ],
  ['a huge level', () => fileWith([], { pxWid: 1e9 }), 'a side must be from 1 to 256'],
  ['a huge text', () => `{${' '.repeat(32e6)}}`, 'characters; the most is 32000000'],
  ['millions of empty objects', () => `{"levels":[${'{},'.repeat(2e6)}{}]}`, 'objects and lists; the most is 2000000'],
  ['millions of numbers', () => `{"levels":[${'0,'.repeat(7e6)}0]}`, 'values; the most is 6000000'],
  ['too many levels', () => project(LAYERS, Array(1001).fill(level('Hall', '#'))), '1001 levels'],
  ['too many entities', () => fileWith([things(...Array(10_001).fill(entity('Coin', 1, 1)))]), '10001 entities'],
])('it refuses %s', (_, make, message) => {
  const file = make();
  expect(() => prefabsFromLdtk(file)).toThrow(DungeonError);
  expect(() => prefabsFromLdtk(file)).toThrow(message);
});

describe('all that LDtk draws', () => {
  const images = { Ruins: ruinsImage() };
  const pixelOf = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
  const wallTiles = (rows: string) =>
    rows
      .split(' ')
      .flatMap((row, y) => [...row].flatMap((glyph, x) => (glyph === '#' ? { px: [16 * x, 16 * y], t: 1 } : [])));
  const painted = (rows: string, above: object[] = [], more = {}) =>
    prefabsFromLdtk(project(LAYERS, [level('Hall', rows, [...above, rugs(wallTiles(rows))], more)]))[0];
  const isPlaced = (prefab) => generate({ seed: 1, include: [{ prefab }] }).rooms.some(({ name }) => name === 'Hall');

  test("a painted level's colour shows where it has no tile, also after a save", () => {
    const shown = painted(ROOM, [], { __bgColor: '#405060' }).toLevel();
    for (const each of [shown, loadLevel(JSON.parse(JSON.stringify(shown.save())))])
      expect(pixelOf(toPixels(each, undefined, { images }), 24, 24)).toEqual([0x40, 0x50, 0x60, 255]);
    expect(read([rugs([{ px: [16, 16], t: 2 }])]).paint.filter(Boolean)).toHaveLength(1);
  });

  test('a level with a sealed pocket can be placed, with tiles or without', () => {
    const rows = '....... .#####. .#...#. .#####. .......';
    expect([painted(rows), prefabsFromLdtk(project(LAYERS, [level('Hall', rows)]))[0]].map(isPlaced)).toEqual([
      true,
      true,
    ]);
  });

  test('a room can be placed though there is more scenery around it than floor in it', () => {
    const rows = '......... ......... ####..... ...#..... ####..... ......... .........';
    expect(isPlaced(painted(rows, [things(entity('Door', 0, 3))]))).toBe(true);
  });

  test('parallax is refused by name, unless the tiles are dropped', () => {
    const layers = [{ ...TILES, parallaxFactorX: 0.5 }, intGrid()];
    const file = project(layers, [level('Hall', ROOM, [rugs([{ px: [0, 0], t: 1 }])])]);
    expect(() => prefabsFromLdtk(file)).toThrow('Layer "Rugs" has parallax');
    expect(prefabsFromLdtk(file, { paint: false })).toHaveLength(1);
  });

  const fitted = (tileRenderMode: string, size = { width: 40, height: 24 }) => {
    const gate = entity('Gate', 1, 1, [], {
      ...size,
      defUid: 7,
      __tile: { tilesetUid: 1, x: 16, y: 32, w: 16, h: 16 },
    });
    const entities = [{ uid: 7, tileRenderMode, nineSliceBorders: [2, 3, 4, 5] }];
    return prefabsFromLdtk(fileWith([things(gate), rugs(wallTiles(ROOM))], {}, { entities }))[0].toLevel();
  };
  // No two of its pixels are alike.
  const data = new Uint8ClampedArray(128 * 128 * 4).map((_, at) => [(at >> 2) % 128, at >> 9, 0, 255][at % 4]);
  const Ruins = { width: 128, height: 128, data };

  test.each([
    ['Stretch', [39, 23], [15, 15]],
    ['Repeat', [35, 20], [3, 4]],
    ['NineSlice', [39, 23], [15, 15]],
    ['NineSlice', [14, 13], [6, 3]],
    ['Cover', [39, 23], [15, 9]],
    ['FullSizeCropped', [15, 15], [15, 15]],
  ])("an entity's tile in the mode %s shows at %j its pixel %j, in both exports", (mode, [x, y], [u, v]) => {
    const shown = fitted(mode);
    const pixels = toPixels(shown, undefined, { images: { Ruins } });
    expect(pixelOf(pixels, 16 + x, 16 + y)).toEqual([16 + u, 32 + v, 0, 255]);
    const map = toTiled(shown, undefined, { images: { Ruins } });
    const objects = map.layers.filter(({ name }) => name.startsWith('entit')).flatMap((layer) => layer.objects);
    expect(objects.reduce((area, { width, height }) => area + width * height, 0)).toBe(
      mode === 'FullSizeCropped' ? 256 : 960,
    );
  });

  test('a tile that would repeat without end is refused', () => {
    expect(() => fitted('Repeat', { width: 1e9, height: 1e9 })).toThrow(/Entity "Gate" has \d+ repeats/);
  });
});
