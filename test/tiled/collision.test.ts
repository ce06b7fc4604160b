import { findPath } from '../../src/core';
import { prefabFromTiled } from '../../src/tiled';
import { objectLayer } from './support';
import { HALL_FLOOR, hallWith, layerOf, mapOf, oneTile, saying, TALL } from './support/hall';

const read = (layers, rest?, options?) => prefabFromTiled(mapOf([HALL_FLOOR, ...layers], rest), options);
const withShape = (shape) => read([objectLayer([shape], { name: 'Collision' })]);
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const rowsOf = (piece) => piece.toAscii().replaceAll('\n', ' ');
/** The walls inside a hall. */
const blockedIn = ({ terrain }) =>
  terrain.flatMap((name, at) => {
    const [x, y] = [at % 9, Math.floor(at / 9)];
    return name === 'wall' && x % 8 && y % 6 ? `${x},${y}` : [];
  });
const RING = '######### #.......# #.......# #.......# #.......# #.......# #########';

describe('on a collision layer', () => {
  test.each([
    [
      'a line through the middles of cells',
      { x: 8, y: 8, polyline: points([0, 0], [128, 0], [128, 96], [0, 96], [0, 0]) },
      RING,
    ],
    ["a line along the map's edge", { polyline: points([0, 0], [144, 0], [144, 112], [0, 112], [0, 0]) }, RING],
    ['a line around the floor', { x: 16, y: 16, polyline: points([0, 0], [112, 0], [112, 80], [0, 80], [0, 0]) }, RING],
    [
      'a line around a table',
      { x: 16, y: 16, polyline: points([0, 0], [32, 0], [32, 16], [0, 16], [0, 0]) },
      '......... .##...... ......... ......... ......... ......... .........',
    ],
    [
      'a concave polygon',
      { polygon: points([0, 0], [64, 0], [64, 16], [16, 16], [16, 48], [0, 48]) },
      '####..... #........ #........ ......... ......... ......... .........',
    ],
    [
      'an ellipse',
      { x: 16, y: 16, width: 80, height: 80, ellipse: true },
      '......... ..###.... .#####... .#####... .#####... ..###.... .........',
    ],
    [
      'a capsule',
      { x: 0, y: 16, width: 144, height: 80, capsule: true },
      '......... .#######. ######### ######### ######### .#######. .........',
    ],
    [
      'a turned rectangle',
      { x: 32, y: 16, width: 48, height: 16, rotation: 90 },
      '......... .#....... .#....... .#....... ......... ......... .........',
    ],
    [
      'a rectangle with a class',
      { type: 'fence', width: 48, height: 16 },
      '###...... ......... ......... ......... ......... ......... .........',
    ],
  ])('%s is wall where it lies', (_, shape, rows) => expect(rowsOf(withShape(shape))).toBe(rows));

  test('nobody gets through a thin shape, at any angle', () => {
    for (let rotation = 50; rotation <= 130; rotation += 5) {
      const length = 112 / Math.sin((rotation * Math.PI) / 180);
      for (const shape of [{ width: length, height: 2 }, { polyline: points([0, 0], [length, 0]) }]) {
        const piece = withShape({ x: 72 - (length / 2) * Math.cos((rotation * Math.PI) / 180), rotation, ...shape });
        expect(piece.terrain.filter((name) => name === 'wall').length).toBeLessThan(16);
        expect(findPath(piece.toLevel(), { x: 0, y: 3 }, { x: 8, y: 3 })).toBeFalsy();
      }
    }
  });

  test('a thing of one cell stays a solid entity, and a barrier keeps its properties', () => {
    const cell = { x: 16, y: 16, width: 16, height: 16 };
    expect(withShape({ type: 'urn', ...cell }).entities).toMatchObject([{ kind: 'urn', solid: true }]);
    expect(withShape({ type: 'collider', ...cell }).entities).toEqual([]);
    expect(withShape({ type: 'collider', ...cell, ...saying({ bounce: 2 }) }).entities).toMatchObject([
      { mounted: true, data: { bounce: 2, paintedTile: null } },
    ]);
  });
});

describe('the tile collision editor', () => {
  const shaped = (id, ...objects) => ({ tiles: [{ id, objectgroup: { objects } }] });
  const TOP = { y: 2, width: 16, height: 10 };

  test('blocks the cell of a tile with any shape but a point', () => {
    expect(blockedIn(hallWith([oneTile(3, 2, 2)], { crypt: shaped(2, { width: 3, height: 3 }) }))).toEqual(['2,2']);
    expect(blockedIn(hallWith([oneTile(3, 2, 2)], { crypt: shaped(2, { point: true }) }))).toEqual([]);
  });

  test("blocks the cells under a large tile's shapes, flipped and stretched with it", () => {
    const rest = { tall: shaped(0, TOP) };
    expect(blockedIn(hallWith([oneTile(TALL, 2, 3)], rest))).toEqual(['2,2']);
    expect(blockedIn(hallWith([oneTile(TALL + 0x40000000, 2, 3)], rest))).toEqual(['2,3']);
    expect(blockedIn(hallWith([objectLayer([{ gid: TALL, x: 32, y: 64, width: 32, height: 32 }])], rest))).toEqual([
      '2,2',
      '3,2',
    ]);
  });

  test('is set aside by the option, and by a property', () => {
    const crypt = shaped(2, TOP);
    expect(blockedIn(hallWith([oneTile(3, 2, 2)], { crypt }, { walls: 'Walls' }))).toEqual([]);
    expect(blockedIn(hallWith([oneTile(3, 2, 2, saying({ collides: false }))], { crypt }))).toEqual([]);
  });
});

test('a property wins over the name of a layer, and the option over both', () => {
  const walls = (rest?) => layerOf('Walls', (x, y) => y === 2 && [0, 2, 3][x], rest);
  const crypt = { tiles: [{ id: 2, ...saying({ collides: false }) }] };
  expect(blockedIn(read([walls()], { crypt }))).toEqual(['1,2']);
  expect(blockedIn(hallWith([walls(saying({ collides: false }))]))).toEqual([]);
  expect(blockedIn(read([walls()], { crypt }, { walls: 'walls' }))).toEqual(['1,2', '2,2']);
});

test('properties from before Tiled 1.2 are read', () => {
  const crypt = { tileproperties: { 2: { collides: true } }, tiles: { 3: { type: 'wall' } } };
  expect(blockedIn(hallWith([oneTile(3, 2, 2), oneTile(4, 3, 2)], { crypt }))).toEqual(['2,2', '3,2']);
});
