import { pluginTests } from './harness';

const KEYS = { '1,0': 'ArrowRight', '-1,0': 'ArrowLeft', '0,1': 'ArrowDown', '0,-1': 'ArrowUp' };

pluginTests(
  (tab) => {
    const startGridEngine = (show, numberOfDirections = 4) =>
      tab.run(
        async ([show, numberOfDirections]) => {
          await startWithPeers({ physics: 'none' });
          const { map, level } = Array.isArray(show) ? showAscii(show) : (listen(), dungeon.generate(show));
          window.hero = scene.add.sprite(0, 0, 'dungeon-hero');
          scene.gridEngine.create(map, {
            characters: [{ id: 'hero', sprite: hero, startPosition: level.start, speed: 15 }],
            numberOfDirections,
          });
          dungeon.track(hero);
          const cursors = scene.input.keyboard.createCursorKeys();
          scene.events.on('update', () => {
            for (const way of ['left', 'right', 'up', 'down'])
              if (cursors[way].isDown) scene.gridEngine.move('hero', way);
          });
        },
        [show, numberOfDirections],
      );

    test('grid-engine finds its own way through the doors of a generated floor to the stairs', async () => {
      await startGridEngine({ seed: 11, width: 40, height: 30 });
      const walk = await tab.run(() => {
        const { level, layers, sprites } = dungeon.stage;
        const { x, y } = level.stairs;
        const disagreements = [];
        for (let at = 0; at < 1200; at++) {
          const cell = { x: at % 40, y: Math.floor(at / 40) };
          const blocks =
            !level.isWalkable(cell.x, cell.y) ||
            level.entitiesAt(cell.x, cell.y).some((e) => e.solid || ['secret', 'gate'].includes(e.variant));
          if (scene.gridEngine.isTileBlocked(cell) !== blocks) disagreements.push(cell);
        }
        scene.gridEngine.moveTo('hero', { x, y });
        step(900);
        const depths = [hero, ...sprites.filter(({ active }) => active)].map(({ depth }) => depth);
        const isSorted = Math.min(...depths) >= layers.decor.depth && Math.max(...depths) < layers.overhead.depth;
        return {
          disagreements,
          last: log.at(-1),
          stairs: `exit ${x},${y}`,
          doors: log.some((line) => /door/.test(line)),
          isSorted,
        };
      });
      expect(walk).toMatchObject({ disagreements: [], last: walk.stairs, doors: true, isSorted: true });
    });

    test('grid-engine stops at a locked door until its key is held', async () => {
      await startGridEngine(['########', '#k.@.L.#', '########']);
      await tab.run(() => dungeon.stage.level.entities.forEach((entity) => (entity.data.lock = 'red')));
      const column = () => tab.run(() => scene.gridEngine.getPosition('hero').x);
      await tab.hold('ArrowRight', 30);
      expect(await column()).toBe(4);
      await tab.hold('ArrowLeft', 30);
      await tab.hold('ArrowRight', 40);
      expect(await column()).toBe(6);
    });

    test('grid-engine takes a one-way door one way, and a gate once its switch is pulled', async () => {
      await startGridEngine(['.@.#...', '.......', '...#...'], 8);
      const ends = await tab.run(() => {
        const { level } = dungeon.stage;
        const walk = (x, y, way) => {
          scene.gridEngine.setPosition('hero', { x, y });
          step();
          scene.gridEngine.move('hero', way);
          step(12);
          return Object.values(scene.gridEngine.getPosition('hero')).join();
        };
        const door = level.add({ kind: 'door', variant: 'oneWay', x: 3, y: 1, data: { toward: 'east' } });
        const back = () => `${walk(4, 1, 'left')} ${walk(4, 0, 'down-left')}`;
        const ends = [back(), walk(2, 1, 'right'), door.data.open, walk(3, 1, 'right'), back()];
        level.remove(door);
        level.add({ kind: 'door', variant: 'gate', x: 3, y: 1, data: { switch: 'a' } });
        level.add({ kind: 'switch', x: 6, y: 1, data: { switch: 'a' } });
        return [...ends, walk(4, 1, 'left'), walk(5, 1, 'right'), walk(4, 1, 'left')];
      });
      expect(ends).toEqual(['4,1 4,0', '3,1', true, '4,1', '4,1 4,0', '4,1', '6,1', '3,1']);
    });

    test('eight-way grid-engine does not step between two obstacles that meet at a corner', async () => {
      await startGridEngine(['.#.', '&@#', '.#.'], 8);
      const ends = await tab.run(() => {
        const walk = (way) => {
          scene.gridEngine.setPosition('hero', { x: 1, y: 1 });
          scene.gridEngine.move('hero', way);
          step(12);
          return Object.values(scene.gridEngine.getPosition('hero')).join();
        };
        const walkAll = () => ['up-left', 'up-right', 'down-left', 'down-right'].map(walk).join(' ');
        return [walkAll(), (dungeon.stage.level.setTerrain(2, 1, 'floor'), walkAll())];
      });
      expect(ends).toEqual(['1,1 1,1 1,1 1,1', '1,1 2,0 1,1 2,2']);
    });

    test('phaser-raycaster stops at walls, sees over water, and follows an edit', async () => {
      const hits = await tab.run(async () => {
        await startWithPeers();
        const stage = showAscii(['#########', '#@.~..#.#', '#########']);
        const raycaster = scene.raycasterPlugin.createRaycaster();
        const cast = () => {
          raycaster.mapGameObjects(stage.layers.walls, true, { collisionTiles: stage.opaqueIndexes });
          step();
          const { x } = raycaster.createRay({ origin: stage.spawn, angle: 0 }).cast();
          raycaster.removeMappedObjects(stage.layers.walls);
          return Math.round(x);
        };
        const first = cast();
        stage.level.setTerrain(6, 1, 'floor');
        return [first, cast()];
      });
      expect(hits).toEqual([96, 128]);
    });

    test('with no physics, a turn-based hero opens doors, talks, takes exits and lifts the fog', async () => {
      await tab.start({ physics: 'none' });
      await tab.run(() => {
        const stage = showAscii(['########', '####n###', '#@.+..>#', '########'], { fog: true });
        window.hero = scene.add.sprite(stage.spawn.x, stage.spawn.y, 'dungeon-hero');
        dungeon.track(hero);
        for (const [key, dx, dy] of [
          ['RIGHT', 1, 0],
          ['UP', 0, -1],
        ]) {
          scene.input.keyboard.on(`keydown-${key}`, () => {
            const { x, y } = stage.cellOf(hero);
            const next = { x: x + dx, y: y + dy };
            if (dungeon.bump(next)) hero.copyPosition(stage.toWorld(next));
          });
        }
        step();
      });
      const stairs = () => tab.run(() => dungeon.stage.fog.visibilityAt(6, 2));
      expect(await stairs()).toBe('unseen');
      for (const way of ['0,-1', '1,0', '1,0', '1,0', '0,-1', '1,0', '1,0', '1,0']) await tab.hold(KEYS[way], 1);
      expect(await tab.run(() => [log, heroCell()])).toEqual([
        ['door 3,2', 'talk 4,1', 'exit 6,2'],
        [6, 2],
      ]);
      expect(await stairs()).toBe('visible');
    });

    test('with no physics, a hero that is simply moved meets what it lands on, and drives streaming', async () => {
      await tab.start({ physics: 'none' });
      const [log, isDiscovered, found] = await tab.run(() => {
        showAscii(['#######', '#@+n$>#', '#######']);
        dungeon.track((window.hero = scene.add.sprite(24, 24, 'dungeon-hero')));
        for (let x = 1; x <= 5; x++) teleport(x, 1);
        const seen = [...log];
        const { level } = dungeon.generate({ generator: 'cave', seed: 1, stream: true });
        for (let x = 0; x > -100; x--) teleport(x, 0);
        return [seen, level.isDiscovered(-105, 0), faults()];
      });
      expect([log, isDiscovered, found]).toEqual([['door 2,1', 'talk 3,1', 'pickup 4,1', 'exit 5,1'], true, []]);
    });

    test("Matter's walls are few rectangles that cover exactly what blocks, through edits and streaming", async () => {
      await tab.start({ physics: 'matter' });
      const results = await tab.run(() => {
        const check = () => {
          step();
          const { level, window: box } = dungeon.stage;
          const walls = scene.matter.world.getAllBodies().filter(({ isStatic }) => isStatic);
          let [wrong, blocked] = [0, 0];
          for (let at = 0; at < box.width * box.height; at++) {
            const [x, y] = [box.x + (at % box.width), box.y + Math.floor(at / box.width)];
            const blocks = !level.isWalkable(x, y) || level.entitiesAt(x, y).some((e) => e.solid || e.kind === 'door');
            wrong += scene.matter.query.point(walls, dungeon.stage.toWorld({ x, y })).length !== +blocks;
            blocked += blocks;
          }
          return { wrong, isFew: walls.length < blocked / 3 };
        };
        const { level } = dungeon.generate({ seed: 1, width: 48, height: 36 });
        addHero();
        const results = [check()];
        level.setTerrain(0, 5, 'floor');
        results.push(check());
        dungeon.generate({ generator: 'cave', seed: 1, stream: true });
        teleport(-400, 300);
        return [...results, check()];
      });
      expect(results).toEqual(Array(3).fill({ wrong: 0, isFew: true }));
    });

    test("a game's own sprite class is made, destroyed and restored with its state", async () => {
      await tab.start();
      const seen = await tab.run(() => {
        class Boss extends Engine.Physics.Arcade.Sprite {
          constructor(entity, { x, y }) {
            super(scene, x, y, 'dungeon-hero');
            this.health = entity.data.health ?? 10;
            dungeon.collide(scene.physics.add.existing(this));
          }
          saveState() {
            return { health: this.health };
          }
        }
        const { level } = dungeon.generate({ generator: 'field', seed: 1, stream: true, populate: false });
        const { x, y } = level.start;
        level.setTerrain(x + 2, y, 'ground');
        level.setTerrain(x + 3, y, 'ground');
        const { id } = level.add({ kind: 'boss', x: x + 2, y });
        dungeon.spawnWith('boss', (entity, point) => new Boss(entity, point));
        addHero();
        const boss = () => dungeon.stage.spriteOf(dungeon.stage.level.entity(id));
        const describe = () => [
          boss() instanceof Boss,
          boss().health,
          dungeon.stage.cellOf(boss()).x - x,
          !!boss().displayList,
        ];
        const first = Object.assign(boss(), { health: 4 });
        first.x += 16;
        teleport(x + 1000, y);
        const seen = [[first.active, boss()]];
        teleport(x, y);
        seen.push(describe());
        boss().health = 2;
        dungeon.resume(JSON.stringify(dungeon.save()));
        return [...seen, describe()];
      });
      expect(seen).toEqual([
        [false, undefined],
        [true, 4, 3, true],
        [true, 2, 3, true],
      ]);
    });
  },
  { entry: 'test/browser/plugin/peers-page.ts' },
);
