import { generate, loadLevel } from '../../src/core';
import { defineTheme } from '../../src/themes';
import { prefabFromTiled, sheetsOf, toPixels, toTiled } from '../../src/tiled';
import { objectLayer } from './support';
import { hallWith, IMAGES, mapOf, oneTile, RUG_FILE, SIGN } from './support/hall';
import { PICTURES } from './support/pictures';

const options = { images: IMAGES };
const pixelOf = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
const isSame = (a, b) => Buffer.compare(Buffer.from(a.data.buffer), Buffer.from(b.data.buffer)) === 0;

test.each(Object.entries(PICTURES))(
  '%s is drawn as in Tiled, also after a save and an export',
  (_, [layers, rest, ...probes]) => {
    const level = hallWith(layers, rest).toLevel();
    const drawn = toPixels(level, undefined, options);
    for (const [x, y, key, ...from] of probes) expect(pixelOf(drawn, x, y)).toEqual(pixelOf(IMAGES[key], ...from));
    expect(isSame(toPixels(loadLevel(JSON.parse(JSON.stringify(level.save()))), undefined, options), drawn)).toBe(true);

    const exported = prefabFromTiled(toTiled(level, undefined, options));
    const imageOf = ({ image }) =>
      IMAGES[image] ??
      IMAGES[image.replace('.png', '')] ?? { width: 16, height: 16, data: new Uint8ClampedArray(1024) };
    const images = Object.fromEntries(sheetsOf(exported).map((sheet) => [sheet.name, imageOf(sheet)]));
    expect(isSame(toPixels(exported.toLevel(), undefined, { images }), drawn)).toBe(true);
  },
);

test('a large image off the grid is exported with few tilesets', () => {
  const image = { type: 'imagelayer', image: 'a.png', imagewidth: 480, imageheight: 480, offsetx: 5 };
  const level = prefabFromTiled(mapOf([image], { width: 30, height: 30 }), { walls: [] }).toLevel();
  const images = {
    'a.png': {
      width: 480,
      height: 480,
      data: new Uint8ClampedArray(480 * 480 * 4).map((_, at) => (at % 4 < 3 ? at % 251 : 255)),
    },
  };
  const exported = toTiled(level, undefined, { images });
  expect(exported.tilesets.length).toBeLessThan(70);
  const box = { x: 1, y: 20, width: 28, height: 9 };
  const again = prefabFromTiled({ ...exported, layers: exported.layers.filter(({ name }) => name !== 'ground') });
  expect(isSame(...[level, again.toLevel()].map((each) => toPixels(each, undefined, { images, box })))).toBe(true);
});

test('a piece lists the images that it needs, and not those that are hidden', () => {
  const piece = hallWith([
    objectLayer([{ name: 'sign', gid: SIGN, x: 40, y: 70 }]),
    { type: 'imagelayer', ...RUG_FILE, visible: false },
  ]);
  expect(sheetsOf(piece).map(({ name }) => name)).toEqual(['crypt', 'sign.png']);
});

test('a picture with collision shapes is a room', () => {
  const walls = objectLayer([{ x: 0, y: 0, width: 48, height: 16 }], { name: 'collision' });
  const piece = prefabFromTiled(mapOf([{ type: 'imagelayer', ...RUG_FILE }, walls]));
  expect(piece.toAscii()).toBe('###\n...');
  expect(pixelOf(toPixels(piece.toLevel(), undefined, options), 35, 19)).toEqual(pixelOf(IMAGES['rug.png'], 35, 19));
});

test('each copy in a floor has its pictures, until their cell is dug out', () => {
  const level = generate({
    seed: 2,
    include: [{ prefab: hallWith([oneTile(SIGN, 2, 3)]), count: 2 }],
    populate: false,
  });
  const cells = level.rooms
    .filter(({ name }) => name === 'hall')
    .map(({ interior: { x, y } }) => ({ x: x + 1, y: y + 3 }));
  const showsSign = (cell) =>
    `${pixelOf(toPixels(level, undefined, { ...options, box: { ...cell, width: 1, height: 1 } }), 0, 0)}` ===
    `${pixelOf(IMAGES['sign.png'], 0, 4)}`;
  expect(cells.map(showsSign)).toEqual([true, true]);
  level.setTerrain(cells[0].x, cells[0].y, 'water');
  expect(cells.map(showsSign)).toEqual([false, true]);
});

test("a game's own theme draws the kinds that it names", () => {
  const level = hallWith([objectLayer([{ name: 'barrel', gid: 4, x: 32, y: 48 }])]).toLevel();
  const theme = defineTheme({ sheet: 'crypt', terrain: { floor: 0, wall: 1 }, entities: { barrel: 2 } });
  expect(pixelOf(toPixels(level, theme, options), 32, 32)).toEqual(pixelOf(IMAGES.crypt, 0, 16));
});
