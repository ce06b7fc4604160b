import { generate, makeFlow, Random } from '../../../src/core';
import { seeds } from '../../support/configs';
import { rollInventedConfig } from '../../support/flows';
import { brokenPlay } from '../../support/wanderer';
import { checked } from './support';

const PATTERNS = [
  'twoWays',
  'lockBeforeKey',
  'keyLoop',
  'hub',
  'shortcutHome',
  'hiddenBypass',
  'drop',
  'barredPrize',
  'wing',
];

const countRooms = ({ rooms }) => Object.keys(rooms).length;
const countLinks = ({ links }, door) => links.filter((link) => link[2]?.[door]).length;
const countLoops = (flow) => flow.links.length - countRooms(flow) + 1;

describe('makeFlow', () => {
  it('gives plain JSON, the same for the same seed', () => {
    const flow = makeFlow({ seed: 7 });
    expect(JSON.parse(JSON.stringify(makeFlow({ seed: '7' })))).toStrictEqual(flow);
    expect(makeFlow({ seed: 8 })).not.toEqual(flow);
  });

  it('has just the rooms, locks and secret rooms that are asked for', () => {
    const random = new Random('counts');
    for (const seed of seeds(200)) {
      const [locks, secrets] = [random.int(0, 12), random.int(0, 3)];
      const rooms = 2 + 2 * (locks + secrets) + random.pick([0, 1, random.int(0, 60)]);
      const flow = makeFlow({ seed, rooms, locks, secrets, branching: random.next() });
      const vaults = Object.keys(flow.rooms).filter((key) => key.startsWith('vault'));
      expect([countRooms(flow), countLinks(flow, 'lock'), vaults.length]).toEqual([rooms, locks, secrets]);
    }
    expect(new Set(seeds(30).map((seed) => countRooms(makeFlow({ seed, rooms: [5, 7] }))))).toEqual(new Set([5, 6, 7]));
  });

  it('branches as much as it is asked to', () => {
    const loops = (branching) =>
      seeds(20).reduce((sum, seed) => sum + countLoops(makeFlow({ seed, rooms: 30, branching })), 0);
    expect(loops(0)).toBe(0);
    expect(loops(1)).toBeGreaterThan(1.3 * loops(0.3));
    expect(generate({ generator: 'flow', seed: 1, branching: 0, locks: 0 }).mainPath).toHaveLength(18);
  });

  it.each(PATTERNS)('nests %s within itself, and it can be played', (pattern) => {
    const flow = makeFlow({
      seed: 1,
      rooms: 22,
      locks: /key/i.test(pattern) ? 3 : 0,
      branching: 1,
      patterns: [pattern],
    });
    const forks = Object.keys(flow.rooms).filter((room) => flow.links.filter((link) => link.includes(room)).length > 2);
    expect(forks.length).toBeGreaterThan(2);
    expect(brokenPlay(checked({ flow, seed: 1 }), new Random(pattern), { needsEveryKey: true })).toEqual([]);
  });

  it('gives flows that a wanderer always finishes, and only with every key', () => {
    const random = new Random('invented');
    for (const seed of seeds(40)) {
      const level = checked({ ...rollInventedConfig(random), seed });
      expect([seed, ...brokenPlay(level, random, { needsEveryKey: true })]).toEqual([seed]);
    }
  }, 60_000);

  it.each([
    [{ rooms: 5, locks: 2 }, /"rooms" must be at least 6 for 2 "locks"/],
    [{ rooms: 501 }, /"rooms" must be/],
    [{ patterns: ['hubb'] }, /Did you mean "hub"/],
    [{ room: 5 }, /Did you mean "rooms"/],
  ])('refuses %j', (options, message) => {
    expect(() => makeFlow(options)).toThrow(message);
  });
});

describe('the generator, given no flow', () => {
  const count = (level, variant) => level.entities.filter((entity) => entity.variant === variant).length;

  it('invents one with locks, loops, monsters and treasure', () => {
    for (const seed of seeds(5)) {
      const level = generate({ generator: 'flow', seed, setPieces: [] });
      expect([level.rooms.length, count(level, 'locked')]).toEqual([18, 2]);
      expect(level.rooms.flatMap(({ links }) => links).length / 2).toBeGreaterThanOrEqual(18);
      expect(level.entities.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['monster', 'chest', 'prop']));
    }
  });

  it('takes rooms, locks and secrets', () => {
    const level = generate({ generator: 'flow', seed: 1, rooms: 30, locks: 5, secrets: 2, branching: 0 });
    expect([level.rooms.length, count(level, 'locked'), count(level, 'secret')]).toEqual([30, 5, 2]);
    expect(count(generate({ generator: 'flow', seed: 1, locks: 0 }), 'locked')).toBe(0);
  });

  it('has more rooms on a larger map', () => {
    const [small, large] = [40, 100].map((side) => generate({ generator: 'flow', seed: 1, width: side, height: side }));
    expect(large.rooms.length).toBeGreaterThan(3 * small.rooms.length);
  });
});
