import {
  defineGenerator,
  defineTerrain,
  findPath,
  generate,
  levelFromAscii,
  loadLevel,
  Random,
} from '../../../src/core';
import { seeds, shareOf } from '../../support/configs';
import { brokenPromises, cellsOf, SIDES } from '../../support/promises';

defineTerrain({ name: 'plank', walkable: true });
defineTerrain({ name: 'chasm', walkable: false, bridge: 'plank' });
defineTerrain({ name: 'mud', walkable: true, cost: 5, glyph: ';' });
defineTerrain({ name: 'sand', walkable: true, cost: 1.5 });

describe('the traits of a terrain', () => {
  it('have defaults that follow from whether it is walked on and seen through', () => {
    expect(defineTerrain({ name: 'pit', walkable: false })).toMatchObject({ opaque: false, flyable: true, cost: 1 });
    expect(defineTerrain({ name: 'hedge', walkable: false, opaque: true }).flyable).toBe(false);
  });

  it.each([
    [{ bridge: 'water' }, /"odd.bridge" must be a walkable terrain/],
    [{ bridge: 'plnk' }, /Did you mean "plank"/],
    [{ cost: 0 }, /"odd.cost" must be a number from 1 to 100/],
    [{ light: { colour: 'red', radius: 2 } }, /"odd.light.colour"/],
    [{ flyabel: true }, /Did you mean "flyable"/],
  ])('are checked: %j', (traits, message) => {
    expect(() => defineTerrain({ name: 'odd', walkable: false, ...traits })).toThrow(message);
  });

  it.each([1, 2, 3])('say what a way %i wide across it is made of', (passageWidth) => {
    const generator = defineGenerator({
      name: 'split',
      carve(draft) {
        draft.fill(draft, 'floor');
        draft.fill({ x: 30, y: 0, width: 4, height: 50 }, 'chasm');
        for (const x of [5, 50]) draft.addRoom({ interior: { x, y: 5, width: 9, height: 9 } });
      },
    });
    const level = generate({ generator, seed: 1, passageWidth });
    const across = cellsOf({ x: 30, y: 1, width: 4, height: 48 }).map(({ x, y }) => level.terrainAt(x, y));
    expect(brokenPromises(level)).toEqual([]);
    expect(new Set(across)).toEqual(new Set(['chasm', 'plank']));
    expect(Math.round(shareOf(level, 'plank') * 4000)).toBeGreaterThanOrEqual(4 * passageWidth);
  });

  it('are kept by a save', () => {
    const level = loadLevel(JSON.stringify(levelFromAscii('.;.\n...').save()));
    expect([level.traitsAt(1, 0), level.traitsAt(-1, 0)]).toMatchObject([{ name: 'mud', cost: 5 }, { name: 'wall' }]);
    expect(findPath(level, { x: 0, y: 0 }, { x: 2, y: 0 })).toHaveLength(5);
  });
});

describe('findPath on terrain with costs', () => {
  const COSTS = { floor: 1, sand: 1.5, mud: 5 };

  /** The least cost to every cell, by relaxing all of them until none changes. */
  function cheapest(level, from, diagonal) {
    const costs = new Map([[`${from.x},${from.y}`, 0]]);
    const steps = diagonal ? [...SIDES, [1, 1], [1, -1], [-1, 1], [-1, -1]] : SIDES;
    for (let changed = true; changed;) {
      changed = false;
      for (const { x, y } of cellsOf(level.bounds)) {
        for (const [dx, dy] of steps) {
          if (!level.isWalkable(x, y) || !level.isWalkable(x + dx, y) || !level.isWalkable(x, y + dy)) continue;
          const cost = costs.get(`${x + dx},${y + dy}`) + COSTS[level.terrainAt(x, y)] * Math.hypot(dx, dy);
          if (!(cost < (costs.get(`${x},${y}`) ?? Infinity) - 1e-9)) continue;
          costs.set(`${x},${y}`, cost);
          changed = true;
        }
      }
    }
    return costs;
  }

  it.each([false, true])('gives a cheapest path, with diagonal %s', (diagonal) => {
    let found = 0;
    for (const seed of seeds(25)) {
      const random = new Random(`costs ${seed}`);
      const level = levelFromAscii(`${'.'.repeat(14)}\n`.repeat(10));
      for (const { x, y } of cellsOf(level.bounds).slice(1))
        level.setTerrain(x, y, random.pick(['floor', 'floor', 'sand', 'mud', 'mud', 'wall']));
      const costs = cheapest(level, { x: 0, y: 0 }, diagonal);
      for (const to of random.shuffle(cellsOf(level.bounds)).slice(0, 10)) {
        const path = findPath(level, { x: 0, y: 0 }, to, { diagonal });
        const costOf = ({ x, y }, i) => COSTS[level.terrainAt(x, y)] * Math.hypot(x - path[i].x, y - path[i].y);
        const cost = path?.slice(1).reduce((sum, cell, i) => sum + costOf(cell, i), 0);
        expect(cost ?? -1).toBeCloseTo(costs.get(`${to.x},${to.y}`) ?? -1, 2);
        found += Number(path !== null);
      }
    }
    expect(found).toBeGreaterThan(150);
  });
});
