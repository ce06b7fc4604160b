import { levelFromAscii } from '../../src/core';
import { defineTheme, Painter, tinyDungeon } from '../../src/themes';
import { assetsOf, SHEET, themeOf } from './support';

const ASSETS = assetsOf(
  { tiles: SHEET.size, people: { width: 64, height: 24 } },
  ['people/smith', 'people/2'],
  ['idle'],
);

function lookOf(theme, entity, assets = ASSETS) {
  const level = levelFromAscii('...\n...\n...');
  return new Painter(level, theme, assets).spriteOf(level.add({ x: 0, y: 0, ...entity }));
}

const withArt = (entities, rest = {}) => themeOf({}, { entities, ...rest });

test('art is found by variant, then kind, then the catch-all', () => {
  const theme = withArt({ 'npc.smith': 1, npc: 2, '*': 3, door: 4, 'door.open': 5, key: null });
  const indexOf = (entity) => lookOf(theme, entity)?.frames[0].index;
  expect([
    indexOf({ kind: 'npc', variant: 'smith' }),
    indexOf({ kind: 'npc', variant: 'bard' }),
    indexOf({ kind: 'constructor' }),
    indexOf({ kind: 'door', variant: 'locked' }),
    indexOf({ kind: 'door', variant: 'locked', data: { open: true } }),
    indexOf({ kind: 'key' }),
  ]).toEqual([1, 2, 3, 4, 5, undefined]);
});

test('a variant may have an open look of its own, a switch a pulled one, and a sealed door keeps its look', () => {
  const theme = withArt({ door: 1, 'door.open': 2, 'door.gate.open': 3, switch: 4, 'switch.pulled': 5 });
  const entities = [
    { kind: 'door', data: { sealedBy: ['r1'] } },
    { kind: 'door', data: { open: true, sealedBy: ['r1'] } },
    { kind: 'door', data: { open: true } },
    { kind: 'door', variant: 'gate', data: { open: true } },
    { kind: 'switch' },
    { kind: 'switch', data: { pulled: true } },
  ];
  expect(entities.map((entity) => lookOf(theme, entity).frames[0].index)).toEqual([1, 2, 2, 3, 4, 5]);
});

test('Tiny Dungeon tells gates and one-way doors from plain ones', () => {
  const looks = ['', 'gate', 'oneWay'].map((variant) =>
    lookOf(tinyDungeon('pack'), { kind: 'door', variant, data: { switch: 'a', toward: 'north' } }, null),
  );
  expect(looks.map(({ key, frames, tint }) => [key, frames[0].index, tint])).toEqual([
    ['pack', 45, undefined],
    ['pack', 77, undefined],
    ['pack', 45, 0xffe85a],
  ]);
});

test('what a theme leaves out comes from the one it extends, and at last from the built-in art', () => {
  const base = withArt({ chest: 7, 'npc.smith': 1 });
  const theme = defineTheme({
    extends: base,
    entities: { npc: ({ variant }) => (variant === 'smith' ? undefined : 2) },
  });
  expect(lookOf(theme, { kind: 'chest' }).frames[0].index).toBe(7);
  expect(lookOf(theme, { kind: 'npc', variant: 'smith' }).frames[0].index).toBe(1);
  expect(lookOf(theme, { kind: 'npc' }).frames[0].index).toBe(2);
  expect(lookOf(theme, { kind: 'key' }).sheet.pixels).toBeDefined();
});

test('a sprite may loop, span several tiles, and take the colour of its lock', () => {
  const theme = withArt({ door: { frame: [17, 33], columns: 2, frameRate: 9, tint: 'lock' } });
  const look = lookOf(theme, { kind: 'door', data: { lock: 'red' } });
  expect(look.frames.map(({ box }) => box)).toEqual([16, 32].map((y) => ({ x: 16, y, width: 32, height: 16 })));
  expect(look).toMatchObject({ frameRate: 9, tint: 0xff5a5a });
});

test("a sprite may be the game's own image, frame or animation", () => {
  const theme = withArt({
    a: 'people',
    b: { texture: 'people', frame: 'smith' },
    c: { texture: 'people', animation: 'idle' },
  });
  expect(lookOf(theme, { kind: 'a' })).toMatchObject({ key: 'people', frames: [{ name: undefined }] });
  expect(lookOf(theme, { kind: 'b' }).frames).toEqual([{ name: 'smith' }]);
  expect(lookOf(theme, { kind: 'c' }).animation).toBe('idle');
});

test.each([
  [256, /"npc" uses tile 256/],
  [{ frame: 15, columns: 2 }, /"npc" runs off the right/],
  ['persons', /"npc" uses texture "persons"/],
  [{ texture: 'people', frame: ['smith', 'cook'] }, /"npc" uses frame "cook" of texture "people"/],
  [{ texture: 'people', animation: 'run' }, /"npc" uses animation "run"/],
  [{ frame: 'smith' }, /"npc" needs an index/],
  [{ frames: [1] }, /Did you mean "frame"/],
])('faulty art is refused even if no such entity is there: %j', (npc, message) => {
  expect(() => new Painter(levelFromAscii('.'), withArt({ npc }), ASSETS)).toThrow(message);
});

test.each([0, 1])("Tiny Dungeon's doors stay on their own tiles on the sheet with spacing %i", (spacing) => {
  const theme = tinyDungeon({ key: 'tiny', spacing });
  const door = (data) => lookOf(theme, { kind: 'door', data }, null);
  expect(door({ axis: 'x', span: 1 }).frames[0]).toMatchObject({
    index: 45,
    box: { x: 9 * (16 + spacing), width: 16 },
  });
  expect(door({ axis: 'y', span: 3 })).toMatchObject({ angle: 90, frames: [{ box: { width: spacing ? 16 : 48 } }] });
});
