import { readFileSync } from 'node:fs';
import { createWorld } from '../../../src/core';
import { cellsOf } from '../../support/promises';
import { ENDLESS, exitTo, realmOf, small } from './support';

// Players hold saves like this one, so it is never made again. The game that wrote it had just lost its place "well".
const text = readFileSync(`${__dirname}/fixtures/realm-v2.json`, 'utf8');
const withWell = realmOf({ land: { ...ENDLESS, exits: ['oak', 'crypt', 'well'] }, well: small });

describe('a save of version 2', () => {
  test('needs no mending under the plan that wrote it', () => {
    const { changes, position, data } = createWorld(realmOf({ land: ENDLESS }), text);
    expect([changes, position, data.gold]).toEqual([[], JSON.parse(text).position, 12]);
  });

  test('has each floor as the game pictured it in its own data, the orphaned one included', () => {
    const world = createWorld(withWell, text);
    expect(world.data.pictures).toHaveLength(5);
    for (const { place, depth, box, rows, entities, discovered, cellsInRooms } of world.data.pictures) {
      const level = world.level(place, depth);
      expect(level.toAscii(box).split('\n')).toEqual(rows);
      expect([level.entities.length, level.discovered]).toEqual([entities + Number(place === 'land'), discovered]);
      expect(cellsOf(box).filter(({ x, y }) => level.roomAt(x, y))).toHaveLength(cellsInRooms);
    }
    const { x, y } = JSON.parse(text).floors[0].closed[0].removed;
    expect(exitTo(world.level('land'), 'well')).toMatchObject({ x, y });
  });

  test('has the data of rooms, doors and entities, and a terrain and a tile of the game’s own', () => {
    const level = createWorld(withWell, text).level('crypt', 2);
    const { start, rooms, entities } = level;
    const dataOf = (test) => entities.find(test).data;
    expect(rooms[0].data).toEqual({ cleared: true });
    expect(dataOf(({ variant }) => variant === 'locked').open).toBe(true);
    expect(dataOf(({ data }) => data.sealedBy).sealedBy).toEqual([rooms[0].id]);
    expect(dataOf(({ kind }) => kind === 'relic')).toEqual({
      best: Infinity,
      met: new Date(86_400_000),
      seen: Uint8Array.of(1, 2),
    });
    expect(level.terrainAt(start.x, start.y)).toBe('embers');
    expect(level.tileEdits.within(level.bounds)).toEqual([
      { ...start, tiles: { decor: { tint: 0xff0000, terrain: 'embers' } } },
    ]);
  });
});
