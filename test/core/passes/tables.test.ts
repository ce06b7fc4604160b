import { defineGenerator, generate, loadLevel, prefabFromAscii } from '../../../src/core';
import { contentsOf, isInside, seeds } from '../../support/configs';
import { brokenPromises, cellsOf, SIDES } from '../../support/promises';

const TABLE = [
  { variant: 'rat', weight: 5, depth: [1, 3], pack: [2, 4] },
  { variant: 'ogre', weight: 1, cost: 5 },
  { variant: 'ghost', weight: 1, depth: [3, Infinity] },
];

/** Rooms of 9 x 9 in a chequer, of which every other one is for a fight. */
const arenas = defineGenerator({
  name: 'arenas',
  stream: true,
  carve(draft) {
    for (let y = 4; y + 10 < draft.height; y += 14) {
      for (let x = 4; x + 10 < draft.width; x += 14) {
        const interior = { x, y, width: 9, height: 9 };
        draft.fill(interior, 'floor');
        draft.addRoom({ interior, tags: (x + y) % 28 === 8 ? ['fight'] : ['rest'] });
      }
    }
  },
});

const BOX = { x: -64, y: -64, width: 128, height: 128 };
const KINDS_OF_LEVEL = [
  ['finite', {}],
  ['streamed', { stream: true }],
];

function populated(rule, config = {}) {
  const level = generate({ generator: arenas, seed: 1, ...config, populate: [{ kind: 'monster', ...rule }] });
  level.reveal(level.start, { box: BOX });
  const rooms = level.rooms.filter((room) => cellsOf(room.interior).every(({ x, y }) => level.isDiscovered(x, y)));
  const found = level.entities.filter(({ kind }) => kind !== 'exit');
  return { level, rooms, found, inRoom: ({ interior }) => found.filter((entity) => isInside(interior, entity)) };
}

const variantsOf = (entities) => [...new Set(entities.map(({ variant }) => variant))].sort();

describe.each(KINDS_OF_LEVEL)('a spawn table on a %s level', (_, config) => {
  it('draws by weight', () => {
    const table = [{ variant: 'common', weight: 3 }, { variant: 'rare' }, { variant: 'never', weight: 0 }];
    const { found } = populated({ density: 0.3, table }, config);
    expect(variantsOf(found)).toEqual(['common', 'rare']);
    expect(found.filter(({ variant }) => variant === 'common').length / found.length).toBeCloseTo(0.75, 1);
  });

  it.each([
    [1, ['ogre', 'rat']],
    [3, ['ghost', 'ogre', 'rat']],
    [400, ['ghost', 'ogre']],
  ])('has the rows of floor %i', (depth, variants) => {
    expect(variantsOf(populated({ density: 0.05, table: TABLE }, { ...config, depth }).found)).toEqual(variants);
  });

  it('draws for each room of a tag, and for no other', () => {
    const { level, rooms, inRoom } = populated({ tags: 'fight', perRoom: [2, 3], variant: 'rat' }, config);
    const countsIn = (tag) =>
      rooms
        .filter(
          (room) => room.tags.includes(tag) && !isInside(room, level.start) && !isInside(room, level.stairs ?? {}),
        )
        .map((room) => inRoom(room).length);
    expect([new Set(countsIn('fight')), new Set(countsIn('rest'))]).toEqual([new Set([2, 3]), new Set([0])]);
  });

  it('stands a pack together', () => {
    const { level, rooms, inRoom } = populated({ perRoom: 1, table: [{ variant: 'rat', pack: [3, 5] }] }, config);
    const packs = rooms.filter((room) => !isInside(room, level.start)).map(inRoom);
    expect(new Set(packs.map(({ length }) => length))).toEqual(new Set([3, 4, 5]));
    for (const pack of packs)
      for (const { x, y } of pack)
        expect(Math.max(...pack.map((other) => Math.abs(other.x - x) + Math.abs(other.y - y)))).toBeLessThanOrEqual(4);
  });

  it("spends each room's budget, and no more", () => {
    const { level, rooms, inRoom } = populated({ perRoom: 20, budget: 9, table: TABLE }, config);
    const spent = rooms
      .filter((room) => !isInside(room, level.start))
      .map((room) => inRoom(room).reduce((sum, { variant }) => sum + (variant === 'ogre' ? 5 : 1), 0));
    // With 1 left, the least pack of rats cannot be paid for.
    expect(new Set(spent)).toEqual(new Set([8, 9]));
  });

  it('fills a chest from nested tables, and a save keeps what it holds', () => {
    const weapons = [{ variant: 'axe', data: { damage: 3 } }, { variant: 'bow' }];
    const table = [{ variant: 'coins', pack: [10, 20] }, { kind: 'weapon', table: weapons }, { weight: 1 }];
    const { level, found } = populated({ kind: 'chest', perRoom: 3, holds: { table, count: 2 } }, config);
    const things = found.flatMap(({ data }) => data.holds);
    expect(new Set(found.map(({ data }) => data.holds.length))).toEqual(new Set([0, 1, 2]));
    expect(things).toContainEqual({ kind: 'weapon', variant: 'axe', count: 1, data: { damage: 3 } });
    expect(variantsOf(things)).toEqual(['axe', 'bow', 'coins']);
    for (const { kind, count } of things.filter(({ variant }) => variant === 'coins'))
      expect([kind, count >= 10 && count <= 20]).toEqual(['item', true]);
    expect(loadLevel(JSON.stringify(level.save()), { generators: [arenas] }).entities).toEqual(level.entities);
  });
});

describe('a spawn table', () => {
  it('keeps the promises with solid packs, and never places a part of one', () => {
    for (const seed of seeds(20)) {
      const rule = { kind: 'crate', density: 0.05, optional: true, table: [{ solid: true, variant: 'a', pack: 3 }] };
      const level = generate({
        generator: seed % 2 ? 'maze' : 'rooms',
        seed,
        passageWidth: 1 + (seed % 3),
        populate: [rule],
      });
      expect([
        seed,
        ...brokenPromises(level),
        level.entities.filter(({ kind }) => kind === 'crate').length % 3,
      ]).toEqual([seed, 0]);
    }
  });

  it('spends a budget for the whole level', () => {
    const { found } = populated({ budget: 40, table: [{ variant: 'ogre', cost: 5 }] });
    expect(found).toHaveLength(8);
  });

  it('takes what a row leaves out from its rule', () => {
    const table = [{ data: { hp: 2 } }, { kind: 'chest' }];
    const { found } = populated({ count: 30, variant: 'rat', data: { hp: 1, side: 'foe' }, table });
    expect(
      new Set(found.map(({ kind, variant, solid, data }) => JSON.stringify([kind, variant, solid, data]))),
    ).toEqual(new Set(['["monster","rat",false,{"hp":2,"side":"foe"}]', '["chest","",true,{"hp":1,"side":"foe"}]']));
  });

  it('stays plain JSON in the config', () => {
    const level = generate({ seed: 1, depth: 9, populate: [{ kind: 'monster', count: 9, table: TABLE }] });
    expect(contentsOf(generate(JSON.parse(JSON.stringify(level.config))))).toEqual(contentsOf(level));
  });

  it('gives a streamed level the same packs in any order of visits, and across a save', () => {
    const config = { generator: 'rooms', seed: 2, stream: true, stairsDown: false };
    const populate = [{ perRoom: 2 }, { density: 0.01 }].map((amount, i) => ({
      kind: `foe ${i}`,
      table: TABLE,
      minDistance: 5,
      place: i ? 'corridor' : 'room',
      ...amount,
    }));
    const [level, half] = [1, 2].map(() => generate({ ...config, populate }));
    level.reveal(level.start, { box: BOX });
    half.reveal(level.start, { box: { ...BOX, x: 7, width: 57 } });
    const other = loadLevel(JSON.stringify(half.save()));
    other.reveal(level.start, { box: BOX });
    const foesOf = ({ entities }) =>
      entities
        .filter(({ kind }) => kind.startsWith('foe'))
        .map(({ variant, x, y }) => `${variant} ${x},${y}`)
        .sort();
    expect(foesOf(level).length).toBeGreaterThan(100);
    expect(foesOf(other)).toEqual(foesOf(level));
  });

  it("fills a piece's slot with a pack", () => {
    const den = prefabFromAscii('###+###\n#.....#\n#.....#\n#..?..#\n#.....#\n#######', {
      name: 'den',
      slotRules: [{ kind: 'monster', table: [{ variant: 'wolf', pack: 3, holds: [{ variant: 'pelt' }] }] }],
    });
    const level = generate({ seed: 1, include: [den], populate: [] });
    const wolves = level.entities.filter(({ variant }) => variant === 'wolf');
    expect(wolves.map(({ x, y, data }) => [level.roomAt(x, y).name, data.holds[0].variant])).toEqual(
      Array(3).fill(['den', 'pelt']),
    );
  });

  const endless = [];
  endless.push({ table: endless });
  it.each([
    [{ count: 1, table: [] }, /"populate\[0\].table" must be a list/],
    [{ count: 1, table: 'lot' }, /Did you mean "loot"/],
    [{ count: 1, table: [{ varient: 'rat' }] }, /Did you mean "variant"/],
    [{ count: 1, table: [{ pack: [3, 2] }] }, /"populate\[0\].table\[0\].pack"/],
    [{ count: 1, table: [{ depth: 0 }] }, /"populate\[0\].table\[0\].depth"/],
    [{ count: 1, table: [{ kind: 'door' }] }, /not 'door'/],
    [{ count: 1, table: endless }, /nest at most 8 deep/],
    [{ count: 1, holds: [{ holds: 'loot' }] }, /can hold nothing/],
    [{ count: 1, perRoom: 1 }, /exactly one of/],
    [{ count: 5000, table: TABLE }, /asks for 5000 of "monster", but only \d+ fit/],
  ])('is refused by name: %#', (rule, message) => {
    expect(() => populated(rule)).toThrow(message);
  });

  it('cannot have a budget for all of a streamed level', () => {
    expect(() => populated({ budget: 9 }, { stream: true })).toThrow(/"budget" for "monster" needs the whole level/);
  });
});

describe('the built-in rules', () => {
  it.each(['rooms', 'halls', 'cave', 'cavern', 'field', 'maze', 'prefab'])(
    'make floor 10 of %s differ from floor 1',
    (generator) => {
      const monstersOn = (depth) =>
        seeds(6).flatMap((seed) =>
          generate({ generator, seed, depth }).entities.filter(({ kind }) => kind === 'monster'),
        );
      expect(variantsOf(monstersOn(10))).not.toEqual(variantsOf(monstersOn(1)));
      expect(monstersOn(10).length).toBeGreaterThan(monstersOn(1).length);
    },
  );

  it.each(['rooms', 'maze', 'prefab', 'flow'])('put a reward in each dead end of %s', (generator) => {
    let ends = 0;
    for (const level of seeds(8).map((seed) => generate({ generator, seed }))) {
      const hasLoot = (box) => level.entitiesIn(box).some(({ kind }) => kind === 'chest' || kind === 'key');
      const isNearEnd = ({ x, y }) =>
        [level.start, ...level.exits].some((end) => Math.abs(end.x - x) + Math.abs(end.y - y) < 3);
      const blind = cellsOf(level.bounds).filter(
        (cell) =>
          level.isWalkable(cell.x, cell.y) &&
          !level.roomAt(cell.x, cell.y) &&
          !isNearEnd(cell) &&
          // A niche holds a statue.
          level.entitiesAt(cell.x, cell.y)[0]?.variant !== 'statue' &&
          // A door must stay open at both ends.
          !SIDES.some(([dx, dy]) => level.entitiesAt(cell.x + dx, cell.y + dy)[0]?.kind === 'door') &&
          SIDES.filter(([dx, dy]) => level.isWalkable(cell.x + dx, cell.y + dy)).length === 1,
      );
      const boxes = [
        ...level.rooms.filter(({ role }) => role === 'deadEnd' || role === 'treasure'),
        ...blind.map((cell) => ({ ...cell, width: 1, height: 1 })),
      ];
      ends += boxes.length;
      expect(boxes.filter((box) => !hasLoot(box))).toEqual([]);
    }
    expect(ends).toBeGreaterThan(8);
  });
});
