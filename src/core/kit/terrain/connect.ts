import { repeat, type Steps } from '../../base/steps';
import { Mark } from '../marks';
import type { WorkingDraft } from '../working-draft';
import { Regions } from './regions';
import { digTunnels } from './tunnels';

/** The marks of a cell that something needs. */
const WANTED = Mark.Clear | Mark.Passable | Mark.Taken | Mark.Room;

/** Chooses which regions of a draft to keep, with a 1 for each. */
export type Choice = (regions: Regions) => Steps<Uint8Array>;

/** Chooses the largest region, those with at least `smallest` cells, and those with a cell that passes a test. */
export function* worthReaching(
  regions: Regions,
  smallest: number,
  isWanted: (cell: number) => boolean,
): Steps<Uint8Array> {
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

export function isWanted({ marks }: WorkingDraft, cell: number): boolean {
  return (marks[cell] & WANTED) !== 0;
}

/** Whether a cell may not be filled: it is wanted or reserved, or the way to something solid. */
export function mustStayOpen(draft: WorkingDraft, cell: number): boolean {
  const { marks, width } = draft;
  const beside = marks[cell - 1] | marks[cell + 1] | marks[cell - width] | marks[cell + width];
  return isWanted(draft, cell) || ((marks[cell] & Mark.Reserved) | (beside & Mark.Blocked)) !== 0;
}

/** One step towards making the level a single region, for a square of `side`. */
export interface Connection {
  readonly side: number;
  readonly choose: Choice;
  /** Whether the regions that are not chosen are filled. */
  readonly fills?: boolean;
  /** Whether the chosen ones are joined by the shortest tunnels. */
  readonly digs?: boolean;
}

/** Returns whether anything may have changed. */
export function* connect(draft: WorkingDraft, { side, choose, fills, digs }: Connection): Steps<boolean> {
  const regions = yield* Regions.of(draft, side);
  if (regions.count <= 1) return false;
  const kept = yield* choose(regions);
  const filler = draft.grid.palette.codeOf(draft.filler);
  yield* repeat(fills ? regions.runCount : 0, 4, (run) => {
    if (!kept[regions.regionOfRun(run)]) draft.grid.codes.fill(filler, regions.runStart(run), regions.runEnd(run));
  });
  return (!!digs && (yield* digTunnels(draft, regions, kept, side))) || !!fills;
}
