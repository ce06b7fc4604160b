import { type Draft, Mark } from '../generation/draft';
import { Setback } from '../generation/setback';
import { repeat, type Steps } from '../generation/steps';
import { type Box, checkCell, type Size } from '../space/geometry';
import { connectCells, connectSquares } from './connect';
import { dropStrandedDoors } from './doorways';
import { cornersCovering, cornersInside, findSquare } from './squares';
import { isOnEdge, removeThinWalls } from './thin-walls';
import { digSquare, isDiggable } from './tunnels';

/** Digging can leave a thin wall, and removing one can leave a pocket. After this many rounds pockets are only dug to. */
const ROUNDS_THAT_FILL = 2;
const MOST_ROUNDS = 12;

/** Turns whatever a generator carved into final terrain: sealed, connected, wide enough and with thick enough walls. */
export function* settle(draft: Draft): Steps {
  const { scratch } = draft;
  sealEdge(draft);
  const required = yield* openRequiredSquares(draft);
  yield* removeThinWalls(draft);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const widened = draft.passageWidth > 1 && (yield* scratch.during(() => connectSquares(draft, required)));
    const connected = yield* scratch.during(() => connectCells(draft, round < ROUNDS_THAT_FILL));
    if (!((widened || connected) && (yield* removeThinWalls(draft)))) break;
  }
  yield* dropStrandedDoors(draft);
}

export function forEachEdgeCell({ width, height }: Size, visit: (x: number, y: number) => void): void {
  for (let y = 0; y < height; y++) {
    const stride = y === 0 || y === height - 1 ? 1 : width - 1;
    for (let x = 0; x < width; x += stride) visit(x, y);
  }
}

/** The indexes of the walkable cells on a draft's edge. */
export function gapsInEdge({ grid: { codes, palette, width } }: Draft): number[] {
  const gaps: number[] = [];
  const scan = (first: number, end: number, stride: number): void => {
    for (let cell = first; cell < end; cell += stride) if (palette.walkable[codes[cell]]) gaps.push(cell);
  };
  scan(0, width, 1);
  scan(width, codes.length - width, width);
  scan(2 * width - 1, codes.length - width, width);
  scan(codes.length - width, codes.length, 1);
  return gaps;
}

function sealEdge(draft: Draft): void {
  const filler = draft.grid.palette.codeOf(draft.filler);
  if (draft.grid.palette.walkable[filler])
    throw new Setback(`A draft's "filler" must block, but "${draft.filler}" is walkable.`);
  for (const cell of gapsInEdge(draft)) {
    if (!(draft.marks[cell] & Mark.Blocked))
      draft.grid.setCode(cell % draft.width, Math.floor(cell / draft.width), filler);
  }
}

/** Makes room for a square of `passageWidth` in each room and at the start, each join and each exit. */
function* openRequiredSquares(draft: Draft): Steps<Set<number>> {
  const side = draft.passageWidth;
  const required = new Set<number>();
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
  if (side > 1)
    yield* repeat(draft.rooms.length, 64, (room) => require(cornersInside(draft.rooms[room].interior, side)));
  for (const { kind, x, y } of draft.entities) {
    if (kind !== 'exit') continue;
    const { x: left, y: top } = cornersCovering({ x, y }, side);
    const beside = [y + 1, y - side].map((row) => ({ x: left, y: row, width: side, height: 1 }));
    require(...beside, ...[x + 1, x - side].map((column) => ({ x: column, y: top, width: 1, height: side })));
  }
  return required;
}
