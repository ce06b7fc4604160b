import { defineGenerator, generate } from '../../../src/core';
import { seeds } from '../../support/configs';
import { brokenLocks } from '../../support/solver';

/**
 * Six rooms, with the start in 0 and the stairs in 2. `doors` hangs one between two of them, and `things` puts keys and
 * switches in their middles.
 *
 *     0 1 2
 *     3 4 5
 */
function play(doors, things = [], config = {}) {
  const interiorOf = (room) => ({ x: 1 + 10 * (room % 3), y: 1 + 10 * Math.floor(room / 3), width: 9, height: 9 });
  const cellIn = (room, dx, dy) => ({ x: interiorOf(room).x + dx, y: interiorOf(room).y + dy });
  const generator = defineGenerator({
    name: 'six',
    carve(draft) {
      const side = draft.passageWidth;
      for (const room of seeds(6)) draft.fill(draft.addRoom({ interior: interiorOf(room) }).interior, 'floor');
      for (const [from, to, variant = '', data = {}] of doors) {
        const isAcross = Math.abs(from - to) === 1;
        const { x, y } = cellIn(Math.min(from, to), isAcross ? 9 : 3, isAcross ? 3 : 9);
        draft.fill({ x, y, width: isAcross ? 1 : side, height: isAcross ? side : 1 }, 'floor');
        Object.assign(draft.addDoor(x, y, isAcross ? 'y' : 'x', variant).data, data);
      }
      draft.start = cellIn(0, 2, 2);
      draft.add({ kind: 'exit', variant: 'down', ...cellIn(2, 6, 2) });
      things.forEach(([room, thing], i) => draft.add({ ...thing, ...cellIn(room, 4, 3 + i) }));
    },
  });
  return generate({ generator, seed: 1, width: 31, height: 21, populate: [], stairsDistance: 0, ...config });
}

const RED = ['locked', { lock: 'red' }];
const KEY = { kind: 'key', variant: 'red', data: { lock: 'red' } };
const SWITCH = { kind: 'switch', data: { switch: 'a' } };
const LOWER = [
  [0, 3],
  [3, 4],
  [4, 5],
];

describe.each([1, 2, 3])('verification plays the level for a square %i wide', (passageWidth) => {
  const playing = (doors, things?) => () => play(doors, things, { passageWidth });

  it('refuses a key behind its own lock', () => {
    const doors = [...LOWER, [0, 1, ...RED], [1, 2]];
    expect(playing(doors, [[5, KEY]])).not.toThrow();
    expect(playing(doors, [[1, KEY]])).toThrow(/has a key that cannot be reached before the door that it opens/);
  });

  it('refuses a switch behind its own gate', () => {
    const doors = [...LOWER, [0, 1, 'gate', { switch: 'a' }], [1, 2]];
    expect(playing(doors, [[4, SWITCH]])).not.toThrow();
    expect(playing(doors, [[2, SWITCH]])).toThrow(/has a switch that cannot be reached/);
  });

  it('refuses a one-way door with no way on', () => {
    const doors = [
      [0, 1],
      [1, 2],
      [0, 3, 'oneWay', { toward: 'south' }],
      [3, 4],
      [4, 5],
    ];
    expect(playing([...doors, [5, 2]])).not.toThrow();
    expect(playing(doors)).toThrow(/has a one-way door with no way on behind it/);
  });

  it('refuses a key that can be wasted', () => {
    const doors = [
      [0, 1, ...RED],
      [1, 2],
      [0, 3, ...RED],
      [3, 4],
      [4, 5],
    ];
    expect(
      playing(doors, [
        [0, KEY],
        [4, KEY],
      ]),
    ).not.toThrow();
    expect(playing(doors, [[0, KEY]])).toThrow(/cannot always be finished/);
  });
});

describe('the main path', () => {
  it.each([
    ['a shortcut that opens from beyond', ['shortcut', { toward: 'west' }], []],
    ['a one-way door that leads back', ['oneWay', { toward: 'west' }], []],
    ['a lock whose key lies beyond', RED, [[1, KEY]]],
    ['a secret door', ['secret'], []],
  ])('does not run through %s', (_, door, things) => {
    const level = play([...LOWER, [5, 2], [0, 1, ...door], [1, 2]], things);
    expect(level.mainPath.map(({ id }) => id)).toEqual(['r0', 'r3', 'r4', 'r5', 'r2']);
    expect(level.rooms.map(({ depth }) => depth)).toEqual([0, 5, 4, 1, 2, 3]);
  });
});

describe('a generator that places its own stairs', () => {
  const generator = defineGenerator({
    name: 'hall',
    carve(draft) {
      draft.fill(draft, 'floor');
      const { random, width, height } = draft;
      draft.add({ kind: 'exit', variant: 'down', x: random.int(3, width - 4), y: random.int(3, height - 4) });
    },
  });

  it.each([1, 3])('never gets one of %i locks that can be skipped', (locks) => {
    for (const seed of seeds(40)) expect([seed, ...brokenLocks(generate({ generator, seed, locks }))]).toEqual([seed]);
  });
});
