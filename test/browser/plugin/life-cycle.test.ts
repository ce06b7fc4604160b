import { ENGINES, pluginTests } from './harness';

const MEGABYTE = 2 ** 20;

pluginTests((tab) => {
  describe.each(ENGINES)('%s', (physics) => {
    test.each(['regenerations', 'restarts'])('200 %s leave everything flat', async (kind) => {
      await tab.start({ physics });
      const { before, after, growth } = await tab.run(async (kind) => {
        const generate = () => dungeon.generate({ seed: 1, width: 30, height: 20, fog: true });
        const create = () => {
          const { spawn } = generate();
          const hero = (scene.physics ?? scene.matter).add.sprite(spawn.x, spawn.y, 'dungeon-hero');
          dungeon
            .track(hero)
            .on('talk', () => hero)
            .addMinimap();
          dungeon.on('stage', ({ layers }) => scene.physics?.add.collider(hero, layers.walls));
        };
        create();
        scene.create = create;
        const repeat = (times) => {
          for (let round = 0; round < times; round++, step(2)) {
            if (kind === 'restarts') scene.scene.restart();
            else generate();
          }
        };
        repeat(30);
        const [before, used] = [census(), await heap()];
        repeat(200);
        return { before, after: census(), growth: (await heap()) - used };
      }, kind);
      expect(after).toEqual(before);
      // Each stage that was kept would add 0.3 MB.
      expect(growth).toBeLessThan(MEGABYTE);
    });

    test('a scene can be removed, and its level is let go', async () => {
      await tab.start({ physics });
      const after = await tab.run(() => {
        const { level } = dungeon.generate({ seed: 1, fog: true });
        addHero();
        dungeon.addMinimap();
        step(2, true);
        const count = level.entities.length;
        game.scene.remove('play');
        step(2, true);
        level.setTerrain(1, 1, 'water');
        const own = game.textures.getTextureKeys().filter((key) => key.includes('pixels'));
        return [dungeon.stage, own, level.entities.length - count];
      });
      expect(after).toEqual([undefined, [], 0]);
    });
  });

  test('listeners, tracking and factories end at shutdown', async () => {
    await tab.start();
    const after = await tab.run(() => {
      let calls = 0;
      dungeon.generate({ seed: 1 });
      addHero();
      dungeon.on('stage', () => calls++).spawnWith('npc', () => void calls++);
      scene.scene.restart();
      step(2);
      const gone = dungeon.stage;
      dungeon.generate({ generator: 'town', seed: 1 });
      return [gone, calls, dungeon.interact()];
    });
    expect(after).toEqual([undefined, 0, undefined]);
  });

  test('two scenes have a stage each', async () => {
    await tab.start();
    await tab.run(() => {
      window.other = game.scene.add('other', {}, true);
      other.dungeon.generate({ generator: 'town', seed: 1 });
      showAscii(['######', '#@+..#', '######']);
      addHero();
    });
    await tab.hold('ArrowRight', 10);
    const generator = await tab.run(() => {
      const { level } = other.dungeon.stage;
      other.scene.stop();
      step(2, true);
      return level.config.generator;
    });
    await tab.hold('ArrowRight', 40);
    expect([generator, await tab.run(() => [log, heroCell(), faults()])]).toEqual(['town', [['door 2,1'], [4, 1], []]]);
  });

  test('a second Game runs beside the first, with generators of its own', async () => {
    await tab.start();
    const answers = await tab.run(async () => {
      dungeon.register(Dungeon.defineGenerator({ name: 'mine', carve() {} })).generate({ seed: 1 });
      const [first, firstPlugin] = [game, dungeon];
      window.game = undefined;
      await startGame();
      dungeon.generate({ seed: 1 });
      const isOwn = dungeon !== firstPlugin && firstPlugin.stage !== dungeon.stage;
      first.destroy(true);
      first.step(0, 0);
      const colours = new Set(new Uint32Array(drawFrame().data.buffer));
      return [isOwn, colours.size > 8, refusal(() => dungeon.generate({ generator: 'mine' }))];
    });
    expect(answers).toEqual([true, true, expect.stringContaining('Unknown generator "mine"')]);
  });

  test('load.scenePlugin, which makes a new plugin at each restart, leaks nothing', async () => {
    await tab.start({ plugins: {} });
    const [before, after] = await tab.run(() => {
      scene.preload = () => scene.load.scenePlugin('Late', Dungeon.DungeonPlugin, 'late', 'late');
      let made = 0;
      scene.create = () => (made++, scene.late.generate({ seed: 1, width: 20, height: 15 }));
      const restart = (times) => {
        for (const goal = made + times; made < goal; step(3)) scene.scene.restart();
        return census();
      };
      return [restart(2), restart(10)];
    });

    expect(after).toEqual(before);
  });
});
