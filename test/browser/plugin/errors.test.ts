import { ENGINES, pluginTests } from './harness';

pluginTests((tab) => {
  beforeEach(async () => {
    await tab.start();
    await tab.run(() => {
      hearErrors();
      // Begins a world with the hero west of the stairs. `second` is the config of floor 2.
      window.begin = (second, options) => {
        const floor = (depth) => ({ width: 40, height: 30, populate: false, ...(depth === 2 && second) });
        window.plan = { seed: 1, places: { crypt: { floors: 2, floor } } };
        const { level } = dungeon.play(plan, undefined, options);
        const { x, y } = level.stairs;
        for (const back of [1, 2]) level.setTerrain(x - back, y, 'floor');
        addHero();
        teleport(x - 1, y);
      };
      window.state = () => [dungeon.world.position.depth, scene.cameras.main.fadeEffect.alpha, errors];
      window.roam = (cells) => {
        for (let moved = 0; moved < cells; moved++, step()) hero.x += 16;
      };
      window.addWalker = () => dungeon.track((window.hero = scene.add.sprite(0, 0, 'dungeon-hero')));
    });
  });
  const IMPOSSIBLE = { populate: [{ kind: 'trap', count: 900, place: 'deadEnd' }] };
  const takeStairs = async () => {
    await tab.hold('ArrowRight', 7);
    await tab.step(30);
  };

  test.each([200, 0])('a floor that cannot be made leaves the player free to try again (fade: %i)', async (fade) => {
    await tab.run(([second, fade]) => begin(second, { fade }), [IMPOSSIBLE, fade]);
    const refusal = expect.stringMatching(/crypt.*trap/);
    await takeStairs();
    expect(await tab.run(() => state())).toEqual([1, 0, [refusal]]);
    expect(await tab.run(() => dungeon.stage.level.entitiesAt(...heroCell())[0].kind)).toBe('exit');
    expect(await tab.run(() => new Set(new Uint32Array(drawFrame().data.buffer)).size)).toBeGreaterThan(8);
    await tab.hold('ArrowLeft', 7);
    await takeStairs();
    expect(await tab.run(() => state())).toEqual([1, 0, [refusal, refusal]]);
    expect(await tab.run(() => refusal(() => dungeon.goTo('crypt', 2)))).toEqual(refusal);
    expect(await tab.run(() => errors.length)).toBe(2);
  });

  test("with no listener a fault reaches the page, and Phaser's own loop runs on", async () => {
    await tab.run(async (second) => {
      dungeon.off('error');
      begin(second, { fade: 0 });
      hero.x += 16;
      game.loop.start(game.step.bind(game));
      for (let frames = 0; frames < 4; frames++) await new Promise((next) => game.events.once('poststep', next));
      game.loop.stop();
    }, IMPOSSIBLE);
    expect(tab.problems.splice(0)).toEqual([expect.stringContaining('trap')]);
  });

  test('an error listener that throws is reported to the page, and the next one is still called', async () => {
    const heard = await tab.run(() => {
      dungeon.off('error').on('error', fail('second fault')).on('stage', fail('first fault'));
      hearErrors();
      dungeon.generate({ seed: 1 });
      return errors;
    });
    expect([heard, tab.problems.splice(0)]).toEqual([['first fault'], [expect.stringContaining('second fault')]]);
  });

  test('an autosave that meets a full localStorage stops neither the trip nor other listeners', async () => {
    await tab.run(() => {
      begin();
      dungeon.on('arrive', () => localStorage.setItem('save', 'x'.repeat(6e6))).on('arrive', () => errors.push('next'));
    });
    await takeStairs();
    const [depth, darkness, heard] = await tab.run(() => state());
    expect([depth, darkness, heard]).toEqual([2, 0, ['next', expect.stringContaining('quota')]]);
  });

  test('a travel listener that throws cancels the trip', async () => {
    await tab.run(() => void (begin(), dungeon.on('travel', fail('broken'))));
    await takeStairs();
    expect(await tab.run(() => [dungeon.goTo('crypt', 2), ...state()])).toEqual([undefined, 1, 0, ['broken']]);
  });

  test('doors open and keys are taken, though listeners of the plugin and of the level throw', async () => {
    await tab.run(() => {
      for (const name of ['door', 'pickup', 'cell']) dungeon.on(name, fail(name));
      showAscii(['#######', '#@+k..#', '#######']).level.on('remove', fail('remove'));
      addHero();
    });
    await tab.hold('ArrowRight', 50);
    expect(await tab.run(() => [log, heroCell(), dungeon.stage.sprites.length, errors.sort(), faults()])).toEqual([
      ['door 2,1', 'pickup 3,1'],
      [5, 1],
      0,
      ['cell', 'door', 'pickup', 'remove'],
      [],
    ]);
  });

  test("the game's own calls throw to it, even from a listener inside a frame, and the stage still follows", async () => {
    const result = await tab.run(() => {
      const level = Dungeon.levelFromAscii('@..').on('terrain', fail('level'));
      dungeon.show(level);
      addHero();
      let thrown;
      dungeon.spawnWith('npc', fail('factory')).once('cell', () => {
        thrown = [() => level.setTerrain(2, 0, 'wall'), () => dungeon.generate({ generator: 'town' })].map(refusal);
      });
      step();
      return [thrown, dungeon.stage.level === level, faults(), errors];
    });
    expect(result).toEqual([['Error: level', 'Error: factory'], true, [], []]);
  });

  test.each(['factory', 'saveState', 'chance', 'add', 'reveal'])(
    'a streamed level is whole though its %s throws at every frame, which is reported once',
    async (culprit) => {
      const [sound, faulty] = await tab.run((culprit) => {
        addWalker();
        return [undefined, culprit].map((broken) => {
          const part = (name, usual) => (name === broken ? fail(name) : usual);
          const chance = part('chance', () => 0);
          const populate = [
            { kind: 'trap', chance },
            { kind: 'monster', chance: 0.1 },
          ];
          const saveState = part('saveState', () => ({}));
          const make = (entity, { x, y }) => Object.assign(scene.add.zone(x, y), { saveState });
          const stage = dungeon.generate({ generator: 'field', seed: 1, stream: true, populate });
          dungeon.spawnWith('monster', part('factory', make));
          for (const name of ['add', 'reveal']) stage.level.on(name, part(name, Object));
          roam(150);
          return [stage.level.entities.length, stage.sprites.length, faults(), [...errors]];
        });
      }, culprit);
      expect(sound[1]).toBeGreaterThan(10);
      expect(faulty).toEqual([...sound.slice(0, 2), [], [culprit]]);
    },
  );

  test('a fault that has stayed away for a second is news again', async () => {
    const counts = await tab.run(() => {
      showAscii(['@'.padEnd(9, '.')]);
      addWalker();
      dungeon.on('cell', fail('broken'));
      return [0, 5, 70].map((wait) => (step(wait), roam(2), errors.length));
    });
    expect(counts).toEqual([1, 1, 2]);
  });

  test('a saveState that throws stops neither a trip nor a restart, but does fail a save', async () => {
    await tab.run(() => {
      begin();
      dungeon.spawnWith('exit', (entity, { x, y }) =>
        Object.assign(scene.add.zone(x, y), { saveState: fail('state') }),
      );
    });
    await takeStairs();
    expect(await tab.run(() => [...state(), refusal(() => dungeon.save())])).toEqual([2, 0, ['state'], 'Error: state']);
    expect(await tab.run(() => (scene.scene.restart(), step(2), scene.children.length))).toBe(0);
  });

  test.each(ENGINES)(
    'ground that a generator fails to make stops the player, who can walk back (%s)',
    async (physics) => {
      await tab.start({ physics });
      const result = await tab.run(() => {
        hearErrors();
        const carve = (draft) => {
          if (draft.origin.x > 32) throw new Error('carve');
          for (let y = 0; y < draft.height; y++) for (let x = 0; x < draft.width; x++) draft.set(x, y, 'floor');
        };
        const generator = Dungeon.defineGenerator({ name: 'plain', carve, stream: () => ({ carve }) });
        const { level, layers } = dungeon.generate({ generator, seed: 1, stream: true, populate: false });
        dungeon.track((window.hero = addBody(level.start, 10))).addMinimap();
        scene.physics?.add.collider(hero, layers.walls);
        const walk = (speed) => {
          for (let frame = 0; frame < 90; frame++, step()) hero.go(speed, 0);
          drawFrame();
          return heroCell()[0];
        };
        return [walk(900), walk(-900) < 0, errors, faults()];
      });
      expect(result).toEqual([63, true, ['carve'], []]);
    },
  );

  test('a terrain that the theme lacks, met mid-stream, is reported once, blocks, and spoils nothing else', async () => {
    const result = await tab.run(() => {
      addColours('plain', ['#0f0', '#f00']);
      const theme = Dungeon.defineTheme({ sheet: 'plain', terrain: { floor: 0, wall: 1 } });
      const config = { generator: 'cave', seed: 1, stream: true, populate: false, theme };
      const { level } = dungeon.generate(config);
      for (let x = 190; x < 210; x++) level.setTerrain(x, 0, x < 200 ? 'floor' : 'water');
      addHero();
      teleport(195, 0);
      scene.events.off('update', hero.steer);
      hero.setVelocity(120, 0);
      step(60);
      const blanks = () => {
        const { window: box, layers } = dungeon.stage;
        const isBlank = ({ x, y, index }) => index < 0 && !layers.ground.hasTileAt(x, y);
        return [...new Set(layers.walls.filterTiles(isBlank).map(({ x, y }) => level.terrainAt(box.x + x, box.y + y)))];
      };
      const seen = [heroCell(), blanks(), [...errors]];
      dungeon.resume(dungeon.save(), config);
      return [...seen, heroCell(), blanks()];
    });
    expect(result).toEqual([[199, 0], ['water'], [expect.stringContaining('"water"')], [199, 0], ['water']]);
  });
});
