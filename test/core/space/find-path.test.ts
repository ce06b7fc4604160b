import { DungeonError, findPath, generate, levelFromAscii } from '../../../src/core';
import { randomLevel } from './random-level';

/** Costs by plain relaxation until nothing changes. */
function costsFrom(isOpen, from, diagonal) {
  const costs = new Map([[`${from.x},${from.y}`, 0]]);
  const queue = [from];
  for (const { x, y } of queue) {
    for (let i = 0; i < 9; i++) {
      const next = { x: x + (i % 3) - 1, y: y + Math.floor(i / 3) - 1 };
      if (!isStep(isOpen, { x, y }, next, diagonal)) continue;
      const cost = costs.get(`${x},${y}`) + Math.hypot(next.x - x, next.y - y);
      if (cost > (costs.get(`${next.x},${next.y}`) ?? Infinity) - 1e-9) continue;
      costs.set(`${next.x},${next.y}`, cost);
      queue.push(next);
    }
  }
  return costs;
}

function isStep(isOpen, a, b, diagonal) {
  const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  if (Math.max(across, down) !== 1 || !isOpen(b.x, b.y)) return false;
  return across + down === 1 || (diagonal && isOpen(a.x, b.y) && isOpen(b.x, a.y));
}

test.each([false, true])('paths are legal and shortest on random levels (diagonal: %s)', (diagonal) => {
  const outcomes = { found: 0, none: 0 };
  for (let seed = 0; seed < 400; seed++) {
    const { level, rows, pickCell } = randomLevel(seed, '###~$+LS>m');
    const [from, to] = [pickCell(), pickCell()];
    if (rows[from.y][from.x] !== '.') continue;
    const isOpen = (x, y) => '.+m'.includes(rows[y]?.[x]) || (x === to.x && y === to.y && rows[y][x] === '>');
    const best = costsFrom(isOpen, from, diagonal).get(`${to.x},${to.y}`);
    const path = findPath(level, from, to, { diagonal });
    outcomes[path ? 'found' : 'none']++;
    if (best === undefined) {
      expect(path).toBeNull();
      continue;
    }
    expect([path[0], path.at(-1)]).toEqual([from, to]);
    expect(path.slice(1).every((cell, i) => isStep(isOpen, path[i], cell, diagonal))).toBe(true);
    const length = path.slice(1).reduce((sum, { x, y }, i) => sum + Math.hypot(x - path[i].x, y - path[i].y), 0);
    expect(length).toBeCloseTo(best, 6);
  }
  expect(outcomes.found).toBeGreaterThan(150);
  expect(outcomes.none).toBeGreaterThan(20);
});

test.each([false, true])('nearest ends as near to the goal as the walker can get (diagonal: %s)', (diagonal) => {
  let missed = 0;
  for (let seed = 0; seed < 300; seed++) {
    const { level, rows, pickCell } = randomLevel(seed, '#####~$+LS>');
    const [from, to] = [pickCell(), pickCell()];
    if (rows[from.y][from.x] !== '.') continue;
    const direct = findPath(level, from, to, { diagonal });
    const path = findPath(level, from, to, { diagonal, nearest: true });
    if (direct) {
      expect(path).toEqual(direct);
      continue;
    }
    missed++;
    const isOpen = (x, y) => '.+'.includes(rows[y]?.[x]);
    const away = ({ x, y }) => Math.hypot(x - to.x, y - to.y);
    const reached = [...costsFrom(isOpen, from, false).keys()].map((key) => at(...key.split(',').map(Number)));
    expect([path[0], away(path.at(-1))]).toEqual([from, Math.min(...reached.map(away))]);
    expect(path).toHaveLength(findPath(level, from, path.at(-1), { diagonal }).length);
  }
  expect(missed).toBeGreaterThan(30);
});

const at = (x, y = 0) => ({ x, y });

test('a path to where you stand is that one cell', () => {
  expect(findPath(levelFromAscii('..'), at(1), at(1))).toEqual([at(1)]);
});

test('there is no path from a wall, or to or from off the map', () => {
  const level = levelFromAscii('#..');
  for (const cell of [at(0), at(-1), at(3), at(1, 1e12)]) {
    expect(findPath(level, cell, at(1))).toBeNull();
    expect(findPath(level, at(1), cell)).toBeNull();
  }
});

test('a solid walker is no obstacle to itself', () => {
  expect(findPath(levelFromAscii('$..'), at(0), at(2))).toHaveLength(3);
});

test('bump ends a path on what blocks, but still goes through nothing', () => {
  for (const glyph of '$L#') {
    const level = levelFromAscii(`..${glyph}.`);
    expect(findPath(level, at(0), at(2))).toBeNull();
    expect(findPath(level, at(0), at(2), { bump: true })).toEqual([at(0), at(1), at(2)]);
    expect(findPath(level, at(0), at(3), { bump: true })).toBeNull();
  }
});

test('a wide locked door bars its whole doorway, across pages too, until it is opened', () => {
  const level = levelFromAscii(['.'.repeat(20), `${'#'.repeat(15)}...##`, '.'.repeat(20)].join('\n'));
  const door = level.add({ kind: 'door', variant: 'locked', x: 15, y: 1, data: { span: 3, axis: 'x' } });
  expect(findPath(level, at(17), at(17, 2))).toBeNull();
  level.update(door, { open: true });
  expect(findPath(level, at(17), at(17, 2))).toHaveLength(3);
});

test('an edit counts at once, even inside its own event', () => {
  const level = levelFromAscii('.#.');
  const lengths = [];
  level.on('terrain', () => lengths.push(findPath(level, at(0), at(2))?.length));
  expect(findPath(level, at(0), at(2))).toBeNull();
  level.setTerrain(1, 0, 'floor');
  level.setTerrain(1, 0, 'water');
  expect(lengths).toEqual([3, undefined]);
});

test('a search gives up at its limit', () => {
  const level = levelFromAscii('.'.repeat(100));
  expect(findPath(level, at(0), at(99), { limit: 50 })).toBeNull();
  expect(findPath(level, at(0), at(99), { limit: 100 })).toHaveLength(100);
});

test('nearest stops at a far shore, at the edge of the map, or where the limit ran out', () => {
  const end = (row, to, limit?) => findPath(levelFromAscii(row), at(0), to, { nearest: true, limit }).at(-1);
  expect(end(`...${'~'.repeat(200)}.`, at(203))).toEqual(at(2));
  expect(end('.....', at(50, -9))).toEqual(at(4));
  expect(end('.'.repeat(100), at(99), 50)).toEqual(at(50));
  expect(end('..>#', at(3))).toEqual(at(1));
});

test.each([
  [at(0), { nearest: 1 }, /"nearest"/],
  [at(0.5), {}, /whole cells.*0\.5/],
  [undefined, {}, /whole cells/],
  [at(0), { diagonals: true }, /Did you mean "diagonal"/],
  [at(0), { diagonal: 'yes' }, /"diagonal"/],
  [at(0), { limit: NaN }, /"limit"/],
])('bad input is refused by name: %j %j', (from, options, message) => {
  const call = () => findPath(levelFromAscii('..'), from, at(1), options);
  expect(call).toThrow(DungeonError);
  expect(call).toThrow(message);
});

describe('on a streamed level', () => {
  test.each([0, -29_999_000])('a path near %i is as short as on a finite copy, and discovers nothing', (offset) => {
    const level = generate({ generator: 'cave', seed: 1, stream: true });
    const box = { x: offset - 80, y: offset - 80, width: 160, height: 160 };
    const rows = level.toAscii(box).split('\n');
    const from = { x: rows[60].indexOf('.', 50), y: 60 };
    const to = { x: rows[100].indexOf('.', 100), y: 100 };
    const [start, goal] = [from, to].map(({ x, y }) => ({ x: x + box.x, y: y + box.y }));
    const path = findPath(level, start, goal);
    expect(path).toHaveLength(findPath(levelFromAscii(rows.join('\n')), from, to).length);
    expect([path[0], path.at(-1), level.discovered]).toEqual([start, goal, 0]);
  });

  /** A field with a lake around (50, 50), and in that an island that reaches so many cells each way. */
  function withIsland(radius) {
    const level = generate({ generator: 'field', seed: 1, stream: true, density: 0 });
    const side = 2 * radius + 7;
    for (let i = 0; i < side * side; i++) {
      const [dx, dy] = [(i % side) - radius - 3, Math.floor(i / side) - radius - 3];
      const ring = Math.max(Math.abs(dx), Math.abs(dy));
      level.setTerrain(50 + dx, 50 + dy, ring <= radius || ring === radius + 3 ? 'ground' : 'water');
    }
    return level;
  }

  test.each([-1, 0, 12])('a goal on an island of radius %i fails without making the land around', (radius) => {
    const level = withIsland(radius);
    const from = at(47 - radius, 50);
    expect(findPath(level, from, at(50, 50), { bump: true, diagonal: true })).toBeNull();
    const { x, y } = findPath(level, from, at(52 + radius, 50), { nearest: true }).at(-1);
    expect([x, y]).toEqual([53 + radius, 50]);
    expect(findPath(level, from, at(50, 50), { bump: true, nearest: true })).toEqual([from]);
    expect(level.cellsMade).toBeLessThan(30_000);
  });

  test('a hopeless search for a large island ends by itself', () => {
    expect(findPath(withIsland(35), at(12, 50), at(50, 50))).toBeNull();
  });
});
