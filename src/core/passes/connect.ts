import { type Draft, Mark } from '../generation/draft';
import { Setback } from '../generation/setback';
import { repeat, type Steps } from '../generation/steps';
import { Regions } from './regions';
import { digTunnels } from './tunnels';

/** A region with fewer cells than this is not worth a tunnel, unless something is in it. */
const SMALLEST_WORTH_REACHING = 12;
/** Felling a tree or two is all that a glade needs, and filling glades would add to a forest's density. */
const SMALLEST_GLADE = 3;

const WANTED = Mark.Reserved | Mark.Clear | Mark.Passable | Mark.Taken | Mark.Room;

/**
 * Makes the open cells one region: tiny pockets are filled, if `mayFill`, and the rest are joined by the shortest
 * tunnels. Returns whether anything changed.
 */
export function* connectCells(draft: Draft, mayFill: boolean): Steps<boolean> {
  const regions = yield* Regions.of(draft);
  if (regions.count === 0) throw new Setback('The generator left no walkable cell; carve some floor inside the edge.');
  if (regions.count === 1) return false;
  const { marks, width } = draft;
  const smallest = draft.filler === 'wall' ? SMALLEST_WORTH_REACHING : SMALLEST_GLADE;
  const isBesideBlocked = (i: number): number =>
    (marks[i - 1] | marks[i + 1] | marks[i - width] | marks[i + width]) & Mark.Blocked;
  const kept = yield* chooseRegions(
    regions,
    smallest,
    (i) => !mayFill || (marks[i] & WANTED) !== 0 || isBesideBlocked(i) !== 0,
  );
  const filler = draft.grid.palette.codeOf(draft.filler);
  yield* repeat(regions.runCount, 4, (run) => {
    if (!kept[regions.regionOfRun(run)]) draft.grid.codes.fill(filler, regions.runStart(run), regions.runEnd(run));
  });
  yield* digTunnels(draft, regions, kept, 1);
  return true;
}

/**
 * Joins, by tunnels of `passageWidth`, the places where a square that wide fits. `required` holds the top left cells
 * of squares that must be reached. Returns whether anything was dug.
 */
export function* connectSquares(draft: Draft, required: ReadonlySet<number>): Steps<boolean> {
  const regions = yield* Regions.of(draft, draft.passageWidth);
  if (regions.count <= 1) return false;
  const kept = yield* chooseRegions(regions, SMALLEST_WORTH_REACHING, (i) => required.has(i));
  return yield* digTunnels(draft, regions, kept, draft.passageWidth);
}

/** 1 for each region that is large, or the largest, or has a wanted cell. */
function* chooseRegions(regions: Regions, smallest: number, isWanted: (index: number) => boolean): Steps<Uint8Array> {
  const sizes = regions.sizes();
  const largest = regions.largest(sizes);
  const kept = new Uint8Array(regions.runCount);
  yield* repeat(regions.runCount, 4, (run) => {
    const region = regions.regionOfRun(run);
    if (region === largest || sizes[region] >= smallest) kept[region] = 1;
    for (let i = regions.runStart(run); !kept[region] && i < regions.runEnd(run); i++)
      kept[region] = Number(isWanted(i));
  });
  return kept;
}
