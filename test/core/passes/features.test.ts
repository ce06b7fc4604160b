import {
  defineFeature,
  defineGenerator,
  defineTerrain,
  generate,
  loadLevel,
  option,
  Random,
  toPass,
} from '../../../src/core';
import { countCells, LOCKABLE, rollLockedShape, rollShape, seeds } from '../../support/configs';
import { differencesFrom, KEEP } from '../../support/flows';
import { brokenPromises, cellsOf, cellsUnder, flood } from '../../support/promises';
import { brokenLocks } from '../../support/solver';

const DUNGEONS = [...LOCKABLE, 'flow'];
const TERRAINS = {
  lake: 'water',
  stream: 'water',
  chasm: 'chasm',
  rift: 'chasm',
  lava: 'lava',
  shallows: 'shallows',
  rubble: 'rubble',
  overgrowth: 'overgrowth',
};
const SUNK = ['water', 'chasm', 'lava'];
const BARE = { populate: false };

const count = (level, ...names) => countCells(level, (x, y) => names.includes(level.terrainAt(x, y)));
const linksOf = (level) => level.rooms.map(({ id, links }) => [id, [...links].sort()]);

function countCornerGaps(level) {
  const isWall = (x, y) => level.terrainAt(x, y) === 'wall';
  return countCells(
    level,
    (x, y) =>
      isWall(x, y) === isWall(x + 1, y + 1) &&
      isWall(x + 1, y) === isWall(x, y + 1) &&
      isWall(x, y) !== isWall(x + 1, y),
  );
}

describe.each(DUNGEONS)('features on %s', (generator) => {
  it('keep the promises, whichever are asked for', () => {
    const random = new Random(`features of ${generator}`);
    for (const seed of seeds(10)) {
      const shape = { ...rollShape(generator, random), width: random.int(50, 90), height: random.int(40, 60) };
      const config = { ...shape, seed, features: random.shuffle(Object.keys(TERRAINS)).slice(0, 3) };
      const level = generate(config);
      const missing = config.features.filter((name) => count(level, TERRAINS[name]) === 0);
      expect({ config, faults: brokenPromises(level), missing }).toEqual({ config, faults: [], missing: [] });
    }
  });

  it('give most default floors a landmark', () => {
    const marked = seeds(12).filter((seed) => count(generate({ generator, seed }), ...SUNK) >= 15);
    expect(marked.length).toBeGreaterThanOrEqual(10);
  });

  it('open no cell to walkers, and leave no new gap at a corner', () => {
    for (const seed of seeds(8)) {
      const config = { generator, seed, ...BARE, stairsDown: generator === 'flow' };
      const [plain, level] = [generate({ ...config, features: [] }), generate(config)];
      expect(countCells(level, (x, y) => level.isWalkable(x, y) && !plain.isWalkable(x, y))).toBe(0);
      expect(countCornerGaps(level)).toBeLessThanOrEqual(countCornerGaps(plain));
    }
  });
});

it.each(LOCKABLE)('features leave the locks of %s sound', (generator) => {
  const random = new Random(`locked features of ${generator}`);
  for (const config of seeds(5).map(() => ({ ...rollLockedShape(generator, random), features: ['lake', 'rift'] }))) {
    expect({ config, faults: brokenLocks(generate(config)) }).toEqual({ config, faults: [] });
  }
});

it.each([{ generator: 'flow' }, { generator: 'flow', layout: 'grid' }, { generator: 'rooms' }])(
  'nothing flies past a locked or secret door of %j',
  (config) => {
    for (const seed of seeds(15)) {
      const level = generate({ ...config, seed, locks: 2, secrets: 1, features: ['lake', 'stream', 'rift', 'lava'] });
      const doors = level.entities.filter((entity) => entity.kind === 'door' && toPass(entity) !== 'touch');
      const shut = new Set(doors.flatMap(cellsUnder).map(({ x, y }) => y * level.width + x));
      const reached = (canEnter) =>
        flood(level, level.start, (x, y) => !shut.has(y * level.width + x) && canEnter(x, y));
      const walked = reached((x, y) => level.isWalkable(x, y));
      const flown = reached((x, y) => !level.isOpaque(x, y) || level.isWalkable(x, y));
      const beyond = (cell) => flown[cell] >= 0 && walked[cell] < 0;
      expect(countCells(level, (x, y) => level.isWalkable(x, y) && beyond(y * level.width + x))).toBe(0);
      expect(walked.filter((steps) => steps >= 0).length).toBeGreaterThan(20);
    }
  },
);

it.each([1, 2, 3])('a flow keeps just its links, with a passageWidth of %i', (passageWidth) => {
  for (const seed of seeds(6)) {
    const config = { generator: 'flow', flow: KEEP, seed, passageWidth };
    const level = generate({ ...config, features: ['lake', 'stream', 'rift'] });
    expect(differencesFrom(KEEP, level)).toEqual([]);
    expect(linksOf(level)).toEqual(linksOf(generate({ ...config, features: [] })));
  }
});

it('a stream crosses the borders of rooms, and is bridged', () => {
  const levels = seeds(20).map((seed) => generate({ seed, ...BARE, features: ['stream'] }));
  const wetRooms = (level) =>
    level.rooms.filter(({ interior }) => cellsOf(interior).some(({ x, y }) => level.terrainAt(x, y) === 'water'));
  expect(levels.filter((level) => wetRooms(level).length > 1).length).toBeGreaterThan(12);
  expect(levels.filter((level) => count(level, 'bridge') > 0).length).toBeGreaterThan(12);
});

const hall = { name: 'hall', carve: (draft) => draft.fill({ x: 1, y: 1, width: 48, height: 48 }, 'floor') };

it('a bridge is built where the way round is long, and not over a puddle', () => {
  const bridged = (feature) =>
    seeds(10).filter((seed) => {
      const config = { generator: defineGenerator(hall), seed, width: 50, height: 50, features: [feature] };
      return count(generate(config), 'bridge') > 0;
    }).length;
  expect(bridged('rift')).toBeGreaterThanOrEqual(9);
  expect(bridged(defineFeature({ name: 'puddle', terrain: 'water', size: 3 }))).toBe(0);
});

it.each(['rooms', 'cave'])('a streamed level of %s has features, and the same ones after a save', (generator) => {
  const box = { x: -64, y: -64, width: 128, height: 128 };
  const level = generate({ generator, seed: 3, stream: true });
  const copy = loadLevel(level.save());
  expect(level.toAscii(box)).toMatch(/[~;^]{3}/);
  expect(copy.toAscii(box)).toBe(level.toAscii(box));
});

it('are off with an empty list, outside dungeons, and on a generator of the game', () => {
  for (const generator of ['town', 'overworld', 'field', defineGenerator({ ...hall, name: 'rooms' })])
    expect(generate({ generator, seed: 1 }).config.features).toEqual([]);
  const level = generate({ generator: 'cave', seed: 1, features: [] });
  expect(count(level, 'wall', 'floor')).toBe(level.width * level.height);
});

it('keep to featureTerrains', () => {
  const levels = seeds(10).map((seed) => generate({ generator: 'cave', seed, featureTerrains: ['water', 'bridge'] }));
  for (const level of levels) expect(count(level, 'wall', 'floor', 'water', 'bridge')).toBe(level.width * level.height);
  expect(levels.filter((level) => count(level, 'water') > 0)).toHaveLength(10);
});

it('give way to an option of that name on a generator of the game', () => {
  const options = { features: option.integer({ about: 'Its own.', default: 2, min: 0, max: 9 }) };
  expect(
    generate({ generator: defineGenerator({ ...hall, options }), features: 5, featureTerrains: ['water'] }).config
      .features,
  ).toBe(5);
});

it.each([
  [{ features: ['lkae'] }, /lkae.*lake/],
  [{ features: 'lake' }, /"features".*list/],
  [{ features: [{ name: 'pit', terrain: 'acdi' }] }, /terrain "acdi"/],
  [{ features: [{ name: 'pit', terrain: 'water', size: 99 }] }, /pit\.size/],
  [{ features: [{ name: 'pit', terrain: 'water', shore: 'lava' }] }, /pit\.shore.*walkable/],
  [{ features: [{ name: 'pit', terrain: 'wall' }] }, /pit\.terrain/],
])('refuses %j', (config, message) => {
  expect(() => generate({ seed: 1, ...config })).toThrow(message);
});

// This comes last, since a terrain stays defined.
it("a game's own terrain keeps its name, and makes a feature only when asked", () => {
  const hasLava = (seed) => count(generate({ generator: 'cave', seed }), 'lava') > 0;
  expect(seeds(15).some(hasLava)).toBe(true);
  defineTerrain({ name: 'lava', walkable: true, glyph: 'x' });
  expect(seeds(15).some(hasLava)).toBe(false);
  const level = generate({ seed: 1, features: [defineFeature({ name: 'embers', terrain: 'lava' })] });
  expect(countCells(level, (x, y) => level.terrainAt(x, y) === 'lava' && level.isWalkable(x, y))).toBeGreaterThan(9);
});
