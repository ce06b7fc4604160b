import type { SharedSettings } from '../generation/config';
import { type Draft, Mark } from '../generation/draft';
import { Setback } from '../generation/setback';
import { finish, type Steps } from '../generation/steps';
import { beside, type CellTest, someCell } from '../space/cells';
import { around, type Box, type Cell, contains, STEPS } from '../space/geometry';
import { squareFits } from '../space/stays-joined';
import { type Distances, findReach, measureDistances } from './distances';
import { Regions } from './regions';
import { anySpots, farSpots, findSpot, type Spots } from './spots';
import { cornersCovering, findCell, findSquare } from './squares';
import { digSquare, isDiggable } from './tunnels';

/** With given stairs, the start is at least this share of the farthest walk from them. */
const FAR_FROM_GIVEN_STAIRS = 0.85;

const TRIES_ON_LOOPS = 30;
const MORE_ROOM = 'use a larger "width" and "height", or a smaller "passageWidth" or "minWall".';

/** The stairs up are preferably north of the start, so that the player arrives in front of them. */
const WAYS_UP = [STEPS[0], STEPS[3], STEPS[1], STEPS[2]];

/** Where the walk through a level begins and ends. */
interface Journey {
  start: Cell;
  /** The stairs down, or else a far cell of the last zone. */
  goal: Cell;
  distances: Distances;
}

/**
 * Puts the start in the first zone, unless the generator chose one, and adds the stairs that are asked for and not
 * there yet. The stairs down go in the last zone.
 */
export function* placeExits(draft: Draft, settings: SharedSettings, zones: readonly Box[]): Steps<Journey> {
  const random = draft.random.fork('exits');
  const given = (variant: string): Cell | undefined =>
    draft.entities.find((other) => other.kind === 'exit' && other.variant === variant);
  const isTravelled = yield* findTravelledSquares(draft);
  const givenDown = given('down');
  const [firstZone, lastZone] = [zones[0], zones[zones.length - 1]];
  const spots = givenDown
    ? farSpots(draft, yield* findReach(draft, givenDown), FAR_FROM_GIVEN_STAIRS, random)
    : anySpots(draft, firstZone, random);
  const start = placeStart(draft, firstZone, spots, settings.stairsUp && !given('up'), isTravelled);
  // Only the keys and the room graph read each cell's steps.
  const distances = yield* measureDistances(draft, start, settings.locks > 0 || draft.rooms.length > 0);
  const far = farSpots(draft, distances, settings.stairsDistance, random);
  let goal = givenDown;
  if (!goal && settings.stairsDown) goal = placeStairsDown(draft, lastZone, far, isTravelled);
  goal ??= farSpots(draft, distances, 0, random).find((x, y) => contains(lastZone, x, y)) ?? start;
  for (const entity of draft.entities) if (entity.kind === 'exit') draft.keepClear(around(entity, draft.passageWidth));
  return { start, goal, distances };
}

/** A test for whether a square of `passageWidth` at this corner can be reached: from a cell, or else in the largest region. */
export function* findTravelledSquares(draft: Draft, from?: Cell): Steps<CellTest> {
  const { passageWidth, width } = draft;
  if (passageWidth === 1 && !from) return draft.isOpen;
  const regions = yield* Regions.of(draft, passageWidth);
  const first = from && findSquare(draft.isOpen, cornersCovering(from, passageWidth), passageWidth);
  const travelled = first ? regions.regionAt(first.y * width + first.x) : regions.largest();
  return (x, y) => squareFits(draft.isOpen, x, y, passageWidth) && regions.regionAt(y * width + x) === travelled;
}

function placeStart(draft: Draft, zone: Box, spots: Spots, withStairsUp: boolean, isTravelled: CellTest): Cell {
  const side = draft.passageWidth;
  const isShutIn = (left: number, top: number): boolean =>
    squareFits(draft.isOpen, left, top, side) && !isTravelled(left, top);
  const fits = (cell: Cell): boolean => canHoldExit(draft, cell, isTravelled);
  const startAt = (x: number, y: number, holdsExit = fits): boolean => {
    // However a wide hero stands on the start, there must be a way on.
    if (someCell(cornersCovering({ x, y }, side), isShutIn)) return false;
    for (const way of withStairsUp ? WAYS_UP : [undefined]) {
      const up = way && { x: x + way.x, y: y + way.y };
      if (up && !(draft.isOpen(x, y) && holdsExit(up))) continue;
      const isBesideStairs = (left: number, top: number): boolean =>
        isTravelled(left, top) && !(up && contains({ x: left, y: top, width: side, height: side }, up.x, up.y));
      if (!findCell(cornersCovering({ x, y }, side), isBesideStairs)) continue;
      if (up) draft.add({ kind: 'exit', variant: 'up', ...up });
      draft.keepClear(around({ x, y }, side));
      return true;
    }
    return false;
  };
  const search = (holdsExit: typeof fits): Cell | undefined =>
    findSpot(draft, spots, (x, y) => contains(zone, x, y) && draft.canPlace(x, y, false) && startAt(x, y, holdsExit));
  const chosen = draft.start;
  const start =
    chosen && contains(zone, chosen.x, chosen.y) && startAt(chosen.x, chosen.y)
      ? chosen
      : (search(fits) ?? search(loopTestOf(draft, isTravelled)));
  if (!start)
    throw new Setback(`There is no room for the start${withStairsUp ? ' and the stairs up' : ''}; ${MORE_ROOM}`);
  return (draft.start = { x: start.x, y: start.y });
}

function placeStairsDown(draft: Draft, zone: Box, spots: Spots, isTravelled: CellTest): Cell {
  const isOnLoop = loopTestOf(draft, isTravelled);
  const spot =
    findSpot(draft, spots, (x, y) => contains(zone, x, y) && canHoldExit(draft, { x, y }, isTravelled)) ??
    digNiche(draft, zone, spots) ??
    spots.find((x, y) => contains(zone, x, y) && isOnLoop({ x, y }));
  if (!spot)
    throw new Setback(`There is no room for stairs so far from the start; lower "stairsDistance", or ${MORE_ROOM}`);
  return draft.add({ kind: 'exit', variant: 'down', ...spot });
}

/** A floor of nothing but narrow through-passages has no cell to spare, so one is dug that opens on one passage only. */
export function digNiche(draft: Draft, zone: Box, spots: Spots): Cell | undefined {
  const nicheBeside = (cell: Cell): Cell | undefined =>
    beside(cell).find(
      ({ x, y }) =>
        contains(zone, x, y) && !draft.isWalkable(x, y) && isDiggable(draft, x, y) && !draft.hasOpenSides(x, y, 2),
    );
  const spot =
    draft.passageWidth === 1 &&
    spots.find((x, y) => draft.canPlace(x, y, false) && nicheBeside({ x, y }) !== undefined);
  const niche = spot ? nicheBeside(spot) : undefined;
  if (niche) digSquare(draft, niche.x, niche.y, 1);
  return niche;
}

/** An exit must block no way, and a square of `passageWidth` must be able to step onto it. */
export function canHoldExit(draft: Draft, cell: Cell, isTravelled: CellTest): boolean {
  return draft.canPlace(cell.x, cell.y, true) && canBeSteppedOn(draft, cell, isTravelled);
}

/**
 * `canHoldExit` for a floor of nothing but through-passages: the exit may close one of them if there is a way round.
 * Each answer costs a pass over the floor, so after some tries it is always no.
 */
export function loopTestOf(draft: Draft, isTravelled: CellTest): (cell: Cell) => boolean {
  const countRegions = (side: number): number => finish(draft.scratch.during(() => Regions.of(draft, side))).count;
  const sides = [...new Set([1, draft.passageWidth])];
  let counts: number[] | undefined;
  let triesLeft = TRIES_ON_LOOPS;
  return ({ x, y }) => {
    if (triesLeft === 0 || !draft.canPlace(x, y, false) || !canBeSteppedOn(draft, { x, y }, isTravelled)) return false;
    if (beside({ x, y }).some((next) => draft.isMarked(next.x, next.y, Mark.Blocked))) return false;
    triesLeft--;
    const before = (counts ??= sides.map(countRegions));
    draft.marks[y * draft.width + x] |= Mark.Blocked;
    const staysWhole = sides.every((side, index) => countRegions(side) <= before[index]);
    draft.marks[y * draft.width + x] &= ~Mark.Blocked;
    return staysWhole;
  };
}

function canBeSteppedOn(draft: Draft, cell: Cell, isTravelled: CellTest): boolean {
  const covering = cornersCovering(cell, draft.passageWidth);
  const stepsOn = (x: number, y: number): boolean =>
    isTravelled(x, y) &&
    STEPS.some((step) => !contains(covering, x + step.x, y + step.y) && isTravelled(x + step.x, y + step.y));
  const hasFreeSide = beside(cell).some(({ x, y }) => draft.isOpen(x, y) && !draft.isMarked(x, y, Mark.Taken));
  return hasFreeSide && findCell(covering, stepsOn) !== undefined;
}
