import type { SharedSettings } from '../generation/config';
import { type Draft, Mark } from '../generation/draft';
import { Setback } from '../generation/setback';
import type { Steps } from '../generation/steps';
import type { Random } from '../random/random';
import { around, type Box, type Cell, contains, STEPS } from '../space/geometry';
import { squareFits } from '../space/stays-joined';
import { type Distances, firstAtLeast, measureDistances } from './distances';
import { findOpenCells, Regions } from './regions';
import { cornersCovering, findCell } from './squares';

/** How many random cells are tried for a roomy spot before a plainer one will do. */
const TRIES = 150;

/** The stairs up are preferably north of the start, so that the player arrives in front of them. */
const WAYS_UP = [STEPS[0], STEPS[3], STEPS[1], STEPS[2]];

/** Picks the start unless the generator did, and adds the stairs that are asked for and not there yet. */
export function* placeExits(draft: Draft, settings: SharedSettings): Steps<{ start: Cell; distances: Distances }> {
  const random = draft.random.fork('exits');
  const lacks = (variant: string): boolean =>
    !draft.entities.some((other) => other.kind === 'exit' && other.variant === variant);
  const isTravelled = yield* findTravelledSquares(draft);
  const start = placeStart(draft, settings.stairsUp && lacks('up'), isTravelled, random);
  const distances = yield* measureDistances(draft, start);
  if (settings.stairsDown && lacks('down'))
    placeStairsDown(draft, distances, settings.stairsDistance, isTravelled, random);
  for (const entity of draft.entities) if (entity.kind === 'exit') draft.keepClear(around(entity, draft.passageWidth));
  return { start, distances };
}

type SquareTest = (x: number, y: number) => boolean;

/** A test for whether a square of `passageWidth` at this corner is in the one region that reaches everything. */
function* findTravelledSquares(draft: Draft): Steps<SquareTest> {
  const { passageWidth, width } = draft;
  if (passageWidth === 1) return draft.isOpen;
  const regions = yield* Regions.of(yield* findOpenCells(draft, passageWidth), draft);
  const sizes = new Int32Array(regions.runCount);
  let largest = 0;
  for (let run = 0; run < regions.runCount; run++) {
    const region = regions.regionOfRun(run);
    if ((sizes[region] += regions.runEnd(run) - regions.runStart(run)) > sizes[largest]) largest = region;
  }
  return (x, y) => squareFits(draft.isOpen, x, y, passageWidth) && regions.regionAt(y * width + x) === largest;
}

function placeStart(draft: Draft, withStairsUp: boolean, isTravelled: SquareTest, random: Random): Cell {
  const side = draft.passageWidth;
  const settleAt = (x: number, y: number): boolean => {
    for (const way of withStairsUp ? WAYS_UP : [undefined]) {
      const up = way && { x: x + way.x, y: y + way.y };
      if (up && !(draft.isOpen(x, y) && canHoldExit(draft, up, isTravelled))) continue;
      const corner = findCell(
        cornersCovering({ x, y }, side),
        (left, top) =>
          isTravelled(left, top) && !(up && contains({ x: left, y: top, width: side, height: side }, up.x, up.y)),
      );
      if (!corner) continue;
      if (up) draft.add({ kind: 'exit', variant: 'up', ...up });
      draft.keepClear(around({ x, y }, side));
      return true;
    }
    return false;
  };
  const isFree = (x: number, y: number): boolean => draft.canPlace(x, y, false);
  const chosen = draft.start;
  const start =
    chosen && settleAt(chosen.x, chosen.y)
      ? chosen
      : (findRoomySpot(draft, () => randomCell(draft, random), settleAt) ??
        findCell(draft, (x, y) => isFree(x, y) && settleAt(x, y)));
  if (!start)
    throw new Setback(`There is no room for the start${withStairsUp ? ' and the stairs up' : ''}; ${MORE_ROOM}`);
  return (draft.start = { x: start.x, y: start.y });
}

const MORE_ROOM = 'use a larger "width" and "height", or a smaller "passageWidth" or "minWall".';

function randomCell(draft: Draft, random: Random): Cell {
  const box: Box = draft.rooms.length > 0 ? random.pick(draft.rooms).interior : draft;
  return { x: box.x + random.int(0, box.width - 1), y: box.y + random.int(0, box.height - 1) };
}

function placeStairsDown(
  draft: Draft,
  distances: Distances,
  share: number,
  isTravelled: SquareTest,
  random: Random,
): void {
  const { steps, order } = distances;
  const first = firstAtLeast(distances, share * steps[order[order.length - 1]]);
  const cellAt = (place: number): Cell => ({
    x: order[place] % draft.width,
    y: Math.floor(order[place] / draft.width),
  });
  const fits = (x: number, y: number): boolean => canHoldExit(draft, { x, y }, isTravelled);
  let spot = findRoomySpot(draft, () => cellAt(random.int(first, order.length - 1)), fits);
  for (let place = order.length - 1; !spot && place >= first; place--) {
    const cell = cellAt(place);
    if (fits(cell.x, cell.y)) spot = cell;
  }
  if (!spot) throw new Setback(`There is no room for stairs at "stairsDistance" ${share}; lower it, or ${MORE_ROOM}`);
  draft.add({ kind: 'exit', variant: 'down', ...spot });
}

/** An accepted cell with free cells all around it, in a room if the level has any. */
function findRoomySpot(draft: Draft, roll: () => Cell, accept: SquareTest): Cell | undefined {
  const isFree = (x: number, y: number): boolean => draft.canPlace(x, y, false);
  for (let tried = 0; tried < TRIES; tried++) {
    const { x, y } = roll();
    if (tried < TRIES / 2 && draft.rooms.length > 0 && !draft.isMarked(x, y, Mark.Room)) continue;
    if (squareFits(isFree, x - 1, y - 1, 3) && accept(x, y)) return { x, y };
  }
  return undefined;
}

/** An exit must block no way, and a square of `passageWidth` must be able to step onto it. */
function canHoldExit(draft: Draft, cell: Cell, isTravelled: SquareTest): boolean {
  const side = draft.passageWidth;
  const covering = cornersCovering(cell, side);
  const stepsOn = (x: number, y: number): boolean =>
    isTravelled(x, y) &&
    STEPS.some((step) => !contains(covering, x + step.x, y + step.y) && isTravelled(x + step.x, y + step.y));
  const hasFreeSide = STEPS.some(
    (step) =>
      draft.isOpen(cell.x + step.x, cell.y + step.y) && !draft.isMarked(cell.x + step.x, cell.y + step.y, Mark.Taken),
  );
  return hasFreeSide && draft.canPlace(cell.x, cell.y, true) && findCell(covering, stepsOn) !== undefined;
}
