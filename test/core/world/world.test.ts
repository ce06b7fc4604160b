import { createWorld, defineGenerator, DungeonError, findPath, Random } from '../../../src/core';
import { brokenPromises } from '../../support/promises';
import { examplePlan, exitTo, small, smallPlan, stateOf, stepsApart, walkThrough, waysOf } from './support';

/** Looks farther and farther east of the start of a streamed floor until it has stairs. */
function exploreForStairs(level) {
  for (let x = 0; !level.stairs && x < 250; x += 10) level.reveal({ x: level.start.x + x, y: level.start.y });
  return level.stairs;
}

describe('the example plan', () => {
  test('links its places both ways, and keeps the promises', () => {
    const world = createWorld(examplePlan);
    expect(waysOf(world.level('overworld'))).toEqual(['dungeon to crypt 1', 'town to oakvale 1']);
    expect(waysOf(world.level('oakvale'))).toEqual(['gate to overworld 1']);
    expect(waysOf(world.level('crypt'))).toEqual(['down to crypt 2', 'up to overworld 1']);
    expect(waysOf(world.level('crypt', 3))).toEqual(['down to crypt 4', 'up to crypt 2']);
    expect([3, 4].map((depth) => world.level('crypt', depth).config.generator)).toEqual(['rooms', 'cave']);
    for (const place of Object.keys(examplePlan.places)) expect(brokenPromises(world.level(place))).toEqual([]);
  });

  test('can be walked to the bottom, which has no stairs down, and back', () => {
    const world = createWorld(examplePlan);
    expect(world.travel(world.start)).toEqual({ place: 'overworld', depth: 1, ...world.level('overworld').start });
    walkThrough(world, exitTo(world.level('overworld'), 'crypt'));
    for (let depth = 1; depth < 20; depth++) {
      expect(world.position).toEqual({ place: 'crypt', depth, ...world.level('crypt', depth).start });
      walkThrough(world, exploreForStairs(world.level('crypt', depth)));
    }
    expect(exploreForStairs(world.level('crypt', 20))).toBeUndefined();
    for (let depth = 20; depth > 1; depth--) {
      walkThrough(world, exitTo(world.level('crypt', depth), 'crypt', depth - 1));
      expect(stepsApart(world.position, world.level('crypt', depth - 1).stairs)).toBe(1);
    }
  });
});

describe('travel', () => {
  test('into a town ends inside its gate, and out of it where you entered, from any side', () => {
    const world = createWorld(smallPlan);
    const town = exitTo(world.level('land'), 'oakvale');
    for (const [dx, dy] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ]) {
      const outside = { place: 'land', depth: 1, x: town.x + dx, y: town.y + dy };
      world.position = outside;
      walkThrough(world, town);
      const gate = exitTo(world.level('oakvale'), 'land');
      expect(stepsApart(world.position, gate)).toBe(1);
      walkThrough(world, gate);
      expect(world.position).toEqual(outside);
    }
  });

  test('reaches the sites of an endless overworld, and returns beside them before they are discovered', () => {
    const world = createWorld({
      ...smallPlan,
      places: { ...smallPlan.places, land: { generator: 'overworld', stream: true, exits: ['oakvale', 'crypt'] } },
    });
    const land = world.level('land');
    expect(waysOf(land)).toEqual(['dungeon to crypt 1', 'town to oakvale 1']);
    for (const exit of land.exits) {
      expect(findPath(land, land.start, exit)).not.toBeNull();
      expect(stepsApart(world.arrival(world.start, exit.data.to), exit)).toBe(1);
    }
  });

  test('up into a streamed floor that has no stairs yet ends at its start', () => {
    const world = createWorld(smallPlan);
    world.travel({ place: 'crypt', depth: 3 });
    expect(world.travel({ place: 'crypt', depth: 2 })).toMatchObject(world.level('crypt', 2).start);
  });

  test('never ends on a cell that the game has blocked since', () => {
    const world = createWorld(smallPlan);
    const level = world.level('crypt');
    const from = { place: 'crypt', depth: 2 };
    const first = world.arrival({ place: 'crypt', depth: 1 }, from);
    level.add({ kind: 'chest', ...first });
    const second = world.arrival({ place: 'crypt', depth: 1 }, from);
    expect(second).not.toEqual(first);
    expect(stepsApart(second, level.stairs)).toBe(1);
    level.setTerrain(level.start.x, level.start.y, 'wall');
    const { x, y } = world.travel({ place: 'crypt' });
    expect(level.isWalkable(x, y)).toBe(true);
    expect(stepsApart({ x, y }, level.start)).toBeLessThanOrEqual(2);
  });

  test('to a floor that does not exist or cannot be made leaves the player where they were', () => {
    const world = createWorld({
      places: { top: { ...small, exits: ['full'] }, full: { ...small, populate: [{ kind: 'chest', count: 5000 }] } },
    });
    const before = world.travel(world.start);
    expect(() => world.travel({ place: 'ful' })).toThrow(/Did you mean "full"/);
    expect(() => world.travel({ place: 'top', depth: 2 })).toThrow(/"top" has only floor 1, and no floor 2/);
    expect(() => world.travel({ place: 'full' })).toThrow(/Place "full": .*5000/);
    expect(() => world.travel(undefined)).toThrow(DungeonError);
    expect(world.position).toEqual(before);
    expect(world.save().floors).toHaveLength(1);
  });
});

describe('links', () => {
  const town = { generator: 'town', width: 30, height: 30 };
  const land = { generator: 'overworld', width: 40, height: 30 };

  test('a town may have a dungeon under it, and a dungeon may lead on from its last floor', () => {
    const world = createWorld({
      seed: 1,
      places: {
        land: { ...land, exits: ['oakvale'] },
        oakvale: { ...town, passageWidth: 2, exits: ['sewer'] },
        sewer: { ...small, floors: 2, exits: ['vault'] },
        vault: small,
      },
    });
    expect(waysOf(world.level('oakvale'))).toEqual(['down to sewer 1', 'gate to land 1', 'gate to land 1']);
    expect(waysOf(world.level('sewer', 2))).toEqual(['down to vault 1', 'up to sewer 1']);
    expect(waysOf(world.level('vault'))).toEqual(['up to sewer 2']);
  });

  test('a link is one pair of exits, whichever ends list it', () => {
    for (const [outer, inner] of [
      [['oakvale'], []],
      [[], ['land']],
      [['oakvale', 'oakvale'], ['land']],
    ]) {
      const world = createWorld({
        start: 'oakvale',
        places: { land: { ...land, exits: outer }, oakvale: { ...town, exits: inner } },
      });
      expect([...waysOf(world.level('land')), ...waysOf(world.level('oakvale'))]).toEqual([
        'town to oakvale 1',
        'gate to land 1',
      ]);
    }
  });

  test('a dungeon on its own has no stairs up from the top, and may have no end', () => {
    const world = createWorld({ places: { pit: { ...small, floors: Infinity } } });
    expect(waysOf(world.level('pit'))).toEqual(['down to pit 2']);
    expect(waysOf(world.level('pit', 1e6))).toEqual(['down to pit 1000001', 'up to pit 999999']);
    expect(world.level('pit', 1e6).config.depth).toBe(1e6);
  });

  test('stairs that the game adds lead on too', () => {
    const level = createWorld(smallPlan).level('crypt');
    expect(level.add({ kind: 'exit', variant: 'down', ...level.start }).data.to).toEqual({ place: 'crypt', depth: 2 });
  });

  test('in any web of places each exit can be reached, blocks nothing and has its way back', () => {
    const kinds = [
      town,
      land,
      small,
      { ...small, generator: 'maze' },
      { ...small, generator: 'field', floors: 2 },
      { generator: 'cave', stream: { stairsAfter: { cells: 1 } } },
    ];
    for (let seed = 0; seed < 25; seed++) {
      const random = new Random(`web/${seed}`);
      const names = ['a', 'b', 'c', 'd'];
      const places = Object.fromEntries(
        names.map((name, i) => [
          name,
          { ...random.pick(kinds), exits: names.slice(0, i).filter((_, j) => j === i - 1 || random.chance(0.5)) },
        ]),
      );
      const world = createWorld({ seed, places });
      const levelAt = ({ place, depth }) => {
        const level = world.level(place, depth);
        if (level.isStreamed) for (const sight of [4, 8, 12]) level.reveal(level.start, sight);
        return level;
      };
      const queue = [world.start];
      for (const here of queue) {
        const level = levelAt(here);
        if (!level.isStreamed) expect(brokenPromises(level).filter((fault) => !fault.includes('stairs'))).toEqual([]);
        for (const exit of level.exits.filter(({ data }) => data.to)) {
          const { to } = exit.data;
          expect(findPath(level, level.start, exit)).not.toBeNull();
          const back = exitTo(levelAt(to), here.place, here.depth);
          expect(stepsApart(world.arrival(to, here), back)).toBe(1);
          if (!queue.some(({ place, depth }) => place === to.place && depth === to.depth)) queue.push(to);
        }
      }
      expect(new Set(queue.map(({ place }) => world.townOf(place)?.place ?? place)).size).toBe(4);
    }
  });
});

describe('floors', () => {
  test('are the same in any order of visits, and differ from each other', () => {
    const addresses = [['land', 1], ['oakvale', 1], ...[1, 2, 3, 4, 5].map((depth) => ['crypt', depth])];
    const visit = (order) => {
      const world = createWorld(smallPlan);
      for (const address of order) world.level(...address);
      return addresses.map((address) => stateOf(world.level(...address)));
    };
    const states = visit(addresses);
    expect(visit([...addresses].reverse())).toEqual(states);
    expect(new Set(states.map(({ text }) => text)).size).toBe(addresses.length);
  });

  test("are made on first use and once, with the game's own generators and adapted config", () => {
    const carve = jest.fn((draft) => draft.fill(draft, 'floor'));
    const world = createWorld(
      {
        places: {
          pit: {
            ...small,
            generator: 'plain',
            theme: 'mine',
            floors: 9,
            floor: (depth) => (depth === 2 ? { theme: 'lava' } : {}),
          },
        },
      },
      null,
      {
        generators: [defineGenerator({ name: 'plain', carve })],
        adapt: (config) => ({ ...config, minWall: { height: config.theme === 'lava' ? 3 : 1 } }),
      },
    );
    expect([1, 2].map((depth) => world.configOf('pit', depth).theme)).toEqual(['mine', 'lava']);
    expect(carve).not.toHaveBeenCalled();
    expect(world.level('pit', 2)).toBe(world.level('pit', 2));
    expect(world.level('pit', 2).config.minWall).toEqual({ width: 1, height: 3 });
    expect(carve).toHaveBeenCalledTimes(1);
  });

  test("a place's own seed makes it the same in every world", () => {
    const textOf = (seed, depth) =>
      createWorld({ seed, places: { pit: { ...small, seed: 'fixed', floors: 3 } } })
        .level('pit', depth)
        .toAscii();
    expect(textOf(1, 2)).toBe(textOf(2, 2));
    expect(textOf(1, 2)).not.toBe(textOf(1, 3));
  });
});

test.each([
  [undefined, /"plan" must be an object/],
  [{ places: {} }, /at least one place/],
  [{ place: {} }, /Did you mean "places"/],
  [{ start: 'b', places: { a: {} } }, /Unknown place "b"/],
  [{ places: { a: { exits: ['cript'] }, crypt: {} } }, /Place "a": Unknown place "cript". Did you mean "crypt"/],
  [{ places: { a: { exits: ['constructor'] } } }, /Unknown place "constructor"/],
  [{ places: { a: {}, lost: {} } }, /Nothing leads .* "lost"/],
  [{ places: { a: {}, b: { exits: ['c'] }, c: { exits: ['b'] } } }, /Nothing leads .* "b"/],
  [{ places: { a: { exits: ['a'] } } }, /"a": It lists itself/],
  [{ places: { a: { exit: ['b'] } } }, /"a": .*"exit"/],
  [{ places: { a: null } }, /Place "a"/],
  [{ places: { a: { floors: 0 } } }, /"a": .*"floors"/],
  [{ places: { a: { floor: () => ({}) } } }, /"floor" needs "floors"/],
  [{ places: { a: { floors: 2, floor: () => undefined } } }, /"a", floor 1: .*floor\(1\)/],
  [
    { places: { a: { floors: 9, floor: (depth) => ({ generator: depth < 7 ? 'rooms' : 'cvae' }) } } },
    /"a", floor 7: Unknown generator "cvae"/,
  ],
  [{ places: { a: { floors: Infinity, exits: ['b'] }, b: {} } }, /"a" is endless/],
  [{ places: { a: { stream: true, locks: 1 } } }, /"a": .*"locks"/],
  [{ places: { a: { generator: 'town', stream: true } } }, /"a": .*cannot stream/],
  [{ seed: NaN, places: { a: {} } }, /"seed"/],
])('a faulty plan is refused before play: %j', (plan, message) => {
  expect(() => createWorld(plan)).toThrow(DungeonError);
  expect(() => createWorld(plan)).toThrow(message);
});

test.each(['exit', 'Exits', 'exists'])('"%s" in a plan is taken for a slip, not for a missing link', (field) => {
  const plan = { places: { land: { generator: 'overworld', [field]: ['crypt'] }, crypt: {} } };
  expect(() => createWorld(plan)).toThrow(`Place "land": Unknown field "${field}". Did you mean "exits"?`);
});

test('a town’s stairs down are outdoors, and can be walked to', () => {
  for (let seed = 0; seed < 12; seed++) {
    const places = { town: { generator: 'town', exits: ['crypt', 'mine'] }, crypt: {}, mine: {} };
    const level = createWorld({ seed, places }).level('town');
    const stairs = level.exits.filter(({ variant }) => variant === 'down');
    expect(stairs.map(({ x, y }) => level.roomAt(x, y)?.kind === 'building')).toEqual([false, false]);
    for (const exit of stairs) expect(findPath(level, level.start, exit)).not.toBeNull();
  }
});
