import { generate, loadLevel } from '../../src/core';
import { blob47, defineTheme, patch } from '../../src/themes';
import { configFor } from '../../src/themes/presets';
import { themeOf } from '../themes/support';

/** How many cells of a terrain there are in a box, and how many of those lie in no square of it. */
function measure(level, terrain, side, joins = [], box = level.bounds) {
  const within = (at, length) => (level.isStreamed ? at : Math.max(0, Math.min(length - 1, at)));
  const isJoined = (x, y) =>
    [terrain, ...joins].includes(level.terrainAt(within(x, level.width), within(y, level.height)));
  const square = Array.from({ length: side * side }, (_, at) => [at % side, Math.floor(at / side)]);
  let [all, thin] = [0, 0];
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      if (level.terrainAt(x, y) !== terrain) continue;
      all++;
      thin += +!square.some(([u, v]) => square.every(([dx, dy]) => isJoined(x - u + dx, y - v + dy)));
    }
  }
  return { all, thin };
}

const BOX = { x: -40, y: -40, width: 80, height: 80 };

test.each([
  ['water', 2, { generator: 'overworld', width: 80, height: 60 }],
  ['water', 3, { generator: 'cavern' }],
  ['water', 2, { generator: 'rooms', features: ['stream'], locks: 1, setPieces: [] }],
  ['road', 2, { generator: 'overworld', width: 80, height: 60 }],
  ['water', 2, { generator: 'overworld', stream: true }],
])('%s is at least %i thick, and hardly any is lost: %j', (terrain, side, config) => {
  const joins = ['bridge'];
  const minThickness = { [terrain]: { width: side, height: side, joins } };
  const [plain, thick] = [{}, { minThickness }].map((asked) =>
    (config.stream ? [1] : [1, 2]).map((seed) =>
      measure(generate({ seed, ...config, ...asked }), terrain, side, joins, config.stream && BOX),
    ),
  );
  const sum = (counts, name) => counts.reduce((total, count) => total + count[name], 0);
  expect(sum(plain, 'thin')).toBeGreaterThan(0);
  expect(sum(thick, 'thin')).toBe(0);
  expect(sum(thick, 'all')).toBeGreaterThan(0.9 * sum(plain, 'all'));
});

test.each([
  ['rooms', 3],
  ['flow', 0],
  ['flow', 2],
])('neither a set piece nor a flooded wall leaves thin water in %s with seed %i', (generator, seed) => {
  const minThickness = { water: { width: 2, height: 2, joins: ['bridge'] } };
  const level = generate({ generator, seed, depth: 1 + seed, minThickness, featureTerrains: ['water', 'bridge'] });
  expect(measure(level, 'water', 2, ['bridge']).thin).toBe(0);
});

test('a saved endless level goes on as thick', () => {
  const level = generate({
    generator: 'overworld',
    seed: 1,
    stream: true,
    minThickness: { water: { width: 2, height: 2 } },
  });
  expect(loadLevel(JSON.parse(JSON.stringify(level.save()))).toAscii(BOX)).toBe(level.toAscii(BOX));
});

test('a theme asks for what its layouts need, or for what it says', () => {
  const base = themeOf({ floor: patch(0), road: patch(0), water: { tiles: patch(9), joins: ['bridge'] } });
  const theme = defineTheme({ extends: base, terrain: { road: blob47(0) }, minThickness: { lava: { width: 3 } } });
  expect(configFor(theme).minThickness).toEqual({
    water: { width: 2, height: 2, joins: ['bridge'] },
    lava: { width: 3, height: 1 },
  });
  expect(configFor('forest').minThickness).toBeUndefined();
});

test.each([
  [{ watre: { width: 2 } }, /Did you mean "water"/],
  [{ water: { width: 4 } }, /"minThickness.water.width"/],
  [{ water: 2 }, /"minThickness.water"/],
])('a faulty thickness is refused: %j', (minThickness, message) => {
  expect(() => generate({ minThickness })).toThrow(message);
});
