import { DungeonError, generate, Random } from '../../../src/core';
import { brokenPromises, cellsOf, flood } from '../../support/promises';

function randomOptions(seed) {
  const random = new Random(`options/${seed}`);
  const shape = { passageWidth: random.int(1, 3), minWall: { width: random.int(1, 3), height: random.int(1, 3) } };
  const land = {
    scale: random.int(8, 80),
    lakes: random.pick([0, 0.2, 0.4]),
    mountains: random.pick([0, 0.2, 0.4]),
    forest: random.pick([0, 0.4, 0.8]),
    rivers: random.int(0, 6),
  };
  return { generator: 'overworld', seed, ...shape, ...(seed % 2 ? land : {}) };
}

/** A box of a level as a small level of its own, for `flood`. */
function floodIn(box, from, canEnter) {
  const steps = flood(box, { x: from.x - box.x, y: from.y - box.y }, (x, y) => canEnter(x + box.x, y + box.y));
  return ({ x, y }) => steps[(y - box.y) * box.width + x - box.x] >= 0;
}

const boxAround = ({ x, y }, reach) => ({ x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach });

function expectRoadsToSites(level) {
  const isRoad = (x, y) => ['road', 'bridge'].includes(level.terrainAt(x, y));
  const isReached = floodIn(boxAround(level.start, 200), level.start, isRoad);
  const sites = level.exits.filter(({ variant }) => variant === 'town' || variant === 'dungeon');
  expect(sites.map(({ variant }) => variant)).toEqual(level.config.sites);
  for (const site of sites) {
    expect(Math.hypot(site.x - level.start.x, site.y - level.start.y)).toBeLessThanOrEqual(200);
    expect(isReached(site)).toBe(true);
  }
}

describe('a finite overworld', () => {
  test.each([
    [20, 15, 60],
    [20, 300, 8],
    [400, 15, 8],
    [128, 96, 16],
    [300, 220, 3],
  ])('keeps the promises at %i x %i, with a road to every site', (width, height, seeds) => {
    for (let seed = 0; seed < seeds; seed++) {
      const level = generate({ ...randomOptions(seed), width, height });
      expect([seed, brokenPromises(level)]).toEqual([seed, []]);
      expectRoadsToSites(level);
    }
  });

  test('has every kind of land, in about the shares asked for', () => {
    const sharesOf = (options) => {
      const text = generate({ generator: 'overworld', seed: 1, width: 256, height: 256, ...options }).toAscii();
      return (glyph) => text.split(glyph).length / text.length - 1 / text.length;
    };
    const usual = sharesOf({});
    for (const glyph of ',T#~') expect(usual(glyph)).toBeGreaterThan(0.08);
    for (const glyph of ':=o') expect(usual(glyph)).toBeGreaterThan(0);
    expect(sharesOf({ lakes: 0.35 })('~')).toBeGreaterThan(0.25);
    const plain = sharesOf({ lakes: 0, rivers: 0, mountains: 0 });
    expect([plain('~'), plain('='), plain('#')]).toEqual([0, 0, 0]);
  });

  test('holds a hundred sites, or none, and stairs if they are asked for', () => {
    for (const count of [0, 100]) {
      const sites = Array.from({ length: count }, (_, i) => (i % 3 ? 'dungeon' : 'town'));
      const level = generate({ generator: 'overworld', seed: 1, sites, stairsUp: true, stairsDown: true });
      expect(brokenPromises(level)).toEqual([]);
      expectRoadsToSites(level);
    }
  });

  test.each([
    [{ width: 20, height: 15, sites: Array(30).fill('town') }, /no room for 30 "sites"/],
    [{ sites: ['twon'] }, /Did you mean "town"/],
    [{ sites: 3 }, /"sites" must be a list/],
  ])('refuses %j', (options, message) => {
    expect(() => generate({ generator: 'overworld', ...options })).toThrow(DungeonError);
    expect(() => generate({ generator: 'overworld', ...options })).toThrow(message);
  });
});
