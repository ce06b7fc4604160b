import { generate, levelFromAscii } from '../../src/core';
import { defineStamps, dualGrid, Painter, rpgMaker, spriteAtlas, stamped } from '../../src/themes';
import { prefabFromTiled, tiledImages, toPixels, toTiled } from '../../src/tiled';
import { SHEET, themeOf } from '../themes/support';
import { CRYPT_PIXELS, tmj } from '../tiled/support';
import { GLADE, themes } from './glade';

/** Each picture of a map as Tiled places it, from the bottom up: its image, its rectangle there, and its top left corner. */
function picturesOf(map, isWanted) {
  const picture = (gid, x, bottom) => {
    const set = map.tilesets.findLast(({ firstgid }) => firstgid <= gid);
    const { image, margin, spacing, columns, tilewidth: width, tileheight: height } = set;
    const [column, row] = [(gid - set.firstgid) % columns, Math.floor((gid - set.firstgid) / columns)];
    return [
      image,
      margin + column * (width + spacing),
      margin + row * (height + spacing),
      width,
      height,
      x,
      bottom - height,
    ].join();
  };
  return map.layers
    .filter(isWanted)
    .flatMap(({ data = [], objects = [], offsetx = 0, offsety = 0 }) => [
      ...data.flatMap((gid, at) =>
        gid ? picture(gid, 16 * (at % map.width) + offsetx, 16 * Math.floor(at / map.width + 1) + offsety) : [],
      ),
      ...objects.flatMap(({ gid, type, x, y }) => (gid && !type ? picture(gid, x, y) : [])),
    ]);
}

test.each(['dual', 'quarters', 'trees', 'atlas'])('a map holds every stamp in its place: %s', (name) => {
  const [level, theme] = [levelFromAscii(GLADE), themes()[name]];
  const map = toTiled(level, theme);
  const expected = new Painter(level, theme).stamps
    .within(level.bounds)
    .map(({ x, y, look: { sheet, box } }) => [`${sheet.key}.png`, ...Object.values(box), x, y].join());
  expect(expected.length).toBeGreaterThan(6);
  expect(picturesOf(map, (layer) => /^stamps|^entities/.test(layer.name)).sort()).toEqual(expected.sort());
  expect(map.layers.length).toBeLessThan(24);
  expect(new Set(Object.keys(tiledImages(level, theme)))).toEqual(new Set(map.tilesets.map(({ image }) => image)));
});

test('stamps that overlap keep their order, and their layers carry opacity and tint', () => {
  const pile = [{ tile: 1 }, { tile: 2, x: 4, opacity: 0.5 }, { tile: 3 }, { tile: 4, tint: 0xff8000 }];
  const floor = defineStamps({ draw: (_, pen) => pile.forEach((stamp) => pen.put(stamp)) });
  const layers = toTiled(levelFromAscii('.'), themeOf({ floor })).layers.filter(({ name }) =>
    name.startsWith('stamps'),
  );
  expect(layers).toMatchObject([
    { data: [2] },
    { data: [3], offsetx: 4, opacity: 0.5 },
    { data: [4] },
    { data: [5], tintcolor: '#ff8000' },
  ]);
});

test('scattered stamps become objects, and not a layer each', () => {
  const stamp = { tile: 1 };
  const floor = defineStamps({ draw: ({ x, y }, pen) => pen.put(stamp, x % 8, y % 8) });
  const map = toTiled(levelFromAscii(Array(8).fill('........').join('\n')), themeOf({ floor }));
  expect(map.layers.filter(({ name }) => name.startsWith('stamps')).map(({ objects }) => objects.length)).toEqual([64]);
});

test('sorted stamps lie among the entities, and water is animated', () => {
  const sheet = { ...SHEET, key: 'large', tileSize: 32 };
  const theme = themeOf({ tree: { tiles: stamped(0), sheet }, water: rpgMaker('A1') }, { entities: { '*': 5 } });
  const map = toTiled(levelFromAscii('T.\nn.\nT~'), theme);
  expect(map.layers.find(({ name }) => name === 'entities').objects.map(({ type }) => type)).toEqual(['', 'npc', '']);
  const [{ animation }] = map.tilesets.find(({ tilewidth }) => tilewidth === 8).tiles;
  expect(animation.map(({ tileid, duration }) => [tileid - animation[0].tileid, duration])).toEqual(
    [0, 4, 8, 4].map((step) => [step, 500]),
  );
});

test('a rectangle that lies on no grid is a part of its image', () => {
  const { sprite } = spriteAtlas(SHEET, 'odd 1 2 10 10');
  const map = toTiled(levelFromAscii('.n'), themeOf({}, { entities: { npc: sprite('odd') } }));
  expect(map.tilesets.at(-1).tiles).toMatchObject([{ image: 'tiles.png', x: 1, y: 2, width: 10, height: 10 }]);
});

test('a secret room is exported as wall, and loses nothing', () => {
  const level = generate({ seed: 1, width: 40, height: 30, secrets: 1, features: [] });
  const theme = themeOf({ floor: dualGrid(), wall: dualGrid(16) }, { entities: { '*': 40 } });
  const [hidden, shown] = [false, true].map((secrets) => toTiled(level, theme, { secrets }));
  const layerOf = (map, name) => map.layers.find((layer) => layer.name === name);
  const seen = (map) => layerOf(map, 'entities').objects.filter(({ visible }) => visible).length;
  const stampsOf = (map) => picturesOf(map, ({ name }) => name.startsWith('stamps'));
  expect(layerOf(hidden, 'walls').data).toEqual(layerOf(shown, 'walls').data);
  expect(layerOf(hidden, 'entities').objects).toHaveLength(level.entities.length);
  expect(seen(hidden)).toBeLessThan(seen(shown));
  expect(stampsOf(hidden)).not.toEqual(stampsOf(shown));
});

test.each(['dual', 'quarters'])("an artist's tiles cover a theme's stamps: %s", (name) => {
  const level = prefabFromTiled(tmj()).toLevel();
  const options = { images: { crypt: CRYPT_PIXELS }, box: { x: 1, y: 1, width: 4, height: 3 } };
  const [own, themed] = [undefined, themes()[name]].map((theme) => Buffer.from(toPixels(level, theme, options).data));
  expect(themed.equals(own)).toBe(true);
});
