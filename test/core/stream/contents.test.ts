import { defineGenerator, fieldOfView } from '../../../src/core';
import { cellsOf, flood, openness } from '../../support/promises';
import { blobs, faultsIn, ramble, stream, STREAMING } from './support';

const has = (cells, { x, y }) => cells.some((cell) => cell.x === x && cell.y === y);
const eastward = (level, steps) =>
  Array.from({ length: steps }, (_, i) => ({ x: level.start.x + i, y: level.start.y }));

describe.each(STREAMING)('the stairs of streamed %s', (generator) => {
  test.each([1, 2, 3])('come on the very step that reaches the number of cells, seed %i', (seed) => {
    const level = stream({ generator, seed, stream: { stairsAfter: { cells: 900 } } });
    // Long strides, so that each has a free cell.
    for (let x = 0; level.discovered < 900; x += 9) {
      expect(level.stairs).toBeUndefined();
      const found = level.reveal({ x, y: 0 });
      if (level.discovered >= 900) expect(has(found, level.stairs)).toBe(true);
    }
    for (const cell of eastward(level, 200)) level.reveal(cell);
    expect(level.exits).toEqual([level.stairs]);
  });

  test('come at a share of a container', () => {
    const level = stream({ generator, width: 150, height: 100, stream: { stairsAfter: { share: 0.4 } } });
    for (let x = 0; level.progress < 0.4; x += 6) {
      expect(level.stairs).toBeUndefined();
      level.reveal(level.start, { box: { x: 0, y: 0, width: x, height: 100 } });
    }
    expect(level.stairs).toBeDefined();
    const walkable = cellsOf(level.bounds).filter(({ x, y }) => level.isWalkable(x, y)).length;
    expect(Math.abs(level.discovered / walkable - level.progress)).toBeLessThan(0.06);
  });

  test('come by default, after a walk that grows with the sight', () => {
    const walks = [6, 24].map((sight) => {
      const level = stream({ generator, stream: { sight } });
      return eastward(level, 900).findIndex((cell) => level.reveal(cell) && level.stairs);
    });
    expect(walks[0]).toBeGreaterThan(20);
    expect(walks[1]).toBeGreaterThan(2 * walks[0]);
  });
});

test('stairs never come in the first call, nor without a new free cell', () => {
  const level = stream({ generator: 'field', stream: { stairsAfter: { cells: 0 } } });
  level.reveal(level.start);
  level.reveal(level.start);
  expect(level.stairs).toBeUndefined();
  expect(has(level.reveal({ x: level.start.x + 1, y: level.start.y }), level.stairs)).toBe(true);
});

test('when discovery runs out, the stairs go on the farthest free cell', () => {
  const level = stream({
    generator: 'cave',
    width: 60,
    height: 40,
    populate: false,
    stream: { stairsAfter: { cells: 1e6 } },
  });
  level.reveal(level.start, 100);
  expect([level.progress, level.stairs]).toEqual([1, undefined]);
  const steps = flood(level, level.start, openness(level));
  level.reveal(level.start);
  expect(steps[level.stairs.y * 60 + level.stairs.x]).toBe(Math.max(...steps));
});

test('a last floor gets no stairs, and stairs that the game removed do not come back', () => {
  const last = stream({ generator: 'field', stairsDown: false, stream: { stairsAfter: { cells: 0 } } });
  const level = stream({ generator: 'field', stream: { stairsAfter: { cells: 0 } } });
  let removed = 0;
  for (const cell of eastward(level, 30)) {
    last.reveal(cell);
    level.reveal(cell);
    removed += Number(level.remove(level.stairs));
  }
  expect([last.stairs, removed]).toEqual([undefined, 1]);
});

test('the stairs up stand beside the start from the outset', () => {
  const { start, exits } = stream({ generator: 'cave', stairsUp: true });
  expect(exits).toMatchObject([{ variant: 'up', x: start.x, y: start.y - 1 }]);
});

test.each(STREAMING)(
  'on %s, things appear only on the cells just discovered, and the same walk gives the same',
  (generator) => {
    const [level, twin] = [stream({ generator }), stream({ generator })];
    let added = [];
    level.on('add', (entity) => added.push(entity));
    for (const cell of ramble(1, level.start, 200)) {
      const found = level.reveal(cell);
      expect(added.filter((entity) => !has(found, entity))).toEqual([]);
      added = [];
      // Looking about must change nothing.
      twin.terrainAt(cell.x + 90, cell.y);
      twin.reveal(cell);
    }
    expect(level.entities.length).toBeGreaterThan(20);
    expect(twin.entities).toEqual(level.entities);
    expect(twin.rooms).toEqual(level.rooms);
  },
);

test.each([1, 2, 3])('solid drops on nearly every cell block no way for passageWidth %i', (passageWidth) => {
  for (const generator of ['cave', 'rooms', blobs]) {
    const populate = [{ kind: 'chest', chance: 0.8 }];
    const level = stream({ generator, passageWidth, populate, width: 70, height: 50, stairsUp: true });
    for (const cell of ramble(passageWidth, level.start, 60, level.bounds)) level.reveal(cell, 5);
    level.reveal(level.start, 100);
    expect(level.entities.length).toBeGreaterThan(100);
    expect(level.stairs).toBeDefined();
    expect(faultsIn(level, level.bounds, 2)).toEqual([]);
  }
});

test('a rule’s chance may depend on how much is discovered', () => {
  const chance = (discovered) => (discovered < 2000 ? 0 : 0.1);
  const level = stream({ generator: 'field', stairsDown: false, populate: [{ kind: 'gem', chance }] });
  for (const cell of eastward(level, 200)) {
    if (level.discovered < 2000) expect(level.entities).toEqual([]);
    level.reveal(cell);
  }
  expect(level.entities.length / (level.discovered - 2000)).toBeCloseTo(0.1, 1);
});

test('rules heed their place, terrain and distance', () => {
  const populate = [
    { kind: 'torch', density: 0.3, place: ['room', 'wall'], minDistance: 20 },
    { kind: 'rat', density: 0.3, place: 'corridor', data: { teeth: [1] } },
    { kind: 'fish', density: 1, on: 'bridge' },
  ];
  const level = stream({ generator: 'rooms', populate });
  level.reveal(level.start, 40);
  const all = (kind) => level.entities.filter((entity) => entity.kind === kind);
  expect([all('torch').length > 50, all('rat').length > 20, all('fish')]).toEqual([true, true, []]);
  for (const { x, y } of all('torch')) {
    expect(level.roomAt(x, y)).toBeDefined();
    expect([
      level.terrainAt(x - 1, y),
      level.terrainAt(x + 1, y),
      level.terrainAt(x, y - 1),
      level.terrainAt(x, y + 1),
    ]).toContain('wall');
    expect(Math.abs(x - level.start.x) + Math.abs(y - level.start.y)).toBeGreaterThanOrEqual(20);
  }
  expect(all('rat').filter(({ x, y }) => level.roomAt(x, y))).toEqual([]);
  expect(all('rat')[0].data.teeth).not.toBe(all('rat')[1].data.teeth);
});

test('what the game put on undiscovered cells is left in peace', () => {
  const level = stream({ generator: 'field', density: 0, populate: [{ kind: 'gem', chance: 1 }] });
  const statue = level.add({ kind: 'statue', x: 100, y: 0 });
  level.setTerrain(101, 0, 'water');
  level.reveal({ x: 105, y: 0 });
  expect([level.entitiesAt(100, 0), level.entitiesAt(101, 0).length, level.entitiesAt(102, 0).length]).toEqual([
    [statue],
    0,
    1,
  ]);
});

describe('doors', () => {
  const doorsOf = (level) => level.entities.filter(({ kind }) => kind === 'door');

  test('have ids from their place, whatever the order of discovery, and a removed one stays gone', () => {
    const box = { x: -40, y: -40, width: 80, height: 80 };
    const [whole, piecemeal] = [0, 1].map(() => stream({ generator: 'rooms', passageWidth: 3 }));
    whole.reveal(whole.start, { box });
    const seen = [];
    piecemeal.on('add', (entity) => entity.kind === 'door' && seen.push(entity.id) && piecemeal.remove(entity));
    for (let x = 39; x >= -40; x--) piecemeal.reveal(whole.start, { box: { ...box, x, width: 1 } });
    expect(seen.length).toBeGreaterThan(10);
    expect(seen.sort()).toEqual(
      doorsOf(whole)
        .map(({ x, y }) => `e${x},${y}`)
        .sort(),
    );
    expect(doorsOf(piecemeal)).toEqual([]);
  });

  test('block sight before they are discovered', () => {
    const level = stream({ generator: 'rooms' });
    const seen = fieldOfView(level, level.start, 30);
    expect(level.reveal(level.start, { sight: 30, lineOfSight: true })).toEqual(seen);
    expect(level.rooms).toHaveLength(1);
    for (const door of doorsOf(level)) level.remove(door);
    expect(level.reveal(level.start, { sight: 30, lineOfSight: true }).length).toBeGreaterThan(0);
  });
});

test('a generator’s landmarks are there from the outset, once, and its start is heeded', () => {
  const generator = defineGenerator({
    name: 'plain',
    carve() {},
    stream: () => ({
      start: { x: 500, y: -500 },
      landmarks: [{ kind: 'exit', variant: 'down', x: 540, y: -500 }],
      carve: (draft) => draft.fill(draft, 'ground'),
    }),
  });
  const level = stream({ generator });
  expect([level.start, level.stairs.x]).toEqual([{ x: 500, y: -500 }, 540]);
  level.remove(level.stairs);
  for (const cell of eastward(level, 150)) level.reveal(cell);
  expect(level.exits).toEqual([]);
});

test('rooms are the discovered ones, each one object, whether or not the list was asked for early', () => {
  const [early, late] = [0, 1].map(() => stream({ generator: 'rooms', populate: false }));
  expect(early.rooms).toEqual([]);
  const entered = new Set();
  for (const cell of ramble(2, early.start, 150)) {
    for (const level of [early, late]) level.reveal(cell, 3);
    entered.add(late.roomAt(cell.x, cell.y));
  }
  entered.delete(undefined);
  expect(entered.size).toBeGreaterThan(2);
  expect(late.rooms).toEqual(early.rooms);
  expect([...entered].filter((room) => !late.rooms.includes(room))).toEqual([]);
  expect(late.rooms.filter(({ interior }) => !cellsOf(interior).some(({ x, y }) => late.isDiscovered(x, y)))).toEqual(
    [],
  );
});
