import { pluginTests } from './harness';

pluginTests((tab) => {
  beforeEach(() => tab.start());

  test.each(['given', 'missing'])(
    "a game's own Sprite with the %s texture wears the theme's art and animation",
    async (art) => {
      const result = await tab.run((art) => {
        addColours('art', ['#f00', '#0f0']);
        const theme = Dungeon.defineTheme({ extends: 'castle', sheet: 'art', entities: { monster: [0, 1] } });
        dungeon.spawnWith('monster', (entity, { x, y, texture, frame }) =>
          scene.physics.add.sprite(x, y, ...(art === 'given' ? [texture, frame] : ['slime'])).setFlipX(true),
        );
        const [sprite] = showAscii(['@.m'], { theme }).sprites;
        const colours = new Set(Array.from({ length: 4 }, () => (step(9), `${colourAt(sprite)}`)));
        return [[...colours].sort(), sprite.body.width, sprite.flipX];
      }, art);
      expect(result).toEqual([['0,255,0', '255,0,0'], 16, true]);
    },
  );

  test('a factory may be for one variant, and one that fails is not kept', async () => {
    const result = await tab.run(() => {
      const stage = showAscii(['@<>']);
      const named =
        (name) =>
        (entity, { x, y }) =>
          scene.add.zone(x, y).setName(name);
      dungeon.spawnWith('exit.up', named('up')).spawnWith('exit', named('any'));
      const refusals = [Engine.GameObjects.Sprite, () => 7].map((bad) => refusal(() => dungeon.spawnWith('exit', bad)));
      const names = ({ sprites }) =>
        sprites
          .map(({ name }) => name)
          .sort()
          .join();
      return [...refusals, names(stage), names(dungeon.show(stage.level))];
    });
    expect(result).toEqual([
      expect.stringContaining('not a class'),
      expect.stringContaining('game object'),
      'any,up',
      'any,up',
    ]);
  });

  test("of a change to a sprite's state and one to its entity's data, the later wins", async () => {
    const saved = await tab.run(() => {
      const state = { health: 10, mood: 'calm' };
      dungeon.spawnWith('monster', (entity, { x, y }) =>
        Object.assign(scene.add.zone(x, y), { saveState: () => ({ ...state }) }),
      );
      const { level } = showAscii(['@.m']);
      const [monster] = level.entities;
      const read = () => Dungeon.loadLevel(dungeon.save()).entities[0].data;
      Object.assign(state, { health: 7, mood: 'cross' });
      level.update(monster, { health: 5 });
      const saved = [read(), read()];
      level.update(monster, { health: 4 });
      state.health = 2;
      return [...saved, read()];
    });
    expect(saved).toEqual([5, 5, 2].map((health) => ({ health, mood: 'cross' })));
  });

  test.each(['disableBody', 'killAndHide'])('a monster killed with %s is gone, unless it is revived', async (how) => {
    const seen = await tab.run((how) => {
      dungeon.spawnWith('monster', (entity, { x, y }) => scene.physics.add.sprite(x, y, 'dungeon-hero'));
      const { level, sprites } = showAscii(['@.m.m'], { fog: true });
      addHero();
      step();
      const [first, second] = sprites;
      for (const sprite of sprites) {
        if (how === 'disableBody') sprite.disableBody(true, true);
        else scene.add.group([sprite]).killAndHide(sprite);
      }
      for (const x of [1, 2, 3]) teleport(x, 0);
      const seen = [[...log], level.entities.length];
      second.enableBody(false, 0, 0, true, true);
      teleport(4, 0);
      seen.push(log, dungeon.stage.spriteOf(level.entities[0]) === second);
      const { sprites: again } = dungeon.resume(dungeon.save());
      return [...seen, again.map(({ x }) => x), !!first.scene];
    }, how);
    expect(seen).toEqual([[], 0, ['touch 4,0'], true, [72], false]);
  });

  test('a monster that is only paused stays alive, in and out of the fog', async () => {
    const count = await tab.run(() => {
      const { level, sprites } = showAscii(['@.m'.padEnd(30, '.')], { fog: true });
      addHero();
      sprites[0].setActive(false);
      for (const x of [0, 29, 0]) teleport(x, 0);
      return level.entities.length;
    });
    expect(count).toBe(1);
  });

  test('a tall sprite with no body is sorted by its feet', async () => {
    const isInFront = await tab.run(() => {
      const [npc] = showAscii(['@..', '.n.', '...']).sprites;
      const giant = scene.add.sprite(24, 0, 'dungeon-hero').setDisplaySize(16, 32);
      dungeon.collide(giant);
      // The NPC's feet are at 32.
      return [15, 17].map((y) => (giant.setY(y), step(), giant.depth > npc.depth));
    });
    expect(isInFront).toEqual([false, true]);
  });

  test('a hero made before the first level has its texture, and is moved to the spawn when tracked', async () => {
    const result = await tab.run(() => {
      const hero = scene.physics.add.sprite(0, 0, 'dungeon-hero');
      const { spawn } = dungeon.generate({ seed: 1 });
      dungeon.track(hero);
      step(2, true);
      return [hero.texture.key, hero.x - spawn.x, hero.y - spawn.y];
    });
    expect(result).toEqual(['dungeon-hero', 0, 0]);
  });

  test("the hero's texture follows the tile size, and leaves earlier sprites whole", async () => {
    const widths = await tab.run(() => {
      const sprites = [16, 32, 16, 32].map((tileSize) => {
        showAscii(['@.'], { theme: Dungeon.defineTheme({ extends: 'castle', tileSize }) });
        return scene.add.sprite(0, 0, 'dungeon-hero').play('dungeon-hero-walk');
      });
      step(20, true);
      return sprites.map(({ width }) => width);
    });
    expect(widths).toEqual([16, 32, 16, 32]);
  });

  test("'defaults' adds the game's own pickups to the usual ones", async () => {
    await tab.run(() => {
      showAscii(['######', '#@k..#', '######']).level.add({ kind: 'coin', x: 4, y: 1 });
      addHero({ pickups: ['defaults', 'coin'] });
    });
    await tab.hold('ArrowRight', 30);
    expect(await tab.run(() => log)).toEqual(['pickup 2,1', 'pickup 4,1']);
  });
});
