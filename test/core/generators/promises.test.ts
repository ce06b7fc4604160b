import { builtInGenerators, DungeonError, generate, Random, sizesOf } from '../../../src/core';
import { contentsOf, GENERATORS, leastSizeOf, rollOwnOptions, rollShape, seeds } from '../../support/configs';
import { brokenPromises } from '../../support/promises';

function rollRequest(generator: string, random: Random) {
  const shape = rollShape(generator, random);
  return { ...shape, ...rollOwnOptions(shape, random) };
}

/** The level, or else the message of its refusal, which must name an option. */
function attempt(config) {
  try {
    return { level: generate(config) };
  } catch (error) {
    if (!(error instanceof DungeonError) || !Object.keys(config).some((name) => error.message.includes(`"${name}"`)))
      throw error;
    return { refusal: error.message };
  }
}

it.each([
  { generator: 'maze', braid: 1, chambers: 0, stairsUp: true },
  { generator: 'field', width: 89, height: 56, density: 0.7, passageWidth: 3 },
])('finds room for the stairs of %j', (config) => {
  for (const seed of seeds(8)) expect(brokenPromises(generate({ ...config, seed }))).toEqual([]);
});

it.each([
  ['cave', 'walkerSize', 32],
  ['town', 'buildings', 1000],
])(
  '%s refuses a value of %s that the map cannot hold, and meets the one that it offers',
  (generator, name, tooMuch) => {
    const random = new Random(`refusals of ${generator}`);
    const shapes = seeds(40).map(() => rollShape(generator, random));
    const cramped = shapes.filter(({ width, height }) => Math.min(width, height) <= 32);
    expect(cramped.length).toBeGreaterThan(10);
    for (const shape of cramped) {
      const { refusal } = attempt({ ...shape, [name]: tooMuch });
      expect(refusal).toMatch(new RegExp(`"${name}".* at most \\d+`));
      const config = { ...shape, [name]: Number(/at most (\d+)/.exec(refusal)[1]) };
      expect({ config, faults: brokenPromises(generate(config)) }).toEqual({ config, faults: [] });
    }
  },
);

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

  it('keeps them with any of its own options, and refuses at most one request of 60 that fit the map', () => {
    const random = new Random(`options of ${generator}`);
    const refused = [];
    for (const config of seeds(60).map(() => rollRequest(generator, random))) {
      const { level, refusal } = attempt(config);
      if (refusal) refused.push({ config, refusal });
      else expect({ config, faults: brokenPromises(level) }).toEqual({ config, faults: [] });
    }
    if (refused.length > 1) expect(refused).toEqual([]);
  });

  it('works at the longest and thinnest sizes', () => {
    const [min, { max }] = [leastSizeOf(generator), sizesOf(builtInGenerators[generator])];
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
