import { beside, type CellTest, findCell, someCell } from '../../base/cells';
import { type Cell, contains, STEPS } from '../../base/geometry';
import { finish, type Steps } from '../../base/steps';
import type { Draft } from '../draft';
import { Mark } from '../marks';
import { squareFits } from '../stays-joined';
import { Regions } from '../terrain/regions';
import { cornersCovering, findSquare } from '../terrain/squares';
import { digSquare, isDiggable } from '../terrain/tunnels';
import { working, type WorkingDraft } from '../working-draft';
import { findSpot, type Spots } from './spots';

const TRIES_ON_LOOPS = 30;
/** The stairs up are preferably north of the start, so that the player arrives in front of them. */
const WAYS_UP = [STEPS[0], STEPS[3], STEPS[1], STEPS[2]];

/** Where to look for the start or an exit. Finite levels, streamed levels, prefabs and worlds all search this way. */
export interface Search {
  readonly spots: Spots;
  /** Whether a square of `passageWidth` at this corner can be reached. */
  readonly isTravelled: CellTest;
  /** Which of the spots may be used. By default all may. */
  readonly allows?: CellTest;
  /** Whether, as a last resort, a niche may be dug or a passage may be closed that has a way round. */
  readonly insists?: boolean;
}

/** Finds a cell for an exit: it blocks no route, and a square of `passageWidth` can step onto it. */
export function findExitCell(
  draft: WorkingDraft,
  { spots, isTravelled, allows = () => true, insists }: Search,
): Cell | undefined {
  const spot = findSpot(draft, spots, (x, y) => allows(x, y) && canHoldExit(draft, { x, y }, isTravelled));
  if (spot || !insists) return spot;
  const isOnLoop = loopTestOf(draft, isTravelled);
  return digNiche(draft, allows, spots) ?? spots.find((x, y) => allows(x, y) && isOnLoop({ x, y }));
}

/**
 * Finds a cell for the start where a wide hero cannot be stuck, however they stand on it. With `withStairsUp`, it also
 * finds one beside it for the stairs up.
 */
export function findStart(
  draft: WorkingDraft,
  search: Search,
  withStairsUp: boolean,
  wanted?: Cell,
): { start: Cell; up?: Cell } | undefined {
  const { spots, isTravelled, allows = () => true, insists } = search;
  const side = draft.passageWidth;
  const isShutIn = (left: number, top: number): boolean =>
    squareFits(draft.isOpen, left, top, side) && !isTravelled(left, top);
  let up: Cell | undefined;
  const suits = (x: number, y: number, holdsExit: (cell: Cell) => boolean): boolean => {
    if (!allows(x, y) || someCell(cornersCovering({ x, y }, side), isShutIn)) return false;
    return (withStairsUp ? WAYS_UP : [undefined]).some((way) => {
      up = way && { x: x + way.x, y: y + way.y };
      if (up && !(draft.isOpen(x, y) && holdsExit(up))) return false;
      const isBesideStairs = (left: number, top: number): boolean =>
        isTravelled(left, top) && !(up && contains(cornersCovering(up, side), left, top));
      return someCell(cornersCovering({ x, y }, side), isBesideStairs);
    });
  };
  const fits = (cell: Cell): boolean => canHoldExit(draft, cell, isTravelled);
  const find = (holdsExit: typeof fits): Cell | undefined =>
    findSpot(draft, spots, (x, y) => draft.canPlace(x, y, false) && suits(x, y, holdsExit));
  const start =
    wanted && suits(wanted.x, wanted.y, fits)
      ? wanted
      : (find(fits) ?? (insists && find(loopTestOf(draft, isTravelled))));
  return start ? { start: { x: start.x, y: start.y }, up } : undefined;
}

/**
 * Makes a test for whether the square of `passageWidth` with a given corner can be reached from `from`. Without `from`,
 * it tests whether the square is in the largest region.
 */
export function* findTravelledSquares(given: Draft, from?: Cell): Steps<CellTest> {
  const draft = working(given);
  const { passageWidth, width } = draft;
  if (passageWidth === 1 && !from) return draft.isOpen;
  const regions = yield* Regions.of(draft, passageWidth);
  const first = from && findSquare(draft.isOpen, cornersCovering(from, passageWidth), passageWidth);
  const travelled = first ? regions.regionAt(first.y * width + first.x) : regions.largest();
  return (x, y) => squareFits(draft.isOpen, x, y, passageWidth) && regions.regionAt(y * width + x) === travelled;
}

/**
 * A floor that is all narrow through-passages has no cell to spare, so this digs one that opens onto a single passage.
 */
function digNiche(draft: WorkingDraft, allows: CellTest, spots: Spots): Cell | undefined {
  const nicheBeside = (cell: Cell): Cell | undefined =>
    beside(cell).find(
      ({ x, y }) => allows(x, y) && !draft.isWalkable(x, y) && isDiggable(draft, x, y) && !draft.hasOpenSides(x, y, 2),
    );
  const spot =
    draft.passageWidth === 1 &&
    spots.find((x, y) => draft.canPlace(x, y, false) && nicheBeside({ x, y }) !== undefined);
  const niche = spot ? nicheBeside(spot) : undefined;
  if (niche) digSquare(draft, niche.x, niche.y, 1);
  return niche;
}

/**
 * Whether an exit fits on a cell: it must block no route, and a square of `passageWidth` must be able to step onto it.
 */
export function canHoldExit(draft: WorkingDraft, cell: Cell, isTravelled: CellTest): boolean {
  return draft.canPlace(cell.x, cell.y, true) && canBeSteppedOn(draft, cell, isTravelled);
}

/**
 * Like `canHoldExit`, for a floor that is all through-passages: the exit may close one of them if there is a way round.
 * Each answer costs a pass over the floor, so after some tries it always answers no.
 */
function loopTestOf(draft: WorkingDraft, isTravelled: CellTest): (cell: Cell) => boolean {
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

function canBeSteppedOn(draft: WorkingDraft, cell: Cell, isTravelled: CellTest): boolean {
  const covering = cornersCovering(cell, draft.passageWidth);
  const stepsOn = (x: number, y: number): boolean =>
    isTravelled(x, y) &&
    STEPS.some((step) => !contains(covering, x + step.x, y + step.y) && isTravelled(x + step.x, y + step.y));
  const hasFreeSide = beside(cell).some(({ x, y }) => draft.isOpen(x, y) && !draft.isMarked(x, y, Mark.Taken));
  return hasFreeSide && findCell(covering, stepsOn) !== undefined;
}
