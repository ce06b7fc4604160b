import { generate, Random } from '../../../src/core';
import { LOCKABLE, rollLockedShape, seeds } from '../../support/configs';
import { brokenPromises, flood, openness, stepsTo } from '../../support/promises';
import { brokenLocks } from '../../support/solver';

describe('locks', () => {
  it.each(LOCKABLE)('on %s must all be opened, by keys that lie before them and off the way', (generator) => {
    const random = new Random(`locks of ${generator}`);
    for (const config of seeds(10).map(() => rollLockedShape(generator, random))) {
      const level = generate(config);
      expect({ config, faults: [...brokenPromises(level), ...brokenLocks(level)] }).toEqual({ config, faults: [] });
    }
  });

  it('gives each key the colour of its lock', () => {
    const { entities } = generate({ seed: 1, locks: 8 });
    const keys = entities.filter(({ kind }) => kind === 'key');
    expect(new Set(keys.map(({ variant }) => variant)).size).toBe(8);
    expect(entities.filter(({ variant }) => variant === 'locked').map(({ data }) => data.lock)).toEqual(
      keys.map(({ variant }) => variant),
    );
  });

  it.each(LOCKABLE)('says how many fit on a small floor of %s, and then fits that many', (generator) => {
    expect(() => generate({ generator, width: 30, height: 20, locks: 8 })).toThrow(/"locks" is 8, but at most 5 fit/);
    for (const seed of seeds(5))
      expect(brokenLocks(generate({ generator, seed, width: 30, height: 20, locks: 5 }))).toEqual([]);
  });

  it.each(['field', 'town'])('is refused by %s', (generator) => {
    expect(() => generate({ generator, locks: 1 })).toThrow(/too open for "locks"/);
  });
});

describe('secrets', () => {
  it.each(LOCKABLE)('on %s hide treasure rooms, and nothing else', (generator) => {
    const level = generate({
      generator,
      seed: 1,
      secrets: 3,
      locks: 1,
      populate: ['defaults', { kind: 'relic', density: 0.2 }],
    });
    const doors = level.entities.filter(({ variant }) => variant === 'secret');
    const steps = flood(level, level.start, openness(level, doors));
    const hidden = level.entities.filter((entity) => !entity.mounted && stepsTo(level, steps, entity) === Infinity);
    expect(doors.map((door) => stepsTo(level, steps, door) < Infinity)).toEqual([true, true, true]);
    expect(hidden.map(({ kind, x, y }) => `${kind} in ${level.roomAt(x, y).role}`)).toEqual(
      Array(6).fill('chest in treasure'),
    );
  });
});
