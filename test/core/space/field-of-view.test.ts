import { DungeonError, fieldOfView, generate, levelFromAscii } from '../../../src/core';
import { randomLevel } from './random-level';

/** The level with a question mark on each cell that is not seen from its start. */
function view(level, radius = Infinity) {
  const seen = new Set(fieldOfView(level, level.start, radius).map(({ x, y }) => `${x},${y}`));
  const rows = level.toAscii().split('\n');
  return rows.map((row, y) => [...row].map((glyph, x) => (seen.has(`${x},${y}`) ? glyph : '?')).join(''));
}

const drawn = (...rows) => levelFromAscii(rows.join('\n'));

test('sight is symmetric between open cells, stays on the map and names no cell twice', () => {
  let pairs = 0;
  for (let seed = 0; seed < 30; seed++) {
    const { level, rows } = randomLevel(seed, '##T+~');
    const radius = 3 + seed / 2;
    const views = new Map();
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        if (!'.~'.includes(row[x])) continue;
        const cells = fieldOfView(level, { x, y }, radius);
        const keys = new Set(cells.map((cell) => cell.y * 100 + cell.x));
        if (keys.size !== cells.length || !cells.every((cell) => rows[cell.y]?.[cell.x]))
          throw new Error(`seed ${seed}`);
        views.set(y * 100 + x, keys);
      }
    });
    for (const [eye, seen] of views) {
      pairs += seen.size;
      if ([...seen].some((cell) => views.get(cell)?.has(eye) === false)) throw new Error(`seed ${seed}, from ${eye}`);
    }
  }
  expect(pairs).toBeGreaterThan(100_000);
});

test('all of a room is seen, corners too, and nothing beyond its walls', () => {
  expect(view(drawn('########.', '#......#.', '#@.....#.', '########.'))).toEqual([
    '########?',
    '#......#?',
    '#@.....#?',
    '########?',
  ]);
});

test('a pillar casts a widening shadow, and water and rocks cast none', () => {
  expect(view(drawn('.......', '.......', '@.#....', '~o.....', '.......'))).toEqual([
    '.......',
    '.....??',
    '@.#????',
    '~o...??',
    '.......',
  ]);
});

test('the radius is a circle, measured between centres', () => {
  const level = drawn('.....', '.....', '..@..', '.....', '.....');
  expect(view(level, 2)).toEqual(['??.??', '?...?', '..@..', '?...?', '??.??']);
  expect(view(level, 2.5)).toEqual(['?...?', '.....', '..@..', '.....', '?...?']);
  expect(fieldOfView(level, level.start, 0)).toEqual([level.start]);
});

test('a closed door blocks sight along its whole span until it is opened or removed', () => {
  const level = drawn('@.#..', '.....', '.....', '..#..');
  const door = level.add({ kind: 'door', x: 2, y: 1, data: { span: 2, axis: 'y' } });
  expect(view(level)).toEqual(['@.#??', '..+??', '..+??', '..#??']);
  level.update(door, { open: true });
  expect(view(level)[2]).toBe('..+..');
  level.update(door, { open: false });
  level.remove(door);
  expect(view(level)[2]).toBe('.....');
});

test('from a closed door both sides are seen, and from off the map nothing', () => {
  const level = drawn('.+.');
  expect(fieldOfView(level, { x: 1, y: 0 }, 5)).toHaveLength(3);
  expect(fieldOfView(level, { x: -1, y: 0 }, 5)).toEqual([]);
});

test('a long view past thousands of walls does not overflow the stack', () => {
  const rows = ['.#'.repeat(2048), '.'.repeat(4096), '.#'.repeat(2048)];
  expect(fieldOfView(drawn(...rows), { x: 0, y: 1 }, Infinity).filter(({ y }) => y === 1)).toHaveLength(4096);
});

test.each([NaN, -1, undefined, '5'])('a radius of %p is refused', (radius) => {
  expect(() => fieldOfView(drawn('.'), { x: 0, y: 0 }, radius)).toThrow(DungeonError);
});

test('on a streamed level, doors block sight before they are discovered, and the radius has a limit', () => {
  const level = generate({ generator: 'rooms', seed: 1, stream: true });
  const before = fieldOfView(level, level.start, 30);
  level.reveal(level.start, 31);
  expect(fieldOfView(level, level.start, 30)).toEqual(before);
  for (const entity of level.entities) level.remove(entity);
  expect(fieldOfView(level, level.start, 30).length).toBeGreaterThan(before.length);
  expect(() => fieldOfView(level, level.start, Infinity)).toThrow(/0 to 512/);
});
