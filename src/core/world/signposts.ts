import { type Cell, stepsBetween } from '../base/geometry';
import type { Level } from '../model/level';
import type { Atlas } from './atlas';
import { type ClosedExit, destinationOf } from './exit-links';

type Way = { x: number; y: number; name: string; direction: string };

function textOf(ways: readonly Way[]): string {
  return ways.map(({ name, direction }) => `${name}: ${direction}`).join('\n');
}

/** Has saved signposts name each site as the plan does now, and drop those that are gone. One that the game has rewritten stays. */
export function repaintSignposts(atlas: Atlas, level: Level, closed: readonly ClosedExit[] = []): void {
  const { exits } = level;
  for (const signpost of level.entities.filter(({ variant }) => variant === 'signpost')) {
    const old = signpost.data.ways as Way[] | undefined;
    if (!Array.isArray(old) || !old.every(Boolean) || signpost.data.text !== textOf(old)) continue;
    const ways = old.flatMap((way) => {
      const isThere = (cell?: Cell): boolean => !!cell && stepsBetween(cell, way) === 0;
      const exit = exits.find(isThere);
      const to = exit && destinationOf(exit);
      if (to && atlas.has(to)) return { ...way, name: atlas.check(to).title };
      return closed.some(({ removed }) => isThere(removed)) ? [] : way;
    });
    if (textOf(ways) === textOf(old)) continue;
    if (ways.length > 0) level.update(signpost, { ways, text: textOf(ways) });
    else level.remove(signpost);
  }
}
