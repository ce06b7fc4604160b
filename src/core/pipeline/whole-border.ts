import { type Box, checkCell } from '../base/geometry';
import { repeat, type Steps } from '../base/steps';
import { Mark } from '../kit/marks';
import type { Tidying } from '../kit/part';
import { Setback } from '../kit/setback';
import { type Connection, mustStayOpen, worthReaching } from '../kit/terrain/connect';
import { gapsInEdge, isOnEdge } from '../kit/terrain/edge';
import { cornersCovering, cornersInRoom, findSquare } from '../kit/terrain/squares';
import { removeThinWalls } from '../kit/terrain/thin-walls';
import { digSquare, isDiggable } from '../kit/terrain/tunnels';
import type { WorkingDraft } from '../kit/working-draft';
import type { Border } from './settle';

/**
 * Digging can leave a thin wall, and removing one can leave a pocket. After this many rounds, pockets are connected and
 * no longer filled.
 */
const ROUNDS_THAT_FILL = 2;
/** A region with fewer cells than this is not worth a tunnel, unless something is in it. */
const SMALLEST_WORTH_REACHING = 12;
/**
 * Outdoors, smaller regions are kept. Removing a tree or two connects a clearing, and filling clearings would make a
 * forest denser than was asked.
 */
const SMALLEST_GLADE = 3;

/** How a finite level is settled: its edge is closed, and every region that is worth reaching is connected. */
export function wholeBorder(draft: WorkingDraft, tidying?: Tidying): Border {
  const required = new Set<number>();
  const smallest = draft.filler === 'wall' ? SMALLEST_WORTH_REACHING : SMALLEST_GLADE;
  const squares: Connection = {
    side: draft.passageWidth,
    digs: true,
    choose: (regions) => worthReaching(regions, SMALLEST_WORTH_REACHING, (cell) => required.has(cell)),
  };
  const cells = (mayFill: boolean): Connection => ({
    side: 1,
    digs: true,
    fills: true,
    choose: (regions) => worthReaching(regions, smallest, (cell) => !mayFill || mustStayOpen(draft, cell)),
  });
  return {
    open: () => open(draft, required),
    connections: (round) => [...(draft.passageWidth > 1 ? [squares] : []), cells(round < ROUNDS_THAT_FILL)],
    removeThinWalls: () => removeThinWalls(draft),
    mendCorners: tidying && (() => tidying.mendCorners(draft)),
    // A plain door can be dropped, but any other door was needed.
    onStrandedDoor({ variant, x, y }) {
      if (variant !== '')
        throw new Setback(`The ${variant} door at (${x}, ${y}) needs a doorway with wall at both sides.`);
    },
  };
}

function* open(draft: WorkingDraft, required: Set<number>): Steps {
  const { codes, palette } = draft.grid;
  sealEdge(draft);
  yield* openRequiredSquares(draft, required);
  if (!codes.some((code) => palette.walkable[code]))
    throw new Setback('The generator left no walkable cell; carve some floor inside the edge.');
}

function sealEdge(draft: WorkingDraft): void {
  const filler = draft.grid.palette.codeOf(draft.filler);
  if (draft.grid.palette.walkable[filler])
    throw new Setback(`A draft's "filler" must block, but "${draft.filler}" is walkable.`);
  for (const cell of gapsInEdge(draft)) {
    if (!(draft.marks[cell] & Mark.Blocked))
      draft.grid.setCode(cell % draft.width, Math.floor(cell / draft.width), filler);
  }
}

/** Makes room for a square of `passageWidth` in each room and at the start, each join and each exit, and notes its corner. */
function* openRequiredSquares(draft: WorkingDraft, required: Set<number>): Steps {
  const side = draft.passageWidth;
  const require = (...choices: Box[]): void => {
    const find = (isOpen: typeof draft.isOpen): Box | undefined =>
      choices.reduce<Box | undefined>((found, corners) => found ?? findSquare(isOpen, corners, side), undefined);
    const square =
      find((x, y) => draft.isOpen(x, y) && !isOnEdge(draft, x, y)) ?? find((x, y) => isDiggable(draft, x, y));
    if (!square)
      throw new Setback(`There is no room for "passageWidth" ${side} at (${choices[0].x}, ${choices[0].y}).`);
    digSquare(draft, square.x, square.y, side);
    draft.mark(square, Mark.Passable);
    required.add(square.y * draft.width + square.x);
  };
  if (draft.start) checkCell(draft.start, "A draft's start");
  for (const cell of draft.start ? [draft.start, ...draft.joins] : draft.joins) require(cornersCovering(cell, side));
  if (side > 1) yield* repeat(draft.rooms.length, 64, (room) => require(...cornersInRoom(draft.rooms[room], side)));
  for (const { kind, x, y } of draft.entities) {
    if (kind !== 'exit') continue;
    const { x: left, y: top } = cornersCovering({ x, y }, side);
    const beside = [y + 1, y - side].map((row) => ({ x: left, y: row, width: side, height: 1 }));
    require(...beside, ...[x + 1, x - side].map((column) => ({ x: column, y: top, width: 1, height: side })));
  }
}
