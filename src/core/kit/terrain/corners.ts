import { clamp } from '../../base/geometry';
import { inSlices, type Steps } from '../../base/steps';
import { Code } from '../../model/terrain';
import { Mark } from '../marks';
import type { WorkingDraft } from '../working-draft';
import { mustStayOpen } from './connect';
import { digSquare, isDiggable } from './tunnels';

/**
 * Repairs each place where two open cells meet only at a corner between walls, since the player could see through but
 * not walk through. Returns whether there was any.
 *
 *     .#  ->  ..
 *     #.      #.
 *
 * Where neither wall may be opened, `mayFill` lets one of the open cells be walled up, which may cut a route. An
 * opening may leave another such place or a wall too thin, so it goes on until there is neither.
 */
export function* mendCorners(
  draft: WorkingDraft,
  removeThinWalls: () => Steps<boolean>,
  mayFill: boolean = false,
): Steps<boolean> {
  // Outdoors, sight is meant to pass between things.
  const total = draft.filler === 'wall' ? draft.marks.length - draft.width - 3 : 0;
  for (let round = 0; ; round++) {
    let mended = 0;
    yield* inSlices(total, 0.5, (from, to) => (mended += mendSlice(draft, from, to, mayFill && round === 0)));
    if (mended === 0) return round > 0;
    yield* removeThinWalls();
  }
}

function mendSlice(draft: WorkingDraft, from: number, to: number, mayFill: boolean): number {
  const { codes, width } = draft.grid;
  const quads = new DataView(codes.buffer, codes.byteOffset);
  let mended = 0;
  for (let cell = from; cell < to; cell++) {
    const upper = openAmong(quads.getInt32(cell, true));
    const lower = openAmong(quads.getInt32(cell + width, true));
    // A bit for each of the next three cells that is the top left of a 2 x 2 chequer pattern.
    const chequers = (upper ^ lower) & (upper ^ (upper >> 8)) & (lower ^ (lower >> 8)) & 0x808080;
    if (chequers === 0) cell += 2;
    else if (chequers & 0x80) mended += mend(draft, cell, mayFill);
  }
  return mended;
}

/** Sets the top bit of each of four codes that is not wall. */
function openAmong(quad: number): number {
  return ((quad & 0x7f7f7f7f) + 0x7f7f7f7f) | quad;
}

/** Looks at the four cells of which this is the top left. Returns 1 if it mended them, and else 0. */
function mend(draft: WorkingDraft, first: number, mayFill: boolean): number {
  const { marks, width } = draft;
  const { codes, palette } = draft.grid;
  const slant = codes[first] === Code.Wall ? 0 : 1;
  if (codes[first + slant] | codes[first + width + 1 - slant] || first % width === width - 1) return 0;
  const open = [first + 1 - slant, first + width + slant];
  if (open.some((cell) => palette.opaque[codes[cell]])) return 0;
  // Prefer to open a wall that is not beside a room or a doorway.
  const worth = (cell: number): number =>
    (marks[cell - 1] | marks[cell + 1] | marks[cell - width] | marks[cell + width]) & (Mark.Room | Mark.Clear);
  const [wall] = [first + slant, first + width + 1 - slant]
    .filter((cell) => isDiggable(draft, cell % width, (cell / width) | 0))
    .sort((a, b) => worth(a) - worth(b));
  const cell = wall ?? open.find((each) => mayFill && !mustStayOpen(draft, each));
  if (cell === undefined) return 0;
  const isWalked = open.some((each) => palette.walkable[codes[each]]);
  codes[cell] = !wall ? Code.Wall : isWalked ? palette.codeOf(draft.paving) : codes[open[0]];
  const side = draft.narrowestGap;
  const cornerAt = (at: number, length: number): number => clamp(at + 1 - (side >> 1), 1, length - 1 - side);
  if (wall && isWalked && side > 1)
    digSquare(draft, cornerAt(first % width, width), cornerAt((first / width) | 0, draft.height), side);
  return 1;
}
