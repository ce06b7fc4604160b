import {
  defineGenerator,
  defineSetPiece,
  findPath,
  generate,
  loadLevel,
  prefabFromAscii,
  Random,
} from '../../../src/core';
import { Painter } from '../../../src/themes';
import { contentsOf, isInside, LOCKABLE, rollShape, seeds } from '../../support/configs';
import { doubledDoorsOf, leaksOf } from '../../support/doors-and-corners';
import { brokenPromises, cellsUnder, flood, openness, stepsTo } from '../../support/promises';
import { brokenLocks } from '../../support/solver';

const NAMES = ['island', 'guardedVault', 'cage', 'trappedHall', 'crackedWall', 'ambush', 'leverChain'];
const DUNGEONS = [...LOCKABLE, 'flow'];

const piecesOf = (level) => level.rooms.filter(({ tags }) => tags?.includes('setPiece'));
const inside = (level, room, kind) =>
  level.entities.filter((entity) => entity.kind === kind && isInside(room.interior, entity));
const isGate = ({ kind, variant }) => kind === 'door' && variant === 'gate';
const isCracked = ({ variant }) => variant === 'cracked';

/** What can be got at with some entities in the way, pulling every lever in reach that is not among `untouched`. */
function reach(level, barred = [], untouched = []) {
  for (let shut = level.entities.filter(isGate); ;) {
    const steps = flood(level, level.start, openness(level, [...barred, ...shut]));
    const has = (entity) =>
      entity.solid || entity.kind === 'exit'
        ? stepsTo(level, steps, entity) < Infinity
        : steps[entity.y * level.width + entity.x] >= 0;
    const pulled = level.entities.filter((each) => each.kind === 'switch' && !untouched.includes(each) && has(each));
    const left = shut.filter((gate) => !pulled.some(({ data }) => data.switch === gate.data.switch));
    if (left.length === shut.length) return has;
    shut = left;
  }
}

/** Floors that have just this set piece, dug from spare rock. */
function floorsWith(name, count = 24) {
  const floors = seeds(count)
    .map((seed) => generate({ seed, depth: 1 + (seed % 8), setPieces: [name] }))
    .filter((level) => piecesOf(level).length > 0);
  expect(floors.length).toBeGreaterThan(0.6 * count);
  return floors.map((level) => {
    const [room] = piecesOf(level);
    const chests = inside(level, room, 'chest');
    expect([room.name, room.role, chests.length > 0]).toEqual([name, 'treasure', true]);
    expect(chests.every(({ data }) => data.holds.length >= 2)).toBe(true);
    expect(chests.every(reach(level))).toBe(true);
    return { level, room, chests, levers: level.entities.filter(({ kind }) => kind === 'switch') };
  });
}

describe('each has a point', () => {
  test('the treasure of an island is reached only by its bridge', () => {
    const moats = new Set();
    for (const { level, room, chests } of floorsWith('island')) {
      const cells = seeds(room.width * room.height).map((at) => ({
        x: room.x + (at % room.width),
        y: room.y + Math.floor(at / room.width),
        data: {},
      }));
      const bridges = cells.filter(({ x, y }) => level.terrainAt(x, y) === 'bridge');
      expect(chests.some(reach(level, bridges))).toBe(false);
      for (const { x, y } of cells) if (!level.isWalkable(x, y)) moats.add(level.terrainAt(x, y));
    }
    expect([...moats].sort()).toEqual(['chasm', 'lava', 'wall', 'water']);
  });

  test('a vault has guards, and is shut until its lever is pulled', () => {
    for (const { level, room, chests, levers } of floorsWith('guardedVault')) {
      expect(inside(level, room, 'monster').length).toBeGreaterThanOrEqual(2);
      expect(chests.some(reach(level, [], levers))).toBe(false);
    }
  });

  test('the lever of a cage lies outside its room, and frees the prisoner', () => {
    for (const { level, room, chests, levers } of floorsWith('cage')) {
      const [prisoner] = inside(level, room, 'npc');
      expect(levers.map((lever) => isInside(room, lever))).toEqual([false]);
      expect([prisoner, ...chests].some(reach(level, [], levers))).toBe(false);
      expect(reach(level)(prisoner)).toBe(true);
    }
  });

  test('a trapped hall has a way that steps on no trap, and it is the longer one', () => {
    for (const { level, room, chests } of floorsWith('trappedHall')) {
      const traps = inside(level, room, 'trap');
      const walk = (shut) => stepsTo(level, flood(level, level.start, openness(level, shut)), chests[0]);
      expect(walk(traps)).toBeLessThan(Infinity);
      expect(walk(traps)).toBeGreaterThan(walk([]));
    }
  });

  test('a cache is hidden and out of reach until its wall is broken', () => {
    for (const { level, chests } of floorsWith('crackedWall')) {
      const wall = level.entities.find(isCracked);
      const isShown = (entity) => new Painter(level).spriteOf(entity) !== undefined;
      expect(chests.some(reach(level, [wall]))).toBe(false);
      expect(findPath(level, level.start, chests[0], { bump: true })).toBeNull();
      expect([isShown(wall), isShown(chests[0])]).toEqual([true, false]);
      level.remove(wall);
      expect(isShown(chests[0])).toBe(true);
    }
  });

  test('the plate of an ambush cannot be walked round, and lets its monsters out', () => {
    for (const { level, room, chests, levers } of floorsWith('ambush')) {
      const monsters = inside(level, room, 'monster');
      expect(monsters.length).toBeGreaterThanOrEqual(2);
      expect(chests.some(reach(level, levers))).toBe(false);
      expect([monsters.some(reach(level, [], levers)), monsters.every(reach(level))]).toEqual([false, true]);
    }
  });

  test('a chain needs each of its three levers', () => {
    for (const { level, chests, levers } of floorsWith('leverChain'))
      expect(levers.map((lever) => chests.some(reach(level, [], [lever])))).toEqual([false, false, false]);
  });
});

describe('by default', () => {
  test.each(DUNGEONS)('nearly every floor of %s has one, off the way to the stairs', (generator) => {
    let found = 0;
    for (const seed of seeds(20)) {
      const level = generate({ generator, seed });
      const rooms = piecesOf(level);
      found += Number(rooms.length > 0);
      expect(brokenPromises(level)).toEqual([]);
      const inPieces = level.entities.filter((entity) => rooms.some((room) => isInside(room.interior, entity)));
      expect(inPieces.filter(({ kind }) => kind === 'exit' || kind === 'key')).toEqual([]);
      expect(rooms.filter((room) => room.onMainPath || isInside(room.interior, level.start))).toEqual([]);
      const walls = level.entities.filter(isCracked);
      const ownLevers = level.entities.filter(({ kind, data }) => kind === 'switch' && data.switch.includes('/'));
      expect(reach(level, [...inPieces, ...walls], ownLevers)(level.stairs)).toBe(true);
    }
    expect(found).toBeGreaterThanOrEqual(17);
  });

  test('all seven turn up, and a large floor has several, no two alike', () => {
    const names = seeds(80).flatMap((seed) => piecesOf(generate({ seed })).map(({ name }) => name));
    expect([...new Set(names)].sort()).toEqual([...NAMES].sort());
    const many = piecesOf(generate({ seed: 1, width: 160, height: 100 })).map(({ name }) => name);
    expect([many.length, new Set(many).size]).toEqual([4, 4]);
  });

  test('the rest of the floor keeps its links, and the set piece has one', () => {
    for (const seed of seeds(20)) {
      const level = generate({ seed });
      const ids = piecesOf(level).map(({ id }) => id);
      const others = level.rooms.filter(({ id }) => !ids.includes(id));
      expect(piecesOf(level).map(({ links }) => links.length)).toEqual(ids.map(() => 1));
      expect(others.map(({ links }) => links.filter((id) => !ids.includes(id)).sort())).toEqual(
        generate({ seed, setPieces: [] }).rooms.map(({ links }) => [...links].sort()),
      );
    }
  });

  test('no island is made for a theme that cannot draw its moat', () => {
    const has = (featureTerrains) =>
      seeds(40).some((seed) => piecesOf(generate({ seed, depth: 5, featureTerrains }))[0]?.name === 'island');
    expect([has(['wall', 'floor']), has(['water', 'bridge'])]).toEqual([false, true]);
  });

  test('there are none where they do not belong', () => {
    const own = defineGenerator({
      name: 'own',
      carve: (draft) => draft.fill({ x: 20, y: 20, width: 40, height: 9 }, 'floor'),
    });
    const configs = [
      { setPieces: [] },
      { populate: false },
      { populate: [{ kind: 'chest', count: 1 }] },
      { rooms: 6 },
      { generator: 'prefab', prefabs: ['arena'] },
      { generator: own },
      ...['town', 'overworld', 'field'].map((generator) => ({ generator })),
      { generator: 'flow', flow: { rooms: { a: { role: 'start' }, b: { role: 'goal' } }, links: [['a', 'b']] } },
    ];
    for (const config of configs) expect(piecesOf(generate({ seed: 1, ...config }))).toEqual([]);
    expect(piecesOf(generate({ seed: 1, generator: own, setPieces: ['defaults'] }))).toHaveLength(1);
    expect(generate({ seed: 1, stream: true, setPieces: ['defaults'] }).isStreamed).toBe(true);
  });

  test.each(LOCKABLE)('%s keeps its promises at any shape, and its locks', (generator) => {
    const random = new Random(`set pieces/${generator}`);
    for (let left = 12; left > 0; left--) {
      const level = generate({ ...rollShape(generator, random), setPieces: ['defaults'] });
      expect(brokenPromises(level)).toEqual([]);
    }
    for (const seed of seeds(4)) expect(brokenLocks(generate({ generator, seed, locks: 3, secrets: 1 }))).toEqual([]);
  });
});

describe('a count', () => {
  test.each(LOCKABLE)('is met on %s, and each copy has levers of its own', (generator) => {
    const setPieces = [
      { setPiece: 'cage', count: 2 },
      { setPiece: 'guardedVault', count: 2 },
    ];
    for (const seed of seeds(4)) {
      const level = generate({ generator, seed, setPieces });
      expect(piecesOf(level).map(({ name }) => name)).toEqual(['cage', 'cage', 'guardedVault', 'guardedVault']);
      expect(new Set(level.entities.filter(isGate).map(({ data }) => data.switch)).size).toBe(4);
      expect(level.entities.filter(({ kind }) => kind === 'chest').every(reach(level))).toBe(true);
      expect(brokenPromises(level)).toEqual([]);
    }
  });

  test.each([2, 3])('is met for a hero %i cells wide between thick walls', (passageWidth) => {
    for (const setPiece of NAMES.slice(0, 5)) {
      const config = { seed: 1, passageWidth, minWall: { width: 2, height: 3 }, setPieces: [{ setPiece, count: 1 }] };
      const level = generate(config);
      expect([piecesOf(level).length, brokenPromises(level)]).toEqual([1, []]);
    }
  });

  test('leaves each way in with one door', () => {
    for (const seed of seeds(12)) {
      const level = generate({ seed, setPieces: [{ setPiece: 'ambush', count: 2 }] });
      expect([...leaksOf(level), ...doubledDoorsOf(level)]).toEqual([]);
    }
  });

  test('that cannot be met is an error', () => {
    expect(() => generate({ width: 30, height: 20, setPieces: [{ setPiece: 'island', count: 9 }] })).toThrow(
      /"setPieces" asks for 9 of "island"/,
    );
    expect(() => generate({ passageWidth: 3, setPieces: [{ setPiece: 'ambush', count: 1 }] })).toThrow(/"ambush"/);
  });
});

describe("a game's own", () => {
  const legend = {
    G: { kind: 'door', variant: 'gate', data: { switch: 'a' } },
    '/': { kind: 'switch', data: { switch: 'a' } },
  };
  const pieceOf = (text, more = {}) =>
    defineSetPiece({ name: 'shrine', prefabs: [prefabFromAscii(text, { name: 'cell', legend, ...more })] });

  test('gets a lever for a gate that has none, and is made again from its config as JSON', () => {
    const level = generate({ seed: 3, setPieces: [pieceOf('#####\n#.$.#\n#...#\n##G##', { tags: 'holy' })] });
    expect(piecesOf(level)).toMatchObject([{ name: 'shrine', tags: ['setPiece', 'holy'] }]);
    const [gate] = level.entities.filter(isGate);
    expect(cellsUnder(gate).every((cell) => reach(level)(cell))).toBe(true);
    const loaded = loadLevel(JSON.parse(JSON.stringify(level.save())));
    expect(contentsOf(loaded)).toEqual(contentsOf(level));
    expect(contentsOf(generate(JSON.parse(JSON.stringify(level.config))))).toEqual(contentsOf(level));
  });

  test('keeps to its floors', () => {
    const setPieces = [pieceOf('#####\n#.$.#\n#...#\n##+##', { depth: [2, 3] })];
    expect([1, 2, 3, 4].map((depth) => piecesOf(generate({ seed: 1, depth, setPieces })).length)).toEqual([0, 1, 1, 0]);
  });

  test('is refused by the solver if its lever is behind its own gate', () => {
    const setPieces = [pieceOf('#####\n#/.$#\n#...#\n##G##\n#...#\n#...#\n##+##')];
    expect(() => generate({ setPieces })).toThrow(
      'Prefab "cell": It has a switch that cannot be reached before the door',
    );
  });

  test.each([
    [{ setPieces: 'island' }, /"setPieces" must be a list/],
    [{ setPieces: ['iland'] }, /island/],
    [{ setPieces: [{ setPiece: 'cage', count: -1 }] }, /setPieces\[0\]\.count/],
    [{ setPieces: [{ name: 'empty', prefabs: [] }] }, /empty\.prefabs/],
    [{ setPieces: [null] }, /setPieces\[0\]/],
    [{ setPieces: ['cage'], stream: true }, /"setPieces" needs the whole level/],
  ])('%j is refused', (config, message) => expect(() => generate(config)).toThrow(message));
});
