import { generate } from '../../../src/core';
import { seeds } from '../../support/configs';
import { differencesFrom } from '../../support/flows';
import { brokenPromises } from '../../support/promises';

/** The level of a flow, once it is known to keep the promises and to be just that flow. */
export function checked(config) {
  const level = generate({ generator: 'flow', ...config });
  const faults = [...brokenPromises(level), ...differencesFrom(config.flow, level)];
  expect({ config, faults }).toEqual({ config, faults: [] });
  return level;
}

/** The links of a loop of rooms, by number. */
export function ring(rooms: number, first = 0) {
  return seeds(rooms).map((room) => [first + room, first + ((room + 1) % rooms)]);
}

export const roomOf = (level, node) => level.rooms.find((room) => room.node === node);
