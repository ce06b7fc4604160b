import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWorld, defineBiome, DungeonError, findPath, generate, loadLevel } from '../../../src/core';
import { cellsOf, SIDES } from '../../support/promises';
import { ENDLESS, realmOf } from '../world/support';

const land = (config) => generate({ generator: 'overworld', seed: 1, ...config });
const biomesIn = (level, box = level.bounds) => cellsOf(box).map(({ x, y }) => level.biomeAt(x, y));
const BUILT_IN = ['grassland', 'forest', 'desert', 'snow', 'swamp', 'coast'];
const maps = [1, 2, 3, 4].map((seed) => land({ seed }));

function snowNearDesert(level, box = level.bounds) {
  const isNear = ({ x, y }) => SIDES.some(([dx, dy]) => level.biomeAt(x + dx, y + dy) === 'desert');
  return cellsOf(box).filter((cell) => level.biomeAt(cell.x, cell.y) === 'snow' && isNear(cell));
}

test('a default map has at least five biomes to walk in, and no snow beside desert', () => {
  for (const level of maps) {
    const open = cellsOf(level.bounds).filter(({ x, y }) => level.isWalkable(x, y));
    const names = open.map(({ x, y }) => level.biomeAt(x, y));
    expect(BUILT_IN.filter((name) => names.filter((each) => each === name).length > 100).length).toBeGreaterThan(4);
    expect(snowNearDesert(level)).toEqual([]);
  }
});

test('whatever is mild lies between snow and desert, even on a small map whose sites ask for both', () => {
  const sites = ['snow', 'desert', 'coast'].map((biome) => ({ variant: 'town', biome }));
  for (let seed = 0; seed < 6; seed++) {
    const level = land({ seed, width: 70, height: 50, biomes: ['snow', 'desert', 'swamp'], sites });
    expect(level.exits.map(({ x, y }) => level.biomeAt(x, y))).toEqual(['snow', 'desert', 'coast']);
    expect(snowNearDesert(level)).toEqual([]);
  }
});

test('each biome has creatures and plants of its own', () => {
  const found = maps.flatMap((level) => level.entities.map(({ variant, x, y }) => [variant, level.biomeAt(x, y)]));
  const homes = {
    yeti: 'snow',
    scorpion: 'desert',
    barrelCactus: 'desert',
    cattails: 'swamp',
    fern: 'forest',
    shells: 'coast',
  };
  for (const [variant, biome] of Object.entries(homes))
    expect([...new Set(found.filter(([each]) => each === variant).map(([, where]) => where))]).toEqual([biome]);
});

test.each([false, true])('a rule chooses by biome, streamed: %s', (stream) => {
  const level = land({ stream, width: 96, height: 96, populate: [{ kind: 'sled', biome: ['snow'], density: 0.05 }] });
  level.reveal(level.start, { box: level.bounds });
  const sleds = level.entities.filter(({ kind }) => kind === 'sled');
  expect(sleds.length).toBeGreaterThan(10);
  expect(sleds.filter(({ x, y }) => level.biomeAt(x, y) !== 'snow')).toEqual([]);
});

test('a whole place may lie in one biome', () => {
  const populate = ['snow', 'desert'].map((biome) => ({ kind: biome, biome, density: 0.02 }));
  const level = generate({ generator: 'cave', seed: 1, biome: 'snow', populate });
  expect(['snow', 'desert'].map((kind) => level.entities.some((entity) => entity.kind === kind))).toEqual([
    true,
    false,
  ]);
  expect(loadLevel(level.save()).biomeAt(3, 3)).toBe('snow');
  expect(generate({ seed: 1 }).biomeAt(3, 3)).toBeUndefined();
  expect(new Set(biomesIn(land({ biome: 'swamp', width: 60, height: 60 })))).toEqual(new Set(['swamp']));
});

test("a game's own biome takes its part of the climate, and endless land with it is saved whole", () => {
  const ash = defineBiome({ name: 'ash', like: 'desert', temperature: [0.8, 1], moisture: [0, 1], creatures: ['imp'] });
  const level = land({ stream: true, biomes: ['grassland', ash] });
  const box = { x: -32, y: 90, width: 64, height: 32 };
  level.reveal(level.start, { box });
  expect(biomesIn(level, box)).toContain('ash');
  expect(level.entities.some(({ variant }) => variant === 'imp')).toBe(true);
  expect(biomesIn(loadLevel(JSON.stringify(level.save())), box)).toEqual(biomesIn(level, box));
});

test.each([
  [() => land({ biomes: ['snwo'] }), /Did you mean "snow"/],
  [() => land({ biomes: [] }), /"biomes" must be a list/],
  [() => generate({ biome: 7 }), /"biome" must be a name/],
  [() => generate({ populate: [{ kind: 'chest', density: 0.1, biome: 'dessert' }] }), /Did you mean "desert"/],
  [() => land({ sites: [{ variant: 'town', stlye: 'port' }] }), /Did you mean "style"/],
  [() => defineBiome({ name: 'x', temperature: [1, 0] }), /"x.temperature"/],
  [() => defineBiome({ name: 'x', like: 'moon' }), /moon/],
])('bad input %# is refused with its cause', (call, message) => {
  expect(call).toThrow(DungeonError);
  expect(call).toThrow(message);
});

describe('a save', () => {
  test('of a finite map holds its biomes, and damaged ones are refused', () => {
    const saved = maps[0].save();
    expect(biomesIn(loadLevel(saved))).toEqual(biomesIn(maps[0]));
    saved.level.grid.biomes.names.length = 1;
    expect(() => loadLevel(saved)).toThrow(/"biomes"/);
  });

  test('keeps the biome of saved ground when the game has changed its biomes, and new ground meets it', () => {
    const level = land({ stream: true, biomes: ['snow'] });
    const visited = { x: -64, y: -64, width: 128, height: 128 };
    level.reveal(level.start, { box: visited });
    const saved = level.save();
    saved.level.config.biomes = ['desert'];
    const loaded = loadLevel(saved);
    expect(new Set(biomesIn(loaded, visited))).toEqual(new Set(['snow']));
    const beside = { x: 64, y: -64, width: 32, height: 128 };
    expect(new Set(biomesIn(loaded, { ...beside, width: 1 }))).toEqual(new Set(['snow']));
    expect(new Set(biomesIn(loaded, beside))).toEqual(new Set(['snow', 'grassland', 'desert']));
    expect(snowNearDesert(loaded, beside)).toEqual([]);
    expect(loaded.grid.biomes.names.toSorted()).toEqual(['desert', 'grassland', 'snow']);
  });

  test.each(['finite', 'endless'])('of format 1 has grassland on its %s land', (kind) => {
    const text = readFileSync(join(__dirname, `../world/fixtures/realm-${kind}-v1.json`), 'utf8');
    const level = createWorld(realmOf({ land: kind === 'endless' ? ENDLESS : {} }), text).level('land');
    const near = { x: level.start.x - 3, y: level.start.y - 3, width: 7, height: 7 };
    expect(new Set(biomesIn(level, near))).toEqual(new Set(['grassland']));
    if (kind === 'finite') return;
    level.reveal(level.start, { box: { x: -100, y: -100, width: 200, height: 200 } });
    const signs = level.entities.filter(({ variant }) => variant === 'signpost');
    const sites = signs
      .flatMap(({ data }) => data.ways)
      .filter(({ name }) => !/^(Ruin|Camp|Shrine|Graves|Farm)$/.test(name));
    expect(sites.length).toBeGreaterThan(0);
    expect(sites.filter(({ x, y }) => !level.exits.some((exit) => exit.x === x && exit.y === y))).toEqual([]);
    const far = cellsOf({ x: level.start.x, y: level.start.y - 110, width: 32, height: 32 });
    expect(far.some(({ x, y }) => level.biomeAt(x, y) !== 'grassland')).toBe(true);
    expect(
      findPath(
        level,
        level.start,
        far.find(({ x, y }) => level.terrainAt(x, y) === 'ground'),
      ),
    ).toBeDefined();
  });
});
