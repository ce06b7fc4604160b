import { cellsOfRoom, defineGenerator, generate, option } from '../../../src/core';
import { average, countCells, seeds, shareOf } from '../../support/configs';
import { brokenPromises, cellsOf, flood, openness } from '../../support/promises';

describe('cave', () => {
  it.each([1, 2, 4, 7])('has no floor outside an open square of a walker of size %d', (walkerSize) => {
    for (const seed of seeds(3)) {
      const level = generate({ generator: 'cave', seed, walkerSize, walkers: 2, setPieces: [], features: [] });
      const square = (x, y) => cellsOf({ x, y, width: walkerSize, height: walkerSize });
      const covered = new Set();
      for (const { x, y } of cellsOf(level.bounds)) {
        if (square(x, y).every((cell) => level.isWalkable(cell.x, cell.y)))
          for (const cell of square(x, y)) covered.add(`${cell.x},${cell.y}`);
      }
      expect(covered.size).toBe(countCells(level, (x, y) => level.isWalkable(x, y)));
    }
  });

  it('is crossed from side to side both ways', () => {
    for (const seed of seeds(10)) {
      const level = generate({ generator: 'cave', seed, walkers: 1 });
      const open = cellsOf(level.bounds).filter(({ x, y }) => level.isWalkable(x, y));
      expect([new Set(open.map(({ x }) => x)).size, new Set(open.map(({ y }) => y)).size]).toEqual([78, 48]);
    }
  });

  it('opens more with more walkers and with larger ones', () => {
    const openWith = (options) =>
      average(seeds(5).map((seed) => shareOf(generate({ generator: 'cave', seed, ...options }), 'floor')));
    const few = openWith({ walkers: 2, walkerSize: 1 });
    expect(openWith({ walkers: 6, walkerSize: 1 })).toBeGreaterThan(1.5 * few);
    expect(openWith({ walkers: 2, walkerSize: 6 })).toBeGreaterThan(1.8 * few);
  });

  it('has walls that face every way about equally, unlike streaks', () => {
    const level = generate({ generator: 'cave', seed: 1, width: 240, height: 200 });
    const changes = (dx, dy) =>
      countCells(level, (x, y) => level.isWalkable(x, y) !== level.isWalkable(x + dx, y + dy));
    expect(changes(1, 0) / changes(0, 1)).toBeGreaterThan(0.7);
    expect(changes(1, 0) / changes(0, 1)).toBeLessThan(1.4);
  });

  it('refuses a walker too large for the map', () => {
    expect(() => generate({ generator: 'cave', width: 20, height: 15, walkerSize: 14 })).toThrow(
      /"walkerSize" is 14, but at most 13/,
    );
  });
});

describe('field', () => {
  it.each([0.1, 0.3, 0.45])('blocks about %d of the ground with trees, rocks and ponds', (density) => {
    const level = generate({ generator: 'field', seed: 1, width: 200, height: 200, density });
    const inner = cellsOf({ x: 5, y: 5, width: 190, height: 190 });
    const blocked = inner.filter(({ x, y }) => !level.isWalkable(x, y));
    expect(Math.abs(blocked.length / inner.length - density)).toBeLessThan(0.06);
    expect(new Set(blocked.map(({ x, y }) => level.terrainAt(x, y)))).toEqual(new Set(['tree', 'rock', 'water']));
  });

  it('starts nobody boxed in or beside the stairs, and drowns no monster, at the highest density', () => {
    for (const seed of seeds(60)) {
      const level = generate({
        generator: 'field',
        seed,
        width: 20 + seed,
        height: 15 + (seed >> 1),
        density: 0.7,
        ponds: (seed % 5) / 4,
        populate: [{ kind: 'monster', density: 0.2 }],
      });
      const { start } = level;
      const stairs = level.entities.find(({ kind }) => kind === 'exit');
      expect(brokenPromises(level)).toEqual([]);
      expect(
        cellsOf({ x: start.x - 1, y: start.y - 1, width: 3, height: 3 }).filter(({ x, y }) => !openness(level)(x, y)),
      ).toEqual([]);
      expect(Math.max(Math.abs(stairs.x - start.x), Math.abs(stairs.y - start.y))).toBeGreaterThan(1);
    }
  });

  it('is a walled cavern underground', () => {
    const level = generate({ generator: 'field', seed: 1, underground: true });
    expect([level.look, level.terrainAt(0, 0), shareOf(level, 'ground')]).toEqual(['cave', 'wall', 0]);
    expect(shareOf(level, 'floor')).toBeGreaterThan(0.55);
  });
});

describe('cavern', () => {
  it('has lakes and bridges, unless told otherwise', () => {
    const levels = seeds(20).map((seed) => generate({ generator: 'cavern', seed }));
    expect(levels.filter((level) => shareOf(level, 'water') < 0.01)).toEqual([]);
    expect(levels.filter((level) => shareOf(level, 'bridge') > 0).length).toBeGreaterThanOrEqual(18);
    expect(shareOf(generate({ generator: 'cavern', seed: 1, lakes: 0, features: [] }), 'water', 'bridge')).toBe(0);
    for (const seed of seeds(8)) expect(shareOf(generate({ generator: 'cavern', seed, lakes: 0 }), 'water')).toBe(0);
  });
});

describe('mixed', () => {
  const looksOf = (level) => new Set(cellsOf(level.bounds).map(({ x, y }) => level.styleAt(x, y)));

  it('gives each region its own look and its own inhabitants', () => {
    const level = generate({
      generator: 'mixed',
      seed: 1,
      width: 160,
      height: 100,
      generators: ['rooms', 'cave', 'field'],
      setPieces: [],
    });
    expect(brokenPromises(level)).toEqual([]);
    expect(looksOf(level)).toEqual(new Set(['castle', 'cave', 'forest']));
    const looksUnder = (variant) => [
      ...new Set(level.entities.filter((entity) => entity.variant === variant).map(({ x, y }) => level.styleAt(x, y))),
    ];
    expect([looksUnder('skeleton'), looksUnder('bat'), looksUnder('wolf')]).toEqual([['castle'], ['cave'], ['forest']]);
    expect(
      level.rooms.map((room) => cellsOfRoom(room)[0]).filter(({ x, y }) => level.styleAt(x, y) !== 'castle'),
    ).toEqual([]);
  });

  it("passes options on to a part, which may be the game's own generator", () => {
    const paved = defineGenerator({
      name: 'paved',
      look: () => 'town',
      options: { with: option.choice({ about: 'The paving.', choices: ['floor', 'road'], default: 'floor' }) },
      carve: (draft, options) => draft.fill(draft, options.with),
    });
    const level = generate(
      { generator: 'mixed', seed: 1, generators: ['maze', { generator: 'paved', with: 'road' }] },
      { generators: [paved] },
    );
    expect(brokenPromises(level)).toEqual([]);
    expect(looksOf(level)).toEqual(new Set(['castle', 'town']));
    expect(shareOf(level, 'road')).toBeGreaterThan(0.4);
    expect(generate(level.config).toAscii()).toBe(level.toAscii());
    expect(flood(level, level.start, openness(level)).filter((steps) => steps >= 0).length).toBeGreaterThan(2000);
  });

  it.each([
    [['rooms'], /"generators" must be a list of 2 to 6/],
    [['rooms', 'town'], /"town" cannot be a part/],
    [['rooms', 'mixed'], /"mixed" cannot be a part/],
    [['rooms', { generator: 'cave', walkerSize: 0 }], /"generators\[1\].walkerSize"/],
    [['rooms', { generator: 'cave', walker: 3 }], /Did you mean "walkers"/],
  ])('refuses the parts %j', (generators, message) => {
    expect(() => generate({ generator: 'mixed', generators })).toThrow(message);
  });
});
