import { launchChrome, openGamePage } from '../support';

/** Declares the tests of sealed rooms and of `walkTo` for one version of Phaser, on one page. */
export function arenasAndWalks(version: 3 | 4) {
  let browser, tab;
  beforeAll(async () => {
    browser = await launchChrome();
    tab = await openGamePage(browser, version, { entry: 'test/browser/action/arenas-page.ts' });
  });
  afterEach(() => expect(tab.problems.splice(0)).toEqual([]));
  afterAll(async () => {
    await tab.close();
    await browser.close();
  });

  describe.each(['arcade', 'matter', 'none'])('with %s physics', (physics) => {
    beforeAll(() => tab.start({ physics }));
    afterEach(() => tab.run(() => tidy()));

    test.each([false, true])(
      'a room shuts behind a player, and opens when its monsters are gone (streamed: %s)',
      async (isStreamed) => {
        const seen = await tab.run((isStreamed) => {
          const { level, room, doorway, outside, way } = arena(isStreamed);
          const hero = actor(outside);
          dungeon.track(hero);
          const [first, second] = Dungeon.freeCellsOf(level, room).map(
            (cell, at) => at < 2 && level.add({ kind: 'monster', ...cell }),
          );
          dungeon.once('room', (entered) => level.seal(entered, { while: 'monster' }));
          const push = (sign, frames) => {
            for (let frame = 0; frame < frames && !(sign > 0 && level.isSealed(room)); frame++, step()) {
              const [dx, dy] = [-sign * way.x, -sign * way.y];
              const { x, y } = dungeon.stage.cellOf(hero);
              if (hero.go) hero.go(200 * dx, 200 * dy);
              else if (dungeon.bump({ x: x + dx, y: y + dy })) hero.setPosition(hero.x + 16 * dx, hero.y + 16 * dy);
            }
            hero.go?.(0, 0);
            return level.roomAt(hero.x / 16, hero.y / 16)?.id === room.id;
          };
          const frames = () =>
            gates()
              .filter(({ x, y }) => dungeon.stage.toCell({ x, y }).x === doorway.x && Math.floor(y / 16) === doorway.y)
              .map(({ frame }) => frame.name);
          push(1, 60);
          const looks = new Set(frames());
          for (let frame = 0; frame < 15; frame++, step()) looks.add(frames()[0]);
          const seen = { looks: looks.size, isHeld: push(-1, 20), sealed: [] };
          const last = dungeon.stage.spriteOf(second);
          if (scene.physics) scene.physics.add.existing(last);
          step();
          if (scene.physics) last.body.enable = false;
          else last.setActive(false).setVisible(false);
          step(2);
          seen.sealed.push(level.isSealed(room));
          dungeon.stage.spriteOf(first).destroy();
          step();
          seen.sealed.push(level.isSealed(room));
          const opening = frames().length;
          step(15);
          return { ...seen, opening, left: gates().length, isStillHeld: push(-1, 20) };
        }, isStreamed);
        expect(seen).toEqual({
          looks: 6,
          isHeld: true,
          sealed: [true, false],
          opening: 1,
          left: 0,
          isStillHeld: false,
        });
      },
    );

    test.each([false, true])('partners are brought in, to separate free cells (streamed: %s)', async (isStreamed) => {
      const seen = await tab.run((isStreamed) => {
        const { level, room, outside } = arena(isStreamed);
        const heroes = [actor(outside), actor(outside), actor(outside)];
        for (const hero of heroes) hero.setSensor?.(true);
        dungeon.track(heroes);
        // Tracking has spread them out, and one may be on the threshold.
        for (const hero of heroes) hero.setPosition(outside.x * 16 + 8, outside.y * 16 + 8);
        step(2);
        const cells = () => heroes.map((hero) => dungeon.stage.cellOf(hero));
        const inside = () => cells().filter(({ x, y }) => level.roomAt(x, y)?.id === room.id).length;
        level.seal(room);
        const withNobodyIn = inside();
        level.unseal(room);
        const { x, y } = dungeon.stage.toWorld(Dungeon.freeCellsOf(level, room).at(-1));
        heroes[1].setPosition(x, y);
        step(2);
        level.seal(room);
        step(10);
        return [withNobodyIn, inside(), new Set(cells().map(({ x, y }) => `${x},${y}`)).size];
      }, isStreamed);
      expect(seen).toEqual([0, 3, 3]);
    });

    test("in a room that a wall divides, only the monsters on a player's side hold the seal", async () => {
      const seen = await tab.run(() => {
        const { level, room } = arena(false);
        const { x, y, width, height } = room.interior;
        const middle = x + (width >> 1);
        for (const entity of Dungeon.entitiesInRoom(level, room)) level.remove(entity);
        for (let row = y; row < y + height; row++) level.setTerrain(middle, row, 'wall');
        const free = Dungeon.freeCellsOf(level, room);
        const [left, right] = [free.filter((cell) => cell.x < middle), free.filter((cell) => cell.x > middle)];
        const [near] = [left[0], right[0]].map((cell) => level.add({ kind: 'monster', ...cell }));
        const hero = actor(left[1]);
        dungeon.track(hero);
        const seal = () => level.seal(room, { while: 'monster' });
        const seen = [seal()];
        level.remove(near);
        seen.push(level.isSealed(room), seal());
        hero.copyPosition(dungeon.stage.toWorld(right[1]));
        return [...seen, seal()];
      });
      expect(seen).toEqual([true, false, false, true]);
    });

    test('a fight that the players have fled by a trip does not shut them out when they come back', async () => {
      const seen = await tab.run(() => {
        const plan = { seed: 5, places: { cellar: { floors: 2, width: 40, height: 30, populate: [] } } };
        const { level } = dungeon.play(plan, undefined, { fade: 0 });
        const stairsRoom = level.roomAt(level.stairs.x, level.stairs.y);
        const [fled, shut] = level.rooms.filter((room) => room !== stairsRoom);
        for (const room of [stairsRoom, fled]) {
          level.add({ kind: 'monster', ...Dungeon.freeCellsOf(level, room)[0] });
          level.seal(room, { while: 'monster' });
        }
        level.seal(shut);
        const sealed = ({ level }) => [stairsRoom, fled, shut].map((room) => level.isSealed(room));
        const reopened = sealed(dungeon.play(plan, dungeon.save(), { fade: 0 }));
        dungeon.goTo('cellar', 2);
        return [reopened, sealed(dungeon.goTo('cellar', 1))];
      });
      expect(seen).toEqual([
        [true, true, true],
        [true, false, true],
      ]);
    });

    test("a partner who walks is not brought onto a flier's island", async () => {
      const seen = await tab.run(() => {
        const { level, room, outside } = arena(false);
        const { x, y } = room.interior;
        const island = { x: x + 4, y: y + 4 };
        for (const dx of [-1, 0, 1])
          for (const dy of [-1, 0, 1]) if (dx || dy) level.setTerrain(island.x + dx, island.y + dy, 'water');
        const [flier, walker] = [actor(island), actor(outside)];
        dungeon.collide(flier, { flies: true }).track([flier, walker]);
        level.seal(room);
        level.unseal(room);
        const cell = dungeon.stage.cellOf(walker);
        return [level.roomAt(cell.x, cell.y) === room, !!Dungeon.findPath(level, cell, outside)];
      });
      expect(seen).toEqual([true, true]);
    });

    if (physics === 'none') {
      test('a partner in the doorway is moved in to a cell of their own', async () => {
        const seen = await tab.run(() => {
          const { level, room, doorway, way } = arena(false);
          const heroes = [actor({ x: doorway.x - way.x, y: doorway.y - way.y }), actor(doorway)];
          dungeon.track(heroes);
          level.seal(room);
          const cells = heroes.map((hero) => dungeon.stage.cellOf(hero));
          return new Set(cells.flatMap(({ x, y }) => (level.roomAt(x, y) === room ? `${x},${y}` : []))).size;
        });
        expect(seen).toBe(2);
      });
    }

    test('whoever is in a doorway is moved in, and a save keeps the gates shut', async () => {
      const seen = await tab.run(() => {
        const { level, room, doorway } = arena(false);
        const [hero, other] = [actor(doorway), actor(doorway)];
        other.setSensor?.(true);
        dungeon.track(hero).collide(other);
        step();
        const monster = level.add({ kind: 'monster', x: doorway.x, y: doorway.y });
        level.seal(room, { while: 'monster' });
        step(20);
        const inside = [hero, other, dungeon.stage.spriteOf(monster)].map(
          ({ x, y }) => level.roomAt(x / 16, y / 16) === room,
        );
        const looks = () =>
          gates()
            .map(({ x, y, frame }) => `${x},${y},${frame.name}`)
            .sort()
            .join();
        const before = looks();
        const loaded = dungeon.resume(JSON.stringify(dungeon.save()));
        const isSame = before !== '' && looks() === before;
        loaded.spriteOf(loaded.level.entity(monster.id)).destroy();
        step(20);
        return [...inside, isSame, loaded.level.isSealed(room), gates().length];
      });
      expect(seen).toEqual([true, true, true, true, false, 0]);
    });

    test.each([
      [16, 1000 / 60, 120],
      [10, 100, 400],
      [16, 1000 / 144, 300],
    ])('a body of %i px walks a maze in frames of %i ms, and touches no wall', async (size, ms, speed) => {
      const seen = await tab.run(
        async ([size, ms, speed]) => {
          show(['#########', '#@#.....#', '#.#.###.#', '#...#...#', '#####.###', '#.......#', '#########']);
          const walker = actor({ x: 1, y: 1 }, size);
          walker.body?.setDrag?.(600, 600);
          walker.setFrictionAir?.(0.1);
          let isClear = true;
          const watch = () => (isClear &&= isOffWalls(walker, size));
          const { result, time } = await run(dungeon.walkTo(walker, { x: 1, y: 5 }, { speed }), { ms, watch });
          step(5);
          return [result, isClear, Math.round(walker.x), Math.round(walker.y), time < (1.6 * 20 * 16) / speed];
        },
        [size, ms, speed],
      );
      expect(seen).toEqual([true, true, 24, 88, true]);
    });

    test('it goes straight where it can, round traps and exits, over water if it flies, and by its width', async () => {
      const seen = await tab.run(async () => {
        const level = show([
          '.........#....',
          '..............',
          '.........#....',
          '.........#....',
          '.........~....',
          '.........#....',
          '..............',
          '..............',
        ]);
        const walk = async (from, to, size, options?) => {
          const walker = actor(from, size);
          const cells = new Set();
          const watch = () => cells.add(Object.values(dungeon.stage.cellOf(walker)).join());
          const { result, time } = await run(dungeon.walkTo(walker, to, { speed: 160, ...options }), { watch });
          walker.destroy();
          return { result, cells, length: time * 10 };
        };
        const straight = await walk({ x: 0, y: 0 }, { x: 8, y: 4 }, 12);
        level.add({ kind: 'trap', x: 2, y: 1, data: { springs: 'always' } });
        level.add({ kind: 'exit', x: 4, y: 1 });
        const wary = await walk({ x: 0, y: 1 }, { x: 7, y: 1 }, 12);
        const wide = await walk({ x: 7, y: 1 }, { x: 12, y: 1 }, 24, { width: 2 });
        const flier = scene.matter ? undefined : await walk({ x: 8, y: 4 }, { x: 11, y: 4 }, 12, { flies: true });
        return [
          [straight, wary, wide].map(({ result }) => result),
          Math.abs(straight.length - Math.hypot(8, 4)) < 0.4,
          wary.cells.has('2,1') || wary.cells.has('4,1'),
          wide.cells.has('9,7'),
          flier?.cells.has('9,4') ?? true,
        ];
      });
      expect(seen).toEqual([[true, true, true], true, false, true, true]);
    });

    test('a player opens doors with their keys and events, and others open plain ones if asked', async () => {
      const seen = await tab.run(async () => {
        const level = show(['#########', '#@.+.L..#', '#########']);
        const [plain, locked] = level.entities;
        const log = [];
        const [other, hero] = [actor({ x: 1, y: 1 }), actor({ x: 1, y: 1 })];
        hero.setSensor?.(true);
        const go = async (who, x, options?) =>
          log.push((await run(dungeon.walkTo(who, { x, y: 1 }, { speed: 300, ...options }))).result);
        dungeon.collide(other).keys.push(locked.data.lock);
        await go(other, 4);
        await go(other, 7, { doors: true });
        await go(other, 4, { doors: true });
        other.destroy();
        level.update(plain, { open: false });
        dungeon.track(hero).on('door', ({ x }) => log.push(`door ${x}`));
        const veto = (door, sprite, attempt) => (attempt.opens = false);
        dungeon.on('locked', veto);
        await go(hero, 7);
        dungeon.off('locked', veto);
        await go(hero, 7);
        dungeon.off('door');
        return [...log, dungeon.keys.length];
      });
      expect(seen).toEqual([false, false, true, 'door 3', false, 'door 5', true, 0]);
    });

    test('it finds a new way when the level changes or it is shoved, and keeps its entity on its cell', async () => {
      const seen = await tab.run(async () => {
        const level = show(['#########', '#.......#', '#.#####.#', '#.......#', '#########']);
        const monster = level.add({ kind: 'monster', x: 1, y: 1, solid: true });
        const sprite = dungeon.stage.spriteOf(monster);
        const walk = dungeon.walkTo(sprite, { x: 7, y: 1 }, { speed: 300 });
        step(4);
        level.setTerrain(5, 1, 'wall');
        const log = [(await run(walk)).result, monster.x, monster.y];
        level.remove(monster);
        const walker = actor({ x: 1, y: 3 });
        dungeon.collide(walker);
        const shoved = dungeon.walkTo(walker, { x: 7, y: 3 }, { speed: 300 });
        step(4);
        walker.setPosition(72, 24);
        log.push((await run(shoved)).result);
        const back = dungeon.walkTo(walker, { x: 1, y: 3 }, { speed: 300 });
        level.add({ kind: 'chest', x: 3, y: 3 });
        log.push((await run(back)).result);
        log.push((await run(dungeon.walkTo(walker, { x: 1, y: 3 }, { speed: 300, nearest: true }))).result);
        return [...log, dungeon.stage.cellOf(walker)];
      });
      expect(seen).toEqual([true, 7, 1, true, false, false, { x: 4, y: 3 }]);
    });

    if (physics !== 'none') {
      test('it goes round a body that the level knows nothing of, or gives up', async () => {
        const seen = await tab.run(async () => {
          const level = show(['#########', '#.......#', '#.#####.#', '#.......#', '#########']);
          const [walker, boulder] = [actor({ x: 1, y: 1 }), actor({ x: 4, y: 1 }, 16)];
          boulder.setStatic?.(true);
          scene.physics?.add.collider(walker, boulder.setImmovable(true));
          dungeon.collide(walker);
          const first = await run(dungeon.walkTo(walker, { x: 7, y: 1 }, { speed: 300 }));
          level.setTerrain(4, 3, 'wall');
          return [first.result, (await run(dungeon.walkTo(walker, { x: 1, y: 1 }, { speed: 300 }))).result];
        });
        expect(seen).toEqual([true, false]);
      });

      test('a new member of a flying group flies, and a body that cannot is refused', async () => {
        const seen = await tab.run(async () => {
          show(['.~~.', '.~~.']);
          const bats = scene.add.group();
          dungeon.collide(bats, { flies: true });
          const [bat, rat] = [actor({ x: 0, y: 0 }), actor({ x: 0, y: 1 })];
          dungeon.collide(rat);
          bats.add(bat);
          const { result } = await run(dungeon.walkTo(bat, { x: 3, y: 0 }));
          bats.destroy();
          return [result, refusal(() => dungeon.walkTo(rat, { x: 3, y: 1 }, { flies: true }))];
        });
        expect(seen).toEqual([true, expect.stringMatching(/walkTo.flies needs a body that can fly/)]);
      });

      test('players who were on top of each other stay where a save puts them', async () => {
        const seen = await tab.run(() => {
          show(Array(9).fill('.........'));
          const heroes = [actor({ x: 3, y: 4 }), actor({ x: 5, y: 4 })];
          dungeon.track(heroes);
          const saved = dungeon.save();
          step(2);
          heroes[1].copyPosition(heroes[0]);
          step();
          dungeon.resume(saved);
          step(20);
          return heroes.map(({ x, y }) => `${x},${y}`);
        });
        expect(seen).toEqual(['56,72', '88,72']);
      });

      test.each([30, 300])('at %i px a second it goes round a row of such bodies, or gives up', async (speed) => {
        const seen = await tab.run(async (speed) => {
          const level = show(Array(4).fill('.......'));
          const walker = actor({ x: 1, y: 0 });
          for (const y of [0, 1, 2]) {
            const boulder = actor({ x: 3, y }, 16);
            boulder.setStatic?.(true);
            scene.physics?.add.collider(walker, boulder.setImmovable(true));
          }
          dungeon.collide(walker);
          const first = await run(dungeon.walkTo(walker, { x: 5, y: 1 }, { speed }));
          level.setTerrain(3, 3, 'wall');
          return [first.result, (await run(dungeon.walkTo(walker, { x: 1, y: 0 }, { speed }))).result];
        }, speed);
        expect(seen).toEqual([true, false]);
      });
    }

    test('a player walks to far stairs on a streamed level, and has arrived though the stage changes', async () => {
      const result = await tab.run(async () => {
        const { level } = dungeon.generate({ seed: 2, stream: true, width: Infinity, height: Infinity, populate: [] });
        const hero = actor(level.start, 16);
        const field = Dungeon.distanceField(level, level.start);
        const goal = Array.from({ length: 81 }, (_, at) => ({
          x: level.start.x + 30,
          y: level.start.y + at - 40,
        })).find(({ x, y }) => field.at(x, y) < 64 && !level.entitiesAhead({ x, y, width: 1, height: 1 }).length);
        level.add({ kind: 'exit', ...goal });
        dungeon.track(hero).on('exit', () => show(['@.']));
        const { result } = await run(dungeon.walkTo(hero, goal, { speed: 500 }), { ms: 50 });
        dungeon.off('exit');
        return result;
      });
      expect(result).toBe(true);
    });

    test('however a walk is cut short, its promise is kept and the actor stops', async () => {
      const seen = await tab.run(async () => {
        const rows = ['@' + '.'.repeat(30)];
        const goal = { x: 30, y: 0 };
        const log = [];
        for (const cut of [
          (walker, controller) => controller.abort(),
          (walker) => dungeon.walkTo(walker, { x: -1, y: 0 }),
          (walker) => walker.destroy(),
          () => show(rows),
          () => scene.scene.restart(),
        ]) {
          show(rows);
          const [walker, controller] = [actor({ x: 0, y: 0 }), new AbortController()];
          const walk = dungeon.walkTo(walker, goal, { signal: controller.signal });
          step(5);
          cut(walker, controller);
          step();
          const x = walker.scene && walker.x;
          step(3);
          log.push((await run(walk, { most: 1 })).result, x === (walker.scene && walker.x));
          walker.destroy();
        }
        return [
          log,
          refusal(() => dungeon.walkTo(actor(goal), goal)),
          refusal(() => dungeon.walkTo(actor(goal), goal, { speed: 0 })),
        ];
      });
      expect(seen).toEqual([
        Array(5).fill([false, true]).flat(),
        expect.stringMatching(/needs a level/),
        expect.stringMatching(/walkTo.speed/),
      ]);
    });
  });

  test("a game's own theme gets the built-in gate at its size, or supplies one, and a secret door has none", async () => {
    await tab.start();
    const seen = await tab.run(() => {
      addColours('own', ['#333', '#999', '#840', '#f00'], 32);
      const keysWith = (art) => {
        const theme = Dungeon.defineTheme({
          sheet: 'own',
          tileSize: 32,
          terrain: { wall: 0, floor: 1 },
          entities: { '*': 2, ...art },
        });
        const { level } = dungeon.generate({ seed: 5, width: 48, height: 32, secrets: 1, theme });
        const secret = level.entities.find(({ variant }) => variant === 'secret');
        for (const door of level.entities) if (door.kind === 'door' && !door.variant) level.remove(door);
        const children = scene.children.length;
        for (const room of level.rooms) level.seal(room);
        step(15);
        const { x, y } = dungeon.stage.toWorld(secret);
        const isShown = gates().some((gate) => gate.x === x && gate.y === y);
        const hasOthers = scene.children.length - children > gates().length;
        return [...new Set(gates().map(({ texture, width }) => `${texture.key} ${width}`)), isShown, hasOthers];
      };
      return [keysWith({}), keysWith({ 'door.seal': 3 })];
    });
    expect(seen).toEqual([
      ['dungeon-seal@32x32 32', false, false],
      ['own 32', false, false],
    ]);
  });

  test('a lean game with no physics needs only the part shots for the options of collide', async () => {
    const seen = await tab.run(async () => {
      const plugin = Lean.createPlugin({ generators: [Lean.rooms], themes: [Lean.castle], parts: [Lean.shots] });
      await startGame({ physics: 'none', plugins: { scene: [{ key: 'leanShots', plugin, mapping: 'dungeon' }] } });
      show(['@~#']);
      const [shot, hits] = [scene.add.zone(8, 8), []];
      dungeon.collide(shot, { flies: true, onHit: (_, { terrain }) => hits.push(terrain) });
      step();
      shot.x = 40;
      step();
      return hits;
    });
    expect(seen).toEqual(['wall']);
  });

  test('a lean game is told which part to add, and can seal once it has', async () => {
    const seen = await tab.run(async () => {
      const seen = [];
      for (const parts of [[], [Lean.sealing]]) {
        const plugin = Lean.createPlugin({ generators: [Lean.rooms], themes: [Lean.castle], parts });
        const key = `lean${parts.length}`;
        await startGame({ physics: 'none', plugins: { scene: [{ key, plugin, mapping: 'dungeon' }] } });
        const { level } = dungeon.generate({ seed: 1, width: 32, height: 24 });
        seen.push(refusal(() => level.seal(level.rooms[0])) ?? gates().length > 0);
      }
      return seen;
    });
    expect(seen).toEqual([expect.stringMatching(/import \{ sealing \}/), true]);
  });
}
