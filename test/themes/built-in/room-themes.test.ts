import { builtInRoomThemes, generate, levelFromAscii } from '../../../src/core';
import { byRoomFloor, defineTheme, INDEX_BITS, Painter, tinyDungeon } from '../../../src/themes';

const SHEET = { key: 'own', size: { width: 64, height: 64 } };
const TORCH = { kind: 'fixture', variant: 'torch', mounted: true };

const things = Object.values(builtInRoomThemes).flatMap(({ legend, cover = 'pillar', inhabitants }) =>
  [
    ...Object.values(legend),
    cover,
    { kind: 'monster', variant: [inhabitants].flat().map((each) => each.variant ?? each) },
  ].flatMap((given) => {
    const {
      mounted,
      kind = mounted ? 'fixture' : 'prop',
      variant,
    } = [given].flat().every((each) => typeof each === 'string') ? { variant: given } : given;
    return [variant]
      .flat()
      .filter(Boolean)
      .map((one) => ({ kind, variant: one, mounted }));
  }),
);

function spriteOf(thing, theme?) {
  const level = levelFromAscii('####\n#@.#\n####');
  const look = new Painter(level, theme).spriteOf(level.add({ ...thing, x: 2, y: thing.mounted ? 0 : 1 }));
  return look && `${look.key} ${look.frames[0].index}`;
}

const groundOf = (level, box, theme?) => [
  ...new Painter(level, theme).paint(box)[0].subarray(0, box.width * box.height),
];

test('each thing of each room theme has a sprite of its own', () => {
  const distinct = [...new Map(things.map((thing) => [`${thing.kind}.${thing.variant}`, thing])).values()];
  const sprites = [...distinct, { kind: 'prop', variant: 'no such' }].map((thing) => spriteOf(thing));
  expect(sprites).not.toContain(undefined);
  expect(new Set(sprites).size).toBe(sprites.length);
});

test('each floor is drawn in tiles of its own', () => {
  const owners = new Map();
  for (const [name, { floor }] of Object.entries(builtInRoomThemes)) {
    const level = generate({
      seed: 1,
      width: 30,
      height: 20,
      roomThemes: [{ name, floor, legend: {}, templates: [] }],
    });
    const { x, y } = level.rooms.find((room) => room.floor).interior;
    const cell = level.terrainAt(x + 2, y + 2) === 'floor' ? { x: x + 2, y: y + 2 } : level.start;
    const [tile] = groundOf(level, { ...cell, width: 1, height: 1 });
    expect(owners.get(tile) ?? floor).toBe(floor);
    owners.set(tile, floor);
  }
  expect(owners.size).toBeGreaterThan(12);
});

test("a streamed room's floor is the same before and after it is discovered", () => {
  const level = generate({ seed: 1, stream: true });
  const box = { x: 40, y: 40, width: 50, height: 50 };
  const before = groundOf(level, box);
  level.reveal({ x: 65, y: 65 }, 30);
  expect(groundOf(level, box)).toEqual(before);
  expect(before).not.toEqual(groundOf(generate({ seed: 1, stream: true, roomThemes: [] }), box));
});

test("byRoomFloor picks a game's own tiles", () => {
  const level = generate({ seed: 1, roomThemes: ['library'] });
  const theme = defineTheme({ extends: 'castle', sheet: SHEET, terrain: { floor: byRoomFloor({ boards: 7 }, 2) } });
  const painter = new Painter(level, theme);
  const { firstId } = painter.tilesets.find(({ key }) => key === 'own');
  painter.showsSecrets = true;
  painter.paint(level.bounds)[0].forEach((tile, at) => {
    const [x, y] = [at % level.width, Math.floor(at / level.width)];
    if (level.terrainAt(x, y) === 'floor')
      expect((tile & INDEX_BITS) - firstId).toBe(level.roomAt(x, y)?.floor === 'boards' ? 7 : 2);
  });
});

test("on a game's own walls hang only the fixtures that it has art for", () => {
  const own = (entities) => defineTheme({ sheet: SHEET, terrain: { wall: 0, floor: 1 }, entities });
  expect(spriteOf(TORCH, own({ '*': 3 }))).toBeUndefined();
  expect(spriteOf(TORCH, tinyDungeon('tiny'))).toBeUndefined();
  expect(spriteOf(TORCH, own({ 'fixture.torch': 5 }))).toMatch(/^own.* 5$/);
  expect(spriteOf(TORCH, defineTheme({ extends: 'castle', sheet: SHEET, entities: { '*': 3 } }))).toBe(spriteOf(TORCH));
});

test('a fixture does not give a secret room away', () => {
  const level = levelFromAscii('#######\n#@.S..#\n#######');
  const [shown, hidden] = [2, 5].map((x) => level.add({ ...TORCH, x, y: 0 }));
  const painter = new Painter(level);
  expect([shown, hidden].map((torch) => painter.spriteOf(torch) !== undefined)).toEqual([true, false]);
});
