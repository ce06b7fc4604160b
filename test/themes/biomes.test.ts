import { defineBiome, generate } from '../../src/core';
import { builtInPointsOfInterest } from '../../src/core/kit/scatter/drawings';
import { BUILT_IN_BIOMES } from '../../src/core/model/biome';
import { defineTheme, Painter } from '../../src/themes';
import { toPixels } from '../../src/tiled';
import { cellsOf } from '../support/promises';

const field = (biome) => generate({ generator: 'field', seed: 1, width: 20, height: 15, biome });
const keysOf = (level, theme?) => new Painter(level, theme).tilesets.map(({ key }) => key);

/** How many pixels have each colour, the commonest first. */
function coloursIn(level, theme?, box = level.bounds) {
  const { data } = toPixels(level, theme, { box, sprites: false });
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4) {
    const colour = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
}

test("each biome has its own ground, and a game's has the colour that it asks for", () => {
  expect(new Set(BUILT_IN_BIOMES.map(({ name }) => coloursIn(field(name))[0])).size).toBe(6);
  defineBiome({ name: 'ash', like: 'desert', colours: { ground: 0x606068 } });
  expect(coloursIn(field('ash'))[0]).toBe(0x606068);
});

test('a town in the snow has no grass', () => {
  const [grass, snow] = ['grassland', 'snow'].map((name) => coloursIn(field(name))[0]);
  const colours = coloursIn(generate({ generator: 'town', seed: 1, width: 40, height: 36, biome: 'snow' }));
  expect([colours.includes(snow), colours.includes(grass)]).toEqual([true, false]);
});

test('two grounds are mixed within the cells where their biomes meet', () => {
  const level = generate({ generator: 'overworld', seed: 1, biomes: ['grassland', 'snow'], lakes: 0 });
  const is = (x, y, biome) => level.biomeAt(x, y) === biome && level.terrainAt(x, y) === 'ground';
  const cell = cellsOf(level.bounds).find(
    ({ x, y }) =>
      is(x, y - 1, 'snow') && [-1, 0, 1].every((dx) => is(x + dx, y, 'grassland') && is(x + dx, y + 1, 'grassland')),
  );
  const grounds = ['grassland', 'snow'].map((name) => coloursIn(field(name))[0]);
  expect(coloursIn(level, undefined, { ...cell, width: 1, height: 1 }).toSorted()).toEqual(grounds.toSorted());
});

test('a dungeon takes its look from its biome, unless it has a theme', () => {
  const level = generate({ seed: 1, width: 30, height: 20, biome: 'snow' });
  expect([keysOf(level)[0], keysOf(level, 'castle')[0]]).toEqual(['dungeon-ice', 'dungeon-castle']);
});

test("a game's own art draws every biome, and `looks` gives one art of its own", () => {
  const sheetOf = (key) => ({ key, size: { width: 128, height: 16 } });
  const terrain = { ground: 0, road: 1, water: 2, bridge: 3, tree: 4, rock: 5, wall: 6 };
  const level = generate({ generator: 'overworld', seed: 1 });
  expect(keysOf(level, defineTheme({ sheet: sheetOf('mine'), terrain }))).toEqual(['mine']);
  const looks = { snow: defineTheme({ sheet: sheetOf('winter'), terrain }) };
  const [ground] = new Painter(level, defineTheme({ sheet: sheetOf('mine'), terrain, looks })).paint(level.bounds);
  const cells = cellsOf(level.bounds).map(({ x, y }, at) => [level.terrainAt(x, y), level.biomeAt(x, y), ground[at]]);
  const drawn = cells.filter(([name]) => name === 'ground').map(([, biome, tile]) => `${biome === 'snow'} ${tile}`);
  expect(new Set(drawn)).toEqual(new Set(['true 8', 'false 0']));
});

test('every plant, creature, part of a point of interest and style of town has a sprite of its own', () => {
  const painter = new Painter(field(null));
  const spriteOf = (kind, variant, data = {}) => {
    const { key, frames } = painter.spriteOf({ id: 'e1', kind, variant, x: 1, y: 1, solid: false, data });
    return `${key} ${frames[0].name}`;
  };
  const props = BUILT_IN_BIOMES.flatMap(({ plants }) => [...plants.solid, ...plants.flat]);
  const parts = builtInPointsOfInterest().flatMap(({ entities }) => entities.map(({ variant }) => variant));
  const sprites = [
    ...[...new Set([...props, ...parts, 'signpost', 'unknown'])].map((variant) => spriteOf('prop', variant)),
    ...BUILT_IN_BIOMES.flatMap(({ creatures }) => creatures).map((variant) => spriteOf('monster', variant)),
    ...['walled', 'hamlet', 'port', 'city'].map((style) => spriteOf('exit', 'town', { style })),
  ];
  expect(new Set(sprites).size).toBe(sprites.length);
});
