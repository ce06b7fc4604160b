import { createWorld, distanceField, stepPeople } from '../../../src/core';
import { stepsApart } from './support';

export const planOf = (town = {}, seed: unknown = 1) =>
  ({ seed, places: { oak: { generator: 'town', ...town } } }) as never;
export const npcsOf = (level) => level.entities.filter(({ kind }) => kind === 'npc');
export const levelOf = (world) => world.level(world.position.place, world.position.depth);
export const stopOf = ({ data: { day } }, hour) => day.findLast(({ from }) => from <= hour % 24) ?? day.at(-1);
export const isOn = (a, b) => stepsApart(a, b) === 0;

export function begin(town = {}, seed: unknown = 1) {
  const world = createWorld(planOf(town, seed));
  world.travel(world.start);
  return world;
}

export function settle(world) {
  for (let turns = 0; stepPeople(world); turns++) {
    if (turns > 400) throw new Error('They never get there.');
  }
}

/** Who is not where their day says, of `everyone` who belongs on the player's floor. */
export function astray(world, everyone) {
  const level = levelOf(world);
  const storey = level.config.storey ?? 0;
  const building = level.config.footprint?.id;
  return everyone.flatMap((person) => {
    const stop = stopOf(person, world.hour);
    const isDue = (stop.storey ?? 0) === storey && (!storey || stop.building === building);
    const found = level.entity(person.id);
    const leeway = ['work', 'sleep'].includes(stop.doing) ? 0 : 12;
    const isRight = isDue ? found?.data.doing === stop.doing && stepsApart(found, stop) <= leeway : !found;
    return isRight ? [] : [`${person.id} at ${world.hour}`];
  });
}

/** The doors and exits that a walker who cannot pass people can no longer get to. */
function shutOff(level) {
  const taken = new Set(npcsOf(level).map(({ x, y }) => `${x},${y}`));
  const cost = (x, y) => (taken.has(`${x},${y}`) ? Infinity : 1);
  const goals = level.entities.filter(({ kind }) => kind === 'door' || kind === 'exit');
  const field = distanceField(level, level.start, { cost, diagonal: false });
  const isReached = ({ x, y }) =>
    [-1, 1].some((step) => Math.min(field.at(x + step, y), field.at(x, y + step)) < Infinity);
  return goals.filter((goal) => !isReached(goal));
}

/** Takes a town through an evening, a night and a morning, a turn at a time. */
export function expectWholeDay(town: object, seed: number) {
  const world = begin(town, seed);
  const level = levelOf(world);
  const everyone = npcsOf(level);
  expect(everyone.filter(({ data }) => !data.livesIn || !data.day.some(({ doing }) => doing === 'work'))).toEqual([]);
  world.hour = 8.9;
  const faults: string[] = [];
  level.on('move', (person, from) => {
    const others = level.entitiesAt(person.x, person.y).filter((other) => other !== person);
    if (stepsApart(person, from) > 5) faults.push(`${person.id} jumps`);
    if (others.some(({ kind, data }) => kind === 'door' && !data.open)) faults.push(`${person.id} is in a shut door`);
  });
  for (const hour of [20, 24 + 2, 24 + 8.9]) {
    world.hour = hour;
    settle(world);
    expect([...faults, ...astray(world, everyone), ...shutOff(level)]).toEqual([]);
  }
  expect(level.entities.filter(({ kind, data }) => kind === 'door' && data.open)).toEqual([]);
  expect(everyone.filter((person) => level.entity(person.id) !== person)).toEqual([]);
}
