import { fieldOfView, generate, levelFromAscii, Random } from '../../../src/core';
import { cellsOf } from '../../support/promises';

const keysOf = (cells) => cells.map(({ x, y }) => `${x},${y}`).sort();
const twoRooms = () => levelFromAscii('#########\n#@..#...#\n#...+...#\n#########');

test('reveal discovers exactly the new cells of its box, on either side of the origin', () => {
  const level = generate({ generator: 'field', seed: 1, stream: true, populate: false });
  const random = new Random('boxes');
  const known = new Set();
  let walkable = 0;
  for (let i = 0; i < 40; i++) {
    const box = { x: random.int(-70, 40), y: random.int(-70, 40), width: random.int(0, 40), height: random.int(0, 12) };
    const expected = cellsOf(box).filter(({ x, y }) => !known.has(`${x},${y}`));
    expect(keysOf(level.reveal(level.start, { box }))).toEqual(keysOf(expected));
    for (const key of keysOf(expected)) known.add(key);
    walkable += expected.filter(({ x, y }) => level.isWalkable(x, y)).length;
  }
  expect([level.discovered, level.progress]).toEqual([walkable, 0]);
  const part = { x: -35, y: -33, width: 50, height: 40 };
  expect(keysOf(cellsOf(part).filter(({ x, y }) => level.isDiscovered(x, y)))).toEqual(
    keysOf(cellsOf(part)).filter((key) => known.has(key)),
  );
  for (const box of [part, level.bounds]) {
    const visited = [];
    level.forEachDiscovered(box, (x, y) => visited.push({ x, y }));
    expect(keysOf(visited)).toEqual(
      box === part ? keysOf(cellsOf(part)).filter((key) => known.has(key)) : [...known].sort(),
    );
  }
});

test('the sight is the level’s own, a number or an option, and stops at the edge', () => {
  const level = generate({ seed: 1 });
  expect(level.reveal({ x: 40, y: 25 })).toHaveLength(25 * 25);
  expect(level.reveal({ x: 41, y: 25 })).toHaveLength(25);
  expect(level.reveal({ x: 0, y: 0 }, 2)).toHaveLength(9);
  expect(level.reveal({ x: 0, y: 0 }, { sight: 3 })).toHaveLength(7);
  expect(level.reveal({ x: -50, y: 0 })).toEqual([]);
  level.reveal(level.start, Infinity);
  expect([level.progress, level.cellsMade]).toEqual([1, 4000]);
});

test('with line of sight, discovered means seen', () => {
  const level = twoRooms();
  const view = { sight: 20, lineOfSight: true };
  expect(keysOf(level.reveal({ x: 1, y: 2 }, view))).toEqual(keysOf(fieldOfView(level, { x: 1, y: 2 }, 20)));
  expect([level.discovered, level.progress, level.isDiscovered(5, 2)]).toEqual([7, 7 / 13, false]);
  level.update(level.entities[0], { open: true });
  level.reveal({ x: 1, y: 2 }, view);
  expect(level.isDiscovered(7, 2)).toBe(true);
});

test('the event tells of new cells only', () => {
  const level = twoRooms();
  const heard = [];
  level.on('reveal', (cells) => heard.push(cells.length));
  for (const x of [1, 1, 2]) level.reveal({ x, y: 1 }, 1);
  expect(heard).toEqual([9, 3]);
});

test('digging and building keep the counts true', () => {
  const level = twoRooms();
  level.reveal(level.start, 3);
  expect(level.progress).toBe(7 / 13);
  level.setTerrain(4, 1, 'floor');
  level.setTerrain(7, 1, 'rock');
  level.setTerrain(7, 2, 'rock');
  expect([level.discovered, level.progress]).toEqual([8, 8 / 12]);
});

test.each([
  [{ x: 1.5, y: 0 }, 3, /whole cells/],
  [{ x: 0, y: 0 }, -1, /"sight"/],
  [{ x: 0, y: 0 }, NaN, /"sight"/],
  [{ x: 0, y: 0 }, 513, /"sight" of 512/],
  [{ x: 0, y: 0 }, { lineofsight: true }, /Did you mean "lineOfSight"/],
  [{ x: 0, y: 0 }, { box: { x: 0, y: 0, width: 9.5, height: 1 } }, /box/],
])('reveal refuses %j, %j', (from, view, message) => {
  const level = generate({ generator: 'cave', seed: 1, stream: true });
  expect(() => level.reveal(from, view)).toThrow(message);
  expect(level.discovered).toBe(0);
});
