import { builtInPrefabs, generate, loadLevel, Prefab, prefabFromAscii, Random } from '../../../src/core';
import { average, contentsOf, isInside, rollShape, seeds } from '../../support/configs';
import { brokenPromises, cellsOf } from '../../support/promises';
import { boxPiece, planOf, roomsNamed } from '../prefab/pieces';

const floor = (config) => generate({ generator: 'prefab', seed: 1, ...config });
const plain = boxPiece(7, 7, 'NESW', { name: 'plain' });
const HOOK = `
  ###+###
  #.....#
  +.....+
  #.....#
  #...###
  #...#
  ##+##`;

describe('the built-in pieces', () => {
  it('are 20 or more, and most are not rectangles', () => {
    const isRectangle = ({ interior }, level) => !planOf(level, interior).includes('#');
    const shapes = builtInPrefabs().map(({ name }) => {
      const level = floor({ prefabs: [name], width: 30, height: 30 });
      expect(brokenPromises(level)).toEqual([]);
      return isRectangle(level.rooms[0], level);
    });
    expect(shapes.length).toBeGreaterThanOrEqual(20);
    expect(shapes.filter(Boolean).length).toBeLessThan(shapes.length / 4);
  });

  it('give 20 or more to choose from with the widest passages and the thickest walls', () => {
    const level = floor({ width: 200, height: 200, passageWidth: 3, minWall: { width: 3, height: 3 } });
    expect(new Set(level.rooms.map(({ name }) => name)).size).toBeGreaterThanOrEqual(20);
  });
});

describe('the prefab generator', () => {
  it("keeps the promises with a designer's odd pieces at any size, passage and wall", () => {
    const prefabs = [prefabFromAscii(HOOK), boxPiece(5, 5, 'N'), boxPiece(12, 5, 'NS', { rotate: false })];
    for (const seed of seeds(30)) {
      const config = { ...rollShape('prefab', new Random(`odd/${seed}`)), prefabs };
      expect({ seed, faults: brokenPromises(generate(config)) }).toEqual({ seed, faults: [] });
    }
  });

  it.each([
    [{}, 8],
    [{ mirror: false }, 4],
    [{ rotate: false }, 2],
    [{ rotate: false, mirror: false }, 1],
  ])('copies a piece as drawn, with %j in %i orientations', (options, orientations) => {
    const prefabs = [prefabFromAscii('###+###\n#.....#\n+.....+\n#...###\n##+##', options)];
    const level = floor({ prefabs, width: 120, height: 120, minWall: { width: 2 } });
    const plans = new Set(level.rooms.map(({ interior }) => planOf(level, interior)));
    expect(plans).toContain('.....\n.....\n...##');
    expect(plans.size).toBe(orientations);
  });

  it('opens walls only at drawn doorways', () => {
    for (const seed of seeds(6)) {
      const level = floor({ seed, prefabs: [plain] });
      for (const room of level.rooms) {
        const isWallOrDoorway = ({ x, y }) => !level.isWalkable(x, y) || x === room.x + 3 || y === room.y + 3;
        const ring = cellsOf(room).filter(({ x, y }) => !((x - room.x) % 6 && (y - room.y) % 6));
        expect(ring.every(isWallOrDoorway)).toBe(true);
      }
    }
  });

  it('joins pieces wall to wall or by corridors, as told', () => {
    const hasCorridor = (level) =>
      cellsOf(level.bounds).some(
        ({ x, y }) => level.isWalkable(x, y) && !level.roomsIn({ x, y, width: 1, height: 1 })[0],
      );
    const sharesDoor = (level) =>
      level.entities.some(
        (door) => door.kind === 'door' && level.roomsIn({ ...door, width: 1, height: 1 }).length === 2,
      );
    const kinds = [0, 0.5, 1].map((corridors) => floor({ prefabs: [plain], corridors, loops: 0 }));
    expect(kinds.map(hasCorridor)).toEqual([false, true, true]);
    expect(kinds.map(sharesDoor)).toEqual([true, true, false]);
  });

  it('has loops unless told not to', () => {
    // Each loop rings an island of wall, and this piece has none of its own.
    const loopsOf = (level) => {
      let euler = 0;
      for (const { x, y } of cellsOf(level.bounds)) {
        const [here, east, south, both] = [
          [0, 0],
          [1, 0],
          [0, 1],
          [1, 1],
        ].map(([dx, dy]) => Number(level.isWalkable(x + dx, y + dy)));
        euler += here * (1 - east - south + east * south * both);
      }
      return 1 - euler;
    };
    for (const seed of seeds(6)) {
      expect(loopsOf(floor({ seed, prefabs: [plain], loops: 0 }))).toBe(0);
      expect(loopsOf(floor({ seed, prefabs: [plain] }))).toBeGreaterThan(2);
    }
  });

  it('fills the map even when every piece is a dead end', () => {
    const prefabs = [boxPiece(7, 5, 'N')];
    const rooms = seeds(30).map((seed) => floor({ seed, prefabs, width: 40, height: 30 }).rooms.length);
    expect(Math.min(...rooms)).toBeGreaterThan(4);
  });

  it('picks pieces by weight', () => {
    const prefabs = [5, 1, 0].map((weight) => boxPiece(7, 7, 'NESW', { name: `w${weight}`, weight }));
    const level = floor({ prefabs, width: 220, height: 220 });
    const [heavy, light, none] = ['w5', 'w1', 'w0'].map((name) => roomsNamed(level, name).length);
    expect(heavy / light).toBeGreaterThan(4);
    expect(heavy / light).toBeLessThan(6.5);
    expect(none).toBe(0);
  });

  it('keeps least and most counts', () => {
    const prefabs = [
      plain,
      boxPiece(21, 15, 'N', { name: 'one', count: 1 }),
      boxPiece(9, 7, 'NS', { name: 'few', count: [2, 3], weight: 50 }),
      boxPiece(6, 6, 'W', { name: 'rare', count: [4, Infinity], weight: 0 }),
    ];
    for (const seed of seeds(6)) {
      const level = floor({ seed, prefabs, locks: seed % 2 });
      const [one, few, rare] = ['one', 'few', 'rare'].map((name) => roomsNamed(level, name).length);
      expect([one, rare]).toEqual([1, 4]);
      expect([2, 3]).toContain(few);
    }
  });

  it('chooses pieces by depth and by tag, and hands their tags to the rooms', () => {
    const prefabs = [plain, boxPiece(7, 7, 'NESW', { name: 'deep', depth: [3, 5], tags: ['dark', 'wet'] })];
    expect([2, 3, 5, 6].map((depth) => roomsNamed(floor({ prefabs, depth }), 'deep').length > 0)).toEqual([
      false,
      true,
      true,
      false,
    ]);
    const { rooms } = floor({ prefabs, depth: 3, tags: 'wet' });
    expect(new Set(rooms.map(({ name, tags }) => `${name} ${tags}`))).toEqual(new Set(['deep dark,wet']));
  });

  it('hangs a door in a doorway between two parts of a piece', () => {
    const prefabs = [prefabFromAscii('#########\n#...#...#\n+...+...+\n#...#...#\n#########')];
    for (const passageWidth of [1, 2, 3]) {
      const level = floor({ prefabs, passageWidth });
      expect(brokenPromises(level)).toEqual([]);
      for (const { interior } of level.rooms) {
        expect(level.entitiesIn(interior).filter(({ kind }) => kind === 'door')).toHaveLength(1);
      }
    }
  });

  it('skips the orientations in which an inner wall is too thin', () => {
    const prefabs = [prefabFromAscii('####+####\n#.......#\n#.......#\n+..###..+\n#.......#\n#.......#\n####+####')];
    const level = floor({ prefabs, minWall: { width: 1, height: 3 } });
    expect(brokenPromises(level)).toEqual([]);
    expect(new Set(level.rooms.map(({ interior }) => `${interior.width}x${interior.height}`))).toEqual(
      new Set(['5x7']),
    );
  });

  it('makes the same level from the JSON of its config, and keeps its rooms in a save', () => {
    const level = floor({ prefabs: ['defaults', prefabFromAscii(HOOK, { weight: 9, tags: 'hook' })] });
    expect(contentsOf(generate(JSON.parse(JSON.stringify(level.config))))).toEqual(contentsOf(level));
    expect(contentsOf(loadLevel(JSON.stringify(level.save())))).toEqual(contentsOf(level));
  });
});

describe('slots', () => {
  const drawing = '###+###\n#?...?#\n+.....+\n#?...!#\n###+###';
  const piece = (options = {}) =>
    prefabFromAscii(drawing, { rotate: false, mirror: false, legend: { '!': { slot: 'prize' } }, ...options });
  const held = (level) =>
    level.rooms.map(({ interior: { x, y } }) =>
      [
        [0, 0],
        [4, 0],
        [0, 2],
        [4, 2],
      ].map(([dx, dy]) => level.entitiesAt(x + dx, y + dy)[0]?.kind ?? ''),
    );
  const large = { width: 160, height: 160, populate: false, stairsDown: false };

  it('are rolled anew at each placing, by weight and by name', () => {
    const slotRules = [{ kind: 'coin', weight: 3 }, {}, { kind: 'gem', slot: 'prize' }];
    const rooms = held(floor({ ...large, prefabs: [piece()], slotRules }));
    expect(new Set(rooms.map((kinds) => kinds.slice(0, 3).join())).size).toBe(8);
    expect(average(rooms.map((kinds) => Number(kinds[0] === 'coin')))).toBeCloseTo(0.75, 1);
    expect(rooms.filter((kinds) => kinds[3] !== 'gem').length).toBeLessThan(2);
    expect(rooms.flatMap((kinds) => kinds.slice(0, 3))).not.toContain('gem');
  });

  it("follow a piece's own rules before the generator's", () => {
    const prefabs = [piece({ slotRules: [{ kind: 'urn' }] })];
    expect(floor({ ...large, prefabs, slotRules: [{ kind: 'coin' }] }).entities.map(({ kind }) => kind)).not.toContain(
      'coin',
    );
    expect(held(floor({ ...large, prefabs })).flat()).toContain('urn');
  });

  it('hold no monster near the start, and nothing when population is off', () => {
    for (const seed of seeds(6)) {
      const { entities, start } = floor({ seed, prefabs: [piece()], populate: ['defaults'] });
      const monsters = entities.filter(({ kind, variant }) => kind === 'monster' && !['rat', 'bat'].includes(variant));
      expect(monsters.length).toBeGreaterThan(0);
      for (const { x, y } of monsters) expect(Math.abs(x - start.x) + Math.abs(y - start.y)).toBeGreaterThanOrEqual(10);
    }
    expect(new Set(floor({ populate: false }).entities.map(({ kind }) => kind))).toEqual(new Set(['door', 'exit']));
  });
});

describe('a painted piece', () => {
  const sheet = {
    name: 'art',
    image: 'art.png',
    imageWidth: 160,
    imageHeight: 160,
    tileWidth: 16,
    tileHeight: 16,
    margin: 0,
    spacing: 0,
  };
  const drawn = prefabFromAscii('###+###\n#.....#\n+..#..+\n#.....#\n###+###');
  const paint = drawn.terrain.map((_, index) => [
    { sheet, index, flipX: index % 2 === 0, flipY: false, flipDiagonal: false },
  ]);
  const prefab = new Prefab({ ...drawn, paint, name: 'mural' });

  it.each([{ generator: 'prefab', prefabs: [prefab] }, { include: [prefab] }])(
    'keeps its tiles, unturned and exempt from minWall (%#)',
    (config) => {
      const level = generate({ seed: 1, minWall: { width: 2, height: 3 }, ...config });
      expect(brokenPromises(level)).toEqual([]);
      const rooms = roomsNamed(level, 'mural');
      expect(rooms.length).toBeGreaterThan(0);
      for (const { interior } of rooms) {
        cellsOf({ x: interior.x - 1, y: interior.y - 1, width: 7, height: 5 }).forEach(({ x, y }, index) => {
          const isOpened = level.isWalkable(x, y) && drawn.terrain[index] === 'wall';
          expect(level.paintAt(x, y)).toEqual(isOpened ? undefined : paint[index]);
        });
      }
    },
  );
});

describe('a piece that cannot be used', () => {
  it.each([
    ['#####\n#...#\n#####', {}, /no doorway/],
    ['##+##\n#####', {}, /no floor/],
    ['+####\n#...#\n#####', {}, /doorway at row 1, column 1 has no floor beside it/],
    ['#+####\n#..#.#\n######', {}, /floor at row 2, column 5 is cut off/],
    ['#+####\n#..$.#\n######', {}, /floor at row 2, column 5 is cut off/],
    ['#+###\n#.$$#\n#####', {}, /chest at row 2, column 4 cannot be reached/],
    ['##+##\n#...#\n#.#.#\n#...#\n#####', { minWall: { width: 2 } }, /row 3, column 3 is thinner than "minWall"/],
    ['##+##\n#...#\n#####', { passageWidth: 2 }, /"passageWidth" 2/],
    ['#########\n#...#...#\n+.......+\n#...#...#\n#########', { passageWidth: 2 }, /"passageWidth" 2/],
    [boxPiece(30, 30, 'N').toAscii(), { width: 20, height: 15 }, /"width" and "height" of 30 x 30/],
  ])('is refused with its name and the cause (%#)', (drawing, config, cause) => {
    const prefab = prefabFromAscii(drawing, { name: 'flawed' });
    for (const use of [{ generator: 'prefab', prefabs: ['defaults', prefab] }, { include: [prefab] }]) {
      expect(() => generate({ ...use, ...config })).toThrow(/^Prefab "flawed": /);
      expect(() => generate({ ...use, ...config })).toThrow(cause);
    }
  });

  it.each([
    [{ prefabs: [] }, /one or more prefabs/],
    [{ prefabs: [{}] }, /"prefabs\[0\]" must be a prefab/],
    [{ tags: 'watr' }, /Did you mean "water"/],
    [{ prefabs: [boxPiece(7, 7, 'N', { depth: 4 })] }, /no prefab to build floor 1/],
    [
      { prefabs: [boxPiece(9, 9, 'NS', { name: 'many', count: 5 })], width: 20, height: 15 },
      /"many".*"count" asks for 5/,
    ],
    [{ prefabs: [boxPiece(9, 9, 'NS', { name: 'many', count: 1e6 })] }, /"many".*"count" asks for 1000000/],
  ])('as is a request that cannot be met (%#)', (config, cause) => {
    expect(() => floor(config)).toThrow(cause);
  });
});

it("never digs through a piece's wall, even to reach a locked door", () => {
  const cell = prefabFromAscii(
    `
    ####+####
    #.......#
    #.......#
    +.......#
    #.......#
    ######+##`,
    { name: 'cell', rotate: false, mirror: false },
  );
  for (const seed of seeds(150)) {
    const level = generate({ generator: 'prefab', prefabs: [cell], seed, locks: 1 + (seed % 8), secrets: seed % 2 });
    const breaches = level.rooms
      .filter(({ name }) => name === 'cell')
      .flatMap(({ interior: { x, y } }) =>
        cellsOf({ x: -1, y: -1, width: 9, height: 6 }).filter(
          (at) =>
            !isInside({ x: 0, y: 0, width: 7, height: 4 }, at) &&
            !['3,-1', '-1,2', '5,4'].includes(`${at.x},${at.y}`) &&
            level.isWalkable(x + at.x, y + at.y),
        ),
      );
    expect([seed, ...breaches]).toEqual([seed]);
  }
});
