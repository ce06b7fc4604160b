import { type Cell, stepsBetween } from '../base/geometry';
import { signpostText } from '../kit/speech';
import type { Level } from '../model/level';
import type { Atlas } from './atlas';
import { type ClosedExit, destinationOf } from './exit-links';

type Way = { x: number; y: number; name: string; direction: string };

/** Updates saved signposts to the plan's current titles, and drops sites that are gone. One that the game has rewritten is left alone. */
export function repaintSignposts(atlas: Atlas, level: Level, closed: readonly ClosedExit[] = []): void {
  const { exits } = level;
  for (const signpost of level.entities.filter(({ variant }) => variant === 'signpost')) {
    const old = signpost.data.ways as Way[] | undefined;
    if (!Array.isArray(old) || !old.every(Boolean) || signpost.data.text !== signpostText(old)) continue;
    const ways = old.flatMap((way) => {
      const isThere = (cell?: Cell): boolean => !!cell && stepsBetween(cell, way) === 0;
      const exit = exits.find(isThere);
      const to = exit && destinationOf(exit);
      if (to && atlas.has(to)) return { ...way, name: atlas.check(to).title };
      return closed.some(({ removed }) => isThere(removed)) ? [] : way;
    });
    if (signpostText(ways) === signpostText(old)) continue;
    if (ways.length > 0) level.update(signpost, { ways, text: signpostText(ways) });
    else level.remove(signpost);
  }
}
