import { cellsOfRoom, defineShape, DungeonError, generate, loadLevel, Random } from '../../../src/core';
import { countCells, rollShape, seeds, SHAPES } from '../../support/configs';
import { passagesOf, pinchedCorners } from '../../support/doors-and-corners';
import { brokenPromises, cellsOf, SIDES } from '../../support/promises';

const BARE = { populate: false, features: [] };
const AROUND = { x: -48, y: -48, width: 96, height: 96 };

function explored(config) {
  const level = generate({ ...BARE, ...config });
  if (config.stream) level.reveal(level.start, { box: AROUND });
  return level;
}

const shapedShare = (levels) => {
  const rooms = levels.flatMap((level) => level.rooms);
  return rooms.filter(({ mask }) => mask).length / rooms.length;
};
const masksOf = (levels) => new Set(levels.flatMap(({ rooms }) => rooms.flatMap(({ mask }) => mask?.join('\n') ?? [])));

const diamond = defineShape({
  name: 'diamond',
  draw: ({ width, height }) =>
    width === height ? (x, y) => Math.abs(2 * x - width + 1) + Math.abs(2 * y - height + 1) <= width + 1 : undefined,
});

describe('shapes', () => {
  it.each([
    {},
    { stream: true },
    { generator: 'halls' },
    { generator: 'flow' },
    { passageWidth: 2 },
    { minWall: { width: 2, height: 3 } },
  ])('make at least 40%% of rooms more than rectangles by default, with %j', (config) =>
    expect(shapedShare(seeds(config.stream ? 2 : 12).map((seed) => explored({ seed, ...config })))).toBeGreaterThan(
      0.4,
    ),
  );

  it.each([{}, { stream: true }, { generator: 'flow' }])('can be rectangles alone, with %j', (config) => {
    for (const shapes of [['rectangle'], [], 'rectangle'])
      expect(shapedShare([explored({ seed: 1, shapes, ...config })])).toBe(0);
  });

  it.each([
    ['cross', '##...##', '##...##', '.......', '.......', '.......', '##...##', '##...##'],
    ['octagon', '##...##', '#.....#', '.......', '.......', '.......', '#.....#', '##...##'],
    ['pillared', '.......', '.#.#.#.', '.......', '.......', '.......', '.#.#.#.', '.......'],
  ])('draws a %s', (shape, ...rows) =>
    expect(masksOf([explored({ seed: 1, roomSize: 7, shapes: [shape] })])).toContain(rows.join('\n')),
  );

  it.each(['rooms', 'halls', 'flow'])('each give rooms of their own in %s, whose cells are all floor', (generator) => {
    const plain = masksOf([explored({ generator, seed: 1, roomSize: 11, shapes: [] })]);
    const seen = new Set(plain);
    for (const shape of SHAPES.slice(1)) {
      const level = explored({ generator, seed: 1, roomSize: 11, shapes: [shape] });
      const fresh = [...masksOf([level])].filter((mask) => !seen.has(mask));
      expect([shape, fresh.length > 0]).toEqual([shape, true]);
      fresh.forEach((mask) => seen.add(mask));
      expect(level.rooms.flatMap(cellsOfRoom).filter(({ x, y }) => !level.isWalkable(x, y))).toEqual([]);
    }
  });

  it('carve a streamed room whole, whichever chunks it lies in', () => {
    const level = explored({ seed: 4, stream: true });
    expect(level.rooms.flatMap(cellsOfRoom).filter(({ x, y }) => !level.isWalkable(x, y))).toEqual([]);
    expect(masksOf([loadLevel(JSON.parse(JSON.stringify(level.save())))])).toEqual(masksOf([level]));
  });

  it.each([{}, { stream: true }, { generator: 'halls' }, { generator: 'flow' }])(
    "may be a game's own, with %j",
    (config) =>
      expect(masksOf([explored({ seed: 1, roomSize: 9, shapes: [diamond], ...config })])).toContain(
        [
          '###...###',
          '##.....##',
          '#.......#',
          '.........',
          '.........',
          '.........',
          '#.......#',
          '##.....##',
          '###...###',
        ].join('\n'),
      ),
  );

  it('go by weight', () => {
    const shareWith = (weight) =>
      shapedShare(
        seeds(4).map((seed) => explored({ seed, roomSize: 9, shapes: ['rectangle', { ...diamond, weight }] })),
      );
    expect(shareWith(0)).toBe(0);
    expect(shareWith(1)).toBeLessThan(0.4);
    expect(shareWith(40)).toBeGreaterThan(0.75);
  });

  it('keep the promises however wildly they are drawn', () => {
    const moths = defineShape({
      name: 'moth-eaten',
      draw({ width, height, random }) {
        const holes = Array.from({ length: width * height }, () => random.chance(0.12));
        return (x, y) => !holes[y * width + x];
      },
    });
    const random = new Random('moths');
    for (const generator of ['rooms', 'halls', 'flow']) {
      for (const config of seeds(8).map(() => rollShape('rooms', random))) {
        const level = generate({
          ...config,
          generator,
          shapes: [moths],
          ...(generator === 'flow' && { width: 90, height: 70 }),
        });
        expect([config, ...brokenPromises(level), ...pinchedCorners(level)]).toEqual([config]);
      }
    }
  });

  it('give a room of a flow the size that its shape needs', () => {
    for (const seed of seeds(6)) {
      const flow = {
        rooms: { a: { role: 'start' }, b: { role: 'goal' }, c: { shape: 'gallery' } },
        links: [
          ['a', 'b'],
          ['a', 'c'],
        ],
      };
      expect(explored({ generator: 'flow', seed, flow }).rooms.find(({ node }) => node === 'c').mask).toBeDefined();
    }
  });

  it.each([
    [['blob'], /Unknown "shapes" "blob"/],
    [[null], /"shapes"/],
    [[{ name: 'blob' }], /Shape "blob" needs a "draw" function/],
    [[{ draw() {} }], /A shape needs a "name"/],
    [[{ ...diamond, weight: -1 }], /"diamond.weight"/],
    [[{ name: 'blob', draw: () => ['..', '..'] }], /Shape "blob": "draw" must return/],
  ])('refuse %j', (shapes, message) => {
    expect(() => generate({ shapes })).toThrow(DungeonError);
    expect(() => generate({ shapes })).toThrow(message);
  });
});

describe('corridors', () => {
  /** The cells outside rooms that are the corner of an open square, and those that are open on one side only. */
  function tally(config) {
    const counts = { wide: 0, chambers: 0, niches: 0 };
    for (const level of seeds(config.stream ? 3 : 10).map((seed) =>
      explored({ seed, deadEnds: 0, stairsDown: false, ...config }),
    )) {
      const cells = passagesOf(level, config.stream ? AROUND : level.bounds).flatMap(({ cells }) => cells);
      const keys = new Set(cells.map(({ x, y }) => `${x},${y}`));
      const fits = (size) =>
        cells.filter((cell) => cellsOf({ ...size, x: cell.x, y: cell.y }).every(({ x, y }) => keys.has(`${x},${y}`)))
          .length;
      counts.wide += fits({ width: 5, height: 2 }) + fits({ width: 2, height: 5 });
      counts.chambers += fits({ width: 3, height: 3 });
      counts.niches += cells.filter(
        ({ x, y }) => SIDES.filter(([dx, dy]) => level.isWalkable(x + dx, y + dy)).length === 1,
      ).length;
    }
    return counts;
  }

  it.each([{}, { stream: true }])('are some of them wide, or have chambers or niches, with %j', (config) =>
    expect(Math.min(...Object.values(tally(config)))).toBeGreaterThan(3),
  );

  it.each([{ shapes: ['rectangle'] }, { corridorVariety: 0 }])('are all plain with %j', (config) =>
    expect(tally(config)).toEqual({ wide: 0, chambers: 0, niches: 0 }),
  );

  it('vary among rectangles when asked', () => {
    const floorWith = (corridorVariety) => {
      const level = explored({ seed: 1, shapes: [], corridorVariety });
      return countCells(level, (x, y) => level.isWalkable(x, y));
    };
    expect(floorWith(1)).toBeGreaterThan(floorWith(0) + 20);
  });
});
