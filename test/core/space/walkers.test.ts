import { distanceField, findPath, generate, levelFromAscii } from '../../../src/core';
import { randomLevel } from './random-level';

const draw = (...rows) => levelFromAscii(rows.join('\n'));
const at = (x, y) => ({ x, y });
const hasCell = (path, x, y) => path.some((cell) => cell.x === x && cell.y === y);
const muddy = (x, y) => ((x * 7 + y * 3) % 11 === 0 ? 4.5 : (x + y * 5) % 37 === 0 ? Infinity : 1);

function follow(next, from, most = 500) {
  const way = [from];
  for (let cell = next(from); cell && way.length < most; cell = next(cell)) way.push(cell);
  return way;
}

/** What a way costs, by the rules as the manual gives them. It is NaN if any step is not allowed. */
function priceOf(level, way, { width = 1, flies = false, cost }) {
  const costOf = ({ x, y }) => {
    let most = 1;
    for (let cell = 0; cell < width * width; cell++) {
      const [cx, cy] = [x - (width >> 1) + (cell % width), y - (width >> 1) + Math.floor(cell / width)];
      const isOpen = level.isWalkable(cx, cy) || (flies && level.terrainAt(cx, cy) === 'water');
      const isBarred = level.entitiesAt(cx, cy).some(({ solid, variant }) => solid || variant === 'locked');
      most = Math.max(most, isOpen && !isBarred ? (cost?.(cx, cy) ?? 1) : Infinity);
    }
    return most;
  };
  return way.slice(1).reduce((sum, to, step) => {
    const from = way[step];
    const isSlanted = from.x !== to.x && from.y !== to.y;
    const isCut = isSlanted && costOf(at(from.x, to.y)) + costOf(at(to.x, from.y)) === Infinity;
    const isNext = Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) === 1;
    return isCut || !isNext || costOf(to) === Infinity ? NaN : sum + costOf(to) * (isSlanted ? Math.SQRT2 : 1);
  }, 0);
}

test.each([{}, { diagonal: false }, { flies: true }, { cost: muddy }, { width: 2, flies: true }, { width: 3 }])(
  'a field and findPath find legal ways of the same cost: %j',
  (walker) => {
    const options = { diagonal: true, ...walker };
    let found = 0;
    for (let seed = 0; seed < 14; seed++) {
      const { level, pickCell } = randomLevel(seed, walker.width ? [...'......#~'] : [...'##~~$L+']);
      const field = distanceField(level, [], options);
      const pickFree = () =>
        Array.from({ length: 40 }, pickCell).find((c) => priceOf(level, [at(c.x - 1, c.y), c], options) > 0);
      for (let round = 0; round < 4; round++) {
        const [from, goal] = [pickFree(), pickFree()];
        if (!from || !goal) continue;
        const distance = field.update(goal).at(from.x, from.y);
        const path = findPath(level, from, goal, options);
        if (!walker.width) expect(distance === Infinity).toBe(path === null);
        if (!path) continue;
        found++;
        const price = priceOf(level, path, options);
        expect(priceOf(level, follow(field.toward.bind(field), from), options)).toBeCloseTo(distance, 3);
        // A wide chaser is there as soon as it covers its goal.
        if (walker.width) expect(distance).toBeLessThanOrEqual(price + 1e-3);
        else expect(distance).toBeCloseTo(price, 3);
        expect(priceOf(level, follow(field.away.bind(field), from), options)).not.toBeNaN();
        expect(follow(field.away.bind(field), from).length).toBeLessThan(500);
      }
    }
    expect(found).toBeGreaterThan(15);
  },
);

test.each([2, 3])('a walker as wide as passages of %i gets to the stairs, and a wider one does not', (passageWidth) => {
  for (let seed = 0; seed < 4; seed++) {
    const level = generate({ seed, passageWidth });
    expect(findPath(level, level.start, level.stairs, { width: passageWidth })).not.toBeNull();
    expect(findPath(level, level.start, level.stairs, { width: passageWidth + 1 })).toBeNull();
  }
});

test('a path goes round a trap that is set, unless the way round is long', () => {
  const level = draw('.....', '.....');
  const trap = level.add({ kind: 'trap', x: 2, y: 0, data: { springs: 'once' } });
  const crosses = (options?) => hasCell(findPath(level, at(0, 0), at(4, 0), options), 2, 0);
  expect([crosses(), crosses({ flies: true })]).toEqual([false, true]);
  level.update(trap, { sprung: true });
  expect(crosses()).toBe(true);
  level.update(trap, { sprung: false });
  level.setTerrain(2, 1, 'wall');
  expect(crosses()).toBe(true);
});

test('a field leads to the nearest goal, and follows its goals and the level', () => {
  const level = draw('....+....');
  const field = distanceField(level, [at(0, 0), at(8, 0)], { doors: false });
  expect([field.toward(at(2, 0)), field.toward(at(6, 0)), field.toward(at(8, 0))]).toEqual([
    at(1, 0),
    at(7, 0),
    undefined,
  ]);
  expect(field.update(at(0, 0)).at(8, 0)).toBe(Infinity);
  level.update(level.entities[0], { open: true });
  expect(field.update(at(0, 0)).at(8, 0)).toBe(8);
  level.add({ kind: 'monster', x: 2, y: 0, solid: true });
  expect(field.update().at(8, 0)).toBe(8);
  level.setTerrain(1, 0, 'water');
  expect([field.update().at(8, 0), field.at(1, 0), field.at(-5, 900)]).toEqual([Infinity, Infinity, Infinity]);
});

test('a field passes a one-way door the right way only', () => {
  const level = draw('.....');
  level.add({ kind: 'door', variant: 'oneWay', x: 2, y: 0, data: { toward: 'east', axis: 'y' } });
  expect([distanceField(level, at(4, 0)).at(0, 0), distanceField(level, at(0, 0)).at(4, 0)]).toEqual([4, Infinity]);
});

test('one who flees slips past the goal and out of the door, and not into the corner', () => {
  const level = draw(
    '........' + '#'.repeat(40),
    '........' + '#'.repeat(40),
    '.'.repeat(48),
    '........' + '#'.repeat(40),
    '........' + '#'.repeat(40),
  );
  const field = distanceField(level, at(3, 2));
  const way = follow((cell) => field.away(cell), at(1, 1));
  expect([way.at(-1), hasCell(way, 3, 2)]).toEqual([at(47, 2), false]);
});

test('on an endless level a field ends at maxDistance, and a far question makes no terrain', () => {
  const level = generate({ generator: 'field', seed: 1, stream: true, width: Infinity, height: Infinity });
  const field = distanceField(level, level.start, { flies: true });
  expect(field.at(1e6, 1e6)).toBe(Infinity);
  const made = level.cellsMade;
  expect([field.toward(at(-1e6, 5)), field.at(level.start.x + 65, level.start.y)]).toEqual([undefined, Infinity]);
  expect(level.cellsMade).toBe(made);
  expect(made).toBeLessThan(256 * 256);
  expect(() => distanceField(level, level.start, { maxDistance: Infinity })).toThrow(/maxDistance/);
});

test.each([
  [{ width: 0 }, /width/],
  [{ flies: 1 }, /flies/],
  [{ cost: 2 }, /cost/],
  [{ cost: () => 0 }, /"cost" must give a number from 1 to 100/],
  [{ fly: true }, /fly/],
])('bad options are refused by name: %j', (options, message) => {
  expect(() => findPath(draw('...'), at(0, 0), at(2, 0), options)).toThrow(message);
  expect(() => distanceField(draw('...'), at(0, 0), options).at(2, 0)).toThrow(message);
});
