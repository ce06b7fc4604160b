import { readFileSync } from 'node:fs';
import {
  builtInGenerators,
  defineGenerator,
  defineTerrain,
  generate,
  levelFromAscii,
  loadLevel,
  Random,
} from '../../../src/core';
import { cellsOf } from '../../support/promises';
import { blobs, cells, faultsIn, grown, ramble, stream } from '../stream/support';

const reopen = (level, context?) => loadLevel(JSON.stringify(level.save()), context);
const fixture = (name) => readFileSync(`${__dirname}/fixtures/${name}`, 'utf8');

/** All that a game can see of a level in a box. */
function stateOf(level, box = level.bounds) {
  const { seed, width, height, look, start, entities, rooms, mainPath, discovered, progress, sight, isStreamed } =
    level;
  const cells = cellsOf(box).map(
    ({ x, y }) => `${level.terrainAt(x, y)} ${level.styleAt(x, y)} ${level.isDiscovered(x, y)}`,
  );
  const members = {
    seed,
    width,
    height,
    look,
    start,
    entities,
    rooms,
    mainPath,
    discovered,
    progress,
    sight,
    isStreamed,
  };
  return { ...members, cells: cells.join() };
}

/** One step of a player who explores, digs, takes, pushes and drops things. It depends only on the level and the step. */
function play(level, cell, step) {
  const random = new Random(`step ${step}`);
  level.reveal(cell, { sight: 7, lineOfSight: random.chance(0.5) });
  const near = level.entitiesIn(grown({ ...cell, width: 1, height: 1 }, 5)).sort((a, b) => (a.id < b.id ? -1 : 1));
  const entity = random.pick(near);
  const roll = random.next();
  if (roll < 0.15) level.setTerrain(cell.x, cell.y, random.pick(['floor', 'wall', 'water']));
  else if (roll < 0.2) level.add({ kind: 'coin', ...cell, data: { step } });
  else if (entity && roll < 0.3) level.remove(entity);
  else if (entity && roll < 0.4) level.move(entity, cell);
  else if (entity && roll < 0.5) level.update(entity, { open: true, step });
}

describe('saving and loading at any point of a walk changes nothing that follows', () => {
  const chance = (discovered, progress) => (discovered % 7) / 100 + progress / 50;
  const configs = [
    { generator: 'rooms', locks: 2, secrets: 1 },
    { generator: 'mixed' },
    { generator: 'town' },
    { generator: 'rooms', stream: { stairsAfter: { cells: 500 } }, passageWidth: 2, stairsUp: true },
    { generator: 'cave', stream: true, minWall: { width: 2, height: 3 } },
    {
      generator: 'field',
      stream: { stairsAfter: { share: 0.2 } },
      width: 90,
      height: 70,
      populate: [{ kind: 'chest', chance }],
    },
    { generator: 'overworld', stream: true },
    { generator: blobs, stream: true },
    { generator: cells, stream: true, width: 70, height: 70 },
  ];
  test.each(configs.map((config, seed) => ({ ...config, seed })))('seed $seed', (config) => {
    const straight = generate(config);
    let resumed = generate(config);
    const random = new Random(`saves ${config.seed}`);
    const walk = ramble(config.seed, straight.start, 160, straight.bounds);
    walk.forEach((cell, step) => {
      if (step === 0 || random.chance(0.06)) resumed = reopen(resumed, { config });
      // A save that is never loaded must change nothing either.
      else if (random.chance(0.05)) resumed.save();
      play(straight, cell, step);
      play(resumed, cell, step);
    });
    const box = straight.width === Infinity ? grown({ ...walk.at(-1), width: 1, height: 1 }, 45) : straight.bounds;
    expect(stateOf(resumed, box)).toEqual(stateOf(straight, box));
    expect(resumed.save()).toEqual(straight.save());
  });
});

test('a save is plain JSON, and shares nothing with the level that made it or the one made from it', () => {
  for (const level of [generate({ generator: 'town', seed: 1 }), stream({ generator: 'rooms' })]) {
    level.reveal(level.start, 20);
    const saved = level.save();
    const text = JSON.stringify(saved);
    expect(JSON.parse(text)).toStrictEqual(saved);
    for (const other of [level, loadLevel(saved)]) {
      other.reveal(other.start, 30);
      for (const entity of other.entities) other.update(entity, { changed: true });
    }
    expect(JSON.stringify(saved)).toBe(text);
  }
});

test('a loaded level’s config makes the level afresh', () => {
  const level = generate({ generator: 'cave', seed: 5, walkers: 2 });
  expect(generate(reopen(level).config).toAscii()).toBe(level.toAscii());
});

test('painted tiles are kept', () => {
  const sheet = {
    name: 'tiles',
    image: 'a.png',
    imageWidth: 64,
    imageHeight: 64,
    tileWidth: 16,
    tileHeight: 16,
    margin: 0,
    spacing: 1,
  };
  const tile = (index) => ({ sheet, index, flipX: index === 1, flipY: index === 2, flipDiagonal: index === 3 });
  const level = levelFromAscii('#####\n#...#\n#####');
  level.grid.paint
    .set(8, [tile(1), { ...tile(2), overhead: true }])
    .set(0, [tile(3)])
    .set(6, [tile(3)]);
  const paintOf = (level) => cellsOf(level.bounds).map(({ x, y }) => level.paintAt(x, y));
  expect(paintOf(reopen(level))).toEqual(paintOf(level));
});

test('a game’s own terrains are kept, even where it has not defined them again', () => {
  const level = levelFromAscii('.'.repeat(60));
  for (let x = 0; x < 60; x++) level.setTerrain(x, 0, defineTerrain({ name: `ooze ${x}`, walkable: x % 2 === 0 }).name);
  const loaded = loadLevel(JSON.stringify(level.save()).replaceAll('ooze', 'slime'));
  expect([loaded.terrainAt(59, 0), loaded.isWalkable(58, 0), loaded.isWalkable(59, 0)]).toEqual([
    'slime 59',
    true,
    false,
  ]);
});

test('names such as __proto__ are just text', () => {
  const level = levelFromAscii('...');
  const data = '{"__proto__":{"polluted":1},"constructor":"x","prototype":[]}';
  level.setTerrain(0, 0, defineTerrain({ name: '__proto__', walkable: true }).name);
  level.add({ kind: '__proto__', variant: 'constructor', x: 1, y: 0, data: JSON.parse(data) });
  const loaded = reopen(level);
  expect([loaded.terrainAt(0, 0), loaded.entities[0].kind, JSON.stringify(loaded.entities[0].data)]).toEqual([
    '__proto__',
    '__proto__',
    data,
  ]);
  expect([loaded.entities[0].data.polluted, {}.polluted]).toEqual([undefined, undefined]);
});

test('data that JSON cannot hold is named', () => {
  const level = levelFromAscii('.$');
  level.update(level.entities[0], { self: level.entities[0] });
  expect(() => level.save()).toThrow(/data of chest "e0" must be plain JSON/);
});

test('loot is saved short where it is plain, and always opens as it was', () => {
  const coins = { kind: 'item', variant: 'coins', count: 8 };
  const plain = { holds: [coins, { ...coins, variant: 'gem' }] };
  const odd = [
    { kind: 'weapon' },
    { count: 1.5 },
    { count: '8' },
    { variant: 'a,b' },
    { variant: 7 },
    { cursed: true },
  ];
  const all = [plain, plain, { ...plain, isOpen: true }, { holds: [] }, { holds: [null] }, { holds: 'coins:8' }];
  all.push(...odd.map((change) => ({ holds: [{ ...coins, ...change }] })));
  const level = generate({ seed: 1, populate: [] });
  const ids = all.map((data) => level.add({ kind: 'sack', ...level.start, data }).id);
  const text = JSON.stringify(level.save());
  expect(text).toContain('"coins:8,gem:8"');
  const opened = loadLevel(text);
  expect(ids.map((id) => opened.entity(id).data)).toEqual(all);
  expect(() => loadLevel(text.replace('gem:8', 'gem'))).toThrow('loot that cannot be read');
});

test.each(['rooms', 'halls', 'cave', 'field', 'maze', 'mixed'])(
  'ten explored 80 x 50 floors of %s take under 100 kB',
  (generator) => {
    const floors = Array.from({ length: 10 }, (_, seed) => generate({ generator, seed, width: 80, height: 50 }));
    for (const level of floors) for (const cell of level.entities) level.reveal(cell, { lineOfSight: true });
    expect(JSON.stringify(floors.map((level) => level.save())).length).toBeLessThan(100_000);
  },
);

describe('a streamed save', () => {
  test('holds what was visited, and not what was only looked at', () => {
    const level = stream({ generator: 'cave' });
    level.reveal({ x: 16, y: 16 });
    level.toAscii({ x: -100, y: -100, width: 200, height: 200 });
    expect(level.save().level.stream.chunks.map(({ at }) => at)).toEqual([[0, 0]]);
  });

  test('asks for what JSON could not hold', () => {
    const config = { generator: blobs, populate: [{ kind: 'gem', chance: () => 0.1 }] };
    const level = stream(config);
    expect(() => reopen(level, { generators: [blobs] })).toThrow(/could not hold option "populate"/);
    expect(() => reopen(level, { config: { populate: config.populate } })).toThrow(/Unknown generator "blobs"/);
    expect(reopen(level, { generators: [blobs], config: { populate: config.populate } }).isStreamed).toBe(true);
  });

  /** One release of a generator named 'mine': any streaming generator, with dice of that release's own. */
  function release(name, number) {
    const options = {
      open: 0.35,
      walkers: 3,
      walkerSize: 2,
      density: 0.3,
      roomSize: [4, 8],
      loops: 0,
      deadEnds: 0,
      doors: true,
    };
    const { stream } = { ...builtInGenerators, blobs }[name];
    return defineGenerator({
      name: 'mine',
      carve() {},
      stream: (_, setup) => stream(options, { ...setup, random: setup.random.fork(`release ${number}`) }),
    });
  }

  test.each([
    ['cave', 'cave'],
    ['rooms', 'rooms'],
    ['cave', 'blobs'],
    ['rooms', 'cave'],
  ])('of %s keeps its terrain and meets the %s of a later release', (before, after) => {
    for (const passageWidth of [1, 2]) {
      const level = stream({ generator: release(before, 1), passageWidth });
      const visited = [{ x: -32, y: -32, width: 64, height: 32 }, { x: 0, y: 0, width: 32, height: 32 }]; // prettier-ignore
      for (const box of visited) level.reveal(level.start, { box });
      const context = { generators: [release(after, 2)] };
      const loaded = reopen(level, context);
      const around = { x: -64, y: -64, width: 128, height: 128 };
      for (const box of visited) expect(loaded.toAscii(box)).toBe(level.toAscii(box));
      expect(loaded.toAscii(around)).not.toBe(level.toAscii(around));
      expect(faultsIn(loaded, around).filter((fault) => /cut off|out of reach/.test(fault))).toEqual([]);
      loaded.reveal({ x: 40, y: 0 });
      expect(reopen(loaded, context).toAscii(around)).toBe(loaded.toAscii(around));
    }
  });
});

describe('version 1 of the format still opens', () => {
  test('for a finite level', () => {
    const level = loadLevel(fixture('finite-v1.json'));
    expect(`${level.toAscii()}\n`).toBe(fixture('finite-v1.txt'));
    expect(level.entities.at(-1)).toMatchObject({ kind: 'coin', data: { worth: 3 } });
    expect([level.terrainAt(0, 0), level.isDiscovered(level.start.x, level.start.y), level.mainPath[0].role]).toEqual([
      'lava',
      true,
      'start',
    ]);
  });

  test('for a streamed level, which goes on growing', () => {
    const level = loadLevel(fixture('streamed-v1.json'));
    const box = { x: -32, y: -32, width: 64, height: 64 };
    expect(`${level.toAscii(box)}\n`).toBe(fixture('streamed-v1.txt'));
    level.reveal(level.start, 60);
    expect(level.stairs).toBeDefined();
    expect(faultsIn(level, grown(box, 20))).toEqual([]);
  });

  test('and its joins lie where they did', () => {
    const { chunking } = stream({ generator: 'cave', seed: 'joins' }).grid;
    expect(
      [chunking.joinsOf({ x: 0, y: 0 }), chunking.joinsOf({ x: -7, y: 1000 })].flat().map(({ x, y }) => [x, y]),
    ).toEqual([
      [-1, 13],
      [7, -1],
      [-225, 32009],
      [-218, 31999],
    ]);
  });
});

test('entities are found in the same order after a save, however they have moved', () => {
  const level = levelFromAscii(`@mk${'.'.repeat(40)}n`);
  const [monster, key, npc] = level.entitiesIn(level.bounds);
  level.move(key, npc);
  level.move(monster, npc);
  level.add({ kind: 'prop', x: 1, y: 0 });
  const vast = { x: -1e6, y: -1e6, width: 2e6, height: 2e6 };
  const answers = (level) => [level.entitiesAt(npc.x, 0), level.entitiesIn(vast), level.toAscii()];
  expect(level.entitiesAt(npc.x, 0)).toEqual([monster, key, npc]);
  expect(answers(reopen(level))).toEqual(answers(level));
});

test('data that would not load again is refused when saving', () => {
  const level = levelFromAscii('@+.');
  const { data } = level.entities[0];
  data.span = 99;
  expect(() => level.save()).toThrow('"span" must be a whole number');
  Object.assign(data, { span: 1, toJSON: () => 3 });
  expect(() => level.save()).toThrow('must be an object for a save to hold it, but is 3');
});

test('a small save with thousands of vast rooms still tells which room a cell is in', () => {
  const saved = levelFromAscii('@.').save();
  const whole = [0, 0, 4096, 4096];
  Object.assign(saved.level.config, { width: 4096, height: 4096 });
  saved.level.grid.cells = `b${4096 * 4096}`;
  saved.level.rooms = Array.from({ length: 5000 }, (_, i) => [`r${i}`, 'room', whole, whole, {}]);
  expect(loadLevel(saved).roomAt(4000, 4000).id).toBe('r0');
});

test('a save with a deeply nested option can be saved again', () => {
  const deep = '['.repeat(2000) + ']'.repeat(2000);
  const text = JSON.stringify(levelFromAscii('@.').save()).replace('"config":{', `"config":{"deep":${deep},`);
  expect(reopen(loadLevel(text)).config).toEqual({ seed: '', width: 2, height: 1 });
});

test('a wrong count of walkable cells does not have a vast container searched for its stairs', () => {
  const level = generate({ generator: 'cave', seed: 1, width: 1e6, height: 1e6, stream: true });
  level.reveal(level.start);
  const saved = level.save();
  saved.level.stream.walkable = 0;
  expect(loadLevel(saved).reveal(level.start)).toEqual([]);
});

test.each([false, true])('Infinity, NaN, dates and typed arrays in data are kept (streamed: %s)', (stream) => {
  const data = { most: Infinity, odd: [NaN, -Infinity], met: new Date(5), seen: Uint8Array.of(1, 255) };
  const level = generate({ seed: 1, stream });
  const { id } = level.add({ kind: 'relic', ...level.start, data });
  level.reveal(level.start);
  Object.assign(level.rooms[0].data, data);
  const loaded = reopen(level);
  expect([loaded.entity(id).data, loaded.rooms.find((room) => room.id === level.rooms[0].id).data]).toEqual([
    data,
    data,
  ]);
});
