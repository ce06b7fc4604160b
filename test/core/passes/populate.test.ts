import { DungeonError, generate } from '../../../src/core';
import { average, contentsOf, countCells, seeds } from '../../support/configs';
import { brokenPromises, flood, openness, SIDES } from '../../support/promises';

function placed(rule, config = {}) {
  const level = generate({ seed: 1, ...config, populate: [{ kind: 'gem', ...rule }] });
  return { level, gems: level.entities.filter(({ kind }) => kind === 'gem') };
}

const beside = (level, { x, y }) => SIDES.map(([dx, dy]) => level.terrainAt(x + dx, y + dy));

describe('populate', () => {
  it("places a count of the game's own kind, each with its own copy of the data", () => {
    const { gems } = placed({ count: 9, variant: ['red', 'blue'], data: { worth: { gold: 5 } } });
    expect(gems).toHaveLength(9);
    expect(new Set(gems.map(({ variant }) => variant))).toEqual(new Set(['red', 'blue']));
    gems[0].data.worth.gold = 0;
    expect(gems[1].data).toEqual({ worth: { gold: 5 } });
  });

  it('rolls a count within a range', () => {
    expect(new Set(seeds(25).map((seed) => placed({ count: [1, 3] }, { seed }).gems.length))).toEqual(
      new Set([1, 2, 3]),
    );
  });

  it('fills a share of the free cells by density', () => {
    const { level, gems } = placed({ density: 0.1 }, { generator: 'cave' });
    expect(gems.length / countCells(level, (x, y) => level.isWalkable(x, y))).toBeCloseTo(0.1, 2);
  });

  it('keeps a least walk from the start', () => {
    const { level, gems } = placed({ density: 1, minDistance: 30 });
    const steps = flood(level, level.start, (x, y) => level.isWalkable(x, y));
    expect(Math.min(...gems.map(({ x, y }) => steps[y * level.width + x]))).toBe(30);
  });

  it.each([
    ['room', {}, (level, gem) => level.roomAt(gem.x, gem.y) !== undefined],
    ['corridor', {}, (level, gem) => level.roomAt(gem.x, gem.y) === undefined],
    [
      'deadEnd',
      { generator: 'maze', features: [] },
      (level, gem) => beside(level, gem).filter((name) => name === 'wall').length === 3,
    ],
    [
      'deadEnd',
      { generator: 'maze', passageWidth: 2, features: [] },
      (level, gem) => beside(level, gem).filter((name) => name === 'wall').length === 2,
    ],
    ['wall', {}, (level, gem) => beside(level, gem).includes('wall')],
    ['outdoors', { generator: 'town' }, (level, gem) => level.terrainAt(gem.x, gem.y) !== 'floor'],
    [
      ['room', 'wall'],
      { generator: 'town' },
      (level, gem) => level.roomAt(gem.x, gem.y) && beside(level, gem).includes('wall'),
    ],
  ])('keeps to the place %j in %j', (place, config, isThere) => {
    const { level, gems } = placed({ count: 20, place }, config);
    expect(gems.filter((gem) => isThere(level, gem))).toHaveLength(20);
  });

  it('keeps to a terrain', () => {
    const { level, gems } = placed({ count: 20, on: 'road' }, { generator: 'town' });
    expect(gems.filter(({ x, y }) => level.terrainAt(x, y) === 'road')).toHaveLength(20);
  });

  it.each([
    [{ role: 'goal' }, (room) => room.role === 'goal'],
    [{ roomDepth: [2, 3] }, (room) => room.depth === 2 || room.depth === 3],
    [{ onMainPath: false }, (room) => !room.onMainPath],
  ])('keeps to rooms with %j', (rule, isRight) => {
    const { level, gems } = placed({ count: 10, ...rule });
    expect(gems.filter(({ x, y }) => isRight(level.roomAt(x, y)))).toHaveLength(10);
  });

  it('lets the chance rise along the way', () => {
    const { level, gems } = placed(
      { chance: (discovered, progress) => (progress > 0.8 && discovered > 0 ? 0.5 : 0) },
      { generator: 'cave' },
    );
    const steps = flood(level, level.start, openness(level));
    const all = [...steps].filter((count) => count >= 0).sort((a, b) => a - b);
    expect(Math.min(...gems.map(({ x, y }) => steps[y * level.width + x]))).toBeGreaterThanOrEqual(
      all[Math.floor(0.79 * all.length)],
    );
    expect(gems.length / all.length).toBeCloseTo(0.1, 1);
  });

  it.each([1, 2, 3])('blocks no way of width %d, however many solids it is offered', (passageWidth) => {
    for (const generator of ['rooms', 'cave', 'town']) {
      const { level, gems } = placed(
        { density: 1, solid: true, optional: true },
        { generator, passageWidth, width: 50, height: 40 },
      );
      expect(gems.length).toBeGreaterThan(80);
      expect(brokenPromises(level)).toEqual([]);
    }
  });

  it.each([
    ['cave', ['cave'], ['cave']],
    ['mixed', 'cave', ['cave']],
    ['mixed', ['cave'], ['cave']],
    ['mixed', ['castle', 'cave'], ['castle', 'cave']],
  ])('keeps a rule in %s to the look %j', (generator, look, looks) => {
    const { level, gems } = placed({ density: 0.1, look }, { generator });
    expect(new Set(gems.map(({ x, y }) => level.styleAt(x, y) ?? level.look))).toEqual(new Set(looks));
  });

  it('throws rather than place fewer than were asked for', () => {
    expect(() => placed({ count: 5000 })).toThrow(/"populate" asks for 5000 of "gem", but only \d+ fit/);
    expect(() => placed({ count: 1, role: 'boss' })).toThrow(/only 0 fit with "role": "boss"/);
    expect(() => placed({ count: 1, place: 'outdoors' })).toThrow(DungeonError);
  });

  it("replaces the generator's rules unless told to keep them, and never moves a wall", () => {
    // Set pieces are dug only where the default rules apply.
    const usual = contentsOf(generate({ seed: 1, setPieces: [] }));
    const bare = generate({ seed: 1, populate: [] });
    const more = contentsOf(generate({ seed: 1, setPieces: [], populate: ['defaults', { kind: 'gem', count: 3 }] }));
    expect(new Set(bare.entities.map(({ kind }) => kind))).toEqual(new Set(['door', 'exit']));
    expect(more.entities.slice(0, -3)).toEqual(usual.entities);
    expect(bare.toAscii().replace(/[^#\n]/g, ' ')).toBe(usual.ascii.replace(/[^#\n]/g, ' '));
  });

  it.each(['rooms', 'halls', 'cave', 'cavern', 'field', 'maze', 'mixed'])(
    'gives %s chests, monsters and props by default',
    (generator) => {
      const counts = (kind) =>
        average(
          seeds(5).map(
            (seed) => generate({ generator, seed }).entities.filter((entity) => entity.kind === kind).length,
          ),
        );
      expect(Math.min(counts('chest'), counts('monster'), counts('prop'))).toBeGreaterThanOrEqual(2);
    },
  );

  it.each([
    [{ kind: 'gem' }, /"populate\[0\]" needs exactly one of/],
    [{ kind: 'gem', count: 1, density: 0.1 }, /needs exactly one of/],
    [{ count: 1 }, /"populate\[0\].kind"/],
    [{ kind: 'door', count: 1 }, /doors need doorways/],
    [{ kind: 'gem', count: 1.5 }, /"populate\[0\].count" must be a whole number/],
    [{ kind: 'gem', cuont: 1 }, /Did you mean "count"/],
    [{ kind: 'gem', count: 1, place: 'deadend' }, /Did you mean "deadEnd"/],
    [{ kind: 'gem', count: 1, on: 'acid' }, /Unknown terrain "acid"/],
    [null, /"populate\[0\]" must be an object/],
  ])('refuses the rule %j', (rule, message) => {
    expect(() => generate({ populate: [rule] })).toThrow(message);
  });
});

it('meets a request that few layouts have room for, whatever the seed', () => {
  const populate = [{ kind: 'statue', count: 1, place: 'corridor', solid: true }];
  for (let seed = 0; seed < 100; seed++) {
    const level = generate({ generator: 'prefab', seed, populate });
    const statues = level.entities.filter(({ kind }) => kind === 'statue');
    expect(statues.map(({ x, y }) => level.roomAt(x, y))).toEqual([undefined]);
  }
});
