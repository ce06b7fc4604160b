import { defineDoor, fieldOfView, findPath, levelFromAscii, loadLevel, toPass } from '../../../src/core';

defineDoor({ variant: 'bars', opener: 'game', opaque: false });
defineDoor({ variant: 'curtain' });

const [WEST, EAST] = [1, 5].map((x) => ({ x, y: 1 }));

function corridorWith(variant, data) {
  const level = levelFromAscii('#######\n#.....#\n#######');
  level.add({ kind: 'door', variant, x: 3, y: 1, data: { span: 1, axis: 'y', ...data } });
  return level;
}

describe('the kinds of door', () => {
  it.each([
    // The variant, its data, what it takes going east and going west, and whether it is seen through.
    ['', {}, 'touch', 'touch', false],
    ['', { open: true }, 'nothing', 'nothing', true],
    ['locked', { lock: 'red' }, 'key', 'key', false],
    ['locked', { lock: 'red', open: true }, 'nothing', 'nothing', true],
    ['secret', {}, 'search', 'search', false],
    ['gate', { switch: 'a' }, 'switch', 'switch', true],
    ['gate', {}, 'touch', 'touch', false],
    ['oneWay', { toward: 'east' }, 'touch', 'barred', false],
    ['oneWay', { toward: 'west', open: true }, 'barred', 'nothing', true],
    ['shortcut', { toward: 'east' }, 'touch', 'barred', false],
    ['shortcut', { toward: 'east', open: true }, 'nothing', 'nothing', true],
    ['', { sealedBy: ['r1'] }, 'barred', 'barred', false],
    ['bars', {}, 'game', 'game', true],
    ['curtain', {}, 'touch', 'touch', false],
    ['undefined by anyone', {}, 'touch', 'touch', false],
  ])('"%s" with %j: paths and sight follow the model, also after a save', (variant, data, east, west, isClear) => {
    const made = corridorWith(variant, data);
    const isFree = (need) => need === 'touch' || need === 'nothing';
    for (const level of [made, loadLevel(JSON.stringify(made.save()))]) {
      const [door] = level.entities;
      expect([toPass(door, 'east'), toPass(door, 'west')]).toEqual([east, west]);
      for (const diagonal of [false, true]) {
        const paths = [findPath(level, WEST, EAST, { diagonal }), findPath(level, EAST, WEST, { diagonal })];
        expect(paths.map((path) => path !== null)).toEqual([east, west].map(isFree));
      }
      expect(fieldOfView(level, WEST, 9).some(({ x, y }) => x === EAST.x && y === EAST.y)).toBe(isClear);
    }
  });

  it('a path goes the long way round, sooner than the wrong way through a one-way door', () => {
    const level = levelFromAscii('#######\n#.....#\n#.###.#\n#.....#\n#######');
    level.add({ kind: 'door', variant: 'oneWay', x: 3, y: 1, data: { span: 1, axis: 'y', toward: 'east' } });
    expect([findPath(level, WEST, EAST).length, findPath(level, EAST, WEST).length]).toEqual([5, 9]);
  });

  it('defineDoor names what is wrong', () => {
    expect(() => defineDoor({ variant: 'locked' })).toThrow(/"variant" of its own/);
    expect(() => defineDoor({ variant: 'odd', opener: 'lever' })).toThrow(/"odd.opener"/);
  });
});
