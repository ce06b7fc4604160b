import { defineGenerator, defineTerrain, DungeonError, generate, option, Random } from '../../../src/core';
import { rollShape, seeds, shareOf } from '../../support/configs';
import { brokenPromises } from '../../support/promises';
import { brokenLocks } from '../../support/solver';

/** It knows nothing of edges, connection, passage width or wall thickness. */
const careless = defineGenerator({
  name: 'careless',
  options: { specks: option.number({ about: 'The share of cells opened at random.', default: 0.3, min: 0, max: 1 }) },
  carve(draft, { specks }) {
    const { random, width, height } = draft;
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) if (random.chance(specks)) draft.set(x, y, 'floor');
    for (let room = 0; room < 3; room++) {
      const interior = { x: random.int(1, width - 8), y: random.int(1, height - 8), width: 7, height: 7 };
      draft.fill(interior, 'floor');
      draft.addRoom({ interior });
      draft.addDoor(interior.x + 7, interior.y + 2, 'y');
    }
  },
});

const carving = (carve) => defineGenerator({ name: 'mine', carve });

describe("a game's own generator", () => {
  it('is sealed, connected, widened and thickened by the shared passes', () => {
    const random = new Random('careless');
    for (const shape of seeds(80).map(() => rollShape('rooms', random))) {
      const config = { ...shape, specks: random.pick([0, 0.3, 0.6, 1]) };
      expect({ config, faults: brokenPromises(generate({ ...config, generator: careless })) }).toEqual({
        config,
        faults: [],
      });
    }
  });

  it('gets locks too', () => {
    expect(brokenLocks(generate({ generator: careless, seed: 1, locks: 4 }))).toEqual([]);
  });

  it('is found by name, with its options checked and filled in', () => {
    const context = { generators: [careless] };
    expect(generate({ generator: 'careless' }, context).config.specks).toBe(0.3);
    expect(() => generate({ generator: 'careless', specks: 2 }, context)).toThrow(
      /"specks" must be a number from 0 to 1, but got 2/,
    );
    expect(() => generate({ generator: 'careless' })).toThrow(/Unknown generator "careless"/);
  });

  it('has its water bridged and its own terrain kept', () => {
    defineTerrain({ name: 'ice', walkable: true });
    const level = generate({
      seed: 1,
      generator: carving((draft) => {
        draft.fill(draft, 'ice');
        draft.fill({ x: 30, y: 0, width: 4, height: 50 }, 'water');
      }),
    });
    expect(brokenPromises(level)).toEqual([]);
    expect(shareOf(level, 'bridge') * 4000).toBe(4);
    expect(level.terrainAt(5, 5)).toBe('ice');
  });

  it('has its joins and its start dug to, around what it reserved', () => {
    const level = generate({
      seed: 1,
      generator: carving((draft) => {
        draft.reserve({ x: 20, y: 0, width: 3, height: 40 });
        draft.fill({ x: 10, y: 5, width: 30, height: 6 }, 'floor');
        draft.joins.push({ x: 70, y: 45 });
        draft.start = { x: 2, y: 2 };
      }),
    });
    expect(brokenPromises(level)).toEqual([]);
    expect([level.start, level.isWalkable(70, 45), level.terrainAt(21, 7)]).toEqual([{ x: 2, y: 2 }, true, 'wall']);
  });

  it.each([
    ['carves nothing', () => {}, /left no walkable cell/],
    ['carves between cells', (draft) => draft.set(1.5, 2, 'floor'), /whole cells, but got 1.5 and 2/],
    ['carves a box of no size', (draft) => draft.fill({ x: 1, y: 1, w: 9, h: 9 }, 'floor'), /whole cells/],
    ['fills between cells', (draft) => draft.fill({ x: 2.5, y: 2.5, width: 9, height: 9 }, 'floor'), /whole cells/],
    [
      'adds a bare box as a room',
      (draft) => draft.addRoom({ x: 1, y: 1, width: 5, height: 5 }),
      /addRoom needs \{ interior/,
    ],
    ['misspells a terrain', (draft) => draft.fill(draft, 'flor'), /Did you mean "floor"/],
    ['drops a letter of one', (draft) => draft.fill(draft, 'watr'), /Did you mean "water"/],
    ['adds off the map', (draft) => draft.add({ kind: 'npc', x: 80, y: 1 }), /\(80, 1\) is outside the 80 x 50 draft/],
    [
      'adds inside a wall',
      (draft) => {
        draft.fill({ x: 1, y: 1, width: 20, height: 20 }, 'floor');
        draft.add({ kind: 'npc', x: 50, y: 40 });
      },
      /npc with no walkable cell of its own at \(50, 40\)/,
    ],
    [
      'puts its stairs near its start',
      (draft) => {
        draft.fill(draft, 'floor');
        draft.start = { x: 5, y: 5 };
        draft.add({ kind: 'exit', variant: 'down', x: 9, y: 5 });
      },
      /stairs down at \(9, 5\) are too near the start/,
    ],
    [
      'reserves a wall right across',
      (draft) => {
        draft.reserve({ x: 40, y: 0, width: 1, height: 50 });
        draft.fill(draft, 'floor');
      },
      /cannot be reached/,
    ],
  ])('throws when it %s', (_, carve, message) => {
    expect(() => generate({ generator: carving(carve) })).toThrow(DungeonError);
    expect(() => generate({ generator: carving(carve) })).toThrow(message);
  });

  it('is refused when it is not well formed', () => {
    expect(() => defineGenerator({ carve() {} })).toThrow(/needs a "name"/);
    expect(() => defineGenerator({ name: 'mine' })).toThrow(/needs a "carve"/);
    expect(() => defineGenerator({ name: 'mine', carve() {}, options: { size: 3 } })).toThrow(
      /declare "size" with option/,
    );
    const clashing = defineGenerator({
      name: 'mine',
      carve() {},
      options: { locks: option.boolean({ about: '', default: true }) },
    });
    expect(() => generate({ generator: clashing })).toThrow(/"locks", which is a shared option/);
  });
});
