import { crc32, inflateSync } from 'node:zlib';
import { generate, levelFromAscii, loadLevel } from '../../src/core';
import { animated, defineTheme, tinyDungeon, turned } from '../../src/themes';
import { prefabFromTiled, tiledImages, toPixels, toPng, toTiled } from '../../src/tiled';
import { themeOf } from '../themes/support';
import { CRYPT_PIXELS, FLOOR, gidsOf, tileLayer, TILESET, tmj, WALLS } from './support';

const layerOf = (map, name) => map.layers.find((layer) => layer.name === name);

test('a level comes back from its map', () => {
  const level = generate({ generator: 'rooms', seed: 1, locks: 1 });
  const back = prefabFromTiled(JSON.stringify(toTiled(level))).toLevel();
  const walkable = (each) => Array.from({ length: 4000 }, (_, at) => each.isWalkable(at % 80, Math.floor(at / 80)));
  const listed = ({ entities }) =>
    entities.map(({ kind, variant, x, y, solid, data }) => [kind, variant, x, y, solid, data.lock].join()).sort();
  expect(walkable(back)).toEqual(walkable(level));
  expect(listed(back)).toEqual(listed(level));
});

test('tiles count from 1 and keep their flips and animations', () => {
  const map = toTiled(levelFromAscii('#.~'), themeOf({ wall: turned(4, 1), water: animated([8, 9], 2) }), {
    paths: { tiles: 'art/t.png' },
  });
  expect(layerOf(map, 'ground').data).toEqual([0, 201, 0]);
  expect(layerOf(map, 'walls').data).toEqual([0xa0000005, 0, 9]);
  const animation = [8, 9].map((tileid) => ({ tileid, duration: 500 }));
  expect(map.tilesets).toMatchObject([{ firstgid: 1, image: 'art/t.png', columns: 16, tiles: [{ id: 8, animation }] }]);
});

test('entities are objects with their data, and a wide door has further parts', () => {
  const level = levelFromAscii('...\n...');
  level.add({ kind: 'npc', variant: 'smith', x: 2, y: 0, data: { name: 'Ada', lines: ['Hi'], gold: 2 ** 40 } });
  level.add({ kind: 'door', x: 0, y: 1, data: { axis: 'x', span: 2 } });
  const map = toTiled(level, tinyDungeon('tiny'));
  const [npc, door] = layerOf(map, 'entities').objects;
  expect(npc).toMatchObject({ name: 'Ada', type: 'npc', gid: 87, x: 32, y: 16 });
  expect(npc.properties).toEqual(
    expect.arrayContaining([
      { name: 'variant', type: 'string', value: 'smith' },
      { name: 'lines', type: 'string', value: '["Hi"]' },
      { name: 'gold', type: 'float', value: 2 ** 40 },
    ]),
  );
  expect([door, ...layerOf(map, 'entity parts').objects]).toMatchObject([
    { gid: 47, x: 0, y: 32 },
    { gid: 48, x: 16, y: 32 },
  ]);
});

test("a theme with the game's own textures exports with only the sizes of its sheets", () => {
  const theme = defineTheme({
    sheet: 'own',
    terrain: { floor: 0 },
    entities: { npc: { texture: 'people', frame: 'ada' } },
  });
  const level = levelFromAscii('.n');
  expect(() => toTiled(level, theme)).toThrow(/"own" is not loaded.*"size"/);
  const [npc] = layerOf(toTiled(level, theme, { images: { own: CRYPT_PIXELS } }), 'entities').objects;
  expect([npc.gid, npc.x, npc.y]).toEqual([undefined, 16, 0]);
});

test('an endless level needs a box', () => {
  const level = generate({ generator: 'cave', seed: 1, stream: true });
  expect(() => toTiled(level)).toThrow(/Give a "box"/);
  expect(toTiled(level, undefined, { box: { x: -20, y: -9, width: 7, height: 5 } })).toMatchObject({
    width: 7,
    height: 5,
  });
});

test('each built-in sheet that the map names comes as a file', () => {
  const level = generate({ generator: 'town', seed: 1 });
  expect(Object.keys(tiledImages(level))).toEqual(toTiled(level).tilesets.map(({ image }) => image));
});

test('a PNG holds its pixels, under right checksums', () => {
  const png = Buffer.from(toPng(CRYPT_PIXELS));
  const chunks = {};
  for (let at = 8, length; at < png.length; at += length + 12) {
    length = png.readUInt32BE(at);
    expect(png.readUInt32BE(at + 8 + length)).toBe(crc32(png.subarray(at + 4, at + 8 + length)));
    chunks[png.toString('latin1', at + 4, at + 8)] = png.subarray(at + 8, at + 8 + length);
  }
  expect(Object.keys(chunks)).toEqual(['IHDR', 'IDAT', 'IEND']);
  expect([...inflateSync(chunks.IDAT)].filter((_, at) => at % 129)).toEqual([...CRYPT_PIXELS.data]);
});

test('a deep pile of painted tiles keeps its order, with one on the walls where it blocks', () => {
  const pile = [3, 4, 3, 0x40000004].map((gid) => tileLayer('More', gidsOf('#.', gid)));
  const level = prefabFromTiled(tmj([FLOOR, WALLS, ...pile, tileLayer('Overhead', gidsOf('.', 2))])).toLevel();
  const layers = toTiled(level).layers.filter(({ data }) => data);
  const first = toTiled(level).tilesets.find(({ name }) => name === 'crypt').firstgid - 1;
  const pileAt = (cell) => layers.map(({ data }) => data[cell] && (data[cell] & 0xffff) - first);
  expect(layers.map(({ name }) => name).join()).toBe('ground,walls,decor,decor2,decor3,decor4,overhead');
  expect([pileAt(1), pileAt(7)]).toEqual([
    [2, 3, 4, 3, 4, 0, 0],
    [1, 0, 3, 4, 3, 4, 2],
  ]);
  const { data } = toPixels(level, undefined, { images: { crypt: CRYPT_PIXELS } });
  expect([...data.subarray(16 * 4, 17 * 4)]).toEqual([16 * 8, 31 * 8, 99, 255]);
});

test('a tinted sprite keeps its colour, for Tiled on a layer and for Phaser as a property', () => {
  const level = levelFromAscii('...');
  for (const [x, kind] of ['key', 'chest'].entries()) level.add({ kind, x, y: 0 });
  const map = toTiled(level, themeOf({}, { entities: { key: { frame: 3, tint: 0x00ff80 }, chest: 4 } }));
  expect(layerOf(map, 'entities').objects[0].properties).toContainEqual({ name: 'tint', type: 'int', value: 0xff80 });
  expect(map.layers.filter(({ tintcolor }) => tintcolor)).toMatchObject([
    { tintcolor: '#00ff80', objects: [{ gid: 4, x: 0, y: 16, type: '' }] },
  ]);
});

describe.each([
  ['as read', (level) => level],
  ['after a save', (level) => loadLevel(JSON.stringify(level.save()))],
])('painted tiles %s', (_, keep) => {
  const levelOf = (...map) => keep(prefabFromTiled(tmj(...map)).toLevel());

  test('keep their animations', () => {
    const animation = [100, 150].map((duration, at) => ({ tileid: at * 3, duration }));
    const level = levelOf(undefined, { tilesets: [{ firstgid: 1, ...TILESET, tiles: [{ id: 0, animation }] }] });
    expect(toTiled(level).tilesets.find(({ name }) => name === 'crypt').tiles).toEqual([
      { id: 0, animation: [0, 0, 3, 3, 3].map((tileid) => ({ tileid, duration: 50 })) },
    ]);
  });

  test('keep the opacity of their layer and its groups, and no shadow is taken for the wall', () => {
    const shadows = tileLayer('Shadows', gidsOf('#', 3), { opacity: 0.5 });
    const level = levelOf([FLOOR, WALLS, { type: 'group', opacity: 0.5, layers: [shadows] }]);
    const { data } = toPixels(level, undefined, { images: { crypt: CRYPT_PIXELS } });
    expect([...data.subarray(16 * 4, 17 * 4)]).toEqual([128 * 0.75, 128 * 0.25, 99, 255]);
    const map = toTiled(level);
    const first = map.tilesets.find(({ name }) => name === 'crypt').firstgid;
    const drawn = map.layers.filter(({ data }) => data?.[1]);
    expect(drawn.map(({ name, opacity, data }) => [name, opacity, data[1] - first])).toEqual([
      ['walls', 1, 1],
      ['decor 25%', 0.25, 2],
    ]);
  });
});

test('an export names a wrong level or option', () => {
  expect(() => toTiled({ generator: 'cave' })).toThrow('toTiled takes a Level');
  expect(() => toPixels(levelFromAscii('.'), 'cave', { roof: true })).toThrow('Did you mean "roofs"');
});
