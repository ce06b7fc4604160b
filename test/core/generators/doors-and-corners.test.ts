import { defineGenerator, generate } from '../../../src/core';
import { seeds } from '../../support/configs';
import { doubledDoorsOf, leaksOf, pinchedCorners } from '../../support/doors-and-corners';
import { brokenPromises } from '../../support/promises';

const THICK = { width: 2, height: 3 };
const AROUND = { x: -40, y: -40, width: 80, height: 80 };

/** What a check finds on some seeds. Lakes are left out, since one that eats a wall leaves an arch. */
function faultsOf(find, config, count) {
  return seeds(config.stream ? 2 : count).flatMap((seed) => {
    const level = generate({ seed, populate: false, features: [], ...config });
    if (config.stream) level.reveal(level.start, { box: AROUND });
    return find(level, config.stream ? AROUND : level.bounds).map((cell) => ({ seed, ...cell }));
  });
}

/** A generator that copies a drawing, in which `+` is a door between walls above and below, and `r` is a room's floor. */
function drawn(rows, more = () => {}) {
  return defineGenerator({
    name: 'drawn',
    carve(draft) {
      rows.forEach((row, y) =>
        [...row].forEach((glyph, x) => {
          if (glyph !== '#') draft.set(x, y, 'floor');
          if (glyph === '+') draft.addDoor(x, y, 'y');
        }),
      );
      for (const { index, 0: run } of rows[1].matchAll(/r+/g))
        draft.addRoom({ interior: { x: index, y: 1, width: run.length, height: 3 } });
      more(draft);
    },
  });
}

describe('doors', () => {
  it.each([
    {},
    { shapes: [] },
    { locks: 3, secrets: 2 },
    { include: ['arena'] },
    { passageWidth: 2, locks: 2 },
    { minWall: THICK },
    { stream: true },
    { generator: 'prefab' },
    { generator: 'prefab', locks: 2 },
    { generator: 'flow' },
  ])('shut every room, and stand one to a short corridor, with %j', (config) =>
    expect(faultsOf((level, box) => [...leaksOf(level, box), ...doubledDoorsOf(level, box)], config, 20)).toEqual([]),
  );

  it.each([
    { generator: 'rooms', seed: 1472, width: 99, height: 70, locks: 7 },
    { generator: 'mixed', seed: 303, width: 91, height: 67, minWall: { width: 3, height: 3 }, locks: 8 },
  ])('never keep a wide hero from a locked part, with %j', (config) =>
    expect(brokenPromises(generate({ ...config, passageWidth: 3 }))).toEqual([]),
  );

  it.each(['halls', 'maze', 'mixed'])('stand one to a short corridor in %s', (generator) =>
    expect(faultsOf(doubledDoorsOf, { generator, locks: 2 }, 10)).toEqual([]),
  );

  it.each(['rooms', 'halls', 'maze', 'prefab'])('can be left out of %s', (generator) => {
    const level = generate({ generator, seed: 1, doors: false, populate: false });
    // The prison's cells have their doors drawn in.
    const isHung = ({ kind, x, y }) => kind === 'door' && level.roomAt(x, y)?.name !== 'prison';
    expect(level.entities.filter(isHung)).toEqual([]);
  });

  it("are tidied for a game's own generator only when it asks", () => {
    const rows = ['#'.repeat(24), '#rrr#####rrr######rrr###', '#rrr+...+rrr......rrr###', '#rrr#####rrr######rrr###'];
    const doorsWith = (tidiesDoors) => {
      const generator = drawn(rows, (draft) => (draft.tidiesDoors = tidiesDoors));
      const { entities } = generate({ generator, seed: 1, width: 24, height: 15, stairsDown: false });
      return entities.map(({ x }) => x);
    };
    expect(doorsWith(false)).toEqual([4, 8]);
    expect(doorsWith(true)).toEqual([4, 12, 17]);
  });
});

describe('corners', () => {
  it.each([
    { generator: 'cave' },
    { generator: 'cave', locks: 3, secrets: 1 },
    { generator: 'cave', minWall: THICK, passageWidth: 2 },
    { generator: 'cave', stream: true },
    { generator: 'cavern', lakes: 4 },
    { generator: 'mixed' },
    { generator: 'halls', locks: 2 },
    { generator: 'prefab' },
    { generator: 'flow' },
    { stream: true },
    { locks: 3 },
  ])('never part two open cells, with %j', (config) =>
    expect(faultsOf(pinchedCorners, { ...config, features: undefined, populate: undefined }, 10)).toEqual([]),
  );

  const LOOP = ['########', '#...####', '#.##...#', '#.####.#', '#......#', '########'];
  const make = (more) => generate({ generator: drawn(LOOP, more), seed: 1, width: 20, height: 15, stairsDown: false });
  const openIn = (level) =>
    [
      [3, 1],
      [4, 1],
      [3, 2],
      [4, 2],
    ]
      .map(([x, y]) => Number(level.isWalkable(x, y)))
      .join('');

  it('are opened on the side that is not reserved', () => {
    expect(openIn(make((draft) => draft.reserve({ x: 4, y: 1, width: 1, height: 1 })))).toBe('1011');
    expect(openIn(make((draft) => draft.reserve({ x: 3, y: 2, width: 1, height: 1 })))).toBe('1101');
  });

  it('are walled up where both walls are reserved', () => {
    const level = make((draft) =>
      [
        [4, 1],
        [3, 2],
      ].forEach(([x, y]) => draft.reserve({ x, y, width: 1, height: 1 })),
    );
    expect(openIn(level)).toBe('0001');
  });
});
