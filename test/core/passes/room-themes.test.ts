import {
  builtInGenerators,
  builtInRoomThemes,
  cellsOfRoom,
  defineGenerator,
  definePass,
  defineRoomTheme,
  generate,
  levelFromAscii,
  loadLevel,
  prefabFromAscii,
  Random,
} from '../../../src/core';
import { furnishRooms } from '../../../src/core/kit';
import { rollShape, seeds } from '../../support/configs';
import { brokenPromises, cellsOf } from '../../support/promises';

const NAMES = Object.keys(builtInRoomThemes);
const THEMED = ['rooms', 'halls', 'flow'];

const themesOf = (room) => (room.tags ?? []).filter((tag) => NAMES.includes(tag));
const plainRooms = (level) => level.rooms.filter(({ name, kind }) => name === undefined && kind !== 'vault');
const thingsIn = (level, room) => cellsOfRoom(room).flatMap(({ x, y }) => level.entitiesAt(x, y));
const throughJson = (level) => loadLevel(JSON.parse(JSON.stringify(level.save())));

/** One room of a given mask, with the start in a passage off its bottom left. */
function oneRoom(mask: string[], theme, tags?) {
  const [width, height] = [mask[0].length, mask.length];
  const generator = defineGenerator({
    name: 'one room',
    stairs: false,
    carve(draft) {
      const room = draft.addRoom({ interior: { x: 1, y: 1, width, height }, mask, tags });
      for (const { x, y } of cellsOfRoom(room)) draft.set(x, y, 'floor');
      draft.fill({ x: 1, y: height + 1, width: 1, height: 5 }, 'floor');
      draft.start = { x: 1, y: height + 5 };
    },
    furnish: furnishRooms,
  });
  const size = { width: Math.max(20, width + 2), height: Math.max(15, height + 7) };
  const level = generate({ generator, seed: 1, ...size, roomThemes: [theme] });
  const picture = level.toAscii({ x: 1, y: 1, width, height }).split('\n');
  return { level, room: level.rooms[0], picture };
}

const rectangle = (width, height) => Array(height).fill('.'.repeat(width));
/** Its cover is a gap, so that only its templates show. */
const themeOf = (...templates) =>
  defineRoomTheme({
    name: 'test',
    cover: ['', ''],
    legend: { x: 'crate', T: { variant: 'sign', mounted: true } },
    templates,
  });

describe('templates', () => {
  test('follow each stretch of wall in a room of any shape, evenly', () => {
    const { picture } = oneRoom(['.....#####', '.....#####', '..........', '..........'], themeOf('### .x. ...'));
    expect(picture).toEqual(['.&.&.#####', '.....#####', '......&.&.', '..........']);
  });

  test('one for a side wall is mirrored for the other, and keeps out of the way in', () => {
    const { picture } = oneRoom(rectangle(4, 5), themeOf({ drawing: '#x.', every: [1, 2] }));
    expect(picture).toEqual(['&..&', '....', '&..&', '....', '...&']);
  });

  test('one without walls is set in a grid about the middle', () => {
    const { picture } = oneRoom(rectangle(7, 5), themeOf('... .x. ...'));
    expect(picture).toEqual(['.......', '.&.&.&.', '.......', '.&.&.&.', '.......']);
  });

  test('of several, only the first that fits is used', () => {
    const choices = ['....... .xxxxx. .......', '..... .xxx. .....', '... .x. ...'];
    const { picture } = oneRoom(rectangle(5, 3), themeOf(choices.map((drawing) => ({ drawing, place: 'once' }))));
    expect(picture).toEqual(['.....', '.&&&.', '.....']);
  });

  test('a runner goes down the room, and a mounted thing hangs on the wall', () => {
    const { level, room } = oneRoom(rectangle(3, 6), themeOf({ drawing: '#T# .x. .=.', place: 'once', runner: true }));
    expect(room.rugs).toEqual([{ variant: 'red', x: 1, y: 1, width: 1, height: 4 }]);
    expect(level.entitiesAt(2, 0)).toMatchObject([{ kind: 'fixture', variant: 'sign', mounted: true, solid: false }]);
    expect(level.toAscii({ x: 2, y: 0, width: 1, height: 1 })).toBe('#');
  });

  test.each(NAMES)('%s has a floor, wall dressing and furniture, and leaves no part of a vast room bare', (name) => {
    const { level, room } = oneRoom(rectangle(60, 33), name);
    expect(room.tags[0]).toBe(name);
    expect(room.floor).toEqual(expect.any(String));
    expect(level.entitiesIn({ x: 0, y: 0, width: 62, height: 1 }).length).toBeGreaterThan(5);
    const isRug = ({ x, y }) => room.rugs?.some((rug) => cellsOf(rug).some((at) => at.x + 1 === x && at.y + 1 === y));
    for (const { x, y } of cellsOf({ x: 0, y: 0, width: 18, height: 9 })) {
      const square = { x: 1 + 3 * x, y: 1 + 3 * y, width: 9, height: 9 };
      if (level.entitiesIn(square).length === 0) expect(cellsOf(square).some(isRug)).toBe(true);
    }
    expect(level.entities.some(({ kind }) => kind === 'monster')).toBe(true);
    expect(brokenPromises(level)).toEqual([]);
  });
});

describe.each(THEMED)('the rooms of %s', (generator) => {
  const levels = seeds(25).map((seed) => generate({ generator, seed }));

  test('each has one theme in its tags, and a floor has many', () => {
    for (const level of levels) {
      const rooms = plainRooms(level);
      for (const room of rooms) expect(themesOf(room)).toHaveLength(1);
      expect(new Set(rooms.flatMap(themesOf)).size).toBeGreaterThanOrEqual(Math.min(9, rooms.length / 2));
    }
    expect(new Set(levels.flatMap(plainRooms).flatMap(themesOf)).size).toBeGreaterThanOrEqual(20);
  });

  test('a large one is never bare, and a fight has cover', () => {
    let fights = 0;
    for (const level of levels) {
      for (const room of plainRooms(level)) {
        const floor = cellsOfRoom(room).filter(({ x, y }) => level.terrainAt(x, y) === 'floor').length;
        const props = thingsIn(level, room).filter(({ kind }) => kind === 'prop');
        if (floor >= 60) expect(props.length).toBeGreaterThanOrEqual(3);
        if (floor < 40 || !room.tags.includes('fight')) continue;
        const standsFree = ({ x, y, solid }) =>
          solid && cellsOf({ x: x - 1, y: y - 1, width: 3, height: 3 }).every((at) => level.isWalkable(at.x, at.y));
        const hasInnerWall = room.mask?.slice(1, -1).some((row) => /\.#+\./.test(row)) ?? false;
        expect(props.some(standsFree) || hasInnerWall).toBe(true);
        fights++;
      }
    }
    expect(fights).toBeGreaterThan(15);
  });

  test('torches hang on walls above the floor, and they and braziers give light', () => {
    const all = levels.flatMap((level) => level.entities.map((entity) => ({ level, ...entity })));
    for (const variant of ['torch', 'brazier']) {
      const found = all.filter((entity) => entity.variant === variant);
      expect(found.length).toBeGreaterThan(25);
      for (const { data } of found) expect(Object.keys(data.light)).toEqual(['colour', 'radius']);
    }
    for (const { level, x, y } of all.filter(({ mounted }) => mounted))
      expect([level.terrainAt(x, y), level.isWalkable(x, y + 1)]).toEqual(['wall', true]);
  });

  test('the promises hold with any themes and any shape of level', () => {
    const random = new Random(generator);
    for (let run = 0; run < 25; run++) {
      const config = {
        ...rollShape(generator, random),
        roomThemes: random.shuffle([...NAMES]).slice(0, random.int(1, 3)),
      };
      expect([config, brokenPromises(generate(config))]).toEqual([config, []]);
    }
  });
});

describe('other generators', () => {
  const torchesOf = (level) => level.entities.filter(({ variant, data }) => variant === 'torch' && data.light);

  test("a maze's chambers have themes, and its passages have torches", () => {
    const level = generate({ generator: 'maze', seed: 1 });
    expect(plainRooms(level).map((room) => themesOf(room).length)).toEqual(plainRooms(level).map(() => 1));
    expect(torchesOf(level).filter(({ x, y }) => !level.roomAt(x, y + 1)).length).toBeGreaterThan(20);
  });

  test("a built-in piece has a floor and torches, and a game's own has neither", () => {
    const own = prefabFromAscii(`####+####\n${'+.......+\n'.repeat(4)}####+####`, { name: 'library' });
    for (const [piece, isDressed] of [
      ['library', true],
      [own, false],
    ]) {
      const level = generate({ generator: 'prefab', prefabs: [piece], seed: 1 });
      expect(new Set(level.rooms.map(({ floor }) => floor))).toEqual(new Set([isDressed ? 'boards' : undefined]));
      expect(torchesOf(level).some(({ x, y }) => level.roomAt(x, y + 1))).toBe(isDressed);
    }
  });

  test('no feature floods a room that a flow has given a purpose', () => {
    const rooms = { a: { role: 'start' }, b: { size: 13 }, shop: { role: 'shop', size: 13 }, c: { role: 'goal' } };
    const flow = { rooms, links: ['a b', 'b shop', 'b c'].map((link) => link.split(' ')) };
    for (const seed of seeds(10)) {
      const level = generate({ generator: 'flow', flow, seed, features: ['lake'] });
      const shop = cellsOfRoom(level.rooms.find(({ node }) => node === 'shop'));
      expect(new Set(shop.map(({ x, y }) => level.terrainAt(x, y)))).toEqual(new Set(['floor']));
    }
  });
});

describe('the option roomThemes', () => {
  const furniture = (level) =>
    plainRooms(level).flatMap((room) => [...themesOf(room), ...(room.floor ? ['floor'] : [])]);

  test('an empty list, no furniture or a populate without the defaults leaves rooms bare', () => {
    for (const config of [{ roomThemes: [] }, { furniture: false }, { populate: [] }]) {
      const level = generate({ seed: 1, ...config });
      expect([furniture(level), level.entities.filter(({ mounted }) => mounted)]).toEqual([[], []]);
    }
  });

  test('themes that are named are used even so, but bring no monsters', () => {
    const level = generate({ seed: 1, populate: [], roomThemes: ['lair'] });
    expect(new Set(plainRooms(level).flatMap(themesOf))).toEqual(new Set(['lair']));
    expect(level.entities.filter(({ kind }) => kind === 'monster')).toEqual([]);
  });

  test("a game's theme takes the place of a built-in one of its name", () => {
    const library = { ...builtInRoomThemes.library, floor: 'cork', weight: 1000 };
    const rooms = generate({ seed: 1, roomThemes: [library, 'defaults'] }).rooms.filter(({ tags }) =>
      tags?.includes('library'),
    );
    expect(new Set(rooms.map(({ floor }) => floor))).toEqual(new Set(['cork']));
  });

  test("a flow's tags choose a theme, and only its fights are fights", () => {
    const rooms = {
      a: { role: 'start' },
      b: { tags: ['forge', 'hot'] },
      c: { tags: ['fight'], size: 9 },
      d: { role: 'goal' },
    };
    for (const seed of seeds(10)) {
      const level = generate({
        generator: 'flow',
        seed,
        flow: {
          rooms,
          links: [
            ['a', 'b'],
            ['b', 'c'],
            ['c', 'd'],
          ],
        },
      });
      expect(level.rooms.find(({ node }) => node === 'b').tags).toEqual(['forge', 'hot']);
      expect(level.rooms.filter(({ tags }) => tags?.includes('fight')).map(({ node }) => node)).toEqual(['c']);
    }
  });

  test('a generator that is spread from a built-in one has them, and so has a region of a mixed floor', () => {
    const generator = defineGenerator({ ...builtInGenerators.rooms, name: 'mine' });
    expect(furniture(generate({ generator, seed: 1 })).length).toBeGreaterThan(10);
    expect(furniture(generate({ generator: 'mixed', seed: 1 }))).toContain('floor');
  });

  test.each([
    [['libary'], /libary.*library/s],
    ['library', /must be a list/],
    [[{ legend: {}, templates: [] }], /needs a "name"/],
    [[{ name: 'a', templates: [] }], /a\.legend/],
    [[{ name: 'a', legend: {}, templates: ['.q.'] }], /"q".*legend/],
    [[{ name: 'a', legend: {}, templates: ['... ..'] }], /rows of one length/],
    [[{ name: 'a', legend: {}, templates: [null] }], /a\.templates\[0\]/],
    [[{ name: 'a', legend: { '#': 'crate' }, templates: [] }], /single characters/],
    [[{ name: 'a', legend: { d: { kind: 'door' } }, templates: [] }], /a\.legend\.d\.kind/],
    [[{ name: 'a', legend: { l: { light: { colour: 1 } } }, templates: [] }], /light\.radius/],
  ])('%j is refused', (roomThemes, message) => {
    expect(() => generate({ roomThemes })).toThrow(message);
  });

  test('a template with nothing to set cannot hang the level', () => {
    const { picture } = oneRoom(rectangle(3, 3), themeOf('?', ',', { drawing: '#', place: 'scatter', density: 1 }));
    expect(picture).toEqual(rectangle(3, 3));
  });
});

describe('mounted entities', () => {
  test('are saved, with the floors and rugs of rooms', () => {
    const level = generate({ seed: 3 });
    const opened = throughJson(level);
    expect(level.rooms.some(({ rugs }) => rugs)).toBe(true);
    expect(opened.entities).toEqual(level.entities);
    expect(opened.rooms).toEqual(level.rooms);
  });

  test('runs of them open with data of their own, and a run that is damaged is refused', () => {
    const saved = generate({ seed: 3 }).save();
    const torches = loadLevel(saved).entities.filter(({ variant }) => variant === 'torch');
    expect(new Set(torches.map(({ data }) => data.light)).size).toBe(torches.length);
    const { list } = saved.level.entities;
    list[list.findIndex((item) => typeof item === 'string')] += '!';
    expect(() => loadLevel(saved)).toThrow('a run that cannot be read');
  });

  test('go when their wall is opened', () => {
    const level = levelFromAscii('#####\n#@..#\n#####');
    const sign = level.add({ kind: 'prop', variant: 'sign', x: 2, y: 0, mounted: true });
    level.setTerrain(2, 0, 'tree');
    expect([sign.solid, level.entities]).toEqual([false, [sign]]);
    level.setTerrain(2, 0, 'floor');
    expect(level.entities).toEqual([]);
  });

  test('a pass can place one only on a blocking cell of its own', () => {
    const placed = [];
    const run = (draft) => {
      for (const cell of [{ x: 0, y: 0 }, { x: 0, y: 0 }, draft.start])
        placed.push(draft.place({ kind: 'sign', ...cell, mounted: true })?.mounted);
    };
    const level = generate({
      generator: 'cave',
      seed: 1,
      passes: [definePass({ name: 'signs', phase: 'furnish', run })],
    });
    expect(placed.slice(-3)).toEqual([true, undefined, undefined]);
    expect(brokenPromises(level)).toEqual([]);
  });

  test('two on one cell fail verification', () => {
    const run = (draft) => [1, 2].forEach(() => draft.add({ kind: 'sign', x: 0, y: 0, mounted: true }));
    const passes = [definePass({ name: 'signs', phase: 'furnish', run })];
    expect(() => generate({ seed: 1, width: 20, height: 15, passes })).toThrow('mounted sign with no cell of its own');
  });
});

describe('a streamed level', () => {
  const box = { x: -55, y: -55, width: 111, height: 111 };
  const walked = (from) => {
    const level = generate({ seed: 5, stream: true, stairsDown: false });
    for (const cell of [from, { x: 0, y: 0 }]) level.reveal(cell, 60);
    return level;
  };

  test('has themed rooms and torches, which chunks agree on and a save keeps', () => {
    const level = walked({ x: -90, y: -90 });
    const looks = (each) =>
      each
        .roomsIn(box)
        .map(({ id, tags, floor, rugs }) => JSON.stringify([id, tags, floor, rugs]))
        .sort();
    const hung = (each) =>
      each
        .entitiesIn(box)
        .filter(({ mounted }) => mounted)
        .map(({ id, variant }) => id + variant)
        .sort();
    expect(new Set(level.roomsIn(box).flatMap(themesOf)).size).toBeGreaterThan(15);
    for (const room of level.roomsIn(box)) expect(themesOf(room)).toHaveLength(1);
    expect(hung(level).length).toBeGreaterThan(100);
    for (const other of [walked({ x: 90, y: 90 }), throughJson(level)]) {
      expect(looks(other)).toEqual(looks(level));
      expect(hung(other)).toEqual(hung(level));
    }
  });
});
