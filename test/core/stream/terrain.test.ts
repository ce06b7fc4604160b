import { CHUNK_SIDE, defineGenerator, generate, generateSteps, Random } from '../../../src/core';
import { cellsOf } from '../../support/promises';
import { blobs, cells, faultsIn, stream, STREAMING, variedConfig } from './support';

const NEAR_ORIGIN = { x: -40, y: -40, width: 80, height: 80 };

/** Reads enough other chunks to push out any that were made before. */
function evict(level) {
  for (let i = 0; i < 330; i++) level.terrainAt(5000 + CHUNK_SIDE * (i % 18), CHUNK_SIDE * Math.floor(i / 18));
}

describe.each(STREAMING)('streamed %s', (generator) => {
  test('is the same in any order of visits', () => {
    const config = { generator, passageWidth: 2, minWall: { width: 2, height: 3 } };
    const shuffled = stream(config);
    const spots = cellsOf({ x: -3, y: -3, width: 6, height: 6 });
    for (const { x, y } of new Random('order').shuffle(spots)) shuffled.terrainAt(x * CHUNK_SIDE, y * CHUNK_SIDE);
    expect(shuffled.toAscii(NEAR_ORIGIN)).toBe(stream(config).toAscii(NEAR_ORIGIN));
    expect(stream({ ...config, seed: 2 }).toAscii(NEAR_ORIGIN)).not.toBe(shuffled.toAscii(NEAR_ORIGIN));
  });

  test('is the same after eviction, edits included', () => {
    const level = stream({ generator });
    level.setTerrain(-1, -1, 'bridge');
    level.setTerrain(31, 32, 'water');
    level.setTerrain(31, 32, 'road');
    const before = level.toAscii(NEAR_ORIGIN);
    const made = level.cellsMade;
    evict(level);
    expect(level.grid.chunkAt.has({ x: 0, y: 0 })).toBe(false);
    expect(level.toAscii(NEAR_ORIGIN)).toBe(before);
    expect([level.terrainAt(-1, -1), level.terrainAt(31, 32)]).toEqual(['bridge', 'road']);
    expect(level.cellsMade).toBe(made + 330 * CHUNK_SIDE * CHUNK_SIDE);
  });

  test('is all reachable far from the origin, and sealed where the world ends', () => {
    const level = stream({ generator });
    for (const corner of [-29_999_000, 7_654_321, 29_999_930]) {
      const box = { x: corner, y: -corner - 70, width: 70, height: 70 };
      level.reveal(box, { box });
      expect(faultsIn(level, box)).toEqual([]);
    }
  });

  test('is about as open as its finite form, and no more or less so along the chunk borders', () => {
    const level = stream({ generator, features: [] });
    const side = 12 * CHUNK_SIDE;
    const open = new Array(2 * CHUNK_SIDE).fill(0);
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        if (!level.isWalkable(x, y)) continue;
        open[x % CHUNK_SIDE]++;
        open[CHUNK_SIDE + (y % CHUNK_SIDE)]++;
      }
    }
    // Columns and rows are taken in pairs, since the rooms stand on a lattice of two cells.
    const shares = open.flatMap((count, i) => (i % 2 ? [] : (count + open[i + 1]) / (2 * 12 * side)));
    const finite = generate({ generator, seed: 1, width: 200, height: 200, features: [] });
    const usual = cellsOf(finite.bounds).filter(({ x, y }) => finite.isWalkable(x, y)).length / 40_000;
    const mean = shares.reduce((sum, share) => sum + share) / shares.length;
    expect(Math.abs(mean - usual)).toBeLessThan(0.08);
    for (const share of shares) expect(Math.abs(share - mean)).toBeLessThan(0.06);
  });

  test('makes only the ground around the start', () => {
    const level = stream({ generator, width: 1_000_000, height: 1_000_000 });
    expect(level.cellsMade).toBeLessThanOrEqual(9 * CHUNK_SIDE * CHUNK_SIDE);
    expect([level.entities, level.rooms, level.discovered]).toEqual([[], [], 0]);
  });
});

describe('the promises hold over options, for built-in generators and for users’', () => {
  test.each(Array.from({ length: 15 }, (_, seed) => seed))('when endless, seed %i', (seed) => {
    const level = stream(variedConfig(seed));
    level.reveal(level.start, { box: NEAR_ORIGIN });
    expect([level.width, level.height]).toEqual([Infinity, Infinity]);
    expect(faultsIn(level, NEAR_ORIGIN)).toEqual([]);
  });

  const sizes = [[20, 15], [47, 48], [49, 33], [130, 16], [20, 100], [80, 81], [65, 64]]; // prettier-ignore
  test.each(Array.from({ length: 35 }, (_, i) => [...sizes[i % 7], i]))(
    'in %i x %i, seed %i',
    (width, height, seed) => {
      const config = { ...variedConfig(seed), width, height };
      const level = stream(config.generator === blobs ? { ...config, open: 0.55 } : config);
      level.reveal(level.start, 3);
      level.reveal(level.start, 200);
      level.reveal(level.start);
      expect(faultsIn(level, level.bounds, 2)).toEqual([]);
      expect(level.exits.map((exit) => exit.variant)).toEqual(config.stairsUp ? ['up', 'down'] : ['down']);
      expect(level.progress).toBe(1);
    },
  );
});

test.each(STREAMING)(
  'prepare makes %s a little at a time, the nearest chunk first, and just as it would be',
  (generator) => {
    const level = stream({ generator });
    const box = { x: 320, y: 320, width: 96, height: 96 };
    const before = level.cellsMade;
    let calls = 0;
    for (; level.cellsMade === before; calls++) expect(level.prepare(box)).toBe(false);
    level.terrainAt(368, 368);
    expect([calls > 1, level.cellsMade]).toEqual([true, before + 1024]);
    // A chunk that is half made when it is needed is finished then.
    level.prepare(box);
    level.setTerrain(368, 330, 'bridge');
    while (!level.prepare(box) && calls < 100) calls++;
    expect([level.prepare(level.bounds), level.cellsMade]).toEqual([true, before + 9 * 1024]);
    const plain = stream({ generator });
    plain.setTerrain(368, 330, 'bridge');
    expect(level.toAscii(box)).toBe(plain.toAscii(box));
  },
);

test('a sparse castle in a small container still has a room to start in', () => {
  for (let seed = 0; seed < 10; seed++) {
    const level = stream({ generator: 'rooms', seed, density: 0.02, width: 79, height: 23, stairsUp: true });
    level.reveal(level.start, 100);
    expect(level.rooms.length).toBeGreaterThan(0);
  }
});

test('a level’s config makes it again', () => {
  const level = generate({ generator: 'cave', stream: { sight: 5, stairsAfter: { cells: 9 } } });
  expect(generate(level.config).toAscii(NEAR_ORIGIN)).toBe(level.toAscii(NEAR_ORIGIN));
});

test('a generator that carves chunk by chunk is told of its four joins', () => {
  const counts = [];
  const carve = (draft) => void counts.push(draft.joins.length);
  stream({ generator: defineGenerator({ ...cells, carve: (draft) => (carve(draft), cells.carve(draft, {})) }) });
  expect(new Set(counts)).toEqual(new Set([4]));
});

test('a generator that shuts part of a chunk in is told so', () => {
  const carve = (draft) => {
    draft.fill({ x: 14, y: 14, width: 7, height: 7 }, 'floor');
    draft.reserve({ x: 13, y: 13, width: 9, height: 9 });
  };
  expect(() => stream({ generator: defineGenerator({ name: 'vault', stream: true, carve }) })).toThrow(
    /"vault" reserved walls/,
  );
});

test.each([
  [{ generator: 'town' }, /"town" cannot stream/],
  [{ generator: defineGenerator({ name: 'mine', carve() {} }) }, /"mine" cannot stream/],
  [{ generator: defineGenerator({ name: 'mine', carve() {}, stream: () => undefined }) }, /must return \{ carve \}/],
  [{ locks: 1 }, /"locks".*"stream"/],
  [{ secrets: 1 }, /"secrets".*"stream"/],
  [{ include: ['throne room'] }, /"include".*"stream"/],
  [{ roomSize: [5, 30] }, /"roomSize" goes up to 24/],
  [{ populate: [{ kind: 'chest', count: 3 }] }, /"count" for "chest".*"density", "chance" or "perRoom"/],
  [{ width: 100 }, /"height"/],
  [{ stream: 'yes' }, /"stream"/],
  [{ stream: { sigth: 3 } }, /Did you mean "sight"/],
  [{ stream: { sight: 0.5 } }, /"stream.sight"/],
  [{ stream: { stairsAfter: {} } }, /exactly one of "cells" and "share"/],
  [{ stream: { stairsAfter: { share: 0.5 } } }, /needs a container/],
])('refuses %j before the first step', (config, message) => {
  expect(() => generateSteps({ stream: true, ...config })).toThrow(
    expect.objectContaining({ name: 'DungeonError', message: expect.stringMatching(message) }),
  );
});
