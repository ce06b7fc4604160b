import type { SharedSettings } from '../generation/config';
import type { Draft } from '../generation/draft';
import { Setback } from '../generation/setback';
import { repeat, type Steps } from '../generation/steps';
import type { Entity } from '../level/entity';
import { type Cell, STEPS } from '../space/geometry';
import { squareFits } from '../space/stays-joined';
import { countNearerThan, farthestOf, findReach, type Reach } from './distances';
import { standsInDoorway } from './doorways';
import { Regions } from './regions';
import { gapsInEdge } from './settle';
import { cornersCovering, cornersInside, findCell } from './squares';
import { forEachThinWall } from './thin-walls';

/** Checks the finished draft against the promises, so that no generator can hand out a broken level. */
export function* verify(draft: Draft, start: Cell, { stairsDistance }: SharedSettings): Steps {
  const exits = draft.entities.filter((entity) => entity.kind === 'exit');
  const stairs = exits.find(({ variant }) => variant === 'down');
  const exitCells = new Set(exits.map(({ x, y }) => y * draft.width + x));
  const gap = gapsInEdge(draft).find((cell) => !exitCells.has(cell));
  if (gap !== undefined) fail('has a gap in its edge', { x: gap % draft.width, y: Math.floor(gap / draft.width) });
  const reach = yield* findReach(draft, start);
  if (!reach.isAllReached || !draft.isOpen(start.x, start.y))
    fail('has cells that cannot be reached from the start', start);
  if (stairs) verifyStairs(draft, stairs, reach, stairsDistance);
  const taken = draft.scratch.bytes(draft.marks.length);
  taken[start.y * draft.width + start.x] = 1;
  yield* repeat(draft.entities.length, 16, (index) => verifyEntity(draft, draft.entities[index], taken));
  yield* forEachThinWall(draft.grid, draft.minWall, (x, y) => {
    if (!draft.grid.paintAt(x, y)) fail('has a wall thinner than "minWall"', { x, y });
  });
  if (draft.passageWidth > 1) yield* verifyPassageWidth(draft, start, exits, exitCells);
}

/** Half way is what is promised. More is only aimed for: solids lengthen walks, and stairs in a piece cannot move. */
function verifyStairs({ width }: Draft, { x, y }: Cell, reach: Reach, share: number): void {
  const { order } = reach;
  const stairs = (y * width + x) | 0;
  const tooNear = countNearerThan(reach, Math.min(share, 0.5) * farthestOf(reach) - 1);
  for (let i = 0; i < tooNear; i++) {
    const offset = Math.abs(order[i] - stairs);
    if (offset !== 1 && offset !== width) continue;
    throw new Setback(
      `The stairs down at (${x}, ${y}) are too near the start; move either, or lower "stairsDistance".`,
    );
  }
}

/** `taken` has 1 for each cell that is spoken for. */
function verifyEntity(draft: Draft, entity: Entity, taken: Uint8Array): void {
  const { codes, palette, width } = draft.grid;
  const { x, y, kind } = entity;
  const isDoor = kind === 'door';
  const stride = isDoor && entity.data.axis === 'y' ? width : 1;
  for (let cell = y * width + x, left = isDoor ? draft.passageWidth : 1; left > 0; cell += stride, left--) {
    if (!palette.walkable[codes[cell]] || taken[cell]++) fail(`has a ${kind} with no walkable cell of its own`, entity);
  }
  if (isDoor && !standsInDoorway(draft, entity)) fail('has a door with no doorway', entity);
  if ((entity.solid || kind === 'exit') && !draft.hasOpenSides(x, y, 1))
    fail(`has a ${kind} that cannot be reached`, entity);
}

function* verifyPassageWidth(draft: Draft, start: Cell, exits: Entity[], exitCells: Set<number>): Steps {
  const { passageWidth: side, width } = draft;
  const regions = yield* Regions.of(draft, side);
  const regionAt = (x: number, y: number): number => (draft.grid.has(x, y) ? regions.regionAt(y * width + x) : -1);
  const tooNarrow = `is too narrow for "passageWidth" ${side}`;
  const first = findCell(cornersCovering(start, side), (x, y) => regionAt(x, y) >= 0) ?? fail(tooNarrow, start);
  const travelled = regionAt(first.x, first.y);
  const isReached = (x: number, y: number): boolean => regionAt(x, y) === travelled;
  yield* repeat(draft.rooms.length, 64, (index) => {
    const { interior } = draft.rooms[index];
    if (!findCell(cornersInside(interior, side), isReached)) fail(tooNarrow, interior);
  });
  const isPassable = (x: number, y: number): boolean =>
    draft.isOpen(x, y) || (draft.grid.has(x, y) && exitCells.has(y * width + x));
  for (const exit of exits) {
    const stepsOn = (x: number, y: number): boolean =>
      squareFits(isPassable, x, y, side) && STEPS.some((step) => isReached(x + step.x, y + step.y));
    if (!findCell(cornersCovering(exit, side), stepsOn)) fail(tooNarrow, exit);
  }
}

function fail(fault: string, { x, y }: Cell): never {
  throw new Setback(
    `The level ${fault} at (${x}, ${y}), and it could not be repaired. ` +
      'Use a larger "width" and "height", or check what the generator reserves and adds there.',
  );
}
