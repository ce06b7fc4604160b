import { generate, levelFromAscii } from '../../src/core';
import { defineTheme, NO_TILE, Painter, tinyDungeon } from '../../src/themes';
import { featuresFor } from '../../src/themes/feature-terrains';
import { builtInThemes } from '../../src/themes/presets';
import { countCells, seeds } from '../support/configs';
import { cellPixels } from './built-in/pixels';

const sheet = { key: 'tiles', size: { width: 64, height: 64 } };
const plain = defineTheme({ sheet, terrain: { wall: 0, floor: 1 } });

function terrainsFor(theme) {
  const found = new Set();
  for (const seed of seeds(20)) {
    const level = generate({ generator: 'cave', seed, ...featuresFor(theme, builtInThemes) });
    countCells(level, (x, y) => !found.add(level.terrainAt(x, y)));
  }
  return [...found].filter((name) => name !== 'wall' && name !== 'floor').sort();
}

test.each([
  ['only walls and a floor', plain, []],
  ['its own walls and floor over the castle', tinyDungeon('tiles'), []],
  ['water and a bridge', defineTheme({ extends: plain, terrain: { water: 2, bridge: 3 } }), ['bridge', 'water']],
  ['water and no bridge', defineTheme({ extends: plain, terrain: { water: 2, rubble: 3 } }), ['rubble']],
  ['a list', defineTheme({ extends: 'castle', featureTerrains: ['overgrowth'] }), ['overgrowth']],
  ['only sprites over volcanic', defineTheme({ extends: 'volcanic' }), ['bridge', 'chasm', 'lava', 'rubble']],
])('a theme with %s gets the features that suit it', (_, theme, terrains) => {
  expect(terrainsFor(theme)).toEqual(terrains);
});

test.each([
  [plain, { features: ['lake', 'lava'] }],
  [plain, { stream: true }],
  [undefined, { stream: true }],
])('features are drawn, even by a theme that lacks them: %#', (theme, config) => {
  const level = generate({ seed: 1, ...config });
  const box = config.stream ? { x: 200, y: 200, width: 96, height: 96 } : level.bounds;
  const [, walls] = new Painter(level, theme).paint(box);
  const glyphs = [...level.toAscii(box).replaceAll('\n', '')];
  const sunk = glyphs.flatMap((glyph, at) => ('~;^'.includes(glyph) ? walls[at] : []));
  expect(sunk.length).toBeGreaterThan(20);
  expect(sunk).not.toContain(NO_TILE);
});

test('a plain floor borrows no art', () => {
  const { tilesets } = new Painter(generate({ seed: 1, featureTerrains: [] }), plain);
  expect(tilesets.map(({ key }) => key)).toEqual(['tiles']);
});

/** Where a picture changes colour, which a recolouring would leave as it is. */
function linesOf(pixels) {
  return seeds(255)
    .map((at) => +(pixels.readUInt32LE(4 * at) !== pixels.readUInt32LE(4 * at + 4)))
    .join('');
}

test.each([
  ['wall', '###\n###\n...', 'walls'],
  ['floor', '...\n...\n...', 'ground'],
  ['water', '...\n.~.\n...', 'walls'],
])('no dungeon look has the %s of another in new colours', (_, drawing, layer) => {
  const looks = ['castle', 'crypt', 'sewer', 'ice', 'volcanic'];
  const lines = looks.map((look) => linesOf(cellPixels(new Painter(levelFromAscii(drawing), look), 1, 1)[layer]));
  expect(new Set(lines).size).toBe(looks.length);
});

test.each(['castle', 'crypt', 'sewer'])('the floor of %s has a border along its walls', (look) => {
  const groundOf = (drawing) => cellPixels(new Painter(levelFromAscii(drawing), look), 1, 1).ground;
  expect(groundOf('...\n...\n###').subarray(-128)).not.toEqual(groundOf('...\n...\n...').subarray(-128));
});
