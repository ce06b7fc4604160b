import { toPng } from '../../../src/tiled';
import { ENTITIES, entity, instance, intGrid, level, project, TILES } from '../../ldtk/projects';
import { RUINS, ruinsImage, SHRINE_LEVEL } from '../../ldtk/ruins';
import { launchChrome, openGamePage } from '../support';

const withLevels = (...paths: string[]) =>
  JSON.stringify({
    ...RUINS,
    levels: paths.map((path) => ({ identifier: path[0], externalRelPath: `ruins/${path}` })),
  });

const files = {
  '/assets/ruins.ldtk': withLevels('A.ldtkl', 'B.ldtkl'),
  '/assets/ruins/A.ldtkl': JSON.stringify(SHRINE_LEVEL),
  '/assets/ruins/B.ldtkl': JSON.stringify(SHRINE_LEVEL),
  '/assets/art/ruins.png': Buffer.from(toPng(ruinsImage())),
  '/assets/torn.ldtk': withLevels('Gone.ldtkl', 'A.ldtkl'),
  '/assets/cut.ldtk': '{"defs":',
};

/** Declares the tests of LDtk projects in a game, on one page. */
export function ldtkOnStage(version: 3 | 4, renderer: string) {
  let browser, tab;
  afterEach(() => expect(tab.problems.splice(0)).toEqual([]));
  afterAll(async () => {
    await tab.close();
    await browser.close();
  });
  beforeAll(async () => {
    browser = await launchChrome();
    tab = await openGamePage(browser, version, { entry: 'test/browser/ldtk/page.ts', files });
    await tab.start({ renderer });
    await tab.run(async () => {
      await preload(() => Ldtk.loadLdtk(scene, 'ruins', 'assets/ruins.ldtk'));
      window.theme = Ldtk.getLdtkTheme(scene, 'ruins', { groups: 'Flowers' });
      window.unlikeExport = (level, box = level.bounds) => {
        for (const entity of level.entitiesIn(box)) level.remove(entity);
        step();
        return countUnlike(Tiled.toPixels(level, theme, { box, images: { Ruins: ruinsPixels } }));
      };
    });
  });

  test("a floor of the project's levels in its rules is drawn as it is exported, also after edits", async () => {
    const seen = await tab.run(() => {
      const prefabs = Ldtk.getLdtkPrefabs(scene, 'ruins');
      const { level } = dungeon.generate({ generator: 'prefab', prefabs, theme, seed: 2, width: 32, height: 24 });
      const box = { x: 0, y: 0, width: game.canvas.width >> 4, height: game.canvas.height >> 4 };
      const before = unlikeExport(level, box);
      for (let x = 1; x < 12; x++) level.setTerrain(x, 4, x < 6 ? 'floor' : 'water');
      return { names: prefabs.map(({ name }) => name), before, after: unlikeExport(level, box) };
    });
    expect(seen).toEqual({ names: ['A', 'B'], before: 0, after: 0 });
  });

  test('a streamed level is drawn as it is exported once the camera has been far away', async () => {
    const unlike = await tab.run(() => {
      const { level } = dungeon.generate({ generator: 'cave', theme, seed: 2, stream: true });
      const camera = scene.cameras.main.removeBounds().setZoom(1);
      for (let x = -3000; x <= 0; x += 600) {
        camera.setScroll(x, x / 2);
        step(2, true);
      }
      return unlikeExport(level, { x: 0, y: 0, width: game.canvas.width >> 4, height: game.canvas.height >> 4 });
    });
    expect(unlike).toBe(0);
  });

  test("an entity's sliced tile and a level's colour are drawn as they are exported", async () => {
    const gate = entity('Gate', 1, 1, [], {
      width: 40,
      height: 24,
      defUid: 7,
      __tile: { tilesetUid: 1, x: 0, y: 0, w: 16, h: 16 },
    });
    const layers = [
      instance(ENTITIES, { entityInstances: [gate] }),
      instance(TILES, { gridTiles: [{ px: [0, 0], t: 1 }] }),
    ];
    const entities = [{ uid: 7, tileRenderMode: 'NineSlice', nineSliceBorders: [2, 3, 4, 5] }];
    const file = project([ENTITIES, TILES, intGrid()], [level('Hall', '#.... ..... .....', layers)], {
      entities,
      tilesets: RUINS.defs.tilesets,
    });
    const seen = await tab.run((file) => {
      const { level, sprites } = dungeon.show(Ldtk.prefabsFromLdtk(file)[0].toLevel());
      // Phaser's Canvas renderer stretches sprites by half a pixel when it rounds them.
      scene.cameras.main.roundPixels = false;
      return [
        sprites[0].frame.width,
        countUnlike(Tiled.toPixels(level, undefined, { images: { Ruins: ruinsPixels } })),
      ];
    }, file);
    expect(seen).toEqual([40, 0]);
  });

  test('walls that rules draw stop a body', async () => {
    const cell = await tab.run(() => {
      dungeon.show(Dungeon.levelFromAscii('######\n#@..##\n######'), { theme });
      const hero = scene.physics.add.sprite(24, 24, 'dungeon-hero');
      dungeon.track(hero);
      hero.setVelocityX(200);
      step(40);
      return Math.floor(hero.x / 16);
    });
    expect(cell).toBe(3);
  });

  test('what fails to load lets the scene start, and is named when it is asked for', async () => {
    const messages = await tab.run(async () => {
      const names = ['torn', 'cut'];
      await preload(() => names.forEach((name) => Ldtk.loadLdtk(scene, name, `assets/${name}.ldtk`)));
      return [...names, 'unasked'].map((name) => {
        try {
          return Ldtk.getLdtkPrefabs(scene, name);
        } catch (error) {
          return error.message;
        }
      });
    });
    expect(messages).toEqual([
      'Project "torn" needs assets/ruins/Gone.ldtkl, which has not loaded.',
      expect.stringContaining('The project is damaged'),
      'There is no project "unasked". Call loadLdtk for it in preload().',
    ]);
    expect(tab.problems.splice(0)).toEqual([expect.stringContaining('404')]);
  });
}
