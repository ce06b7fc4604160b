import { cellsOfRoom, generate as generateWhole, Random } from '../../../src/core';
import { average, countCells, isInside, rollShape, seeds, shareOf } from '../../support/configs';
import { brokenPromises, cellsOf, flood, SIDES } from '../../support/promises';

/** Features and set pieces add rooms, nooks and islands of their own. */
const generate = (config) => generateWhole({ features: [], setPieces: [], ...config });

/** How many masses of wall stand free of the edge. Each is something that a player can walk around. */
function islandsOfWall(level) {
  const seen = new Set();
  let masses = 0;
  for (const first of cellsOf(level.bounds)) {
    if (level.isWalkable(first.x, first.y) || seen.has(first.y * level.width + first.x)) continue;
    masses++;
    flood(level, first, (x, y) => !level.isWalkable(x, y)).forEach((steps, cell) => steps >= 0 && seen.add(cell));
  }
  return masses - 1;
}

const deadEndsOf = (level) =>
  countCells(
    level,
    (x, y) => level.isWalkable(x, y) && SIDES.filter(([dx, dy]) => level.isWalkable(x + dx, y + dy)).length === 1,
  );

describe('rooms', () => {
  it('leaves at least 30% of any map walkable by default', () => {
    const random = new Random('walkable');
    for (const config of seeds(150).map(() => rollShape('rooms', random))) {
      expect({ config, isEnough: shareOf(generate(config), 'floor') >= 0.3 }).toEqual({
        config,
        isEnough: true,
      });
    }
  });

  it.each([0.1, 0.3, 0.5])('places rooms up to a density of %d', (density) => {
    const { rooms } = generate({ seed: 1, width: 160, height: 100, density });
    const covered = rooms.reduce((sum, room) => sum + cellsOfRoom(room).length, 0);
    expect(covered / 16000).toBeGreaterThanOrEqual(density);
    expect(covered / 16000).toBeLessThan(density + 0.012);
  });

  it('keeps rooms within roomSize', () => {
    const sides = generate({ seed: 2, roomSize: [6, 9] }).rooms.flatMap(({ interior }) => [
      interior.width,
      interior.height,
    ]);
    expect([Math.min(...sides), Math.max(...sides)]).toEqual([7, 9]);
  });

  it('has loops, and more when asked', () => {
    const loopsWith = (loops) => seeds(12).map((seed) => islandsOfWall(generate({ seed, loops })));
    expect(Math.min(...loopsWith(undefined))).toBeGreaterThanOrEqual(1);
    expect(average(loopsWith(1))).toBeGreaterThan(average(loopsWith(0)) + 3);
  });

  it('seldom runs a corridor along the wall of a room', () => {
    const shares = seeds(15).map((seed) => {
      const level = generate({ seed, shapes: ['rectangle'] });
      const isCorridor = (x, y) => level.isWalkable(x, y) && !level.rooms.some((room) => isInside(room, { x, y }));
      const isRoomWall = (x, y) => !level.isWalkable(x, y) && level.rooms.some((room) => isInside(room, { x, y }));
      return (
        countCells(level, (x, y) => isCorridor(x, y) && SIDES.some(([dx, dy]) => isRoomWall(x + dx, y + dy))) /
        countCells(level, isCorridor)
      );
    });
    expect(average(shares)).toBeLessThan(0.08);
  });

  it('merges corridors into junctions, and digs dead ends only when asked', () => {
    const level = generate({
      seed: 3,
      width: 160,
      height: 100,
      density: 0.15,
      loops: 1,
      deadEnds: 0,
      corridorVariety: 0,
    });
    const isJunction = (x, y) =>
      level.isWalkable(x, y) &&
      !level.roomAt(x, y) &&
      SIDES.filter(([dx, dy]) => level.isWalkable(x + dx, y + dy)).length > 2;
    expect(countCells(level, isJunction)).toBeGreaterThan(5);
    expect(deadEndsOf(level)).toBe(0);
    expect(deadEndsOf(generate({ ...level.config, deadEnds: 0.5 }))).toBeGreaterThan(5);
  });
});

describe('halls', () => {
  it('overlaps its rooms, and leaves fragments of wall standing free', () => {
    for (const seed of seeds(20)) {
      const level = generate({ generator: 'halls', seed });
      const isShared = (x, y) => level.rooms.filter(({ interior }) => isInside(interior, { x, y })).length > 1;
      expect(countCells(level, isShared)).toBeGreaterThan(300);
      expect(islandsOfWall(level)).toBeGreaterThanOrEqual(2);
    }
  });

  it('knocks out more wall with more ruin', () => {
    const floorWith = (ruin) => shareOf(generate({ generator: 'halls', seed: 1, ruin }), 'floor');
    expect(floorWith(1)).toBeGreaterThan(floorWith(0) + 0.03);
  });
});

describe('maze', () => {
  const mazeWith = (braid, seed) => generate({ generator: 'maze', seed, braid });

  it('has no loop at braid 0 and no dead end at braid 1, but for a niche that holds the stairs', () => {
    for (const seed of seeds(12)) {
      expect(islandsOfWall(mazeWith(0, seed))).toBe(0);
      expect(deadEndsOf(generate({ generator: 'maze', seed, braid: 1, stairsDown: false }))).toBe(0);
      const braided = mazeWith(1, seed);
      const { x, y } = braided.stairs;
      const isNiche = SIDES.filter(([dx, dy]) => braided.isWalkable(x + dx, y + dy)).length === 1;
      expect(deadEndsOf(braided)).toBe(Number(isNiche));
      expect(deadEndsOf(mazeWith(0.5, seed))).toBeLessThan(0.7 * deadEndsOf(mazeWith(0, seed)));
    }
  });
});

describe('an exact number of rooms', () => {
  it.each([1, 2, 7, 12, 30, 55])('is %i for every seed', (rooms) => {
    for (const seed of seeds(12)) {
      const level = generate({ seed, rooms, locks: rooms > 2 && rooms < 55 ? seed % 3 : 0 });
      expect([seed, level.rooms.length, ...brokenPromises(level)]).toEqual([seed, rooms]);
    }
  });

  it('leaves out secret rooms and included pieces', () => {
    expect(generate({ seed: 1, rooms: 9, secrets: 2, include: ['arena'] }).rooms).toHaveLength(12);
  });

  it('is refused where it cannot be met', () => {
    expect(() => generate({ rooms: 500 })).toThrow(/"rooms" asks for 500, but only about \d+ fit/);
    expect(() => generate({ rooms: 5, stream: true })).toThrow(/"rooms" cannot be counted on a streamed level/);
  });
});
