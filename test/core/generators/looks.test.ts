import { cellsOfRoom, generate } from '../../../src/core';
import { leaksOf } from '../../support/doors-and-corners';
import { cellsOf, SIDES } from '../../support/promises';
import { brokenLocks } from '../../support/solver';

const floors = (config, count) => Array.from({ length: count }, (_, seed) => generate({ ...config, seed }));

function piecesOf(cells) {
  const left = new Map(cells.map((cell) => [`${cell.x},${cell.y}`, cell]));
  const pieces = [];
  for (const [key, first] of left) {
    const piece = [first];
    left.delete(key);
    for (const { x, y } of piece) {
      for (const [dx, dy] of SIDES) if (left.delete(`${x + dx},${y + dy}`)) piece.push({ x: x + dx, y: y + dy });
    }
    pieces.push(piece);
  }
  return pieces;
}

it('makes each hall in one piece', () => {
  const rooms = floors({ generator: 'halls', depth: 4 }, 12).flatMap((level) => level.rooms);
  const halls = rooms.filter(({ kind }) => kind === 'hall');
  expect(halls.length).toBeGreaterThan(100);
  expect(halls.filter((hall) => piecesOf(cellsOfRoom(hall)).length > 1)).toEqual([]);
});

it('seals no pool in the rock', () => {
  for (const level of floors({ generator: 'flow', features: ['stream'] }, 10)) {
    const pools = piecesOf(cellsOf(level.bounds).filter(({ x, y }) => level.terrainAt(x, y) === 'water'));
    const hasShore = (pool) => pool.some(({ x, y }) => SIDES.some(([dx, dy]) => level.isWalkable(x + dx, y + dy)));
    expect(pools.filter((pool) => !hasShore(pool))).toEqual([]);
  }
});

it('furnishes the large rooms of a mixed floor, at the seam too', () => {
  for (const level of floors({ generator: 'mixed' }, 12)) {
    const large = level.rooms.filter((room) => room.name === undefined && cellsOfRoom(room).length >= 60);
    const isFurnished = ({ interior }) => level.entitiesIn(interior).filter(({ solid }) => solid).length >= 2;
    expect(large.filter((room) => !isFurnished(room))).toEqual([]);
  }
});

it('gives most cave-like rooms a wild theme', () => {
  const caves = floors({}, 40).flatMap((level) => level.rooms.filter(({ tags }) => tags?.includes('natural')));
  const wild = caves.filter(({ tags }) => ['lair', 'garden', 'flooded', 'crypt'].some((name) => tags.includes(name)));
  expect(caves.length).toBeGreaterThan(15);
  expect(wild.length / caves.length).toBeGreaterThan(0.7);
});

it('keeps a key off the shortest way once the rooms are furnished', () =>
  expect(brokenLocks(generate({ seed: 7900, width: 52, height: 61, stairsUp: true, locks: 7 }))).toEqual([]));

it.each([
  { seed: 4, width: 97, height: 68, passageWidth: 2, minWall: { width: 2, height: 3 }, stairsUp: true, locks: 4 },
  { seed: 20, width: 78, height: 56, minWall: { width: 2, height: 2 }, locks: 5 },
])('shuts the room that the tunnel to a lock meets, with %j', (config) =>
  expect(leaksOf(generate(config))).toEqual([]),
);
