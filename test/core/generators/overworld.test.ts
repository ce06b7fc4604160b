import { DungeonError, generate, generateSteps, Random } from '../../../src/core';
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

describe('a streamed overworld', () => {
  const fitsIn = (width, height, test) => (left, top) => {
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) if (!test(x, y)) return false;
    return true;
  };

  /** Checks the cells of `box` against the promises, allowing ways anywhere in `around`. */
  function expectSound(level, box, around) {
    const { passageWidth: side, minWall } = level.config;
    const rows = level.toAscii(around).split('\n');
    const isAmong = (glyphs) => (x, y) => glyphs.includes(rows[y - around.y]?.[x - around.x] ?? '#');
    const isOpen = isAmong(',:=@');
    const fits = fitsIn(side, side, isOpen);
    const isBlock = fitsIn(minWall.width, minWall.height, isAmong('#'));
    const cornersAt = ({ x, y }, width, height) => cellsOf({ x: x - width + 1, y: y - height + 1, width, height });
    const cells = cellsOf(box);
    const isReached = floodIn(
      around,
      cells.find(({ x, y }) => fits(x, y)),
      fits,
    );
    const open = cells.filter(({ x, y }) => isOpen(x, y));
    expect(open.length).toBeGreaterThan(20);
    const isNearSite = ({ x, y }) => level.exits.some((exit) => Math.abs(exit.x - x) + Math.abs(exit.y - y) < 2);
    const stranded = (cell) => !cornersAt(cell, side, side).some((at) => fits(at.x, at.y) && isReached(at));
    expect(open.filter((cell) => stranded(cell) && !isNearSite(cell))).toEqual([]);
    const isThin = (cell) => !cornersAt(cell, minWall.width, minWall.height).some(({ x, y }) => isBlock(x, y));
    expect(cells.filter((cell) => isAmong('#')(cell.x, cell.y) && isThin(cell))).toEqual([]);
  }

  test.each([
    [0, 0, 0],
    [1, -29_000_000, 17_000_000],
    [3, 5000, -5000],
  ])('joins every open cell within a detour of 256, seed %i at %i, %i', (seed, x, y) => {
    const level = generate({ ...randomOptions(seed), stream: true });
    expectSound(level, boxAround({ x, y }, 64), boxAround({ x, y }, 64 + 256));
  });

  test.each([
    [20, 15, 12],
    [150, 90, 6],
    [400, 20, 4],
  ])('is sealed and whole in a container of %i x %i', (width, height, seeds) => {
    for (let seed = 0; seed < seeds; seed++) {
      const level = generate({ ...randomOptions(seed), stream: true, width, height });
      expectSound(level, level.bounds, level.bounds);
      const isEdge = ({ x, y }) => x === 0 || y === 0 || x === width - 1 || y === height - 1;
      expect(cellsOf(level.bounds).filter((cell) => isEdge(cell) && level.isWalkable(cell.x, cell.y))).toEqual([]);
      expectRoadsToSites(level);
    }
  });

  test('finds room for its sites in the smallest container', () => {
    const config = { generator: 'overworld', stream: true, width: 20, height: 15, passageWidth: 3 };
    for (let seed = 0; seed < 60; seed++) expect(generate({ ...config, seed }).exits).toHaveLength(2);
  });

  test('shows its sites from the outset, with a road to each', () => {
    for (let seed = 0; seed < 4; seed++)
      expectRoadsToSites(generate({ ...randomOptions(seed), stream: true, siteDistance: seed < 2 ? 45 : 140 }));
  });

  test('is the same in any order of visits, and after it has been forgotten', () => {
    const config = { ...randomOptions(1), stream: true };
    const box = boxAround({ x: 0, y: 0 }, 96);
    const other = generate(config);
    for (let x = 0; x < 330 * 32; x += 32) other.terrainAt(x, 0);
    for (const { x, y } of new Random('order').shuffle(cellsOf(boxAround({ x: 0, y: 0 }, 3))))
      other.terrainAt(32 * x, 32 * y);
    expect(other.toAscii(box)).toBe(generate(config).toAscii(box));
  });
});

test('the roads of a large map are laid with a pause after each', () => {
  let pauses = 0;
  for (const { name } of generateSteps({ generator: 'overworld', seed: 1, width: 1024, height: 1024 })) {
    if (name === 'raise the land') break;
    pauses += Number(name === 'lay roads');
  }
  expect(pauses).toBeGreaterThan(40);
});
