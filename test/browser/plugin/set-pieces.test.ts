import { ENGINES, pluginTests } from './harness';

pluginTests((tab) => {
  const start = async (physics) => {
    await tab.start({ physics });
    await tab.run(() => {
      window.log = [];
      for (const name of ['trap', 'break', 'touch', 'door', 'switch', 'pickup'])
        dungeon.on(name, (entity, sprite) => log.push(sprite?.scene ? name : `${name} with no sprite`));
      const hasBody = scene.physics || scene.matter;
      window.hero = hasBody ? addBody({ x: 0, y: 0 }, 12) : scene.add.sprite(0, 0, 'dungeon-hero');
      dungeon.track(hero);
      /** A passage with something at (4, 1). */
      window.build = (spec, options) => {
        window.level = Dungeon.levelFromAscii('#########\n#@......#\n#########');
        window.thing = level.add({ x: 4, y: 1, ...spec });
        dungeon.show(level, options);
      };
      /** Heads for the middle of a cell next door, and says whether the hero got there. */
      window.stepTo = ({ x, y }) => {
        if (!hasBody) return (dungeon.bump({ x, y }) || dungeon.bump({ x, y })) && (teleport(x, y), true);
        for (let frame = 0; frame < 20; frame++, step()) {
          const [dx, dy] = [x * 16 + 8 - hero.x, y * 16 + 8 - hero.y];
          if (Math.hypot(dx, dy) < 2) break;
          hero.go((150 * dx) / Math.hypot(dx, dy), (150 * dy) / Math.hypot(dx, dy));
        }
        hero.go(0, 0);
        step();
        return `${heroCell()}` === `${x},${y}`;
      };
      /** Says how far along the passage the hero got, and what was raised. */
      window.walk = () => {
        teleport(1, 1);
        for (let x = 2; x < 8 && stepTo({ x, y: 1 });) x++;
        return [heroCell()[0], ...new Set(log.splice(0))].join(', ');
      };
      window.reload = () => {
        window.level = dungeon.resume(JSON.stringify(dungeon.save())).level;
        window.thing = level.entity(thing.id);
      };
      window.look = () => dungeon.stage.spriteOf(thing).frame.name;
    });
  };
  const URN = { kind: 'breakable', variant: 'urn', solid: true, data: { fragile: true } };
  const WALL = { kind: 'door', variant: 'cracked', data: { fragile: true, axis: 'y' } };

  describe.each([...ENGINES, 'none'])('physics: %s', (physics) => {
    beforeAll(() => start(physics));

    test.each([
      ['once', '7'],
      ['always', '7, trap'],
    ])('a trap that springs %s is seen to, and a save keeps it sprung', async (springs, again) => {
      const result = await tab.run((springs) => {
        build({ kind: 'trap', data: { springs } });
        const set = look();
        const first = walk();
        const sprung = look();
        reload();
        const isKept = look() === sprung;
        const second = walk();
        level.update(thing, { sprung: false });
        return [first, set !== sprung, isKept, second, look() === set, walk()];
      }, springs);
      expect(result).toEqual(['7, trap', true, true, again, true, '7, trap']);
    });

    test('a trap is sprung by a step onto it, once, and not by a graze, by interact or by resuming on it', async () => {
      const result = await tab.run(() => {
        build({ kind: 'trap', data: { springs: 'always' } });
        teleport(3, 1);
        hero.x += 7;
        step(3);
        const spared = [dungeon.interact(), ...log.splice(0)];
        stepTo(thing);
        step(20);
        const stepped = log.splice(0);
        reload();
        step(3);
        return [spared.length, !spared[0], stepped, heroCell(), log.splice(0)];
      });
      expect(result).toEqual([1, true, ['trap'], [4, 1], []]);
    });

    test.each([URN, WALL])('a push breaks a $variant $kind for good', async (spec) => {
      const walks = await tab.run((spec) => (build(spec), [walk(), (reload(), walk()), !thing, faults()]), spec);
      expect(walks).toEqual(['7, break', '7', true, []]);
    });

    test.each([URN, WALL])('with breakables off, only smash breaks a $variant $kind', async (spec) => {
      const result = await tab.run((spec) => {
        build(spec);
        dungeon.track(hero, { breakables: false });
        const chest = level.add({ kind: 'chest', x: 0, y: 0 });
        const result = [walk(), [chest, thing, thing].map((each) => dungeon.smash(each)), walk()];
        dungeon.track(hero, { breakables: true });
        return result;
      }, spec);
      expect(result).toEqual(['3, touch', [false, true, false], '7, break']);
    });

    test("a game's own traps, breakables and cracked doors are left to it", async () => {
      const walks = await tab.run(() =>
        [{ kind: 'trap' }, { kind: 'breakable' }, { kind: 'door', variant: 'cracked' }].map(
          (spec) => (build(spec), walk()),
        ),
      );
      expect(walks).toEqual(['7, touch', '7, touch', '7, door']);
    });

    test('a hero who only walks gets the treasure of every set piece, past every trap', async () => {
      const names = ['island', 'guardedVault', 'cage', 'trappedHall', 'crackedWall', 'ambush', 'leverChain'];
      const plays = await tab.run(
        (names) =>
          names.map((setPiece) => {
            const config = { seed: 2, width: 44, height: 32, populate: false, setPieces: [{ setPiece, count: 1 }] };
            const { level } = dungeon.generate(config);
            const isWanted = ({ kind, variant, data }) =>
              kind === 'chest' || variant === 'cracked' || (kind === 'switch' && !data.pulled);
            // For the search a trap is in the way.
            const pathTo = (goal) => {
              const blocks = level.entities
                .filter(({ kind }) => kind === 'trap')
                .map(({ x, y }) => level.add({ kind: 'prop', x, y }));
              const [x, y] = heroCell();
              const path = Dungeon.findPath(level, { x, y }, goal, { bump: true });
              for (const block of blocks) level.remove(block);
              return path;
            };
            for (
              let tries = 0, path;
              tries < 9 && (path = level.entities.filter(isWanted).map(pathTo).find(Boolean));
              tries++
            )
              for (const cell of path) stepTo(cell);
            const events = new Set(log.splice(0));
            return `${level.entities.filter(isWanted).length} left; ${['break', 'switch', 'trap', 'pickup'].filter((name) => events.has(name))}`;
          }),
        names,
      );
      expect(plays).toEqual(
        ['pickup', 'switch,pickup', 'switch,pickup', 'pickup', 'break,pickup', 'switch,pickup', 'switch,pickup'].map(
          (events) => `0 left; ${events}`,
        ),
      );
    });
  });
});
