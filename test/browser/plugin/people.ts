import { onPhaser } from '../support/one-phaser';

/** Declares the tests of people's day in a scene, for one version of Phaser. */
export function peopleTests(version: 3 | 4) {
  onPhaser(version, (tab) => {
    beforeAll(async () => {
      await tab.start();
      await tab.run(() => {
        window.plan = { seed: 1, places: { oak: { generator: 'town', wander: true } } };
        window.npcs = () => dungeon.stage.level.entities.filter(({ kind }) => kind === 'npc');
        window.doings = () => [...new Set(npcs().map(({ data }) => data.doing))].sort();
        window.keeperOf = (role) => npcs().find(({ variant }) => variant === role);
        window.restart = () => {
          scene.scene.restart();
          step(2);
          listen();
        };
        /** Steps slow frames until nobody is walking, and gives the farthest that a sprite moved in one. */
        window.settle = () => {
          let farthest = 0;
          for (let frame = 0; frame < 20 || (frame < 900 && doings().includes('walk')); frame++) {
            const before = npcs()
              .map((npc) => dungeon.stage.spriteOf(npc))
              .map((sprite) => [sprite, sprite.x, sprite.y]);
            step(1, false, 100);
            for (const [{ x, y }, oldX, oldY] of before) farthest = Math.max(farthest, Math.hypot(x - oldX, y - oldY));
          }
          return farthest;
        };
      });
    });
    beforeEach(() => tab.run(() => restart()));

    test('people walk home to bed through doors, unheard by a player in their way, and sleep on top of their beds', async () => {
      const seen = await tab.run(() => {
        const { level } = dungeon.play(plan);
        addHero();
        dungeon.setHour(12, { speed: 96 });
        const keeper = keeperOf('smith');
        const door = level.entitiesIn(level.roomAt(keeper.x, keeper.y)).find(({ kind }) => kind === 'door');
        level.remove(door);
        teleport(door.x, door.y);
        const count = npcs().length;
        dungeon.setHour(26);
        const farthest = settle();
        step(30);
        const isOverBed = (npc) => {
          const bed = level.entitiesAt(npc.x, npc.y).find(({ variant }) => variant === 'bed');
          return dungeon.stage.spriteOf(npc).depth > dungeon.stage.spriteOf(bed).depth;
        };
        return {
          // One who was strolling has that step too, in the frame in which they set out.
          isSmooth: farthest > 9.5 && farthest < 9.7 + 3.2,
          inBed: npcs().every((npc) => npc.data.doing === 'rest' || isOverBed(npc)),
          hasLeft: level.roomAt(keeper.x, keeper.y)?.role !== 'smithy' || keeper.data.doing === 'sleep',
          someAreUpstairs: npcs().length < count,
          openDoors: level.entities.filter(({ data }) => data.open).length,
          log,
        };
      });
      expect(seen).toEqual({
        isSmooth: true,
        inBed: true,
        hasLeft: true,
        someAreUpstairs: true,
        openDoors: 0,
        log: [],
      });
    });

    test('interact reaches a keeper across the counter, who stays there with wander on and no hour', async () => {
      const [met, stays, hour] = await tab.run(() => {
        const { level } = dungeon.play(plan);
        addHero();
        const keeper = keeperOf('innkeeper');
        const { x, y } = keeper;
        step(100, false, 100);
        const counter = level.entities.find(
          (each) =>
            each.variant === 'counter' &&
            Math.abs(each.x - x) + Math.abs(each.y - y) === 1 &&
            level.isWalkable(2 * each.x - x, 2 * each.y - y),
        );
        teleport(2 * counter.x - x, 2 * counter.y - y);
        return [dungeon.interact() === keeper, keeper.x === x && keeper.y === y, dungeon.hour ?? 'unset'];
      });
      expect([met, stays, hour]).toEqual([true, true, 'unset']);
    });

    test('the hour and the sleepers are there after a save that was made upstairs, in a slot too', async () => {
      const [before, opened, stored, later] = await tab.run(async () => {
        const slot = new Dungeon.SaveStore('people').slot('main');
        await slot.delete();
        const state = () => [
          dungeon.hour,
          dungeon.world.position.place,
          npcs()
            .map(({ id, x, y }) => `${id} ${x},${y}`)
            .sort(),
        ];
        dungeon.setHour(12);
        await dungeon.playAndSave(plan, slot, { fade: 0 });
        addHero();
        const { building } = npcs()
          .map(({ data }) => data.day.at(-1))
          .find(({ storey }) => storey === 1);
        const stairs = dungeon.stage.level.exits.find(({ data }) => data.building === building && data.storey === 1);
        teleport(stairs.x, stairs.y);
        dungeon.world.hour = 3;
        const saved = JSON.stringify(dungeon.save());
        await dungeon.saveNow();
        dungeon.play(plan, saved);
        const opened = state();
        dungeon.setHour(12, { atOnce: true }).setHour(3);
        settle();
        const before = state();
        restart();
        await dungeon.playAndSave(plan, slot);
        await dungeon.world.loaded;
        step();
        const stored = state();
        dungeon.setHour(12);
        settle();
        return [before, opened, stored, npcs().length];
      });
      expect(before).toEqual([3, expect.stringMatching(/upstairs$/), expect.arrayContaining([expect.any(String)])]);
      expect([opened, stored, later]).toEqual([before, before, 0]);
    });

    test('the people on show stop naming a place that the plan has lost, once their slot has loaded', async () => {
      const said = await tab.run(async () => {
        const slot = new Dungeon.SaveStore('people').slot('patched');
        await slot.delete();
        const oak = { generator: 'town', cast: { inn: [{ lines: ['Hello.', 'Beware of {name of pit}.'] }] } };
        const said = [];
        for (const places of [{ oak: { ...oak, exits: ['pit'] }, pit: {} }, { oak }]) {
          restart();
          await dungeon.playAndSave({ seed: 1, places }, slot);
          await dungeon.world.loaded;
          said.push(keeperOf('innkeeper').data.lines);
          await dungeon.saveNow();
        }
        return said;
      });
      expect(said).toEqual([['Hello.', 'Beware of Pit.'], ['Hello.']]);
    });

    test('a lone town keeps its hour in a save, and leaves alone one whom the game walks or talks to', async () => {
      const seen = await tab.run(async () => {
        const { level } = dungeon.generate({ generator: 'town', seed: 1 });
        addHero();
        dungeon.setHour(12);
        const [smith, priest] = [keeperOf('smith'), keeperOf('priest')];
        const post = { x: priest.x, y: priest.y };
        teleport(priest.x, priest.y);
        const walk = dungeon.walkTo(dungeon.stage.spriteOf(smith), level.start, { doors: true, speed: 320 });
        dungeon.setHour(18.9);
        step(60, false, 100);
        const hasWaited = priest.x === post.x && priest.y === post.y;
        const hasArrived = await walk;
        const saved = JSON.stringify(dungeon.save());
        restart();
        dungeon.resume(saved);
        return [hasWaited, hasArrived, dungeon.hour, doings().includes('walk'), refusal(() => dungeon.setHour('noon'))];
      });
      expect(seen).toEqual([true, true, 18.9, false, expect.stringContaining('The hour must be a number')]);
    });

    test('two Matter players who walk to the same stairs in slow frames both arrive', async () => {
      await tab.start({ physics: 'matter' });
      const arrivals = await tab.run(async () => {
        const arrivals = [];
        for (const fade of [0, 200]) {
          restart();
          const map = '##########\n#@.......#\n#.......>#\n#........#\n##########';
          const { level } = dungeon.play({ places: { pit: { map, floors: 2 } } }, undefined, { fade });
          const pair = [1, 3].map((y) => addBody({ x: y, y }, 12));
          dungeon.track(pair);
          for (const each of pair) dungeon.walkTo(each, level.stairs).then((hasArrived) => arrivals.push(hasArrived));
          for (let frame = 0; frame < 200 && dungeon.world.position.depth === 1; frame++) step(1, false, 100);
          await new Promise((resolve) => setTimeout(resolve));
          arrivals.push(dungeon.world.position.depth);
        }
        return arrivals;
      });
      expect(arrivals).toEqual([true, true, 2, true, true, 2]);
    });
  });
}
