import { cellsOfRoom, generate, Random } from '../../../src/core';
import { contentsOf, seeds } from '../../support/configs';
import { corridorsOf, flowOfGraph, KEEP, rollDungeonGraph, rollPlanarGraph } from '../../support/flows';
import { checked, ring } from './support';

const percentile = (values, share) => values.sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];

describe('the layout of a flow', () => {
  it('takes any planar graph, up to those with every link that can be', () => {
    const random = new Random('planar');
    for (const seed of seeds(40))
      checked({ seed, flow: flowOfGraph(rollPlanarGraph(random, random.int(3, 30), random.next())) });
    for (const share of [0.1, 0.4, 1]) checked({ seed: 1, flow: flowOfGraph(rollPlanarGraph(random, 60, share)) });
  }, 120_000);

  it.each([
    ['a star', seeds(40).map((room) => [0, room + 1])],
    ['a wheel', [...ring(20), ...seeds(20).map((room) => [20, room])]],
    ['twelve ways between two rooms', seeds(12).flatMap((room) => [0, 1].map((end) => [end, room + 2]))],
    [
      'rings within rings',
      [0, 4, 8, 12].flatMap((first) => [
        ...ring(4, first),
        ...seeds(4).map((room) => [first + room, first + room + 4]),
      ]),
    ],
  ])('takes %s', (_, links) => {
    for (const seed of seeds(3)) checked({ seed, flow: flowOfGraph({ links }) });
  });

  it('is compact for graphs like those of real dungeons', () => {
    const random = new Random('compact');
    const levels = seeds(20).map((seed) =>
      checked({
        seed,
        flow: flowOfGraph(rollDungeonGraph(random, random.int(12, 65), random.int(0, 11), random.int(4, 8))),
      }),
    );
    const lengths = levels.flatMap((level) => corridorsOf(level).map(({ length }) => length));
    const covers = levels.map(({ rooms, width, height }) => rooms.flatMap(cellsOfRoom).length / (width * height));
    expect(percentile(lengths, 0.5)).toBeLessThanOrEqual(8);
    expect(percentile(lengths, 0.95)).toBeLessThanOrEqual(30);
    expect(percentile(covers, 0.5)).toBeGreaterThanOrEqual(0.25);
  }, 60_000);

  it('differs between seeds in more than its turning', () => {
    // Which room is nearest to each does not change when a floor is turned or mirrored.
    const neighboursIn = ({ rooms }) => {
      const apart = (a, b) =>
        Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2);
      return rooms.map((room) => [...rooms].sort((a, b) => apart(a, room) - apart(b, room))[1].node).join();
    };
    const kinds = new Set(seeds(20).map((seed) => neighboursIn(generate({ generator: 'flow', flow: KEEP, seed }))));
    expect(kinds.size).toBeGreaterThan(10);
  });

  it('takes just the size that it needs, which its config then holds', () => {
    const level = checked({ seed: 1, flow: flowOfGraph({ links: ring(9) }) });
    const rows = level.toAscii().split('\n');
    for (const line of [rows[1], rows.at(-2), ...[1, -2].map((x) => rows.map((row) => row.at(x)).join(''))])
      expect(line).toMatch(/[^#]/);
    expect(level.config).toMatchObject({ width: level.width, height: level.height });
  });

  it('is the same again from the config of its level, however small', () => {
    for (const flow of [KEEP, flowOfGraph({ links: [[0, 1]] })]) {
      const level = checked({ seed: 2, flow });
      expect(contentsOf(generate(JSON.parse(JSON.stringify(level.config))))).toEqual(contentsOf(level));
    }
  });

  it('fits a size that is given, for both sides or one', () => {
    const flow = flowOfGraph(rollDungeonGraph(new Random('fit'), 14, 2, 4));
    for (const size of [
      { width: 46, height: 40 },
      { width: 140, height: 30 },
      { width: 36 },
      { width: 200, height: 200 },
    ])
      for (const seed of seeds(3)) expect(checked({ seed, flow, ...size })).toMatchObject(size);
  });

  it('refuses a size that is too small, and offers one that works', () => {
    const config = { seed: 1, flow: flowOfGraph({ links: ring(60) }) };
    let offer;
    try {
      checked({ ...config, width: 36, height: 30 });
    } catch ({ message }) {
      offer = /60 rooms .* do not fit in 36 x 30.* give (\d+) x (\d+)/.exec(message);
    }
    checked({ ...config, width: Number(offer[1]), height: Number(offer[2]) });
  });

  it('takes 500 rooms', () => {
    checked({ seed: 1, flow: flowOfGraph(rollDungeonGraph(new Random('large'), 500, 10, 4)) });
  }, 60_000);
});

describe('the length of a link', () => {
  const wishing = (links, wish) => {
    const flow = flowOfGraph({ links });
    return { ...flow, links: flow.links.map((link, index) => [...link, wish(index)]) };
  };

  it('is wall to wall, loops and all', () => {
    const flow = wishing([...ring(4), [2, 4], [4, 5], [5, 3], [5, 6], ...ring(3, 6)], () => ({ corridor: false }));
    for (const seed of seeds(8))
      expect(corridorsOf(checked({ seed, flow })).filter(({ length }) => length > 0)).toEqual([]);
  });

  it('is wall to wall between pieces', () => {
    const flow = wishing(rollDungeonGraph(new Random('pieces'), 8, 0, 3).links, () => ({ corridor: false }));
    for (const room of Object.values(flow.rooms)) room.prefabs = ['hall', 'living'];
    for (const seed of seeds(6)) checked({ seed, flow, minWall: { width: 1 + (seed % 3), height: 1 + (seed % 3) } });
  });

  it('is a corridor within its bounds', () => {
    const wishes = [{ corridor: true }, { length: [8, 14] }, { length: 6 }, { length: [20, 30] }];
    const flow = wishing([...ring(5), [2, 5], [5, 6], [5, 7]], (index) => wishes[index % 4]);
    for (const seed of seeds(9)) checked({ seed, flow, passageWidth: 1 + (seed % 3) });
  });

  it('is any exact number', () => {
    const flow = wishing(
      seeds(8).map((room) => [room, room + 1]),
      (index) => ({ length: [index + 1, index + 1] }),
    );
    for (const seed of seeds(4)) checked({ seed, flow, minWall: { width: 1 + (seed % 2), height: 1 + (seed % 3) } });
  });

  it('is refused by name where it cannot be', () => {
    const flow = wishing(ring(3), () => ({ corridor: false }));
    expect(() => checked({ flow, layout: 'grid' })).toThrow(
      /no way was found to draw the link \["r\d", "r\d"\].*"corridor"/,
    );
  });
});

describe('a grid', () => {
  it('has equal rooms in rows and columns, with centred doors', () => {
    const random = new Random('grid');
    for (const seed of seeds(12)) {
      const flow = flowOfGraph(rollDungeonGraph(random, random.int(5, 40), random.int(0, 12), 4));
      const level = checked({ seed, flow, layout: 'grid', gridRoom: { width: 9, height: 5 } });
      for (const { interior, mask } of level.rooms)
        expect([interior.x % 10, interior.y % 6, interior.width, interior.height, mask]).toEqual([
          1,
          1,
          9,
          5,
          undefined,
        ]);
      for (const { x, y } of level.entities.filter(({ kind }) => kind === 'door'))
        expect(['5 0', '0 3']).toContain(`${x % 10} ${y % 6}`);
    }
  });

  it('has a passage only where a loop needs one', () => {
    const passagesIn = (links, seed) =>
      corridorsOf(checked({ seed, flow: flowOfGraph({ links }), layout: 'grid' })).filter(({ length }) => length > 0)
        .length;
    for (const seed of seeds(8)) {
      expect(passagesIn([...ring(4), [0, 4], [4, 5], [2, 6]], seed)).toBe(0);
      expect(passagesIn(ring(6), seed)).toBe(0);
      expect(passagesIn(ring(5), seed)).toBe(1);
    }
  });

  it('holds a piece that fits its rooms, and refuses one that does not', () => {
    const flow = { rooms: { a: { role: 'start' }, b: { role: 'goal', prefabs: ['arena'] } }, links: [['a', 'b']] };
    checked({ flow, seed: 1, layout: 'grid', gridRoom: { width: 15, height: 13 } });
    expect(() => checked({ flow, layout: 'grid' })).toThrow(/"b" has 1 link.*"arena".*"gridRoom" of 11 x 7/);
  });

  it('refuses by name a room with more than four links', () => {
    const flow = flowOfGraph({ links: seeds(5).map((room) => [0, room + 1]) });
    expect(() => checked({ flow, layout: 'grid' })).toThrow('"r0" has 5 links, and on a grid a room has at most 4');
  });
});
