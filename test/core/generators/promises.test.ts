import { builtInGenerators, DungeonError, generate, Random, sizesOf } from '../../../src/core';
import { contentsOf, GENERATORS, rollOwnOptions, rollShape, seeds } from '../../support/configs';
import { brokenPromises } from '../../support/promises';

it.each([
  [
    'digs no niche for the stairs through to a nearer passage',
    { generator: 'maze', seed: 2562, width: 20, height: 15 },
  ],
  ['starts no wide hero in a nook', { generator: 'cavern', seed: 1378, width: 21, height: 29, passageWidth: 3 }],
])('%s', (_, config) => {
  expect(brokenPromises(generate(config))).toEqual([]);
});

describe.each(GENERATORS)('%s', (generator) => {
  it('keeps the promises at any size, passage width and wall thickness', () => {
    const random = new Random(`shapes of ${generator}`);
    for (const config of seeds(50).map(() => rollShape(generator, random))) {
      expect({ config, faults: brokenPromises(generate(config)) }).toEqual({ config, faults: [] });
    }
  });

  it('keeps them with any of its own options, or names the one that it cannot meet', () => {
    const random = new Random(`options of ${generator}`);
    let refused = 0;
    for (let run = 0; run < 30; run++) {
      const config = { ...rollShape(generator, random), ...rollOwnOptions(generator, random) };
      let level;
      try {
        level = generate(config);
      } catch (error) {
        expect(error).toBeInstanceOf(DungeonError);
        expect(Object.keys(config).some((name) => error.message.includes(`"${name}"`))).toBe(true);
        refused++;
        continue;
      }
      expect({ config, faults: brokenPromises(level) }).toEqual({ config, faults: [] });
    }
    expect(refused).toBeLessThan(20);
  });

  it('works at the longest and thinnest sizes', () => {
    const { min, max } = sizesOf(builtInGenerators[generator]);
    expect(brokenPromises(generate({ generator, seed: 1, width: max.width, height: min.height }))).toEqual([]);
    expect(brokenPromises(generate({ generator, seed: 1, width: min.width, height: max.height }))).toEqual([]);
  });

  it('gives the same level for the same seed, whatever came between, and again from its config', () => {
    const level = generate({ generator, seed: 7 });
    const other = generate({ generator, seed: 8 });
    expect(other.toAscii()).not.toBe(level.toAscii());
    expect(contentsOf(generate({ generator, seed: '7' }))).toEqual(contentsOf(level));
    expect(contentsOf(generate(JSON.parse(JSON.stringify(level.config))))).toEqual(contentsOf(level));
  });
});
