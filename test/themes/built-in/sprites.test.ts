import { defineDoor, levelFromAscii } from '../../../src/core';
import { cellsIn } from '../../../src/core/base/cells';
import { contains, grow } from '../../../src/core/base/geometry';
import { Painter } from '../../../src/themes';
import { HERO_SHEET } from '../../../src/themes/built-in/entities';
import { PALETTE } from '../../../src/themes/built-in/palette';
import { FURNITURE } from '../../../src/themes/built-in/sprites/furniture';
import { MONSTERS } from '../../../src/themes/built-in/sprites/monsters';
import { FLAT_SCENERY, SCENERY } from '../../../src/themes/built-in/sprites/scenery';
import { LEVERS, STAIRS } from '../../../src/themes/built-in/sprites/things';
import { crop, opaqueCount } from './pixels';

const LOCKS = 'red blue green yellow purple orange white teal';
const VOCABULARY = {
  npc: 'innkeeper smith shopkeeper priest villager guard',
  monster: 'slime bat skeleton spider rat wolf ghost goblin',
  prop:
    'table chair bed barrel crate shelf counter anvil forge rack altar bench hearth well stall lamp statue pillar ' +
    'brazier stalagmite crystal stump bush bones rubble mushrooms flowers rug',
  exit: 'down up gate town dungeon',
  key: LOCKS,
  item: 'amulet',
  chest: '',
  'kind of the game': '',
};

const painter = new Painter(levelFromAscii('.'));
const spriteOf = (entity) => painter.spriteOf({ id: 'e1', variant: '', x: 5, y: 5, data: {}, ...entity });

function framesOf(entity) {
  const { sheet, frames } = spriteOf(entity);
  return frames.map(({ box }) => crop(sheet.pixels, box));
}

const countDistinct = (pictures) => new Set(pictures.map((bytes) => bytes.toString('hex'))).size;

test('every built-in kind and variant has a picture of its own, and so has an unknown kind', () => {
  const pictures = Object.entries(VOCABULARY).flatMap(([kind, variants]) =>
    variants.split(' ').map((variant) => framesOf({ kind, variant })[0]),
  );
  for (const picture of pictures) expect(opaqueCount(picture)).toBeGreaterThan(30);
  expect(countDistinct(pictures)).toBe(pictures.length);
});

test.each(Object.keys(VOCABULARY))('a made-up variant of %s still shows', (kind) => {
  expect(opaqueCount(framesOf({ kind, variant: 'constructor' })[0])).toBeGreaterThan(30);
});

test.each(VOCABULARY.monster.split(' '))('the %s moves', (variant) => {
  expect(countDistinct(framesOf({ kind: 'monster', variant }))).toBe(2);
});

test('no sprite touches another on its sheet, where a turned or zoomed camera would show a line of it', () => {
  const things = Object.entries(VOCABULARY).flatMap(([kind, variants]) =>
    variants.split(' ').map((variant) => ({ kind, variant })),
  );
  const doors = [1, 2, 3].flatMap((span) => ['x', 'y'].map((axis) => ({ kind: 'door', data: { span, axis } })));
  const hero = {
    sheet: { pixels: HERO_SHEET.draw() },
    frames: [0, 32, 64].map((x) => ({ box: { x, y: 0, width: 16, height: 16 } })),
  };
  for (const { sheet, frames } of [...[...things, ...doors].map(spriteOf), hero]) {
    const { data, width, height } = sheet.pixels;
    // A graphics card goes on from one edge of a sheet to the other.
    const isInked = ({ x, y }) => data[4 * (((y + height) % height) * width + ((x + width) % width)) + 3] > 0;
    for (const { box } of frames)
      expect(cellsIn(grow(box, 1)).filter((at) => !contains(box, at.x, at.y) && isInked(at))).toEqual([]);
  }
});

test('villagers are not all alike', () => {
  const street = ['e1', 'e2', 'e3', 'e4'].map((id) => framesOf({ id, kind: 'npc', variant: 'villager' })[0]);
  expect(countDistinct(street)).toBe(3);
});

describe.each([1, 2, 3].flatMap((span) => ['x', 'y'].map((axis) => ({ span, axis }))))(
  'a door of span $span along $axis',
  ({ span, axis }) => {
    const door = (variant, data = {}) => ({ kind: 'door', variant, data: { span, axis, ...data } });

    test('is as large as its doorway', () => {
      const size = axis === 'x' ? { width: 16 * span, height: 16 } : { width: 16, height: 16 * span };
      expect(spriteOf(door('')).frames[0].box).toMatchObject(size);
    });

    test('looks different closed, open and under each lock', () => {
      const locked = LOCKS.split(' ').map((lock) => door('locked', { lock }));
      const pictures = [door(''), door('', { open: true }), ...locked].map((each) => framesOf(each)[0]);
      expect(countDistinct(pictures)).toBe(10);
      expect(opaqueCount(pictures[1])).toBeLessThan(opaqueCount(pictures[0]));
    });

    test('shows what opens it, and which way it is passed', () => {
      defineDoor({ variant: 'vault', opener: 'game' });
      defineDoor({ variant: 'turnstile', opener: 'key', oneWay: true });
      const ways = axis === 'x' ? ['north', 'south'] : ['east', 'west'];
      const doors = [
        ...[false, true].flatMap((open) => [door('', { open }), door('gate', { switch: 'a', open })]),
        ...ways.flatMap((toward) => [
          ...['oneWay', 'shortcut', 'turnstile'].map((variant) => door(variant, { toward })),
          door('oneWay', { toward, open: true }),
        ]),
        door('locked'),
        door('vault'),
      ];
      expect(countDistinct(doors.map((each) => framesOf(each)[0]))).toBe(doors.length);
      expect(framesOf(door('shortcut', { toward: ways[0], open: true }))).toEqual(framesOf(door('', { open: true })));
      expect(framesOf(door('', { open: true, sealedBy: ['r1'] }))).toEqual(framesOf(door('', { open: true })));
    });

    test('looks locked under a lock that the game named', () => {
      expect(framesOf(door('locked', { lock: 'skull' }))).not.toEqual(framesOf(door('')));
    });
  },
);

test('a switch is a lever that moves, unless it names no gate', () => {
  const [own, ...levers] = [{}, { switch: 'a' }, { switch: 'a', pulled: true }].map(
    (data) => framesOf({ kind: 'switch', data })[0],
  );
  expect(countDistinct([own, ...levers])).toBe(3);
  expect(own).toEqual(framesOf({ kind: 'kind of the game' })[0]);
});

test.each([
  { x: 5, y: 9, axis: 'x', angle: 0 },
  { x: 0, y: 5, axis: 'y', angle: 90 },
  { x: 5, y: 0, axis: 'x', angle: 180 },
  { x: 9, y: 5, axis: 'y', angle: -90 },
])('the arrow of a gate at ($x, $y) points out of town', ({ x, y, axis, angle }) => {
  expect(spriteOf({ kind: 'exit', variant: 'gate', x, y, data: { axis } }).angle).toBe(angle);
});

test('the hero stands and takes two steps, each 16 pixels square', () => {
  const pixels = HERO_SHEET.draw();
  expect(pixels).toMatchObject({ width: 96, height: 32 });
  expect(countDistinct([0, 32, 64].map((x) => crop(pixels, { x, y: 0, width: 16, height: 16 })))).toBe(3);
});

test.each(Object.entries({ ...FURNITURE, ...MONSTERS, ...SCENERY, ...FLAT_SCENERY, ...STAIRS, ...LEVERS }))(
  'the drawing of %s is a rectangle of known inks that fits its tile',
  (_, drawing) => {
    const rows = drawing.trim().split(/\s+/);
    const widths = new Set(rows.map((row) => (row.endsWith('|') ? 2 * (row.length - 1) : row.length)));
    expect(widths.size).toBe(1);
    expect(Math.max(...widths, rows.length)).toBeLessThanOrEqual(16);
    expect([...rows.join('').replace(/[.|]/g, '')].filter((ink) => !(ink in PALETTE))).toEqual([]);
  },
);
