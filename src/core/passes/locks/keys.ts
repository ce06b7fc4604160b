import { type Draft, Mark } from '../../generation/draft';
import { Setback } from '../../generation/setback';
import { repeat, type Steps } from '../../generation/steps';
import type { Box, Cell } from '../../space/geometry';
import { type Distances, measureDistances } from '../distances';
import type { Structure } from '../structure';
import { LOCK_COLOURS } from './gates';

/** The fewest extra steps that fetching a key must cost. */
const LEAST_DETOUR = 4;

/**
 * Puts each lock's key in the zone before it, where fetching it is the longest detour from the way to the goal. A
 * room off the main path is better than any other cell, and open floor better than a corner where a key is missed.
 */
export function* hideKeys(
  draft: Draft,
  zones: readonly Box[],
  fromStart: Distances,
  goal: Cell,
  structure: Structure,
): Steps {
  const { width, marks } = draft;
  const toGoal = yield* measureDistances(draft, goal);
  const direct = toGoal.steps[fromStart.order[0]];
  for (const [index, zone] of zones.slice(0, -1).entries()) {
    let best = -1;
    let bestScore = 0;
    yield* repeat(zone.height, zone.width, (row) => {
      for (let cell = (zone.y + row) * width + zone.x, end = cell + zone.width; cell < end; cell++) {
        const detour = fromStart.steps[cell] + toGoal.steps[cell] - direct;
        if (detour < LEAST_DETOUR || marks[cell] & (Mark.Taken | Mark.Clear)) continue;
        const isRoomy =
          fromStart.steps[cell - 1] &&
          fromStart.steps[cell + 1] &&
          fromStart.steps[cell - width] &&
          fromStart.steps[cell + width];
        const room = structure.roomAt(cell);
        const score = (detour + (isRoomy ? 6 : 0)) * (!room ? 4 : room.onMainPath ? 1 : 16);
        if (score > bestScore) [best, bestScore] = [cell, score];
      }
    });
    const colour = LOCK_COLOURS[index];
    if (best < 0) {
      throw new Setback(
        `There is no room to hide the ${colour} key. Ask for fewer "locks", or use a larger "width" and "height".`,
      );
    }
    draft.add({ kind: 'key', variant: colour, x: best % width, y: Math.floor(best / width), data: { lock: colour } });
  }
}
