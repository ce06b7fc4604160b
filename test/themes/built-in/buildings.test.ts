import { generate, storeyConfig } from '../../../src/core';
import { isInRoom } from '../../../src/core/kit';
import { defineTheme, NO_TILE, Painter, tinyDungeon } from '../../../src/themes';
import { INDEX_BITS } from '../../../src/themes/tile';
import { toPixels } from '../../../src/tiled';
import { buildingsOf, estateOf } from '../../support/estate';
import { cellsOf, cellsUnder } from '../../support/promises';
import { opaqueCount, tilePixels } from './pixels';

const GAUGES = [
  {},
  { passageWidth: 3 },
  { minWall: { width: 2, height: 3 } },
  { passageWidth: 2, minWall: { width: 3, height: 2 } },
];

const nameOf = ({ key, frames }) => `${key} ${frames[0].index}`;

test.each(GAUGES)('roofs hide every room, and neither a door nor a yard, given %j', (options) => {
  for (const level of [estateOf(1, options), generate({ generator: 'town', style: 'city', seed: 1, ...options })]) {
    const painter = new Painter(level);
    const overhead = painter.paint(level.bounds)[3].slice();
    const roofAt = ({ x, y }) => overhead[y * level.width + x];
    const rooms = buildingsOf(level).flatMap((building) =>
      cellsOf(building.interior).filter(({ x, y }) => isInRoom(building, x, y)),
    );
    const tiles = [...new Set(rooms.map(roofAt))];
    expect(tiles.filter((tile) => tile === NO_TILE || opaqueCount(tilePixels(painter, tile)) < 256)).toEqual([]);
    const doors = level.entities.filter(({ kind }) => kind === 'door').flatMap(cellsUnder);
    expect(doors.length).toBeGreaterThan(0);
    expect(doors.filter((cell) => roofAt(cell) !== NO_TILE)).toEqual([]);
    painter.hasRoof = () => false;
    const bare = painter.paint(level.bounds)[3];
    const yards = cellsOf(level.bounds).filter(({ x, y }) => ['ground', 'road'].includes(level.terrainAt(x, y)));
    expect(yards.filter((cell) => roofAt(cell) !== bare[cell.y * level.width + cell.x])).toEqual([]);
  }
});

test('a door on any side stands in the same wall as a front door does, with steps outside', () => {
  const seen = ['south', 'west', 'north', 'east'].map((facing) => {
    const level = estateOf(2, { facing, roles: ['keep'] });
    const painter = new Painter(level);
    const [, , decor, overhead] = painter.paint(level.bounds);
    const door = level.entities.find(({ kind }) => kind === 'door');
    const [dx, dy] = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] }[facing];
    const topAt = (x, y) =>
      [overhead, decor].map((layer) => layer[y * level.width + x]).find((tile) => tile !== NO_TILE);
    const [step, jamb] = [topAt(door.x + dx, door.y + dy), topAt(door.x + dy, door.y + dx)];
    return { step, jamb, sprite: nameOf(painter.spriteOf(door)) };
  });
  const distinct = (pick) => new Set(seen.map(pick)).size;
  expect([distinct(({ step }) => step & INDEX_BITS), distinct(({ step }) => step)]).toEqual([1, 4]);
  expect([distinct(({ jamb }) => jamb & INDEX_BITS), distinct(({ jamb }) => jamb)]).toEqual([1, 4]);
  expect(distinct(({ sprite }) => sprite)).toBe(4);
});

test('all furniture has art of its own, and each type its own sign', () => {
  const levels = [1, 2, 3].map((seed) => estateOf(seed));
  const painter = new Painter(levels[0]);
  const artOf = (entity) => nameOf(painter.spriteOf(entity));
  const entities = levels.flatMap((level) => level.entities);
  const unknown = artOf({ kind: 'prop', variant: 'unheard of', x: 0, y: 0, data: {} });
  expect(entities.filter((entity) => artOf(entity) === unknown).map(({ variant }) => variant)).toEqual([]);
  const signs = estateOf(1, { facing: 'south' }).entities.filter(({ variant }) => variant === 'signboard');
  expect(new Set(signs.map(artOf)).size).toBe(12);
});

test('a storey is drawn with no roof and with darkness around it, and a cellar in stone', () => {
  const town = estateOf(1, { roles: ['inn'] });
  const [inn] = town.rooms;
  const [upper, cellar] = [1, -1].map((number) => generate(storeyConfig(town, inn.id, number)));
  const stairs = upper.exits[0];
  const wallOf = (level) =>
    new Painter(level)
      .paint({ x: stairs.x, y: inn.y, width: 1, height: inn.height })[1]
      .filter((_, y) => y < inn.height);
  expect(new Set(new Painter(upper).paint(upper.bounds)[3])).toEqual(new Set([NO_TILE]));
  expect(wallOf(cellar).at(-1)).not.toBe(wallOf(upper).at(-1));
  const { data } = toPixels(upper, undefined, { box: { x: 0, y: 0, width: 2, height: 2 } });
  expect(Math.max(...data.filter((_, at) => at % 4 < 3))).toBeLessThan(64);
});

test("a game's own theme draws buildings and storeys", () => {
  const theme = tinyDungeon('tiny');
  const town = generate({ generator: 'town', seed: 1, storeys: true, minWall: theme.minWall, width: 90, height: 70 });
  const inn = town.rooms.find(({ role }) => role === 'inn');
  for (const level of [town, generate(storeyConfig(town, inn.id, 1))]) {
    const painter = new Painter(level, defineTheme({ extends: theme, roof: 0 }));
    const walls = painter.paint(level.bounds)[1];
    expect(
      cellsOf(inn).filter(
        ({ x, y }) =>
          (level.terrainAt(x, y) === 'wall') !== (walls[y * level.width + x] !== NO_TILE) &&
          level.terrainAt(x, y) !== 'tree',
      ),
    ).toEqual([]);
    expect(level.exits.filter(({ variant }) => variant !== 'gate').map((exit) => painter.spriteOf(exit))).not.toContain(
      undefined,
    );
  }
});
