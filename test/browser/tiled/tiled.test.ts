import { toPng } from '../../../src/tiled';
import { CRYPT_PIXELS, csvLayer, FLOOR, objectLayer, ROOM, tmx, tsx, WALLS } from '../../tiled/support';
import { HALL_FLOOR, HALL_WALLS, IMAGES, mapOf, oneTile, saying, SIGN, TALL } from '../../tiled/support/hall';
import { PICTURES } from '../../tiled/support/pictures';
import { onEachPhaser, RENDERERS } from '../support';

const flipped = WALLS.data.map((gid, at) => gid && gid + (at % 8) * 0x20000000);
const mapWith = (source, objects = '') =>
  tmx(
    csvLayer('Floor', FLOOR.data) + csvLayer('Walls', flipped) + objects,
    `<tileset firstgid="1" source="${source}"/>`,
  );

const hallOf = (layers, rest) => mapOf([HALL_FLOOR, HALL_WALLS, ...layers], rest);
const FURNISHED = hallOf(
  [
    oneTile(3, 2, 2),
    oneTile(4, 2, 2, { visible: false }),
    oneTile(TALL, 6, 2),
    objectLayer([
      { type: 'chest', gid: SIGN + 0x40000000, x: 32, y: 80 },
      { name: 'chair', gid: TALL, x: 96, y: 80 },
    ]),
  ],
  {
    crypt: {
      tiles: [
        { id: 2, ...saying({ damage: 5 }) },
        { id: 3, ...saying({ zone: 'cold' }) },
      ],
    },
  },
);

const files = {
  ...Object.fromEntries(
    Object.entries(IMAGES).map(([key, image]) => [`/halls/${key.replace('.png', '')}.png`, Buffer.from(toPng(image))]),
  ),
  ...Object.fromEntries(
    Object.values(PICTURES).map(([layers, rest], at) => [`/halls/${at}.tmj`, hallOf(layers, rest)]),
  ),
  '/halls/furnished.tmj': FURNISHED,
  '/assets/maps/hall.tmx': mapWith(
    '../sets/crypt.tsx',
    '<objectgroup><object template="chest.tx" x="40" y="24"/></objectgroup>',
  ),
  '/assets/maps/cell.tmx': mapWith('../sets/crypt.tsx'),
  '/assets/maps/shady.tmx': tmx(
    csvLayer('Walls', WALLS.data) +
      csvLayer('Floor', FLOOR.data) +
      csvLayer(
        'Shade',
        flipped.map((gid) => gid && gid - 1),
      ).replace('name', 'opacity="0.4" name'),
    '<tileset firstgid="1" name="crypt" tilewidth="16" tileheight="16"><image source="../sets/art/crypt #1.png" width="32" height="32"/></tileset>',
  ),
  // The margin is at the top and the left alone, which Tiled allows.
  '/assets/maps/tight.tmx': tmx()
    .replaceAll('="16"', '="15"')
    .replace('firstgid', 'margin="2" firstgid')
    .replace('crypt.png', '../sets/art/crypt #1.png'),
  '/assets/maps/keyed.tmx': tmx().replace('source="crypt.png"', 'source="../sets/art/crypt #1.png" trans="100863"'),
  '/assets/maps/chest.tx': '<template><object type="chest"/></template>',
  '/assets/sets/crypt.tsx': tsx('', '', 'art/crypt #1.png'),
  '/assets/sets/art/crypt%20%231.png': Buffer.from(toPng(CRYPT_PIXELS)),
  '/assets/maps/no-set.tmx': mapWith('gone.tsx'),
  '/assets/maps/no-image.tmx': tmx(),
  '/assets/maps/slanted.tmx': tmx().replace('orthogonal', 'isometric'),
};

onEachPhaser(
  (tab) => {
    test("the loader follows maps to their tilesets, templates and images, under the game's path and prefix", async () => {
      await tab.start();
      const loaded = await tab.run(async () => {
        await preload(() => {
          scene.load.setPath('assets').setPrefix('level1.');
          for (const name of ['hall', 'cell']) Tiled.loadPrefab(scene, name, `maps/${name}.tmx?v=2`, { weight: 2 });
          scene.load.setPath('sounds');
        });
        const [hall, cell] = ['hall', 'cell'].map((name) => Tiled.getPrefab(scene, name));
        return [hall.entities[0].kind, hall.weight, cell.toAscii(), scene.textures.exists('crypt'), scene.load.path];
      });
      expect(loaded).toEqual(['chest', 2, ROOM.join('\n'), true, 'sounds/']);
    });

    test.each([
      ['in all eight flips', 'cell'],
      ['with a see-through layer', 'shady'],
      ['from a sheet with a margin on two sides', 'tight'],
      ['without its transparent colour', 'keyed'],
    ])('a loaded piece is drawn as painted, %s', async (_, name) => {
      await tab.start();
      const unlike = await tab.run(
        async ({ name, pixels }) => {
          await preload(() => Tiled.loadPrefab(scene, 'cell', `assets/maps/${name}.tmx`));
          const level = Tiled.getPrefab(scene, 'cell').toLevel();
          dungeon.show(level);
          return countUnlike(Tiled.toPixels(level, undefined, { images: { crypt: pixels } }));
        },
        { name, pixels: { ...CRYPT_PIXELS, data: [...CRYPT_PIXELS.data] } },
      );
      expect(unlike).toBe(0);
    });

    test.each(RENDERERS)(
      'all that Tiled draws off the grid is the same on the stage as in an export, with %s',
      async (renderer) => {
        await tab.start({ renderer, width: 144, height: 112 });
        const unlike = await tab.run(async (names) => {
          await preload(() => names.forEach((name, at) => Tiled.loadPrefab(scene, name, `halls/${at}.tmj`)));
          return names.flatMap((name) => {
            const piece = Tiled.getPrefab(scene, name);
            const images = Object.fromEntries(Tiled.sheetsOf(piece).map((sheet) => [sheet.name, pixelsOf(sheet.name)]));
            const level = piece.toLevel();
            dungeon.show(level);
            // With this on, the Canvas renderer draws every sprite half a pixel too large.
            scene.cameras.main.roundPixels = false;
            // An export shows the first of an animation's two frames.
            const counts = (name.includes('animation') ? [0, 1] : [0]).map(
              () => (step(5), countUnlike(Tiled.toPixels(level, undefined, { images }))),
            );
            const isRight = Math.min(...counts) === 0 && Math.max(...counts) > 0 === name.includes('animation');
            return isRight ? [] : `${name}: ${counts}`;
          });
        }, Object.keys(PICTURES));
        expect(unlike).toEqual([]);
      },
    );

    test('tiles have their properties, tall things sort with the player, and an opened chest is seen to open', async () => {
      await tab.start();
      const seen = await tab.run(async () => {
        await preload(() => Tiled.loadPrefab(scene, 'hall', 'halls/furnished.tmj'));
        const stage = dungeon.show(Tiled.getPrefab(scene, 'hall').toLevel());
        const { level, layers } = stage;
        const propertiesAt = (x) =>
          [layers.decor, layers.ground].map((layer) => ({ ...layer.getTileAt(x, 2, true).properties }));
        const properties = [propertiesAt(2), propertiesAt(3)];
        level.setTerrain(2, 2, 'road');
        properties.push(propertiesAt(2));

        const [chest, chair] = level.entities.map((entity) => stage.spriteOf(entity));
        addHero();
        const isBehind = [3, 5].map((y) => {
          const point = stage.toWorld({ x: 6, y });
          hero.body.reset(point.x, point.y);
          step(2);
          return hero.depth < chair.depth;
        });
        const looks = [[chest.texture.key, chest.flipY]];
        level.update(chest.entity, { open: true });
        looks.push([chest.texture.key.includes('sign'), chest.flipY]);
        return { properties, isBehind, looks };
      });
      expect(seen).toEqual({
        properties: [
          [{ damage: 5 }, { zone: 'cold' }],
          [{}, {}],
          [{}, {}],
        ],
        isBehind: [true, false],
        looks: [
          ['halls/sign.png', true],
          [false, false],
        ],
      });
    });

    test("sprites lose a sheet's transparent colour too, in a copy that goes with the game's texture", async () => {
      await tab.start();
      const seen = await tab.run(async () => {
        await preload(() => scene.load.image('crypt', 'assets/sets/art/crypt%20%231.png'));
        const sheet = { key: 'crypt', transparentColor: 0x100863 };
        const level = Dungeon.levelFromAscii('.');
        const chest = level.add({ kind: 'chest', x: 0, y: 0 });
        const theme = Dungeon.defineTheme({ sheet, terrain: { floor: 1 }, entities: { chest: 0 } });
        const stage = dungeon.show(level, { theme });
        const { key } = stage.spriteOf(chest).texture;
        const { textures } = scene;
        const alphas = [key, 'crypt'].map((each) => [2, 3].map((x) => textures.getPixelAlpha(x, 1, each, '__BASE')));
        dungeon.generate();
        textures.remove('crypt');
        return [...alphas, textures.exists(key)];
      });
      expect(seen).toEqual([[0, 255], [255, 255], false]);
    });

    test("a repaint drops a lost tile's fade, and keeps an alpha that the game set", async () => {
      await tab.start();
      const alphas = await tab.run(async () => {
        await preload(() => Tiled.loadPrefab(scene, 'shady', 'assets/maps/shady.tmx'));
        const { level, layers } = dungeon.show(Tiled.getPrefab(scene, 'shady').toLevel());
        const [shade, floor] = [layers.decor.getTileAt(2, 0), layers.ground.getTileAt(2, 1)];
        const before = shade.alpha;
        floor.alpha = 0.5;
        level.setTerrain(2, 0, 'floor');
        step();
        return [before, shade.alpha, floor.alpha];
      });
      expect(alphas).toEqual([6 / 16, 1, 0.5]);
    });

    test('what fails to load lets the scene start, and getPrefab says why', async () => {
      await tab.start();
      const messages = await tab.run(async () => {
        const names = ['gone', 'no-set', 'no-image', 'slanted'];
        await preload(() => names.forEach((name) => Tiled.loadPrefab(scene, name, `assets/maps/${name}.tmx`)));
        return [...names, 'unasked'].map((name) => {
          try {
            return Tiled.getPrefab(scene, name);
          } catch (error) {
            return error.message;
          }
        });
      });
      const causes = [/maps\/gone.tmx/, /maps\/gone.tsx/, /maps\/crypt.png/, /"slanted".*isometric/, /Call loadPrefab/];
      expect(messages).toEqual(causes.map((cause) => expect.stringMatching(cause)));
      expect(tab.problems.splice(0).filter((problem) => !problem.includes('404'))).toEqual([]);
    });

    test("Phaser's stock loader draws an exported level as the plugin does", async () => {
      await tab.start({ width: 480, height: 480 });
      const results = await tab.run(async () => {
        const level = Dungeon.generate({ generator: 'town', seed: 1, width: 30, height: 30, populate: false });
        for (const entity of level.entities) level.remove(entity);
        const expected = Tiled.toPixels(level);
        const urlOf = (content) => URL.createObjectURL(new Blob([content]));
        const images = Tiled.tiledImages(level);
        await preload(() => {
          scene.load.tilemapTiledJSON('map', urlOf(JSON.stringify(Tiled.toTiled(level))));
          for (const [path, bytes] of Object.entries(images)) scene.load.image(path, urlOf(bytes));
        });
        const blank = countUnlike(expected);
        const map = scene.make.tilemap({ key: 'map' });
        const tilesets = map.tilesets.map(({ name }) => map.addTilesetImage(name, `${name}.png`));
        for (const { name } of map.layers) map.createLayer(name, tilesets);
        const stock = countUnlike(expected);
        const start = map.findObject('places', ({ name }) => name === 'start');
        map.destroy();
        const { spawn } = dungeon.show(level, { roofs: false });
        return { blank, stock, plugin: countUnlike(expected), start: [start.x - spawn.x, start.y - spawn.y] };
      });
      expect(results).toMatchObject({ stock: 0, plugin: 0, start: [0, 0] });
      expect(results.blank).toBeGreaterThan(200_000);
    });
  },
  { entry: 'test/browser/tiled/page.ts', files },
);
