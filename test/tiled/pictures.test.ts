import { generate, levelFromAscii, loadLevel } from '../../src/core';
import { defineTheme } from '../../src/themes';
import { prefabFromTiled, sheetsOf, toPixels, toTiled } from '../../src/tiled';
import { csvLayer, FLOOR, objectLayer, tmj, tmx, WALLS } from './support';
import { hallWith, IMAGES, layerOf, mapOf, oneTile, RUG_FILE, SIGN } from './support/hall';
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

test('an image that reaches past the tiles is kept there as wall, and the gaps in the walls stay ways in', () => {
  const isRim = (x, y) => x === 2 || x === 6 || y === 2 || y === 5;
  const within = (x, y) => x >= 2 && x <= 6 && y >= 2 && y <= 5;
  const layers = [
    { type: 'imagelayer', ...RUG_FILE, offsetx: 48, offsety: 16 },
    layerOf('Floor', (x, y) => within(x, y) && 1),
    layerOf('Walls', (x, y) => within(x, y) && isRim(x, y) && !(x === 4 && y === 2) && 2),
  ];
  const prefab = prefabFromTiled(mapOf(layers), { name: 'hall' });
  expect(prefab.toAscii().split('\n').slice(0, 2)).toEqual([' #+#', '##.##']);
  expect(pixelOf(toPixels(prefab.toLevel(), undefined, options), 17, 3)).toEqual(pixelOf(IMAGES['rug.png'], 1, 3));
  expect(generate({ seed: 1, include: [{ prefab }] }).rooms.some(({ name }) => name === 'hall')).toBe(true);
});

test("a text's style and the map's background colour are kept as data, from XML as from JSON", () => {
  const text = { text: 'Inn', pixelsize: 9, color: '#ff0000', wrap: true };
  const xml =
    '<objectgroup><object x="8" y="8"><text pixelsize="9" color="#ff0000" wrap="1">Inn</text></object></objectgroup>';
  const maps = [
    tmj([FLOOR, WALLS, objectLayer([{ x: 8, y: 8, text }])], { backgroundcolor: '#102030' }),
    tmx(csvLayer('Walls', WALLS.data) + xml).replace('orientation', 'backgroundcolor="#102030" orientation'),
  ];
  for (const map of maps)
    expect(prefabFromTiled(map).data).toMatchObject({ backgroundColor: 0x102030, objects: [text] });
});

describe('sprites in exports', () => {
  const terrain = { floor: 0 };
  const levelWithNpc = () => levelFromAscii('...\n...\n.n.');
  const themeWith = (npc) => defineTheme({ sheet: 'crypt', terrain, entities: { npc } });

  test.each([
    ['a whole image', 'tall', undefined, [8, 16, 0, 0]],
    ['a spritesheet', { texture: 'tall', frame: 3 }, { frameWidth: 16 }, [16, 32, 16, 16]],
    ['an atlas', { texture: 'tall', frame: 'ada' }, 'ada 4 6 16 16', [16, 32, 4, 6]],
  ])('one from %s is drawn', (_, npc, frames, [x, y, u, v]) => {
    const images = { ...IMAGES, tall: { ...IMAGES.tall, frames } };
    expect(pixelOf(toPixels(levelWithNpc(), themeWith(npc), { images }), x, y)).toEqual(pixelOf(IMAGES.tall, u, v));
    const { tilesets } = toTiled(levelWithNpc(), themeWith(npc), { images });
    expect(tilesets.map(({ image, tiles }) => image ?? tiles[0].image)).toContain('tall.png');
  });

  test('a picture refuses one that it cannot draw', () => {
    const draw = (more) => () =>
      toPixels(levelWithNpc(), themeWith({ texture: 'tall', frame: 'ada' }), { ...options, ...more });
    expect(draw({})).toThrow(/texture "tall".*"frames"/);
    expect(draw({ images: { ...IMAGES, tall: { ...IMAGES.tall, frames: 'bob 0 0 4 4' } } })).toThrow(
      /"ada".*is not in/,
    );
    expect(draw({ sprites: false })).not.toThrow();
  });

  test('one that reaches into the box from outside is drawn, but is no entity of the map', () => {
    const within = { ...options, box: { x: 0, y: 0, width: 3, height: 2 } };
    expect(pixelOf(toPixels(levelWithNpc(), themeWith('tall'), within), 8, 16)).toEqual(pixelOf(IMAGES.tall, 0, 0));
    const { objects } = toTiled(levelWithNpc(), themeWith('tall'), within).layers.find(
      ({ name }) => name === 'entities',
    );
    expect(objects.map(({ type, gid }) => [type, gid > 0])).toEqual([['', true]]);
  });
});
