import { defineGenerator, generate } from '../../../src/core';
import { isInside, seeds } from '../../support/configs';

describe('the structure of a floor', () => {
  it('is read from the terrain', () => {
    //  A - B - C
    //      |
    //      D - E
    const plan = defineGenerator({
      name: 'plan',
      carve(draft) {
        for (const [x, y] of [
          [1, 1],
          [11, 1],
          [41, 1],
          [11, 9],
          [21, 9],
        ]) {
          const interior = { x, y, width: 5, height: 5 };
          draft.fill(interior, 'floor');
          draft.addRoom({ interior });
        }
        draft.fill({ x: 3, y: 3, width: 40, height: 1 }, 'floor');
        draft.fill({ x: 13, y: 3, width: 1, height: 8 }, 'floor');
        draft.fill({ x: 13, y: 11, width: 10, height: 1 }, 'floor');
        draft.start = { x: 2, y: 2 };
      },
    });
    const level = generate({ generator: plan, seed: 1, width: 48, height: 15, stairsDistance: 0.9 });
    expect(level.mainPath.map(({ id }) => id)).toEqual(['r0', 'r1', 'r2']);
    expect(
      level.rooms.map(({ depth, role, onMainPath, links }) => [depth, role, onMainPath, [...links].sort()]),
    ).toEqual([
      [0, 'start', true, ['r1']],
      [1, undefined, true, ['r0', 'r2', 'r3']],
      [2, 'goal', true, ['r1']],
      [2, undefined, false, ['r1', 'r4']],
      [3, 'treasure', false, ['r3']],
    ]);
  });

  it.each(['rooms', 'halls', 'maze', 'mixed'])('of %s is one graph, with a main path through it', (generator) => {
    for (const seed of seeds(10)) {
      const { rooms, mainPath } = generate({ generator, seed, locks: seed % 3 });
      const byId = new Map(rooms.map((room) => [room.id, room]));
      for (const room of rooms) {
        const neighbours = room.links.map((id) => byId.get(id));
        expect(neighbours.every(({ links }) => links.includes(room.id))).toBe(true);
        if (room.depth !== 0) expect(neighbours.some(({ depth }) => depth === room.depth - 1)).toBe(true);
        if (room.role === 'deadEnd') expect(room.links).toHaveLength(1);
      }
      expect(rooms.filter(({ depth }) => depth === 0)).toHaveLength(1);
      expect(mainPath.map(({ depth }) => depth)).toEqual(mainPath.map((_, index) => index));
      expect(rooms.filter(({ onMainPath }) => onMainPath)).toHaveLength(mainPath.length);
    }
  });

  it('begins in the room of the start and ends in the room of the stairs', () => {
    for (const seed of seeds(20)) {
      const { mainPath, start, entities } = generate({ seed });
      const stairs = entities.find(({ variant }) => variant === 'down');
      expect([mainPath[0].role, isInside(mainPath[0], start)]).toEqual(['start', true]);
      expect([mainPath.at(-1).role, isInside(mainPath.at(-1), stairs)]).toEqual(['goal', true]);
    }
  });
});
