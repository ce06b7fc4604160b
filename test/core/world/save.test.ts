import { readFileSync } from 'node:fs';
import { createWorld, DungeonError, findPath, generate, Random } from '../../../src/core';
import { small, smallPlan, stateOf, waysOf } from './support';

/** One random act of a player, which depends only on the world and the number of the turn. */
function takeTurn(world, seed, turn) {
  const random = new Random(`${seed}/${turn}`);
  const { place, depth, x, y } = world.position;
  const level = world.level(place, depth);
  const near = { x: x + random.int(-7, 7), y: y + random.int(-7, 7) };
  const isFree = level.isWalkable(near.x, near.y) && level.entitiesAt(near.x, near.y).length === 0;
  const thing = random.pick(level.entities.filter(({ kind }) => kind !== 'exit'));
  const act = random.int(0, 10);
  if (act === 0 && thing) level.remove(thing);
  else if (act === 1 && thing) thing.data.seen = { turn };
  else if (act === 2 && thing && thing.kind !== 'door' && isFree) level.move(thing, near);
  else if (act === 3 && isFree) level.setTerrain(near.x, near.y, 'road');
  else if (act === 4 && isFree) world.data[`turn${turn}`] = level.add({ kind: 'item', ...near }).id;
  else if (act === 5) world.travel(random.pick(level.exits).data.to);
  else if (act === 6) world.travel({ place: 'crypt', depth: random.int(1, 5) });
  else {
    for (const cell of findPath(level, { x, y }, near, { limit: 500 }) ?? []) {
      world.position = { place, depth, ...cell };
      level.reveal(cell, { lineOfSight: turn % 2 === 0 });
    }
  }
  return world.position;
}

test.each([1, 2, 3])('saving and loading at any point of random walk %i changes nothing that follows', (seed) => {
  const plan = { ...smallPlan, seed };
  const unbroken = createWorld(plan);
  let reloaded = createWorld(plan);
  for (const world of [unbroken, reloaded]) world.travel(world.start);
  const random = new Random(`saves/${seed}`);
  for (let turn = 0; turn < 100; turn++) {
    if (random.chance(0.4)) reloaded = createWorld(plan, turn % 2 ? JSON.stringify(reloaded.save()) : reloaded.save());
    expect(takeTurn(reloaded, seed, turn)).toEqual(takeTurn(unbroken, seed, turn));
  }
  const { floors } = unbroken.save();
  expect(floors.length).toBeGreaterThan(4);
  for (const { place, depth } of floors)
    expect(stateOf(reloaded.level(place, depth))).toEqual(stateOf(unbroken.level(place, depth)));
  expect(reloaded.data).toEqual(unbroken.data);
});

test('a save is plain JSON that shares nothing with either world', () => {
  const world = createWorld(smallPlan);
  world.travel(world.start);
  world.data.bag = ['rope'];
  const saved = world.save();
  const text = JSON.stringify(saved);
  expect(saved).toEqual(JSON.parse(text));
  for (const each of [world, createWorld(smallPlan, saved)]) {
    each.data.bag.push('lamp');
    each.level('land').exits[0].data.to.depth = 9;
  }
  expect(JSON.stringify(saved)).toBe(text);
});

test('a save brings its seed, and its floors as they were however the plan has changed', () => {
  const world = createWorld({ places: { pit: { ...small, floors: 3 } } });
  const first = stateOf(world.level('pit'));
  const floor = (depth) => (depth === 1 ? { generator: 'cave' } : {});
  const resumed = createWorld({ seed: 'other', places: { pit: { ...small, floors: 3, floor } } }, world.save());
  expect(stateOf(resumed.level('pit'))).toEqual(first);
  expect(stateOf(resumed.level('pit', 2))).toEqual(stateOf(world.level('pit', 2)));
});

test('a streamed floor gets its functions back from the plan, and links the stairs that it finds after a load', () => {
  const populate = [{ kind: 'coin', chance: (discovered) => (discovered > 200 ? 0.1 : 0) }];
  const plan = {
    seed: 1,
    places: { pit: { generator: 'cave', floors: 2, stream: { stairsAfter: { cells: 200 } }, populate } },
  };
  const world = createWorld(plan);
  world.level('pit').reveal(world.level('pit').start, 3);
  const level = createWorld(plan, JSON.stringify(world.save())).level('pit');
  level.reveal(level.start, 20);
  expect(waysOf(level)).toEqual(['down to pit 2']);
  expect(level.entities.some(({ kind }) => kind === 'coin')).toBe(true);
});

test('ten explored floors of 80 x 50 take under 100 kB', () => {
  for (const generator of ['rooms', 'cave']) {
    const world = createWorld({ seed: 1, places: { pit: { generator, width: 80, height: 50, floors: 10 } } });
    for (let depth = 1; depth <= 10; depth++) {
      const level = world.level('pit', depth);
      for (const cell of findPath(level, level.start, level.stairs ?? level.start))
        level.reveal(cell, { lineOfSight: true });
    }
    expect(JSON.stringify(world.save()).length).toBeLessThan(100_000);
  }
});

test('names such as __proto__ are just text', () => {
  const plan = JSON.parse('{"places":{"__proto__":{"exits":["constructor"]},"constructor":{"floors":2}}}');
  const world = createWorld(plan);
  world.travel(world.start);
  world.data = JSON.parse('{"__proto__":{"polluted":true}}');
  const resumed = createWorld(plan, JSON.stringify(world.save()));
  expect(resumed.position.place).toBe('__proto__');
  expect(waysOf(resumed.level('constructor'))).toEqual(['down to constructor 2', 'up to __proto__ 1']);
  expect(Object.keys(resumed.data)).toEqual(['__proto__']);
  expect([resumed.data.polluted, {}.polluted]).toEqual([undefined, undefined]);
});

describe('a save of version 1', () => {
  const text = readFileSync(`${__dirname}/fixtures/world-v1.json`, 'utf8');
  const changed = (change) => {
    const saved = JSON.parse(text);
    change(saved);
    return saved;
  };

  test('opens whole', () => {
    const world = createWorld(smallPlan, text);
    const expected = world.data.pictures;
    expect(world.position).toEqual(JSON.parse(text).position);
    expect(expected).toHaveLength(4);
    // The game that wrote it kept a picture of each floor in its own data.
    for (const { place, depth, box, rows } of expected)
      expect(world.level(place, depth).toAscii(box).split('\n')).toEqual(rows);
    expect(world.level('oakvale').entities.filter(({ data }) => data.met)).toHaveLength(1);
    expect(waysOf(world.level('crypt', 2))).toEqual(['down to crypt 3', 'up to crypt 1']);
  });

  test.each([
    ['cut short', text.slice(0, 3000), /truncated/],
    ['empty', '', /truncated/],
    ['of another program', '{"score":3}', /foreign/],
    ['of one level', generate(small).save(), /holds a level, not a world/],
    ['from a newer release', changed((saved) => (saved.version = 3)), /newer/],
    ['with no floors', changed((saved) => delete saved.floors), /malformed: "floors" is missing/],
    ['with a floor twice', changed((saved) => saved.floors.push(saved.floors[0])), /malformed.*twice/],
    ['with a fractional position', changed((saved) => (saved.position.x = 0.5)), /malformed: "position.x"/],
    ['with a position nowhere', changed((saved) => (saved.position.depth = 5)), /malformed: "position"/],
    ['with a vast floor', changed((saved) => (saved.floors[1].level.config.width = 1e9)), /"oakvale".*malformed/],
    [
      'with a null generator',
      changed((saved) => (saved.floors[1].level.config.generator = null)),
      /malformed.*generator/,
    ],
  ])('is refused when %s', (_, saved, message) => {
    expect(() => createWorld(smallPlan, saved)).toThrow(DungeonError);
    expect(() => createWorld(smallPlan, saved)).toThrow(message);
  });
});

test('stairs lead on in a save that was made before they were announced', () => {
  const plan = { seed: 1, places: { keep: { floors: 3, stream: { stairsAfter: { cells: 1 } } } } };
  const world = createWorld(plan);
  const level = world.level('keep');
  level.reveal(level.start);
  let saved;
  level.on('add', () => (saved ??= world.save()));
  level.reveal({ x: 100, y: 100 }, 30);
  expect(createWorld(plan, saved).level('keep').stairs.data.to).toEqual({ place: 'keep', depth: 2 });
});

test('a position off the map is refused, from the game and from a save', () => {
  const world = createWorld(smallPlan);
  const position = world.travel(world.start);
  expect(() => (world.position = { ...position, x: -1 })).toThrow('is off the map');
  const saved = { ...world.save(), position: { ...position, x: 1e12 } };
  expect(() => createWorld(smallPlan, saved)).toThrow('The save is malformed: "position" is off the map');
});

test.each([[null], [['sword']]])('data of %j is refused when saving, not when loading', (data) => {
  const world = Object.assign(createWorld(smallPlan), { data });
  expect(() => world.save()).toThrow("A world's data must be an object");
});

test('a Set or a Map is refused by name, since it would be saved empty', () => {
  const world = createWorld({ seed: 1, places: { keep: small } });
  world.data.quests = { done: new Set(['rats']) };
  expect(() => world.save()).toThrow('A world\'s data has a Set at "done"');
  world.data = {};
  world.level('keep').add({ kind: 'bag', x: 1, y: 1, data: { loot: new Map() } });
  expect(() => world.save()).toThrow(/The data of bag "e\d+" has a Map at "loot"/);
});

test('Infinity, NaN, dates and typed arrays in data come back as they were', () => {
  const data = { best: Infinity, worst: [-Infinity, NaN], met: new Date(86_400_000), seen: Float32Array.of(1.5, NaN) };
  const plan = { seed: 1, places: { pit: { ...small, floors: 9, populate: [{ kind: 'relic', count: 1, data }] } } };
  const world = createWorld(plan);
  world.data = data;
  for (let depth = 1; depth <= 9; depth++) world.level('pit', depth);
  const resumed = createWorld(plan, JSON.stringify(world.save()));
  expect(resumed.data).toEqual(data);
  expect(resumed.level('pit').entities.find(({ kind }) => kind === 'relic').data).toEqual(data);
});

test.each([
  [/x/, 'RegExp'],
  [new ArrayBuffer(2), 'ArrayBuffer'],
  [new BigInt64Array(1), 'BigInt64Array'],
])('a value that JSON would empty is refused by name: %p', (value, name) => {
  const world = Object.assign(createWorld(smallPlan), { data: { value } });
  expect(() => world.save()).toThrow(`A world's data has a ${name} at "value"`);
});

test('a walk past more chunks than are kept loses no edit, entity or discovery', () => {
  const plan = { seed: 1, places: { pit: { generator: 'field', floors: 9, stream: true } } };
  const world = createWorld(plan);
  const level = world.level('pit');
  for (let x = 0; x < 6000; x += 24) {
    level.reveal({ x, y: 0 }, 5);
    level.setTerrain(x, 40, 'bridge');
    if (x % 2400 === 0) world.save();
  }
  const resumed = createWorld(plan, JSON.stringify(world.save())).level('pit');
  const strip = { x: -8, y: -8, width: 4000, height: 50 };
  expect(level.terrainAt(24, 40)).toBe('bridge');
  expect([resumed.toAscii(strip), resumed.discovered]).toEqual([level.toAscii(strip), level.discovered]);
  expect(resumed.entities).toEqual(level.entities);
});
