import { generate } from '../../../src/core';
import { bundle } from '../support';
import { pluginTests } from './harness';

const CONFIG = { generator: 'rooms', seed: 9, width: 60, height: 40, locks: 1 } as const;

const files = {
  '/worker.js': () => bundle('test/browser/plugin/level-worker.ts'),
  '/floor.json': async () => JSON.stringify(generate(CONFIG).save()),
};

pluginTests(
  (tab) => {
    beforeEach(async () => {
      await tab.start();
      await tab.run(() => {
        // Runs frames until a promise settles, and gives what became of it.
        window.framesUntil = async (promise, eachFrame = () => {}) => {
          let outcome;
          promise.then(
            () => (outcome = 'done'),
            (error) => (outcome = error.name),
          );
          for (await scheduler.yield(); !outcome; await scheduler.yield()) {
            step();
            eachFrame();
          }
          return outcome;
        };
        // The same on a racing clock, so that each slice is one step however fast the machine is.
        window.stepByStep = async (promise) => {
          let time = performance.now();
          performance.now = () => (time += 10);
          const outcome = await framesUntil(promise);
          delete performance.now;
          return outcome;
        };
        showAscii(['#'.repeat(400), '#@'.padEnd(400, '.'), '#'.repeat(400)]);
        addHero();
        step();
      });
    });

    test('generateAsync gives the very same stage, while the old one plays on', async () => {
      await tab.page.keyboard.down('ArrowRight');
      const run = await tab.run(async () => {
        const config = { seed: 4, width: 200, height: 200 };
        const [old, { children }] = [dungeon.stage, census()];
        const [progress, whileWaiting] = [[], new Set()];
        let walked = 0;
        await framesUntil(dungeon.generateAsync(config, { onProgress: (share) => progress.push(share) }), () => {
          whileWaiting.add(dungeon.stage === old && census().children === children);
          walked = hero.x - old.spawn.x;
        });
        const { level, spawn, sprites } = dungeon.stage;
        const isSame = level.toAscii() === Dungeon.generate(config).toAscii() && hero.x === spawn.x;
        const found = faults();
        const lacking = dungeon.generate(config).sprites.length - sprites.length;
        return { progress, whileWaiting: [...whileWaiting], walked, isSame, found, lacking };
      });
      await tab.page.keyboard.up('ArrowRight');
      expect(run).toMatchObject({ whileWaiting: [true], isSame: true, found: [], lacking: 0 });
      expect(run.walked).toBeGreaterThan(0);
      expect([run.progress[0], run.progress.at(-1)]).toEqual([0, 1]);
      expect(run.progress).toEqual([...run.progress].sort((a, b) => a - b));
      expect(run.progress.some((share) => share > 0.3 && share < 1)).toBe(true);
    });

    test.each(['abort', 'another stage', 'restart', 'removal'])(
      '%s midway through the tiles and sprites leaks nothing',
      async (cause) => {
        const { outcome, before, after, layers, sprites } = await tab.run(async (cause) => {
          const config = { seed: 1, width: 120, height: 120 };
          const controller = new AbortController();
          const { level } = dungeon.stage;
          // The art's textures last as long as the game, so have them made before counting.
          void dungeon.generate(config).sprites;
          dungeon.show(level);
          step(2, true);
          const stops = {
            abort: () => controller.abort(),
            'another stage': () => dungeon.show(level),
            restart: () => scene.scene.restart(),
            removal: () => game.scene.remove('play'),
          };
          const isKept = cause === 'abort' || cause === 'another stage';
          // What is unfinished is on no list, so note it as it is made.
          const made = new Set();
          const restores = [
            [Engine.Tilemaps.TilemapLayer.prototype, 'setTilesets'],
            [Engine.GameObjects.Sprite.prototype, 'setTexture'],
          ].map(([owner, name]) => {
            const method = owner[name];
            owner[name] = function (...args) {
              made.add(this);
              return method.apply(this, args);
            };
            return () => (owner[name] = method);
          });
          const count = () => [isKept && census(), game.events.listenerCount('poststep')];
          const before = count();
          let unfinished;
          const onProgress = (share) => {
            if (share <= 0.5 || unfinished) return;
            unfinished = [...made].filter((each) => !each.displayList);
            stops[cause]();
          };
          const outcome = await stepByStep(dungeon.generateAsync(config, { signal: controller.signal, onProgress }));
          step(2, true);
          for (const restore of restores) restore();
          const aliveOf = (type) => unfinished.filter((each) => each instanceof type).map((each) => !!each.scene);
          const [layers, sprites] = [Engine.Tilemaps.TilemapLayer, Engine.GameObjects.Sprite].map(aliveOf);
          return { outcome, before, after: count(), layers, sprites: [...new Set(sprites)] };
        }, cause);
        expect(outcome).toBe('AbortError');
        expect([after, layers, sprites]).toEqual([before, [false, false, false, false], [false]]);
      },
    );

    test('a bad config rejects, and the latest call wins', async () => {
      const outcomes = await tab.run(async () => {
        const calls = [{ seed: 'first' }, { seed: 'second' }, { widht: 3 }].map((config) =>
          dungeon.generateAsync(config),
        );
        const names = calls.map((call) =>
          call.then(
            () => 'done',
            (error) => error.name,
          ),
        );
        await framesUntil(calls[1]);
        return [await Promise.all(names), dungeon.stage.level.seed];
      });
      expect(outcomes).toEqual([['AbortError', 'done', 'DungeonError'], 'second']);
    });

    test.each(['a Web Worker', 'a Node server'])('a level made in %s can be shown', async (source) => {
      const shown = await tab.run(
        async ([source, config]) => {
          const fromWorker = () =>
            new Promise((resolve) => {
              const worker = new Worker('/worker.js', { type: 'module' });
              worker.onmessage = ({ data }) => (worker.terminate(), resolve(data));
              worker.postMessage(config);
            });
          const saved = await (source === 'a Web Worker' ? fromWorker() : (await fetch('/floor.json')).text());
          const { level } = dungeon.show(Dungeon.loadLevel(saved));
          return [level.toAscii(), level.entities, faults()];
        },
        [source, CONFIG],
      );
      const level = generate(CONFIG);
      expect(shown).toEqual([level.toAscii(), level.entities, []]);
    });
  },
  { files },
);
