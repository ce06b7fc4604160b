import { ENGINES, pluginTests } from './harness';

const GAP = ['#########', '#.......#', '#...@...#', '####.####', '####.####', '#.......#', '#########'];

pluginTests((tab) => {
  /** Begins a world in which both floors have their stairs in the middle of a clearing, with the hero to the west. */
  const beginWorld = () =>
    tab.run(() => {
      window.begin = (seed, options) => {
        dungeon.play({ seed, places: { crypt: { floors: 2, width: 24, height: 20, populate: false } } }, null, options);
        for (const depth of [1, 2]) {
          const level = dungeon.world.level('crypt', depth);
          for (const entity of level.entities) if (entity.kind !== 'exit') level.remove(entity);
          for (let at = 0; at < 60; at++) level.setTerrain(2 + (at % 20), 4 + Math.floor(at / 20), 'floor');
          level.move(level.exits.at(-1), 10, 5);
          // The only way onto the lower stairs is from the west, so that is where the player arrives.
          for (const [x, y] of depth === 2
            ? [
                [11, 5],
                [10, 4],
                [10, 6],
              ]
            : [])
            level.setTerrain(x, y, 'wall');
        }
        teleport(8, 5);
      };
    });

  describe.each(ENGINES)('%s', (physics) => {
    beforeEach(() => tab.start({ physics }));

    test('a hero as wide as a tile gets through a gap, whatever its sideways speed', async () => {
      const stuck = await tab.run((rows) => {
        dungeon.track((window.hero = addBody({ x: 0, y: 0 })));
        const tries = [-30, -1, -1e-9, 1, 8, 30].flatMap((drift) =>
          [-3, -0.2, 0, 3].flatMap((offset) => ['once', 'held', 'collider'].map((how) => [drift, offset, how])),
        );
        return tries.filter(([drift, offset, how]) => {
          const { layers } = showAscii(rows);
          if (how === 'collider') scene.physics?.add.collider(hero, layers.walls);
          hero.setX(hero.x + offset).go(drift, 100);
          for (let frame = 0; frame < 45; frame++, step()) if (how !== 'once') hero.go(drift, 100);
          return heroCell()[1] !== 5;
        });
      }, GAP);
      expect(stuck).toEqual([]);
    });

    test('a hero that is driven by a force turns into a doorway', async () => {
      const row = await tab.run((rows) => {
        showAscii(rows.map((row, y) => (y === 3 ? '####+####' : row)));
        dungeon.track((window.hero = addBody({ x: 1, y: 2 })));
        for (let frame = 0; frame < 90; frame++, step()) {
          if (scene.matter) hero.applyForce({ x: 2e-4, y: 2e-4 });
          else hero.setAcceleration(600, 600).setMaxVelocity(150);
        }
        return heroCell()[1];
      }, GAP);
      expect(row).toBe(5);
    });

    test('a stick that wobbles neither opens the doors that it passes nor catches on them', async () => {
      const result = await tab.run(() => {
        showAscii(['###+#.#$####', '#@.........#', '############']);
        dungeon.track((window.hero = addBody({ x: 1, y: 1 })));
        for (let frame = 0; frame < 60; frame++, step()) hero.go(120, frame % 7 ? -4 : 4);
        return [log, hero.x];
      });
      expect(result).toEqual([[], expect.closeTo(24 + 120, -1)]);
    });

    test.each(['each frame', 'each cell'])(
      'heading for the cells of findPath at %s reaches the stairs',
      async (when) => {
        const failed = await tab.run((when) => {
          dungeon.track((window.hero = addBody({ x: 0, y: 0 })), { pickups: false });
          let isThere;
          dungeon.on('exit', () => (isThere = true));
          return Array.from({ length: 10 }, (_, seed) => seed).filter((seed) => {
            const stage = dungeon.generate({ seed, width: 40, height: 30, generator: seed < 7 ? 'rooms' : 'cave' });
            const path = Dungeon.findPath(stage.level, stage.level.start, stage.level.stairs, {
              diagonal: seed % 2 > 0,
            });
            isThere = false;
            for (let frames = 20 * path.length; frames > 0 && !isThere; frames--, step()) {
              const isNext = path.length > 1 && Engine.Math.Distance.BetweenPoints(hero, stage.toWorld(path[0])) < 4;
              if (isNext) path.shift();
              if (!isNext && when === 'each cell') continue;
              const { x, y } = stage.toWorld(path[0]);
              if (scene.physics) scene.physics.moveTo(hero, x, y, 100);
              else hero.go(...Object.values(new Engine.Math.Vector2(x - hero.x, y - hero.y).setLength(100)));
            }
            return !isThere;
          });
        }, when);
        expect(failed).toEqual([]);
      },
    );

    test('holding a stick that wobbles does not carry the player down the stairs and straight back up', async () => {
      await beginWorld();
      const trips = await tab.run(() => {
        dungeon.track((window.hero = addBody({ x: 0, y: 0 })));
        let count;
        dungeon.on('travel', () => count++);
        return Array.from({ length: 12 }, (_, seed) => {
          const random = new Dungeon.Random(`${seed}`);
          begin(seed, { fade: seed % 2 ? 200 : 0 });
          count = 0;
          for (let frame = 0; frame < 100; frame++, step()) hero.go(120, 7.2 * (random.next() - 0.5));
          return count;
        });
      });
      expect(trips).toEqual(Array(12).fill(1));
    });

    test('whatever lies on the way between two frames is met, in order', async () => {
      const logs = await tab.run(() => {
        dungeon.track((window.hero = addBody({ x: 0, y: 0 }, 4)));
        let [cells, met] = [];
        dungeon.on('cell', ({ x }) => cells.push(x));
        for (const name of ['pickup', 'touch', 'exit']) dungeon.on(name, () => met.push(name));
        const ways = {
          body: (pixels) => (hero.go(pixels * 60, 0), step()),
          slow: (pixels) => (hero.go(pixels * 20, 0), step(1, false, 50)),
          hand: (pixels) => ((hero.x += Math.min(pixels, hero.x - 10)), step()),
        };
        const logs = new Set();
        for (const go of Object.values(ways)) {
          for (const pixels of [20, 23, 37, 70]) {
            dungeon.show(Dungeon.levelFromAscii('.@.....k.m.>'.padEnd(40, '.')));
            [cells, met] = [[], []];
            step();
            while (hero.x < 300) go(pixels);
            logs.add(`${met} ${cells.slice(0, 12)}`);
          }
        }
        return [...logs];
      });
      expect(logs).toEqual(['pickup,touch,exit 1,2,3,4,5,6,7,8,9,10,11,12']);
    });
  });

  test('a hero with no body meets what lies on the way, but nothing that it jumps over', async () => {
    await tab.start({ physics: 'none' });
    const logs = await tab.run(() => {
      showAscii(['@..>.k.>.k..']);
      dungeon.track((window.hero = scene.add.sprite(8, 8, 'dungeon-hero')));
      teleport(6, 0);
      const jumped = [...log];
      hero.x -= 5;
      for (let frame = 0; frame < 5; frame++, step()) hero.x += 20;
      return [jumped, log];
    });
    expect(logs).toEqual([[], ['exit 7,0', 'pickup 9,0']]);
  });

  test.each([
    ['none', 200],
    ['none', 0],
    ['arcade', 200],
    ['matter', 0],
  ])('a hero tweened onto the stairs stays where it arrives (physics: %s, fade: %i)', async (physics, fade) => {
    await tab.start({ physics });
    await beginWorld();
    const results = await tab.run(
      ([physics, fade]) => {
        window.hero = physics === 'none' ? scene.add.sprite(0, 0, 'dungeon-hero') : addBody({ x: 0, y: 0 });
        dungeon.track(hero);
        return ['add', 'chain'].map((method) => {
          begin(1, { fade });
          const below = dungeon.world.level('crypt', 2);
          below.move(below.exits[0], 16, 5);
          let isComplete = false;
          const moves = [
            { x: 168, duration: 1500 },
            { y: 72, duration: 100 },
          ];
          const config = method === 'add' ? moves[0] : { tweens: moves };
          scene.tweens[method]({ targets: hero, ...config, onComplete: () => (isComplete = true) });
          step(120);
          const { spawn } = dungeon.stage;
          return [dungeon.world.position.depth, hero.x - spawn.x, hero.y - spawn.y, isComplete];
        });
      },
      [physics, fade],
    );
    expect(results).toEqual(Array(2).fill([2, 0, 0, true]));
  });
});
