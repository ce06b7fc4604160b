import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENDLESS, realmOf } from '../../core/world/support';
import { onEachPhaser } from '../support';

onEachPhaser(
  (tab) => {
    beforeEach(async () => {
      await tab.start();
      await tab.run(async () => {
        for (const { name } of await store.list()) await store.slot(name).delete();
      });
    });

    test('a game goes on after a restart, with its floors, data, keys and the very spot', async () => {
      const [before, after] = await tab.run(async () => {
        const state = () => [sortedSave(), hero.x, hero.y, [...dungeon.keys]];
        await begin();
        advance(2, 'a');
        dungeon.keys.push('red');
        dungeon.world.data.met = new Date(5);
        hero.x += 3;
        step(2);
        const before = state();
        scene.scene.restart();
        step(2);
        await beginWhole();
        return [before, state()];
      });
      expect(after).toEqual(before);
      expect(await tab.run(() => dungeon.world.data.met.getTime())).toBe(5);
    });

    test('an arrival is saved with no call, and only what has changed is written', async () => {
      const written = await tab.run(async () => {
        await begin();
        advance(2, 'a');
        while ((await stored()) !== 'a at 2: a');
        dungeon.world.level('crypt', 1).stairs.data.note = 'unannounced';
        return keysWritten(() => dungeon.saveNow());
      });
      expect(written).toEqual(['["crypt",1]\nentities 0']);
    });

    test('the data of many rooms is kept across openings, and a change to one writes only its page', async () => {
      const seen = await tab.run(async () => {
        const plan = planOf({ width: 256, height: 256 });
        const numbers = () => dungeon.stage.level.rooms.map(({ data }) => data.number ?? '').join();
        const seen = [];
        for (const third of [2, 0, 1]) {
          await beginWhole('main', plan);
          if (seen.length > 0) seen.push(numbers() === seen.pop());
          dungeon.stage.level.rooms.forEach(({ data }, number) => number % 3 === third && (data.number = number));
          await dungeon.saveNow();
          seen.push(numbers());
        }
        const { rooms } = dungeon.stage.level;
        rooms.at(-1).data.number = 0;
        return [...seen.slice(0, 2), rooms.length > 256, await keysWritten(() => dungeon.saveNow())];
      });
      expect(seen).toEqual([true, true, true, [expect.stringContaining('room data')]]);
    });

    test('another level, or the same slot opened again, first saves the running game', async () => {
      const seen = await tab.run(async () => {
        await begin();
        advance(2, 'a');
        await beginWhole();
        advance(3, 'b');
        dungeon.generate();
        return [await stored(), errors, (await store.list()).length, dungeon.slotName];
      });
      expect(seen).toEqual(['b at 3: a b', [], 1, undefined]);
    });

    test('bad arguments are refused, and the running game is still saved', async () => {
      const seen = await tab.run(async () => {
        const refused = (promise) => promise.catch((error) => error.message);
        const messages = [await refused(dungeon.saveNow()), await refused(dungeon.playAndSave(planOf(), 'main'))];
        await begin();
        messages.push(await refused(dungeon.playAndSave(planOf({ generator: 'nope' }), store.slot('main'))));
        advance(2, 'a');
        return [...messages, await dungeon.saveNow(), await stored()];
      });
      const messages = [/needs a slot/, /SaveStore/, /nope/].map((text) => expect.stringMatching(text));
      expect(seen).toEqual([...messages, true, 'a at 2: a']);
    });

    test('a scene that shuts down while its slot opens shows and stores nothing', async () => {
      const seen = await tab.run(async () => {
        const opening = dungeon.playAndSave(planOf(), store.slot('main')).catch((error) => error.name);
        scene.scene.restart();
        step(2);
        return [await opening, dungeon.stage, await store.list()];
      });
      expect(seen).toEqual(['AbortError', undefined, []]);
    });

    test('a trip waits for the floors that are still being read', async () => {
      const seen = await tab.run(async () => {
        await begin();
        advance(2, 'a');
        advance(3, 'b');
        await begin();
        const stage = dungeon.goTo('crypt', 2);
        step(5);
        const waiting = dungeon.world.position.depth;
        await dungeon.world.loaded;
        step();
        return [stage, waiting, dungeon.stage.level.entities.at(-1).variant, errors];
      });
      expect(seen).toEqual([undefined, 3, 'a', []]);
    });

    test.each(['slot', 'JSON'])('the player of a floor that was cut arrives on the last one left (%s)', async (way) => {
      const seen = await tab.run(async (way) => {
        await begin('main', planOf({ floor: (depth) => (depth === 4 ? { width: 200 } : {}) }));
        advance(2, 'a');
        advance(4, 'b');
        teleport(dungeon.stage.level.rooms.toSorted((a, b) => b.x - a.x)[0].interior.x, heroCell()[1]);
        if (way === 'slot') await beginWhole('main', planOf({ floors: 2 }));
        else dungeon.play(planOf({ floors: 2 }), dungeon.save());
        const { depth, x, y } = dungeon.world.position;
        return [depth, `${heroCell()}` === `${[x, y]}`, dungeon.stage.level.stairs, errors];
      }, way);
      expect(seen).toEqual([2, true, undefined, []]);
    });

    test('a rename and a forgotten floor reach the slot', async () => {
      const seen = await tab.run(async () => {
        await begin();
        advance(2, 'a');
        advance(3, 'b');
        await beginWhole('main', { places: { tomb: planOf({ formerly: ['crypt'] }).places.crypt } });
        const changes = dungeon.world.changes.map(({ type }) => type);
        dungeon.world.forget('tomb', 1);
        await dungeon.saveNow();
        const { floors } = await store.slot('main').read();
        return [changes, floors.map(({ place, depth }) => place + depth), errors];
      });
      expect(seen).toEqual([Array(3).fill('renamed'), ['tomb2', 'tomb3'], []]);
    });

    test('slots are listed, copied, rolled back and deleted', async () => {
      const seen = await tab.run(async () => {
        const names = async () => (await store.list()).map(({ name, position }) => `${name} ${position.depth}`);
        await begin();
        advance(2, 'a');
        await dungeon.saveNow();
        advance(3, 'b');
        await dungeon.saveNow();
        await store.slot('__proto__').write(JSON.stringify(dungeon.save()));
        const seen = [await names(), await store.slot('main').rollBack(), await stored(), await stored('__proto__')];
        await beginWhole();
        await store.slot('main').delete();
        advance(4, 'c');
        return [...seen, await dungeon.saveNow(), await names()];
      });
      expect(seen).toEqual([['__proto__ 3', 'main 3'], true, 'a at 2: a', 'b at 3: a b', false, ['__proto__ 3']]);
    });

    test('a save of version 1 is put in a slot, and played from it', async () => {
      const text = readFileSync(join(__dirname, '../../core/world/fixtures/realm-endless-v1.json'), 'utf8');
      const [direct, viaSlot] = await tab.run(
        async ([text, plan]) => {
          dungeon.play(plan, text);
          const direct = sortedSave();
          await store.slot('main').write(text);
          for (let opened = 0; opened < 2; opened++) {
            await dungeon.playAndSave(plan, store.slot('main'));
            await dungeon.world.loaded;
          }
          return [direct, sortedSave()];
        },
        [text, realmOf({ land: ENDLESS })],
      );
      expect(viaSlot).toEqual(direct);
    });

    test('a damaged save gives way to the one before it', async () => {
      const seen = await tab.run(async () => {
        await begin();
        advance(2, 'a');
        await dungeon.saveNow();
        advance(3, 'b');
        dungeon.generate();
        await stored();
        await tamper('sections', (row) => (row.key.includes(',3]') ? { ...row, text: row.text.slice(0, 9) } : row));
        await beginWhole();
        return [errors, dungeon.slotName, dungeon.world.data.mark, await stored()];
      });
      expect(seen).toEqual([['unreadable'], 'main', 'a', 'a at 2: a']);
    });

    test('a floor whose notes are damaged is reported, and can still be entered', async () => {
      const seen = await tab.run(async () => {
        await begin();
        advance(2, 'a');
        advance(3, 'b');
        dungeon.generate();
        await stored();
        await tamper('sections', (row) => (row.key.endsWith(',2]\nnotes') ? { ...row, text: '{' } : row));
        await beginWhole();
        advance(2, 'c');
        await dungeon.saveNow();
        return [errors.length, await stored()];
      });
      expect(seen).toEqual([1, 'c at 2: a b c']);
    });

    test('a save from a newer release is left alone, and play goes on in the next slot', async () => {
      const seen = await tab.run(async () => {
        await begin();
        advance(2, 'a');
        dungeon.generate();
        await stored();
        await tamper('heads', (head) => ({ ...head, text: head.text.replace('"version":2', '"version":99') }));
        await begin();
        advance(3, 'b');
        await dungeon.saveNow();
        const { version, data } = await store.slot('main').read();
        return [errors, dungeon.slotName, await stored('main (2)'), version, data];
      });
      expect(seen).toEqual([['unreadable'], 'main (2)', 'b at 3: b', 99, { mark: 'a' }]);
    });

    test('data that no save can hold is reported once, and loses nothing', async () => {
      const seen = await tab.run(async () => {
        await begin();
        advance(2, 'a');
        dungeon.world.data.bag = new Set();
        const tries = [await dungeon.saveNow(), await dungeon.saveNow()];
        delete dungeon.world.data.bag;
        return [...tries, await dungeon.saveNow(), await stored(), errors];
      });
      expect(seen).toEqual([false, false, true, 'a at 2: a', [expect.stringContaining('a Set at "bag"')]]);
    });
  },
  { entry: 'test/browser/saving/page.ts' },
);
