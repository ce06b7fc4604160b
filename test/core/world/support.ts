import { findPath } from '../../../src/core';

export const small = { width: 30, height: 20 };

export const examplePlan = {
  seed: 'run-42',
  start: 'overworld',
  places: {
    overworld: { generator: 'overworld', exits: ['oakvale', 'crypt'] },
    oakvale: { generator: 'town' },
    crypt: { floors: 20, floor: (depth) => ({ generator: depth < 4 ? 'rooms' : 'cave', stream: depth > 5 }) },
  },
};

/** Every kind of floor, and quick to make. */
export const smallPlan = {
  seed: 'small',
  places: {
    land: { generator: 'overworld', width: 40, height: 30, exits: ['oakvale', 'crypt'] },
    oakvale: { generator: 'town', width: 30, height: 30 },
    crypt: {
      floors: 5,
      floor: (depth) => (depth % 2 ? small : { generator: 'cave', stream: { sight: 5, stairsAfter: { cells: 100 } } }),
    },
  },
};

export const stepsApart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export const exitTo = (level, place, depth = 1) =>
  level.exits.find(({ data: { to } }) => to?.place === place && to.depth === depth);

/** The exits that lead to other places, as against the stairs inside a town's buildings. */
export const linksOf = (level) => level.exits.filter(({ data }) => data.storey === undefined);

/** Those exits as sorted text, such as "down to crypt 2". */
export const waysOf = (level) =>
  linksOf(level)
    .map(({ variant, data: { to } }) => `${variant} to ${to?.place} ${to?.depth}`)
    .sort();

/** Walks the player onto an exit, a cell at a time, and takes it. */
export function walkThrough(world, exit) {
  const { place, depth } = world.position;
  const path = findPath(world.level(place, depth), world.position, exit);
  for (const cell of path) world.position = { place, depth, ...cell };
  world.travel(exit.data.to);
  return path;
}

/** All that can be seen of a level through its public members. */
export function stateOf(level) {
  const box = level.isStreamed ? { x: level.start.x - 24, y: level.start.y - 24, width: 48, height: 48 } : level.bounds;
  const found = [];
  level.forEachDiscovered(box, (x, y) => found.push(`${x},${y}`));
  const { start, entities, rooms, discovered } = level;
  return JSON.parse(
    JSON.stringify({ text: level.toAscii(box), start, entities, rooms, discovered, found: found.sort().join(' ') }),
  );
}

/** The plan that the mending tests change. */
export const realmOf = ({ land = {}, crypt = {}, ...places } = {}) => {
  const all = {
    land: { generator: 'overworld', width: 64, height: 48, exits: ['oak', 'crypt'], ...land },
    oak: { generator: 'town', width: 30, height: 30 },
    crypt: crypt && { width: 40, height: 30, floors: 3, locks: 1, ...crypt },
    ...places,
  };
  return { seed: 'realm', places: Object.fromEntries(Object.entries(all).filter(([, place]) => place)) };
};

export const ENDLESS = { stream: true, width: undefined, height: undefined };
