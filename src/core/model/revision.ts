import { type Entity, isDoor, isTrap } from './entity';
import type { Level } from './level';

const counters = new WeakMap<Level, { count: number }>();

/**
 * A number that rises whenever the routes through a level may have changed. Callers can poll it, and so need no
 * listeners of their own.
 */
export function revisionOf(level: Level): number {
  return (counters.get(level) ?? startCounting(level)).count;
}

function startCounting(level: Level): { count: number } {
  const counter = { count: 0 };
  const note = (entity: Entity): void => {
    if (entity.solid || isDoor(entity) || entity.kind === 'exit' || isTrap(entity)) counter.count++;
  };
  level.on('terrain', () => counter.count++);
  for (const change of ['add', 'move', 'update', 'remove'] as const) level.on(change, (...[entity]) => note(entity));
  counters.set(level, counter);
  return counter;
}
