import { findPath, generate } from '../../src/core';

/** A walk that never comes back, found on a level of its own so that the timed one starts with no chunks made. */
export function routeOf(config, steps: number) {
  const level = generate(config);
  const route = [level.start];
  for (let leg = 1; route.length < steps; leg++) {
    let goal = { x: level.start.x + 40 * leg, y: level.start.y - 25 * leg };
    while (!findPath(level, route.at(-1), goal)) goal = { x: goal.x + 1, y: goal.y };
    route.push(...findPath(level, route.at(-1), goal).slice(1));
  }
  return route.slice(0, steps).flatMap(({ x, y }) => [x, y]);
}
