import { cellsIn } from '../../base/cells';
import { DungeonError } from '../../base/errors';
import { around, type Box, type Cell, grow, intersect, stepsBetween } from '../../base/geometry';
import { finish } from '../../base/steps';
import { Patch, type Surroundings } from '../../kit/patch';
import { canHoldExit, findExitCell, findStart, type Search } from '../../kit/placement/exits';
import { farSpots, listedSpots } from '../../kit/placement/spots';
import { squareFits, staysJoined } from '../../kit/stays-joined';
import { floodFrom } from '../../kit/terrain/distances';
import { Regions } from '../../kit/terrain/regions';
import { LASTING_MARKS } from './chunk';

/**
 * Every region where a wide square has this many positions is connected to the rest. A patch this much wider is enough
 * to count them.
 */
const ROOM_TO_TRAVEL = 8;

/** The start is looked for this near the wanted cell, then farther. */
const START_REACHES = [6, 24, 96, 256];

/** A copy of a part of the level, and a search among some of its cells, the best first. */
function searchAmong(level: Surroundings, box: Box, people: readonly Cell[], cells: readonly Cell[]): [Patch, Search] {
  const side = level.config.passageWidth ?? 1;
  const patch = new Patch(level, intersect(grow(box, ROOM_TO_TRAVEL + side), level.bounds))
    .occupy(people)
    .heedMarks()
    .seal();
  const regions = finish(Regions.of(patch, side));
  const sizes = regions.sizes();
  const isTravelled = (x: number, y: number): boolean =>
    squareFits(patch.isOpen, x, y, side) &&
    (side === 1 || sizes[regions.regionAt(y * patch.width + x)] >= ROOM_TO_TRAVEL);
  return [patch, { spots: listedSpots(cells.map((cell) => patch.fromLevel(cell))), isTravelled }];
}

/**
 * The nearest cell to `wanted` that has space around it. The stairs up, if there are any, go beside it, to the north if
 * they can.
 */
export function findStartNear(level: Surroundings, wanted: Cell): { start: Cell; up?: Cell } {
  for (const reach of START_REACHES) {
    const box = intersect(around(wanted, reach), level.bounds);
    const cells = cellsIn(box).sort((a, b) => stepsBetween(a, wanted) - stepsBetween(b, wanted));
    const [patch, search] = searchAmong(level, box, [], cells);
    const found = findStart(patch, search, !!level.config.stairsUp);
    if (found) return { start: patch.toLevel(found.start), up: found.up && patch.toLevel(found.up) };
  }
  throw new DungeonError(
    'There is no room for the start; use a larger "width" and "height", or a smaller "passageWidth" or "minWall".',
  );
}

/** The cell for the stairs among those just found in `box`: the farthest from the start, which comes first in `people`. */
export function findStairsAmong(
  level: Surroundings,
  found: readonly Cell[],
  box: Box,
  people: readonly Cell[],
): Cell | undefined {
  const cells = [...found].sort((a, b) => stepsBetween(b, people[0]) - stepsBetween(a, people[0]));
  const [patch, search] = searchAmong(level, box, people, cells);
  const cell = findExitCell(patch, search);
  return cell && patch.toLevel(cell);
}

/** The free cell of a whole container that is the longest walk from the start, which comes first in `people`. */
export function findFarthestStairs(level: Surroundings, people: readonly Cell[]): Cell | undefined {
  const [patch, { isTravelled }] = searchAmong(level, level.bounds, people, []);
  const { find } = farSpots(patch, finish(floodFrom(patch, people[0])), 0, patch.random);
  const farthest = (): Cell | undefined => find((x, y) => canHoldExit(patch, { x, y }, isTravelled));
  const cell = farthest();
  if (cell) return cell;
  // In a container this cramped, stairs that crowd the start or a door are better than none.
  patch.marks.forEach((marks, i) => (patch.marks[i] = marks & ~LASTING_MARKS));
  for (const person of people) patch.keepClear(around(person, 0));
  // At worst they take the farthest cell that is free, and a wide hero may only be able to touch them.
  return farthest() ?? find((x, y) => patch.canPlace(x, y, false) && staysJoined(patch.isOpen, x, y, 1));
}
