import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createWorld, DungeonError } from '../../../src/core';
import { small, stateOf } from './support';

setFlagsFromString('--expose-gc');
const gc = runInNewContext('gc');

/** A weak reference holds until the current job ends. */
async function collectGarbage() {
  await new Promise((resolve) => setImmediate(resolve));
  gc();
}

/** While the engine optimises a closure in the background, it may hold the level that the closure saw. */
async function collectUntil(isCollected) {
  for (let round = 0; round < 50 && !isCollected(); round++) await collectGarbage();
}

const pitOf = (first) => ({
  seed: 1,
  places: { pit: { floors: Infinity, floor: (depth) => (depth === 1 ? first : small) } },
});

function goAway(world) {
  for (let depth = 2; depth < 8; depth++) world.level('pit', depth);
}

const someone = (level) => level.entities.find(({ kind }) => kind !== 'exit' && kind !== 'door');

const CHANGES = {
  terrain: (level) => level.setTerrain(level.start.x + 1, level.start.y + 1, 'water'),
  add: (level) => level.add({ kind: 'item', ...level.start }),
  move: (level) => level.move(someone(level), level.start),
  update: (level) => level.update(someone(level), { health: 3 }),
  remove: (level) => level.remove(someone(level)),
  reveal: (level) => level.reveal(level.start, 23),
  'unannounced data': (level) => (someone(level).data.met = { times: 2 }),
};

describe.each([
  ['finite', { width: 60, height: 40 }],
  ['streamed', { generator: 'cave', stream: true }],
])('a %s floor out of use', (_, config) => {
  test.each(Object.keys(CHANGES))('keeps a change made through a Level held, then dropped: %s', async (name) => {
    const world = createWorld(pitOf(config));
    const [expected, reference] = (() => {
      const level = world.level('pit');
      level.reveal(level.start, 15);
      goAway(world);
      const before = stateOf(level);
      CHANGES[name](level);
      expect(stateOf(level)).not.toEqual(before);
      return [stateOf(level), new WeakRef(level)];
    })();
    goAway(world);
    await collectUntil(() => reference.deref() === undefined);
    expect(reference.deref() === undefined).toBe(true);
    expect(stateOf(createWorld(pitOf(config), world.save()).level('pit'))).toEqual(expected);
    expect(stateOf(world.level('pit'))).toEqual(expected);
  });
});

test('a held entity stays the one that its level knows', async () => {
  const world = createWorld(pitOf(small));
  const held = world.level('pit').stairs;
  goAway(world);
  await collectGarbage();
  expect(world.level('pit').remove(held)).toBe(true);
});

test('held data stays the data of its entity', async () => {
  const world = createWorld(pitOf(small));
  const { data } = world.level('pit').stairs;
  goAway(world);
  await collectGarbage();
  data.sealed = true;
  expect(world.level('pit').stairs.data).toBe(data);
});

test('data that is not JSON stops a save by name, but not play', () => {
  const world = createWorld(pitOf(small));
  const { data } = world.level('pit').stairs;
  data.loop = data;
  goAway(world);
  expect(() => world.save()).toThrow(DungeonError);
  expect(() => world.save()).toThrow(/"pit", floor 1/);
  delete data.loop;
  expect(world.save().floors).toHaveLength(7);
});

test('however deep the player goes, only the last few Levels stay in memory', async () => {
  const world = createWorld(pitOf(small));
  const references = Array.from({ length: 60 }, (_, i) => new WeakRef(world.level('pit', i + 1)));
  const countLevels = () => references.filter((reference) => reference.deref()).length;
  await collectUntil(() => countLevels() <= 4);
  expect(countLevels()).toBe(4);
  expect(world.save().floors).toHaveLength(60);
});
