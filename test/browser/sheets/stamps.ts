import { launchChrome, openGamePage } from '../support';

/** Phaser's Canvas renderer stretches sprites by half a pixel when it rounds them. */
const SHARP = { pixelArt: false, antialias: false, roundPixels: false };

export function testStamps(games: [version: 3 | 4, renderer: string][]) {
  let browser;
  beforeAll(async () => (browser = await launchChrome()));
  afterAll(() => browser.close());
  describe.each(games)('Phaser %i on %s', (version, renderer) => {
    let tab;
    beforeAll(async () => {
      tab = await openGamePage(browser, version, { entry: 'test/browser/sheets/page.ts' });
      await tab.start({ renderer, ...SHARP });
    });
    afterEach(() => expect(tab.problems.splice(0)).toEqual([]));
    afterAll(() => tab.close());

    test('the stage shows what toPixels draws, in every manner of stamp and kind of sheet', async () => {
      const unlike = await tab.run(() =>
        Object.entries(themes()).map(([name, theme]) => {
          dungeon.show(Dungeon.levelFromAscii(GLADE), { theme });
          return `${name} ${countUnlike()}`;
        }),
      );
      expect(unlike).toEqual(['every 0', 'dual 0', 'quarters 0', 'trees 0', 'atlas 0']);
    });

    test('it follows edits to terrain and to tiles', async () => {
      const seen = await tab.run(() => {
        const stage = dungeon.show(Dungeon.levelFromAscii(GLADE), { theme: themes().dual });
        const look = () => (step(1, true), game.canvas.toDataURL());
        const edits = [
          () => {},
          () => stage.level.setTerrain(9, 9, 'wall'),
          () => stage.layers.walls.removeTileAt(0, 5),
          () => stage.layers.ground.putTileAt(5, 3, 12),
          () => (stage.tileAt({ x: 12, y: 12 }).alpha = 0.5),
        ];
        const unlike = [];
        const pictures = new Set(edits.map((edit) => (edit(), unlike.push(countUnlike()), look())));
        return [unlike, pictures.size, stage.tileAt({ x: 9, y: 9 }, 'walls').collides];
      });
      expect(seen).toEqual([[0, 0, 0, 0, 0], 5, true]);
    });

    test('two cameras far apart on an endless level each see their own, and a closed stage leaves nothing', async () => {
      const seen = await tab.run(() => {
        dungeon.generate({ generator: 'cave', stream: true, seed: 1, populate: false, theme: themes().dual });
        const main = scene.cameras.main.setSize(160, 240);
        const other = scene.cameras.add(160, 0, 160, 224).setZoom(2);
        const unlike = [
          countUnlike({ x: -300, y: 90 }, other),
          countUnlike({ x: -4, y: -7 }),
          countUnlike({ x: 9, y: -7 }),
        ];
        scene.cameras.remove(other);
        main.setSize(320, 240);
        const count = () => scene.children.list.filter(({ name }) => name === 'dungeon-stamps').length;
        const before = count();
        dungeon.show(Dungeon.levelFromAscii('.'), {
          theme: Dungeon.defineTheme({ extends: themes().every, terrain: { floor: 0, wall: 0 } }),
        });
        step(1, true);
        return [unlike, before, count()];
      });
      expect(seen).toEqual([[0, 0, 0], 1, 0]);
    });

    test('an actor is hidden behind a tree, and hides it from in front', async () => {
      const seen = await tab.run(() => {
        dungeon.show(Dungeon.levelFromAscii(GLADE), { theme: themes().trees });
        countUnlike();
        const actor = scene.add.rectangle(0, 0, 8, 40, 0xff00ff).setOrigin(0.5, 1);
        dungeon.track(actor, { camera: false });
        // The tree at (4, 4) stands on the line 80, and its crown covers (72, 56).
        const shown = [78, 82].map((feet) => (actor.setPosition(72, feet), colourAt(72, 56) === '255,0,255'));
        actor.destroy();
        return shown;
      });
      expect(seen).toEqual([false, true]);
    });

    test('a small sprite on a high wall is in front of it, as in an export', async () => {
      const seen = await tab.run(() => {
        const filled = (key, height, colour) => ({
          key,
          tileSize: { width: 16, height },
          draw: () => ({ width: 16, height, data: new Uint8ClampedArray(64 * height).map((_, at) => colour[at % 4]) }),
        });
        const { sprite } = Dungeon.spriteAtlas(filled('red', 16, [255, 0, 0, 255]), 'torch 0 0 4 6');
        const wall = { tiles: Dungeon.stamped(0), sheet: filled('blue', 32, [0, 0, 255, 255]) };
        const theme = Dungeon.defineTheme({
          extends: themes().trees,
          terrain: { wall },
          entities: { torch: sprite('torch') },
        });
        const { level } = dungeon.show(Dungeon.levelFromAscii(GLADE), { theme });
        level.add({ kind: 'torch', x: 13, y: 10, mounted: true });
        return [countUnlike(), colourAt(216, 168)];
      });
      expect(seen).toEqual([0, '255,0,0']);
    });

    test('the fog shows the whole of a tree whose foot is seen', async () => {
      const seen = await tab.run(() => {
        dungeon.show(Dungeon.levelFromAscii(GLADE), { theme: themes().trees });
        countUnlike();
        const crown = colourAt(72, 56);
        // The start is just below the tree at (4, 4).
        const level = Dungeon.levelFromAscii(GLADE.replace('#.....TT.', '#...@.TT.'));
        const { fog } = dungeon.show(level, { theme: themes().trees, fog: { radius: 20 } });
        const actor = scene.add.rectangle(72, 88, 2, 2);
        dungeon.track(actor, { camera: false });
        scene.cameras.main.removeBounds().setScroll(0, 0);
        const shown = [colourAt(72, 56) === crown, fog.visibilityAt(4, 3)];
        actor.destroy();
        return shown;
      });
      expect(seen).toEqual([true, 'unseen']);
    });

    test('water moves, and no background shows between quarter tiles at an odd zoom', async () => {
      const seen = await tab.run(() => {
        dungeon.show(Dungeon.levelFromAscii(GLADE), { theme: themes().quarters });
        const camera = scene.cameras.main
          .removeBounds()
          .setBackgroundColor(0xff00ff)
          .setZoom(1.37)
          .centerOn(160.3, 120.6);
        const frames = new Set([0, 1, 2].map(() => (step(30, true), game.canvas.toDataURL())));
        const gaps = pixelsOf(camera).filter(
          (value, at, all) => at % 4 === 1 && value < 20 && all[at - 1] > 100,
        ).length;
        camera.setZoom(1).setBackgroundColor(0);
        return [frames.size > 1, gaps];
      });
      expect(seen).toEqual([true, 0]);
    });

    test('in a lean game a layout brings all that it needs', async () => {
      const unlike = await tab.run(
        async (config) => {
          await startLean({ generators: ['rooms'] }, config);
          const dual = (key) => ({ tiles: Lean.dualGrid(), sheet: themes().dual.spec.terrain[key].sheet });
          const theme = Lean.defineTheme({
            terrain: { floor: dual('floor'), wall: dual('wall') },
            entities: { '*': null },
          });
          dungeon.generate({ seed: 1, theme });
          return countUnlike({ x: 9, y: 9 });
        },
        { renderer, ...SHARP, physics: 'none' },
      );
      expect(unlike).toBe(0);
    });
  });
}
