import { around, type Box, type Cell, contains } from '../base/geometry';
import type { Steps } from '../base/steps';
import type { SharedSettings } from '../kit/config';
import { findExitCell, findStart, findTravelledSquares, type Search } from '../kit/placement/exits';
import { anySpots, farSpots, type Spots } from '../kit/placement/spots';
import { Setback } from '../kit/setback';
import { floodFrom, measureDistances, type Walk } from '../kit/terrain/distances';
import type { WorkingDraft } from '../kit/working-draft';

/** If the stairs are already placed, the start is at least this share of the longest walk from them. */
const FAR_FROM_GIVEN_STAIRS = 0.85;
const MORE_ROOM = 'use a larger "width" and "height", or a smaller "passageWidth" or "minWall".';

/**
 * Puts the start in the first zone, unless the generator chose one, and adds the stairs that are asked for and not
 * there yet. The stairs down go in the last zone.
 */
export function* placeEnds(draft: WorkingDraft, settings: SharedSettings): Steps<Walk> {
  const { zones, passageWidth, startRoom, goalRoom } = draft;
  const random = draft.random.fork('exits');
  const given = (variant: string): Cell | undefined =>
    draft.entities.find((other) => other.kind === 'exit' && other.variant === variant);
  const isTravelled = yield* findTravelledSquares(draft);
  const searchIn = (zone: Box, spots: Spots): Search => ({
    spots,
    isTravelled,
    allows: (x, y) => contains(zone, x, y),
    insists: true,
  });
  const [firstZone, lastZone] = [startRoom?.interior ?? zones[0], goalRoom?.interior ?? zones[zones.length - 1]];
  let goal = given('down');

  const spots =
    goal && !startRoom
      ? farSpots(draft, yield* floodFrom(draft, goal), FAR_FROM_GIVEN_STAIRS, random)
      : anySpots(draft, firstZone, random);
  const withStairsUp = settings.stairsUp && !given('up');
  const found = findStart(draft, searchIn(firstZone, spots), withStairsUp, draft.start);
  if (!found)
    throw new Setback(`There is no room for the start${withStairsUp ? ' and the stairs up' : ''}; ${MORE_ROOM}`, {
      isNarrow: !!goal,
    });
  const { start, up } = found;
  draft.start = start;
  if (up) draft.add({ kind: 'exit', variant: 'up', ...up });
  draft.keepClear(around(start, passageWidth));

  // Only the keys and the room graph read each cell's steps.
  const distances = yield* measureDistances(draft, start, zones.length > 1 || draft.rooms.length > 0);
  if (!goal && settings.stairsDown) {
    goal = findExitCell(draft, searchIn(lastZone, farSpots(draft, distances, settings.stairsDistance, random)));
    if (!goal)
      throw new Setback(`There is no room for stairs so far from the start; lower "stairsDistance", or ${MORE_ROOM}`);
    draft.add({ kind: 'exit', variant: 'down', ...goal });
  }
  goal ??= farSpots(draft, distances, 0, random).find((x, y) => contains(lastZone, x, y)) ?? start;
  for (const entity of draft.entities) if (entity.kind === 'exit') draft.keepClear(around(entity, passageWidth));
  return { goal, distances };
}
