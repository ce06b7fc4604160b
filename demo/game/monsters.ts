import { type Cell, type Entity, fieldOfView, findPath, type Level } from 'phaser-dungeon';

const MONSTER_SIGHT = 5;

/** Moves each monster that sees the hero one step nearer, and returns those that were within reach already. */
export function moveMonsters(level: Level, hero: Cell): Entity[] {
  // Sight is symmetric, so the monsters that the hero sees are the ones that see the hero.
  const watchers = fieldOfView(level, hero, MONSTER_SIGHT)
    .flatMap(({ x, y }) => level.entitiesAt(x, y))
    .filter(({ kind }) => kind === 'monster');
  return watchers.filter((monster) => {
    const [, next, beyond] = findPath(level, monster, hero, { limit: 200 }) ?? [];
    if (beyond && level.entitiesAt(next.x, next.y).length === 0) level.move(monster, next);
    return next && !beyond;
  });
}
