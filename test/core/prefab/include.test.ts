import { generate, prefabFromAscii, Random } from '../../../src/core';
import { contentsOf, isInside, LOCKABLE, seeds } from '../../support/configs';
import { brokenPromises, cellsOf, flood, openness } from '../../support/promises';
import { brokenLocks } from '../../support/solver';
import { boxPiece, planOf, roomsNamed } from './pieces';

const lair = prefabFromAscii(
  `
    ###+###
   ##.....##
  ##.......##
  +....B....+
  ##.......##
   ##.....##
    ###+###`,
  { name: 'lair', tags: ['boss'], rotate: false, legend: { B: { kind: 'monster', variant: 'ogre', data: { hp: 9 } } } },
);
const LAIR_PLAN = ['##.....##', '#.......#', '.........', '#.......#', '##.....##'].join('\n');
const stairsOf = (level) => level.entities.find(({ variant }) => variant === 'down');

describe.each([...LOCKABLE, 'field'])('include in %s', (generator) => {
  it('builds around exactly one boss room, which holds the stairs behind the last lock', () => {
    for (const seed of seeds(6)) {
      const random = new Random(`${generator}/${seed}`);
      const level = generate({
        generator,
        seed,
        locks: generator === 'field' ? 0 : seed % 3,
        passageWidth: random.int(1, 3),
        minWall: { width: random.int(1, 3), height: random.int(1, 3) },
        include: [{ prefab: lair, stairs: true }],
      });
      expect(brokenPromises(level)).toEqual([]);
      const rooms = roomsNamed(level, 'lair');
      expect(rooms).toMatchObject([{ tags: ['boss'] }]);
      expect(planOf(level, rooms[0].interior)).toBe(LAIR_PLAN);
      expect(isInside(rooms[0].interior, stairsOf(level))).toBe(true);
      expect(level.entitiesIn(rooms[0]).filter(({ data }) => data.hp === 9)).toHaveLength(1);
      if (level.config.locks) expect(brokenLocks(level)).toEqual([]);
    }
  });

  it('keeps the start and the ordinary stairs out of a given piece', () => {
    for (const seed of seeds(6)) {
      const level = generate({ generator, seed, include: [lair] });
      const [{ interior }] = roomsNamed(level, 'lair');
      expect([level.start, stairsOf(level)].filter((cell) => isInside(interior, cell))).toEqual([]);
    }
  });
});

describe('include', () => {
  it('puts pieces before the first lock or behind the last as asked', () => {
    for (const seed of seeds(10)) {
      const include = [
        { prefab: 'shrine', zone: 'first', count: 2 },
        { prefab: lair, zone: 'last' },
      ];
      const level = generate({ seed, locks: 2, include });
      const reaches = (lock, { interior }) => {
        const shut = level.entities.filter(({ kind, data }) => kind === 'door' && data.lock === lock);
        const steps = flood(level, level.start, openness(level, shut));
        return cellsOf(interior).some(({ x, y }) => steps[y * level.width + x] >= 0);
      };
      expect(roomsNamed(level, 'shrine').map((room) => reaches('red', room))).toEqual([true, true]);
      expect(roomsNamed(level, 'lair').map((room) => reaches('blue', room))).toEqual([false]);
    }
  });

  it('puts the stairs where they are drawn, and none on the last floor', () => {
    const prefab = prefabFromAscii('#####\n#>..#\n#...#\n#...#\n##+##', { rotate: false, mirror: false, name: 'end' });
    const level = generate({ seed: 1, include: [prefab] });
    const [{ interior }] = roomsNamed(level, 'end');
    expect(stairsOf(level)).toMatchObject({ x: interior.x, y: interior.y });
    const last = generate({ seed: 1, include: [prefab], stairsDown: false });
    expect([roomsNamed(last, 'end').length, stairsOf(last)]).toEqual([1, undefined]);
  });

  it('opens as many doorways as asked', () => {
    for (const doorways of [1, 3]) {
      const level = generate({ seed: 2, include: [{ prefab: lair, doorways }] });
      const doors = level.entitiesIn(roomsNamed(level, 'lair')[0]).filter(({ kind }) => kind === 'door');
      expect(doors).toHaveLength(doorways);
    }
  });

  it('is the only source of its piece, even when the prefab generator has it too', () => {
    const level = generate({ generator: 'prefab', seed: 1, width: 120, height: 120, include: ['throne room'] });
    expect(roomsNamed(level, 'throne room')).toHaveLength(1);
  });

  it("heeds a piece's depth", () => {
    const include = [boxPiece(7, 7, 'N', { name: 'deep', depth: [3, 4] })];
    const counts = [2, 3, 4, 5].map((depth) => roomsNamed(generate({ seed: 1, depth, include }), 'deep').length);
    expect(counts).toEqual([0, 1, 1, 0]);
  });

  it('works on the smallest map', () => {
    for (const seed of seeds(20)) {
      const level = generate({ seed, width: 20, height: 15, include: [{ prefab: lair, stairs: true }] });
      expect(brokenPromises(level)).toEqual([]);
    }
  });

  it("makes the same level from the JSON of a level's config", () => {
    const level = generate({ seed: 3, include: [{ prefab: lair, stairs: true }, 'moat'] });
    expect(contentsOf(generate(JSON.parse(JSON.stringify(level.config))))).toEqual(contentsOf(level));
  });

  it.each([
    [{ include: lair }, /"include" must be a list/],
    [{ include: [null] }, /"include\[0\]" must be a prefab/],
    [{ include: ['#+#\n#.#'] }, /prefabFromAscii/],
    [{ include: ['throne rom'] }, /Did you mean "throne room"/],
    [{ include: [{ prefab: lair, stair: true }] }, /Did you mean "stairs"/],
    [{ include: [{ prefab: lair, stairs: true, count: 2 }] }, /include\[0\]\.count/],
    [{ include: [{ prefab: lair, stairs: true }, 'throne room'] }, /only one prefab can hold the stairs/],
    [{ include: [{ prefab: lair, count: 9 }], width: 30, height: 20 }, /asks for 9 of "lair", but only \d fit/],
    [{ include: [lair], generator: 'overworld' }, /"overworld" cannot "include"/],
    [{ include: [lair], stream: true }, /"include"/],
  ])('refuses bad request %#', (config, cause) => {
    expect(() => generate({ seed: 1, ...config })).toThrow(cause);
  });
});

describe.each([...LOCKABLE, 'field'])('the start in a piece of %s', (generator) => {
  it('is there with the stairs up, however far the boss room must then be', () => {
    for (const seed of seeds(8)) {
      const locks = generator === 'field' ? 0 : seed % 3;
      const include = [{ prefab: lair, start: true }, ...(seed % 2 ? [{ prefab: 'throne room', stairs: true }] : [])];
      const level = generate({ generator, seed, locks, stairsUp: true, passageWidth: 1 + (seed >> 2), include });
      expect([seed, ...brokenPromises(level), ...(locks ? brokenLocks(level) : [])]).toEqual([seed]);
      expect(level.roomAt(level.start.x, level.start.y)).toMatchObject({ name: 'lair', role: 'start' });
    }
  });
});

it.each([
  [[{ prefab: lair, start: true, stairs: true }], /cannot hold both the start and the stairs/],
  [[lair, 'arena'].map((prefab) => ({ prefab, start: true })), /only one prefab can hold the start/],
  [[{ prefab: lair, start: true, zone: 'last' }], /"include\[0\].zone"/],
  [[{ prefab: lair, start: true, count: 2 }], /"include\[0\].count"/],
])('refuses a start that cannot be: %#', (include, message) => {
  expect(() => generate({ include })).toThrow(message);
});
