import { toPng } from '../../../src/tiled';
import { CRYPT_PIXELS, csvLayer, FLOOR, ROOM, tmx, tsx, WALLS } from '../../tiled/support';
import { onEachPhaser } from '../support';

const flipped = WALLS.data.map((gid, at) => gid && gid + (at % 8) * 0x20000000);
const mapWith = (source, objects = '') =>
  tmx(
    csvLayer('Floor', FLOOR.data) + csvLayer('Walls', flipped) + objects,
    `<tileset firstgid="1" source="${source}"/>`,
  );

const files = {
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
