import { DungeonError, generate, generateAsync, generateSteps } from '../../../src/core';
import { contentsOf, GENERATORS, seeds } from '../../support/configs';
import { flood, openness, stepsTo } from '../../support/promises';

describe('generate', () => {
  it('needs no config, and reports the seed that it picked', () => {
    const level = generate();
    expect(level.config).toMatchObject({ generator: 'rooms', width: 80, height: 50, seed: level.seed });
    expect(generate().seed).not.toBe(level.seed);
    expect(generate({ seed: level.seed }).toAscii()).toBe(level.toAscii());
  });

  it('makes an endless level again from its config as JSON', () => {
    const level = generate({ generator: 'cave', stream: true });
    const box = { x: -20, y: -20, width: 40, height: 40 };
    expect(generate(JSON.parse(JSON.stringify(level.config))).toAscii(box)).toBe(level.toAscii(box));
  });

  it('tells apart seeds that repeat one another', () => {
    expect(new Set(['', '1', '11', '111', '1/1'].map((seed) => generate({ seed }).toAscii())).size).toBe(5);
  });

  it('ignores a theme and options left undefined, and leaves the config alone', () => {
    const config = Object.freeze({ seed: 1, theme: 'cave', width: undefined, density: undefined });
    expect(contentsOf(generate(config))).toEqual(contentsOf(generate({ seed: 1 })));
  });

  it('puts the stairs as far as it is asked to', () => {
    for (const seed of seeds(10)) {
      const level = generate({ seed, stairsDistance: 0.95, populate: [] });
      const steps = flood(level, level.start, (x, y) => level.isWalkable(x, y));
      const stairs = level.entities.find(({ variant }) => variant === 'down');
      expect(stepsTo(level, flood(level, level.start, openness(level)), stairs)).toBeGreaterThanOrEqual(
        0.95 * Math.max(...steps),
      );
    }
  });

  it.each([
    [{ generator: 'caev' }, /Unknown generator "caev". Did you mean "cave"\?/],
    [{ generator: 'constructor' }, /Unknown generator "constructor"/],
    [{ generator: null }, /Unknown generator null/],
    [{ widht: 40 }, /Unknown option "widht" of "rooms". Did you mean "width"\?/],
    [{ walkers: 3 }, /Unknown option "walkers" of "rooms"/],
    [{ width: NaN }, /"width" must be a whole number from 20 to 4096, but got NaN/],
    [{ width: '80' }, /"width" .* but got "80"/],
    [{ width: null }, /"width" .* but got null/],
    [{ height: 40.5 }, /"height" .* but got 40.5/],
    [{ height: 14 }, /"height" must be a whole number from 15/],
    [{ width: 1e9, height: 1e9 }, /"width" .* to 4096/],
    [{ width: Infinity }, /"width" .* but got Infinity/],
    [{ generator: 'town', width: 257 }, /"width" must be a whole number from 30 to 256/],
    [{ seed: NaN }, /"seed" must be text or a finite number/],
    [{ seed: {} }, /"seed" .* but got an object/],
    [{ passageWidth: 4 }, /"passageWidth" must be a whole number from 1 to 3/],
    [{ minWall: 2 }, /"minWall" must be an object/],
    [{ minWall: { width: 2, heigth: 3 } }, /Did you mean "height"/],
    [{ minWall: { width: 0 } }, /"minWall.width"/],
    [{ roomSize: [9, 5] }, /"roomSize" .* with the smaller first, but got \[9, 5\]/],
    [{ doors: 'no' }, /"doors" must be true or false/],
    [{ locks: 9 }, /"locks" must be a whole number from 0 to 8/],
    [{ populate: { chests: 3 } }, /"populate" must be a list of rules/],
    [{ stream: true, width: 500 }, /container needs "height" too/],
    ['cave', /The config must be an object/],
    [null, /The config must be an object/],
  ])('refuses %j by name', (config, message) => {
    expect(() => generate(config)).toThrow(DungeonError);
    expect(() => generate(config)).toThrow(message);
  });
});

describe('generateSteps', () => {
  it('names its steps and shows the draft as it grows', () => {
    const opened = new Map();
    for (const { name, draft } of generateSteps({ seed: 1 })) {
      if (!opened.has(name)) opened.set(name, draft.grid.codes.filter(Boolean).length);
    }
    expect([...opened.keys()]).toEqual(
      expect.arrayContaining(['place rooms', 'dig corridors', 'connect', 'populate', 'verify']),
    );
    expect(opened.get('place rooms')).toBe(0);
    expect(opened.get('connect')).toBeGreaterThan(opened.get('dig corridors'));
  });

  it('keeps two levels apart when their steps interleave', () => {
    const runs = [generateSteps({ seed: 1 }), generateSteps({ seed: 2, generator: 'cavern' })];
    const levels = [];
    while (!levels[0] || !levels[1]) {
      runs.forEach((run, index) => {
        const step = run.next();
        if (step.done) levels[index] ??= step.value;
      });
    }
    expect(levels.map(contentsOf)).toEqual(
      [generate({ seed: 1 }), generate({ seed: 2, generator: 'cavern' })].map(contentsOf),
    );
  });

  it.each(GENERATORS)('pauses often inside a large level of %s', (generator) => {
    expect([...generateSteps({ generator, seed: 1, width: 256, height: 256 })].length).toBeGreaterThan(25);
  });
});

describe('generateAsync', () => {
  const config = { seed: 1, width: 300, height: 300, locks: 2 };

  it('gives the very same level, with progress that rises from 0 to 1', async () => {
    const seen = [];
    const level = await generateAsync(config, { onProgress: (progress) => seen.push(progress) });
    expect(contentsOf(level)).toEqual(contentsOf(generate(config)));
    expect([seen[0], seen.at(-1)]).toEqual([0, 1]);
    expect(seen).toEqual([...seen].sort((a, b) => a - b));
  });

  it("stops with the signal's reason", async () => {
    const controller = new AbortController();
    const onProgress = jest.fn(() => controller.abort(new Error('left the scene')));
    await expect(generateAsync(config, { signal: controller.signal, onProgress })).rejects.toThrow('left the scene');
    expect(onProgress).toHaveBeenCalledTimes(1);
  });

  it('rejects a bad config', async () => {
    await expect(generateAsync({ width: 1 })).rejects.toThrow(DungeonError);
  });
});
