import { createWorld, generate } from '../../../src/core';
import { GENERATORS, LOCKABLE, seeds } from '../../support/configs';
import { brokenPromises } from '../../support/promises';
import { outOfReach } from '../../support/solver';

describe.each([2, 3])('a hero who is %i cells wide', (passageWidth) => {
  it.each(LOCKABLE)('reaches the keys, the secret door and the stairs of %s', (generator) => {
    for (const seed of [10, 11, 12, 13]) {
      const level = generate({ generator, seed, passageWidth, locks: 2, secrets: 1 });
      const sought = level.entities.filter(({ kind, variant }) => kind === 'key' || variant === 'secret');
      expect([seed, sought.length, outOfReach(level)]).toEqual([seed, 3, []]);
    }
  });

  it.each(GENERATORS)(
    'reaches every exit that a world adds to %s, when it is new and when it is mended',
    (generator) => {
      for (const seed of seeds(2)) {
        const locks = Number(LOCKABLE.includes(generator));
        const planOf = (...exits) => ({
          seed,
          places: {
            hub: { generator, passageWidth, locks, exits },
            ...Object.fromEntries(exits.map((to) => [to, {}])),
          },
        });
        const world = createWorld(planOf('a', 'b', 'c'));
        expect(outOfReach(world.level('hub'))).toEqual([]);
        const mended = createWorld(planOf('a', 'b', 'c', 'd'), world.save());
        const level = mended.level('hub');
        const places = level.exits.flatMap(({ data }) => data.to?.place ?? []);
        expect(places.filter((place) => !mended.townOf(place)).sort()).toEqual(['a', 'b', 'c', 'd']);
        expect(outOfReach(level)).toEqual([]);
        const behindLocks = outOfReach(level, { usesKeys: false }).filter(({ kind }) => kind === 'exit');
        expect(behindLocks).toEqual(locks ? [level.stairs] : []);
      }
    },
  );

  it('can finish a maze with no dead end and no chamber', () => {
    for (const seed of seeds(10))
      expect(brokenPromises(generate({ generator: 'maze', seed, passageWidth, braid: 1, chambers: 0 }))).toEqual([]);
  });
});
