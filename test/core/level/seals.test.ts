import {
  cellsOfRoom,
  createWorld,
  doorwaysOf,
  entitiesInRoom,
  freeCellsOf,
  generate,
  loadLevel,
  toPass,
} from '../../../src/core';
import { isHiddenDoor } from '../../../src/core/model/door';
import { isBreakable } from '../../../src/core/model/entity';

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const copy = (value) => JSON.parse(JSON.stringify(value));
const doorsOf = (level) => copy(level.entities.filter(({ kind }) => kind === 'door'));
const hear = (level) => {
  const log = [];
  for (const name of ['seal', 'unseal']) level.on(name, () => log.push(name));
  return log;
};

/** Whether a flier with every key could get from a room to another, or well away from it. */
function leaks(level, room) {
  const cells = cellsOfRoom(room);
  const met = new Set(cells.map(({ x, y }) => `${x},${y}`));
  for (const cell of cells) {
    for (const [x, y] of STEPS.map(([dx, dy]) => [cell.x + dx, cell.y + dy])) {
      const isBarred = level.entitiesAt(x, y).some((each) => each.kind === 'door' && toPass(each) === 'barred');
      if (met.has(`${x},${y}`) || !level.traitsAt(x, y).flyable || isBarred) continue;
      const isFar = x < room.x - 2 || y < room.y - 2 || x > room.x + room.width + 1 || y > room.y + room.height + 1;
      if (isFar || level.roomAt(x, y)) return true;
      met.add(`${x},${y}`);
      cells.push({ x, y });
    }
  }
  return false;
}

test.each([
  { locks: 2, secrets: 2 },
  { passageWidth: 3, features: ['lake', 'chasm'] },
  { secrets: 2, minWall: { width: 2, height: 3 } },
  { generator: 'flow' },
  { generator: 'halls' },
  { generator: 'mixed' },
  { generator: 'town' },
  { stream: true, width: Infinity, height: Infinity },
])('every room holds when sealed, and its doors are as they were afterwards: %j', (config) => {
  const level = generate({ seed: 3, ...config });
  level.reveal(level.start, 14);
  const rooms = level.rooms.slice(0, 14);
  expect(rooms.some((room) => leaks(level, room))).toBe(true);
  // Sealing discovers a streamed room's doors.
  if (level.isStreamed)
    for (const room of rooms)
      expect([level.seal(room), leaks(level, room), level.unseal(room)]).toEqual([true, false, true]);
  level.entities
    .filter(({ kind, variant }) => kind === 'door' && !variant)
    .forEach((door, at) => {
      if (at % 3 === 0) level.remove(door);
      if (at % 3 === 1) level.update(door, { open: true });
    });
  const before = doorsOf(level);
  for (const room of rooms) level.seal(room);
  const loaded = loadLevel(copy(level.save()));
  for (const each of [level, loaded]) {
    for (const room of rooms) {
      expect([room.id, each.isSealed(room), leaks(each, room)]).toEqual([room.id, true, false]);
      each.unseal(room);
    }
    expect(doorsOf(each)).toEqual(before);
    expect(each.save().level.seals).toBeUndefined();
  }
});

test.each([1, 3])('no gate gives a secret door away in a wall of %i', (thickness) => {
  let secrets = 0;
  for (let seed = 0; seed < 3; seed++) {
    const level = generate({ seed, secrets: 2, minWall: { width: thickness, height: thickness } });
    for (const room of level.rooms) level.seal(room);
    for (const door of level.entities.filter(isHiddenDoor)) {
      const [across, down] = door.data.axis === 'y' ? [thickness - 1, 0] : [0, thickness - 1];
      const line = { x: door.x - across, y: door.y - down, width: 2 * across + 1, height: 2 * down + 1 };
      expect(level.entitiesIn(line).filter(({ variant }) => variant === 'seal')).toEqual([]);
      expect(toPass(door)).toBe('barred');
      secrets++;
    }
  }
  expect(secrets).toBeGreaterThanOrEqual(6);
});

describe('one room', () => {
  let level, room, doorway, log;
  const addMonster = (cell = freeCellsOf(level, room)[0]) => level.add({ kind: 'monster', x: cell.x, y: cell.y });
  beforeEach(() => {
    level = generate({ seed: 5, width: 48, height: 32, populate: [], features: [], shapes: ['rectangle'] });
    room = level.roomAt(level.start.x, level.start.y);
    [doorway] = doorwaysOf(level, room);
    log = hear(level);
  });

  test('with while, it opens when the last one is removed or leaves, even after a save', () => {
    expect(level.seal(room, { while: 'monster' })).toBe(false);
    const [first, second] = [addMonster(), addMonster()];
    expect([level.seal(room, { while: 'monster' }), level.seal(room, { while: 'monster' })]).toEqual([true, true]);
    level.remove(first);
    const loaded = loadLevel(copy(level.save()));
    const heard = hear(loaded);
    expect(log).toEqual(['seal']);
    level.move(second, level.stairs);
    loaded.remove(loaded.entity(second.id));
    expect([log, heard, loaded.isSealed(room), level.unseal(room)]).toEqual([
      ['seal', 'unseal'],
      ['unseal'],
      false,
      false,
    ]);
  });

  test('loot and monsters in a doorway are brought in, and an exit stays under the gate', () => {
    level.remove(doorway.door);
    const things = ['monster', 'key', 'chest', 'exit'].map((kind) => level.add({ kind, x: doorway.x, y: doorway.y }));
    expect(level.seal(room, { while: 'monster' })).toBe(true);
    expect(things.map((thing) => entitiesInRoom(level, room).includes(thing))).toEqual([true, true, true, false]);
    expect(new Set(things.map(({ x, y }) => `${x},${y}`)).size).toBe(4);
    expect(entitiesInRoom(level, room, 'key')).toEqual([things[1]]);
    expect(freeCellsOf(level, room)).not.toContainEqual({ x: things[1].x, y: things[1].y });
  });

  test('a hole that is made in mid-fight is barred, and listed as a doorway', () => {
    level.seal(room);
    level.remove(doorway.door);
    const { x, y } = room.interior;
    for (const along of [0, 1])
      for (const out of [1, 2, 3, 4]) if (out <= y) level.setTerrain(x + along, y - out, 'water');
    expect(leaks(level, room)).toBe(false);
    expect(doorwaysOf(level, room)).toContainEqual({
      x,
      y: y - 1,
      width: 2,
      height: 1,
      side: 'north',
      walkable: false,
    });
    level.unseal(room);
    expect(level.entities.filter(({ variant }) => variant === 'seal')).toEqual([]);
  });

  test('a monster in a cage keeps nobody in until the cage is open', () => {
    const { x, y } = room.interior;
    const cage = { x: x + 2, y: y + 2 };
    for (const [dx, dy] of STEPS.slice(1)) level.setTerrain(cage.x + dx, cage.y + dy, 'wall');
    const door = level.add({ kind: 'door', variant: 'locked', x: cage.x + 1, y: cage.y });
    addMonster(cage);
    expect(level.seal(room, { while: 'monster' })).toBe(false);
    level.update(door, { open: true });
    expect(level.seal(room, { while: 'monster' })).toBe(true);
  });

  test('a cracked wall cannot be broken until the room opens', () => {
    level.remove(doorway.door);
    const wall = level.add({ kind: 'door', variant: 'cracked', x: doorway.x, y: doorway.y, data: { fragile: true } });
    expect([level.seal(room), isBreakable(wall), level.unseal(room), isBreakable(wall)]).toEqual([
      true,
      false,
      true,
      true,
    ]);
  });

  test('a listener may open it while it is being sealed', () => {
    const before = doorsOf(level);
    level.on('update', () => level.unseal(room));
    level.seal(room);
    expect([level.isSealed(room), doorsOf(level)]).toEqual([false, before]);
  });

  test('bad input is refused by name', () => {
    expect(() => level.seal(undefined)).toThrow(/seal needs a room of this level/);
    expect(() => doorwaysOf(level, generate({ seed: 1 }).rooms[2])).toThrow(/doorwaysOf needs a room of this level/);
    expect(() => level.seal(room, { while: 3 })).toThrow(/seal.while/);
    level.seal(room);
    const saved = copy(level.save());
    saved.level.seals[0][0] = 'nowhere';
    expect(() => loadLevel(saved)).toThrow(/"seals"/);
  });
});

test("a world's save keeps a seal", () => {
  const plan = { seed: 1, start: 'crypt', places: { crypt: { generator: 'rooms', floors: 2 } } } as const;
  const world = createWorld(plan);
  world.travel(world.start);
  const level = world.level('crypt');
  const [room] = level.rooms;
  level.add({ kind: 'boss', ...freeCellsOf(level, room)[0] });
  world.save();
  level.seal(room, { while: 'boss' });
  const loaded = createWorld(plan, copy(world.save())).level('crypt');
  expect(loaded.isSealed(room)).toBe(true);
  loaded.remove(entitiesInRoom(loaded, room, 'boss')[0]);
  expect(loaded.isSealed(room)).toBe(false);
});
